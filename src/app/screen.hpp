#pragma once

#include <string>

#include "base/look/filter.hpp"
#include "hblank/ppu.hpp"
#include "window/sdl_window.hpp"
#include "window/texture.hpp"

namespace hblank {

/// Draws the PPU's picture in a window, and notes over it.
class Screen {
public:
    enum class Side : unsigned char { top, bottom };

    explicit Screen(SdlWindow& window) : window_(window) {}

    Scaling scaling;
    bool crt = false;

    /// What is clear shows a checkerboard. In mid-frame the beam is marked, and the rows below it are dimmed.
    void draw_picture(const Ppu& ppu);
    /// Text in a box, folded to the window's width and cut to its height.
    void draw_note(const std::string& text, Side side, Color box);

    /// For when the graphics device has lost its textures.
    void forget_textures();

private:
    Rect draw_filtered(Picture picture, Rect place);
    void draw_beam(Rect place, const Ppu& ppu);

    SdlWindow& window_;
    Canvas canvas_;
    Filter filter_;
    Texture picture_{window_.renderer(), SDL_BLENDMODE_NONE};
    Texture note_{window_.renderer(), SDL_BLENDMODE_BLEND};
};

}  // namespace hblank
