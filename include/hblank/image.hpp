#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hblank/color.hpp"
#include "hblank/geometry.hpp"

namespace hblank {

/// A picture in ordinary memory, row by row: either `indices` and `palette`, or `colors`.
struct Image {
    Size size;
    std::vector<std::uint8_t> indices = {};
    std::vector<Color> palette = {};
    std::vector<Color> colors = {};

    bool indexed() const { return !indices.empty(); }
};

/// How a file's colours are loaded.
enum class Colors : std::uint8_t {
    as_saved,        ///< An indexed file keeps its indices and palette order; any other is RGBA.
    indexed,         ///< An RGBA file goes through to_indexed().
    indexed_if_few,  ///< The same, but one of more than 256 colours stays RGBA.
};

namespace detail {
[[noreturn]] void fail_pixel(int x, int y, Size size);
}

/// Somebody else's rows of pixels. The pitch counts pixels from one row to the next.
/// A row or pixel outside `size` is an Error.
template <class Pixel>
struct Rows {
    Pixel* pixels = nullptr;
    Size size;
    std::ptrdiff_t pitch = 0;

    std::span<Pixel> row(int y) const {
        if (y < 0 || y >= size.height) [[unlikely]]
            detail::fail_pixel(0, y, size);
        return {pixels + y * pitch, static_cast<std::size_t>(size.width)};
    }
    Pixel& at(int x, int y) const {
        if (x < 0 || x >= size.width || y < 0 || y >= size.height) [[unlikely]]
            detail::fail_pixel(x, y, size);
        return pixels[y * pitch + x];
    }
};

using Picture = Rows<const Color>;

}  // namespace hblank
