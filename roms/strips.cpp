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
        pagoda, Strips{.count = 30, .amplitude = 16, .duration = 0.6, .delay = 0.56, .ease = Ease::in_out_sine});
    bool comb = false;

    Pagoda() {
        description = "Jagged strips that swing one after another";
        strips.start = -1080;  // Every strip is under way by the first frame.
        add_tunables(strips.all_parameters());
        pagoda.scroll_x = 8;
        pagoda.edge_y = Edge::clamp;
    }

    void on_vblank() override {
        if (pad().y() != 0) strips.amplitude = std::clamp(strips.amplitude - pad().y() * 0.25, -64.0, 64.0);
        if (pad().x() != 0 && frame() % 4 == 0) strips.count = std::clamp(strips.count + pad().x(), 1, 64);
        if (pad().pressed(Button::b)) strips.axis = next(strips.axis);
        if (pad().pressed(Button::x)) strips.ease = next(strips.ease);
        if (pad().pressed(Button::a)) {
            comb = !comb;
            static_cast<Strips&>(strips) = comb ? Strips::comb() : Strips::stepped();
            strips.forget_phase();
        }

        caption.clear_row(3);
        caption.print(1, 3, ease_name(strips.ease), Ink::pink);
    }
};

}  // namespace

HBLANK_ROM(Pagoda)
