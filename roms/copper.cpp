// Copper bars. They are not art: each line has its own backdrop colour. A bar passes in front of the logo
// by hiding the logo on its lines.

#include <algorithm>
#include <array>
#include <numbers>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

constexpr std::array hues = {rgb(0xf83860), rgb(0xf88828), rgb(0xf8d838), rgb(0x48d868),
                             rgb(0x28c8e8), rgb(0x4868f8), rgb(0xb848f0)};

struct Copper : Rom {
    Plane& stars = add_plane("copper/stars.png");
    Plane& logo = add_plane("copper/logo.png");
    Plane& skyline = add_plane("copper/far.png");
    Plane& street = add_plane("copper/near.png");

    double& speed = tunable("speed", 2, -8, 8, "Degrees a frame");
    double& radius = tunable("radius", 62, 0, 120, "Of the bars' orbit, in lines");
    double& spacing = tunable("spacing", 32, 0, 52, "Degrees from one bar to the next");
    double& thickness = tunable("thickness", 12, 2, 40, "Of a bar, in lines");

    struct Bar {
        double line = 0;
        double nearness = 0;  // 1 at the front of the orbit, -1 at the back.
        Color color;
    };
    std::array<Bar, hues.size()> bars;
    double turn = 250;

    Copper() {
        description = "Colour bars made of nothing but the backdrop";
        logo.set_edge(Edge::clear);
        logo.scroll_x = -16;
        logo.scroll_y = -66;
        for (Plane* plane : {&stars, &skyline, &street}) plane->edge_y = Edge::clear;
        skyline.scroll_y = street.scroll_y = -144;

        add_gradient(*this, "dusk", backdrop,
                     {{0, rgb(0x080618)}, {120, rgb(0x201450)}, {170, rgb(0x782878)}, {205, rgb(0xf87858)}});
        add_handler("bars", [this](int line) { draw_bars(line); });
        add_caption(*this, "COPPER", "[←→] speed  [↑↓] radius");
    }

    void on_vblank() override {
        if (pad().x() != 0) speed = std::clamp(speed + pad().x() * 0.05, -8.0, 8.0);
        if (pad().y() != 0) radius = std::clamp(radius - pad().y(), 0.0, 120.0);
        stars.scroll_x += 0.05;
        skyline.scroll_x += 0.25;
        street.scroll_x += 0.5;

        turn += speed;
        for (std::size_t i = 0; i < bars.size(); ++i) {
            const double angle = (turn - spacing * static_cast<double>(i)) * std::numbers::pi / 180;
            bars[i] = {92 + radius * std::sin(angle), std::cos(angle), hues[i]};
        }
        std::ranges::sort(bars, {}, &Bar::nearness);
    }

    void draw_bars(int line) {
        stars.visible = logo.visible = true;
        for (const Bar& bar : bars) {
            const double across = (line - std::round(bar.line)) / (thickness * (0.4 + 0.1 * bar.nearness));
            if (!(std::abs(across) < 1)) continue;
            const double light = (1 - std::abs(across + 0.25)) * (1.15 + 0.35 * bar.nearness) + 0.2;
            backdrop = light < 1 ? mix(rgb(0x180830), bar.color, light) : mix(bar.color, white, (light - 1) * 1.4);
            stars.visible = false;
            logo.visible = bar.nearness < 0;
        }
    }
};

}  // namespace

HBLANK_ROM(Copper)
