// A ground plane in perspective ("Mode 7"). A line of the screen is a straight line across the map,
// so each gets its own matrix: the nearer the horizon, the longer the step from pixel to pixel.

#include <algorithm>
#include <numbers>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

constexpr int horizon = 88;

struct Floor : Rom {
    Plane& sky = add_plane("floor/sky.png");
    Plane& ground = add_plane("floor/islands.png", "ground");
    Sprite& shadow = add_sprite("floor/shadow.png");
    Sprite& biplane = add_sprite(load_tileset("floor/biplane.png", {80, 48}));

    double& speed = tunable("speed", 1.5, 0, 8, "Pixels of the map a frame");
    double& altitude = tunable("altitude", 90, 40, 240, "Of the camera, in pixels of the map");
    double& lens = tunable("lens", 160, 60, 400, "From the eye to the screen, in pixels");
    double& fog = tunable("fog", 48, 1, 152, "Lines of it below the horizon");

    double x = 400, y = 610, heading = 0.6;  // Radians, clockwise from north.
    double bank = 0;

    Floor() {
        description = "A ground plane in perspective (Mode 7) to fly over, with a sky and fog";
        sky.edge_y = Edge::clamp;  // Its last row is the fog that shows through the ground.
        ground.visible = false;
        ground.pivot_x = width() / 2;
        shadow.center_pivot();
        biplane.center_pivot();
        add_caption(*this, "FLOOR", "[←→] turn  [↑↓] climb  [Z] fast");
    }

    void on_vblank() override {
        const double steering = pad().touched() ? pad().x() : 0.2 + 0.6 * std::sin(frame() / 70.0);
        const double pace = pad().held(Button::a) ? speed * 2.5 : speed;
        if (pad().y() != 0) altitude = std::clamp(altitude - pad().y(), 40.0, 240.0);
        bank += (steering - bank) * 0.08;
        heading += bank * 0.018;
        x += pace * std::sin(heading);
        y -= pace * std::cos(heading);

        sky.scroll_x = heading / (2 * std::numbers::pi) * sky.size().width;
        ground.palette().cycle(1, 4, frame() / 12);  // Surf.
        biplane.tile = 2 * static_cast<int>(std::round(3 + 3 * bank)) + frame() / 2 % 2;
        biplane.move_to(128 + 20 * bank, 184 - altitude / 3 + 2 * std::sin(frame() / 14.0));
        shadow.move_to(biplane.x, 204);
        shadow.scale_x = shadow.scale_y = 100 / altitude;
    }

    void on_hblank(int line) override {
        if (line < horizon) return;
        const double step = altitude / (line - horizon + 12);  // The last 12 lines to infinity would only sparkle.
        const double ahead = step * lens;

        // The scroll is the point of the map under the pivot, and the matrix steps sideways from there.
        ground.visible = true;
        ground.scroll_x = x + ahead * std::sin(heading) - ground.pivot_x;
        ground.scroll_y = y - ahead * std::cos(heading);
        ground.matrix = {.xx = step * std::cos(heading), .xy = 0, .yx = step * std::sin(heading), .yy = 0};
        ground.opacity = std::ceil(std::sqrt((line - horizon + 1) / fog) * 8) / 8;
    }
};

}  // namespace

HBLANK_ROM(Floor)
