#include "ppu/render/color_cache.hpp"

#include <algorithm>

namespace hblank {
namespace {

constexpr std::size_t pool_bytes = std::size_t{12} << 20;
constexpr std::size_t cache_line = 64;
/// A full pool is emptied no more often than this, to make room for what is shown now.
constexpr int frames_between_emptyings = 600;

}  // namespace

void ColorCaches::begin_frame() {
    ++now_;
    if (pool_ == nullptr)
        pool_ = std::make_unique_for_overwrite<std::byte[]>(pool_bytes);  // NOLINT(modernize-avoid-c-arrays)
    if (!refused_ || now_ < emptied_at_ + frames_between_emptyings) return;
    emptied_at_ = now_;
    taken_ = 0;
    refused_ = false;
}

bool ColorCaches::suits(Size surface, Size screen) {
    return surface.width >= ColorCache::overlap && surface.width <= 4 * screen.width &&
           std::int64_t{surface.width} * surface.height <= 1 << 20;
}

std::int64_t ColorCaches::claim(ColorCache& cache, const PaletteTables& tables, Size surface) {
    if (cache.placed_at < emptied_at_) {
        const int pitch = odd_pitch(surface.width + ColorCache::overlap, sizeof(Color));
        const std::size_t pixel_bytes = sizeof(Color) * pitch * surface.height;
        const std::size_t bytes = pixel_bytes + sizeof(ColorCache::Row) * surface.height;
        void* start = pool_.get() + taken_;
        std::size_t room = pool_bytes - taken_;
        if (std::align(cache_line, bytes, start, room) == nullptr) {
            refused_ = true;
            return now_ + 1;
        }
        taken_ = pool_bytes - room + bytes;
        cache.placed_at = now_;
        cache.pitch = pitch;
        cache.pixels = static_cast<Color*>(start);
        cache.rows = reinterpret_cast<ColorCache::Row*>(static_cast<std::byte*>(start) + pixel_bytes);
        std::uninitialized_default_construct_n(cache.rows, surface.height);
        cache.steady_from = std::max(cache.steady_from, now_ + 1);
    } else if (cache.used_at + 1 < now_) {
        cache.steady_from = after_write();
    } else {
        return now_ + 1;  // Another palette has it.
    }
    cache.tables = &tables;
    cache.used_at = now_;
    return cache.steady_from;
}

}  // namespace hblank
