#pragma once

#include <vector>

#include "hblank/vram.hpp"

namespace hblank {

/// Draws the line that the beam is on.
class Renderer {
public:
    explicit Renderer(Vram& vram) : vram_(vram) {}

    void resize();
    void draw_into(Color* pixels, std::ptrdiff_t pitch);
    Picture picture() const { return {target_.pixels, target_.size, target_.pitch}; }

    void begin_frame() {}
    void draw_line();

private:
    Vram& vram_;
    std::vector<Color> own_;
    Rows<Color> target_;
};

}  // namespace hblank
