#include "samples.hpp"

namespace hblank::test {
namespace {

Color pixel(const Tile& tile, int x, int y) { return tile.bitmap->color(tile.area.x + x, tile.area.y + y); }

std::vector<int> tiles_of(const Tileset& sheet, const char* name) {
    std::vector<int> tiles;
    for (const AnimationStep& step : sheet.animations()[sheet.find_animation(name)].steps) tiles.push_back(step.tile);
    return tiles;
}

}  // namespace

TEST_CASE_FIXTURE(Studio, "a sheet's frames are whole, upright, indexed and in file order") {
    const Tileset& sheet = loader.tileset("sheet.json");
    REQUIRE(sheet.count() == 3);
    CHECK(sheet.tile(0).bitmap->indexed());
    CHECK(pixel(sheet.tile(0), 3, 2) == tiles_color(tiles_index(3, 2)));

    const Tile& trimmed = sheet.tile(1);
    CHECK(Size{trimmed.area.width, trimmed.area.height} == Size{4, 4});
    CHECK(pixel(trimmed, 0, 0).a == 0);
    CHECK(pixel(trimmed, 3, 3).a == 0);
    CHECK(pixel(trimmed, 1, 1) == tiles_color(tiles_index(4, 1)));

    const Tile& rotated = sheet.tile(2);
    CHECK(Size{rotated.area.width, rotated.area.height} == Size{2, 3});
    CHECK(pixel(rotated, 0, 0) == tiles_color(tiles_index(10, 2)));
    CHECK(pixel(rotated, 1, 2) == tiles_color(tiles_index(8, 3)));
}

TEST_CASE_FIXTURE(Studio, "tags become animations, with their directions, repeats and durations") {
    const Tileset& sheet = loader.tileset("sheet.json");
    CHECK(tiles_of(sheet, "walk") == std::vector{0, 1, 2});
    CHECK(tiles_of(sheet, "back") == std::vector{2, 1});
    CHECK(tiles_of(sheet, "sway") == std::vector{0, 1, 2, 1});
    CHECK(tiles_of(sheet, "nod") == std::vector{2, 1, 0, 1, 2});
    CHECK(sheet.animations()[0].milliseconds() == 50 + 70 + 90);
    CHECK(sheet.animations()[0].loops);
    CHECK_FALSE(sheet.animations()[3].loops);
}

TEST_CASE_FIXTURE(Studio, "an array of frames with no tags plays as a whole or by a frame's name") {
    const std::string text = R"({"frames": [{"filename": "up", "frame": {"x": 0, "y": 0, "w": 6, "h": 8}},
        {"filename": "down", "frame": {"x": 6, "y": 0, "w": 6, "h": 8}}], "meta": {"image": "tiles.png"}})";
    const Tileset& sheet = loader.tileset(folder.write("array.json", text));
    CHECK(sheet.tile(1).bitmap == &loader.bitmap("tiles.png"));
    CHECK(tiles_of(sheet, "all") == std::vector{0, 1});
    CHECK(tiles_of(sheet, "down") == std::vector{1});

    folder.write("lists.json", replaced(text, R"("meta")", R"("animations": {"hop": ["down", "up"]}, "meta")"));
    CHECK(tiles_of(loader.tileset("lists.json"), "hop") == std::vector{1, 0});
}

TEST_CASE_FIXTURE(Studio, "a sheet finds its picture beside it when the path is from another computer") {
    edit("sheet.json", "tiles.png", R"(C:\\Art\\tiles.png)");
    CHECK(loader.tileset("sheet.json").count() == 3);
}

TEST_CASE("a bad sheet is refused with the place and the cause") {
    const auto refused = [](const std::string& from, const std::string& to, const std::string& cause) {
        Studio studio;
        studio.edit("sheet.json", from, to);
        check_refused([&] { studio.loader.tileset("sheet.json"); }, {"sheet.json", cause});
    };
    refused(R"("x": 8)", R"("x": 10)", R"(line 11, frame "a": the rectangle of 3x2 at 10,2 is not within 12x8)");
    refused(R"("w": 4, "h": 4},)", R"("w": 4, "h": 0},)", "is not within");
    refused(R"("sourceSize": {"w": 4)", R"("sourceSize": {"w": 99999)", "too large");
    refused(R"("to": 2)", R"("to": 3)", R"("walk": to must be a whole number from 0 to 2)");
    refused(R"("repeat": "2")", R"("repeat": "4000000")", "more steps than the limit");
    refused("tiles.png", "gone.png", "gone.png: there is no such file");
    refused(R"("meta": {)", R"("meta" {)", "line 13");
}

}  // namespace hblank::test
