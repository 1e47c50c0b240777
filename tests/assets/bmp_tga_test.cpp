#include "samples.hpp"

namespace hblank::test {
namespace {

using Indices = std::vector<std::uint8_t>;
using Pixels = std::vector<Color>;

constexpr Color pure_red{255, 0, 0};
constexpr Color pure_blue{0, 0, 255};

/// Each number in so many bytes, the lowest first.
std::string packed(int width, std::initializer_list<std::int64_t> numbers) {
    std::string bytes;
    for (const std::int64_t number : numbers) {
        for (int i = 0; i < width; ++i) bytes += static_cast<char>(number >> 8 * i);
    }
    return bytes;
}

Image picture_of(const std::string& bytes) { return load_image(TempFolder().write("picture", bytes)); }

std::string bmp_file(const std::string& head, const std::string& pixels) {
    const std::int64_t start = 14 + std::ssize(head);
    return "BM" + packed(4, {start + std::ssize(pixels), 0, start}) + head + pixels;
}

/// `extra` follows the first 40 bytes of the header: the masks or the palette.
Image bmp(Size size, int bits, int compression, std::string extra, const std::string& pixels, int header = 40) {
    if (header > 40) extra.resize(header - 40);
    return picture_of(bmp_file(packed(4, {header, size.width, size.height}) + packed(2, {1, bits}) +
                                   packed(4, {compression, 0, 0, 0, 0, 0}) + extra,
                               pixels));
}

std::string tga(int type, Size size, int bits, int descriptor, const std::string& data, int map_bits = 0,
                int first = 0) {
    return packed(1, {2, map_bits > 0 ? 1 : 0, type}) + packed(2, {first, map_bits > 0 ? 2 : 0}) +
           packed(1, {map_bits}) + packed(2, {0, 0, size.width, size.height}) + packed(1, {bits, descriptor}) + "id" +
           data;
}

}  // namespace

TEST_CASE("a BMP of 1, 2, 4 or 8 bits keeps its indices and palette") {
    const std::string palette = packed(4, {0xFF0000, 0xFF});
    for (const auto& [bits, row] : {std::pair{1, 0xA0}, {2, 0x44}, {4, 0x1010}, {8, 0x010001}}) {
        const Image image = bmp({3, 2}, bits, 0, palette, packed(4, {0, row}));
        CHECK(image.indices == Indices{1, 0, 1, 0, 0, 0});
        CHECK(image.palette == Pixels{pure_red, pure_blue});
    }
    CHECK(bmp({1, -2}, 8, 0, palette, packed(4, {0, 1})).indices == Indices{0, 1});
    const Image os2 = picture_of(
        bmp_file(packed(4, {12}) + packed(2, {2, 1, 1, 1}) + packed(3, {0xFF0000, 0xFF}), packed(4, {0x40})));
    CHECK(os2.indices == Indices{0, 1});
    CHECK(os2.palette == Pixels{pure_red, pure_blue});
}

TEST_CASE("a BMP's runs, literals and jumps are followed") {
    const std::string palette(64, '\0');
    CHECK(bmp({5, 2}, 8, 1, palette, packed(1, {2, 7, 0, 3, 1, 2, 3, 0, 0, 0, 0, 2, 3, 0, 1, 9, 0, 1})).indices ==
          Indices{0, 0, 0, 9, 0, 7, 7, 1, 2, 3});
    CHECK(bmp({6, 1}, 4, 2, palette, packed(1, {3, 0x12, 0, 3, 0x34, 0x50, 0, 1})).indices ==
          Indices{1, 2, 1, 3, 4, 5});
    check_refused([&] { bmp({2, 1}, 8, 1, palette, packed(1, {200, 1, 0, 1})); }, {"passes the end of its row"});
}

TEST_CASE("a BMP's channels are full range, whatever their masks") {
    CHECK(bmp({2, 1}, 16, 0, "", packed(2, {0x7FFF, 0x0200})).colors == Pixels{white, {0, 132, 0}});
    CHECK(bmp({2, 1}, 16, 3, packed(4, {0xF800, 0x7E0, 0x1F}), packed(2, {0xFFFF, 0x1F})).colors ==
          Pixels{white, pure_blue});
    CHECK(bmp({1, 1}, 24, 0, "", packed(4, {0x010203})).colors == Pixels{{1, 2, 3}});
    CHECK(bmp({1, 1}, 32, 0, "", packed(4, {0x010203})).colors == Pixels{{1, 2, 3}});
    for (const int header : {56, 108, 124}) {
        CHECK(bmp({1, 1}, 16, 3, packed(4, {0xF, 0xF0, 0xF00, 0xF000}), packed(4, {0x8F21}), header).colors ==
              Pixels{{0x11, 0x22, 0xFF, 0x88}});
    }
    check_refused([&] { bmp({1, 1}, 64, 0, "", packed(8, {0})); }, {"depth of 64"});
}

TEST_CASE("a TGA may start in any corner, with packets that cross rows") {
    const std::string packets = packed(1, {0x00, 1, 0x81, 2, 0x00, 3});
    CHECK(picture_of(tga(11, {2, 2}, 8, 0x20, packets)).indices == Indices{1, 2, 2, 3});
    CHECK(picture_of(tga(11, {2, 2}, 8, 0x30, packets)).indices == Indices{2, 1, 3, 2});
    CHECK(picture_of(tga(11, {2, 2}, 8, 0x00, packets)).indices == Indices{2, 3, 1, 2});
    CHECK(picture_of(tga(11, {2, 2}, 8, 0x10, packets)).indices == Indices{3, 2, 2, 1});
}

TEST_CASE("a TGA's colour map may have any depth and first entry") {
    for (const auto& [bits, map] : {std::pair{15, packed(2, {0x7C00, 0x1F})},
                                    {16, packed(2, {0x7C00, 0x1F})},
                                    {24, packed(3, {0xFF0000, 0xFF})},
                                    {32, packed(4, {0xFFFF0000, 0xFF0000FF})}}) {
        const Image image = picture_of(tga(1, {2, 1}, 8, 0, map + "\3\2", bits, 2));
        CHECK(image.indices == Indices{3, 2});
        CHECK(image.palette == Pixels{black, black, pure_red, pure_blue});
        CHECK(picture_of(tga(1, {2, 1}, 16, 0, map + packed(2, {301, 300}), bits, 300)).colors ==
              Pixels{pure_blue, pure_red});
    }
}

TEST_CASE("a TGA has alpha where it says so") {
    CHECK(picture_of(tga(3, {1, 1}, 16, 8, "\7\x80")).colors == Pixels{{7, 7, 7, 128}});
    const std::string pixels = packed(2, {0xFFFF, 0x1F});
    CHECK(picture_of(tga(2, {2, 1}, 16, 1, pixels)).colors == Pixels{white, {0, 0, 255, 0}});
    CHECK(picture_of(tga(2, {2, 1}, 16, 0, pixels)).colors == Pixels{white, pure_blue});
    CHECK(picture_of(tga(2, {1, 1}, 32, 0, packed(4, {0xFF}))).colors == Pixels{pure_blue});

    const auto with_meaning = [](int meaning) {
        const std::string file = tga(2, {1, 1}, 32, 8, packed(4, {0x80000080}));
        return picture_of(file + packed(2, {495}) + std::string(492, '\0') + packed(1, {meaning}) +
                          packed(4, {std::ssize(file), 0}) + "TRUEVISION-XFILE." + '\0')
            .colors.at(0);
    };
    CHECK(with_meaning(2) == Color{0, 0, 128});
    CHECK(with_meaning(3) == Color{0, 0, 128, 128});
    CHECK(with_meaning(4) == Color{0, 0, 255, 128});
}

}  // namespace hblank::test
