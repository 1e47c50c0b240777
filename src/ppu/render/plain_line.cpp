// Draws a line from the same plans as the kernels do, with no vectors.
#include <algorithm>
#include <cstring>

#include "ppu/blend_table.hpp"
#include "ppu/render/workspace.hpp"
#include "ppu/screen_look.hpp"
#include "ppu/texels.hpp"

namespace hblank {
namespace {

class PlainLine {
public:
    PlainLine(Workspace& work, Color* row) : work_(work), row_(row), width_(work.vram.width()) {}

    void draw_plane(PlanePlan& plan, bool priority) {
        const Plane& plane = *plan.plane;
        if (plane.source == nullptr || !plane.lines.contains(work_.line)) return;
        const Color* colors = plan.draws ? read(plan, priority) : nullptr;
        if (colors == nullptr && !plan.windowed) return;
        const Style style = plan.style_of_colors();
        for (int x = 0; x < width_; ++x) {
            if (plan.windowed && !windows_show(plane, x, work_.line)) {
                if (!priority) put(x, plane.window_color, {white, plane.window_blend});
            } else if (colors != nullptr) {
                put(x, colors[x], style);
            }
        }
    }

    void draw_sprite(const SpritePlan& sprite) {
        auto [ray, span] = sprite.crossing(work_.line);
        const Surface& surface = sprite.surface;
        for (int x = span.begin; x < span.end; ++x, ray = ray.from(1)) {
            const std::int64_t at = ray.row() * surface.pitch + ray.column() * surface.step;
            put(x, sprite.tables == nullptr ? surface.colors[at] : sprite.tables->colors[surface.indices[at]],
                sprite.style);
        }
    }

private:
    /// The plane's colours for the whole line, or null if it has none.
    const Color* read(PlanePlan& plan, bool priority) {
        const int line = work_.line - work_.line % plan.mosaic.height;
        const Ray ray = plan.ray(line);
        if (plan.level && ray.dv == 0 && plan.is_blank(row_within(ray.row(), plan.y), priority)) return nullptr;
        const Scratch& scratch = work_.scratch;
        const bool shifted = plan.plane->columns != nullptr || plan.plane->displacement != nullptr;
        for (int x = 0; x < width_; ++x) {
            const int block = x - wrap(x, plan.mosaic.width);
            const Ray at = ray.from(block);
            const FarPoint position =
                shifted ? shifted_position(*plan.plane, at, {block, line}) : FarPoint{at.column(), at.row()};
            scratch.vs.data()[x] = row_within(position.y, plan.y);
            scratch.us.data()[x] = scratch.vs.data()[x] < 0 ? -1 : row_within(position.x, plan.x);
        }
        SourceReader<Color>{plan.view, priority, transparent}.gather(scratch.colors.data(), scratch.us.data(),
                                                                     scratch.vs.data(), width_);
        return scratch.colors.data();
    }

    void put(int x, Color color, Style style) {
        if (style.shade != white) color = multiply(color, style.shade);
        if (color.a == 0) return;
        row_[x] =
            color.a == 255 && style.blend == Blend::normal ? color : blend_on(work_.vram, row_[x], color, style.blend);
    }

    Workspace& work_;
    Color* row_;
    int width_;
};

}  // namespace

void draw_plain_line(Workspace& work, Color* row) {
    const int width = work.vram.width();
    std::fill_n(row, width, work.vram.backdrop);
    PlainLine line(work, row);
    for (PlanePlan& plan : work.planes) {
        plan.bring_up_to_date(work, [&](std::size_t begin) {
            const auto bytes = [begin](const detail::PlaneState& plane) {
                return reinterpret_cast<const std::byte*>(&plane) + begin;
            };
            return std::memcmp(bytes(*plan.plane), bytes(plan.seen), sizeof plan.seen - begin) == 0;
        });
    }
    work.from_the_back([&](PlanePlan& plan, bool priority) { line.draw_plane(plan, priority); },
                       [&](int first, int end) {
                           work.sprite_line.for_each(first, end,
                                                     [&](const SpritePlan& sprite) { line.draw_sprite(sprite); });
                       });
    if (!work.has_look) return;
    const ScreenLook look(work.vram);
    for (int x = width - 1; x >= 0; --x) row[x] = look.apply(row[x - x % look.mosaic]);
}

}  // namespace hblank
