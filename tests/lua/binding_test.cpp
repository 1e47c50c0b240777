#include <cmath>

#include "effects/catalog.hpp"
#include "hblank/hblank.hpp"
#include "lua/description.hpp"
#include "lua/scripts.hpp"
#include "support/pictures.hpp"

namespace hblank::test {
namespace {

struct Twin : Rom {
    Plane& sea = add_plane("sea.png");
    Sprite& boat = add_sprite("starter/boat.png");

    Twin() {
        boat.move_to(40.5, 100);
        boat.blend = Blend::add;
        boat.tint = rgb(255, 128, 0, 200);
        sea.windows[0] = {10, 200, {20, 220}};
        add_effect(sea, Wave{.amplitude = 8, .shape = Shape::triangle});
        add_table(*this, "steps", sea.scroll_y, {0, 1.5, 3}, {30, 90}).relative = true;
        add_table(*this, "ink", sea.palette()[5], {white, black}).hold = 4;
        add_gradient(*this, "sky", backdrop, {{0, rgb(0x102060)}, {160, rgb(0xf08050)}});
        add_handler("dim", [this](int) { screen_brightness = 0.5; }, {200, 200});
        add_caption(*this, "TWIN", "[Z] jump").print_number(20, 1, 42, 5, Ink::red);
    }
    void on_vblank() override {
        sea.scroll_y += 1;
        sea.palette().cycle(6, 9, frame());
    }
    void on_hblank(int line) override { sea.scroll_x = 15 * std::sin((line + frame()) * 0.08); }
};

}  // namespace

TEST_CASE("a script draws the picture that the same ROM in C++ draws") {
    Scripted script(R"(
        local sea = add_plane("sea.png")
        local boat = add_sprite("starter/boat.png")
        boat:move_to(40.5, 100)
        boat.blend = "add"
        boat.tint = rgb(255, 128, 0, 200)
        sea.windows[0] = {left = 10, right = 200, lines = {20, 220}}
        add_effect(sea, "wave", {amplitude = 8, shape = "triangle"})
        add_table("steps", sea, "scroll_y", {0, 1.5, 3}, {30, 90}).relative = true
        add_table("ink", sea:palette(), 5, {white, "#000000"}).hold = 4
        add_gradient("sky", screen, "backdrop", {{0, 0x102060}, {160, 0xf08050}})
        add_handler("dim", function() screen_brightness = 0.5 end, 200)
        add_caption("TWIN", "[Z] jump"):print_number(20, 1, 42, 5, "red")
        function on_vblank()
          sea.scroll_y = sea.scroll_y + 1
          sea:palette():cycle(6, 9, frame())
        end
        function on_hblank(line) sea.scroll_x = 15 * math.sin((line + frame()) * 0.08) end)");
    Console twin(rom_type<Twin>());
    script.run_to(7);
    twin.run_to(7);
    check_picture(script.rom().picture(), twin.rom().picture(), "lua-twin");
}

TEST_CASE("every register and every effect's parameter can be read and written by its name") {
    std::string text =
        "local plane, sprite = add_plane 'sea.png', add_sprite 'sea.png'\n"
        "local layer = add_object_layer(sprite, 1, 8)\n";
    for (const Device device : {Device::screen, Device::plane, Device::sprite, Device::layer}) {
        for (const Register& its : registers(device)) {
            const std::string name = std::string(device_name(device)) + "." + std::string(its.name);
            text.append(name + " = ").append(name + "\n");
            if (its.type == RegisterType::fixed) text.append(name + " = 0.25; assert(").append(name + " == 0.25)\n");
        }
    }
    for (const EffectKind& kind : effect_kinds()) {
        text += "effect = add_effect(plane, '" + std::string(kind.name) + "')\n";
        const auto effect = kind.make();
        for (const Parameter& its : effect->all_parameters())
            text += "effect." + its.name + " = effect." + its.name + "\n";
    }
    check_runs(text, 0);
}

TEST_CASE("an effect that is a function changes one line alone, on a plane or a sprite") {
    const std::string art = "sea = add_plane 'sea.png'; boat = add_sprite 'starter/boat.png'\n";
    Scripted effect(art + "add_effect({sea, boat}, function(at, r) r.scroll_x = r.scroll_x + at.line % 8 end)");
    Scripted handler(art + "function on_hblank(line) sea.scroll_x = line % 8; boat.x = -(line % 8) end");
    effect.run_to(2);
    handler.run_to(2);
    check_picture(effect.rom().picture(), handler.rom().picture(), "lua-effect");
    Scripted keeper(art +
                    "add_effect(sea, function(_, r) kept = r end) function on_vblank() x = kept and kept.angle end");
    keeper.step_frame();
    CHECK_THROWS_WITH(keeper.step_frame(), doctest::Contains("last only while it runs"));
}

TEST_CASE("an effect that is a function can change colours instead") {
    Scripted effect("add_effect(add_plane 'sea.png', function(at, colors) colors[4] = at.line end, {recolors = true})");
    Scripted handler("local sea = add_plane 'sea.png' function on_hblank(line) sea:palette()[4] = line end");
    effect.run_to(1);
    handler.run_to(1);
    check_picture(effect.rom().picture(), handler.rom().picture(), "lua-recolor");
}

TEST_CASE("a mistake is named with its file, line, handler, frame and the nearest right name") {
    const std::string sea = "local sea = add_plane 'sea.png'\n";
    CHECK(
        failure_of(sea + "function on_hblank(line)\nif frame() == 1 and line == 9 then sea.scrol_x = 1 end end") ==
        "handler 'on_hblank' failed at frame 1, line 9: main.lua:3: Plane has no 'scrol_x'. The nearest is 'scroll_x'");
    CHECK(failure_of(sea + "function on_vblank() sea.angle = {} end") ==
          "on_vblank failed at frame 0: main.lua:2: angle must be a number, not a table");
    check_fails(sea + "sea.blend = 'multipy'", "The nearest is 'multiply'");
    check_fails(sea + "sea:shw_row(1)", "The nearest is 'show_row'");
    check_fails(sea + "sea.show_row(1)", "call it with a colon");
    check_fails(sea + "sea.windows[0].lfet = 1", "The nearest is 'windows_0_left'");
    check_fails(sea + "add_effect(sea, 'wav')", "The nearest is 'wave'");
    check_fails(sea + "add_effect(sea, 'wave', {amplitud = 1})", "The nearest is 'amplitude'");
    check_fails(sea + "add_effect(sea, 'wave').sped = 1", "The nearest is 'speed'");
    check_fails("add_text{colums = 1}", "The nearest is 'columns'");
    check_fails("\nadd_plain 'sea.png'",
                "main.lua:2: attempt to call a nil value (global 'add_plain'). The nearest is 'add_plane'");
    check_fails("\nfunction on_hblnak() end", "main.lua:2: nothing calls on_hblnak. The nearest is 'on_hblank'");
    check_fails("pad():held('strat')", "The nearest is 'start'");
    check_fails("require 'main'", "main.lua requires itself");
    check_runs("function on_blink() end");
    check_fails("frame(1)", "too many arguments");
    check_fails("\n\nerror({})", "main.lua:3: table: 0x");
    check_fails("\n\ntable.sort{1, 'a'}", "main.lua:3: attempt to compare");
    check_fails("\nx = = 1", "main.lua:2: unexpected symbol");
    check_fails("function on_hblank() add_plane 'sea.png' end", "main.lua:1: add_plane: ");
}

TEST_CASE("a program can pick the place out of a message") {
    const auto place = lua::place_in("handler 'a: b' failed at frame 1, line 9: my 海/a b.lua:31: x.lua:4: cause");
    REQUIRE(place);
    CHECK(place->file == "my 海/a b.lua");
    CHECK(place->line == 31);
    CHECK_FALSE(lua::place_in("main.lua: there is no such file"));
}

TEST_CASE("a tunable stands for its value, as it is set from outside") {
    Scripted script(R"(
        local depth = tunable("depth", 8, 0, 20)
        local mode = tunable("mode", "normal", {"normal", "add"})
        local shown = tunable("shown", true)
        local sea = add_plane "sea.png"
        function on_vblank()
          assert(depth < 4 and -depth == -3 and "=" .. depth == "=3.0" and not shown.value)
          sea.scroll_x, sea.scroll_y, sea.blend = depth, 2 * depth + 1, mode
        end)",
                    {.settings = {{"depth", "3"}, {"mode", "add"}, {"shown", "false"}}});
    script.run_to(1);
    CHECK(script.rom().planes()[0].scroll_x == 3.0);
    CHECK(script.rom().planes()[0].scroll_y == 7.0);
    CHECK(script.rom().planes()[0].blend == Blend::add);
    check_fails("math.floor(tunable('depth', 8, 0, 20))", "use its .value");
}

TEST_CASE("a script chooses its screen, unless a size is given") {
    CHECK(Scripted("resize{320, 224}").rom().screen_size() == Size{320, 224});
    CHECK(Scripted("resize{320, 224}", {.screen = Size{64, 48}}).rom().screen_size() == Size{64, 48});
}

TEST_CASE("a level gives its objects, properties and terrain") {
    check_runs(R"(
        local level = add_level "room.tmx"
        local given = level.properties
        assert(given.title == "Room 1" and given.speed == 1.5 and math.type(given.lives) == "integer" and given.dark)
        assert(given.water == rgb(0x33, 0x66, 0x99, 0x80) and backdrop == 0x102030)
        local coin = level:objects("coin")[1]
        assert(coin == level:object(2) and coin.shape == "tile" and level:tile_info(1).type == "spike")
        level:scroll_to(3, 0)
        assert(coin.sprite.x == 5 and level:plane("ground").scroll_x == 3)
        assert(#level:planes() == #planes() and level:planes()[1] == planes()[1])
        local hero = level:object("start"):box()
        hero.speed = 20
        assert(level:terrain("ground"):move(hero, 0, hero.speed).floor and hero.y == 12)
        assert(not overlaps(hero, coin) and overlaps(coin, {x = 9, y = 9, width = 1, height = 1}))
        assert(touches(coin.sprite, coin.sprite) and level:plane("ground"):map():cell(3, 1).tile == 1))");
}

TEST_CASE("clamp gives the nearest number in a range, and keeps an integer one") {
    check_runs(R"(
        assert(clamp(-1, 0, 5) .. clamp(3, 0, 5.5) .. clamp(9.5, 0, 5) == "035" and clamp(0.5, 0, 1) == 0.5)
        assert(clamp(3, 0, -4) == 0 and clamp(tunable("depth", 7, 0, 9), 0, 8) == 7))");
}

TEST_CASE("a script reads the pads and saved values, and its saves and watches go out") {
    Scripted script(R"(
        assert(saved("best", 0) == 7 and math.type(saved "best") == "integer" and saved("name", "none") == "none")
        function on_vblank()
          if pad():pressed "a" then save("best", 9) quit() end
          watch("x", pad():x())
        end)",
                    {.saved = {{"best", 7.0}}});
    script.hold(static_cast<Buttons>(bit(Button::a) | bit(Button::left)));
    script.step_frame();
    const FrameOutput& output = script.rom().frame_output();
    CHECK(output.quits);
    CHECK(output.saves.at(0).value == SavedValue(9.0));
    CHECK(output.watches.at(0).value == -1);
}

TEST_CASE("the description of the API has each global that a script finds, and the API page has each of its names") {
    const std::string page = contents(source_path("docs/api.md"));
    std::string text;
    for (const lua::Description& its : lua::describe_api()) {
        if (its.owner.empty() && its.kind == "function") text += "assert(" + its.name + ")\n";
        if (its.kind == "function") CHECK_MESSAGE(has(page, its.name), its.owner, " ", its.name);
    }
    check_runs(text);
    CHECK(has(lua::api_as_definitions(), "---@field scroll_x number"));
}

}  // namespace hblank::test
