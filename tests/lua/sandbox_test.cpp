#include "lua/scripts.hpp"

namespace hblank::test {

TEST_CASE("a script has nothing that reaches the machine") {
    check_runs(R"(
        assert(not (io or os or debug or package or dofile or loadfile or string.dump))
        assert(not load("\27Lua", "chunk", "b") and load("return 1")() == 1)
        assert(load("return x", "chunk", "t", {x = 2})() == 2 and load("return frame")() == frame)
        assert(getmetatable(add_plane "sea.png") == "Plane"))");
    check_fails("os.exit()", "no access to the machine");
    check_fails("setmetatable({}, {__gc = print})", "cannot use __gc");
}

TEST_CASE("a script reads only what is in its own folder or the installed assets") {
    const TempFolder folder;
    const std::string picture = folder.write("secret.png", contents(source_path("tests/lua/samples/tiles.png")));
    folder.write("secret.lua", "return 1");
    folder.write("game-2/secret.lua", "return 1");
    folder.write("game/lib/own.lua", "count = (count or 0) + 1 return {}");
    folder.write("game/compiled.lua", "\x1bLuaT");
    folder.write("game/sly.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <imagelayer name="a"><image source="../secret.png"/></imagelayer></map>)");
    const auto start = [&](const std::string& text) { Scripted(text, {.folders = {folder / "game"}}); };

    start(
        "assert(require 'lib.own' == require 'lib/own.lua' and count == 1) add_plane 'sea.png' require "
        "'lib/../lib/own'");
    std::vector<std::string> escapes{"require '../secret'",       "require '../game-2/secret'",
                                     "add_plane '../secret.png'", "add_plane [[" + picture + "]]",
                                     "add_level 'sly.tmx'",       "play_sound '../secret.lua'",
                                     "load_text '../secret.lua'"};
    if (!on_windows) {
        fs::create_directory_symlink(folder.path(), folder / "game/link");
        escapes.emplace_back("add_plane 'link/secret.png'");
    }
    for (const std::string& escape : escapes) {
        CAPTURE(escape);
        CHECK_THROWS_WITH(start(escape), doctest::Contains("only what is in its own folder"));
    }
    CHECK_THROWS_WITH(start("require 'compiled'"), doctest::Contains("compiled.lua:1: attempt to load a binary chunk"));
}

TEST_CASE("nothing can swallow or outlast the limit of steps") {
    const std::string helpers =
        "local function spin() while true do end end "
        "local closer = setmetatable({}, {__close = spin}) function on_vblank()\n";
    for (const char* code : {
             "while true do pcall(spin) end",
             "while true do xpcall(spin, spin) end",
             "while true do xpcall(error, spin) end",
             "return pcall(spin)",
             "while true do coroutine.resume(coroutine.create(spin)) end",
             "while true do pcall(coroutine.wrap(function() local x <close> = closer spin() end)) end",
             ("local c = coroutine.create(function() local x <close> = closer coroutine.yield() end) "
              "coroutine.resume(c) coroutine.close(c)"),
             ("local t = {} setmetatable(t, {__close = function() local a <close> = t local b <close> = t spin() end}) "
              "local x <close> = t"),
             "while true do load(spin) end",
             "while true do pcall(string.find, ('a'):rep(40), ('a*'):rep(40) .. 'b') end",
             "('a'):rep(40):gsub(('a-'):rep(40) .. 'b', '')",
             "('a'):rep(40):gmatch(('a?'):rep(40) .. ('a'):rep(41))()",
             "('('):rep(1e5):match('%b()')",
             "('a'):rep(1e6):find(('a'):rep(1e5) .. 'b', 1, true)",
             "(''):rep(1 << 60)",
             "table.move({}, 1, 1 << 60, 2)",
             "table.concat(setmetatable({}, {__index = rawlen}), '', 1, 1 << 60)",
             "table.insert(setmetatable({}, {__len = function() return 1 << 60 end}), 1, 0)",
             "table.sort({3, 2, 1}, spin)",
             "add_blend_table(spin)",
         }) {
        const std::string text = helpers + (code[0] == '(' ? "local _ = " : "") + code + " end";
        const std::string message = failure_of(text);
        CHECK_MESSAGE(has(message, "past the limit of 20 million steps in one frame"), code, ": ", message);
        CHECK_MESSAGE(lua::place_in(message), code, ": ", message);
    }
}

TEST_CASE("the limit of steps is a frame's, and is passed at the same line in every run") {
    const std::string slow = "function on_hblank() for i = 1, 200000 do end end";
    CHECK(has(failure_of(slow), "failed at frame 0, line 99:"));
    CHECK(failure_of(slow) == failure_of(slow));
    check_runs("function on_vblank() for i = 1, 8e6 do end end", 4);

    Scripted stopped("function on_vblank() count = frame() while true do end end");
    CHECK_THROWS(stopped.step_frame());
    CHECK_THROWS_WITH(stopped.seek(3), doctest::Contains("past the limit"));
}

TEST_CASE("nothing can swallow the limits of memory, and garbage does not count") {
    for (const char* code :
         {"local s = 'x' while true do pcall(function() s = s .. s end) end", "pcall(string.rep, 'x', 1e10)",
          "local s = ('x'):rep(1e3):rep(1e5) pcall(function() return s .. s .. s .. s .. s .. s end)",
          "local t = {} while true do t[#t + 1] = {} end"}) {
        check_fails(std::string("\n") + code, "main.lua:2: the script needs more memory than the limit of 128 MB");
    }
    check_fails("while true do pcall(add_bitmap, {size = 4096}) end", "more video memory than the limit of 512 MB");
    check_runs("local s = ('x'):rep(1e6) for i = 1, 400 do local _ = s .. i end");
}

TEST_CASE("deep recursion is an error and no crash") {
    check_fails("local function f() return 1 + f() end f()", "stack overflow");
    check_fails("local function f() return (('x'):gsub('x', f)) end f()", "stack overflow");
    check_fails("local function f() coroutine.wrap(f)() end f()", "nested");
    check_runs(R"(
        local last
        for i = 1, 20000 do
          local earlier = last
          last = coroutine.create(function()
            local x <close> = setmetatable({}, {__close = function() if earlier then coroutine.close(earlier) end end})
            coroutine.yield()
          end)
          coroutine.resume(last)
        end
        coroutine.close(last))");
}

TEST_CASE("the library's guarded functions still do what Lua's do") {
    check_runs(R"lua(
        assert(select(3, ("key = (a(b))"):find("^(%w+)%s*=%s*%b()$")) == "key" and ("a.b"):find(".", 1, true) == 2)
        assert(("THE (quick) fox"):gsub("%f[%a]%a", "-") == "-HE (-uick) -ox" and ("xx"):match("(x)%1") == "x")
        assert(("a]-"):match("[]-]+") == "]-" and ("abc"):gsub("", ".") == ".a.b.c." and not ("a"):find("a", 5))
        assert(not pcall(string.find, "a", "[a") and not pcall(string.find, "a", "%") and not pcall(string.match, "a", "a)"))
        assert(("%5s|%d%%|%.1f"):format(true, 3, 0.25) == " true|3%|0.2")
        local t = setmetatable({}, {__len = function() return 2 end, __index = {"a", "b"}})
        table.insert(t, 1, "z")
        assert(table.concat(t, "", 1, 3) == "zab" and table.remove({1, 2, 3}, 2) == 2)
        local step = coroutine.wrap(function(a) return pcall(function() return coroutine.yield(a + 1) end) end)
        assert(step(1) == 2 and select(2, step("back")) == "back" and not pcall(step))
        assert(select(2, xpcall(error, function(e) return e .. "!" end, "x", 0)) == "x!")
        for k in pairs(setmetatable({}, {__pairs = function() return ipairs{5} end})) do assert(k == 1) end)lua");
}

}  // namespace hblank::test
