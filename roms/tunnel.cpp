// A turning tunnel from a flat wall. The wall is furthest away in the middle of the screen,
// so the lines there take in a wider stretch of it, and are dimmer.

#include <algorithm>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

constexpr int middle = 108;
constexpr int rails = 176;
constexpr int first_unlit = 6;  // The entries before this are crystals and fire, which glow in the dark.

struct Tunnel : Rom {
    Plane& wall = add_plane("tunnel/wall.png");
    Plane& trestle = add_plane("tunnel/trestle.png");
    Sprite& cart = add_sprite(load_tileset("tunnel/cart.png", {64, 56}));

    double& spin = tunable("spin", 1, -6, 6, "Rows of the wall a frame");
    double& speed = tunable("speed", 1, -6, 6, "Pixels of the wall a frame, along the tunnel");
    double& radius = tunable("radius", 105, 60, 600, "The smaller, the rounder");
    double& dark = tunable("dark", 0.66, 0, 1, "How dim the middle is");

    double turned = 0;

    Tunnel() {
        description = "A dark, turning tunnel, made by scaling and dimming each line";
        wall.pivot_x = width() / 2;
        trestle.edge_y = Edge::clear;
        trestle.scroll_y = -rails;
        cart.move_to(84, rails - 56);
        add_caption(*this, "TUNNEL", "[←→] speed  [↑↓] spin");
    }

    void on_vblank() override {
        if (pad().x() != 0) speed = std::clamp(speed + pad().x() * 0.05, -6.0, 6.0);
        if (pad().y() != 0) spin = std::clamp(spin - pad().y() * 0.05, -6.0, 6.0);
        turned += spin;
        wall.scroll_x += speed;
        trestle.scroll_x += speed * 3;
        cart.tile = static_cast<int>(std::floor(trestle.scroll_x / 8)) & 3;
    }

    void on_hblank(int line) override {
        // The eye is on the near wall, and looks up or down at the far one by this angle.
        const double angle = std::atan2(line - middle, radius);
        const double distance = std::cos(angle) * std::cos(angle);  // 1 in the middle.

        wall.scale_x = 0.7 / distance;
        wall.show_row(turned + angle * radius / 0.7);
        const double shade = std::round(distance * 9 - 4) / 5;  // In five steps.
        wall.palette().fade(rgb(0x080418), dark * shade, first_unlit);
    }
};

}  // namespace

HBLANK_ROM(Tunnel)
