#include <random>

#include "bench/scene.hpp"

namespace hblank::bench {
namespace {

Bitmap& add_soft_bitmap(Stage& stage, Size size) {
    std::mt19937 random(1);
    Image image{.size = size};
    for (int i = 0; i < size.width * size.height; ++i)
        image.colors.push_back(std::bit_cast<Color>(static_cast<std::uint32_t>(random())));
    return stage.add_bitmap(image);
}

Plane& add_random_map(Stage& stage, Tileset& tileset, const MapLayout& layout) {
    std::mt19937 random(stage.maps().count());
    TileMap& map = stage.add_map(tileset, layout);
    for (int i = 0; i < map.columns() * map.rows(); ++i) {
        const auto bits = static_cast<int>(random() >> 1);
        map.set(i % map.columns(), i / map.columns(),
                {(bits >> 8) % tileset.count(), (bits & 7) == 0, (bits & 56) == 0});
    }
    return stage.add_plane(map);
}

Tileset& cut(Stage& stage, int side) { return stage.art.tileset("tiles.png", Grid{{side, side}}); }

void soft_planes(Stage& stage) {
    Bitmap& bitmap = add_soft_bitmap(stage, {512, 512});
    Tileset& tileset = stage.add_tileset(bitmap, {{16, 16}});
    for (int k = 0; k < 2; ++k) {
        stage.add_plane(bitmap);
        add_random_map(stage, tileset, {64, 64});
    }
    add_parallax(stage);
}

void soft_on_clear(Stage& stage) {
    soft_planes(stage);
    stage.backdrop = transparent;
}

void four_palettes(Stage& stage) {
    for (int k = 0; k < 4; ++k) {
        Plane& plane = add_tiled_map(stage, k);
        Palette& own = stage.add_palette(plane.palette().colors());
        own.cycle(1, 255, k);
        plane.palette_override = &own;
    }
    add_parallax(stage);
}

void cell_palettes(Stage& stage) {
    Plane& plane = add_tiled_map(stage, 0);
    TileMap& map = plane.map();
    for (int k = 0; k < 4; ++k) stage.add_palette(plane.palette().colors());
    for (int i = 0; i < map.columns() * map.rows(); ++i) {
        Cell cell = map.cell(i % map.columns(), i / map.columns());
        cell.palette = &stage.palettes()[i % 5];
        cell.priority = i % 11 == 0;
        map.set(i % map.columns(), i / map.columns(), cell);
    }
    add_ripple(stage, plane);
}

void odd_tiles(Stage& stage) {
    for (int k = 0; k < 4; ++k) add_random_map(stage, cut(stage, 24), {50, 50});
    add_parallax(stage);
}

void huge_map(Stage& stage) {
    Plane& plane = add_random_map(stage, cut(stage, 8), {4096, 4096});
    stage.add_handler("roam", [&](int y) {
        plane.scroll_x = 317 * stage.frame() + wave(y);
        plane.scroll_y = 293 * stage.frame();
    });
}

void huge_map_turned(Stage& stage) {
    huge_map(stage);
    stage.planes()[0].angle = 30;
}

void overlapping_tiles(Stage& stage) { add_ripple(stage, add_random_map(stage, cut(stage, 32), {64, 64, {16, 16}})); }

void overlapping_turned(Stage& stage) {
    overlapping_tiles(stage);
    stage.planes()[0].angle = 30;
}

void turned_sprites(Stage& stage) {
    add_ripple(stage, add_tiled_map(stage, 0));
    add_sprites(stage, 1024);
    stage.vblank = [&stage, move = stage.vblank] {
        move();
        for (Sprite& sprite : stage.sprites()) {
            sprite.center_pivot();
            sprite.angle = 7 * sprite.id() + stage.frame() + 0.5;
        }
    };
}

void cell_writes(Stage& stage) {
    Plane& plane = add_tiled_map(stage, 0);
    add_ripple(stage, plane);
    stage.add_handler("cell", [&, &map = plane.map()](int y) {
        map.set(y % 32, (y + stage.frame()) / 8 % map.rows(), (y + stage.frame()) % 100);
    });
}

void tile_writes(Stage& stage) {
    Plane& plane = add_tiled_map(stage, 0);
    add_ripple(stage, plane);
    stage.add_handler("tile", [&, &tileset = plane.map().tileset()](int y) {
        const Tile& tile = tileset.tile(y % 100);
        for (int i = 0; i < 64; ++i)
            tile.bitmap->set(tile.area.x + i % 8, tile.area.y + i / 8, (i + y + stage.frame()) & 255);
    });
}

void tile_writes_turned(Stage& stage) {
    tile_writes(stage);
    stage.planes()[0].angle = 30;
}

void palette_writes(Stage& stage) {
    Plane& plane = add_tiled_map(stage, 0);
    add_ripple(stage, plane);
    stage.add_handler("fade", [&, &palette = plane.palette()](int y) { palette.fade(white, y / 240.0); });
}

void sprite_writes(Stage& stage) {
    add_sprites(stage, 1024);
    stage.add_handler("reuse", [&](int y) {
        Sprite& sprite = stage.sprites()[y * 37 % 1024];
        sprite.y = y;
        sprite.depth = y % 5;
    });
}

void every_register(Stage& stage) {
    Plane& plane = add_tiled_map(stage, 0);
    add_ripple(stage, plane);
    plane.angle = 20;
    plane.scale_x = 1.3;
    plane.columns = &stage.add_column_offsets();
    plane.displacement = &stage.add_displacement({64, 64});
    plane.mosaic_x = 2;
    plane.opacity = 0.8;
    plane.blend = Blend::add;
    stage.add_handler("window", [&](int y) { plane.windows[0] = {100 + wave(y), 140 + wave(y), {}, true}; });
}

void hidden_planes(Stage& stage) {
    add_ripple(stage, add_tiled_map(stage, 0));
    for (int k = 1; k < 64; ++k) add_sky(stage).visible = false;
}

}  // namespace

std::vector<Scene> stress_scenes() {
    return {
        {"soft-planes", soft_planes},
        {"soft-on-clear", soft_on_clear},
        {"four-palettes", four_palettes},
        {"cell-palettes", cell_palettes},
        {"tiles-24", odd_tiles},
        {"huge-map", huge_map},
        {"huge-map-turned", huge_map_turned},
        {"overlap", overlapping_tiles},
        {"overlap-turned", overlapping_turned},
        {"turned-sprites", turned_sprites},
        {"cell-writes", cell_writes},
        {"tile-writes", tile_writes},
        {"tile-writes-turned", tile_writes_turned},
        {"palette-writes", palette_writes},
        {"sprite-writes", sprite_writes},
        {"every-register", every_register},
        {"hidden-planes", hidden_planes},
    };
}

}  // namespace hblank::bench
