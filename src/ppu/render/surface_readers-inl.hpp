// Readers of bitmaps and flat maps. map_reader.hpp says what a reader is; these have `at` in place of `gather`.
#if defined(HBLANK_SURFACE_READERS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef HBLANK_SURFACE_READERS_INL
#undef HBLANK_SURFACE_READERS_INL
#else
#define HBLANK_SURFACE_READERS_INL
#endif

#include <cstring>

#include "ppu/render/lookup-inl.hpp"
#include "ppu/render/surfaces.hpp"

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
    void copy(Color* out, int u, int v, int count) const { look_up(pixels + v * pitch + u, count, tables, out); }
    HWY_INLINE Color at(int offset) const { return tables.colors[pixels[offset]]; }

    const std::uint8_t* pixels;
    int step;
    int pitch;
    const PaletteTables& tables;
    static constexpr Color clear = transparent;
};

HWY_INLINE SurfaceReader<std::uint8_t> index_reader(const Surface& surface, const PaletteTables& tables) {
    return {surface.indices, surface.step, surface.pitch, static_cast<std::uint8_t>(tables.key)};
}

}  // namespace hblank::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
