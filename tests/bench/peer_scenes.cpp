#include "bench/scene.hpp"

namespace hblank::bench {
namespace {

/// In the scenes' art, entry 0 alone is clear, whatever the file says.
void key_on_zero(Palette& palette) {
    for (int i = 0; i < Palette::size; ++i) {
        Color color = palette[i];
        color.a = i == 0 ? 0 : 255;
        palette[i] = color;
    }
}

void add_four_maps(Stage& stage) {
    for (int k = 0; k < 4; ++k) add_tiled_map(stage, k);
    add_parallax(stage);
}

void blend_scene(Stage& stage) {
    Plane& map = add_tiled_map(stage, 0);
    Plane& sky = add_sky(stage);
    sky.blend = Blend::add;
    stage.add_handler("ripple", [&](int y) {
        ripple(map, stage.frame(), y);
        sky.scroll_x = wave(3 * y + stage.frame());
    });
}

void palette_scene(Stage& stage) {
    Plane& map = add_tiled_map(stage, 0);
    stage.add_handler("bars", [&, &palette = map.palette()](int y) {
        const int f = stage.frame();
        ripple(map, f, y);
        for (int i = 1; i <= 16; ++i) palette[i] = rgb((y + f) & 255, 15 * i, 2 * y & 255);
    });
}

void columns_scene(Stage& stage) {
    Plane& map = add_tiled_map(stage, 0);
    ColumnOffsets& columns = stage.add_column_offsets(8);
    map.columns = &columns;
    stage.vblank = [&] {
        for (int c = 0; c < columns.count(); ++c) columns.set(c, wave(8 * c + stage.frame()));
    };
    stage.add_handler("scroll", [&](int /*y*/) {
        map.scroll_x = 0;
        map.scroll_y = stage.frame();
    });
}

void sprites_scene(Stage& stage) {
    add_ripple(stage, add_tiled_map(stage, 0));
    add_sprites(stage, 256);
}

void game_scene(Stage& stage) {
    add_four_maps(stage);
    stage.planes()[2].blend = Blend::add;
    add_sprites(stage, 128);
}

void zoom_scene(Stage& stage) {
    Plane& map = add_tiled_map(stage, 0);
    stage.add_handler("zoom", [&](int y) {
        ripple(map, stage.frame(), y);
        map.scale_x = 0.5 + 2.0 * y / stage.height();
    });
}

void affine_scene(Stage& stage) {
    Plane& map = add_tiled_map(stage, 0);
    stage.add_handler("turn", [&](int y) {
        map.scroll_x = map.scroll_y = stage.frame();
        map.scale_x = map.scale_y = 0.5 + 2.0 * y / stage.height();
        map.angle = 30 + stage.frame();
        map.pivot_x = stage.width() / 2.0;
        map.pivot_y = stage.height();
    });
}

}  // namespace

Plane& add_tiled_map(Stage& stage, int number) {
    Plane& plane = *stage.art.level("map" + std::to_string(number) + ".tmx", {.edge = Edge::wrap}).layers.at(0).plane;
    key_on_zero(plane.palette());
    return plane;
}

Plane& add_sky(Stage& stage) {
    Plane& plane = stage.add_plane(stage.art.bitmap("sky.png"));
    key_on_zero(plane.palette());
    return plane;
}

void add_ripple(Stage& stage, Plane& plane) {
    stage.add_handler("ripple", [&](int y) { ripple(plane, stage.frame(), y); });
}

void add_parallax(Stage& stage) {
    stage.add_handler("parallax", [&](int y) {
        const int f = stage.frame();
        for (int k = 0; k < 4; ++k) {
            Plane& plane = stage.planes()[k];
            plane.scroll_x = (k + 1) * f + wave((k + 1) * y + f);
            plane.scroll_y = k * f;
        }
    });
}

void add_sprites(Stage& stage, int count) {
    Tileset& sheet = stage.art.tileset("sprites.png", Grid{{16, 16}});
    key_on_zero(sheet.palette());
    for (int i = 0; i < count; ++i) stage.add_sprite(sheet, i % 16);
    stage.vblank = [&] {
        const int f = stage.frame();
        for (Sprite& sprite : stage.sprites()) {
            const int i = sprite.id();
            sprite.move_to((37 * i + f) % (stage.width() - 16), (53 * i + 2 * f) % (stage.height() - 16));
        }
    };
}

std::vector<Scene> peer_scenes() {
    return {
        {"bitmap", [](Stage& stage) { add_ripple(stage, add_sky(stage)); }, true},
        {"tiles", [](Stage& stage) { add_ripple(stage, add_tiled_map(stage, 0)); }, true},
        {"parallax", add_four_maps, true},
        {"blend", blend_scene, true},
        {"palette", palette_scene, true},
        {"columns", columns_scene, true},
        {"sprites", sprites_scene, true},
        {"game", game_scene, true},
        {"zoom", zoom_scene},
        {"affine", affine_scene},
    };
}

}  // namespace hblank::bench
