#pragma once

#include <cstdint>
#include <vector>

#include "ppu/mapping.hpp"
#include "ppu/render/surfaces.hpp"

namespace hblank {

/// All that drawing a sprite needs.
struct alignas(64) SpritePlan {
    /// Its tables, if its rows can go as they are into a line of indices. Then these four suffice.
    const PaletteTables* direct = nullptr;
    Rect area;        ///< On the screen, and within it. Empty if nothing shows.
    Surface surface;  ///< With the flips. Unless it is transformed, it begins at the area's top left.

    PaletteTables* tables = nullptr;
    Style style;
    Lines mask;
    bool transformed = false;
    int anchor = 0;  ///< The x from which the projection's rays start.
    Projection projection;
};

/// The sprites from the back to the front, with one bit for each that says whether it is on this line.
class SpriteList {
public:
    /// Lists all sprites afresh, for the line that the beam is on.
    void rebuild(const Vram& vram, const Surfaces& art);
    /// After a write to one sprite, and after advance().
    void update(const Sprite& sprite, const Surfaces& art);
    /// Moves on to the next line.
    void advance() {
        ++line_;
        for (int word = 0; word < words_; ++word) active_[word] ^= toggles_[line_ * words_ + word];
    }
    int line() const { return line_; }

    int count() const { return static_cast<int>(order_.size()); }
    /// How many of the sprites are behind that plane.
    int behind(int plane) const { return behind_[plane]; }

    /// Bit n is set if the sprite ranked base + n is on this line. `base` is a multiple of 64.
    std::uint64_t on_line(int base) const { return active_[base / 64]; }
    const SpritePlan* const* by_rank() const { return ranked_.data(); }

private:
    struct Entry {
        std::int64_t depth = 0;
        int id = 0;

        auto operator<=>(const Entry&) const = default;
    };

    void toggle(int rank);
    void place(int rank, Entry entry);
    void move(int from, int to);
    void count_behind();

    std::vector<Entry> order_;
    std::vector<const SpritePlan*> ranked_;
    std::vector<SpritePlan> plans_;  ///< These two are by id, and the rest by rank.
    std::vector<int> rank_;
    std::vector<int> behind_;
    std::vector<std::uint64_t> active_;
    std::vector<std::uint64_t> toggles_;  ///< For each line, the bits that change as it begins.
    int words_ = 0;
    int line_ = 0;
};

}  // namespace hblank
