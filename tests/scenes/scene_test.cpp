#include <doctest/doctest.h>

#include <sstream>

#include "base/canvas.hpp"
#include "console/recording.hpp"
#include "scenes/game.hpp"
#include "support/files.hpp"

using namespace hblank;
using namespace hblank::test;
using doctest::Contains;

namespace {

struct Played {
    std::shared_ptr<Console> console = new_game();
    Game& game = static_cast<Game&>(console->rom());

    void play(int frames, Buttons held = 0) {
        console->hold(held);
        while (frames-- > 0) console->step_frame();
    }
    Color at(int x, int y) const { return game.picture().at(x, y); }
};

int count_all(const Rom& rom) {
    int total = rom.handlers().count() + static_cast<int>(rom.effects().size()) + rom.levels().count();
    for (int device = 1; device <= static_cast<int>(Device::layer); ++device) total += rom.object_count(Device(device));
    return total;
}

struct Loaded : Scene {
    Level& level = add_level(source_path("assets/split/town.tmx"));
    Plane& sea = add_plane(source_path("assets/wave/jellyfish.png"));
    Text text{*this};
    Pool<> pool{*this, load_tileset(source_path("assets/wave/jellyfish.png"), {8, 8})};
    int knob = 0;

    Loaded() {
        add_table(*this, "wobble", sea.scroll_x, {0, 1});
        add_tunable({"knob", &knob, 0, 9});
        add_effect(level, Wave{});
    }
    void on_vblank() override { pool.spawn(1, 1); }
};

enum class Weather : std::uint8_t { fine, wet };

struct Told : Scene {
    Told(int number, double real, bool flag, Weather weather, const std::string& text) {
        rom().description = text + std::to_string(number + int{flag} + static_cast<int>(weather) + real);
    }
};

struct Broken : Scene {
    Broken() {
        add_plane(add_bitmap(flat(white)));
        throw Error("no art");
    }
};

}  // namespace

TEST_CASE_FIXTURE(Played, "the first scene is there from the start, and a change comes with the next frame") {
    CHECK(scene_of(*console) == "hblank::test::Stage(1)");
    play(5, bit(Button::a));
    CHECK(at(7, 7) == rgb(40, 0, 0));
    play(1);
    CHECK(at(7, 7) == rgb(80, 0, 0));
    CHECK(game.stages_alive == 1);
}

TEST_CASE_FIXTURE(Played, "all that a scene added ends with it, loaded art included") {
    const int before = count_all(game);
    for (int round = 0; round < 3; ++round) {
        game.go_to<Loaded>();
        play(3);
        CHECK(count_all(game) > before + 10);
        CHECK(game.tunables().size() == 2);
        game.go_to<Stage>(1);
        play(1);
        CHECK(count_all(game) == before);
        CHECK(game.tunables().size() == 1);
    }
}

TEST_CASE_FIXTURE(Played, "ten thousand changes leave as much as one") {
    const int before = count_all(game);
    game.in_stage = [](Stage& stage) { stage.go_to<Stage>(stage.number + 1); };
    play(10001);
    CHECK(scene_of(*console) == "hblank::test::Stage(10001)");
    CHECK(count_all(game) == before);
}

TEST_CASE_FIXTURE(Played, "what the ROM adds during a scene outlasts it, with its cells' palettes and its place") {
    play(1);
    game.in_stage = [](Stage& stage) { stage.add_palette(std::vector{black}); };
    play(1);
    const Image dot{.size = {1, 1}, .indices = {0}, .palette = {black}};
    TileMap& map = game.add_map(game.add_tileset(game.add_bitmap(dot), {{1, 1}}), {8, 8});
    Palette& blue = game.add_palette(std::vector{rgb(0, 0, 255)});
    map.set(7, 7, {.tile = 0, .palette = &blue});
    Plane& own = game.add_plane(map);
    game.go_to<Stage>(2);
    play(1);
    CHECK(own.id() == 0);
    CHECK(map.cell(7, 7).palette == &blue);
    CHECK(at(7, 7) == rgb(80, 0, 0));
    own.depth = 100;
    play(1);
    CHECK(at(7, 7) == rgb(0, 0, 255));
}

TEST_CASE_FIXTURE(Played, "a scene's art lasts while the ROM's plane shows it, and no longer") {
    Plane& own = game.add_plane(game.add_bitmap(flat(black)));
    Source* const first = own.source;
    own.depth = 100;
    own.source = game.planes()[0].source;
    const Lifetime art = own.source->lifetime();
    game.go_to<Stage>(2);
    play(1);
    CHECK(at(7, 7) == rgb(40, 0, 0));
    own.source = first;
    game.go_to<Stage>(3);
    play(1);
    CHECK(art.expired());
}

TEST_CASE_FIXTURE(Played, "a file that a scene loaded first lasts once the ROM asks for it too") {
    game.go_to<Loaded>();
    play(1);
    const Lifetime sea = game.load_bitmap(source_path("assets/wave/jellyfish.png")).lifetime();
    game.go_to<Stage>(1);
    play(1);
    CHECK_FALSE(sea.expired());
}

TEST_CASE_FIXTURE(Played, "a pause lies over all of a scene, whose logic, animations and effects stand still") {
    const auto state = [&] {
        console->run_to(game.frame(), 4);
        const int tile = game.sprites()[0].shown_tile();
        const double row = game.planes()[0].scroll_y;
        PlaneRegisters bent;
        game.effects()[0].effect->run(game.clock(game.effects()[0].scene), 0, {8, 8}, {8, 8}, bent);
        console->step_frame();
        return std::tuple(tile, row, double{bent.scroll_x}, game.walked);
    };
    play(2);
    CHECK(at(0, 0) == rgb(0, 255, 0));
    play(1, bit(Button::start));
    play(1, bit(Button::a));
    CHECK(at(0, 0) == white);
    CHECK(at(7, 7) == rgb(40, 0, 0));
    const auto paused = state();
    for (int frame = 0; frame < 7; ++frame) CHECK(state() == paused);

    play(1, bit(Button::start));
    console->hold(bit(Button::a));
    const auto [tile, row, bend, walked] = state();
    CHECK(scene_of(*console) == "hblank::test::Stage(1)");
    CHECK(tile != std::get<0>(paused));
    CHECK(row == std::get<1>(paused) + 1);
    CHECK(bend != std::get<2>(paused));
    CHECK(walked == 1);
}

TEST_CASE_FIXTURE(Played, "go_to outranks a push in the same frame") {
    play(4, bit(Button::a));
    play(1, bit(Button::a) | bit(Button::start));
    play(1);
    CHECK(scene_of(*console) == "hblank::test::Stage(2)");
}

TEST_CASE_FIXTURE(Played, "a scene's tunable keeps its value in the next scene") {
    *std::get<double*>(game.tunables()[0].value) = 1.5;
    game.go_to<Stage>(2);
    double seen = 0;
    game.in_stage = [&](Stage& stage) { seen = stage.gravity; };
    play(1);
    CHECK(seen == 1.5);
}

TEST_CASE_FIXTURE(Played, "a jump is logged with its arguments, and a recording repeats it") {
    game.go_to<Told>(3, 2.0, true, Weather::wet, "a \"洞窟\" \\");
    play(1);
    const std::string told = game.description;
    CHECK(scene_of(*console) == R"(Told(3, 2.0, true, 1, "a \"洞窟\" \\"))");
    CHECK(console->jump_to(game.scenes()) == 1);
    CHECK_FALSE(console->jump_to({{"Told", {std::int64_t{1}}}}));
    play(2);

    std::istringstream file(recording_text(console->log()));
    const auto again = new_game();
    again->replay(read_recording(file, "run.txt"));
    again->seek(3);
    CHECK(again->log() == console->log());
    CHECK(again->rom().description == told);
}

TEST_CASE_FIXTURE(Played, "a scene that cannot start is an error that names it, and leaves nothing") {
    game.go_to<Broken>();
    CHECK_THROWS_WITH(play(1), "changing scene failed at frame 0: the scene Broken() could not start: no art");
    CHECK(count_all(game) == 0);
    play(1);
}

TEST_CASE_FIXTURE(Played, "scenes that are made or left wrongly are errors") {
    CHECK_THROWS_WITH(Pause(), Contains("only go_to() and push()"));
    CHECK_THROWS_WITH(game.go_to(SceneCall{"Nowhere"}), Contains("Nowhere"));
    CHECK_THROWS_WITH(game.go_to<Told>(0, 0.0, true, Weather::wet, "two\nlines"), Contains("one line"));
    game.pop();
    play(1);
    CHECK_THROWS_WITH(game.pop(), "there is no scene to pop");
    game.extra = [&] { game.push<Pause>(); };
    CHECK_THROWS_WITH(play(100), Contains("the limit is 32"));
}

TEST_CASE_FIXTURE(Played, "a change of scene keeps the picture, and the host's pixels") {
    Canvas own({8, 8});
    SUBCASE("in the PPU's pixels") {}
    SUBCASE("in the host's") { game.draw_into(own.rows().pixels, 32); }
    play(1);
    const bool is_hosts = own.picture().at(7, 7) == rgb(40, 0, 0);
    game.go_to<Stage>(2);
    console->run_to(1, 4);
    CHECK(at(7, 3) == rgb(80, 0, 0));
    CHECK(at(7, 4) == rgb(40, 0, 0));
    CHECK((game.picture().pixels == own.rows().pixels) == is_hosts);
}
