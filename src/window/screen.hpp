#pragma once

#include <string>

#include "base/look/filter.hpp"
#include "window/sdl_window.hpp"
#include "window/texture.hpp"

namespace hblank {

/// Draws a picture in a window, and notes over it.
class Screen {
public:
    enum class Side : unsigned char { top, bottom };

    explicit Screen(SdlWindow& window) : window_(window) {}

    Scaling scaling;
    bool crt = false;

    /// What is clear shows a checkerboard. The beam is marked, unless its line is 0.
    void draw_picture(Canvas picture, int beam_line);
    /// Text in a box, folded to the window's width and cut to its height.
    void draw_note(const std::string& text, Side side, Color box = {0, 0, 0, 225});

    /// The pixel of such a picture that is at a place in the window. It may be beyond the picture.
    Point pixel_at(Point in_window, Size picture) const;

    /// For when the graphics device has lost its textures.
    void forget_textures();

private:
    SdlWindow& window_;
    Filter filter_;
    Texture picture_{window_.renderer(), SDL_BLENDMODE_NONE};
    Texture note_{window_.renderer(), SDL_BLENDMODE_BLEND};
};

}  // namespace hblank
