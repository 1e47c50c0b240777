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
