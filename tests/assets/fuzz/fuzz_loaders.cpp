// Gives each input to the loaders that could take it, in a copy of the samples' folder so that references resolve.
// An Error is a right answer if it names the file. Any other exception, crash or hang is a finding.

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>

#include "assets/pictures/film.hpp"
#include "hblank/assets.hpp"
#include "hblank/ppu.hpp"
#include "hblank/text.hpp"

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

void print_with(hblank::Loader& loader, const std::string& path) {
    hblank::Ppu ppu({32, 16});
    hblank::Text text(ppu, {.edge = hblank::TextEdge::outline, .font = loader.font(path)});
    text.print(0, 0, "AV\u70c8 a?\nVA");
    text.print_number(-1, 0, 10, 3);
}

bool is_text_font(std::string_view bytes) { return bytes.starts_with("info"); }

bool is_markup(std::string_view bytes) { return bytes.starts_with('<') || bytes.starts_with('{'); }

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

/// Most changes to XML or JSON only break the syntax, so half of the time this puts in another number instead.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    constexpr std::array numbers{"0",     "1",      "2",       "7",        "-1",         "-9",         "0.5",
                                 "255",   "16384",  "262143",  "4194304",  "-4194304",   "536870913",  "2147483647",
                                 "1e-30", "1e-320", "1.7e308", "-1.7e308", "4294967295", "-2147483648"};
    std::minstd_rand random(seed);
    std::string text(reinterpret_cast<const char*>(data), size);
    const std::size_t start = text.find_first_of("-0123456789", random() % (size + 1));
    const bool has_numbers = is_markup(text) || is_text_font(text);
    if (!has_numbers || start == std::string::npos || random() % 2 == 0) return LLVMFuzzerMutate(data, size, most);
    text.replace(start, text.find_first_not_of("-.e0123456789", start) - start, numbers.at(random() % numbers.size()));
    return text.copy(reinterpret_cast<char*>(data), most);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    if (is_text_font(bytes) || bytes.starts_with("BMF") || bytes.starts_with("<font")) {
        attempt("input.fnt", bytes, print_with);
        return 0;
    }
    if (is_markup(bytes)) {
        attempt("input.tmx", bytes, [](auto& loader, auto& path) { loader.level(path); });
        attempt("input.json", bytes, [](auto& loader, auto& path) { loader.tileset(path); });
        return 0;
    }
    if (hblank::assets::is_film(bytes)) {
        attempt("input.aseprite", bytes, [](auto& loader, auto& path) {
            loader.artwork(path, {.colors = hblank::Colors::indexed_if_few});
            loader.tileset(path);
        });
    }
    attempt("input.pal", bytes, [](auto& loader, auto& path) { loader.palette(path); });  // It takes pictures too.
    return 0;
}
// NOLINTEND(readability-identifier-naming)
