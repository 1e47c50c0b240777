#include "samples.hpp"

namespace hblank::test {
namespace {

Color pixel(const Tile& tile, int x, int y) { return tile.bitmap->color(tile.area.x + x, tile.area.y + y); }

std::vector<int> tiles_of(const Tileset& sheet, const char* name) {
    std::vector<int> tiles;
    for (const AnimationStep& step : sheet.animations()[sheet.find_animation(name)].steps) tiles.push_back(step.tile);
    return tiles;
}

using Tiles = std::vector<int>;

std::string tag(const std::string& name, int from, int to) {
    return R"({"name": ")" + name + R"(", "from": )" + std::to_string(from) + R"(, "to": )" + std::to_string(to) + "}";
}

/// Sheets as Aseprite writes them, with frames of one pixel.
struct Aseprite : Studio {
    std::string extension = ".aseprite";
    std::string meta = R"("version": "1.3.7")";
    int written = 0;

    const Tileset& sheet(const std::vector<std::string>& names, const std::vector<std::string>& tags) {
        std::string text = R"({"frames": {)";
        for (const std::string& name : names)
            text += '"' + name + extension + R"(": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}},)";
        text.back() = '}';
        text +=
            R"(, "meta": {"app": "https://www.aseprite.org/", "image": "tiles.png", )" + meta + R"(, "frameTags": [)";
        for (const std::string& each : tags) text += each + ',';
        text.back() = ']';
        return loader.tileset(folder.write(std::to_string(++written) + ".json", text + "}}"));
    }
};

/// A sheet of one frame, with these fields.
std::string one_frame(const std::string& fields) {
    return R"({"frames": {"f": {)" + fields +
           R"(}}, "meta": {"image": "tiles.png", "app": "https://www.aseprite.org/"}})";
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

TEST_CASE_FIXTURE(Aseprite, "frames that Ignore Empty left out play as empty, and the others keep their tags") {
    const Tileset& hero = sheet({"a 1", "a 2", "a 4"}, {tag("hit", 1, 2), tag("fade", 3, 5)});
    CHECK(tiles_of(hero, "hit") == Tiles{0, 1});
    CHECK(tiles_of(hero, "fade") == Tiles{3, 2, 3});
    CHECK(hero.tile(3).bitmap == nullptr);
    CHECK(hero.tile(3).area == Rect{0, 0, 1, 1});

    meta = R"("version": "1.2.25-x64")";  // It moved the tags itself.
    CHECK(tiles_of(sheet({"a 1", "a 2", "a 4"}, {tag("hit", 0, 1), tag("fade", 2, 2)}), "fade") == Tiles{2});
}

TEST_CASE_FIXTURE(Aseprite, "a sheet of one tag or of split tags plays those that it has") {
    const std::vector tags{tag("idle", 0, 1), tag("hit", 3, 4), tag("hit 2", 6, 6)};
    const Tileset& one = sheet({"a #hit 0", "a #hit 1"}, tags);
    CHECK(tiles_of(one, "hit") == Tiles{0, 1});
    CHECK_THROWS_AS(one.find_animation("idle"), Error);
    const Tileset& split = sheet({"a #idle 0", "a #idle 1", "a #hit 0", "a #hit 1"}, tags);
    CHECK(tiles_of(split, "hit") == Tiles{2, 3});
    CHECK(tiles_of(sheet({"a #idle 0", "a #idle 1", "a #hit 2"}, tags), "hit 2") == Tiles{2});
    CHECK(tiles_of(sheet({"a #hit 0", "a #hit 1", "a #hit 2"}, {tags[1], tags[2]}), "hit 2") == Tiles{2});
}

TEST_CASE_FIXTURE(Aseprite, "a tag finds its frames in a hash that was sorted by name") {
    CHECK(tiles_of(sheet({"a 10", "a 8", "a 9"}, {tag("hit", 8, 10)}), "hit") == Tiles{1, 2, 0});
}

TEST_CASE_FIXTURE(Aseprite, "a range of frames that the tags do not fit is refused") {
    check_refused([&] { sheet({"a 0", "a 1"}, {tag("idle", 0, 1), tag("hit", 2, 3)}); }, {"\"hit\"", "a range"});
    check_refused([&] { sheet({"a 0", "a 2"}, {tag("idle", 0, 1), tag("hit", 3, 5)}); }, {"\"hit\"", "a range"});
}

TEST_CASE_FIXTURE(Aseprite, "split layers play each tag by the layer's name") {
    const Tileset& hero = sheet({"a (body) 0", "a (body) 1", "a (hat) 0"}, {tag("nod", 0, 1)});
    CHECK(tiles_of(hero, "body/nod") == Tiles{0, 1});
    CHECK(tiles_of(hero, "hat/nod") == Tiles{2, 3});
    check_refused([&] { hero.find_animation("nod"); }, {"body/nod, hat/nod or all"});
    const Tileset& both =
        sheet({"a (x) #up", "a (y) #up", "a (x) #down", "a (y) #down"}, {tag("up", 0, 0), tag("down", 1, 1)});
    CHECK(tiles_of(both, "y/down") == Tiles{3});
}

TEST_CASE_FIXTURE(Aseprite, "the tags of several sprites go to the only sprite that they can belong to") {
    const std::vector<std::string> names{"cat 0", "cat 1", "dog 0", "dog 1"};
    const Tileset& pets = sheet(names, {tag("sit", 0, 0), tag("purr", 1, 1), tag("sit", 0, 1)});
    CHECK(tiles_of(pets, "purr") == Tiles{1});
    CHECK(tiles_of(pets, "cat/sit") == Tiles{0});
    CHECK(tiles_of(pets, "dog/sit") == Tiles{2, 3});
    CHECK_THROWS_AS(pets.find_animation("sit"), Error);
    CHECK(tiles_of(sheet(names, {tag("dog-bark", 0, 1)}), "dog-bark") == Tiles{2, 3});
    CHECK(tiles_of(sheet({"cat #sit", "dog #sit"}, {tag("cat-sit", 0, 0), tag("dog-sit", 3, 3)}), "dog-sit") ==
          Tiles{1});
    check_refused([&] { sheet(names, {tag("bark", 0, 1)}); }, {"several sprites", "--tagname-format"});
}

TEST_CASE_FIXTURE(Aseprite, "two tags of one name are numbered") {
    const std::vector tags{tag("go", 0, 1), tag("go", 2, 2)};
    for (const Tileset* each : {&sheet({"a 0", "a 1", "a 2"}, tags), &sheet({"a #go 0", "a #go 1", "a #go"}, tags)}) {
        CHECK(tiles_of(*each, "go#1") == Tiles{0, 1});
        CHECK(tiles_of(*each, "go#2") == Tiles{2});
        check_refused([&] { each->find_animation("go"); }, {"go#1, go#2 or all"});
    }
}

TEST_CASE_FIXTURE(Aseprite, "frames may be named in the user's own format") {
    extension = "";
    const std::vector tags{tag("idle", 0, 1), tag("hit", 2, 3)};
    for (const std::vector<std::string>& names : {std::vector<std::string>{"0", "1", "2", "3"},
                                                  {"a_001", "a_002", "a_003", "a_004"},
                                                  {"idle_0", "idle_1", "hit_0", "hit_1"},
                                                  {"idle 0", "idle 1", "hit 2", "hit 3"},
                                                  {"hit0", "hit1", "hit2", "hit3"},
                                                  {"w", "x", "y", "z"}}) {
        CAPTURE(names[0]);
        CHECK(tiles_of(sheet(names, tags), "hit") == Tiles{2, 3});
    }
    CHECK(tiles_of(sheet({"0", "2", "3"}, tags), "hit") == Tiles{1, 2});
    CHECK(tiles_of(sheet({"hit_0", "hit_1"}, tags), "hit") == Tiles{0, 1});
    CHECK(tiles_of(sheet({"idle_0", "idle_1", "hit_0", "hit_1"}, {tags[0], tag("hit", 5, 6)}), "hit") == Tiles{2, 3});
}

TEST_CASE_FIXTURE(Studio, "inner padding, and a trim by the grid that passes the sprite, are not part of a frame") {
    const std::string padded = R"("frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "sourceSize": {"w": 5, "h": 5},
        "spriteSourceSize": {"x": 2, "y": 1, "w": 2, "h": 2})";
    const Tile& tile = loader.tileset(folder.write("a.json", one_frame(padded))).tile(0);
    CHECK(tile.area == Rect{0, 0, 5, 5});
    CHECK(pixel(tile, 2, 1) == tiles_color(tiles_index(1, 1)));
    CHECK(pixel(tile, 4, 1).a == 0);

    const std::string past =
        replaced(padded, R"("x": 2, "y": 1, "w": 2, "h": 2)", R"("x": -1, "y": 3, "w": 4, "h": 4)");
    const Tile& clipped = loader.tileset(folder.write("b.json", one_frame(past))).tile(0);
    CHECK(clipped.area == Rect{0, 0, 5, 5});
    CHECK(pixel(clipped, 0, 3) == tiles_color(tiles_index(1, 0)));
}

TEST_CASE_FIXTURE(Studio, "an animation may span several packs, linked or in one file") {
    const std::string frame = R"({"frame": {"x": 0, "y": 0, "w": 2, "h": 2})";
    folder.write("p-0.json", R"({"frames": {"x": )" + frame + R"(}}, "animations": {"run": ["y", "x"]},
        "meta": {"image": "tiles.png", "related_multi_packs": ["P-1.json"]}})");
    folder.write("p-1.json", R"({"frames": {"y": )" + frame + R"(}},
        "meta": {"image": "rgba.png", "related_multi_packs": ["p-0.json"]}})");
    CHECK(tiles_of(loader.tileset("p-0.json"), "run") == Tiles{1, 0});
    CHECK(tiles_of(loader.tileset("p-1.json"), "run") == Tiles{0, 1});
    CHECK(loader.tileset("p-0.json").tile(1).bitmap == &loader.bitmap("rgba.png"));

    folder.write("one.json", R"({"textures": [{"image": "tiles.png", "frames": [)" + frame + R"(, "filename": "x"}]},
        {"image": "rgba.png", "frames": [)" +
                                 frame + R"(, "filename": "y"}]}]})");
    CHECK(tiles_of(loader.tileset("one.json"), "y") == Tiles{1});
    CHECK(loader.tileset("one.json").tile(1).bitmap == &loader.bitmap("rgba.png"));
}

TEST_CASE_FIXTURE(Studio, "the frames of an animation with a pivot each are lined up on it") {
    const Tileset& sheet = loader.tileset(folder.write("a.json", R"({"frames": {
        "x": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "anchor": {"x": 0.75, "y": 1}},
        "y": {"frame": {"x": 4, "y": 0, "w": 4, "h": 4}, "anchor": {"x": 0.25, "y": 1}}},
        "animations": {"run": ["x", "y"]}, "meta": {"image": "tiles.png"}})"));
    CHECK(pixel(sheet.tile(0), 3, 0) == tiles_color(tiles_index(3, 0)));
    CHECK(pixel(sheet.tile(1), 3, 0) == tiles_color(tiles_index(5, 0)));
}

TEST_CASE_FIXTURE(Studio, "a picture that was renamed with its JSON is found, unless its size shows it is another") {
    const std::string text =
        replaced(contents(sample("sheet.json")), R"("tiles.png")", R"("old.png", "size": {"w": 12, "h": 8})");
    CHECK(loader.tileset(folder.write("tiles.json", text)).count() == 3);
    folder.write("rgba.json", replaced(text, R"("h": 8})", R"("h": 9})"));
    check_refused([&] { loader.tileset("rgba.json"); }, {"for a picture of 12x9", "rgba.png is 12x8"});
}

TEST_CASE_FIXTURE(Studio, "a sheet that hblank 0.1.0 exported loads whole") {
    const Tileset& sheet = loader.tileset("exported.json");
    CHECK(sheet.count() == 4);
    CHECK(tiles_of(sheet, "loop") == Tiles{0, 1, 2, 3});
    CHECK(Size{sheet.tile(3).area.width, sheet.tile(3).area.height} == Size{42, 38});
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
    refused(R"("duration": 50)", R"("triangles": [[0, 1, 2]])", "polygons");
    refused(R"("tiles.png")", R"("tiles.png", "size": {"w": 6, "h": 4})", "for a picture of 6x4");
    refused("tiles.png", "gone.png", "gone.png: there is no such file");
    refused(R"("meta": {)", R"("meta" {)", "line 13");
}

}  // namespace hblank::test
