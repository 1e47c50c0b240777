#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "hblank/image.hpp"
#include "hblank/palette.hpp"

namespace hblank {

/// What a plane can show: a Bitmap or a TileMap.
class Source : public VideoObject {
public:
    /// In pixels.
    Size size() const { return size_; }

protected:
    Source(const Slot& slot, Size size) : VideoObject(slot), size_(size) {}
    ~Source() = default;

private:
    Size size_;
};

/// Pixels in video memory, indexed or RGBA. Writes stay.
class Bitmap : public Source {
public:
    Bitmap(const Slot& slot, const Image& image, Palette* palette);

    bool indexed() const { return palette_ != nullptr; }
    /// An Error if the bitmap is RGBA.
    const Palette& palette() const;
    Palette& palette() { return const_cast<Palette&>(std::as_const(*this).palette()); }

    /// An Error if the bitmap is RGBA.
    std::uint8_t index(int x, int y) const;
    /// Through the bitmap's own palette, if it is indexed.
    Color color(int x, int y) const;

    /// For an indexed bitmap.
    void set(int x, int y, int index);
    /// For an RGBA bitmap.
    void set(int x, int y, Color color);

    /// A copy of the pixels and the palette.
    Image image() const;

    /// All the pixels of an indexed bitmap. An Error if it is RGBA.
    Rows<const std::uint8_t> indices() const {
        if (!indexed()) fail_kind();
        return {indices_.data() + margin, size(), size().width};
    }
    /// All the pixels of an RGBA bitmap. An Error if it is indexed.
    Picture colors() const {
        if (indexed()) fail_kind();
        return {colors_.data() + margin, size(), size().width};
    }

private:
    friend struct Surface;

    /// Spare pixels before and after the real ones, so that the renderer can read whole vectors.
    static constexpr int margin = 128;

    [[noreturn]] void fail_kind() const;
    int position(int x, int y, bool as_indexed) const;

    Palette* palette_;
    std::vector<std::uint8_t> indices_;
    std::vector<Color> colors_;
};

}  // namespace hblank
