#pragma once

#include <vector>

#include "hblank/ppu.hpp"

namespace hblank {

/// The palette that an effect on that plane, sprite or object layer would recolour, or null if its art is RGBA.
Palette* palette_of(VideoObject& target);
/// The same, but a plane that shows an RGBA bitmap of up to 256 colours is first given an indexed copy to show.
Palette* give_palette(VideoObject& target);

/// Writes what effects give into their targets' registers and palettes, and takes it back after the line.
class EffectRunner {
public:
    void make_room(std::size_t bindings, bool one_more_recolors);
    void apply(const EffectBinding& binding, const Vram& vram);
    void undo();

private:
    struct Saved {
        VideoObject* target;
        PlaneRegisters registers;  ///< Of a sprite, its view, but with x and y in the scroll registers.
        bool bent = false;         ///< Of an object layer.
    };

    struct SavedPalette {
        const Effect* effect;
        Palette* palette;
        Palette::Colors colors;
    };

    void recolor(const EffectBinding& binding, const Vram& vram);

    std::vector<Saved> saved_;
    std::vector<SavedPalette> saved_palettes_;
    std::size_t recoloring_ = 0;  ///< At least as many as there are such bindings.
};

}  // namespace hblank
