#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/canvas.hpp"
#include "hblank/observer.hpp"

namespace hblank::bake {

struct Take;

/// One row of the report of whether it fits.
struct Need {
    std::string what;
    int needs = 0;
    int has = 0;
};

/// Something that cannot be carried over, and where in the take it is first met.
struct Refusal {
    Address address;
    int at = 0;
    std::string reason;
};

struct File {
    std::string name;
    std::string bytes;
    Canvas picture = {};  ///< If it has one, the file is a PNG of it.
};

/// With any refusal, nothing is written.
struct Result {
    std::vector<Need> needs;
    std::vector<Refusal> refusals;
    std::vector<std::string> notes;  ///< What the user has to see to.
    std::vector<File> files;
    std::string usage;
};

struct Target {
    std::string_view name;   ///< As --for takes it.
    std::string_view title;  ///< As in a sentence.
    /// The registers of planes and of the screen that it accounts for, with spaces between. Any other that is in use
    /// is refused.
    std::string_view carries;
    Size screen;  ///< A console's. An engine has none.
    /// `prefix` is a C identifier that is particular to this bake.
    void (*write)(const Take& take, const std::string& prefix, Result& result);
};

Target glsl_target();
Target godot_target();
Target unity_target();
Target snes_target();
Target megadrive_target();
Target gba_target();

}  // namespace hblank::bake
