// The strips effect: the picture is cut into strips that swing out and back, each a little after the one
// below. On the y axis the strips themselves travel, and the sky shows through the gaps.

#include <algorithm>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

struct Pagoda : Rom {
    Plane& sky = add_plane("strips/sky.png");
    Plane& pagoda = add_plane("strips/pagoda.png");
    Text caption = add_caption(*this, "STRIPS", "[↑↓] amplitude  [←→] count\n[Z] preset  [X] axis  [C] ease");

    Running<Strips>& strips = add_effect(
        pagoda, Strips{.count = 16, .amplitude = 14, .duration = 0.5, .delay = 0.12, .ease = Ease::in_out_sine});
    bool comb = false;

    Pagoda() {
        description = "Jagged strips that swing one after another";
        add_tunables(strips.all_parameters());
        strips.start = -120;  // Every strip is under way by the first frame.
        pagoda.scroll_x = 7;
        pagoda.edge_y = Edge::clamp;
        add_effect(sky, Strips{.count = 60, .amplitude = 4, .duration = 1, .delay = 1}).start = -3600;
    }

    void on_vblank() override {
        if (pad().y() != 0) strips.amplitude = std::clamp(strips.amplitude - pad().y() * 0.25, -64.0, 64.0);
        if (pad().x() != 0 && frame() % 4 == 0) strips.count = std::clamp(strips.count + pad().x(), 1, 64);
        if (pad().pressed(Button::b)) strips.axis = static_cast<Axis>((static_cast<int>(strips.axis) + 1) % 3);
        if (pad().pressed(Button::x)) strips.ease = static_cast<Ease>((static_cast<int>(strips.ease) + 1) % 35);
        if (pad().pressed(Button::a)) {
            comb = !comb;
            static_cast<Strips&>(strips) = comb ? Strips::comb() : Strips::stepped();
            strips.forget_phase();
        }

        const std::string_view ease_name = ease_names()[static_cast<int>(strips.ease)];
        caption.print(19, 1, "            ");
        caption.print(31 - static_cast<int>(ease_name.size()), 1, ease_name, Ink::pink);
    }
};

}  // namespace

HBLANK_ROM(Pagoda)
