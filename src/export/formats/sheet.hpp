#pragma once

#include "export/frames/clip.hpp"

namespace hblank {

inline constexpr int sheet_side_limit = 65536;

/// Equal cells, filled row by row. Any after the last picture are clear.
struct SheetLayout {
    /// With 0 columns it chooses: about square, and with no empty cell if that is nearly as compact.
    SheetLayout(Size cell_size, int count, int wanted_columns);

    Size size() const { return {cell.width * columns, cell.height * rows}; }

    Size cell;
    int columns = 1;
    int rows = 1;
};

/// Where a sheet's description goes: beside it, under the same name.
std::filesystem::path sheet_json_path(std::filesystem::path sheet);

/// Writes the PNG, a row of cells at a time, and its JSON in Aseprite's array form.
/// It refuses to replace a JSON file that it did not write.
void write_sheet(const std::filesystem::path& path, const SheetLayout& layout, const Clip& clip);

}  // namespace hblank
