// Reads one line of a source, in the cheapest way that its ray allows. See map_reader.hpp for what a reader is.
#if defined(HBLANK_FETCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_FETCH_INL
#undef HBLANK_FETCH_INL
#else
#define HBLANK_FETCH_INL
#endif

#include <algorithm>
#include <cstring>

#include "ppu/render/lookup-inl.hpp"
#include "ppu/render/scene.hpp"
#include "ppu/render/walk-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

/// Reads a surface's own pixels. Its step must be 1 for `copy`.
template <class Pixel>
struct SurfaceReader {
    HWY_INLINE void copy(Pixel* out, int u, int v, int count) const {
        const Pixel* from = pixels + v * pitch + u;
        if (count * sizeof(Pixel) <= 16) {
            std::memcpy(out, from, 16);
        } else {
            copy_pixels(out, from, count);
        }
    }
    HWY_INLINE Pixel at(int offset) const { return pixels[offset]; }

    const Pixel* pixels;
    int step;
    int pitch;
    Pixel clear;
};

/// Reads an indexed surface as colours, for a palette with no entry to stand for what is outside.
struct PalettedReader {
    void copy(Color* out, int u, int v, int count) const {
        for (int i = 0; i < count; i += byte_lanes) look_up_into<false>(pixels + v * pitch + u + i, tables, out + i);
    }
    HWY_INLINE Color at(int offset) const { return tables.colors[pixels[offset]]; }

    const std::uint8_t* pixels;
    int step;
    int pitch;
    const PaletteTables& tables;
    static constexpr Color clear = transparent;
};

/// The row within the source, or -1 beyond a clear edge.
HWY_INLINE int row_within(std::int64_t row, Axis axis) {
    if (axis.edge == Edge::wrap) return wrap(row, axis.size);
    const auto nearest = static_cast<int>(std::clamp<std::int64_t>(row, 0, axis.size - 1));
    return axis.edge == Edge::clamp || nearest == row ? nearest : -1;
}

/// The part of a run of `count` pixels from column `u` that lies on the source.
HWY_INLINE Span span_within(std::int64_t u, int count, Axis axis) {
    const auto within_run = [count](std::int64_t x) { return static_cast<int>(std::clamp<std::int64_t>(x, 0, count)); };
    return {within_run(-u), within_run(axis.size - u)};
}

template <class Reader, class Pixel>
HWY_NOINLINE void read_over_edge(const Reader& reader, Pixel* out, std::int64_t u, int v, int count, Axis axis) {
    const auto beyond = [&](Span span, int edge_column) HWY_ATTR {
        if (span.empty()) return;
        if (axis.edge == Edge::clamp) reader.copy(out + span.begin, edge_column, v, 1);
        fill_pixels(out + span.begin, span.count(), axis.edge == Edge::clamp ? out[span.begin] : reader.clear);
    };
    const Span inside = span_within(u, count, axis);
    beyond({0, inside.begin}, 0);
    if (!inside.empty()) reader.copy(out + inside.begin, static_cast<int>(u + inside.begin), v, inside.count());
    beyond({inside.end, count}, axis.size - 1);
}

/// Reads `count` neighbouring pixels, edges and all. `v` is from row_within.
template <class Reader, class Pixel>
HWY_INLINE void read_run(const Reader& reader, Pixel* out, std::int64_t u, int v, int count, Axis axis) {
    if (v < 0) {
        fill_pixels(out, count, reader.clear);
    } else if (axis.edge != Edge::wrap) {
        read_over_edge(reader, out, u, v, count, axis);
    } else {
        int column = wrap(u, axis.size);
        for (; column + count > axis.size; column = 0) {
            const int part = axis.size - column;
            reader.copy(out, column, v, part);
            out += part;
            count -= part;
        }
        reader.copy(out, column, v, count);
    }
}

/// Takes pixel (fraction + x * step) >> 16 of `from` for each x.
template <class Pixel>
HWY_INLINE void stretch(Pixel* out, const Pixel* from, std::uint32_t fraction, std::uint32_t step, int count) {
#if HWY_TARGET == HWY_AVX3_DL
    if constexpr (sizeof(Pixel) == 1) {
        if (step <= 2 * Fixed::one) {
            const Pixels ramp = hn::Mul(hn::Iota(pixels_tag, 0), hn::Set(pixels_tag, step));
            const Pixels stride = hn::Set(pixels_tag, step * pixel_lanes);
            const Bytes doubled = hn::Add(hn::Iota(bytes_tag, 0), hn::Iota(bytes_tag, 0));
            const Bytes whole_parts = hn::Add(hn::Add(doubled, doubled), splat(std::uint8_t{2}));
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
                const std::uint8_t* window = from + (fraction >> Fixed::fraction_bits);
                store(pick_bytes(load(window), load(window + byte_lanes), picks), out + x);
            }
            return;
        }
    }
#endif
    HWY_UNROLL(8)
    for (int x = 0; x < count; ++x, fraction += step) out[x] = from[fraction >> Fixed::fraction_bits];
}

template <class Reader, class Pixel>
HWY_INLINE void gather_vectors(const Reader& reader, Pixel* out, const Walk& walk, const Scratch& scratch) {
    std::int32_t* const us = scratch.us.data();
    if constexpr (requires { reader.at(0); }) {
        const Reader local = reader;
        constexpr std::int32_t outside = INT32_MIN;
        follow(walk, [&](int i, Ints u, Ints v) HWY_ATTR {
            const Ints offset = hn::Add(local.step == 1 ? u : hn::Neg(u), hn::Mul(v, hn::Set(ints_tag, local.pitch)));
            hn::Store(hn::IfThenElse(hn::Lt(u, hn::Zero(ints_tag)), hn::Set(ints_tag, outside), offset), ints_tag,
                      us + i);
        });
        // A plain loop is as fast as the CPU's gathers, or faster.
        const auto read_all = [&, count = walk.count](auto read) {
            for (int i = 0; i < count; i += 4) {
                HWY_UNROLL(4)
                for (int lane = 0; lane < 4; ++lane) out[i + lane] = read(us[i + lane]);
            }
        };
        if (walk.x.edge != Edge::clear && walk.y.edge != Edge::clear) {
            read_all([&](int offset) HWY_ATTR { return local.at(offset); });
        } else {
            read_all([&](int offset) HWY_ATTR {
                const Pixel choices[] = {local.at(offset == outside ? 0 : offset), local.clear};
                return choices[offset == outside];
            });
        }
    } else {
        std::int32_t* const vs = scratch.vs.data();
        follow(walk, [&](int i, Ints u, Ints v) HWY_ATTR {
            hn::Store(u, ints_tag, us + i);
            hn::Store(v, ints_tag, vs + i);
        });
        reader.gather(out, us, vs, walk.count);
    }
}

/// Reads any walk at all, pixel by pixel.
template <class Reader, class Pixel>
HWY_NOINLINE void gather(const Reader& reader, Pixel* out, const Walk& walk, const Scratch& scratch) {
    if (HWY_LIKELY(std::abs(walk.ray.du) < Ramp::max_step && std::abs(walk.ray.dv) < Ramp::max_step)) {
        gather_vectors(reader, out, walk, scratch);
        return;
    }
    for (int i = 0; i < walk.count; ++i) {
        const Ray from = walk.ray.from(i);
        gather(reader, out + i,
               {{from.u, from.v, 0, 0}, 1, walk.x, walk.y, walk.shifts == nullptr ? nullptr : walk.shifts + i},
               scratch);
    }
}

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
    Pixel* run = is_run(ray) ? out : choose_buffer<Pixel>(scratch.wide_indices, scratch.wide_colors);
    read_run(reader, run, ray.column(), row_within(ray.row(), walk.y), needed, walk.x);
    if (!is_run(ray)) stretch(out, run, fraction, static_cast<std::uint32_t>(ray.du), walk.count);
}

template <class Reader, class Pixel>
HWY_NOINLINE void read_columns(const Reader& given, Pixel* out, const Walk& whole, const ColumnOffsets& columns,
                               const Scratch& scratch) {
    const Reader reader = given;
    const Walk walk = whole;
    const std::span<const Fixed> offsets = columns.offsets();
    const int width = columns.column_width();
    const auto for_each_column = [&](auto read) HWY_ATTR {
        std::size_t column = 0;
        for (int x = 0; x < walk.count; x += width) {
            read(x, std::min(width, walk.count - x), offsets[column].raw());
            if (++column == offsets.size()) column = 0;
        }
    };
    if (is_run(walk.ray) && walk.shifts == nullptr) {
        const std::int64_t first = walk.x.edge == Edge::wrap ? wrap(walk.ray.column(), walk.x.size) : walk.ray.column();
        for_each_column([&](int x, int count, std::int64_t offset) HWY_ATTR {
            const int row = row_within((walk.ray.v + offset) >> Fixed::fraction_bits, walk.y);
            const std::int64_t u = first + x;
            if (HWY_LIKELY((u | row) >= 0 && u + count <= walk.x.size)) {
                reader.copy(out + x, static_cast<int>(u), row, count);
            } else {
                read_run(reader, out + x, u, row, count, walk.x);
            }
        });
        return;
    }
    for_each_column([&](int x, int count, std::int64_t offset) HWY_ATTR {
        Walk part{walk.ray.from(x), count, walk.x, walk.y, walk.shifts == nullptr ? nullptr : walk.shifts + x};
        part.ray.v += offset;
        gather(reader, out + x, part, scratch);
    });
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
