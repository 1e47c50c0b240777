// Highway includes this file again for each CPU target, and one of them is chosen at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "line_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "ppu/render/workspace.hpp"

// Emulated vectors are slow to compile, so a CPU without real ones gets the plain renderer.
#undef HBLANK_HAS_VECTORS
#define HBLANK_HAS_VECTORS (HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128)

#if HBLANK_HAS_VECTORS
#include "ppu/render/planes-inl.hpp"
#include "ppu/render/sprites-inl.hpp"
#endif

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

#if HBLANK_HAS_VECTORS

HWY_FLATTEN void draw_line(Workspace& work, Color* row) {
    for (PlanePlan& plan : work.planes) {
        plan.bring_up_to_date(work, [&](auto begin) HWY_ATTR {
            return same_bytes<begin(), sizeof plan.seen>(static_cast<const detail::PlaneState*>(plan.plane),
                                                         &plan.seen);
        });
    }
    Compositor out(work, row);
    work.from_the_back([&](PlanePlan& plan, bool priority) HWY_ATTR { draw_plane(plan, priority, work, out); },
                       [&](int first, int end) HWY_ATTR { draw_sprites(first, end, work, out); });
    out.finish();
}

LineKernel line_kernel() { return draw_line; }

#else

LineKernel line_kernel() { return draw_plain_line; }

#endif

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace hblank {

HWY_EXPORT(line_kernel);

LineKernel choose_line_kernel() { return HWY_DYNAMIC_DISPATCH(line_kernel)(); }

}  // namespace hblank
#endif
