#include <algorithm>

#include "hblank/assets.hpp"
#include "hblank/ppu.hpp"
#include "pack/files/layout.hpp"
#include "pack/studio.hpp"

using namespace hblank;
using namespace hblank::test;
using namespace hblank::pack;

namespace {

/// Chooses among the files of game/.
struct Choosing : Studio {
    void paint_all(const Words& names) const {
        for (const std::string& name : names) paint("game/" + name);
    }

    GameFiles choose(const std::string& code, const Words& left_out = {}) const {
        GameFiles files({path() / "game"}, left_out, true);
        files.take_spelt(phrases_in("# 1 \"game.cpp\"\n" + code));
        return files;
    }

    std::string taken(const std::string& code, const Words& left_out = {}) const {
        const GameFiles files = choose(code, left_out);
        std::string names;
        for (const auto& [file, what] : files.taken()) {
            names += (names.empty() ? "" : " ") + file.lexically_relative(path() / "game").string();
        }
        return names;
    }
};

}  // namespace

TEST_CASE("literals are read as a compiler reads them, and those of system headers are not") {
    const auto phrases = phrases_in(R"code(# 1 "/usr/include/x.h" 1 3
"system.png"
# 7 "/home/me/game.cpp" 2
f(1'000, 'a', '"', "a" "b\\\x41\101\u6d77", u8"c");
g(R"x(d")x", std::string("e") + h(n) + ".png"s, "f%02d_{}.tmx");)code");
    std::vector<Words> parts(phrases.size());
    std::ranges::transform(phrases, parts.begin(), &Phrase::parts);
    CHECK(parts == std::vector<Words>{{"\""}, {"ab\\AA海"}, {"c"}, {"d\""}, {"e", ".png"}, {"f", "_", ".tmx"}});
    CHECK(phrases.back().place == "game.cpp:8");
}

TEST_CASE_FIXTURE(Choosing, "a name that the code can put together is taken, and its neighbours are not") {
    paint_all({"stage1.png", "stage12.png", "stage_old.png", "art/Boss.PNG", "art/draft.png", "w2-b.png", "../up.png"});
    write("game/main.cpp", "code");
    write("game/README.md", "text");
    CHECK(taken(R"(load("stage" + std::to_string(n) + ".png");)") == "stage1.png stage12.png");
    CHECK(taken(R"(snprintf(name, 9, "stage%d.png", n);)") == "stage1.png stage12.png");
    CHECK(taken(R"(load("art/" + name + ".png"); names = {"boss"};)") == "art/Boss.PNG");
    CHECK(taken(R"(load(Path("art") / "boss.png"); say("cannot load boss.png");)") == "art/Boss.PNG");
    CHECK(taken(R"(load("art\\boss.png"); load("./art/../stage1.png");)") == "art/Boss.PNG stage1.png");
    CHECK(taken(R"(load("w" + number + "-b" + ".png");)") == "w2-b.png");
    CHECK(taken(R"(load("../" + name + ".png"); f("up", "main.cpp");)") == "../up.png");
    CHECK(choose(R"("stage1.png" , "art/boss.png", "w2-b.png")").passed_over() ==
          Words{"stage12.png", "stage_old.png", "art/draft.png"});
}

TEST_CASE_FIXTURE(Choosing, "maps, sheets and lists lead on to other files, however far") {
    paint_all({"a.png", "door.png", "deep.png", "hero.png", "listed.png", "back.png", "../tiles/t.png"});
    write("game/one.tmx", map_of("a.png", R"(<properties><property name="next" value="cave"/>
        <property name="door" type="file" value="door.png"/></properties>)"));
    write("game/cave.tmx", map_of("deep.png", R"(<tileset firstgid="1" source="../tiles/t.tsj"/>)"));
    write("tiles/t.tsj", R"({"tilewidth": 8, "tileheight": 8, "image": "t.png"})");
    write("game/hero.json", R"({"frames": [], "meta": {"image": "C:\\Users\\artist\\hero.png"}})");
    write("game/list.txt", "first: listed\n");
    CHECK(taken(R"(load("one.tmx"); load(next + ".tmx"); load(name + ".png");)") ==
          "a.png cave.tmx deep.png door.png one.tmx ../tiles/t.png ../tiles/t.tsj");
    CHECK(taken(R"(load("hero.json");)") == "hero.json hero.png");
    CHECK(taken(R"(find("list.txt"); load(name + ".png");)") == "list.txt listed.png");
    write("our.tiled-project", "{}");
    CHECK(taken(R"(load("one.tmx");)") == "a.png door.png one.tmx ../our.tiled-project");
}

TEST_CASE_FIXTURE(Choosing, "a file that is named and missing is an error, unless it is left out") {
    paint_all({"big_boss.png"});
    const auto names = [](const char* text) { return doctest::Contains(text); };
    CHECK_THROWS_WITH(choose("\"big_boss.png\";\nload(\"boss.png\");"), names("game.cpp:2: it names \"boss.png\""));
    CHECK_THROWS_WITH(choose(R"("big_boss.png"; load("foe" + n + ".png");)"), names("foe*.png"));
    CHECK_THROWS_WITH(choose("load(\"" + *this / "game/big_boss.png" + "\");"), names("a path on this computer"));
    CHECK(taken(R"(load("boss.png"); load("big_boss.png");)", {"boss.png", "big_boss.png"}) == "");
    CHECK(taken(R"(load(size + name); f("big_", "boss.png", ".jpg", "*.gif");)") == "big_boss.png");

    write("game/a.tmx",
          map_of("big_boss.png", R"(<properties><property name="m" type="file" value="m.ogg"/></properties>)"));
    CHECK_THROWS_WITH(choose(R"("a.tmx")"), names("a.tmx: it names m.ogg"));
    CHECK(taken(R"("a.tmx")", {"m.ogg"}) == "a.tmx big_boss.png");
}

TEST_CASE_FIXTURE(Choosing, "a link that leads back up is not followed for ever") {
    paint_all({"a/b.png"});
    fs::create_directory_symlink("..", path() / "game/a/a");
    CHECK(taken(R"(f("a", "b.png");)") == "a/b.png");
}

TEST_CASE_FIXTURE(Choosing, "a file that would hold the author's paths is written anew") {
    paint_all({"hero.png", "../art/a.png"});
    const std::string far = source_path("assets/sea.png");
    write("game/hero.json", R"({"frames": [], "meta": {"image": ")" + *this / "game/hero.png" + R"("}})");
    write("game/a.tmx", map_of(*this / "art/a.png",
                               R"(<editorsettings><export target=")" + *this / "a.json" + R"("/></editorsettings>)"));
    write("game/b.tmx", map_of(far));
    const TempFolder data;
    CHECK(Layout(choose(R"("hero.json", "a.tmx")")).copy_to(data.path()) == Words{"game/game"});
    CHECK(has(contents(data / "game/game/hero.json"), R"("image": "hero.png")"));
    CHECK(has(contents(data / "game/game/a.tmx"), R"(source="../art/a.png")"));
    CHECK_FALSE(has(contents(data / "game/game/a.tmx"), path().string()));

    const GameFiles files = choose(R"("b.tmx")");
    const Layout layout(files);
    const TempFolder other;
    const Path home = other.path() / layout.copy_to(other.path()).at(0);
    CHECK_FALSE(has(home.string(), path().string()));
    const Fence fence(fs::canonical(other.path()), home);
    Ppu ppu;
    CHECK_NOTHROW(Loader(ppu).level("b.tmx"));
    CHECK_THROWS_WITH(load_image(far), doctest::Contains("no such file"));
}

TEST_CASE_FIXTURE(Choosing, "a font brings its pages, and a name with a star its frames") {
    paint_all({"letters 0.png", "letters 1.png", "hero_run1.png", "hero_jump.png", "other.png", "a_1.png"});
    for (const std::string font : {"letters.fnt", "letters.xml", "letters.bin"}) {
        write("game/" + font, contents(source_path("tests/assets/samples/" + font)));
        CHECK(taken("f(\"" + font + "\");") == "letters 0.png letters 1.png " + font);
    }
    CHECK(taken(R"(f("hero_*.png");)") == "hero_jump.png hero_run1.png");
    CHECK(taken(R"(g("a"); f(name + "_*.png");)") == "a_1.png");

    const std::string moved = with_values_changed(path() / "game/letters.bin", {{"letters 1.png", "other.png"}});
    write("game/moved.fnt", moved);
    CHECK(taken(R"(f("moved.fnt");)") == "letters 0.png moved.fnt other.png");
    Ppu ppu;
    CHECK(Loader(ppu).font((path() / "game/moved.fnt").string()).measure("VA") == Size{6, 3});
}
