#pragma once

#include <string>
#include <vector>

#include "bake/consoles/machine.hpp"

// Ports to bytes, and bytes to files.
namespace hblank::bake {

/// What one transfer writes: some ports, once a line or once a frame.
struct Table {
    std::string name;
    std::vector<Port> ports;
    bool per_line = false;
    std::string data = {};
    std::vector<int> starts = {};  ///< Where in the data each frame begins. One, if all frames are the same.
    std::string form = {};         ///< For the usage.

    /// Of one line, or of the one write in a frame.
    int bytes() const;
    int address() const { return ports.front().address; }
};

/// How a machine keeps numbers.
struct Layout {
    int word = 2;  ///< The bytes in an element of the C and assembler forms.
    bool big_endian = false;
};

/// Neighbouring colours share a table. Other neighbours do if there would be more tables a line than `channels`.
std::vector<Table> make_tables(const std::vector<Port>& ports, const Take& take, int channels);

/// The bytes of each frame, or of one if all are the same.
std::vector<std::string> frames_of(const Table& table, const Take& take, Layout layout);

/// Sets the data and starts. Frames that are one table sliding, by whole lines, share that table.
void slide(Table& table, const std::vector<std::string>& frames, Layout layout);

/// Adds the tables that write on each line to the report, and refuses those past the limit.
void check_channels(const std::vector<Table>& tables, const Take& take, const std::string& what, int most,
                    Result& result);

/// The data as lines like ".byte $01, $02". `hex` is what comes before a number.
std::string assembler_data(const Table& table, Layout layout, std::string_view directive, std::string_view hex);
/// For the GNU assembler: each table, and then NAME_frames, which has the address of each of its frames.
std::string gnu_tables(const std::vector<Table>& tables, const std::string& prefix, Layout layout);

/// Checks their size against the cartridge's, and adds each .bin, the .h, the .s and the first part of the usage.
void add_table_files(const std::vector<Table>& tables, const Take& take, const Fitting& fitting, Layout layout,
                     int cartridge, const std::string& prefix, const std::string& assembler, Result& result);

}  // namespace hblank::bake
