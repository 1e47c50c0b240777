#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "ppu/render/plane_plan.hpp"
#include "ppu/render/sprite_list.hpp"

namespace hblank {

/// Pixels that begin on a vector boundary, with Surface::margin more to read or write at either end.
template <class Pixel>
class LineBuffer {
public:
    void resize(std::size_t count) {
        store_.assign(count + 3 * Surface::margin, {});
        void* start = store_.data() + Surface::margin;
        std::size_t room = Surface::margin * sizeof(Pixel);
        start_ = static_cast<Pixel*>(std::align(64, sizeof(Pixel), start, room));
    }

    Pixel* data() const { return start_; }

private:
    std::vector<Pixel> store_;
    Pixel* start_ = nullptr;
};

/// Room to work on one line.
struct Scratch {
    /// A plane shrunk by no more than this is read as one run, and then thinned.
    static constexpr int max_shrink = 4;

    void resize(int width) {
        for (auto* buffer : {&merged, &indices}) buffer->resize(width);
        for (auto* buffer : {&line, &colors, &looked_up}) buffer->resize(width);
        for (auto* buffer : {&us, &vs}) buffer->resize(width);
        wide_indices.resize(width * max_shrink);
        wide_colors.resize(width * max_shrink);
        shifts.resize(width);
    }

    LineBuffer<std::uint8_t> merged, indices, wide_indices;
    LineBuffer<Color> line, colors, wide_colors, looked_up;
    LineBuffer<std::int32_t> us, vs;
    LineBuffer<Displacement::Shift> shifts;
};

/// All that the kernels draw a line from.
struct Workspace {
    explicit Workspace(const Vram& shown) : vram(shown) {}

    const Vram& vram;
    Surfaces surfaces;
    FlatMaps flats;
    std::vector<PlanePlan> planes;
    std::vector<Place> places;  ///< Of the planes.
    SpriteList sprites{places};
    int line = 0;  ///< The one to read: the beam's, or the top of its block of the screen's mosaic.
    SpriteLine sprite_line;
    Scratch scratch;
};

/// Draws the line that the beam is on.
using LineKernel = void (*)(Workspace& work, Color* row);

/// The one for this CPU.
LineKernel choose_line_kernel();

}  // namespace hblank
