// A role-playing game's battle backdrop: two patterns with cycling palettes, one added to the other, and bent
// by the same sine in three ways.

#include <algorithm>
#include <array>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

enum class Distortion : std::uint8_t { horizontal, interlaced, vertical };

constexpr std::array<std::string_view, 4> distortion_names = {"horizontal", "interlaced", "vertical", "each"};
constexpr std::uint8_t each_in_turn = 3;
constexpr int turn_frames = 180;

struct Battle : Rom {
    Plane& diamonds = add_plane("battle/diamonds.png");
    Plane& scales = add_plane("battle/scales.png");
    Plane& frames = add_plane("battle/frames.png");
    Sprite& monster = add_sprite("battle/monster.png");
    Text text = add_caption(*this, "BATTLE", "[Z] next spell  [↑↓] amplitude");

    double& amplitude = tunable("amplitude", 14, 0, 48, "Pixels each way");
    double& step = tunable("step", 0.055, 0, 0.3, "Radians a line");
    double& speed = tunable("speed", 0.05, -0.3, 0.3, "Radians a frame");
    std::uint8_t chosen = each_in_turn;
    Distortion distortion = Distortion::horizontal;
    double phase = 0;

    Battle() {
        description = "Two blended planes with horizontal, interlaced and vertical distortion";
        add_tunable({"distortion", Choice(chosen, distortion_names), 0, 0, "One of the three, or each in turn"});
        scales.blend = Blend::add;
        add_handler("distort", [this](int line) { distort(line); }, {40, 187});

        text.print(text.print(2, 25, "HERO  ", Ink::cyan), 25, "HP 142");
        text.print(text.print(18, 25, "WITCH ", Ink::cyan), 25, "HP  87");
    }

    void on_vblank() override {
        if (pad().pressed(Button::a)) chosen = static_cast<std::uint8_t>((static_cast<int>(distortion) + 1) % 3);
        distortion = static_cast<Distortion>(chosen == each_in_turn ? (frame() + 1) / turn_frames % 3 : chosen);
        if (pad().y() != 0) amplitude = std::clamp(amplitude - pad().y() * 0.25, 0.0, 48.0);

        phase += speed;
        diamonds.palette().cycle(1, 12, frame() / 6);
        scales.palette().cycle(1, 12, -frame() / 8);
        monster.move_to(68, 54 + 3 * std::sin(frame() / 16.0));

        text.clear_row(3);
        const int column = text.print(1, 3, "Glarecap casts ");
        text.print(text.print(column, 3, distortion_names[static_cast<int>(distortion)], Ink::pink), 3, "!");
    }

    void distort(int line) {
        const double offset = amplitude * std::sin(line * step + phase);
        switch (distortion) {
            case Distortion::horizontal:
                diamonds.scroll_x = offset;
                scales.scroll_x = -offset;
                break;
            case Distortion::interlaced:
                diamonds.scroll_x = line % 2 == 0 ? offset : -offset;
                scales.scroll_x = -diamonds.scroll_x;
                break;
            case Distortion::vertical:
                diamonds.scroll_y = offset;
                scales.scroll_y = -offset;
                break;
        }
    }
};

}  // namespace

HBLANK_ROM(Battle)
