// Highway includes this file again for each CPU target, and one of them is chosen at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "line_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <utility>

#include "hblank/sampler.hpp"
#include "ppu/render/workspace.hpp"

// Emulated vectors beat the sampler, but are not worth compiling for the few x86 CPUs that lack SSSE3.
#undef HBLANK_HAS_VECTORS
#define HBLANK_HAS_VECTORS (HWY_TARGET != HWY_SCALAR && !(HWY_ARCH_X86 && HWY_TARGET == HWY_EMU128))

#if HBLANK_HAS_VECTORS
#include "ppu/render/planes-inl.hpp"
#include "ppu/render/sprites-inl.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

#if HBLANK_HAS_VECTORS

void draw_line(Workspace& work, Color* row) {
    Compositor out(work, row);
    int next_sprite = work.vram.show_sprites ? 0 : work.sprite_line.count;
    const auto draw_sprites_up_to = [&](int end) HWY_ATTR {
        if (next_sprite < end) draw_sprites(std::exchange(next_sprite, end), end, work, out);
    };
    for (std::size_t n = 0; n < work.places.size(); ++n) {
        const Place& place = work.places[n];
        PlanePlan& plan = work.planes[place.id];
        if (!plan.plane->visible || (place.priority && !plan.has_priority)) continue;
        draw_sprites_up_to(work.sprite_line.behind[n]);
        if (place.priority) {
            PlaneLine(plan, work, out).draw(true);
        } else {
            draw_plane(plan, work, out);
        }
    }
    draw_sprites_up_to(work.sprite_line.count);
    out.finish();
}

#else

/// For a CPU with no usable vectors.
void draw_line(Workspace& work, Color* row) {
    for (int x = 0; x < work.vram.width(); ++x) row[x] = sample_pixel(work.vram, x, work.vram.line());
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
