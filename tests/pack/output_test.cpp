#include "pack/output/icon.hpp"
#include "pack/output/names.hpp"
#include "pack/studio.hpp"
#include "packed/manifest.hpp"

using namespace hblank;
using namespace hblank::test;
using namespace hblank::pack;

TEST_CASE("a title gives a name that is safe for a program on any system") {
    CHECK(program_name("烈火 2") == "烈火 2");
    CHECK(program_name("../a/b: \"c\"?.") == "a b c");
    CHECK(program_name("-rf") == "rf");
    CHECK(program_name("...") == "game");
    CHECK(program_name("Con") == "_Con");
    CHECK(program_name("Data") == "_Data");
    for (const char* title : {"", " ", "a\nb", "\xff"}) CHECK_THROWS_AS(check_title(title), Error);
}

TEST_CASE("names that Windows cannot unpack are refused only for Windows") {
    for (const Words& names : {Words{"a/b?.png"}, Words{"aux.png"}, Words{"a./b"}, Words{"A.png", "a.png"}}) {
        CHECK_THROWS_WITH(check_names(names, true), doctest::Contains("Windows"));
        CHECK_NOTHROW(check_names(names, false));
    }
    CHECK_THROWS_WITH(check_names({"\x8a.png"}, false), doctest::Contains("UTF-8"));
}

TEST_CASE("an icon keeps a small picture's pixels whole, and a wide one's shape") {
    const Canvas small = icon_of(Canvas({48, 48}, white));
    CHECK(small.picture().at(15, 64) == transparent);
    CHECK(small.picture().at(16, 64) == white);
    const Canvas wide = icon_of(Canvas({1000, 500}, white));
    CHECK(wide.picture().at(0, 31) == transparent);
    CHECK(wide.picture().at(127, 32) == white);
}

TEST_CASE("a manifest gives back all that was put in it, and refuses another version") {
    const Manifest manifest{{"a&b.png",
                             {"wave", "haze"},
                             {{"x", "<\"1\">"}},
                             Size{3, 4},
                             Position{0.1, -2},
                             Edge::clamp,
                             transparent,
                             {" a\tb "},
                             true},
                            true,
                            {"game", "assets"},
                            {.title = "'海'", .scale = 3, .fit = true, .crt = true}};
    const TempFolder folder;
    std::string text = manifest_text(manifest);
    const Manifest read = read_manifest(folder.write("game.xml", text));
    CHECK(manifest_text(read) == text);
    CHECK(read.options.settings == manifest.options.settings);
    CHECK(read.options.hidden == manifest.options.hidden);
    CHECK(read.options.scroll->x == 0.1);
    CHECK(read.options.backdrop == transparent);

    text.replace(text.find("version=\"1\""), 11, "version=\"2\"");
    CHECK_THROWS_WITH(read_manifest(folder.write("game.xml", text)), doctest::Contains("of version 2"));
}
