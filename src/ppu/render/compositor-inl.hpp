// Puts spans of indices and colours together, from the back.
#if defined(HBLANK_COMPOSITOR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_COMPOSITOR_INL
#undef HBLANK_COMPOSITOR_INL
#else
#define HBLANK_COMPOSITOR_INL
#endif

#include <hwy/cache_control.h>

#include <algorithm>
#include <array>
#include <utility>

#include "ppu/render/lookup-inl.hpp"
#include "ppu/render/reader-inl.hpp"
#include "ppu/render/workspace.hpp"
#include "ppu/screen_look.hpp"

HWY_BEFORE_NAMESPACE();
namespace hblank::HWY_NAMESPACE {

HWY_INLINE auto key_of(const PaletteTables& tables) {
    return hn::Set(sixteen_tag, static_cast<std::uint8_t>(tables.key));
}

/// Copies the indices that are not the key, to anywhere in a line.
HWY_INLINE void merge_indices(std::uint8_t* to, const std::uint8_t* from, std::ptrdiff_t count,
                              hn::Vec<decltype(sixteen_tag)> key) {
    const auto merge = [&](auto unwanted) HWY_ATTR {
        const auto front = hn::LoadU(sixteen_tag, from);
#if HWY_TARGET == HWY_AVX3_DL
        hn::BlendedStore(front, hn::Ne(hn::AndNot(unwanted, hn::Xor(front, key)), hn::Zero(sixteen_tag)), sixteen_tag,
                         to);
#else
        const auto hidden = hn::Or(hn::Eq(front, key), hn::MaskFromVec(unwanted));
        hn::StoreU(hn::IfThenElse(hidden, hn::LoadU(sixteen_tag, to), front), sixteen_tag, to);
#endif
    };
    for (; HWY_UNLIKELY(count > 16); count -= 16, from += 16, to += 16) merge(hn::Zero(sixteen_tag));
    alignas(32) static constexpr std::array<std::uint64_t, 4> edge{0, 0, UINT64_MAX, UINT64_MAX};
    merge(hn::LoadU(sixteen_tag, reinterpret_cast<const std::uint8_t*>(edge.data()) + 16 - count));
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

/// Looks up one row of a surface for its cache, and returns whether any of it is clear.
inline HWY_NOINLINE bool fill_cached_row(const Surface& surface, int v, PaletteTables& tables, Color* to) {
    const bool holes = look_up(surface.indices + v * surface.pitch, surface.size.width, tables, to);
    copy_pixels(to + surface.size.width, to, ColorCache::overlap);
    return holes;
}

/// Puts `count` colours of a cached row on a line, from column `u` on and round again.
template <Put how>
HWY_INLINE void put_cached(const Color* row, int u, int row_width, int count, Color* to) {
    const Color* from = row + u;
    for (const Color* const end = to + count; to < end; to += byte_lanes) {
        HWY_UNROLL(4)
        for (int i = 0; i < byte_lanes; i += pixel_lanes) put<how>(load(from + i), to + i);
        from += byte_lanes;
        from = from < row + row_width ? from : from - row_width;
    }
}

/// Indices of one palette are merged as bytes for as long as they keep coming, and looked up once.
/// In each `add`, `from` is the pixel for the start of the span, which is not empty.
class Compositor {
public:
    Compositor(Workspace& work, Color* row)
        : work_(work),
          row_(row),
          width_(work.vram.width()),
          line_(width_ % byte_lanes == 0 ? row : work.scratch.line.data()),
          merged_(work.scratch.merged.data()),
          room_(work.scratch.indices.data()) {}

    /// Where to put indices that are about to be added. A whole line of them there is not copied again.
    std::uint8_t* room() const { return room_; }

    HWY_NOINLINE void add(const std::uint8_t* from, Span span, PaletteTables& tables, Style style) {
        if (span.count() == width_ && style.shade == white && takes_line(tables, style.blend)) {
            if (style.blend == Blend::normal && merges_with(tables)) return merge_line(from);
            wait_with(tables, from);
            if (style.blend == Blend::add) return put_waiting<Put::add>();
            if (from == room_) std::swap(room_, merged_);
            own_waiting();
        } else if (style.plain() && tables.keyed && tables.key >= 0) {
            if (merging_ != &tables) {
                wait_with(tables, merged_);
                fill_pixels(merged_, width_, static_cast<std::uint8_t>(tables.key));
            }
            own_waiting();
            merge_indices(merged_ + span.begin, from, span.count(), key_of(tables));
        } else {
            look_up(from, span.count(), tables, work_.scratch.looked_up.data());
            add(work_.scratch.looked_up.data(), span, style);
        }
    }

    /// Whether a whole line of indices with no shade can go onto the colours with no step between.
    bool takes_line(const PaletteTables& tables, Blend mode) const {
        return tables.keyed && (mode == Blend::normal || (mode == Blend::add && work_.vram.backdrop.a == 255));
    }

    /// Adds a line that takes_line() allows: row `v` of a plane's surface, from column `u` on and round again.
    /// It is not read until it must be, since its colours may be in the plane's cache.
    HWY_INLINE void add_row(const PlanePlan& plan, bool priority, int u, int v) {
        const Surface& surface = plan.surfaces[priority ? 1 : 0];
        // The next line most likely wants what lies below.
        if (merging_ != nullptr || plan.cache == nullptr) {
            HWY_UNROLL(5)
            for (int x = 0; x <= default_screen.width; x += 64)
                hwy::Prefetch(surface.indices + (v + 1) * surface.pitch + u + x);
        }
        const bool adds = plan.style.blend == Blend::add;
        if (!adds && merges_with(*plan.tables)) return merge_line(find_row(surface, u, v, room_));
        wait_with(*plan.tables, nullptr);
        unread_ = {&surface, priority ? nullptr : plan.cache, u, v};
        if (adds) put_waiting<Put::add>();
    }

    HWY_NOINLINE void add(const Color* from, Span span, Style style) {
        flush();
        start();
        blend_span(line_, from, span, style, work_.vram.backdrop.a == 255, work_.vram);
    }

    void add(Color color, Span span, Blend mode) {
        fill_pixels(work_.scratch.looked_up.data(), span.count(), color);
        add(work_.scratch.looked_up.data(), span, {white, mode});
    }

    /// The palette whose indices merge_indices may put straight into merged(), or null.
    const PaletteTables* merging() const {
        return merging_ != nullptr && merging_->key >= 0 && waiting_ == merged_ ? merging_ : nullptr;
    }
    std::uint8_t* merged() const { return merged_; }

    HWY_INLINE void finish() {
        flush();
        start();
        if (HWY_UNLIKELY(work_.has_look)) apply_look(ScreenLook(work_.vram), line_, width_);
        if (line_ != row_) std::copy_n(line_, width_, row_);
    }

private:
    bool merges_with(const PaletteTables& tables) const { return merging_ == &tables && tables.key >= 0; }

    HWY_INLINE const std::uint8_t* find_row(const Surface& surface, int u, int v, std::uint8_t* room) const {
        return find_wrapped_run(surface.indices + v * surface.pitch, surface.size.width, surface.repeat, u, width_,
                                room);
    }

    HWY_INLINE void wait_with(PaletteTables& tables, const std::uint8_t* indices) {
        flush();
        merging_ = &tables;
        waiting_ = indices;
    }

    HWY_INLINE const std::uint8_t* read_waiting() const {
        return waiting_ != nullptr ? waiting_ : find_row(*unread_.surface, unread_.u, unread_.v, merged_);
    }

    /// Brings the waiting indices into merged_, where they can be changed.
    HWY_INLINE void own_waiting() {
        if (const std::uint8_t* from = read_waiting(); from != merged_) copy_pixels(merged_, from, width_);
        waiting_ = merged_;
    }

    HWY_INLINE void merge_line(const std::uint8_t* from) {
        const std::uint8_t* const back = read_waiting();
        std::uint8_t* const merged = merged_;
        const Bytes key = splat(static_cast<std::uint8_t>(merging_->key));
        waiting_ = merged;
        for_each_vector<std::uint8_t>(width_, [&](std::ptrdiff_t x) HWY_ATTR {
            const Bytes front = load(from + x);
            store(hn::IfThenElse(hn::Eq(front, key), load(back + x), front), merged + x);
        });
    }

    HWY_INLINE void start() {
        if (!started_) fill_backdrop();
    }

    HWY_NOINLINE void fill_backdrop() {
        fill_pixels(line_, width_, work_.vram.backdrop);
        started_ = true;
    }

    HWY_INLINE void flush() {
        if (merging_ != nullptr) put_waiting<Put::over>();
    }

    template <Put how>
    HWY_INLINE void put_waiting() {
        PaletteTables& tables = *std::exchange(merging_, nullptr);
        const bool may_be_cached =
            waiting_ == nullptr && unread_.cache != nullptr && tables.used.count() > most_uncached;
        if (!may_be_cached || !put_from_cache<how>(tables)) put_looked_up<how>(tables);
    }

    template <Put how>
    HWY_NOINLINE void put_looked_up(PaletteTables& tables) {
        const std::uint8_t* from = read_waiting();
        const bool is_first = how == Put::over && !started_;
        if (is_first && tables.was_solid && put_indices<Put::solid>(from, width_, tables, line_)) {
            started_ = true;
        } else if (survey(from, width_, tables) || how == Put::add) {
            if (is_first) tables.was_solid = false;
            start();
            put_indices<how>(from, width_, tables, line_);
        } else {
            started_ = true;
            const bool solid = put_indices<Put::solid>(from, width_, tables, line_);
            if (is_first) tables.was_solid = solid;
        }
    }

    template <Put how>
    HWY_NOINLINE bool put_from_cache(PaletteTables& tables) {
        const auto& [surface, cache, u, v] = unread_;
        const std::int64_t good_from = work_.caches.good_from(*cache, tables, surface->size);
        if (good_from > work_.caches.now()) return false;
        ColorCache::Row& row = cache->rows[v];
        Color* const colors = cache->pixels + v * cache->pitch;
        if (HWY_UNLIKELY(row.filled_at < good_from))
            row = {work_.caches.now(), fill_cached_row(*surface, v, tables, colors)};
        if (row.holes || how == Put::add) {
            start();
            put_cached<how>(colors, u, surface->size.width, width_, line_);
        } else {
            started_ = true;
            put_cached<Put::solid>(colors, u, surface->size.width, width_, line_);
        }
        return true;
    }

    /// What add_row() was given.
    struct Row {
        const Surface* surface = nullptr;
        ColorCache* cache = nullptr;
        int u = 0;
        int v = 0;
    };

    Workspace& work_;
    Color* row_;
    int width_;
    bool started_ = false;  ///< Whether line_ holds anything yet.
    Color* line_;           ///< The row itself, if whole vectors fit it.
    std::uint8_t* merged_;
    std::uint8_t* room_;
    PaletteTables* merging_ = nullptr;       ///< Unless it is null, a line of its indices is waiting to be looked up.
    const std::uint8_t* waiting_ = nullptr;  ///< Where they are, or null if they are still `unread_`.
    Row unread_;
};

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
