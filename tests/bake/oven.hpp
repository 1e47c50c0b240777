#pragma once

#include <functional>
#include <string>
#include <vector>

#include "bake/bake.hpp"
#include "hblank/hblank.hpp"
#include "support/files.hpp"

namespace hblank::test {

/// 256x224, with the plane "sea": 256x256 pixels that wrap, and a palette of 64 greys whose first entry is clear.
struct Sea : Rom {
    static Image image() {
        Image image{.size = {256, 256}, .indices = std::vector<std::uint8_t>(std::size_t{256} * 256, 1)};
        for (int i = 0; i < 64; ++i) image.palette.push_back(rgb(i, i, i, i == 0 ? 0 : 255));
        return image;
    }

    Bitmap& art = add_bitmap(image());
    Plane& sea = add_plane(art, "sea");

    Sea() : Rom({256, 224}) { art.palette().name = "greys"; }
};

/// Bakes a Sea into a folder named "out".
struct Oven {
    std::function<void(Sea& rom, int line)> handler = [](Sea&, int) {};  ///< It is named "bend".
    std::function<void(Sea& rom)> set_up = [](Sea&) {};
    std::optional<FrameRange> frames = FrameRange{0, 0};
    std::vector<std::string> left_out = {};
    TempFolder folder = {};
    std::string printed = {};

    /// Gives the Error's message, or nothing if there is none.
    std::string bake(const std::string& target) {
        const auto open = [this] {
            auto console = std::make_shared<Console>(rom_type<Sea>());
            auto& rom = static_cast<Sea&>(console->rom());
            set_up(rom);
            rom.add_handler("bend", [this, &rom](int line) { handler(rom, line); });
            return console;
        };
        printed.clear();
        try {
            bake::bake(
                {.open = open, .target = target, .folder = folder / "out", .frames = frames, .left_out = left_out},
                [this](std::string_view text) { printed += text; });
        } catch (const Error& error) {
            return error.what();
        }
        return {};
    }

    std::string file(const std::string& name) const { return contents(folder.path() / "out" / name); }

    /// Unsigned numbers of `size` bytes each, from raster_out_NAME.bin. A negative size is big-endian.
    std::vector<int> table(const std::string& name, int size = 1) const {
        const std::string bytes = file("raster_out_" + name + ".bin");
        const int count = std::abs(size);
        std::vector<int> numbers(bytes.size() / count);
        for (int i = 0; i < std::ssize(bytes); ++i)
            numbers[i / count] |= static_cast<unsigned char>(bytes[i])
                                  << 8 * (size > 0 ? i % count : count - 1 - i % count);
        return numbers;
    }
};

}  // namespace hblank::test
