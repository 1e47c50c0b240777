#pragma once

#include <utility>
#include <vector>

#include "hblank/vram.hpp"

namespace hblank {

/// What has been written lately: for the renderer to catch up with, and for the end of the frame to undo.
struct Vram::Journal {
    /// Past this many, it is cheaper to call the whole map changed.
    static constexpr std::size_t max_cells = 1024;

    bool has_news() const { return !changed.empty() || !cells.empty(); }

    std::vector<VideoObject*> changed;
    std::vector<Address> cells;

    ScreenRegisters saved_screen;
    std::vector<detail::PlaneState> saved_planes;
    std::vector<LayerRegisters> saved_layers;
    std::vector<VideoObject*> saved_objects;
    std::vector<Palette::Colors> saved_colors;  ///< Of the palettes among saved_objects, in turn.
    std::vector<std::int64_t> saved_values;     ///< Likewise, of the others.
};

}  // namespace hblank
