#include <algorithm>

#include "samples.hpp"

namespace hblank::test {

TEST_CASE_FIXTURE(Studio, "one file is loaded once, however it is spelt") {
    Bitmap& bitmap = loader.bitmap("tiles.png");
    CHECK(bitmap.name == "tiles");
    CHECK(&loader.bitmap("./tiles.png", Colors::indexed) == &bitmap);
    Tileset& tileset = loader.tileset("tiles.png", {{4, 4}});
    CHECK(tileset.count() == 6);
    CHECK(tileset.tile(5).bitmap == &bitmap);
    CHECK(&loader.tileset(folder / "tiles.png", {{4, 4}}) == &tileset);
    CHECK(loader.tileset("tiles.png").tile(0).area == Rect{0, 0, 12, 8});
    CHECK(&loader.palette("two.hex") == &loader.palette("two.hex"));
}

TEST_CASE_FIXTURE(Studio, "an RGBA picture is indexed only on request") {
    CHECK(loader.bitmap("rgba.png", Colors::indexed).indexed());
    CHECK_FALSE(loader.bitmap("rgba.png").indexed());
}

TEST_CASE_FIXTURE(Studio, "the first folder that has a file wins, and a missing file lists them all") {
    folder.write("mine/two.hex", "abcdef");
    Loader both(ppu, {folder / "mine", folder.path().string()});
    CHECK(both.palette("two.hex").get(0) == rgb(0xABCDEF));
    CHECK(both.palette("two.gpl").count() == 2);
    check_refused([&] { both.bitmap("gone.png"); }, {"gone.png", folder / "mine"});
}

TEST_CASE_FIXTURE(Studio, "a name may be in another letter case or Unicode form, with backslashes") {
    const std::string real = folder.write("Art/Été/か\u3099Ж.PNG", contents(sample("tiles.png")));
    const Bitmap& bitmap = loader.bitmap("art\\éTÉ\\\u304Cж.png");
    CHECK(bitmap.name == "\u304Cж");
    CHECK(&loader.bitmap(real) == &bitmap);
    CHECK(loader.found().at("art\\éTÉ\\\u304Cж.png") == real);
    CHECK(std::ranges::count(loader.files(), std::filesystem::canonical(real).string()) == 1);
    CHECK(load_image(folder / "ART\\..\\Tiles.png").size == Size{12, 8});
    CHECK(load_palette(folder / "art\\..\\TWO.gpl").size() == 2);
    CHECK(map_bounds(folder / "Features.TMX") == map_bounds(sample("features.tmx")));
}

TEST_CASE_FIXTURE(Studio, "maps and sheets find their files in another letter case") {
    std::filesystem::rename(folder / "tiles.png", folder / "TILES.png");
    std::filesystem::rename(folder / "tiles.tsx", folder / "Tiles.tsx");
    CHECK(map(csv_layer("1,2")).tileset().tile(0).bitmap->size() == Size{12, 8});
    CHECK(loader.tileset("Sheet.json").count() == 3);
}

TEST_CASE_FIXTURE(Studio, "an exact name wins, and a choice of two others is refused") {
    folder.write("Sky.hex", "111111");
    CHECK(load_palette(folder / "sky.hex").at(0) == rgb(0x111111));
    folder.write("SKY.hex", "222222");
    CHECK(loader.palette("SKY.hex").get(0) == rgb(0x222222));
    CHECK(loader.palette("Sky.hex").get(0) == rgb(0x111111));
    check_refused([&] { loader.palette("sky.hex"); }, {"sky.hex", "SKY.hex or Sky.hex", "letter case"});
}

TEST_CASE_FIXTURE(Studio, "the first folder wins in any letter case, and keeps the name when its file vanishes") {
    const std::string mine = folder.write("mine/Tiles.png", contents(sample("rgba.png")));
    Loader both(ppu, {folder / "mine", folder.path().string()});
    const Bitmap& bitmap = both.bitmap("tiles.png");
    CHECK_FALSE(bitmap.indexed());
    std::filesystem::remove(mine);
    CHECK(&both.bitmap("tiles.png") == &bitmap);
    check_refused([&] { both.bitmap("tiles.png", Colors::indexed); }, {mine, "no such file"});
    check_refused([&] { both.bitmap("./TILES.png"); }, {"no such file in " + folder / "mine"});
}

TEST_CASE_FIXTURE(Studio, "a thousand names in another case are found among ten thousand files") {
    for (int i = 0; i < 10'000; ++i) {
        std::filesystem::create_hard_link(folder / "two.hex", folder / ("Tile" + std::to_string(i)));
    }
    for (int i = 0; i < 1000; ++i) {
        REQUIRE(loader.find("tile" + std::to_string(i)) == folder / ("Tile" + std::to_string(i)));
    }
}

TEST_CASE_FIXTURE(Studio, "bad arguments are errors") {
    using namespace std::string_literals;
    for (const std::string& name : {""s, "tiles.png\0.png"s, "."s, "tiles.png/"s, "\xFF\\"s, std::string(9000, 'a')}) {
        CHECK_THROWS_AS(loader.bitmap(name), Error);
        CHECK_THROWS_AS(loader.tileset(name), Error);
        CHECK_THROWS_AS(loader.palette(name), Error);
        CHECK_THROWS_AS(loader.level(name), Error);
        CHECK_THROWS_AS(load_image(folder / name), Error);
        CHECK_THROWS_AS(load_palette(folder / name), Error);
        CHECK_THROWS_AS(map_bounds(folder / name), Error);
    }
    constexpr int most = 2147483647;
    for (const Grid grid : {Grid{{0, 4}}, Grid{{-4, 4}}, Grid{{most, most}, most, most}, Grid{{4, 4}, -1}}) {
        CHECK_THROWS_AS(loader.tileset("tiles.png", grid), Error);
    }
}

TEST_CASE_FIXTURE(Studio, "the list of files has all that a map needs, even if loading fails") {
    std::filesystem::remove(folder / "tiles.png");
    CHECK_THROWS_AS(loader.level("features.tmx"), Error);
    for (const char* name : {"features.tmx", "tiles.tsx", "tiles.png", "pool.tx"}) {
        CHECK(std::ranges::count(loader.files(), std::filesystem::weakly_canonical(folder / name).string()) == 1);
    }
}

TEST_CASE_FIXTURE(Studio, "maps with one tileset share its bitmap and palette, but not their cells") {
    const Level first = map(csv_layer("1,2"));
    const Level second = loader.level("map.tmx");
    CHECK(ppu.bitmaps().count() == 1);
    CHECK(&first.plane("floor").palette() == &second.plane("floor").palette());
    CHECK(&first.plane("floor").map() != &second.plane("floor").map());
    CHECK(loader.tileset("tiles.tsx").tile(0).bitmap == first.tileset().tile(0).bitmap);
}

TEST_CASE("a file's kind follows its extension in any case") {
    CHECK(file_kind("a.b/IMG_1.JPG") == FileKind::picture);
    CHECK(file_kind("cave.Tmj") == FileKind::map);
    CHECK(file_kind("a.png/rom.cpp") == FileKind::other);
}

}  // namespace hblank::test
