#pragma once

#include <string_view>
#include <vector>

#include "hblank/ports.hpp"

namespace hblank {

/// In the order of Button.
inline constexpr std::string_view pad_names = "left right up down a b x y start select";

/// The KeyBinding::key of a name, or an Error that lists the names.
int key_named(std::string_view name);

/// The bindings that every game starts with.
std::vector<KeyBinding> usual_keys();

}  // namespace hblank
