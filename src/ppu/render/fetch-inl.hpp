// Reads one line of a source, in the cheapest way that its ray allows.
#if defined(HBLANK_FETCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_FETCH_INL
#undef HBLANK_FETCH_INL
#else
#define HBLANK_FETCH_INL
#endif

#include <algorithm>
#include <cstring>

#include "ppu/render/stretch-inl.hpp"
#include "ppu/render/walk-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

HWY_INLINE bool is_run(const Ray& ray) { return ray.du == Fixed::one && ray.dv == 0; }

/// Lists the offset in a surface of the row for each of the first `count` columns, which are a vector or more.
/// Returns false unless each row is inside the surface or one wrap away.
HWY_INLINE bool find_column_rows(const Walk& walk, const Fixed* offsets, int count, int pitch, std::int32_t* rows) {
    const int row = row_within(walk.ray.row(), {walk.y.size, walk.y.edge == Edge::wrap ? Edge::wrap : Edge::clear});
    if (row < 0) return false;
    const hn::ScalableTag<std::uint64_t> raw_tag;
    const auto v = hn::Set(raw_tag, row * Fixed::one + (walk.ray.v & (Fixed::one - 1)));
    const auto whole = [&](const Fixed* from) HWY_ATTR {
        const auto raws = hn::BitCast(raw_tag, load(reinterpret_cast<const std::uint8_t*>(from)));
        return hn::BitCast(pixels_tag, hn::ShiftRight<Fixed::fraction_bits>(hn::Add(raws, v)));
    };
    const Pixels period = hn::Set(pixels_tag, walk.y.edge == Edge::wrap ? walk.y.size : 0);
    Pixels lowest = hn::Zero(pixels_tag);
    for (int next = 0; next < count; next += pixel_lanes) {
        const int first = std::min(next, count - pixel_lanes);
        const Pixels found =
            hn::ConcatEven(pixels_tag, whole(offsets + first + pixel_lanes / 2), whole(offsets + first));
        // Without a sign, the one of these that is inside is the least.
        const Pixels wrapped = hn::Min(found, hn::Min(hn::Add(found, period), hn::Sub(found, period)));
        lowest = hn::Max(lowest, wrapped);
        hn::StoreU(hn::BitCast(ints_tag, hn::Mul(wrapped, hn::Set(pixels_tag, pitch))), ints_tag, rows + first);
    }
    return hn::AllTrue(pixels_tag, hn::Lt(lowest, hn::Set(pixels_tag, walk.y.size)));
}

/// Reads the common columns, or returns false: narrow ones, of a surface that wraps or holds the whole run.
template <class Pixel>
HWY_INLINE bool read_easy_columns(const Reader<Pixel>& reader, Pixel* out, const Walk& walk,
                                  const ColumnOffsets& columns, std::int32_t* rows) {
    const int width = columns.column_width();
    const int count = (walk.count - 1) / width + 1;
    const bool wraps = walk.x.edge == Edge::wrap;
    const std::int64_t u = wraps ? wrap(walk.ray.column(), walk.x.size) : walk.ray.column();
    if (width > 16 / int{sizeof(Pixel)} || count < pixel_lanes || count > columns.count() || u < 0 ||
        (!wraps && u + walk.count > walk.x.size) ||
        !find_column_rows(walk, columns.offsets().data(), count, reader.pitch, rows)) {
        return false;
    }
    const Pixel* from = reader.pixels + u;
    const std::int32_t* row = rows;
    for (int edge = walk.x.size + reader.repeat - static_cast<int>(u);; edge += walk.x.size) {
        const int before_edge = edge >= walk.count ? count : (edge - 1) / width + 1;
        HWY_UNROLL(4)
        for (; row < rows + before_edge; ++row, out += width, from += width) std::memcpy(out, from + *row, 16);
        if (edge >= walk.count) return true;
        from -= walk.x.size;
        const int past_edge = before_edge * width - edge;
        std::memcpy(out - past_edge, from - past_edge + row[-1], 16);
    }
}

template <class Pixel>
HWY_NOINLINE void read_columns(const Reader<Pixel>& reader, Pixel* out, const Walk& walk, const ColumnOffsets& columns,
                               const Scratch& scratch) {
    const int width = columns.column_width();
    const bool runs = is_run(walk.ray) && walk.shifts == nullptr;
    if (runs && reader.pixels != nullptr && read_easy_columns(reader, out, walk, columns, scratch.us.data())) return;
    for (int x = 0; x < walk.count; x += width) {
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

/// Reads a line of a plane. The pixels are left in its surface if they can be, and are otherwise put in `room`.
template <class Pixel>
HWY_INLINE Fetched<Pixel> fetch(const Reader<Pixel>& reader, Pixel* room, const Walk& walk,
                                const ColumnOffsets* columns, const Scratch& scratch) {
    const Ray& ray = walk.ray;
    if (columns != nullptr) {
        read_columns(reader, room, walk, *columns, scratch);
    } else if (walk.shifts != nullptr || !is_stretch(ray)) {
        gather(reader, room, walk, scratch);
    } else if (const int v = row_within(ray.row(), walk.y); v < 0) {
        return {};
    } else if (is_run(ray)) {
        const Span span =
            walk.x.edge == Edge::clear ? span_within(ray.column(), walk.count, walk.x) : Span{0, walk.count};
        if (span.empty()) return {};
        return {find_run(reader, room, ray.column() + span.begin, v, span.count(), walk.x), span};
    } else {
        const auto fraction = static_cast<std::uint32_t>(ray.u & (Fixed::one - 1));
        const auto needed = static_cast<int>((fraction + (walk.count - 1) * ray.du) >> Fixed::fraction_bits) + 1;
        const Pixel* run = find_run(reader, scratch.wide<Pixel>(), ray.column(), v, needed, walk.x);
        stretch(room, run, fraction, static_cast<std::uint32_t>(ray.du), walk.count);
    }
    return {room, {0, walk.count}};
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
