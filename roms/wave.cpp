// The wave effect: each line slides by amplitude * cos(speed * frame + step * line).
// One call puts it on a plane or a sprite, and its handle changes it while it runs.

#include <algorithm>

#include <hblank/hblank.hpp>

namespace {

using namespace hblank;

struct SunkenTemple : Rom {
    Plane& sea = add_plane("sea.png");
    Sprite& jellyfish = add_sprite("wave/jellyfish.png");

    Running<Wave>& wave = add_effect(sea, Wave{.amplitude = 5, .step = 4, .speed = 3});

    SunkenTemple() {
        description = "A smooth wave through a plane and a sprite";
        sea.edge_y = Edge::clamp;  // Or a wave on y would bring the sea bed to the top.
        add_tunables(wave.all_parameters());
        add_effect(jellyfish, Wave{.amplitude = 2, .step = 14, .speed = -6});
        add_caption(*this, "WAVE", "[↑↓] amplitude  [←→] speed\n[Z] shape  [X] axis  [C] interlace");
    }

    void on_vblank() override {
        if (pad().y() != 0) wave.amplitude = std::clamp(wave.amplitude - pad().y() * 0.25, 0.0, 64.0);
        if (pad().x() != 0) wave.speed = std::clamp(wave.speed + pad().x() * 0.125, -30.0, 30.0);
        if (pad().pressed(Button::a)) wave.shape = next(wave.shape);
        if (pad().pressed(Button::b)) wave.axis = next(wave.axis);
        if (pad().pressed(Button::x)) wave.interlace = !wave.interlace;

        const double bob = std::abs(frame() % 120 - 60) / 60.0;
        jellyfish.move_to(204, 88 + 14 * ease(Ease::in_out_sine, bob));
    }
};

}  // namespace

HBLANK_ROM(SunkenTemple)
