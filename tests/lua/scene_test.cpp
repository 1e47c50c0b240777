#include "history/record/history.hpp"
#include "lua/scripts.hpp"

namespace hblank::test {

TEST_CASE("a scene has its own handlers and frames, and stands still under another") {
    Scripted script(R"lua(
        local function note(text) description = description .. text .. frame() .. " " end
        function on_vblank() note "rom" end
        function scenes.stage(number, name, hard)
          assert(number == 3 and math.type(number) == "integer" and name == "cave" and hard == true)
          add_plane "sea.png"
          function on_vblank()
            note "stage"
            if frame() == 1 then push "pause" end
          end
          function on_hblank(line) if line == 0 then note "line" end end
        end
        function scenes.pause()
          function on_vblank() note "pause" pop() end
        end
        go_to("stage", 3, "cave", true))lua");
    script.seek(4);
    CHECK(script.rom().description == "rom0 stage0 line0 rom1 stage1 line1 rom2 pause0 line1 rom3 stage2 line2 ");
    check_fails("function scenes.title() end scenes.stage = print go_to 'titel'", "The nearest is 'title'");
    check_fails("function scenes.title() end go_to('title', {})", "must be a number, a string or a boolean");
}

TEST_CASE("an object whose scene has ended is an error, even when another has its place") {
    for (const auto& [made, use] : {std::pair{"add_plane 'sea.png'", ".angle"},
                                    {"add_level 'room.tmx'", ":size()"},
                                    {"add_level 'room.tmx':object(1)", ".x"},
                                    {"add_effect(add_plane 'sea.png', 'wave')", ".speed"},
                                    {"add_handler('h', type)", ".enabled"},
                                    {"add_text()", ":clear()"},
                                    {"add_pool 'sea.png'", ":count()"}}) {
        const std::string message =
            failure_of(std::string("function scenes.one() local new = ") + made + "\nif old then local _ = old" + use +
                       " end old = new go_to 'one' end go_to 'one'");
        CHECK_MESSAGE(has(message, "main.lua:2: "), message);
        CHECK_MESSAGE(has(message, "is gone: the scene that added it has ended"), message);
    }
}

TEST_CASE("an object layer ends with the last of its sprites, whoever added it") {
    Scripted script(R"(
        function scenes.one() sprite = add_sprite "tiles.png" end
        function on_vblank() if frame() == 1 then add_object_layer(sprite, 1, 8) pop() end end
        go_to "one")");
    const history::History history(script.rom());
    script.run_to(3);
    CHECK(script.rom().object_layers().empty());
}

TEST_CASE("ten thousand scenes leave nothing behind") {
    Scripted script(R"(
        local used
        function scenes.stage(number)
          local level, shots, ballast = add_level "room.tmx", add_pool "tiles.png", ("x"):rep(50000)
          add_effect(level, function() return ballast end)
          add_handler("own", function() return ballast, level end, 0)
          shots:spawn(0, 0, {pool = shots, ballast = ballast})
          function on_vblank() go_to("stage", number + #ballast // 50000) end
          if number % 5000 == 1 then
            for _ = 1, 3 do collectgarbage() end
            used = used or collectgarbage "count"
            assert(collectgarbage "count" < used + 200)
          end
        end
        go_to("stage", 1))",
                    {.folders = {source_path("tests/lua/samples")}, .screen = Size{8, 1}});
    script.seek(10'002);
    CHECK(script.rom().planes().count() == 1);
}

TEST_CASE("a pool keeps a table beside each sprite") {
    check_runs(R"(
        local shots = add_pool(load_tileset("tiles.png", 8))
        shots:model().tile = 1
        local slow, fast = shots:spawn(0, 0, {speed = 1}), shots:spawn(50, 0, {speed = 9})
        assert(slow.sprite.tile == 1 and shots:of(fast.sprite) == fast)
        shots:keep(function(shot) return shot.speed > 5 end)
        assert(shots:count() == 1 and not slow.sprite.visible)
        local new = shots:spawn(52, 0)
        assert(new.sprite == slow.sprite and shots:touching(new.sprite) == fast and not pcall(shots.remove, shots, slow))
        shots:each(function(shot) shots:remove(shot) end)
        assert(#shots:sprites() == 0))");
}

TEST_CASE("the history names the line of Lua that made each write") {
    Scripted script(R"(local sea, boat = add_plane "sea.png", add_sprite "starter/boat.png"
        local function steer() boat:move_to(5, 0) end
        function on_vblank()
          steer()
          sea.angle = 1
        end
        add_handler("h", function()
          sea.scroll_x = 4
          sea.scroll_x = sea.scroll_x + 3
          sea:palette()[1] = 0x123456
        end, 7)
        add_table("t", sea, "scroll_y", {9}, 7))");
    history::History history(script.rom());
    script.run_to(1);
    std::vector<int> lines;
    for (const history::Event& event : history.record(0).events) lines.push_back(history.place_of(event.cause).line);
    CHECK(lines == std::vector{2, 5, 8, 9, 10, 0});
    CHECK(history.place_of(history.record(0).events[0].cause).file == std::string("main.lua"));
    CHECK(history.record(0).overwritten() == std::vector<bool>(6));
}

}  // namespace hblank::test
