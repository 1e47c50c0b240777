#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "hblank/font.hpp"
#include "hblank/image.hpp"
#include "hblank/level.hpp"
#include "hblank/vram.hpp"

// Files to pictures, palettes, sheets and maps. Paths are UTF-8, in any letter case and with / or \ between folders.
// Bad input is an Error that names the file, the place and the cause. docs/formats.md lists the formats and limits.
namespace hblank {

/// PNG, JPEG, BMP, GIF, WebP, TGA or Aseprite. Of an animation, the first frame.
Image load_image(const std::string& path, Colors colors = Colors::as_saved);

/// The same picture, exactly, with a palette in the order that its colours first appear. All clear pixels share
/// one entry. An Error if it has more than 256 colours.
Image to_indexed(Image image);

/// The colours of a palette file or a picture: at most 256, except that an NES file of 512 gives them all.
/// Those are eight sets of 64, one for each value of the emphasis bits.
std::vector<Color> load_palette(const std::string& path);

/// What Level::bounds() would be, for choosing a screen before there is a PPU.
Rect map_bounds(const std::string& path);

enum class FileKind : std::uint8_t { other, picture, map };

/// By the extension alone, in any letter case. Every .json and .xml counts as a map.
FileKind file_kind(const std::string& path);

struct ArtworkOptions {
    std::string tag = {};   ///< The animation to play, instead of every frame in turn.
    bool needs_tag = true;  ///< If not, a file that lacks the tag plays every frame.
    /// Layers and groups of these names are left out of the picture.
    std::vector<std::string> hidden = {};
    Colors colors = Colors::as_saved;
};

struct Artwork {
    std::vector<Plane*> planes = {};  ///< From the back. There is at least one, and all are of one size.
    std::vector<std::string> tags = {};
};

/// Loads files into video memory. Asking twice for a file gives the same object, so that everything that uses a
/// picture shares one bitmap and one palette. What it returns outlives it.
class Loader {
public:
    /// A relative name is looked for in each folder in turn; with none, in the working folder.
    explicit Loader(Vram& vram, std::vector<std::string> folders = {});
    Loader(const Loader&) = delete;
    Loader& operator=(const Loader&) = delete;
    ~Loader();

    /// It is named after the file as first asked for, without folder or extension, as are tilesets and palettes.
    Bitmap& bitmap(const std::string& file, Colors colors = Colors::as_saved);
    /// What a plane shows of a picture, an animation or a sheet's JSON: a bitmap if it is still, and otherwise a map of
    /// one cell that plays every frame, round and round.
    Source& source(const std::string& file, Colors colors = Colors::as_saved);
    /// New planes that play the same files: one for each visible layer of an Aseprite file, as far as the PPU can draw
    /// them apart, and otherwise one.
    Artwork artwork(const std::string& file, const ArtworkOptions& options = {});
    /// A picture cut into a grid. A tile size of 0x0 makes the whole picture one tile.
    Tileset& tileset(const std::string& file, const Grid& grid, Colors colors = Colors::as_saved);
    /// An Aseprite file, an animation or a sheet's JSON (frames in file order, tags as animations), a Tiled tileset,
    /// or a picture as one tile.
    /// With a star, as in "hero_*.png", each picture that fits is a tile: hero_run1.png and hero_run2.png then make
    /// the animation "run", and "all" has every one.
    Tileset& tileset(const std::string& file, Colors colors = Colors::as_saved);
    /// Of an NES file of 512 colours, the first 64.
    Palette& palette(const std::string& file);
    /// A BMFont file, as text, XML or binary, with its pages.
    Font font(const std::string& file);
    /// A picture with a character in each cell.
    Font font(const std::string& file, const FontGrid& grid);
    /// A Tiled map. Each call adds new planes, maps and sprites, in front of those so far; the art is shared.
    Level level(const std::string& file, const LevelOptions& options = {}, Colors colors = Colors::as_saved);

    /// The path of a file of the game's own, or an Error that lists where it was looked for. It joins files().
    std::string find(const std::string& file);
    /// The absolute path of each file that was read or looked for, once, even if loading it failed.
    const std::vector<std::string>& files() const;
    /// Each name that was asked for and found, and the path that served it. A name keeps its path from then on.
    const std::map<std::string, std::string>& found() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace hblank
