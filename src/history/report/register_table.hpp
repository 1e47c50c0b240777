#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hblank/console.hpp"
#include "history/report/trace.hpp"

namespace hblank::history {

/// Registers over a range of frames. Each has a table with a row for each frame, a column for each line.
struct TableRequest {
    enum class Format : std::uint8_t { csv, c_array };

    std::vector<std::string> names;  ///< As parse_address takes them.
    int first_frame = 0;
    int last_frame = 0;
    Format format = Format::csv;
    /// Rounds each value to a whole number of 1 / 2^bits, as the PPU rounds a scroll. Without it, values are exact.
    std::optional<int> fraction_bits = {};
};

/// An Error past this many values in all.
inline constexpr std::int64_t most_table_values = 1 << 24;

/// "raster_", and then the name's ASCII letters and digits, with _ for each gap. It is short enough for a file's name.
std::string c_identifier(const std::string& name);

/// Runs the console, which must not be past the first frame, and writes the values that the lines were drawn with.
void write_register_table(Console& console, const TableRequest& request, const TextSink& out);

}  // namespace hblank::history
