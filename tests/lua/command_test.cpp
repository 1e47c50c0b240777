#include "support/command.hpp"

#include "lua/scripts.hpp"
#include "support/display.hpp"
#include "support/pictures.hpp"

namespace hblank::test {
namespace {

struct Desk : TempFolder {
    Outcome hblank(const Words& words) const { return run_hblank(words, {.folder = path().string()}); }

    Canvas render(const std::string& source) const {
        const Outcome outcome = hblank({"render", source, "--frame", "20", "-o", "out.png"});
        REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
        return read_png(*this / "out.png");
    }
};

}  // namespace

TEST_CASE_FIXTURE(Desk, "a new Lua ROM runs as a folder or a file, and has what an editor needs") {
    REQUIRE(hblank({"new", "私の rom", "--lua"}).status == 0);
    check_picture(render("私の rom"), render("私の rom/main.lua"), "lua-new");
    CHECK(has(hblank({"list", "私の rom"}).out, "ripple=6"));
    CHECK(contents(*this / "私の rom/hblank.d.lua") == hblank({"list", "--lua"}).out);
    CHECK(has(hblank({"new", "私の rom", "--lua"}).err, "already exists"));
}

TEST_CASE_FIXTURE(Desk, "a script may have a byte order mark, CRLF, a first line for a shell, and any name") {
    write("plain.lua", "add_plane('sea.png').angle = 10");
    write("波 1/Wave é.LUA", "\xEF\xBB\xBF#!/usr/bin/env hblank\r\nrequire '部品'\r\nrequire 'empty'\r\n");
    write("波 1/部品.lua",
          "\xEF\xBB\xBF"
          "add_plane('sea.png').angle = 10\r\n");
    write("波 1/empty.lua", "");
    check_picture(render("波 1/Wave é.LUA"), render("plain.lua"), "lua-variants");

    write("波 1/部品.lua", "\xEF\xBB\xBF\r\n\r\nadd_plane(1)\r\n");
    CHECK(has(hblank({"list", "波 1/Wave é.LUA"}).err, "部品.lua:3: add_plane: source must be"));
    write("wide.lua", std::string("\xFF\xFEx\0", 4));
    CHECK(has(hblank({"list", "wide.lua"}).err, "save it as UTF-8"));
}

#ifndef _WIN32
TEST_CASE_FIXTURE(Desk,
                  "saving a module shows at the same frame, and a version that runs away leaves the last one on") {
    const auto save = [&](const std::string& text) { fs::rename(write("draft", text), *this / "game/look.lua"); };
    write("game/main.lua", "local look = require 'look' function on_vblank() backdrop = look(frame()) end");
    save("return function(n) return rgb(10, 0, n) end");
    Display display;
    Process game({hblank_program(), "run", *this / "game", "--scale", "1", "--frame", "40", "--line", "239"},
                 display.options());
    display.wait_for_window("frame 40, line 239");
    const auto shows = [&](int red) {
        return eventually([&] { return display.screenshot().picture().at(250, 120).r == red; });
    };
    CHECK(shows(10));
    save("return function(n) while n == 40 do pcall(error) end return 0 end");
    REQUIRE(eventually([&] { return has(game.err(), "at frame 40: look.lua:1: the script ran past the limit"); }));
    CHECK(game.running());
    save("return function(n) return rgb(5 * n, 0, 0) end");
    CHECK(shows(200));
}
#endif

}  // namespace hblank::test
