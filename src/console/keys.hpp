#pragma once

#include <string_view>
#include <vector>

#include "hblank/ports.hpp"

namespace hblank {

/// The KeyBinding::key of a name, or an Error that lists the names.
int key_named(std::string_view name);

/// The bindings that every game starts with.
std::vector<KeyBinding> usual_keys();

}  // namespace hblank
