#pragma once

#include <string>

#include "hblank/error.hpp"

namespace hblank {

/// The value's place in its enum, which counts from 0 to `last`. Any other number is an Error.
template <class Enum>
int checked_choice(const char* kind, Enum value, Enum last) {
    if (value > last)
        throw Error(std::string("there is no ") + kind + " number " + std::to_string(static_cast<int>(value)));
    return static_cast<int>(value);
}

}  // namespace hblank
