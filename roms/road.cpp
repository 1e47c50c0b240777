// A road from one picture of a straight road. Each line picks a row of it (hills), slides that row
// sideways (curves) and recolours it by its distance (stripes and haze).

#include <algorithm>
#include <vector>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

constexpr int horizon = 128;
constexpr double eye = 112;  // On flat ground, z = eye / (line - horizon): 1 at the bottom of the screen.

struct Road : Rom {
    Plane& sky = add_plane("road/sky.png");
    Plane& road = add_plane("road/road.png");
    Tileset& tree_art = load_tileset("road/trees.png", {96, 144});
    Sprite& car = add_sprite(load_tileset("road/car.png", {80, 44}));

    double& top_speed = tunable("speed", 0.1, 0, 0.3, "Stripes a frame");
    double& curves = tunable("curves", 28, 0, 80, "How sharp the bends are");
    double& hills = tunable("hills", 42, 0, 60, "How steep the hills are");

    struct Slice {
        double z = 0, x = 0;
    };
    std::vector<Slice> slices = std::vector<Slice>(height());  // What each line shows.
    int skyline = 0;
    std::vector<Sprite*> trees;
    double distance = 0, speed = top_speed, car_x = 0;

    Road() {
        description = "A road to drive, with curves and hills";
        road.edge_x = Edge::clamp;
        road.visible = false;
        car.move_to(88, 180);
        while (trees.size() < 24) trees.push_back(&add_sprite(tree_art));
        add_caption(*this, "ROAD", "[←→] steer  [↑] go  [↓] brake");
    }

    double curve_at(double z) const { return curves * std::sin((distance + z) / 9); }

    void on_vblank() override {
        const double steering = pad().touched() ? pad().x() : std::clamp(curve_at(4) / 50 - car_x / 200, -1.0, 1.0);
        const double limit = std::abs(car_x) > 130 ? top_speed / 3 : top_speed;
        speed = std::clamp(speed + (pad().touched() ? -pad().y() * 0.002 : 0.002), 0.0, std::clamp(limit, 0.0, 1.0));
        distance += speed;
        car_x = std::clamp(car_x + speed * (steering * 40 - curve_at(1) * 0.7), -150.0, 150.0);
        car.tile = 2 + 2 * static_cast<int>(std::round(steering * 1.2)) + static_cast<int>(distance * 3) % 2;
        sky.scroll_x += speed * curve_at(1) * 0.15;
        survey();
    }

    /// Walks up the road. Summing its bend gives its direction, and summing that gives its place.
    void survey() {
        double x = -car_x, dx = 0, y = 0, dy = hills * std::sin(distance / 4);
        auto tree = trees.begin();
        skyline = height();
        for (double z = 0.9, dz = 0; z < 22; z += dz) {
            dz = std::min(z * z / eye / 2, 0.05);
            x += (dx += curve_at(z) * dz) * dz;
            y += (dy += hills * std::cos((distance + z) / 4) / 4 * dz) * dz;
            const double line = horizon + (eye - y) / z;
            while (skyline > std::max(line, 0.0)) slices[--skyline] = {z, x / z};  // A crest hides what is lower.
            const int post = static_cast<int>(distance + z + dz);
            if (post > distance + z) plant(**tree++, post, z, x, line);
        }
        for (; tree != trees.end(); ++tree) (*tree)->visible = false;
    }

    void plant(Sprite& tree, int post, double z, double x, double line) {
        tree.visible = true;
        tree.tile = post % 6 == 3 ? 2 : post % 2;
        tree.pivot_x = 48;
        tree.pivot_y = 144;
        tree.move_to(128 + (x + (post % 2 == 0 ? -250 : 250)) / z, line);
        tree.scale_x = tree.scale_y = 2.4 / z * std::min((22 - z) / 3, 1.0);
        tree.depth = road.id() + 1 / z;
        tree.mask_first = skyline + 1;
        tree.mask_last = height();
    }

    void on_hblank(int line) override {
        if (line < skyline) return;
        const auto [z, x] = slices[line];
        road.visible = true;
        road.show_row(eye / z);
        road.scroll_x = 512 - 128 - x;

        // Entries 1 to 7 colour the ground, and 8 to 14 hold its dark stripes.
        Palette& colors = road.palette();
        const int stripe = static_cast<int>((distance + z) * 2) % 2 * 7;
        for (int i = 1; i <= 7; ++i) colors[i] = mix(colors.original()[i + stripe], rgb(0x7c3480), std::floor(z) / 28);
    }
};

}  // namespace

HBLANK_ROM(Road)
