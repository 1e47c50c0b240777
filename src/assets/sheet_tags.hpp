#pragma once

#include <string>
#include <vector>

#include "assets/document.hpp"

namespace hblank::assets {

/// Stands for a frame that Aseprite's Ignore Empty left out.
inline constexpr int omitted_frame = -1;

/// One of Aseprite's tags, as it was exported for one sprite and layer.
struct TaggedFrames {
    Node tag;
    std::string owner;        ///< The sprite, the layer or both, if the sheet has several.
    std::vector<int> frames;  ///< Places in the sheet, or omitted_frame.
};

/// Or from its fork, LibreSprite.
bool is_from_aseprite(const Node& meta);

/// A tag counts the frames of its sprite, not those of the sheet, and only the frames' names link the two.
/// Tags that were not exported are left out. An Error if the names cannot tell which frames a tag means.
std::vector<TaggedFrames> find_tagged_frames(const Node& meta, const std::vector<std::string>& frame_names);

}  // namespace hblank::assets
