// Depth from one flat picture. Each band of it scrolls at its own speed, the nearer the faster,
// and on the lake every line does.

#include <algorithm>
#include <array>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

struct Band {
    int first_line;
    double speed;  // As a part of the train's.
};

constexpr Band forest{106, 0.15};
constexpr Band viaduct{176, 1};
constexpr Lines lake{138, 175};
constexpr std::array<Band, 6> bands{{
    {0, 0.3},    // The clouds overhead are nearer than
    {30, 0.12},  // those by the horizon.
    {46, 0.04},  // Mountains.
    forest,
    viaduct,
    {212, 1.7},  // Treetops.
}};

struct Depth : Rom {
    Plane& valley = add_plane("depth/valley.png");
    Sprite& train = add_sprite(load_tileset("depth/train.png", {176, 60}));

    double& speed = tunable("speed", 2, -8, 8, "Pixels a frame");
    double& depth = tunable("depth", 1, 0, 1, "0 scrolls the picture as one flat piece");

    double camera = 0;

    Depth() {
        description = "One flat picture, made deep by bands and lines that scroll at their own speeds";
        train.move_to(24, viaduct.first_line - 60);
        add_caption(*this, "DEPTH", "[←→] speed  [Z] flat or deep");
    }

    void on_vblank() override {
        if (pad().x() != 0) speed = std::clamp(speed + pad().x() * 0.05, -8.0, 8.0);
        if (pad().pressed(Button::a)) depth = depth > 0 ? 0 : 1;
        camera += speed;
        train.tile = static_cast<int>(std::fmod(std::abs(camera) / 4, 8));
    }

    void on_hblank(int line) override {
        for (const Band& band : bands) {
            if (line == band.first_line) scroll_at(band.speed);
        }
        if (lake.contains(line)) {
            const double nearness = (line - lake.first) / double{lake.last - lake.first + 8};
            scroll_at(std::lerp(forest.speed, viaduct.speed, nearness));
        }
    }

    void scroll_at(double part) { valley.scroll_x = camera * std::lerp(1, part, depth); }
};

}  // namespace

HBLANK_ROM(Depth)
