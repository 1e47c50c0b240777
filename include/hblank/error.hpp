#pragma once

#include <stdexcept>

namespace hblank {

/// Bad input or a broken rule of the machine. what() is a whole message for the user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace hblank
