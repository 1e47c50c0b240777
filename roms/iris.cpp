// A round spotlight and a round wipe. A window has only a left and a right edge, so each line sets them to
// the circle's: half width = sqrt(r² - dy²). Three planes show one picture, from dark to bright.

#include <algorithm>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

constexpr int wipe_frames = 150;  // To close and open again.

struct Tomb : Rom {
    Bitmap& room = load_bitmap("iris/tomb.png");
    Plane& dark = add_plane(room, "dark");
    Plane& dim = add_plane(room, "dim");
    Plane& lit = add_plane(room, "lit");
    Sprite& wisp = add_sprite(load_tileset("iris/wisp.png", {23, 23}));

    double& radius = tunable("radius", 64, 8, 160, "Of the light, in pixels");
    double& halo = tunable("halo", 14, 0, 60, "The dim ring around it, in pixels");
    double& flicker = tunable("flicker", 1.5, 0, 8, "Pixels that the light swells by");

    double light = 0, opening = 0;  // This frame's radii.
    int wipe_began = -wipe_frames;

    Tomb() {
        description = "A round spotlight and wipe, from a window's two edges";
        dark.tint = rgb(0x282c90);
        dim.tint = rgb(0x9880a8);
        wisp.center_pivot();
        add_caption(*this, "IRIS", "[←→↑↓] fly  [Z] wipe");
    }

    void on_vblank() override {
        if (pad().touched() && frame() > 0) {
            wisp.move_to(std::clamp(wisp.x + 2.0 * pad().x(), 0.0, 256.0),
                         std::clamp(wisp.y + 2.0 * pad().y(), 0.0, 240.0));
        } else {
            wisp.move_to(128 + 80 * std::sin(frame() / 57.0 + 0.4), 116 + 62 * std::sin(frame() / 38.0));
        }
        wisp.tile = frame() / 5 % 2;

        if (pad().touched() ? pad().pressed(Button::a) : frame() % 480 == 200) wipe_began = frame();
        const double from_shut = std::abs(2.0 * (frame() - wipe_began) / wipe_frames - 1);
        opening = 360 * ease(Ease::in_quad, from_shut * 1.1 - 0.1);
        light = radius + flicker * std::sin(frame() * 0.21) * std::sin(frame() * 0.13);
    }

    void on_hblank(int line) override {
        const double dy = line + 0.5 - wisp.y;
        const auto circle = [&](double r) {
            const double half_width = std::sqrt(std::max(r * r - dy * dy, 0.0));
            return Window{.left = wisp.x - half_width, .right = wisp.x + half_width};
        };
        dark.windows[0] = circle(opening);
        dim.windows[0] = circle(std::min(light + halo, opening));
        lit.windows[0] = circle(std::min(light, opening));
    }
};

}  // namespace

HBLANK_ROM(Tomb)
