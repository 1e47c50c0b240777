#include "ppu/render/workspace.hpp"

namespace hblank {

void Workspace::put_in_order() {
    list_plane_places(vram, places);
    sprites.count_behind();
    steps.clear();
    steps.reserve(places.size());
    for (int n = 0; n < std::ssize(places); ++n) {
        PlanePlan& plan = planes[places[n].id];
        if (plan.seen.visible && (!places[n].priority || plan.has_priority))
            steps.push_back({&plan, n, places[n].priority});
    }
    in_order = true;
}

void Workspace::list_sprites() {
    sprites.go_to(line);
    if (!vram.show_sprites) {
        sprite_line.count = 0;
    } else if (vram.object_layers().empty()) {
        sprite_line = sprites.on_line();
    } else {
        sprite_line = layers.line(vram, sprites, surfaces);
    }
}

}  // namespace hblank
