#include "pack/trial.hpp"

#include <algorithm>
#include <set>

#include "console/sound_check.hpp"
#include "pack/kit.hpp"

namespace hblank::pack {
namespace {

void try_loading(const Path& file, Contents::Kind kind) {
    if (kind == Contents::Kind::picture) load_image(file.string());
    if (kind == Contents::Kind::sound)
        failing_in(file.string(), [&] { check_sound(read_file(file, largest_sound_file)); });
    if (kind == Contents::Kind::picture || kind == Contents::Kind::sound || kind == Contents::Kind::other) return;
    Ppu ppu;
    Loader loader(ppu);
    if (kind == Contents::Kind::map) loader.level(file.string());
    if (kind == Contents::Kind::sheet) loader.tileset(file.string());
    if (kind == Contents::Kind::font) loader.font(file.string());
}

}  // namespace

std::vector<Canvas> try_game(Console& console, bool is_code) {
    const int least = is_code ? 10 * frames_per_second : frames_per_second / 10;
    const int last = std::max(least, static_cast<int>(console.log().frames.size()));
    std::vector<Canvas> frames;
    for (const int frame : {0, least / 5, last}) {
        for (; console.rom().frame() < frame; stop_if_interrupted()) console.seek(console.rom().frame() + 1);
        console.step_frame();
        frames.emplace_back(console.rom().picture());
    }
    return frames;
}

std::vector<Canvas> try_packed_game(const Path& data, const StartRom& start_rom, const InputLog& input, bool is_code,
                                    const GameFiles& files, const Layout& layout) {
    const PackedGame game = open_packed_game(data, start_rom, input);
    std::vector<Canvas> frames = try_game(*game.console, is_code);

    Loader& loader = game.console->rom().loader();
    const std::set<std::string> loaded(loader.files().begin(), loader.files().end());
    for (const std::string& name : files.names()) loader.find(name);
    for (const auto& [file, contents] : files.taken()) {
        stop_if_interrupted();
        const Path copy = (data / layout.place_of(file)).make_preferred();
        if (is_code && !loaded.contains(copy.string())) try_loading(copy, contents.kind);
    }
    return frames;
}

}  // namespace hblank::pack
