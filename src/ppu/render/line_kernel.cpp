// Highway includes this file again for each CPU target, and one of them is chosen at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "ppu/render/line_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "hblank/sampler.hpp"
#include "ppu/render/scene.hpp"

#if HWY_TARGET != HWY_SCALAR
#include "ppu/render/planes-inl.hpp"
#include "ppu/render/sprites-inl.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

#if HWY_TARGET != HWY_SCALAR

void draw_line(Scene& scene, Color* row) {
    Compositor out(scene, row);
    int next_sprite = scene.vram.show_sprites ? 0 : scene.sprites.count();
    const auto draw_sprites_up_to = [&](int end) HWY_ATTR {
        if (next_sprite < end) draw_sprites(std::exchange(next_sprite, end), end, scene, out);
    };
    bool any_priority = false;
    for (PlanePlan& plan : scene.planes) {
        if (!plan.plane->visible) continue;
        draw_sprites_up_to(scene.sprites.behind(plan.plane->id()));
        draw_plane(plan, scene, out);
        any_priority |= plan.has_priority;
    }
    draw_sprites_up_to(scene.sprites.count());
    if (any_priority) {
        for (PlanePlan& plan : scene.planes) {
            if (plan.plane->visible && plan.has_priority) PlaneLine(plan, scene, out).draw(true);
        }
    }
    out.finish();
}

#else

/// For a CPU with no usable vectors.
void draw_line(Scene& scene, Color* row) {
    for (int x = 0; x < scene.vram.width(); ++x) row[x] = sample_pixel(scene.vram, x, scene.vram.line());
}

#endif

LineKernel line_kernel() { return draw_line; }

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hblank {

HWY_EXPORT(line_kernel);

LineKernel choose_line_kernel() { return HWY_DYNAMIC_DISPATCH(line_kernel)(); }

}  // namespace hblank
#endif
