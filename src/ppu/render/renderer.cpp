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

void Renderer::prepare_frame() {
    in_step_ = false;
    kernel_ = choose_line_kernel();
    work_.surfaces.begin_frame(vram_);
    work_.flats.begin_frame(vram_, work_.surfaces);
    work_.planes.resize(vram_.planes().count());
    for (const Plane& plane : vram_.planes()) {
        work_.planes[plane.id()].plane = &plane;
        work_.planes[plane.id()].valid = false;
    }
    work_.sprites.rebuild(vram_, work_.surfaces);
    place_planes();
    layers_.forget(vram_);
    catch_up();
}

void Renderer::place_planes() {
    for (PlanePlan& plan : work_.planes) plan.depth = plan.plane->depth;
    list_plane_places(vram_, work_.places);
    work_.sprites.count_behind();
}

void Renderer::catch_up() {
    // A bad sprite throws. The next attempt then starts afresh.
    const bool sprites_are_fresh = !std::exchange(in_step_, false);
    for (const VideoObject* object : vram_.journal_->changed) {
        switch (object->device()) {
            case Device::palette:
                work_.surfaces.tables(static_cast<const Palette&>(*object)).stale = true;
                break;
            case Device::sprite:
                if (!sprites_are_fresh) update_sprite(static_cast<const Sprite&>(*object));
                break;
            case Device::map:
                work_.flats.map_changed(static_cast<const TileMap&>(*object));
                forget_plans(*object);
                break;
            case Device::bitmap:
                work_.flats.bitmap_changed(*object, work_.surfaces);
                for (PlanePlan& plan : work_.planes)
                    plan.valid &= plan.view.map == nullptr || plan.surface.indices == nullptr;
                break;
            default:
                break;
        }
    }
    for (const Address& cell : vram_.journal_->cells) {
        const TileMap& map = vram_.maps()[cell.object];
        work_.flats.cell_changed(map, cell.index, work_.surfaces);
        forget_plans(map);
    }
    vram_.settle_changes();
    in_step_ = true;
}

void Renderer::update_sprite(const Sprite& sprite) {
    const int rank = work_.sprites.rank_of(sprite.id());
    work_.sprites.update(sprite, work_.surfaces);
    if (work_.sprites.rank_of(sprite.id()) != rank) layers_.forget(vram_);
    layers_.update(sprite, work_.surfaces);
}

void Renderer::forget_plans(const VideoObject& source) {
    for (PlanePlan& plan : work_.planes) plan.valid &= plan.seen.source != &source;
}

}  // namespace hblank
