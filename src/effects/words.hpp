#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hblank {

std::string_view trimmed(std::string_view text);

/// Whatever the letter case, and leaving out - and _.
bool same_word(std::string_view a, std::string_view b);

/// "a, b or c"
std::string one_of(const std::vector<std::string_view>& words);

/// The same, of things that have a `name`.
template <class Range>
std::string one_of_names(const Range& things) {
    std::vector<std::string_view> names;
    names.reserve(things.size());
    for (const auto& thing : things) names.emplace_back(thing.name);
    return one_of(names);
}

}  // namespace hblank
