// A twisting column. Its picture holds one-line slices of it, drawn at every angle,
// and each line of the screen shows the slice for its own angle.

#include <algorithm>
#include <numbers>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

constexpr int angles = 128;  // Slices in half a turn, after which the column looks the same.
constexpr int carving = 32;  // Lines after which its carving repeats. Each has its own slices.
constexpr Lines shaft{24, 187};

struct Twister : Rom {
    Plane& hall = add_plane("twister/hall.png");
    Plane& column = add_plane("twister/column.png");
    Plane& mounts = add_plane("twister/mounts.png");
    Sprite& sorcerer = add_sprite(load_tileset("twister/sorcerer.png", {56, 80}));

    double& spin = tunable("spin", 1.5, -8, 8, "Degrees a frame");
    double& twist = tunable("twist", 150, -540, 540, "Degrees each way");
    double& sway = tunable("sway", 7, 0, 30, "Pixels each way");

    double turned = 0;

    Twister() {
        description = "A twisting column: each line picks the slice drawn for its angle";
        column.edge_x = Edge::clear;
        column.lines = shaft;
        sorcerer.move_to(14, 144);
        add_caption(*this, "TWISTER", "[←→] spin  [↑↓] twist");
    }

    void on_vblank() override {
        if (pad().x() != 0) spin = std::clamp(spin + pad().x() * 0.1, -8.0, 8.0);
        if (pad().y() != 0) twist = std::clamp(twist - pad().y() * 4, -540.0, 540.0);
        turned += spin;
        sorcerer.tile = frame() / 10 % 4;
        hall.palette().cycle(1, 4, frame() / 6);  // The runes.
        column.palette().cycle(1, 4, frame() / 6);
    }

    void on_hblank(int line) override {
        if (!shaft.contains(line)) return;
        const double along = (line - shaft.first) * std::numbers::pi / (shaft.last - shaft.first);
        const double time = frame() * std::numbers::pi / 60;

        const double degrees = turned + twist * std::sin(time + along * 0.7) * along / 2;
        const int slice = static_cast<int>(std::floor(degrees * angles / 180)) & (angles - 1);
        column.show_row(line % carving * angles + slice);
        column.scroll_x = 36 - 128 + sway * std::sin(along) * std::sin(time + along * 2);
    }
};

}  // namespace

HBLANK_ROM(Twister)
