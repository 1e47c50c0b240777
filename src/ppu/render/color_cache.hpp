#pragma once

#include <cstdint>
#include <memory>

#include "ppu/render/surfaces.hpp"

namespace hblank {

/// An indexed surface's colours in one palette. Each row is looked up when it is first needed.
struct ColorCache {
    /// Each row goes on for so many pixels with its own beginning, so that a vector can be read across the wrap.
    static constexpr int overlap = 64;

    struct Row {
        std::int64_t filled_at = 0;
        bool holes = false;
    };

    const PaletteTables* tables = nullptr;
    std::int64_t steady_from = 0;
    std::int64_t used_at = 0;
    std::int64_t placed_at = 0;  ///< When it got its share of the pool.
    Row* rows = nullptr;
    Color* pixels = nullptr;
    int pitch = 0;
};

/// Shares one pool of memory among the caches, and says when their rows are good. Times count the frames drawn.
/// A cache is used only once its art and palette have been left alone for a while, so changing ones pay nothing.
class ColorCaches {
public:
    void begin_frame();
    std::int64_t now() const { return now_; }
    /// The `steady_from` of a cache or palette that has just been written to.
    std::int64_t after_write() const { return now_ + (now_ > 1 ? quiet_frames : 1); }

    /// Whether a surface's rows would be read often enough to repay looking them up whole.
    static bool suits(Size surface, Size screen);

    /// Rows that were filled at this time or later are good. If it is in the future, the cache may not be used.
    std::int64_t good_from(ColorCache& cache, const PaletteTables& tables, Size surface) {
        if (cache.tables != &tables || cache.placed_at < emptied_at_) return claim(cache, tables, surface);
        cache.used_at = now_;
        return std::max(cache.steady_from, tables.steady_from);
    }

private:
    static constexpr int quiet_frames = 30;

    std::int64_t claim(ColorCache& cache, const PaletteTables& tables, Size surface);

    std::unique_ptr<std::byte[]> pool_;  // NOLINT(modernize-avoid-c-arrays): a vector would touch every page.
    std::size_t taken_ = 0;
    bool refused_ = false;
    std::int64_t now_ = 0;
    std::int64_t emptied_at_ = 1;
};

}  // namespace hblank
