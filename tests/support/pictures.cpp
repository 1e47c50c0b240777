#include "support/pictures.hpp"

#include <doctest/doctest.h>
#include <png.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "export/formats/png.hpp"
#include "support/files.hpp"

namespace hblank::test {

namespace fs = std::filesystem;

namespace {

bool differ(Color a, Color b, int tolerance) {
    if (a.a == 0 && b.a == 0) return false;
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)}) > tolerance;
}

/// Magenta where they differ, over a faint grey copy.
Canvas difference(Picture a, Picture b, int tolerance) {
    Canvas marked({std::max(a.size.width, b.size.width), std::max(a.size.height, b.size.height)}, rgb(0xff00ff));
    for (int y = 0; y < std::min(a.size.height, b.size.height); ++y) {
        for (int x = 0; x < std::min(a.size.width, b.size.width); ++x) {
            const Color color = a.at(x, y);
            const int grey = (color.r + color.g + color.b) / 8;
            if (!differ(color, b.at(x, y), tolerance)) marked.rows().at(x, y) = rgb(grey, grey, grey);
        }
    }
    return marked;
}

void save(const fs::path& path, Picture picture) {
    fs::create_directories(path.parent_path());
    write_png(path, picture);
}

}  // namespace

Canvas read_png(const fs::path& path) {
    std::string bytes = contents(path);
    // libpng would correct the colours by these chunks. A small second letter makes one unknown, and so passed over.
    for (const char* chunk : {"gAMA", "cHRM"}) {
        const std::size_t at = bytes.find(chunk);
        if (at < bytes.find("IDAT")) bytes[at + 1] = 'x';
    }
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) != 0) {
        png.format = PNG_FORMAT_RGBA;
        Canvas read({static_cast<int>(png.width), static_cast<int>(png.height)}, Color{});
        if (png_image_finish_read(&png, nullptr, &read.rows().at(0, 0), 0, nullptr) != 0) return read;
    }
    throw std::runtime_error(path.string() + ": " + png.message);
}

int count_differences(Picture a, Picture b, int tolerance) {
    if (a.size != b.size) return std::max(a.size.width * a.size.height, b.size.width * b.size.height);
    int count = 0;
    for (int y = 0; y < a.size.height; ++y) {
        for (int x = 0; x < a.size.width; ++x) count += differ(a.at(x, y), b.at(x, y), tolerance) ? 1 : 0;
    }
    return count;
}

void check_picture(Picture actual, Picture expected, const std::string& name, int tolerance) {
    const std::string stem = HBLANK_BUILD_DIR "/failed-pictures/" + name;
    const int wrong_pixels = count_differences(actual, expected, tolerance);
    if (wrong_pixels != 0) {
        save(stem + ".actual.png", actual);
        save(stem + ".expected.png", expected);
        save(stem + ".difference.png", difference(actual, expected, tolerance));
    }
    CHECK_MESSAGE(wrong_pixels == 0, "see ", stem, ".{actual,expected,difference}.png");
}

void check_golden(Picture actual, const std::string& name) {
    const std::string golden = source_path("tests/golden/" + name + ".png");
    if (std::getenv("HBLANK_REMAKE_GOLDENS") != nullptr) {
        if (!fs::exists(golden) || count_differences(actual, read_png(golden)) != 0) save(golden, actual);
    }
    REQUIRE_MESSAGE(fs::exists(golden), golden, " is missing: make it with HBLANK_REMAKE_GOLDENS=1 ./dev test");
    check_picture(actual, read_png(golden), name);
}

}  // namespace hblank::test
