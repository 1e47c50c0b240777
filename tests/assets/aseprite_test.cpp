#include <random>

#include "assets/samples.hpp"
#include "support/aseprite_writer.hpp"
#include "support/pictures.hpp"

namespace hblank::test {
namespace {

using namespace std::string_literals;
using Row = std::vector<Color>;
using Strings = std::vector<std::string>;

constexpr Color red = rgb(0xff0000);
constexpr Color green = rgb(0x00ff00);
constexpr Color blue = rgb(0x0000ff);
constexpr int multiply_mode = 1;
constexpr int hue_mode = 12;
constexpr int addition_mode = 16;

/// A file's layers as planes, on a clear screen of its size.
struct Opened {
    TempFolder folder;
    Ppu ppu;
    Loader loader{ppu, {folder.path().string()}};
    std::string path;
    std::vector<Plane*> planes;

    explicit Opened(const AsepriteWriter& file, const ArtworkOptions& options = {})
        : path(folder.write("art.aseprite", file.bytes())), planes(loader.artwork("art.aseprite", options).planes) {
        ppu.backdrop = transparent;
        ppu.resize(planes[0]->size());
    }

    Strings names() const {
        Strings all;
        for (const Plane* plane : planes) all.push_back(plane->name);
        return all;
    }

    Row row(int frame = 0, int y = 0) {
        ppu.restart_at(frame);
        ppu.draw_frame();
        Row colors;
        for (const Color color : ppu.picture().row(y)) colors.push_back(color.a == 0 ? transparent : color);
        return colors;
    }

    Row flat() const { return load_image(path).colors; }
};

AsepriteWriter two_layers(Color back, Color front, int mode, int opacity = 255) {
    AsepriteWriter file(1, 1);
    file.layer({"back"});
    file.layer({"front", mode, opacity});
    file.cel({0}, {back});
    file.cel({1}, {front});
    return file;
}

AsepriteWriter walking() {
    AsepriteWriter file(2, 1);
    file.layer({"ground"});
    file.layer({"hero"});
    file.tag("walk", 1, 3, 2);
    file.tag("fall", 0, 1, 1, 1);
    file.cel({0}, {blue, blue});
    for (int frame = 1; frame < 4; ++frame) {
        file.frame(50 * frame);
        file.link({0}, 0);
        file.cel({1, frame % 2}, {rgb(frame, 0, 0)});
    }
    return file;
}

}  // namespace

TEST_CASE("each of Aseprite's 19 blend modes gives its colour, as planes and as one picture") {
    const std::vector<std::uint32_t> expected{0x3c8cf0, 0x2f3726, 0xd5b9f2, 0xab6e4b, 0x3c6428, 0xc88cf0, 0xffdeff,
                                              0x15001b, 0x5e73e6, 0xb16a5d, 0x8c28c8, 0xa682cd, 0x4087e0, 0xd2611e,
                                              0x3888ec, 0xcc682c, 0xfff0ff, 0x8c0000, 0xffb62a};
    for (int mode = 0; mode < std::ssize(expected); ++mode) {
        CAPTURE(mode);
        Opened opened(two_layers(rgb(200, 100, 40), rgb(60, 140, 240), mode));
        const Canvas wanted({1, 1}, rgb(expected[mode]));
        CHECK(count_differences(Canvas({1, 1}, opened.flat()[0]), wanted, 1) == 0);
        CHECK(opened.row() == opened.flat());
        const bool ppu_has_it = (mode < hue_mode || mode >= addition_mode) && mode != 18;
        CHECK(opened.names() == (ppu_has_it ? Strings{"back", "front"} : Strings{"art"}));
    }
}

TEST_CASE("a file from before Aseprite mended its hue mode looks as it did there") {
    AsepriteWriter file = two_layers(rgb(200, 100, 40), rgb(100, 100, 240), hue_mode);
    const Color mended = Opened(file).flat()[0];
    CHECK(mended.r == mended.g);
    file.palette({red});
    file.chunk(0x0004, AsepriteWriter::words({0}));
    CHECK(Opened(file).flat()[0].r > Opened(file).flat()[0].g + 90);
}

TEST_CASE("layers share a plane where the PPU would blend them otherwise than Aseprite, and no further") {
    AsepriteWriter file = two_layers(rgb(250, 20, 20, 128), rgb(20, 250, 20), multiply_mode);
    file.layer({"top", 0, 128});
    Opened opened(file);
    CHECK(opened.names() == Strings{"back+front", "top"});
    CHECK(opened.row() == opened.flat());
    CHECK(opened.planes[1]->opacity == doctest::Approx(128 / 255.0).epsilon(0.001));
}

TEST_CASE("hidden layers, the members of hidden groups and reference layers are left out") {
    AsepriteWriter file(4, 1);
    file.layer({.name = "trees", .kind = 1});
    file.layer({.name = "oak", .level = 1});
    file.layer({.name = "elm", .level = 1, .flags = 0});
    file.layer({.name = "notes", .kind = 1, .flags = 0});
    file.layer({.name = "sketch", .level = 1});
    file.layer({.name = "photo", .flags = 65});
    for (int x = 0; const int layer : {1, 2, 4, 5}) file.cel({layer, x++}, {red});
    Opened opened(file);
    CHECK(opened.row() == Row{red, transparent, transparent, transparent});
    CHECK(opened.planes[0]->layer_path == Strings{"art", "trees", "oak"});
    CHECK(Opened(file, {.hidden = {"trees"}}).row() == Row(4, transparent));
}

TEST_CASE("a layer that shares a plane can still be hidden") {
    const AsepriteWriter file = two_layers(red, green, hue_mode);
    CHECK(Opened(file, {.hidden = {"front"}}).row() == Row{red});
}

TEST_CASE("a group has its own opacity and mode only in a file that composes groups") {
    AsepriteWriter file(1, 1);
    file.layer({"back"});
    file.layer({.name = "glow", .mode = addition_mode, .opacity = 128, .kind = 1});
    file.layer({.name = "a", .level = 1});
    file.layer({.name = "b", .level = 1});
    file.cel({0}, {red});
    file.cel({2}, {green});
    file.cel({3}, {blue});
    CHECK(Opened(file).row() == Row{blue});
    file.flags = 3;
    Opened composed(file);
    CHECK(composed.names() == Strings{"back", "glow"});
    CHECK(composed.row() == Row{rgb(255, 0, 128)});
    CHECK(composed.flat() == composed.row());
}

TEST_CASE("a cel's z-index takes it past other layers, which then share its plane") {
    AsepriteWriter file(1, 1);
    for (const char* name : {"sky", "arm", "body", "fog"}) file.layer({name});
    file.cel({1}, {red});
    file.cel({2}, {green});
    file.frame();
    file.link({.layer = 1, .z_index = 1}, 0);
    file.link({2}, 0);
    Opened opened(file);
    CHECK(opened.names() == Strings{"sky", "arm+body", "fog"});
    CHECK(opened.row(0) == Row{green});
    CHECK(opened.row(6) == Row{red});
}

TEST_CASE("indexed art keeps its palette, whose clear entry is a colour on the background") {
    AsepriteWriter file(3, 1, 8);
    file.clear_index = 1;
    file.palette({red, green, blue});
    file.layer({.name = "back", .flags = 9});
    file.layer({"front"});
    file.cel({0}, 3, "\1\1\0"s);
    file.cel({1, -1}, 3, "\0\2\1"s);
    Opened opened(file);
    CHECK(opened.row() == Row{blue, green, red});
    CHECK(opened.planes[1]->bitmap().index(0, 0) == 2);
    CHECK(opened.planes[1]->palette()[1] == rgb(0, 255, 0, 0));
    CHECK(load_image(opened.path).indices == std::vector<std::uint8_t>{2, 1, 0});
    CHECK(load_palette(opened.path) == Row{red, green, blue});
}

TEST_CASE("a palette may change from one frame to the next") {
    AsepriteWriter file(1, 1, 8);
    file.palette({black, red});
    file.layer({"a"});
    file.cel({0}, 1, "\1");
    file.frame();
    file.palette({black, green});
    file.link({0}, 0);
    Opened opened(file);
    CHECK(opened.row(0) == Row{red});
    CHECK(opened.row(6) == Row{green});
}

TEST_CASE("RGBA art that is asked for as indexed takes the numbers of the file's palette") {
    AsepriteWriter file(2, 1);
    file.palette({red, green, blue});
    file.layer({"a"});
    file.cel({0}, {blue, white});
    const Opened opened(file, {.colors = Colors::indexed});
    CHECK(opened.planes[0]->bitmap().image().indices == std::vector<std::uint8_t>{2, 3});
}

TEST_CASE("grey art has a value and an alpha, and a cel has an opacity of its own") {
    AsepriteWriter file(1, 1, 16);
    file.layer({"a"});
    file.cel({0}, 1, "\x50\xC8");
    file.frame();
    file.link({.opacity = 51}, 0);
    Opened opened(file);
    CHECK(opened.row(0) == Row{rgb(80, 80, 80, 200)});
    CHECK(opened.row(6) == Row{rgb(80, 80, 80, 40)});
}

TEST_CASE("a tilemap's tiles are flipped on x, on y and diagonally") {
    AsepriteWriter file(10, 2);
    file.tiles(2, 2, AsepriteWriter::pixels({white, white, white, white, red, green, blue, black}));
    file.layer({.name = "map", .kind = 2});
    file.tilemap({0}, {0, 1, 0x80000001, 0x40000001, 0xA0000001});
    CHECK(Opened(file).row() == Row{transparent, transparent, red, green, green, red, blue, black, blue, red});
}

TEST_CASE("frames play for their own durations, or by a tag, and a layer that stays is one bitmap") {
    Opened opened(walking());
    CHECK(opened.planes[0]->source->device() == Device::bitmap);
    CHECK(opened.row(5) == Row{blue, blue});
    CHECK(opened.row(6) == Row{blue, rgb(1, 0, 0)});
    CHECK(opened.row(9) == Row{rgb(2, 0, 0), blue});
    CHECK(opened.row(23) == Row{blue, rgb(3, 0, 0)});
    CHECK(opened.row(24) == Row{blue, blue});

    Opened tagged(walking(), {.tag = "walk"});
    CHECK(tagged.row(0)[1].r == 1);
    CHECK(tagged.row(18)[0].r == 2);
    CHECK(tagged.row(24)[1].r == 1);
    check_refused([] { Opened(walking(), {.tag = "wlak"}); },
                  {"art.aseprite", "walk, fall or all", "nearest is 'walk'"});
}

TEST_CASE("a large animation keeps only the parts of its frames that are painted") {
    AsepriteWriter file(2000, 2000);
    file.layer({"spark"});
    for (int frame = 0; frame < 100; ++frame) {
        if (frame > 0) file.frame();
        file.cel({0, frame, 7}, {red});
    }
    Opened opened(file);
    CHECK(opened.ppu.bitmaps()[0].size() == Size{1, 1});
    CHECK(opened.row(30, 7)[5] == red);
    CHECK(opened.row(30, 7)[4] == transparent);
}

TEST_CASE("an Aseprite file is a sprite with its tags, a plane that plays, a grid and a Tiled tileset") {
    Studio studio;
    studio.folder.write("hero.ase", walking().bytes());
    Sprite& hero = studio.ppu.add_sprite(studio.loader.tileset("hero.ase"));
    CHECK(hero.tileset.get()->count() == 4);
    hero.play("fall");
    CHECK(hero.shown_tile() == 1);
    studio.ppu.restart_at(100);
    CHECK(hero.finished());
    CHECK(studio.loader.source("hero.ase").device() == Device::map);
    CHECK(studio.loader.tileset("hero.ase", Grid{{1, 1}}).count() == 2);
    studio.folder.write("hero.tsx", "<tileset tilewidth='1' tileheight='1'><image source='hero.ase'/></tileset>");
    CHECK(studio.loader.tileset("hero.tsx").tile(1).bitmap->color(1, 0) == blue);
}

TEST_CASE("an Aseprite file that is cut short, damaged or too large is refused by name") {
    const TempFolder folder;
    const auto open = [&](const std::string& bytes) {
        Ppu ppu({2, 2});
        Loader(ppu).artwork(folder.write("bad.aseprite", bytes));
        ppu.draw_frame();
    };
    const std::string good = contents(sample("layers.aseprite"));
    open(good);
    for (std::size_t size = 6; size < good.size(); size += 7) {
        check_refused([&] { open(good.substr(0, size)); }, {"bad.aseprite", "cut short"});
    }
    std::minstd_rand random(1);
    for (int attempt = 0; attempt < 300; ++attempt) {
        std::string bytes = good;
        bytes[128 + random() % (bytes.size() - 128)] = static_cast<char>(random());
        try {
            open(bytes);
        } catch (const Error& error) {
            CHECK(has(error.what(), "bad.aseprite"));
        }
    }
    check_refused([&] { open("ASEF\0\1\0\0\0\0\0\0"s); }, {"Adobe"});
    check_refused([&] { open(two_layers(red, red, 19).bytes()); }, {"\"front\"", "blend mode"});

    AsepriteWriter huge(8192, 8192);
    huge.layer({.name = "a", .flags = 9});
    huge.cel({0}, {red});
    for (int frame = 1; frame < 50; ++frame) {
        huge.frame();
        huge.link({0, frame}, 0);
    }
    check_refused([&] { open(huge.bytes()); }, {"limit"});
}

}  // namespace hblank::test
