// Puts spans of indices and colours together, from the back.
#if defined(HBLANK_COMPOSITOR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_COMPOSITOR_INL
#undef HBLANK_COMPOSITOR_INL
#else
#define HBLANK_COMPOSITOR_INL
#endif

#include <algorithm>
#include <utility>

#include "ppu/render/blend-inl.hpp"
#include "ppu/render/lookup-inl.hpp"
#include "ppu/render/workspace.hpp"
#include "ppu/screen_look.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

/// Copies the indices that are not the key, to anywhere in a line.
HWY_INLINE void merge_indices(std::uint8_t* to, const std::uint8_t* from, int count, std::uint8_t key) {
    const auto merge = [&](auto wanted) HWY_ATTR {
        const auto front = hn::LoadU(sixteen_tag, from);
        const auto shown = hn::And(hn::Ne(front, hn::Set(sixteen_tag, key)), wanted);
#if HWY_TARGET == HWY_AVX3_DL
        hn::BlendedStore(front, shown, sixteen_tag, to);
#else
        hn::StoreU(hn::IfThenElse(shown, front, hn::LoadU(sixteen_tag, to)), sixteen_tag, to);
#endif
    };
    for (; HWY_UNLIKELY(count > 16); count -= 16, from += 16, to += 16) merge(hn::FirstN(sixteen_tag, 16));
    const hn::RebindToSigned<decltype(sixteen_tag)> places_tag;
    merge(hn::RebindMask(sixteen_tag,
                         hn::Lt(hn::Iota(places_tag, 0), hn::Set(places_tag, static_cast<std::int8_t>(count)))));
}

/// The line is a whole number of vectors long.
inline HWY_NOINLINE void apply_look(const ScreenLook& look, Color* line, int width) {
    for (int x = 0; look.mosaic > 1 && x < width; x += look.mosaic) {
        std::fill_n(line + x, std::min(look.mosaic, width - x), Color{line[x]});
    }
    if (!look.changes_colors()) return;
    const Pixels fade_to = hn::AndNot(splat(black), splat(look.fade_to));
    for (int x = 0; x < width; x += pixel_lanes) {
        const Pixels color = multiply(load(line + x), splat(look.tint));
        store(lerp(color, hn::Or(fade_to, hn::And(color, splat(black))), hn::Set(pixels_tag, look.fade)), line + x);
    }
}

/// Indices of one palette are merged as bytes for as long as they keep coming, and looked up once.
/// In each `add`, `from` is the pixel for the start of the span, which is not empty.
class Compositor {
public:
    Compositor(const Workspace& work, Color* row)
        : vram_(work.vram),
          row_(row),
          width_(work.vram.width()),
          line_(width_ % byte_lanes == 0 ? row : work.scratch.line.data()),
          merged_(work.scratch.merged.data()),
          looked_up_(work.scratch.looked_up.data()),
          backdrop_(work.vram.backdrop) {}

    HWY_INLINE void add(const std::uint8_t* from, Span span, const PaletteTables& tables, Style style) {
        const bool whole = span.count() == width_;
        if (HWY_UNLIKELY(!style.plain() || !tables.keyed || (!whole && tables.key < 0))) {
            add_looked_up(from, span, tables, style);
        } else if (whole) {
            merge_line({from}, tables);
        } else {
            if (merging_ != &tables) {
                flush();
                fill_pixels(merged_, width_, static_cast<std::uint8_t>(tables.key));
                merging_ = &tables;
            }
            merge_indices(merged_ + span.begin, from, span.count(), static_cast<std::uint8_t>(tables.key));
        }
    }

    /// For a whole line, in the plain style, of a keyed palette.
    HWY_INLINE void merge_line(Pieces from, const PaletteTables& tables) {
        std::uint8_t* const merged = merged_;
        const int width = width_;
        if (merging_ != &tables || tables.key < 0) {
            flush();
            merging_ = &tables;
            for (int x = 0; x < width; x += byte_lanes) store(from.at(x), merged + x);
            return;
        }
        const Bytes key = splat(static_cast<std::uint8_t>(tables.key));
        for (int x = 0; x < width; x += byte_lanes) {
            const Bytes front = from.at(x);
            store(hn::IfThenElse(hn::Eq(front, key), load(merged + x), front), merged + x);
        }
    }

    HWY_INLINE void add(const Color* from, Span span, Style style) {
        settle();
        blend_span(line_, from, span, style, backdrop_.a == 255, vram_);
    }

    void add(Color color, Span span, Blend mode) {
        fill_pixels(looked_up_, span.count(), color);
        add(looked_up_, span, {white, mode});
    }

    /// The palette whose indices merge_indices may put straight into merged(), or null.
    const PaletteTables* merging() const { return merging_ != nullptr && merging_->key >= 0 ? merging_ : nullptr; }
    std::uint8_t* merged() const { return merged_; }

    HWY_INLINE void finish() {
        settle();
        if (HWY_UNLIKELY(!ScreenLook::at_defaults(vram_))) apply_look(ScreenLook(vram_), line_, width_);
        if (line_ != row_) std::copy_n(line_, width_, row_);
    }

private:
    HWY_NOINLINE void add_looked_up(const std::uint8_t* from, Span span, const PaletteTables& tables, Style style) {
        settle();
        if (span.count() == width_ && tables.keyed && style.shade == white && backdrop_.a == 255) {
            if (style.blend == Blend::add) return put_keyed<Blend::add>(from, tables);
            if (style.blend == Blend::subtract) return put_keyed<Blend::subtract>(from, tables);
        }
        look_up(from, span.count(), tables, looked_up_);
        add(looked_up_, span, style);
    }

    /// Brings the line of colours up to date.
    HWY_INLINE void settle() {
        flush();
        if (!started_) fill_pixels(line_, width_, backdrop_);
        started_ = true;
    }

    HWY_INLINE void flush() {
        if (merging_ != nullptr) put_keyed<Blend::normal>(merged_, *std::exchange(merging_, nullptr));
    }

    /// Puts a whole line of a keyed palette's indices on the colours. Any mode but normal needs those opaque.
    template <Blend mode>
    HWY_NOINLINE HWY_FLATTEN void put_keyed(const std::uint8_t* from, const PaletteTables& tables) {
        const bool started = std::exchange(started_, true);
        const Lookup lookup(tables);
        const bool has_key = tables.key >= 0;
        const Bytes key = splat(static_cast<std::uint8_t>(tables.key));
        const std::uint8_t* const end = from + width_;
        for (Color* to = line_; from < end; from += byte_lanes, to += byte_lanes) {
            const auto holes = hn::Eq(load(from), key);
            if (mode == Blend::normal && (hn::AllFalse(bytes_tag, holes) || !has_key)) {
                lookup.into<true>(from, to);
                continue;
            }
            if (!started) fill_pixels(to, byte_lanes, backdrop_);
            if (has_key && hn::AllTrue(bytes_tag, holes)) continue;
            lookup.each<false>(from, [to](int i, Pixels front) HWY_ATTR {
                const Pixels back = load(to + i);
                const Pixels combined =
                    mode == Blend::normal ? front : hn::Or(combine<mode>(back, front), splat(black));
                store(hn::IfThenElse(hn::TestBit(front, hn::Set(pixels_tag, 1U << 31)), combined, back), to + i);
            });
        }
    }

    const Vram& vram_;
    Color* row_;
    int width_;
    Color* line_;  ///< The row itself, if whole vectors fit it.
    std::uint8_t* merged_;
    Color* looked_up_;
    Color backdrop_;
    const PaletteTables* merging_ = nullptr;
    bool started_ = false;  ///< Whether line_ holds anything yet.
};

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
