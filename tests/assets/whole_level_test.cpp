#include "hblank/effects.hpp"
#include "samples.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

struct Things : Studio {
    Level level = map(csv_layer("1,3", "tintcolor='#ff8000'") + R"(<layer name='secret' visible='0'>
        <data encoding='csv'>4,4</data></layer><objectgroup name='things'>
        <object id='1' name='coin' gid='1' x='8' y='4' width='4' height='4'/>
        <object id='2' type='coin' gid='1' x='12' y='4' width='4' height='4' visible='0'/>
        <object id='3' name='door' x='5' y='6' width='4' height='2' rotation='90'/></objectgroup>)");
    Sprite& coin = *level.object(1).sprite;

    std::vector<Color> line(int y) {
        ppu.draw_frame();
        return {ppu.picture().row(y).begin(), ppu.picture().row(y).end()};
    }
};

}  // namespace

TEST_CASE_FIXTURE(Things, "a level that is hidden and shown again keeps hidden what the map or the game hid") {
    const auto before = line(1);
    for (int twice = 0; twice < 2; ++twice) level.set_visible(false);
    CHECK(line(1) == std::vector(32, black));
    Level(level).set_visible(true);
    CHECK(line(1) == before);
    coin.visible = false;
    level.set_visible(false);
    level.set_visible(true);
    CHECK_FALSE(coin.visible);
}

TEST_CASE_FIXTURE(Things, "a level's tint multiplies those of its parts, and never piles up") {
    for (int twice = 0; twice < 2; ++twice) level.set_tint(rgb(0x808080));
    CHECK(level.plane("floor").tint == rgb(0x804000));
    CHECK(coin.tint.get() == rgb(0x808080));
    level.set_tint(white);
    CHECK(level.plane("floor").tint == rgb(0xff8000));
}

TEST_CASE_FIXTURE(Things, "a level that is hidden or tinted in HBLANK is as it was in the next frame") {
    level.set_tint(rgb(0x808080));
    const auto before = line(1);
    ppu.add_handler("split", [&](int) { level.set_visible(false), level.set_tint(black); }, {2, 2});
    CHECK(line(2) == std::vector(32, black));
    CHECK(line(1) == before);
    level.set_visible(true);
    level.set_tint(white);
    CHECK((coin.visible && coin.tint.get() == white));
}

TEST_CASE_FIXTURE(Things, "an effect on a level's targets moves its tile objects with its planes") {
    const auto before = line(1);
    const auto wave = std::make_shared<Running<Wave>>(Wave{.amplitude = 3, .step = 0});
    for (VideoObject* target : level.targets()) ppu.bind_effect(*target, wave);
    const auto after = line(1);
    CHECK(after != before);
    int matches = 0;
    for (int shift = -3; shift <= 3; ++shift) {
        matches += std::equal(before.begin() + 3, before.end() - 3, after.begin() + 3 + shift) ? 1 : 0;
    }
    CHECK(matches == 1);
}

TEST_CASE_FIXTURE(Things, "objects are found by name or class, and each has a box") {
    CHECK(level.objects("coin").size() == 2);
    CHECK(level.objects("door").size() == 1);
    const MapBox tile = level.object(1).box();
    CHECK((tile.x == 8 && tile.y == 0 && tile.width == 4 && tile.height == 4));
    const MapBox door = level.object("door").box();
    CHECK((door.x == 3 && door.y == 6 && door.width == 2 && door.height == 4));
}

TEST_CASE_FIXTURE(Studio, "a level's options can ask for indexed colours") {
    const std::string layer = "<imagelayer name='sky'><image source='rgba.png'/></imagelayer>";
    CHECK_FALSE(map(layer).plane("sky").bitmap().indexed());
    CHECK(map(layer, "", {.colors = Colors::indexed}).plane("sky").bitmap().indexed());
}

TEST_CASE_FIXTURE(Studio, "numbered pictures are frames in order of number, and their words name animations") {
    for (const char* name : {"Hero_run_10.png", "hero_run_9.PNG", "hero_Jump.png", "hero_run_1.png", "other_1.png"}) {
        folder.write(std::string("art/") + name, contents(folder / "tiles.png"));
    }
    const Tileset& art = loader.tileset("Art\\hero_*.png");
    std::string run;
    for (const AnimationStep& step : art.animations()[art.find_animation("run")].steps) {
        run += art.tile(step.tile).bitmap->name + " ";
    }
    CHECK(run == "hero_run_1 hero_run_9 Hero_run_10 ");
    CHECK(art.animations()[art.find_animation("all")].steps.size() == 4);
    CHECK(art.find_animation("Jump") > 0);
    CHECK(&loader.tileset("Art\\hero_*.png") == &art);
    check_refused([&] { loader.tileset("art/ghost*.png"); }, {"art/ghost*.png", "no picture"});
}
