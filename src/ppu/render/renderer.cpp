#include "ppu/render/renderer.hpp"

#include "hblank/sampler.hpp"

namespace hblank {

void Renderer::resize() {
    own_.assign(static_cast<std::size_t>(vram_.width()) * vram_.height(), transparent);
    draw_into(nullptr, 0);
}

void Renderer::draw_into(Color* pixels, std::ptrdiff_t pitch) {
    target_ = pixels == nullptr ? Rows<Color>{own_.data(), vram_.screen_size(), vram_.width()}
                                : Rows<Color>{pixels, vram_.screen_size(), pitch};
}

void Renderer::draw_line() {
    vram_.settle_changes();
    for (int x = 0; x < vram_.width(); ++x) target_.at(x, vram_.line()) = sample_pixel(vram_, x, vram_.line());
}

}  // namespace hblank
