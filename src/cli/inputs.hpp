#pragma once

#include "base/files.hpp"
#include "hblank/console.hpp"

namespace hblank::cli {

/// The files that open_source() noted, and those that the ROM has loaded since.
inline Paths inputs_of(Console& console, Paths opened) {
    const auto& loaded = console.rom().loader().files();
    opened.insert(opened.end(), loaded.begin(), loaded.end());
    return opened;
}

}  // namespace hblank::cli
