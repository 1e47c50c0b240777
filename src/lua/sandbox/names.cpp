#include <algorithm>
#include <numeric>
#include <utility>

#include "base/words.hpp"
#include "lua/sandbox/sandbox.hpp"

namespace hblank::lua {

constexpr std::size_t longest_name = 40;

std::size_t edits_between(std::string_view from, std::string_view to) {
    const std::string a = lower_case(from.substr(0, longest_name));
    const std::string b = lower_case(to.substr(0, longest_name));
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const std::vector<std::size_t> earlier = std::exchange(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min(std::min(row[j - 1], above[j]) + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], earlier[j - 2] + 1);
            }
        }
    }
    return row.back();
}

std::string suggestion(std::string_view name, const Names& names) {
    const std::string typed = lower_case(name.substr(0, longest_name));
    std::string_view nearest;
    std::size_t fewest = typed.size() / 3 + 2;
    for (const std::string_view other : names) {
        std::size_t edits = edits_between(typed, other);
        // A part of a name, as "x" is of "scroll_x", counts as one slip.
        if (other.starts_with(typed + "_") || other.ends_with("_" + typed)) edits = std::min<std::size_t>(edits, 1);
        if (edits > fewest || (edits == fewest && (nearest.empty() || other > nearest))) continue;
        fewest = edits;
        nearest = other;
    }
    return nearest.empty() ? "" : "; did you mean '" + printable(nearest) + "'?";
}

Names names_in(lua_State* lua, int table) {
    Names names;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) names.push_back(text_at(lua, -2));
    }
    return names;
}

}  // namespace hblank::lua
