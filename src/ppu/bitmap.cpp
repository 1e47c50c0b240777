#include "hblank/bitmap.hpp"

#include <algorithm>
#include <bit>

#include "base/arithmetic.hpp"
#include "hblank/limits.hpp"

namespace hblank {
namespace {

template <class Pixel>
std::vector<Pixel> with_margins(const std::vector<Pixel>& pixels, int margin) {
    std::vector<Pixel> padded(pixels.size() + 2 * margin);
    std::ranges::copy(pixels, padded.begin() + margin);
    return padded;
}

template <class Pixel>
std::vector<Pixel> without_margins(const std::vector<Pixel>& padded, int margin) {
    return {padded.begin() + margin, padded.end() - margin};
}

}  // namespace

Bitmap::Bitmap(const Slot& slot, const Image& image, Palette* palette) : Source(slot, image.size), palette_(palette) {
    const auto [width, height] = image.size;
    if (std::min(width, height) < 1 || std::max(width, height) > limits::bitmap_side ||
        width * height > limits::bitmap_pixels) {
        fail("cannot be " + to_text(image.size) + "; the limits are " + std::to_string(limits::bitmap_side) +
             " a side and " + std::to_string(limits::bitmap_pixels) + " pixels");
    }
    const std::size_t given = indexed() ? image.indices.size() : image.colors.size();
    if (given != static_cast<std::size_t>(width) * height) {
        fail("the image is " + to_text(image.size) + " but holds " + std::to_string(given) + " pixels");
    }
    if (indexed()) {
        indices_ = with_margins(image.indices, margin);
    } else {
        colors_ = with_margins(image.colors, margin);
    }
}

const Palette& Bitmap::palette() const {
    if (!indexed()) fail("it is RGBA, so it has no palette; save it as an indexed picture");
    return *palette_;
}

void Bitmap::fail_kind() const {
    fail(indexed() ? "it is indexed, so its pixels are palette entries" : "it is RGBA, so its pixels are colours");
}

int Bitmap::position(int x, int y, bool as_indexed) const {
    if (as_indexed != indexed()) fail_kind();
    check_range("column", x, size().width);
    check_range("row", y, size().height);
    return y * size().width + x;
}

std::uint8_t Bitmap::index(int x, int y) const { return indices_[margin + position(x, y, true)]; }

Color Bitmap::color(int x, int y) const {
    return indexed() ? palette_->get(index(x, y)) : colors_[margin + position(x, y, false)];
}

void Bitmap::set(int x, int y, int index) {
    const int at = position(x, y, true);
    check_range("palette entry", index, Palette::size);
    if (watched()) announce(at, indices_[margin + at], index);
    indices_[margin + at] = static_cast<std::uint8_t>(index);
}

void Bitmap::set(int x, int y, Color color) {
    const int at = position(x, y, false);
    if (watched())
        announce(at, std::bit_cast<std::uint32_t>(colors_[margin + at]), std::bit_cast<std::uint32_t>(color));
    colors_[margin + at] = color;
}

Image Bitmap::image() const {
    if (!indexed()) return {.size = size(), .colors = without_margins(colors_, margin)};
    return {.size = size(),
            .indices = without_margins(indices_, margin),
            .palette = {palette_->colors().begin(), palette_->colors().end()}};
}

}  // namespace hblank
