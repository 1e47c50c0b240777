#pragma once

#include <array>
#include <climits>
#include <cstdint>
#include <string>
#include <vector>

#include "setup/source_options.hpp"

// The one description of a set-up's options, for the command line and for set-up files.
// Each parser throws an Error that says what it wants.
namespace hblank {

inline constexpr int largest_scale = 64;

struct SetupOption {
    enum class Kind : std::uint8_t { single, repeatable, flag };

    std::string name;  ///< Without its dashes.
    Kind kind = Kind::single;
    const char* form = "";
    const char* help = "";
    /// A flag takes "true" or "false".
    void (*read)(SourceOptions& options, const std::string& text) = nullptr;
    /// What `read` takes to give the same again. Empty if it was not given.
    std::vector<std::string> (*write)(const SourceOptions& options) = nullptr;
    bool is_look = false;
};

const std::vector<SetupOption>& setup_options();

/// Gives `below` the further layers and the options of `above`, as if those came later on one command line.
void add_on_top(SourceOptions& below, const SourceOptions& above);

/// The parts before and after the first of the separators. `form` is like "X,Y".
std::array<std::string, 2> split_pair(const std::string& text, const char* separators, const char* form);

int parse_whole(const std::string& text, int low = 0, int high = INT_MAX);

}  // namespace hblank
