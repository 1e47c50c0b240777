// A water line. Below it the picture sways and sinks into blue, and a second plane
// shows the rows above the line in reverse order: the reflection.

#include <algorithm>
#include <numbers>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

struct Underwater : Rom {
    Plane& lake = add_plane("underwater/lake.png");
    Plane& mirror = add_plane(lake.bitmap(), "mirror");
    Tileset& koi = load_tileset("underwater/koi.png", {32, 16});

    double& tide = tunable("tide", 130, 100, 136, "The water line");
    double& ripple = tunable("ripple", 3, 0, 12, "Pixels each way");
    double& sheen = tunable("sheen", 60, 1, 300, "Lines over which the reflection fades");
    double& murk = tunable("murk", 0.35, 0, 1, "How blue the deep water is");

    int surface = 0;

    Underwater() {
        description = "A water line, with a rippling reflection and a tint below it";
        lake.set_edge(Edge::clamp);
        mirror.set_edge(Edge::clamp);
        mirror.visible = false;
        for (int count = 0; count < 3; ++count) {
            Sprite& fish = add_sprite(koi);
            fish.depth = lake.id();                   // Under the reflection,
            fish.palette_override = &lake.palette();  // and tinted with the lake.
        }
        add_caption(*this, "UNDERWATER", "[↑↓] tide  [←→] ripple");
    }

    void on_vblank() override {
        if (pad().y() != 0) tide = std::clamp(tide + pad().y() * 0.5, 100.0, 136.0);
        if (pad().x() != 0) ripple = std::clamp(ripple + pad().x() * 0.1, 0.0, 12.0);
        const double swell = pad().touched() ? 0 : 3 * std::sin(phase());
        surface = static_cast<int>(std::min(tide + swell, std::max(tide, 136.0)));

        for (Sprite& fish : sprites()) {
            const int n = fish.id();
            const int swum = (frame() * (3 + n) / 12 + 130 + n * 70) % 320 - 48;
            fish.flip_x = n == 1;
            fish.move_to(fish.flip_x ? 224 - swum : swum, 170 + n * 17 + 2 * std::sin(phase() + n));
            fish.tile = (frame() / 5 + n) % koi.count();
        }
    }

    void on_hblank(int line) override {
        const int depth = line - surface;
        if (depth < 0) return;

        // Ripples grow larger and further apart as they come nearer.
        const double wave = std::sin(9 * std::sqrt(depth) - 2 * phase()) * ripple * (0.3 + depth / 50.0);
        mirror.visible = true;
        mirror.show_row(std::abs(surface - 1 - depth * 2 + wave * 0.6));
        mirror.scroll_x = wave;
        lake.scroll_x = ripple * 0.6 * std::sin(line * 0.13 + phase());

        // The colours change in steps. Line 0 of the water is foam.
        if (depth == 0) lake.palette().fade(rgb(0xffe8e0), 0.6);
        if (depth % 6 != 1) return;
        lake.palette().fade(rgb(0x0868a0), murk * (0.4 + depth / 140.0));
        mirror.opacity = 0.95 - std::pow(depth / sheen, 2);
    }

    /// One turn in two seconds, in radians.
    double phase() const { return frame() * std::numbers::pi / 60; }
};

}  // namespace

HBLANK_ROM(Underwater)
