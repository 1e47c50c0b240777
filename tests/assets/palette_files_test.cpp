#include "samples.hpp"

namespace hblank::test {
namespace {

using namespace std::string_literals;

std::vector<Color> two() { return {{255, 0, 16}, {1, 2, 3}}; }

}  // namespace

TEST_CASE("text palettes read the same however they were saved") {
    const TempFolder folder;
    for (const std::string name : {"two.gpl", "two.pal", "two.hex"}) {
        CAPTURE(name);
        CHECK(load_palette(sample(name)) == two());
        std::string from_windows = "\xEF\xBB\xBF";
        for (const char c : contents(sample(name))) from_windows += c == '\n' ? " \r\n\r\n"s : std::string(1, c);
        CHECK(load_palette(folder.write("色 " + name, from_windows)) == two());
    }
    CHECK(load_palette(folder.write("a.GPL", "GIMP Palette\nChannels: RGBA\n1 2 3 4 Name")).at(0) == Color{1, 2, 3, 4});
}

TEST_CASE("binary palettes are read, with a colour table's count and clear entry") {
    const TempFolder folder;
    std::string table = "\xFF\0\x10\1\2\3"s;
    table.resize(768);
    CHECK(load_palette(folder.write("raw.pal", table)).at(1) == two()[1]);
    CHECK(load_palette(folder.write("a.act", table)).size() == 256);
    CHECK(load_palette(folder.write("a.act", table + "\0\2\0\1"s)) == std::vector<Color>{two()[0], {1, 2, 3, 0}});
    CHECK(load_palette(folder.write("a.pal", "RIFF\x18\0\0\0PAL data\x0C\0\0\0\0\3\2\0\xFF\0\x10\0\1\2\3\0"s)) ==
          two());
}

TEST_CASE("a bad palette is refused with its line") {
    const TempFolder folder;
    const auto refused = [&](const std::string& name, const std::string& text, const std::string& cause) {
        check_refused([&] { load_palette(folder.write(name, text)); }, {name, cause});
    };
    refused("a.gpl", "GIMP Palette\n\n1 2 256\n", "line 3: expected three numbers");
    refused("a.gpl", "GIMP Palette\n", "no colours");
    refused("a.hex", "ff0010\r\nff001", "line 2");
    refused("a.hex",
            "\xFF\xFE"
            "f\0f\0"s,
            "UTF-8");
    refused("a.pal", "JASC-PAL\n0100\n3\n1 2 3\n", "declares 3 colours but has 1");
    refused("a.act", "abc", "768 or 772");
    std::string many;
    for (int i = 0; i < 257; ++i) many += "000000\n";
    refused("a.hex", many, "257 colours");
}

}  // namespace hblank::test
