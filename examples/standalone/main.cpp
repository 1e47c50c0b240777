// A game with a main of its own. Arrows steer, F1 opens the debugger, and --debug starts there.

#include <cmath>
#include <string_view>

#include <hblank/app.hpp>
#include <hblank/hblank.hpp>

namespace {

struct Voyage : hblank::Rom {
    static constexpr int horizon = 136;

    hblank::Plane& sea = add_plane("sea.png");
    hblank::Sprite& boat = add_sprite("boat.png");

    Voyage() { boat.move_to(100, horizon); }

    void on_vblank() override { boat.x += pad().x(); }

    void on_hblank(int line) override {
        if (line >= horizon) sea.scroll_x = (line - horizon) * 0.06 * std::sin(line * 0.4 + frame() * 0.08);
    }
};

}  // namespace

int main(int argc, char** argv) {
    const bool debug = argc > 1 && std::string_view(argv[1]) == "--debug";
    return hblank::run<Voyage>({.title = "Voyage", .debug = debug});
}
