#include <doctest/doctest.h>

#include <random>

#include "hblank/ppu.hpp"
#include "hblank/sampler.hpp"

namespace hblank::test {
namespace {

/// Two planes and 90 sprites, some in two layers. A handler writes to them at random, then samples its line.
class LayeredScene : public Ppu {
public:
    std::vector<Color> sampled;

    explicit LayeredScene(unsigned seed) : Ppu({40, 24}), random_(seed) {
        Image indexed{.size = {16, 16}};
        Image rgba{.size = {16, 16}};
        for (int i = 0; i < 256; ++i) {
            indexed.indices.push_back(static_cast<std::uint8_t>(pick(0, 7)));
            rgba.colors.push_back(color());
        }
        indexed.palette = {transparent, white, rgb(0xff0000), rgb(0xff00), rgb(0xff), rgb(0x808000), rgb(0x80), black};
        add_palette(rgba.colors);
        for (const Image& image : {indexed, rgba}) {
            Bitmap& bitmap = add_bitmap(image);
            add_plane(bitmap);
            add_tileset(bitmap, {.tile = {8, 5}});
        }
        add_column_offsets().set(1, 3);
        for (int i = 0; i < 90; ++i) scatter(add_sprite(tilesets()[pick(0, 3) / 3], pick(0, 5)));
        add_object_layer({5, 62}, {37, 20});
        add_object_layer({70, 10}, {60, 50});
        add_handler("write", [this](int at) {
            if (one_in(4)) scatter(sprites()[pick(0, 89)]);
            if (one_in(2)) bend(object_layers()[pick(0, 1)]);
            for (int x = 0; x < width(); ++x) sampled.push_back(sample_pixel(*this, x, at));
        });
    }

private:
    int pick(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1)); }
    bool one_in(int count) { return pick(1, count) == 1; }
    double place() { return pick(-40, 160) / 4.0; }
    Color color() {
        return {static_cast<std::uint8_t>(pick(0, 255)), 99, 200, static_cast<std::uint8_t>(pick(0, 3) * 85)};
    }

    void scatter(Sprite& sprite) {
        sprite.x = place();
        if (!in_frame() || one_in(2)) sprite.y = place();
        if (one_in(3)) sprite.depth = pick(-1, 2);
        sprite.visible = !one_in(9);
        sprite.flip_x = one_in(4);
        sprite.angle = one_in(5) ? pick(0, 359) : 0;
        sprite.tint = one_in(5) ? color() : white;
        sprite.mask_last = one_in(9) ? pick(0, 20) : -1;
    }

    void bend(LayerRegisters& layer) {
        layer = {};
        layer.bent = !one_in(6);
        layer.visible = !one_in(12);
        layer.rest_x = place() / 4;
        layer.rest_y = place() / 4;
        layer.scroll_x = place() - 10;
        layer.scroll_y = place() / 2;
        layer.edge_x = static_cast<Edge>(pick(0, 2));
        layer.edge_y = static_cast<Edge>(pick(0, 2));
        if (one_in(6)) layer.angle = pick(0, 359);
        if (one_in(8)) layer.mosaic_x = 3;
        if (one_in(8)) layer.columns = &column_offsets()[0];
        if (one_in(8)) layer.palette_override = &palettes()[0];
        if (one_in(6)) layer.tint = color();
        if (one_in(8)) layer.blend = Blend::add;
        if (one_in(3)) layer.windows[pick(0, 1)] = {.left = place() / 2, .right = place(), .invert = one_in(2)};
        layer.window_color = color();
    }

    std::mt19937 random_;
};

}  // namespace

TEST_CASE("bent object layers are drawn as the sampler defines them") {
    for (unsigned seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        LayeredScene scene(seed);
        scene.draw_frame();
        int wrong = 0;
        for (int i = 0; i < 40 * 24; ++i) wrong += scene.picture().at(i % 40, i / 40) == scene.sampled[i] ? 0 : 1;
        REQUIRE(wrong == 0);
        CHECK_FALSE(scene.object_layers()[0].bent);
    }
}

TEST_CASE("an object layer needs sprites of its own, and a size") {
    LayeredScene scene(0);
    CHECK_THROWS_AS(scene.add_object_layer({0, 6}, {8, 8}), Error);
    CHECK_THROWS_AS(scene.add_object_layer({89, 2}, {8, 8}), Error);
    CHECK_THROWS_AS(scene.add_object_layer({0, 0}, {8, 8}), Error);
    CHECK_THROWS_AS(scene.add_object_layer({0, 1}, {0, 8}), Error);
    CHECK(scene.add_object_layer({0, 5}, {8, 8}).id() == 2);
}

}  // namespace hblank::test
