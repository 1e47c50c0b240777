// Fire from one still picture, in which a pixel's index is its heat. The picture scrolls up; each line gives
// it a cooler palette than the line below, and pushes it further sideways. The castle behind shimmers.

#include <algorithm>
#include <array>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

constexpr int heat_levels = 32;
constexpr int hearth = 232;  // The line that the fire stands on.
constexpr std::array fire_colors = {transparent,   rgb(0x8c1c2c), rgb(0xd43820), rgb(0xf87020),
                                    rgb(0xffa830), rgb(0xffd858), rgb(0xfff8c0)};

struct Flame : Rom {
    Plane& castle = add_plane("flame/castle.png");
    Plane& fire = add_plane("flame/heat.png", "fire");
    Plane& knight = add_plane("flame/knight.png");
    Running<Haze>& haze = add_effect(castle, Haze{.amplitude = 2.2, .size = 30, .growth = 0.6});

    double& reach = tunable("height", 136, 10, 230, "Of the tallest flames, in lines");
    double& speed = tunable("speed", 1.7, 0, 6, "Lines a frame that they rise by");
    double& sway = tunable("sway", 8, 0, 40, "Pixels each way, at their tips");
    double& wind = tunable("wind", -14, -80, 80, "Pixels that their tips lean to the right");

    Flame() {
        description = "Fire and heat haze, from offsets that grow with height";
        add_tunable({"haze", &haze.amplitude, 0, 12, "Pixels that the castle shimmers by"});
        add_caption(*this, "FLAME", "[↑↓] height  [←→] wind");
    }

    void on_vblank() override {
        if (pad().y() != 0) reach = std::clamp(reach - pad().y(), 10.0, 230.0);
        if (pad().x() != 0) wind = std::clamp(wind + pad().x(), -80.0, 80.0);
        fire.scroll_y += speed;
    }

    void on_hblank(int line) override {
        const double up = (hearth - line) / reach;  // 0 at the hearth, 1 at the tips.
        fire.visible = up < 1;
        if (!fire.visible) return;

        const double flutter =
            0.65 * std::sin(line * 0.083 + frame() * 0.11) + 0.35 * std::sin(line * 0.21 + frame() * 0.23);
        fire.scroll_x = -up * (sway * flutter + wind * up);

        const double cooling = 11.6 * std::sqrt(std::max(up, 0.0) * (0.3 + 0.7 * up));
        std::array<Color, heat_levels> colors;
        for (int index = 0; index < heat_levels; ++index) {
            const double heat = 10.0 * index / heat_levels + 2.6 - cooling;
            colors[index] = fire_colors[std::clamp(static_cast<int>(heat), 0, 6)];
        }
        fire.palette().set(0, colors);
    }
};

}  // namespace

HBLANK_ROM(Flame)
