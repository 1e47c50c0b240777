#pragma once

#include <doctest/doctest.h>

#include <cstdlib>
#include <string>

#include "support/command.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

inline int occurrences(const std::string& text, const std::string& part) {
    int count = 0;
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; ++at) ++count;
    return count;
}

/// The end of a shell script that stands in for the compiler.
inline std::string exec_compiler() {
    const char* chosen = std::getenv("CXX");
    return "exec " + std::string(chosen != nullptr ? chosen : "c++") + " \"$@\"\n";
}

/// A ROM with these members.
inline std::string rom_source(const std::string& members, const std::string& preamble = {}) {
    return "#include <hblank/hblank.hpp>\n" + preamble + "\nstruct Game : hblank::Rom {\n" + members +
           "\n};\nHBLANK_ROM(Game)\n";
}

/// A ROM that is all one colour.
inline std::string colored_rom(const std::string& color, const std::string& preamble = {}) {
    return rom_source("Game() { backdrop = hblank::rgb(" + color + "); }", preamble);
}

/// A user's working folder. All share one cache, so that the headers are precompiled once.
class Workshop : public TempFolder {
public:
    static const TempFolder& cache() {
        static const TempFolder folder;
        return folder;
    }

    CommandOptions options(CommandOptions base = {.environment = {{"SDL_VIDEODRIVER", "dummy"}}}) const {
        base.folder = path().string();
        base.environment["XDG_CACHE_HOME"] = cache().path().string();
        return base;
    }

    Outcome hblank(const Words& arguments) const { return run_hblank(arguments, options()); }

    Canvas render(Words arguments) const {
        arguments.insert(arguments.begin(), {"render", "-o", "rendered.png"});
        const Outcome outcome = hblank(arguments);
        REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
        return read_png(*this / "rendered.png");
    }

    Color corner(const Words& arguments) const { return render(arguments).picture().at(0, 0); }
};

}  // namespace hblank::test
