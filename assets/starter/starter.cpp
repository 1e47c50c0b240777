#include <hblank/hblank.hpp>

// Save this file or its pictures while it runs, and the window follows. F1 opens the debugger.
struct Game : hblank::Rom {
    static constexpr int horizon = 136;

    hblank::Plane& sea = add_plane("sea.png");
    hblank::Sprite& boat = add_sprite("boat.png");
    double& ripple = tunable("ripple", 6, 0, 20, "How far the nearest water sways, in pixels");

    Game() { boat.x = 48; }

    // Once a frame: the arrow keys steer.
    void on_vblank() override {
        boat.x += pad().x();
        boat.y = 150 + 2 * std::sin(frame() * 0.05);
    }

    // Before each line is drawn: the water sways, and more so as it comes nearer.
    void on_hblank(int line) override {
        if (line < horizon) return;
        const double nearness = 1.0 * (line - horizon) / (height() - horizon);
        sea.scroll_x = ripple * nearness * std::sin(40 * std::sqrt(nearness) - frame() * 0.08);
    }
};
HBLANK_ROM(Game)
