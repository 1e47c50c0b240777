#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "assets/document.hpp"
#include "hblank/tile_map.hpp"

namespace hblank::assets {

/// A rectangle of a tile layer's cells: a chunk of an infinite map, or else the whole layer.
struct Block {
    Node node;
    Rect area;
};

std::vector<Block> blocks_of(const Node& layer);

/// Its global tile ids, row by row, in whichever encoding the layer has.
std::vector<std::uint32_t> read_gids(const Node& layer, const Block& block);

/// The tile is the global id less one.
Cell cell_of(std::uint32_t gid);

std::string decode_base64(std::string_view text);

}  // namespace hblank::assets
