#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "ppu/mapping.hpp"
#include "ppu/order.hpp"
#include "ppu/render/surfaces.hpp"

namespace hblank {

/// How the lines of the screen cross a sprite that is scaled or turned.
struct Slant {
    /// The ray from the left of the sprite's area. It is the projection's own, with what all lines share worked out.
    Ray ray(int line) const {
        const double dy = line + 0.5 - projection.y;
        return {Fixed(u + projection.linear.xy * dy).raw() + lead.u,
                Fixed(v + projection.linear.yy * dy).raw() + lead.v, lead.du, lead.dv};
    }
    /// Call it after changing the projection. Its rays start at x = `anchor`, and the sprite's area at `left`.
    void aim(int anchor, int left);

    /// Works out a line's ray ahead of time, so that drawing need not wait for the sums.
    void get_ready(int line) const {
        const Ray found = ray(line);
        ready_u = found.u;
        ready_v = found.v;
        ready_line = line;
    }

    mutable std::int64_t ready_u = 0;
    mutable std::int64_t ready_v = 0;
    mutable int ready_line = -1;
    double u = 0;  ///< Under the anchor, before the line has had its say.
    double v = 0;
    Ray lead;  ///< From the anchor to the area.
    Projection projection;
};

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
    /// It is transformed and plain, with no mask. Its area is small and uncut, and no ray there strays far from it.
    bool compact = false;
    Slant slant;

    /// The pixels of a line that fall on the surface, and the ray from the first of them.
    struct Crossing {
        Ray ray;
        Span span;
    };
    Crossing crossing(int line) const;
};

/// Plans the part of a sprite that is within `clip`.
void plan_sprite(SpritePlan& plan, const Sprite& sprite, const Surfaces& art, const FarRect& clip);

/// The sprites that a line may show, from the back.
struct SpriteLine {
    const std::uint64_t* bits = nullptr;  ///< One for each plan, set if it is on the line.
    const SpritePlan* const* plans = nullptr;
    std::span<const int> behind;  ///< For each place of a plane, how many of the plans are behind it.
    int count = 0;

    /// Calls `visit(plan)` for each that is on the line, from `first` up to, but not including, `end`.
    template <class Visit>
    void for_each(int first, int end, const Visit& visit) const {
        std::uint64_t wanted = UINT64_MAX << (first & 63);
        for (int base = first & ~63; base < end; base += 64, wanted = UINT64_MAX) {
            if (end - base < 64) wanted &= (std::uint64_t{1} << (end - base)) - 1;
            const SpritePlan* const* const ranked = plans + base;
            for (std::uint64_t word = bits[base >> 6] & wanted; word != 0; word &= word - 1) {
                visit(*ranked[static_cast<unsigned>(std::countr_zero(word))]);
            }
        }
    }
};

template <class Visit>
void for_each_bit(const std::vector<std::uint64_t>& words, const Visit& visit) {
    for (int word = 0; word < std::ssize(words); ++word) {
        for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) visit(64 * word + std::countr_zero(bits));
    }
}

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
        for (int at = std::min(line, line_) + 1, last = std::max(line, line_); at <= last; ++at) {
            const std::uint64_t* toggles = toggles_.data() + std::ptrdiff_t{at} * words_;
            for (std::uint64_t& word : active_) word ^= *toggles++;
        }
        line_ = line;
        if (reranked_) rank_active();
    }
    int line() const { return line_; }

    bool empty() const { return words_ == 0; }
    int count() const { return static_cast<int>(listed_.size()); }
    int rank_of(int id) const { return rank_[slot_[id]]; }
    int id_at(int rank) const { return listed_[order_[rank]]; }
    /// After go_to().
    SpriteLine on_line() const {
        return {reranked_ ? by_rank_.data() : active_.data(), ranked_.data(), behind_, count()};
    }

private:
    void plan(const Sprite& sprite, const Surfaces& art);
    void toggle(int id);
    void rerank(int id);
    void rank_active();
    int count_behind(const Place& place) const;

    // A sprite's slot is its rank when they were listed. The bits keep to slots, so a change of depth moves none.
    const std::vector<Place>& planes_;
    std::vector<int> listed_;                ///< By slot: the id,
    std::vector<int> rank_;                  ///< and the rank.
    std::vector<int> order_;                 ///< By rank: the slot,
    std::vector<const SpritePlan*> ranked_;  ///< and the plan.
    std::vector<SpritePlan> plans_;          ///< These three are by id.
    std::vector<Place> places_;
    std::vector<int> slot_;
    std::vector<int> behind_;
    std::vector<std::uint64_t> active_;
    std::vector<std::uint64_t> toggles_;  ///< For each line, the bits that change as it begins.
    std::vector<std::uint64_t> by_rank_;  ///< The same as active_, for when ranks and slots differ.
    bool reranked_ = false;
    int words_ = 0;
    int line_ = 0;
};

}  // namespace hblank
