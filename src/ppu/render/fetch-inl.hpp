// Reads one line of a source, in the cheapest way that its ray allows.
#if defined(HBLANK_FETCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_FETCH_INL
#undef HBLANK_FETCH_INL
#else
#define HBLANK_FETCH_INL
#endif

#include <algorithm>
#include <cstring>

#include "ppu/render/runs-inl.hpp"
#include "ppu/render/surface_readers-inl.hpp"
#include "ppu/render/walk-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

#if HWY_TARGET == HWY_AVX3_DL
/// Takes index (fraction + x * step) >> 16 of `from` for each x. The step is at most two pixels.
HWY_INLINE void stretch_by_permutes(std::uint8_t* out, Pieces from, std::uint32_t fraction, std::uint32_t step,
                                    int count) {
    const Pixels ramp = hn::Mul(hn::Iota(pixels_tag, 0), hn::Set(pixels_tag, step));
    const Pixels stride = hn::Set(pixels_tag, step * pixel_lanes);
    const Bytes whole_parts = hn::Add(hn::ShiftLeft<2>(hn::Iota(bytes_tag, 0)), splat(std::uint8_t{2}));
    for (int x = 0; x < count; x += byte_lanes, fraction += step * byte_lanes) {
        Pixels next = hn::Add(ramp, hn::Set(pixels_tag, fraction & (Fixed::one - 1)));
        const auto half = [&]() HWY_ATTR {
            const Pixels first = next;
            const Pixels second = hn::Add(first, stride);
            next = hn::Add(second, stride);
            return pick_bytes(hn::BitCast(bytes_tag, first), hn::BitCast(bytes_tag, second), whole_parts);
        };
        const Bytes lower = half();
        const Bytes picks = hn::IfThenElse(hn::FirstN(bytes_tag, byte_lanes / 2), lower, half());
        const auto window = static_cast<int>(fraction >> Fixed::fraction_bits);
        store(pick_bytes(from.at(window), from.at(window + byte_lanes), picks), out + x);
    }
}
#endif

HWY_INLINE bool is_run(const Ray& ray) { return ray.du == Fixed::one && ray.dv == 0; }

template <class Pixel>
HWY_INLINE Pixel* choose_buffer(const LineBuffer<std::uint8_t>& indices, const LineBuffer<Color>& colors) {
    if constexpr (std::is_same_v<Pixel, Color>) {
        return colors.data();
    } else {
        return indices.data();
    }
}

template <class Reader, class Pixel>
HWY_INLINE void read_walk(const Reader& reader, Pixel* out, const Walk& walk, const Scratch& scratch) {
    const Ray& ray = walk.ray;
    if (walk.shifts != nullptr || ray.dv != 0 || ray.du <= 0 || ray.du > Scratch::max_shrink * Fixed::one) {
        gather(reader, out, walk, scratch);
        return;
    }
    const auto fraction = static_cast<std::uint32_t>(ray.u & (Fixed::one - 1));
    const auto needed = static_cast<int>((fraction + (walk.count - 1) * ray.du) >> Fixed::fraction_bits) + 1;
    const int row = row_within(ray.row(), walk.y);
    const auto step = static_cast<std::uint32_t>(ray.du);
    Pixel* const run = is_run(ray) ? out : choose_buffer<Pixel>(scratch.wide_indices, scratch.wide_colors);
#if HWY_TARGET == HWY_AVX3_DL
    if constexpr (std::is_same_v<Reader, SurfaceReader<std::uint8_t>>) {
        if (step <= 2 * Fixed::one) {
            Pieces from{run};
            if (walk.x.edge == Edge::wrap && row >= 0 && needed <= walk.x.size) {
                from = wrapped_row(reader.pixels + row * reader.pitch, ray.column(), walk.x.size, reader.pitch);
            } else {
                read_run(reader, run, ray.column(), row, needed, walk.x);
            }
            stretch_by_permutes(out, from, fraction, step, walk.count);
            return;
        }
    }
#endif
    read_run(reader, run, ray.column(), row, needed, walk.x);
    if (is_run(ray)) return;
    HWY_UNROLL(8)
    for (int x = 0, count = walk.count; x < count; ++x) out[x] = run[(fraction + x * step) >> Fixed::fraction_bits];
}

/// The common columns: narrow, and inside the surface or one wrap away. Returns where it met another kind.
template <class Pixel>
HWY_INLINE int read_easy_columns(const SurfaceReader<Pixel>& reader, Pixel* out, int x, const Walk& walk,
                                 const ColumnOffsets& columns) {
    const int width = columns.column_width();
    const bool wraps_y = walk.y.edge == Edge::wrap;
    const std::int64_t u = walk.x.edge == Edge::wrap ? wrap(walk.ray.column() + x, walk.x.size) : walk.ray.column() + x;
    if (u < 0 || u >= walk.x.size || width * sizeof(Pixel) > 16) return x;
    const int end =
        std::min({walk.count, columns.count() * width, x + walk.x.size - static_cast<int>(u) - (width - 1)});
    if (x >= end) return x;
    const std::int64_t height = walk.y.size;
    const std::int64_t period = wraps_y ? height : 0;
    const std::int64_t v = walk.ray.v - (wraps_y ? walk.ray.row() - wrap(walk.ray.row(), walk.y.size) : 0) * Fixed::one;
    const std::int64_t pitch = reader.pitch;
    const Pixel* from = reader.pixels + u;
    for (const Fixed* offset = &columns.offsets()[x / width]; x < end; x += width, from += width, ++offset) {
        std::int64_t row = (v + offset->raw()) >> Fixed::fraction_bits;
        if (HWY_UNLIKELY(row < 0 || row >= height)) {
            row += row < 0 ? period : -period;
            if (row < 0 || row >= height) break;
        }
        std::memcpy(out + x, from + row * pitch, 16);
    }
    return x;
}

template <class Reader, class Pixel>
HWY_NOINLINE void read_columns(const Reader& reader, Pixel* out, const Walk& walk, const ColumnOffsets& columns,
                               const Scratch& scratch) {
    const int width = columns.column_width();
    const bool runs = is_run(walk.ray) && walk.shifts == nullptr;
    for (int x = 0; x < walk.count; x += width) {
        if constexpr (std::is_same_v<Reader, SurfaceReader<Pixel>>) {
            if (runs) x = read_easy_columns(reader, out, x, walk, columns);
            if (x >= walk.count) return;
        }
        Walk part{walk.ray.from(x), std::min(width, walk.count - x), walk.x, walk.y,
                  walk.shifts == nullptr ? nullptr : walk.shifts + x};
        part.ray.v += columns.offsets()[wrap(x / width, columns.count())].raw();
        if (runs) {
            read_run(reader, out + x, part.ray.column(), row_within(part.ray.row(), walk.y), part.count, walk.x);
        } else {
            gather(reader, out + x, part, scratch);
        }
    }
}

/// Some pixels for a span of the line. `first` is the one at the span's beginning.
template <class Pixel>
struct Fetched {
    const Pixel* first = nullptr;
    Span span;
};

/// Where a surface's row can serve as it is, or needs nothing but clear pixels, it is not copied.
template <class Pixel>
HWY_INLINE bool point_at_run(const SurfaceReader<Pixel>& reader, const Walk& walk, Fetched<Pixel>& fetched) {
    const int v = row_within(walk.ray.row(), walk.y);
    if (v < 0) return true;
    const std::int64_t u = walk.x.edge == Edge::wrap ? wrap(walk.ray.column(), walk.x.size) : walk.ray.column();
    if (u >= 0 && u + walk.count <= walk.x.size) {
        fetched = {reader.pixels + v * reader.pitch + u, {0, walk.count}};
        return true;
    }
    if (walk.x.edge != Edge::clear) return false;
    const Span inside = span_within(u, walk.count, walk.x);
    if (!inside.empty()) fetched = {reader.pixels + v * reader.pitch + u + inside.begin, inside};
    return true;
}

/// Reads a whole line of a plane.
template <class Reader>
HWY_INLINE auto fetch(const Reader& reader, const Walk& walk, const ColumnOffsets* columns, const Scratch& scratch) {
    using Pixel = std::remove_const_t<decltype(reader.clear)>;
    if constexpr (std::is_same_v<Reader, SurfaceReader<Pixel>>) {
        Fetched<Pixel> fetched;
        if (is_run(walk.ray) && columns == nullptr && walk.shifts == nullptr && point_at_run(reader, walk, fetched))
            return fetched;
    }
    auto* out = choose_buffer<Pixel>(scratch.indices, scratch.colors);
    if (columns == nullptr) {
        read_walk(reader, out, walk, scratch);
    } else {
        read_columns(reader, out, walk, *columns, scratch);
    }
    return Fetched<Pixel>{out, {0, walk.count}};
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
