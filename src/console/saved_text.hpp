#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "hblank/ports.hpp"

// The limits on saved values, and the line that holds one in a recording or a game's file.
namespace hblank {

inline constexpr std::size_t most_saved_bytes = std::size_t{256} * 1024;

/// What it counts towards most_saved_bytes.
std::size_t saved_size(std::string_view name, const SavedValue& value);
/// These throw an Error that names the value. `bytes` is the size of all the values with it.
void check_saved_value(std::string_view name, const SavedValue& value);
void check_saved_size(std::string_view name, std::size_t bytes);

/// NAME=NUMBER or NAME="TEXT", with no line break in it or after it.
std::string saved_line(std::string_view name, const SavedValue& value);

/// Gathers such lines. A bad one, or one too many, is an Error.
class SavedReader {
public:
    void read_line(std::string_view line);

    SavedValues values;

private:
    std::size_t bytes_ = 0;
};

}  // namespace hblank
