#pragma once

#include <string>
#include <string_view>

namespace hblank {

/// The place of the first of `things` with that `.name`, or -1.
template <class Things>
int find_name(const Things& things, std::string_view name) {
    int place = 0;
    for (const auto& thing : things) {
        if (thing.name == name) return place;
        ++place;
    }
    return -1;
}

/// The message for a name that is not found. It lists those there are.
template <class Things>
std::string no_such_name(std::string_view kind, std::string_view name, const Things& things) {
    std::string names;
    for (const auto& thing : things) {
        if (!thing.name.empty()) names.append(names.empty() ? "" : ", ").append(thing.name);
    }
    return "there is no " + std::string(kind) + " named '" + std::string(name) + "'; " +
           (names.empty() ? "none has a name" : "choose from " + names);
}

}  // namespace hblank
