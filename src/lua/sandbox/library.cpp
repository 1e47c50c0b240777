// Lua's standard library, without what reaches the machine, runs uncounted or differs between systems.
#include <lualib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "base/words.hpp"
#include "lua/sandbox/sandbox.hpp"

namespace hblank::lua {
namespace {

/// What is written in Lua has its steps counted like any script's.
constexpr std::string_view library_in_lua = R"lua(
local first, walk, stopped = ...
local error, type, rawequal, move, lua_xpcall = error, type, rawequal, table.move, xpcall
local lua_pairs, lua_next, lua_load, randomseed = pairs, next, load, math.randomseed
local create, resume, status, close = coroutine.create, coroutine.resume, coroutine.status, coroutine.close

dofile, loadfile, warn, string.dump = nil
math.cosh, math.sinh, math.tanh, math.pow, math.log10, math.frexp, math.ldexp = nil

local function check(value, wanted, name, place)
  if type(value) == wanted then return end
  error(("bad argument #%d to '%s' (%s expected, got %s)"):format(place or 1, name, wanted, type(value)), 3)
end

local walks = setmetatable({}, {__mode = "k"})
function next(t, after)
  check(t, "table", "next")
  if after == nil then
    walks[t] = nil
    return first(t)
  end
  local known = walks[t]
  if not known or not rawequal(known.last, after) then known = {step = walk(t, after)} end
  local key, value = known.step()
  known.last, walks[t] = key, key ~= nil and known or nil
  if key == nil then return nil end
  return key, value
end

function pairs(t)
  local step, state, start = lua_pairs(t)
  if step ~= lua_next then return step, state, start end
  check(t, "table", "pairs")
  return walk(t), t, nil
end

-- A stable merge. Lua's own sort takes its pivots from the clock.
function table.sort(t, before)
  check(t, "table", "sort")
  if before ~= nil then check(before, "function", "sort", 2) end
  local count, width = #t, 1
  local from, to = move(t, 1, count, 1, {}), {}
  while width < count do
    for start = 1, count, 2 * width do
      local middle, last = start + width, start + 2 * width - 1
      if last > count then last = count end
      local left, right = start, middle
      for place = start, last do
        local a, b = from[left], from[right]
        if right <= last and (left == middle or (before and before(b, a)) or (not before and b < a)) then
          to[place], right = b, right + 1
        else
          to[place], left = a, left + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  move(from, 1, count, 1, t)
end

function math.randomseed(seed, ...) return randomseed(seed or 0, ...) end
randomseed(0)

function load(chunk, name, _, ...) return lua_load(chunk, name, "t", ...) end

-- Lua would count no steps in a handler, or in a __close, that runs because a limit was passed.
function xpcall(run, handler, ...)
  check(handler, "function", "xpcall", 2)
  return lua_xpcall(run, function(cause) return not stopped() and handler(cause) end, ...)
end

local function unwrap(thread, was_waiting, succeeded, ...)
  if succeeded then return ... end
  local cause = ...
  if was_waiting and status(thread) == "dead" then
    local closed, other = close(thread)
    if not closed then cause = other end
  end
  error(cause, 0)
end

function coroutine.wrap(run)
  check(run, "function", "wrap")
  local thread = create(run)
  return function(...) return unwrap(thread, status(thread) == "suspended", resume(thread, ...)) end
end

-- Lua makes a table for its first long buffer, and what is long depends on the system. And these get their numbers.
local _ = ("-"):rep(4096) .. tostring(ipairs(walks)) .. tostring(utf8.codes("")) .. tostring(utf8.codes("", true))
)lua";

double number_or(lua_State* lua, int index, double fallback) {
    return lua_isnumber(lua, index) != 0 ? lua_tonumber(lua, index) : fallback;
}

void spend_about(lua_State* lua, double steps) {
    Sandbox::of(lua).spend(steps > 1 ? static_cast<std::int64_t>(std::min(steps, 1e12)) : 1);
}

double size_at(lua_State* lua, int index) {
    return lua_isstring(lua, index) != 0 ? static_cast<double>(text_at(lua, index).size()) : 0;
}

/// The length of the first argument. A __len is asked once, so that it cannot tell Lua something else.
double pinned_length(lua_State* lua) {
    if (lua_isnone(lua, 1) || luaL_getmetafield(lua, 1, "__len") == LUA_TNIL) {
        return static_cast<double>(lua_rawlen(lua, 1));
    }
    lua_pop(lua, 1);
    const lua_Integer length = luaL_len(lua, 1);
    lua_newtable(lua);
    lua_newtable(lua);
    for (const char* event : {"__index", "__newindex"}) {
        lua_pushvalue(lua, 1);
        lua_setfield(lua, -2, event);
    }
    lua_pushinteger(lua, length);
    lua_pushcclosure(lua, [](lua_State* l) { return lua_pushvalue(l, lua_upvalueindex(1)), 1; }, 1);
    lua_setfield(lua, -2, "__len");
    lua_setmetatable(lua, -2);
    lua_replace(lua, 1);
    return static_cast<double>(length);
}

void before_search(lua_State* lua, int place_of_start, Search search, bool anchors = true) {
    luaL_checkstring(lua, 1);
    luaL_checkstring(lua, 2);
    const std::string_view text = text_at(lua, 1);
    const lua_Integer size = std::ssize(text);
    const lua_Integer start = place_of_start == 0 ? 1 : luaL_optinteger(lua, place_of_start, 1);
    const lua_Integer from =
        start < 0 ? std::max(start, -size) + size : std::clamp<lua_Integer>(start, 1, size + 2) - 1;
    spend_on_search(Sandbox::of(lua), text, text_at(lua, 2), static_cast<std::size_t>(from), search, anchors);
}

void before_find(lua_State* lua) {
    luaL_checkstring(lua, 2);
    spend_about(lua, size_at(lua, 2));
    const bool is_plain =
        lua_toboolean(lua, 4) != 0 || text_at(lua, 2).find_first_of("^$*+?.([%-") == std::string::npos;
    before_search(lua, 3, is_plain ? Search::plain : Search::first);
}

void before_repeat(lua_State* lua) {
    const double count = number_or(lua, 2, 0);
    Sandbox::of(lua).expect_memory(count * (size_at(lua, 1) + size_at(lua, 3)));
    spend_about(lua, count / 2);
}

void push_address(lua_State* lua, int index) {
    if (lua_type(lua, index) <= LUA_TSTRING) return push_text(lua, "(null)");
    std::array<char, 20> digits{};
    const auto serial = static_cast<unsigned>(Sandbox::of(lua).serial_of(lua, index));
    std::snprintf(digits.data(), digits.size(), "0x%08x", serial);
    lua_pushstring(lua, digits.data());
}

/// Puts text in the place of each argument that would be shown by its address.
void before_format(lua_State* lua) {
    luaL_checkstring(lua, 1);
    std::string format(text_at(lua, 1));
    int argument = 1;
    for (std::size_t at = 0; (at = format.find('%', at)) != std::string::npos; ++at) {
        at = format.find_first_not_of("-+ #.0123456789", at + 1);
        if (at == std::string::npos) break;
        if (format[at] == '%' || ++argument > lua_gettop(lua)) continue;
        // Lua for Windows has none.
        if ((format[at] == 'a' || format[at] == 'A') && format[at - 1] != '%')
            throw Error("%a takes no width or precision");
        const bool is_nan = lua_type(lua, argument) == LUA_TNUMBER && std::isnan(lua_tonumber(lua, argument));
        if (format[at] == 'p') {
            push_address(lua, argument);
            format[at] = 's';
        } else if (format[at] == 's') {
            push_as_text(lua, argument);
        } else if (is_nan) {
            lua_pushnumber(lua, std::abs(lua_tonumber(lua, argument)));
        } else {
            continue;
        }
        lua_replace(lua, argument);
    }
    push_text(lua, format);
    lua_replace(lua, 1);
    spend_about(lua, 16 * argument + size_at(lua, 1));
}

void before_setmetatable(lua_State* lua) {
    if (!lua_istable(lua, 2)) return;
    lua_pushliteral(lua, "__gc");
    if (lua_rawget(lua, 2) != LUA_TNIL)
        throw Error("a ROM cannot use __gc, whose steps Lua does not count; use __close");
    lua_pop(lua, 1);
}

/// Runs before one of Lua's functions, with its arguments. Each result costs a step too.
struct Toll {
    const char* library;
    const char* name;
    void (*before)(lua_State* lua);
};

void by_text(lua_State* lua) { spend_about(lua, lua_type(lua, 1) == LUA_TSTRING ? size_at(lua, 1) : 0); }
void by_results(lua_State* /*lua*/) {}
void by_unwinding(lua_State* lua) { spend_about(lua, 100); }
void by_shift(lua_State* lua, bool shifts) {
    if (shifts) spend_about(lua, pinned_length(lua) - number_or(lua, 2, 0));
}

constexpr std::array<Toll, 24> tolls{{
    {"_G", "error", by_unwinding},
    {"_G", "load", by_text},
    {"_G", "pcall", by_unwinding},
    {"_G", "setmetatable", before_setmetatable},
    {"_G", "tonumber", by_text},
    {"_G", "xpcall", by_unwinding},
    {"coroutine", "yield", by_unwinding},
    {"string", "byte", by_results},
    {"string", "find", before_find},
    {"string", "format", before_format},
    {"string", "gmatch", [](lua_State* lua) { before_search(lua, 3, Search::all, false); }},
    {"string", "gsub", [](lua_State* lua) { before_search(lua, 0, Search::all); }},
    {"string", "match", [](lua_State* lua) { before_search(lua, 3, Search::first); }},
    {"string", "pack", by_text},
    {"string", "rep", before_repeat},
    {"string", "unpack", by_text},
    {"table", "concat",
     [](lua_State* lua) { spend_about(lua, number_or(lua, 4, pinned_length(lua)) - number_or(lua, 3, 0)); }},
    {"table", "insert", [](lua_State* lua) { by_shift(lua, lua_gettop(lua) > 2); }},
    {"table", "move", [](lua_State* lua) { spend_about(lua, number_or(lua, 3, 0) - number_or(lua, 2, 0)); }},
    {"table", "remove", [](lua_State* lua) { by_shift(lua, !lua_isnoneornil(lua, 2)); }},
    {"table", "unpack", by_results},
    {"utf8", "codepoint", by_results},
    {"utf8", "len", [](lua_State* lua) { spend_about(lua, size_at(lua, 1) / 4); }},
    {"utf8", "offset",
     [](lua_State* lua) { spend_about(lua, std::min(size_at(lua, 1), std::abs(number_or(lua, 2, 0))) / 4); }},
}};

/// Its upvalues are the function and its Toll.
int take_toll(lua_State* lua) {
    return guarded(lua, [lua] {
        static_cast<const Toll*>(lua_touserdata(lua, lua_upvalueindex(2)))->before(lua);
        const int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
        Sandbox::of(lua).spend(results);
        return results;
    });
}

int switch_coroutine(lua_State* lua) {
    return guarded(lua, [lua] { return Sandbox::of(lua).switch_with(lua, lua_tocfunction(lua, lua_upvalueindex(1))); });
}

/// Puts `wrapper` in the place of a function, which becomes its first upvalue.
void wrap_function(lua_State* lua, const char* library, const char* name, lua_CFunction wrapper, const Toll* toll) {
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    lua_pushlightuserdata(lua, const_cast<Toll*>(toll));
    lua_pushcclosure(lua, wrapper, 2);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

/// To standard error, since a trace or a picture may be going to standard output.
int print_values(lua_State* lua) {
    std::string line;
    for (int index = 1; index <= lua_gettop(lua); ++index, lua_pop(lua, 1)) {
        const std::string_view text = push_as_text(lua, index);
        guarded(lua, [&] { return Sandbox::of(lua).spend(1000 + 16 * std::ssize(text)), 0; });
        line.append(index > 1 ? "\t" : "").append(text);
    }
    // A script must not send commands to the terminal.
    std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n'; }, '?');
    std::fputs((line + '\n').c_str(), stderr);
    return 0;
}

int value_as_text(lua_State* lua) {
    luaL_checkany(lua, 1);
    push_as_text(lua, 1);
    return 1;
}

int collect_garbage(lua_State* lua) {
    const std::string_view job = luaL_optstring(lua, 1, "collect");
    if (job == "collect" || job == "step") Sandbox::of(lua).collect();
    if (job == "count") return lua_pushnumber(lua, static_cast<double>(Sandbox::of(lua).weight()) / 1024), 1;
    return guarded(lua, [lua] { return Sandbox::of(lua).spend(1000), lua_pushinteger(lua, 0), 1; });
}

/// Pops a table, and numbers its functions in order of name, before a script comes upon them in Lua's own order.
void number_functions(lua_State* lua) {
    const int table = lua_gettop(lua);
    for (const std::string_view name : names_in(lua, table)) {
        if (lua_getfield(lua, table, std::string(name).c_str()) == LUA_TFUNCTION)
            Sandbox::of(lua).serial_of(lua, table + 1);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

}  // namespace

std::string_view push_as_text(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    const int type = lua_type(lua, index);
    const bool has_own = luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL;
    if (has_own) lua_pop(lua, 1);
    if (type == LUA_TNUMBER && std::isnan(lua_tonumber(lua, index))) {
        push_text(lua, "nan");  // Its sign depends on the CPU.
    } else if (has_own || type <= LUA_TSTRING) {
        luaL_tolstring(lua, index, nullptr);
    } else {
        push_text(lua, std::string(lua_typename(lua, type)) + ": ");
        push_address(lua, index);
        lua_concat(lua, 2);
    }
    return text_at(lua, -1);
}

void open_library(lua_State* lua) {
    constexpr std::array<luaL_Reg, 6> libraries{{{"_G", luaopen_base},
                                                 {"coroutine", luaopen_coroutine},
                                                 {"math", luaopen_math},
                                                 {"string", luaopen_string},
                                                 {"table", luaopen_table},
                                                 {"utf8", luaopen_utf8}}};
    for (const luaL_Reg& library : libraries) luaL_requiref(lua, library.name, library.func, 1);
    lua_settop(lua, 0);
    for (const Toll& toll : tolls) wrap_function(lua, toll.library, toll.name, take_toll, &toll);
    for (const char* name : {"resume", "close"}) wrap_function(lua, "coroutine", name, switch_coroutine, nullptr);
    lua_register(lua, "print", print_values);
    lua_register(lua, "collectgarbage", collect_garbage);
    lua_register(lua, "tostring", value_as_text);
    open_arithmetic(lua);

    if (luaL_loadbuffer(lua, library_in_lua.data(), library_in_lua.size(), "=hblank") != LUA_OK) lua_error(lua);
    push_key_order(lua);
    lua_pushcclosure(lua, [](lua_State* l) { return lua_pushboolean(l, Sandbox::of(l).stopped() ? 1 : 0), 1; }, 0);
    lua_call(lua, 3, 0);
    for (const luaL_Reg& library : libraries) {
        lua_getglobal(lua, library.name);
        number_functions(lua);
    }
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    number_functions(lua);
}

}  // namespace hblank::lua
