#include <array>

#include "samples.hpp"

namespace hblank::test {
namespace {

bool is_red(Color color) { return color.r > 240 && color.g < 15 && color.b < 15 && color.a == 255; }

}  // namespace

TEST_CASE("an indexed picture keeps its indices and its palette's order") {
    for (const std::string name : {"tiles.png", "soft.png", "tiles.gif", "tiles.bmp", "tiles.tga"}) {
        CAPTURE(name);
        const Image image = load_image(sample(name));
        REQUIRE(image.indexed());
        REQUIRE(image.size == Size{12, 8});
        for (int i = 0; i < 12 * 8; ++i) CHECK(image.indices[i] == tiles_index(i % 12, i / 12));
        for (int i = 4; i < 13; ++i) CHECK(image.palette.at(i) == tiles_color(i));
    }
}

TEST_CASE("a palette keeps its clear and half clear entries") {
    const std::vector<Color> palette = load_image(sample("soft.png")).palette;
    CHECK(std::array<int, 4>{palette[0].a, palette[1].a, palette[2].a, palette[3].a} == std::array{0, 128, 0, 255});
    CHECK(load_image(sample("tiles.gif")).palette[3].a == 0);
}

TEST_CASE("an RGBA picture keeps its soft alpha") {
    std::vector<std::string> names{"rgba.png", "rgba.tga"};
#ifdef HBLANK_READS_WEBP
    names.emplace_back("rgba.webp");
#endif
    for (const std::string& name : names) {
        CAPTURE(name);
        const Image image = load_image(sample(name));
        REQUIRE(image.colors.size() == 12 * 8);
        CHECK(image.colors[1] == Color{1, 2, 3, 128});
        CHECK(image.colors[7 * 12 + 3] == tiles_color(tiles_index(3, 7)));
    }
}

TEST_CASE("a PNG may have any amount of metadata") {
    const std::string chunk("\0\0\0\3tEXta\0b\xDC\x49\xA2\x3B", 15);
    std::string bytes = contents(sample("tiles.png"));
    constexpr std::size_t after_header = 33;
    for (int i = 0; i < 2000; ++i) bytes.insert(after_header, chunk);
    CHECK(load_image(TempFolder().write("notes.png", bytes)).indices == load_image(sample("tiles.png")).indices);
}

TEST_CASE("a JPEG stands upright by its EXIF") {
    const TempFolder folder;
    const std::string entry("\x01\x12\0\x03\0\0\0\x01\0", 9);
    // Where the stored top left corner is shown: 0 top left, 1 top right, 2 bottom left, 3 bottom right.
    constexpr std::array corners{0, 1, 3, 2, 0, 1, 3, 2};
    for (char orientation = 1; orientation <= 8; ++orientation) {
        const std::string bytes = replaced(contents(sample("exif.jpg")), entry + '\1', entry + orientation);
        const Image image = load_image(folder.write("photo.JPG", bytes));
        const auto [width, height] = image.size;
        REQUIRE(image.size == (orientation < 5 ? Size{32, 16} : Size{16, 32}));
        for (int corner = 0; corner < 4; ++corner) {
            const Color color = image.colors[corner / 2 * (height - 1) * width + corner % 2 * (width - 1)];
            CHECK(is_red(color) == (corner == corners.at(orientation - 1)));
        }
    }
}

TEST_CASE("a CMYK JPEG has its true colours") { CHECK(is_red(load_image(sample("cmyk.jpg")).colors.at(0))); }

TEST_CASE("a picture cut short anywhere is refused, or else is whole") {
    const TempFolder folder;
    for (const std::string name :
         {"tiles.png", "rgba.png", "tiles.gif", "tiles.bmp", "tiles.tga", "rgba.tga", "exif.jpg"}) {
        const std::string bytes = contents(sample(name));
        const Image whole = load_image(sample(name));
        for (std::size_t length = 0; length < bytes.size(); length += 3) {
            CAPTURE(name);
            CAPTURE(length);
            try {
                const Image image = load_image(folder.write(name, bytes.substr(0, length)));
                CHECK((image.indices == whole.indices && image.colors == whole.colors));
            } catch (const Error& error) {
                CHECK(std::string_view(error.what()).starts_with(folder / name));
            }
        }
    }
}

TEST_CASE("only a picture that has lost its end is called cut short") {
    const TempFolder folder;
    for (const std::string name : {"tiles.png", "tiles.gif", "tiles.bmp", "rgba.tga", "exif.jpg", "rgba.webp"}) {
        CAPTURE(name);
        const std::string whole = contents(sample(name));
        for (std::size_t at = 8; at < std::min<std::size_t>(whole.size() - 12, 200); ++at) {
            CAPTURE(at);
            std::string bytes = whole;
            bytes[at] = static_cast<char>(bytes[at] ^ 0x11);
            try {
                load_image(folder.write("a", bytes));
            } catch (const Error& error) {
                CHECK_FALSE(has(error.what(), "cut short"));
            }
        }
    }
    for (const std::string name : {"tiles.png", "tiles.gif", "tiles.bmp", "exif.jpg"}) {
        const std::string whole = contents(sample(name));
        check_refused([&] { load_image(folder.write("a", whole.substr(0, whole.size() - 30))); }, {"is cut short"});
    }
}

TEST_CASE("a picture is known by its contents, whatever its name") {
    const TempFolder folder;
    CHECK(load_image(folder.write("a.png", contents(sample("tiles.tga")))).size == Size{12, 8});
    CHECK(load_image(folder.write("a.tga", contents(sample("tiles.png")))).size == Size{12, 8});
    for (const char* text : {"BMX riders, a list of their names", "RIFF....WAVEfmt and so on", "abc"}) {
        check_refused([&] { load_image(folder.write("a.tga", text)); }, {"it is not a PNG"});
    }
}

TEST_CASE("an image whose size belies its pixels cannot be indexed") {
    CHECK_THROWS_AS(to_indexed({}), Error);
    CHECK_THROWS_AS(to_indexed({.size = {2, 2}, .colors = {white}}), Error);
    CHECK_THROWS_AS(to_indexed({.size = {-1, -1}, .indices = {0}}), Error);
}

TEST_CASE("a picture that is oversized, missing or no picture says which") {
    const TempFolder folder;
    const std::string huge = contents(sample("tiles.tga")).replace(12, 4, "\x10\x27\x10\x27");
    check_refused([&] { load_image(folder.write("huge.tga", huge)); }, {"huge.tga", "10000x10000 is too large"});
    check_refused([&] { load_image(folder / "gone.png"); }, {"gone.png", "no such file"});
    check_refused([&] { load_image(folder.write("empty.png", "")); }, {"empty.png", "is empty"});
    check_refused([&] { load_image(folder.write("page.png", "<html>")); }, {"page.png", "not a PNG"});
    check_refused([&] { load_image(folder.path().string()); }, {"a folder"});
}

TEST_CASE("a picture of up to 256 colours becomes indexed exactly, and one of more does not") {
    Image image{.size = {257, 1}};
    for (int i = 0; i < 255; ++i) image.colors.push_back(rgb(i, 0, 0, 255 - i));
    image.colors.insert(image.colors.end(), {Color{1, 2, 3, 0}, Color{4, 5, 6, 0}});
    const Image indexed = to_indexed(image);
    for (int i = 0; i < 257; ++i)
        CHECK(indexed.palette.at(indexed.indices[i]) == (i < 255 ? image.colors[i] : transparent));
    image.colors.back() = white;
    check_refused([&] { to_indexed(image); }, {"more than 256 colours"});
}

}  // namespace hblank::test
