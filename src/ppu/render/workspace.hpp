#pragma once

#include <cstdint>
#include <memory>
#include <type_traits>
#include <vector>

#include "ppu/render/bent_layers.hpp"
#include "ppu/render/plane_plan.hpp"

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

    template <class Pixel>
    Pixel* wide() const {
        if constexpr (std::is_same_v<Pixel, Color>) {
            return wide_colors.data();
        } else {
            return wide_indices.data();
        }
    }

    LineBuffer<std::uint8_t> merged, indices, wide_indices;
    LineBuffer<Color> line, colors, wide_colors, looked_up;
    LineBuffer<std::int32_t> us, vs;
    LineBuffer<Displacement::Shift> shifts;
};

/// All that the kernels draw a line from.
struct Workspace {
    explicit Workspace(const Vram& shown) : vram(shown) {}

    /// Goes through the line from the back. It calls `plane(plan, priority)` for each visible plane, and again if it
    /// has cells with priority; and `sprites(first, end)` for the ranks of the sprites in between.
    /// The planes' plans must be up to date.
    template <class DrawPlane, class DrawSprites>
    void from_the_back(const DrawPlane& draw_plane, const DrawSprites& draw_sprites) {
        if (!in_order) put_in_order();
        if (!sprites.empty()) list_sprites();
        int next = 0;
        for (const Step& step : steps) {
            if (next < sprite_line.count && next < sprite_line.behind[step.place]) {
                draw_sprites(next, sprite_line.behind[step.place]);
                next = sprite_line.behind[step.place];
            }
            draw_plane(*step.plan, step.priority);
        }
        if (next < sprite_line.count) draw_sprites(next, sprite_line.count);
    }
    void put_in_order();
    void list_sprites();

    struct Step {
        PlanePlan* plan = nullptr;
        int place = 0;
        bool priority = false;
    };

    const Vram& vram;
    int line = 0;           ///< The one to read: the beam's, or the top of its block of the screen's mosaic.
    bool has_look = false;  ///< The screen-wide registers are not at their defaults.
    bool in_order = false;  ///< These two are as the planes' plans say.
    std::vector<Place> places;
    std::vector<Step> steps;  ///< The places that have something to draw.
    std::vector<PlanePlan> planes;
    SpriteList sprites{places};
    BentLayers layers;
    SpriteLine sprite_line;
    Surfaces surfaces;
    ColorCaches caches;
    FlatMaps flats{caches};
    std::vector<ColorCache> bitmap_caches;
    Scratch scratch;
};

/// Draws the line that the beam is on.
using LineKernel = void (*)(Workspace& work, Color* row);

/// For a CPU with no usable vectors.
void draw_plain_line(Workspace& work, Color* row);

/// The one for this CPU.
LineKernel choose_line_kernel();

}  // namespace hblank
