// The strips effect: the picture is cut into strips that swing out and back, each at its own moment.
// Here they tear the whole sky on x and y, behind a sprite that stays in one piece.

#include <algorithm>
#include <array>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

struct ThunderGod : Rom {
    Plane& storm = add_plane("strips/storm.png");
    Sprite& mask = add_sprite("strips/mask.png");
    Text caption = add_caption(*this, "STRIPS", "[↑↓] amplitude  [←→] count\n[Z] preset  [X] axis  [C] ease");

    Running<Strips>& strips = add_effect(storm, Strips::rekka());
    int preset = 0;

    ThunderGod() {
        description = "Jagged strips that tear the whole screen";
        strips.count = 32;
        strips.duration = 0.6;  // Slower than the preset, or these stripes would flash.
        strips.delay = -0.14;
        add_tunables(strips.all_parameters());
        storm.scroll_x = 32;  // The art is larger than the screen, so the tear brings in no seam.
        storm.scroll_y = 40;
        mask.center_pivot();
    }

    void on_vblank() override {
        if (pad().y() != 0) strips.amplitude = std::clamp(strips.amplitude - pad().y() * 0.25, -64.0, 64.0);
        if (pad().x() != 0 && frame() % 4 == 0) strips.count = std::clamp(strips.count + pad().x(), 1, 64);
        if (pad().pressed(Button::b)) strips.axis = next(strips.axis);
        if (pad().pressed(Button::x)) strips.ease = next(strips.ease);
        if (pad().pressed(Button::a)) {
            constexpr std::array presets{Strips::rekka(), Strips::comb(), Strips::stepped()};
            preset = (preset + 1) % 3;
            static_cast<Strips&>(strips) = presets[preset];
            strips.forget_phase();
        }
        if (pad().touched()) {
            caption.clear_row(3);
            caption.print(1, 3, ease_name(strips.ease), Ink::pink);
        }
        mask.move_to(128, 109 + 6 * ease(Ease::in_out_sine, std::abs(frame() % 72 - 36) / 36.0));
    }
};

}  // namespace

HBLANK_ROM(ThunderGod)
