// Reads neighbouring pixels along a row of a source, across its edges.
#if defined(HBLANK_RUNS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_RUNS_INL
#undef HBLANK_RUNS_INL
#else
#define HBLANK_RUNS_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>

#include "ppu/render/plane_plan.hpp"
#include "ppu/render/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

/// The row within the source, or -1 beyond a clear edge.
HWY_INLINE int row_within(std::int64_t row, Extent extent) {
    if (extent.edge == Edge::wrap) return wrap(row, extent.size);
    const auto nearest = static_cast<int>(std::clamp<std::int64_t>(row, 0, extent.size - 1));
    return extent.edge == Edge::clamp || nearest == row ? nearest : -1;
}

/// A wrapping row of `size` indices, from column `u` on.
HWY_INLINE Pieces wrapped_row(const std::uint8_t* row, std::int64_t u, int size, int pitch) {
    const int column = wrap(u, size);
    // The next line most likely wants what lies below.
    HWY_UNROLL(5)
    for (int x = 0; x <= default_screen.width; x += 64) hwy::Prefetch(row + pitch + column + x);
    return {row + column, size - column, row};
}

/// The part of a run of `count` pixels from column `u` that lies on the source.
HWY_INLINE Span span_within(std::int64_t u, int count, Extent extent) {
    const auto within_run = [count](std::int64_t x) { return static_cast<int>(std::clamp<std::int64_t>(x, 0, count)); };
    return {within_run(-u), within_run(extent.size - u)};
}

template <class Reader, class Pixel>
HWY_NOINLINE void read_over_edge(const Reader& reader, Pixel* out, std::int64_t u, int v, int count, Extent extent) {
    const auto beyond = [&](Span span, int edge_column) HWY_ATTR {
        if (span.empty()) return;
        if (extent.edge == Edge::clamp) reader.copy(out + span.begin, edge_column, v, 1);
        fill_pixels(out + span.begin, span.count(), extent.edge == Edge::clamp ? out[span.begin] : reader.clear);
    };
    const Span inside = span_within(u, count, extent);
    beyond({0, inside.begin}, 0);
    if (!inside.empty()) reader.copy(out + inside.begin, static_cast<int>(u + inside.begin), v, inside.count());
    beyond({inside.end, count}, extent.size - 1);
}

/// Reads `count` neighbouring pixels, edges and all. `v` is from row_within.
template <class Reader, class Pixel>
HWY_INLINE void read_run(const Reader& reader, Pixel* out, std::int64_t u, int v, int count, Extent extent) {
    if (v < 0) {
        fill_pixels(out, count, reader.clear);
    } else if (extent.edge != Edge::wrap) {
        read_over_edge(reader, out, u, v, count, extent);
    } else {
        int column = wrap(u, extent.size);
        for (; column + count > extent.size; column = 0) {
            const int part = extent.size - column;
            reader.copy(out, column, v, part);
            out += part;
            count -= part;
        }
        reader.copy(out, column, v, count);
    }
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
