#pragma once

#include "ppu/journal.hpp"
#include "ppu/render/bent_layers.hpp"
#include "ppu/render/workspace.hpp"
#include "ppu/screen_look.hpp"

namespace hblank {

/// Draws the line that the beam is on. It keeps the workspace in step with what has been written.
class Renderer {
public:
    explicit Renderer(Vram& vram) : vram_(vram), work_(vram) {}

    void resize();
    void draw_into(Color* pixels, std::ptrdiff_t pitch);
    Picture picture() const { return {target_.pixels, target_.size, target_.pitch}; }

    void begin_frame() { in_step_ = false; }

    void draw_line() {
        if (!in_step_ || next_line_ != vram_.line()) {
            prepare_frame();
        } else if (vram_.journal_->has_news()) {
            catch_up();
        }
        next_line_ = vram_.line() + 1;
        for (const PlanePlan& plan : work_.planes) {
            if (plan.depth.raw() != plan.plane->depth.raw()) place_planes();
        }
        const bool mosaic = vram_.screen_mosaic.raw() != Fixed::one;
        work_.line = mosaic ? ScreenLook(vram_).block_of({0, vram_.line()}).y : vram_.line();
        work_.sprites.go_to(work_.line);
        work_.sprite_line = vram_.object_layers().empty() ? work_.sprites.on_line()
                                                          : layers_.line(vram_, work_.sprites, work_.surfaces);
        kernel_(work_, &target_.at(0, vram_.line()));
    }

private:
    void prepare_frame();
    void place_planes();
    void catch_up();
    void update_sprite(const Sprite& sprite);
    void forget_plans(const VideoObject& source);

    Vram& vram_;
    Workspace work_;
    BentLayers layers_;
    LineKernel kernel_ = nullptr;
    bool in_step_ = false;  ///< The workspace was made ready for this frame, and has kept up since.
    int next_line_ = 0;
    LineBuffer<Color> own_;
    Rows<Color> target_;
};

}  // namespace hblank
