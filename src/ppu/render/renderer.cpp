#include "ppu/render/renderer.hpp"

#include <algorithm>
#include <utility>

namespace hblank {

void Renderer::resize() {
    const std::size_t count = static_cast<std::size_t>(vram_.width()) * vram_.height();
    own_.resize(count);
    std::fill_n(own_.data(), count, transparent);
    work_.scratch.resize(vram_.width());
    draw_into(nullptr, 0);
}

void Renderer::draw_into(Color* pixels, std::ptrdiff_t pitch) {
    target_ = pixels == nullptr ? Rows<Color>{own_.data(), vram_.screen_size(), vram_.width()}
                                : Rows<Color>{pixels, vram_.screen_size(), pitch};
}

int Renderer::block_line() const { return ScreenLook(vram_).block_of({0, vram_.line()}).y; }

void Renderer::catch_up() {
    // A bad sprite throws. The next attempt then starts afresh.
    const bool afresh = std::exchange(next_line_, -1) != vram_.line();
    if (afresh) prepare_frame();
    for (const VideoObject* object : vram_.journal_->changed) {
        if (object->device() != Device::sprite) {
            note_change(*object);
        } else if (!afresh) {
            update_sprite(static_cast<const Sprite&>(*object));
        }
    }
    for (const Address& cell : vram_.journal_->cells) {
        const TileMap& map = vram_.maps()[cell.object];
        work_.flats.cell_changed(map, cell.index, work_.surfaces);
        forget_plans(map);
    }
    vram_.settle_changes();
}

void Renderer::prepare_frame() {
    work_.caches.begin_frame();
    work_.bitmap_caches.resize(vram_.bitmaps().count());
    work_.surfaces.begin_frame(vram_);
    work_.flats.begin_frame(vram_, work_.surfaces);
    work_.planes.resize(vram_.planes().count());
    for (const Plane& plane : vram_.planes()) {
        work_.planes[plane.id()].plane = &plane;
        work_.planes[plane.id()].valid = false;
    }
    work_.in_order = false;
    work_.sprites.rebuild(vram_, work_.surfaces);
    work_.layers.forget(vram_);
}

inline void Renderer::note_change(const VideoObject& object) {
    if (object.device() == Device::palette) {
        PaletteTables& tables = work_.surfaces.tables(static_cast<const Palette&>(object));
        tables.stale = true;
        tables.steady_from = work_.caches.after_write();
    } else if (object.device() == Device::map) {
        work_.flats.map_changed(static_cast<const TileMap&>(object));
        forget_plans(object);
    } else if (object.device() == Device::bitmap) {
        work_.bitmap_caches[object.id()].steady_from = work_.caches.after_write();
        work_.flats.bitmap_changed(object, work_.surfaces);
        for (PlanePlan& plan : work_.planes)
            plan.valid &= plan.view.map == nullptr || plan.surfaces[0].indices == nullptr;
    }
}

void Renderer::update_sprite(const Sprite& sprite) {
    const int rank = work_.sprites.rank_of(sprite.id());
    work_.sprites.update(sprite, work_.surfaces);
    if (work_.sprites.rank_of(sprite.id()) != rank) work_.layers.forget(vram_);
    work_.layers.update(sprite, work_.surfaces);
}

void Renderer::forget_plans(const VideoObject& source) {
    for (PlanePlan& plan : work_.planes) plan.valid &= plan.seen.source != &source;
}

}  // namespace hblank
