#pragma once

#include <SDL.h>

#include <string>

#include "hblank/error.hpp"

namespace hblank {

[[noreturn]] inline void fail_in_sdl(const std::string& action) {
    throw Error("cannot " + action + ": " + SDL_GetError());
}

}  // namespace hblank
