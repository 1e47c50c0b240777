#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "assets/aseprite/modes.hpp"
#include "assets/pictures/film.hpp"

// What an Aseprite file says, by docs/ase-file-specs.md of Aseprite's sources. Pixels stay packed in the file's bytes.
namespace hblank::assets::aseprite {

struct Layer {
    std::string name;
    int parent = -1;
    int sibling = 0;  ///< Its place among those of that parent.
    bool is_group = false;
    bool visible = true;  ///< By its own flag. A reference layer never is.
    bool is_background = false;
    Mode mode = Mode::normal;
    int opacity = 255;
    std::uint32_t tileset = 0;
};

/// The bits of a tilemap's cell.
struct TileBits {
    int bytes = 0;  ///< 0 for plain pixels.
    std::uint32_t number = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t flip_diagonal = 0;
};

/// A rectangle of pixels or of tiles.
struct Block {
    Size size;
    std::string_view bytes;
    bool compressed = true;
    TileBits tiles = {};
};

/// What one layer has in one frame.
struct Placement {
    int layer = 0;
    Point at;
    int opacity = 255;
    int z_index = 0;
    int block = 0;  ///< Linked cels share theirs.
};

struct Frame {
    int milliseconds = 100;
    int palette = 0;
    std::map<int, Placement> cels = {};  ///< By layer.
};

struct Tiles {
    Size size;  ///< Of one.
    std::uint32_t count = 0;
    bool zero_is_empty = true;
    std::string_view bytes;  ///< Empty if they are in another file.
};

struct File {
    Size size;
    int bytes_a_pixel = 4;  ///< 1 is indexed, and 2 is grey.
    int clear_index = -1;   ///< -1 unless it is indexed.
    /// Each group is put together alone, and then has a mode and an opacity of its own.
    bool composes_groups = false;
    std::vector<Layer> layers;  ///< From the back. A group comes before its members.
    std::vector<Frame> frames;
    std::vector<Block> blocks;
    std::vector<std::vector<Color>> palettes;  ///< Each of at most 256 colours. There is always one.
    std::map<std::uint32_t, Tiles> tilesets;
    std::vector<Animation> tags;

    LayerPath path_of(int layer) const;
};

/// The result refers to `bytes`.
File read(std::string_view bytes);

/// Exactly so many bytes, from a zlib stream.
std::string inflated(std::string_view packed, std::uint64_t count);

[[noreturn]] void fail_damaged(const std::string& cause);

}  // namespace hblank::assets::aseprite
