#include <filesystem>

#include "export/formats/png.hpp"
#include "support/workshop.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

constexpr Color red = rgb(0xff0000);
constexpr Color blue = rgb(0x0000ff);

/// The same scene, named "art", as a picture, a map and a C++ ROM: red, with one blue pixel at (3, 2).
void make_scenes(const Workshop& shop) {
    Canvas art({8, 8}, red);
    art.rows().at(3, 2) = blue;
    write_png(shop / "art.png", art);
    shop.write("art.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="art.png" width="8" height="8"/></tileset>
        <layer name="art" width="1" height="1" parallaxx="0.5"><data encoding="csv">1</data></layer>
        <objectgroup name="shapes"><object id="1" width="2" height="2"/></objectgroup></map>)");
    shop.write("art.cpp", rom_source(R"(hblank::Plane& art = add_plane("art.png");
        void on_hblank(int) override { art.visible = true; art.scroll_x = 0; backdrop = hblank::white; })"));
}

}  // namespace

TEST_CASE("--no-parallax holds for a level that a ROM adds late and never scrolls") {
    const Workshop shop;
    make_scenes(shop);
    shop.write("late.cpp", rom_source(R"(void on_vblank() override { if (frame() == 2) add_level("art.tmx"); })"));
    CHECK(shop.render({"late.cpp", "--frame", "2", "--no-parallax"}).picture().at(3, 2) == blue);
    CHECK(shop.render({"late.cpp", "--frame", "2"}).picture().at(3, 2) != blue);
}

TEST_CASE("a layer that draws nothing can be hidden") {
    const Workshop shop;
    make_scenes(shop);
    CHECK(shop.corner({"art.tmx", "--hide-layer", "shapes"}) == red);
}

TEST_CASE("the scene's options work alike on a picture, a map and a C++ ROM") {
    const Workshop shop;
    make_scenes(shop);
    for (const std::string source : {"art.png", "art.tmx", "art.cpp"}) {
        CAPTURE(source);
        CHECK(shop.render({source, "--size", "20x10"}).size() == Size{20, 10});
        CHECK(shop.corner({source, "--no-parallax", "--scroll", "3,2"}) == blue);
        CHECK(shop.corner({source, "--no-parallax", "--scroll", "-5,-6", "--edge", "wrap"}) == blue);
        CHECK(shop.corner({source, "--no-parallax", "--scroll=-5,-6", "--edge", "clamp"}) == red);
        CHECK(shop.corner({source, "--scroll=-5,-6", "--edge", "clear", "--backdrop", "none"}).a == 0);
        CHECK(shop.corner({source, "--hide-layer", "art", "--backdrop", "123456"}) == rgb(0x123456));
        CHECK(shop.render({source, "--no-parallax", "--effect", "wave:amplitude=2,step=0"}).picture().at(5, 2) == blue);

        const Outcome mistyped = shop.hblank({"render", source, "--hide-layer", "atr", "-o", "out.png"});
        CHECK(mistyped.status == 1);
        CHECK(has(mistyped.err, source));
        CHECK(has(mistyped.err.substr(mistyped.err.find("atr")), "art"));
    }
}

TEST_CASE("a replayed arrow key moves the camera of a picture, as far as its edge") {
    const Workshop shop;
    make_scenes(shop);
    shop.write("run.input", "hblank-input 1\n0 right+down -\n1 right -\n2 right -\n");
    CHECK(shop.corner({"art.png", "--size", "5x5", "--replay", "run.input", "--frame", "9"}) == blue);
}

TEST_CASE("bad usage exits with 2, and names the option and what would be right") {
    const std::vector<std::pair<Words, std::string>> cases{
        {{}, "render"},
        {{"rnu"}, "run, debug"},
        {{"run", "--size", "256"}, "--size: it must be WIDTHxHEIGHT"},
        {{"run", "--size", "0x9"}, "--size: it must be from 1 to 8192"},
        {{"run", "--edge", "warp"}, "wrap, clamp or clear"},
        {{"run", "--backdrop", "red"}, "RRGGBB"},
        {{"run", "--effect", "wvae"}, "wave, strips"},
        {{"run", "--effect", "wave:size=1"}, "amplitude"},
        {{"run", "--set", "speed"}, "NAME=VALUE"},
        {{"run", "--frame", "-1"}, "--frame: it must be from 0 to 1000000"},
        {{"run", "--colour"}, "hblank run --help"},
        {{"rnu", "sea.png", "--frame", "3"}, "no verb \"rnu\""},
        {{"list", "one", "--two", "--three"}, "not expected: --two --three"},
        {{"run", "--size", "9x9", "--size", "8x8"}, "--size: it can be given only once"},
        {{"render", "wave", "-o", "a.png", "-o", "b.png"}, "--output: it can be given only once"},
        {{"render", "wave", "-o", "a.png", "--sheet", "2", "--sheet", "3"}, "--sheet: it can be given only once"},
        {{"new"}, "NAME"},
    };
    for (const auto& [arguments, message] : cases) {
        const Outcome outcome = run_hblank(arguments);
        CAPTURE(outcome.err);
        CHECK(outcome.status == 2);
        CHECK(has(outcome.err, message));
    }
}

TEST_CASE("a source that cannot be opened exits with 1 and the cause") {
    const Workshop shop;
    shop.write("notes.txt", "x");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"wvae", "wave"}, {"gone.png", "gone.png: no such file"}, {"notes.txt", "extension"}, {".", "no .cpp files"}};
    for (const auto& [source, message] : cases) {
        const Outcome outcome = shop.hblank({"run", source});
        CAPTURE(outcome.err);
        CHECK(outcome.status == 1);
        CHECK(has(outcome.err, message));
    }
}

TEST_CASE("list shows the ROMs and effects with their values") {
    const Outcome outcome = run_hblank({"list"});
    CHECK(outcome.status == 0);
    for (const char* part : {"  rekka: ", "  strips: ", "amplitude=15", "InOutSine", "comb"})
        CHECK(has(outcome.out, part));
}

TEST_CASE("help shows each example whole, on a line of its own") {
    CHECK(
        has(run_hblank({"trace", "--help"}).out,
            "\n  hblank trace sea.png --effect wave --register scroll_x --frames 0..71 --fraction-bits 0 -o wave.h\n"));
}

TEST_CASE("new never overwrites anything") {
    const Workshop shop;
    shop.write("mine/boat.png", "precious");
    const Outcome outcome = shop.hblank({"new", "mine"});
    CHECK(outcome.status == 1);
    CHECK(has(outcome.err, "mine/boat.png already exists"));
    CHECK(contents(shop / "mine/boat.png") == "precious");
    CHECK_FALSE(std::filesystem::exists(shop / "mine/mine.cpp"));
}
