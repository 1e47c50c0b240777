// Lua's own order of keys follows their addresses and a random seed. Here it is: whole numbers from 1 up, the other
// numbers, strings by their bytes, false, true, and then all else in the order that it was made.
#include <algorithm>
#include <optional>
#include <set>

#include "lua/sandbox/sandbox.hpp"

namespace hblank::lua {
namespace {

struct SortKey {
    enum class Rank : std::uint8_t { counting, whole, real, text, flag, object };

    Rank rank = Rank::object;
    std::int64_t whole = 0;
    double real = 0;
    std::string_view text = {};
    int place = 0;  ///< In the list of keys as Lua gave them.

    bool operator<(const SortKey& other) const {
        if (rank != other.rank) return rank < other.rank;
        if (rank == Rank::text) return text < other.text;
        return rank == Rank::real ? real < other.real : whole < other.whole;
    }
};

SortKey sort_key(lua_State* lua, int index) {
    using enum SortKey::Rank;
    switch (lua_type(lua, index)) {
        case LUA_TNUMBER: {
            int is_whole = 0;
            const lua_Integer number = lua_tointegerx(lua, index, &is_whole);
            if (is_whole == 0) return {real, 0, lua_tonumber(lua, index)};
            return {number > 0 ? counting : whole, number};
        }
        case LUA_TSTRING:
            return {text, 0, 0, text_at(lua, index)};
        case LUA_TBOOLEAN:
            return {flag, lua_toboolean(lua, index)};
        default:
            return {object, static_cast<std::int64_t>(Sandbox::of(lua).serial_of(lua, index))};
    }
}

/// first(table) gives its first key and value.
int first_entry(lua_State* lua) {
    lua_settop(lua, 1);
    lua_pushinteger(lua, 1);
    if (lua_rawgeti(lua, 1, 1) != LUA_TNIL) return 2;
    lua_settop(lua, 1);
    lua_settop(lua, 3);
    std::optional<SortKey> least;
    std::int64_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1), ++count) {
        const SortKey key = sort_key(lua, 4);
        if (least && *least < key) continue;
        least = key;
        lua_copy(lua, 4, 2);
        lua_copy(lua, 5, 3);
    }
    if (!least) return lua_pushnil(lua), 1;
    return guarded(lua, [&] { return Sandbox::of(lua).spend(count), 2; });
}

/// Its upvalues are a table, its keys, and how many of those it has given.
int next_entry(lua_State* lua) {
    for (lua_Integer given = lua_tointeger(lua, lua_upvalueindex(3));; lua_pop(lua, 2)) {
        if (lua_rawgeti(lua, lua_upvalueindex(2), ++given) == LUA_TNIL) return 1;
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TNIL) continue;
        lua_pushinteger(lua, given);
        lua_replace(lua, lua_upvalueindex(3));
        return 2;
    }
}

/// walk(table, after) gives a function that gives each later key and value in turn.
int walk_entries(lua_State* lua) {
    lua_settop(lua, 2);
    const std::optional<SortKey> after = lua_isnil(lua, 2) ? std::nullopt : std::optional(sort_key(lua, 2));
    std::vector<SortKey> keys;
    std::int64_t seen = 0;
    lua_pushvalue(lua, 1);
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; ++seen) {
        lua_pop(lua, 1);
        SortKey key = sort_key(lua, 5);
        if (after && !(*after < key)) continue;
        key.place = static_cast<int>(keys.size()) + 1;
        keys.push_back(key);
        lua_pushvalue(lua, 5);
        lua_rawseti(lua, 4, key.place);
    }
    if (!std::is_sorted(keys.begin(), keys.end())) std::sort(keys.begin(), keys.end());
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (lua_Integer place = 0; const SortKey& key : keys) {
        lua_rawgeti(lua, 4, key.place);
        lua_rawseti(lua, 5, ++place);
    }
    lua_replace(lua, 4);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_entry, 3);
    return guarded(lua, [&] { return Sandbox::of(lua).spend(8 * seen), 1; });
}

}  // namespace

std::vector<std::string_view> names_in(lua_State* lua, int table) {
    std::set<std::string_view> names;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) names.insert(text_at(lua, -2));
    }
    return {names.begin(), names.end()};
}

void push_key_order(lua_State* lua) {
    lua_pushcfunction(lua, first_entry);
    lua_pushcfunction(lua, walk_entries);
}

}  // namespace hblank::lua
