#pragma once

#include <doctest/doctest.h>

#include "hblank/console.hpp"
#include "lua/rom.hpp"
#include "support/files.hpp"

namespace hblank::test {

/// Runs text as "main.lua". It finds files in tests/lua/samples, and among the installed assets.
struct Scripted : Console {
    explicit Scripted(const std::string& text,
                      const RomContext& context = {.folders = {source_path("tests/lua/samples")}})
        : Console(lua::rom_type({lua::Script{"main.lua", text}}), context) {}
};

/// The message with which it fails in so many frames, or nothing.
inline std::string failure_of(const std::string& text, int frames = 2) {
    try {
        Scripted(text).run_to(frames);
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

/// For a script that makes its own assertions.
inline void check_runs(const std::string& text, int frames = 2) { CHECK(failure_of(text, frames) == ""); }

inline void check_fails(const std::string& text, const std::string& part, int frames = 2) {
    const std::string message = failure_of(text, frames);
    CHECK_MESSAGE(has(message, part), text, " gave: ", message);
}

}  // namespace hblank::test
