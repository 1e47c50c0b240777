#pragma once

#include <string>

namespace hblank::platform {

/// Quoted if need be, so that it stays one word when it is pasted into the system's shell.
std::string shell_word(const std::string& word);

}  // namespace hblank::platform
