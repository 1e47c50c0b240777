// Reads neighbouring pixels along a row of a source, across its edges.
#if defined(HBLANK_READER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_READER_INL
#undef HBLANK_READER_INL
#else
#define HBLANK_READER_INL
#endif

#include <algorithm>
#include <cstring>

#include "ppu/render/plane_plan.hpp"
#include "ppu/render/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

/// Gives a source's pixels, as indices or as colours: straight from a surface, if it has one of that kind.
template <class Pixel>
struct Reader {
    /// It may write up to 64 pixels too many.
    HWY_INLINE void copy(Pixel* out, int u, int v, int count) const {
        if (pixels == nullptr) return source.copy(out, u, v, count);
        copy_pixels(out, pixels + v * pitch + u, count);
    }

    const Pixel* pixels;
    int pitch;
    int repeat;  ///< As Surface::repeat.
    SourceReader<Pixel> source;
};

/// The part of a run of `count` pixels from column `u` that lies on the source.
HWY_INLINE Span span_within(std::int64_t u, int count, Extent extent) {
    const auto within_run = [count](std::int64_t x) { return static_cast<int>(std::clamp<std::int64_t>(x, 0, count)); };
    return {within_run(-u), within_run(extent.size - u)};
}

template <class Pixel>
HWY_INLINE void read_over_edge(const Reader<Pixel>& reader, Pixel* out, std::int64_t u, int v, int count,
                               Extent extent) {
    const auto beyond = [&](Span span, int edge_column) HWY_ATTR {
        if (span.empty()) return;
        if (extent.edge == Edge::clamp) reader.copy(out + span.begin, edge_column, v, 1);
        fill_pixels(out + span.begin, span.count(), extent.edge == Edge::clamp ? out[span.begin] : reader.source.clear);
    };
    const Span inside = span_within(u, count, extent);
    beyond({0, inside.begin}, 0);
    if (!inside.empty()) reader.copy(out + inside.begin, static_cast<int>(u + inside.begin), v, inside.count());
    beyond({inside.end, count}, extent.size - 1);
}

/// Reads `count` neighbouring pixels, edges and all. `v` is from row_within.
template <class Pixel>
HWY_NOINLINE void read_run(const Reader<Pixel>& reader, Pixel* out, std::int64_t u, int v, int count, Extent extent) {
    if (v < 0) {
        fill_pixels(out, count, reader.source.clear);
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

/// Each store is a whole vector that no other overlaps, so the CPU can pass it straight on to the loads that follow.
template <class Pixel>
HWY_NOINLINE void copy_wrapped_run(const Pixel* row, int size, int u, int count, Pixel* out) {
    constexpr int lanes = byte_lanes / sizeof(Pixel);
    for (int x = 0; x < count; x += lanes) {
        auto pixels = load(row + u);
        for (u += lanes; u >= size;) {
            u -= size;
            pixels =
                hn::IfThenElse(hn::FirstN(hn::DFromV<decltype(pixels)>(), lanes - u), pixels, load(row + u - lanes));
        }
        store(pixels, out + x);
    }
}

/// A run of a row that wraps, from a column within it: where it lies if it is in one piece, or else copied to `room`.
template <class Pixel>
HWY_INLINE const Pixel* find_wrapped_run(const Pixel* row, int size, int repeat, int u, int count, Pixel* room) {
    if (u + count <= size + repeat) return row + u;
    copy_wrapped_run(row, size, u, count, room);
    return room;
}

/// The same for any run. `v` is within the source.
template <class Pixel>
HWY_INLINE const Pixel* find_run(const Reader<Pixel>& reader, Pixel* room, std::int64_t u, int v, int count,
                                 Extent extent) {
    if (reader.pixels != nullptr) {
        const Pixel* row = reader.pixels + v * reader.pitch;
        if (extent.edge == Edge::wrap)
            return find_wrapped_run(row, extent.size, reader.repeat, wrap(u, extent.size), count, room);
        if (u >= 0 && u + count <= extent.size) return row + u;
    }
    read_run(reader, room, u, v, count, extent);
    return room;
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
