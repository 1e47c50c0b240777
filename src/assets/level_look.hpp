#pragma once

#include <vector>

#include "hblank/level.hpp"

namespace hblank::assets {

/// Hides or tints all of a level's planes and sprites, and remembers what each was by itself.
class LevelLook {
public:
    explicit LevelLook(const std::vector<MapLayer>& layers);

    void set_visible(bool visible);
    void set_tint(Color tint);

private:
    /// A register of one part.
    template <class T>
    struct Covered {
        T own;
        T written;  ///< If the register holds anything else, the game has given the part a new value of its own.
    };
    struct Part {
        VideoObject* object;
        Covered<bool> visible;
        Covered<Color> tint;
    };

    template <class Visit>
    void for_each_part(const Visit& visit);

    std::vector<Part> parts_;
    /// Takes the place of parts_ in HBLANK, since the PPU undoes those writes.
    std::vector<Part> parts_in_frame_;
    int frame_ = -1;
};

}  // namespace hblank::assets
