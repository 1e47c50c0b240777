#include <filesystem>

#include "export/formats/png.hpp"
#include "support/aseprite_writer.hpp"
#include "support/test_art.hpp"
#include "support/workshop.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

/// art/back.png, and art/hero.aseprite, whose dot is red for 100 ms and then, under the tag "go", green for 200 ms.
struct Atelier : Workshop {
    Atelier() {
        write_png(write("art/back.png", ""), pixel_art({8, 6}, 7));
        AsepriteWriter hero(4, 4);
        hero.layer({"body"});
        hero.tag("go", 1, 1);
        hero.cel({0}, {rgb(0xff0000)});
        hero.frame(200);
        hero.cel({0}, {rgb(0x00ff00)});
        write("art/hero.aseprite", hero.bytes());
    }

    /// What hblank says of a set-up that begins with two lines: its version and its sources.
    std::string complaint(const std::string& rest) const {
        write("bad.toml", "version = 1\nsources = ['art/back.png']\n" + rest);
        const Outcome outcome = hblank({"render", "bad.toml", "-o", "bad.png"});
        CHECK(outcome.status == 1);
        return outcome.err;
    }
};

}  // namespace

TEST_CASE("several pictures are planes named after their files, on a screen of the first one's size") {
    const Atelier shop;
    const Words both{"art/back.png", "art/hero.aseprite"};
    const auto with = [&](Words more) {
        more.insert(more.begin(), both.begin(), both.end());
        return more;
    };
    CHECK(shop.render(both).size() == Size{8, 6});
    CHECK(shop.corner(both) == rgb(0xff0000));
    CHECK(shop.corner({both[0], "--frame", "6", both[1]}) == rgb(0x00ff00));
    CHECK(shop.corner(with({"--tag", "go"})) == rgb(0x00ff00));
    CHECK(shop.corner(with({"--set", "hero.tint=800000"})) == rgb(0x800000));
    CHECK(shop.corner(with({"--hide-layer", "hero"})) == shop.corner({"art/back.png"}));
    CHECK(has(shop.hblank({"trace", both[0], both[1], "--tag", "goo"}).err, "The nearest is 'go'"));
    CHECK(has(shop.hblank({"trace", "wave", both[1]}).err, "a ROM runs alone"));
    CHECK(has(shop.hblank({"trace", both[0], "sea.png"}).err, "sea.png: no such file"));
}

TEST_CASE("a loop holds whole plays of the source's own animation") {
    const Atelier shop;
    CHECK(has(shop.hblank({"render", "art/hero.aseprite", "-o", "a%d.png"}).out, "18 frames"));
    CHECK(has(shop.hblank({"render", "art/hero.aseprite", "--effect", "wave:speed=30", "-o", "b%d.png"}).out,
              "36 frames"));
}

TEST_CASE("cycle works on an RGBA picture, with a margin too, and shows in a trace") {
    const Atelier shop;
    const std::string cycle = "cycle:first=0,last=6,speed=60,step=1";
    const Canvas plain = shop.render({"art/back.png"});
    const Canvas cycled = shop.render({"art/back.png", "--effect", cycle, "--frame", "1"});
    CHECK(cycled.picture().at(1, 0) == plain.picture().at(0, 0));
    const Canvas padded = shop.render({"art/back.png", "--effect", cycle, "--frame", "1", "--pad", "2"});
    check_picture(crop(padded.picture(), {2, 2, 8, 6}), cycled, "padded-cycle");
    const std::string pixel =
        shop.hblank({"trace", "art/back.png", "--effect", cycle, "--frame", "1", "--pixel", "1,5"}).out;
    CHECK(has(pixel, "cycle"));
}

TEST_CASE("--set writes a register after --edge, and on a ROM too") {
    const Atelier shop;
    CHECK(shop.corner({"art/back.png", "--set", "scroll_x=-1", "--edge", "wrap"}).a == 255);
    CHECK(shop.corner({"art/back.png", "--set", "scroll_x=-1", "--set", "edge_x=clear", "--edge", "wrap"}).a == 0);
    CHECK(shop.corner({"wave", "--set", "screen_brightness=0"}) == black);
}

TEST_CASE("a saved set-up gives the same picture, wherever it is moved with its art, and options go on top") {
    const Atelier shop;
    const Canvas first =
        shop.render({"art/back.png", "art/hero.aseprite", "--tag=go", "--size=9x7", "--backdrop=102030", "--scale=2",
                     "--effect=strips:preset=stepped,count=2,plane=back", "--effect=gradient:top=000000",
                     "--set=hero.opacity=0.25", "--set=hero.opacity=0.5", "--frame=9", "--save=art/a.toml"});
    CHECK(contents(shop / "art/a.toml") == R"(version = 1
sources = ["back.png", "hero.aseprite"]
tag = "go"
size = "9x7"
backdrop = "102030"
scale = 2

[set]
hero.opacity = 0.5

[[effect]]
name = "strips"
preset = "stepped"
count = 2
plane = "back"

[[effect]]
name = "gradient"
top = "000000"
)");
    std::filesystem::rename(shop / "art", shop / "moved");
    check_picture(shop.render({"moved/a.toml", "--frame", "9"}), first, "set-up");
    CHECK(shop.render({"moved/a.toml", "--scale", "1"}).size() == Size{9, 7});
    CHECK(shop.render({"moved/a.toml", "--frame", "9", "--set", "strips[0].amplitude=0"}) != first);
    for (const char* verb : {"trace", "list"}) CHECK(shop.hblank({verb, "moved/a.toml"}).status == 0);
}

TEST_CASE("a set-up from Windows reads the same, and may name a built-in ROM") {
    const Atelier shop;
    shop.write("a.toml", "\xEF\xBB\xBFversion = 1\r\nsources = ['ART\\Back.png']\r\nsize = [3, 2]\r\n");
    CHECK(shop.render({"a.toml"}) == shop.render({"art/back.png", "--size", "3x2"}));
    const Canvas wave = shop.render({"wave", "--set", "amplitude=20", "--save", "art/b.toml"});
    CHECK(shop.render({"art/b.toml"}) == wave);
}

TEST_CASE("a mistake in a set-up names its line and the nearest right word") {
    const Atelier shop;
    const auto check = [&](const std::string& rest, int line, const std::string& words) {
        const std::string said = shop.complaint(rest);
        CHECK_MESSAGE((has(said, "bad.toml: line " + std::to_string(line) + ": ") && has(said, words)), said);
    };
    check("bakdrop = 'none'", 3, "nearest is 'backdrop'");
    check("\nedge = 'warp'", 4, "nearest is 'wrap'");
    check("backdrop = 0x020304", 3, "in quotes");
    check("size = ", 3, "not TOML");
    check("tag = 'go'", 3, "no tag");
    check("hide-layer = ['bakc']", 3, "back");
    check("[[effect]]\nname = 'wvae'", 4, "nearest is 'wave'");
    check("[[effect]]\nnmae = 'wave'", 4, "nearest is 'name'");
    check("[[effect]]\nname = 'wave'\nstep = 2\nsped = 3", 6, "nearest is 'speed'");
    check("[[effect]]\nname = 'wave'\nplane = 'sky'\nstep = 2", 5, "no plane");
    check("[[effect]]\nname = 'cycle'\nfirst = 1\nlast = 99", 6, "up to 6");
    check("[set]\nback.angle = 3\nback.opasity = 1", 5, "nearest is 'opacity'");

    shop.write("later.toml", "colour = 1\nversion = 2");
    CHECK(has(shop.hblank({"trace", "later.toml"}).err, "line 2: it is of version 2"));
    shop.write("lost.toml", "version = 1\nsources = [\n'gone.png']");
    CHECK(has(shop.hblank({"trace", "lost.toml"}).err, "lost.toml: line 3: gone.png: no such file"));
}

TEST_CASE("--save replaces only a set-up that has changed, and only when the verb has worked") {
    const Atelier shop;
    shop.write("Cargo.toml", "[package]\n");
    CHECK(shop.hblank({"trace", "art/back.png", "--save", "Cargo.toml"}).status == 2);
    CHECK(contents(shop / "Cargo.toml") == "[package]\n");
    const std::string mine = "# Mine.\nversion = 1\nsources = 'art/back.png'\n";
    shop.write("a.toml", mine);
    CHECK(shop.hblank({"trace", "a.toml", "--save", "a.toml"}).status == 0);
    CHECK(shop.hblank({"trace", "a.toml", "--tag", "none", "--save", "a.toml"}).status == 1);
    CHECK(contents(shop / "a.toml") == mine);
}

TEST_CASE("a window saves the values as they were last tuned") {
    const Atelier shop;
    shop.write("moves.input", "hblank-input 1\n0 - -\ntune 1 0 wave[0].amplitude=2.5\n1 - -\n");
    const Outcome outcome = shop.hblank({"run", "art/back.png", "--effect=wave", "--effect=strips:preset=rekka",
                                         "--replay=moves.input", "--quit-after=10", "--save=a.toml"});
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    CHECK(has(contents(shop / "a.toml"), "amplitude = 2.5"));
    CHECK(has(contents(shop / "a.toml"), "preset = \"rekka\""));
}
