#include <algorithm>
#include <array>
#include <climits>

#include "hblank/text.hpp"
#include "samples.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

/// Rows joined by '/'. White is '#', black '.', and any other colour '+'.
std::string letters_of(Ppu& ppu) {
    ppu.draw_frame();
    std::string text;
    for (int y = 0; y < ppu.height(); ++y) {
        if (y > 0) text += '/';
        for (const Color color : ppu.picture().row(y)) text += color == white ? '#' : color == black ? '.' : '+';
    }
    return text;
}

std::string printed(const Font& font, std::string_view words, Size screen = {12, 3}) {
    Ppu ppu(screen);
    Text(ppu, {.font = font}).print(0, 0, words);
    return letters_of(ppu);
}

const std::string sample_words = "VA烈 A";
const std::string sample_pixels = "...#..##..../.####.#...../#.#.#.##....";

/// A top-down TGA of 8x3 pixels.
std::string tga_of(const std::string& pixels) {
    const bool grey = pixels.size() == 24;
    const std::array<char, 18> head{
        0, 0, grey ? '\3' : '\2', 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 3, 0, grey ? '\10' : '\40', grey ? '\40' : '\50'};
    return std::string(head.begin(), head.end()) + pixels;
}

Image picture_of(int width, std::string_view pixels, Color background = transparent) {
    Image image{.size = {width, static_cast<int>(pixels.size()) / width}};
    for (const char pixel : pixels) image.colors.push_back(pixel == '#' ? white : background);
    return image;
}

/// '0' is three pixels wide, '1' is one, and 'あ' two.
Font digits() { return {picture_of(9, "###.#..##"), {.cell = {3, 1}, .characters = "01あ", .proportional = true}}; }

}  // namespace

TEST_CASE_FIXTURE(Studio, "a BMFont prints alike from text, XML and binary, with its pages, offsets and kerning") {
    for (const char* file : {"letters.fnt", "letters.xml", "letters.bin"}) {
        CAPTURE(file);
        CHECK(printed(loader.font(file), "VA烈") == sample_pixels);
        CHECK(loader.font(file).measure(sample_words + "\nA") == Size{15, 6});
    }
    CHECK(has(loader.files().back(), "letters.bin"));
    CHECK(std::ranges::any_of(loader.files(), [](const std::string& file) { return has(file, "letters 1.png"); }));
}

TEST_CASE_FIXTURE(Studio, "the habits of the tools that write BMFont files make no difference") {
    const std::vector<std::pair<std::string, std::string>> habits{
        {"info", "\xEF\xBB\xBF\r\ninfo"},
        {"char id=65 ", "char letter=\"\"\" id = 65\t"},
        {"char id=65 ", "char letter=\" \" id=\"65\" "},
        {"xadvance=4 ", "xadvance=3.75 "},
        {"\"letters 0.png\"", "\"C:\\Users\\me\\Letters 0.PNG\"\r"},
        {"unicode=1", "unicode=0"},
        {"kernings count=1", "kernings count=-1"},
        {"x=0     y=0     width=0", "x=-1 y=300 width=0"},
    };
    for (const auto& [from, to] : habits) {
        CAPTURE(to);
        const std::string file = folder.write("habit.fnt", replaced(contents(folder / "letters.fnt"), from, to));
        CHECK(printed(Loader(ppu).font(file), "VA烈") == sample_pixels);
    }
}

TEST_CASE_FIXTURE(Studio, "a page's coverage may be grey, in all its channels, or packed into one") {
    const auto first_pixel = [&](const std::string& page, const std::string& common, const std::string& channel) {
        folder.write("page.tga", tga_of(page));
        const std::string file =
            folder.write("one.fnt", common + " lineHeight=1\npage id=0 file=page.tga\n" +
                                        "char id=65 x=0 y=0 width=1 height=1 xadvance=1 " + channel);
        return text_image("A", Loader(ppu).font(file)).colors[0];
    };
    const Color half = rgb(255, 255, 255, 64);
    CHECK(first_pixel('\100' + std::string(23, 0), "common", "chnl=15") == half);
    CHECK(first_pixel("\100\100\100\100" + std::string(92, 0), "common", "chnl=15") == half);
    CHECK(first_pixel("\1\100\2\3" + std::string(92, 0), "common packed=1", "chnl=2") == half);
    CHECK(first_pixel("\1\100\2\3" + std::string(92, 0), "common packed=1", "chnl=1").a == 1);
    CHECK(first_pixel('\177' + std::string(23, 0), "info outline=1\ncommon alphaChnl=2", "") == black);
}

TEST_CASE_FIXTURE(Studio, "a bad font is refused with its name and the cause") {
    const std::vector<std::array<std::string, 3>> faults{
        {"x=4 ", "x=6 ", "86 lies outside its page of 8x3"},
        {"xadvance=4 ", "xadvance=wide ", "line 7: xadvance cannot be \"wide\""},
        {"xadvance=4 ", "xadvance=5000 ", "the limit is 1024"},
        {"page=1 ", "page=2 ", "page 2, which has no file"},
        {"letters 1.png", "gone.png", "gone.png"},
        {"lineHeight=3", "lineHeight=0", "at least 1"},
        {"common", "other", "not a BMFont file"},
        {"charset=\"\" unicode=1", "charset=\"SHIFTJIS\" unicode=0", "export it as Unicode"},
    };
    for (const auto& [from, to, cause] : faults) {
        const std::string file = folder.write("bad.fnt", replaced(contents(folder / "letters.fnt"), from, to));
        check_refused([&] { loader.font(file); }, {"bad.fnt", cause});
    }
    const std::string binary = contents(folder / "letters.bin");
    folder.write("cut.fnt", binary.substr(0, binary.size() - 3));
    check_refused([&] { loader.font("cut.fnt"); }, {"cut.fnt", "holds less"});
    check_refused([&] { loader.font("tiles.png"); }, {"tiles.png", "size of its cells"});
    check_refused([&] { loader.font("tiles.png", {.cell = {6, 8}, .characters = "abc"}); }, {"tiles.png", "2x1 cells"});
}

TEST_CASE("a grid's characters are listed row by row, on a clear or a plain background") {
    for (const Color background : {transparent, rgb(0xff00ff)}) {
        const Font font(picture_of(6, "#.....##.#..", background), {.cell = {2, 1}, .characters = "A\nい?"});
        CHECK(printed(font, "いAa ん", {10, 1}) == "###.#....#");
    }
    CHECK(printed(digits(), "1あ0 1", {12, 1}) == "#.##.###...#");
}

TEST_CASE("printing again leaves nothing of the old row, and all of its neighbours") {
    Ppu ppu({16, 2});
    Text text(ppu, {.font = digits()});
    CHECK(text.print(0, 0, "001") == 3);
    text.print(3, 0, "0");
    text.print(0, 0, "11");
    text.print_centered(1, "000");
    text.print_centered(1, "1");
    CHECK(letters_of(ppu) == "#.#.........###./.......#........");
    text.clear_row(0);
    CHECK(text.print_number(0, 1, 1, 2) == 2);
    CHECK(letters_of(ppu) == "................/###..#..........");
    text.clear();
    for (const int place : {INT_MIN, INT_MAX}) text.print(place, place, "0\n0");
    CHECK_FALSE(has(letters_of(ppu), "#"));
}

TEST_CASE("text in pixels goes anywhere, with an edge that covers no letter") {
    Ppu ppu({8, 3});
    Text text(ppu, {.edge = TextEdge::outline, .font = digits(), .in_pixels = true});
    CHECK(text.print(text.print(1, 1, "1"), 1, "あ") == 6);
    CHECK(letters_of(ppu) == "++++++../+#+##+../++++++..");
}

TEST_CASE("the built-in font looks the same in cells and in pixels") {
    std::vector<std::string> pictures;
    for (const bool in_pixels : {false, true}) {
        Ppu ppu({48, 24});
        Text(ppu, {.in_pixels = in_pixels}).print(in_pixels ? 8 : 1, 0, "Hi←\n烈 1");
        pictures.push_back(letters_of(ppu));
    }
    CHECK(pictures[0] == pictures[1]);
}

TEST_CASE("inks colour a font of your own, and can change on any line") {
    Ppu ppu({1, 2});
    Text text(ppu, {.priority = true, .font = digits()});
    text.print(0, 0, "1\n1", Ink::red);
    text.set_ink(Ink::red, white);
    ppu.add_handler("ink", [&](int) { text.set_ink(Ink::red, rgb(0xff0000)); }, {1, 1});
    CHECK(letters_of(ppu) == "#/+");
    CHECK(letters_of(ppu) == "#/+");
}

TEST_CASE("a font with soft edges keeps them, and changes ink in VBLANK") {
    Ppu ppu({1, 1});
    Text text(ppu, {.font = Font({.size = {2, 1}, .colors = {white, rgb(255, 255, 255, 128)}}, {.cell = {1, 1}})});
    text.print(0, 0, "!");
    text.set_ink(Ink::plain, rgb(0xff0000));
    ppu.draw_frame();
    CHECK(ppu.picture().at(0, 0) == rgb(128, 0, 0));
}
