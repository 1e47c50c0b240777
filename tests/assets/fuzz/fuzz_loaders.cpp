// Gives each input to the loaders that could take it, in a copy of the samples' folder so that references resolve.
// An Error is a right answer if it names the file. Any other exception, crash or hang is a finding.

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>

#include "hblank/assets.hpp"
#include "hblank/ppu.hpp"

namespace {

namespace fs = std::filesystem;

struct Folder {
    fs::path path = fs::temp_directory_path() / ("hblank-fuzz-" + std::to_string(std::random_device{}()));

    Folder() { fs::copy(HBLANK_SAMPLES, path); }
    ~Folder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }
};

void attempt(const std::string& name, std::string_view bytes, void (*load)(hblank::Loader&, const std::string&)) {
    static const Folder folder;
    const std::string path = (folder.path / name).string();
    fs::remove(path);
    std::ofstream(path, std::ios::binary) << bytes;
    hblank::Ppu ppu({8, 2});
    hblank::Loader loader(ppu);
    try {
        load(loader, path);
    } catch (const hblank::Error& error) {
        if (std::string_view(error.what()).starts_with(path)) return;
        std::cerr << "This message does not name the file: " << error.what() << '\n';
        std::abort();
    }
    ppu.draw_frame();
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    if (bytes.starts_with('<') || bytes.starts_with('{')) {
        attempt("input.tmx", bytes, [](auto& loader, auto& path) { loader.level(path); });
        attempt("input.json", bytes, [](auto& loader, auto& path) { loader.tileset(path); });
        return 0;
    }
    // A picture's first bytes win over its extension.
    for (const char* name : {"input.tga", "input.gpl", "input.pal", "input.act", "input.hex"}) {
        attempt(name, bytes, [](auto& loader, auto& path) { loader.palette(path); });
    }
    return 0;
}
