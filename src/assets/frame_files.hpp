#pragma once

#include <string>
#include <vector>

#include "assets/bitmap_cache.hpp"

// The frames of a sprite, each in a file of its own: "hero_*.png".
namespace hblank::assets {

/// Whether the name's last part has a star.
bool names_frame_files(const std::string& name);

struct FrameFile {
    std::string name;       ///< The pattern, with its star filled in.
    std::string animation;  ///< What the star stands for, without its number.
    double number = 0;
};

/// Those of the first folder that has any, by animation and then by number. Empty if there are none.
std::vector<FrameFile> find_frame_files(const std::string& pattern, const std::vector<std::string>& folders);

/// Each file is a tile. The animations are "all", and those that the files name.
Tileset& load_frame_files(const std::string& pattern, const std::vector<std::string>& folders, BitmapCache& art,
                          Colors colors);

}  // namespace hblank::assets
