#pragma once

#include <cstdint>
#include <vector>

#include "ppu/render/sprite_list.hpp"

namespace hblank {

/// Cuts the sprites of bent object layers into the pieces that one line shows, and lists those with all other sprites.
class BentLayers {
public:
    /// Call it when the sprites are listed afresh, or change their order.
    void forget(const Vram& vram);
    /// After a write to one sprite.
    void update(const Sprite& sprite, const Surfaces& art);

    /// What to draw on the line that the list is on. It lasts until the next call.
    SpriteLine line(const Vram& vram, const SpriteList& list, const Surfaces& art);

private:
    struct Member {
        const SpritePlan* plan = nullptr;
        int rank = 0;
    };

    /// One layer's sprites, uncut, and by the rows that they cover.
    struct Index {
        void build(const ObjectLayer& layer, const SpriteList& list, const Surfaces& art);

        bool valid = false;
        std::vector<SpritePlan> plans;
        std::vector<std::uint64_t> ranks;        ///< A bit for each of them.
        std::vector<std::vector<Member>> bands;  ///< Of 2^band_bits rows from `top`, each in order of rank.
        int top = 0;
        int band_bits = 0;
        std::vector<Color> fill;  ///< A line of the window's colour,
        SpritePlan fill_plan;     ///< as a sprite.
    };

    struct Piece {
        int order = 0;  ///< Twice the rank, less one for a window's colour.
        Span span;
        Point shift;  ///< From where the plan lies to where it is drawn.
        const SpritePlan* plan = nullptr;
        const ObjectLayer* layer = nullptr;  ///< Null for a sprite that is not bent.
    };

    void add_layer(const ObjectLayer& layer, Index& index, const SpriteList& list);
    void add_run(const ObjectLayer& layer, const Index& index, Span span, FarPoint from);
    void add_fill(const ObjectLayer& layer, Index& index, Span span, int rank);
    SpriteLine list_pieces(const SpriteList& list, const Surfaces& art);

    int line_ = 0;
    std::vector<Index> indexes_;  ///< By layer.
    std::vector<std::uint64_t> bits_;
    std::vector<Piece> pieces_;
    std::vector<SpritePlan> cut_;
    std::vector<const SpritePlan*> plans_;
    std::vector<int> behind_;
};

}  // namespace hblank
