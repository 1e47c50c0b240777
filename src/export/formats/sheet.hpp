#pragma once

#include "export/files/output_file.hpp"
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

/// The user names only the PNG, so a JSON file of that name may be a map or a sheet of their own.
/// An Error unless hblank wrote the file that `json` would replace.
void check_sheet_json(const OutputFile& json);

/// Writes the PNG, a row of cells at a time, and its JSON in Aseprite's array form.
Written write_sheet(OutputFile& png, OutputFile& json, const SheetLayout& layout, const Clip& clip);

}  // namespace hblank
