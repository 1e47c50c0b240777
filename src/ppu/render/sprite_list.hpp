#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "ppu/mapping.hpp"
#include "ppu/order.hpp"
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

/// Plans the part of a sprite that is within `clip`.
void plan_sprite(SpritePlan& plan, const Sprite& sprite, const Surfaces& art, const FarRect& clip);

/// The sprites that a line may show, from the back.
struct SpriteLine {
    const std::uint64_t* bits = nullptr;  ///< One for each plan, set if it is on the line.
    const SpritePlan* const* plans = nullptr;
    std::span<const int> behind;  ///< For each place of a plane, how many of the plans are behind it.
    int count = 0;
};

/// The sprites from the back to the front, with one bit for each that says whether it is on this line.
class SpriteList {
public:
    /// `planes` is from list_plane_places, and lasts as long as this does.
    explicit SpriteList(const std::vector<Place>& planes) : planes_(planes) {}

    /// Lists all sprites afresh.
    void rebuild(const Vram& vram, const Surfaces& art);
    /// After a write to one sprite.
    void update(const Sprite& sprite, const Surfaces& art);
    /// After rebuild(), and when the planes have changed places.
    void count_behind();
    /// It takes time in proportion to the distance.
    void go_to(int line) {
        while (line_ != line) {
            const std::uint64_t* toggles = toggles_.data() + std::ptrdiff_t{line_ < line ? ++line_ : line_--} * words_;
            for (int word = 0; word < words_; ++word) active_[word] ^= toggles[word];
        }
    }
    int line() const { return line_; }

    int count() const { return static_cast<int>(order_.size()); }
    int rank_of(int id) const { return rank_[id]; }
    int id_at(int rank) const { return order_[rank].id; }
    SpriteLine on_line() const { return {active_.data(), ranked_.data(), behind_, count()}; }

private:
    void toggle(int rank);
    void place(int rank, Place entry);
    void move(int from, int to);

    const std::vector<Place>& planes_;
    std::vector<Place> order_;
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
