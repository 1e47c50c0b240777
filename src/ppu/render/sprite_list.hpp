#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "ppu/mapping.hpp"
#include "ppu/render/art.hpp"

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
    void rebuild(const Vram& vram, const Art& art);
    /// After a write to one sprite, and after advance().
    void update(const Sprite& sprite, const Art& art);
    /// Moves on to the next line.
    void advance() {
        ++line_;
        for (int word = 0; word < words_; ++word) active_[word] ^= toggles_[line_ * words_ + word];
    }
    int line() const { return line_; }

    int count() const { return static_cast<int>(order_.size()); }
    /// How many of the sprites are behind that plane.
    int behind(int plane) const { return behind_[plane]; }

    /// Calls `draw(plan)` for those on this line among the sprites from `first` up to, but not including, `end`.
    template <class Draw>
    void for_each(int first, int end, Draw draw) const {
        const SpritePlan* const plans = plans_.data();
        for (int base = first & ~63; base < end; base += 64) {
            std::uint64_t bits = active_[base / 64];
            if (base < first) bits &= ~std::uint64_t{0} << (first - base);
            if (end - base < 64) bits &= (std::uint64_t{1} << (end - base)) - 1;
            for (; bits != 0; bits &= bits - 1) draw(plans[base + std::countr_zero(bits)]);
        }
    }

private:
    struct Entry {
        std::int64_t depth = 0;
        int id = 0;

        auto operator<=>(const Entry&) const = default;
    };

    void toggle(int rank);
    void move(int from, int to);
    void count_behind();

    std::vector<Entry> order_;
    std::vector<int> rank_;          ///< By id.
    std::vector<SpritePlan> plans_;  ///< By rank, as are the bits.
    std::vector<int> behind_;
    std::vector<std::uint64_t> active_;
    std::vector<std::uint64_t> toggles_;  ///< For each line, the bits that change as it begins.
    int words_ = 0;
    int line_ = 0;
};

}  // namespace hblank
