#pragma once

#include <optional>
#include <string>
#include <tuple>

#include "assets/art_cache.hpp"
#include "assets/file_log.hpp"
#include "hblank/assets.hpp"

namespace hblank::assets {

/// The bitmaps that one Loader has put in video memory, each picture once.
class BitmapCache {
public:
    explicit BitmapCache(Vram& vram) : vram_(&vram) {}

    Vram& vram() const { return *vram_; }

    /// Pixels of the colour `key` become clear. With no `name`, a new bitmap takes the file's.
    Bitmap& bitmap(const std::string& path, Colors colors, std::optional<Color> key = {}, const std::string& name = {});
    Bitmap& add(Image image, const std::string& name, std::optional<Color> key = {}, Palette* palette = nullptr);

    FileLog files;

private:
    Vram* vram_;
    ArtCache<std::tuple<std::string, Colors, std::optional<std::uint32_t>>> bitmaps_;
    std::size_t bytes_ = 0;  ///< Some may have ended with their scenes since they were counted.
};

/// An Error unless the area has pixels and lies within a picture of that size.
void check_within(const Rect& area, Size picture);

}  // namespace hblank::assets
