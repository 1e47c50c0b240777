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

TEST_CASE("a palette is known by its contents, whatever its name") {
    const TempFolder folder;
    for (const std::string name : {"two.gpl", "two.pal", "two.hex", "tiles.png", "tiles.tga"}) {
        for (const std::string as : {"a.pal", "a.gpl", "a.act", "a.txt", "a.png", "a"}) {
            CHECK(load_palette(folder.write(as, contents(sample(name)))) == load_palette(sample(name)));
        }
    }
    std::string six_lines;
    while (six_lines.size() < 48) six_lines += "102030\r\n";
    CHECK(load_palette(folder.write("a.pal", six_lines)) == std::vector(6, rgb(0x102030)));
    for (std::string raw : {"\xFF\xD8\xFF", "BM\1", ";\1\1", "\xFF\xFE\1"}) {
        raw.resize(48, '\x80');
        CHECK(load_palette(folder.write("a.pal", raw)).size() == 16);
    }
}

TEST_CASE("Paint.NET's palettes have their alpha first") {
    const TempFolder folder;
    CHECK(load_palette(folder.write("a.txt", "; paint.net\r\n80102030\r\n;x\r\nFF010203 ; y\r\n")) ==
          std::vector<Color>{{16, 32, 48, 128}, {1, 2, 3}});
    CHECK(load_palette(folder.write("a.txt", "FFFF0010\nff010203")) == two());
}

TEST_CASE_FIXTURE(Studio, "an NES file gives all its 512 colours, and a palette the 64 without emphasis") {
    std::string bytes = "\xFF\0\x10\1\2\3"s;
    bytes.resize(1536, '\7');
    CHECK(load_palette(folder.write("nes.pal", bytes)).at(511) == rgb(7, 7, 7));
    CHECK(loader.palette("nes.pal").count() == 64);
    CHECK(loader.palette("nes.pal").get(1) == two()[1]);
}

TEST_CASE("a VGA palette of six bits a channel is full range") {
    std::string bytes = "\x3F\0\x20"s;
    bytes.resize(768);
    CHECK(load_palette(TempFolder().write("a.pal", bytes)).at(0) == rgb(255, 0, 130));
    CHECK(load_palette(TempFolder().write("a.act", bytes)).at(0) == rgb(63, 0, 32));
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
            "f\0f\0f\0f\0f\0f\0"s,
            "UTF-8");
    refused("a.pal", "JASC-PAL\n0100\n3\n1 2 3\n", "declares 3 colours but has 1");
    refused("a.act", "\1\2\3", "it is not a GIMP");
    refused("a.txt", "Dear diary,\n", "line 1: expected");
    refused("a.hex", "102030ff\n", "alpha comes first");
    refused("a.pal", "JASC-PAL\n", "must be followed by");
    std::string many;
    for (int i = 0; i < 257; ++i) many += "000000\n";
    refused("a.hex", many, "257 colours");
}

}  // namespace hblank::test
