#include "effects/catalog.hpp"

#include <doctest/doctest.h>

#include "effects/parameter_text.hpp"
#include "effects/ruler.hpp"
#include "hblank/effects.hpp"

using namespace hblank;
using test::RulerScene;

namespace {

std::string tidied(std::string_view text) {
    const EffectRequest request = parse_effect(text);
    return effect_text(*request.effect, request.plane);
}

void check_refused(const std::string& text, const std::string& words) {
    RulerScene scene({16, 16});
    std::string message = "it was accepted";
    try {
        add_effect_from_text(scene, text);
    } catch (const Error& error) {
        message = error.what();
    }
    CHECK_MESSAGE(message.find(words) != std::string::npos, text, ": ", message);
    CHECK(scene.effects().empty());
}

}  // namespace

TEST_CASE("an effect is read from text") {
    const EffectRequest request = parse_effect("wave:amplitude=3,plane=sky,lines=8..99,shape=square");
    const auto& wave = dynamic_cast<const Wave&>(*request.effect);
    CHECK(wave.amplitude == 3);
    CHECK(wave.shape == Shape::square);
    CHECK(request.effect->lines == Lines{8, 99});
    CHECK(request.plane == "sky");
}

TEST_CASE("letter case, spaces and stray commas make no difference") {
    CHECK(tidied(" Strips : Ease = inoutBOUNCE , AMPLITUDE=+2.50,\r\n") == "strips:amplitude=2.5,ease=InOutBounce");
    CHECK(tidied("strips:ease=in_out_sine") == "strips:ease=InOutSine");
    CHECK(tidied("wave:") == "wave");
    CHECK(tidied("wave:interlace=Yes,lines=7") == "wave:interlace=true,lines=7..7");
    CHECK(tidied("iris:color=#FF800040,lines=9..") == "iris:color=ff800040,lines=9..");
}

TEST_CASE("a value wins over a preset wherever it stands") {
    CHECK(tidied("strips:count=3,preset=comb") == "strips:count=3,delay=0.5");
    CHECK(tidied("strips:preset=Stepped") == "strips:count=8,amplitude=10,duration=0.4,delay=0.03,ease=InOutSine");
}

TEST_CASE("what is written reads back the same, with any plane name") {
    const std::string text = "wave:amplitude=0.30000000000000004,start=-5,plane=空\\, a=b:c";
    CHECK(tidied(text) == text);
    CHECK(parse_effect(text).plane == "空, a=b:c");
    for (const EffectKind& kind : effect_kinds()) CHECK(tidied(kind.name) == std::string(kind.name));
}

TEST_CASE("a mistake is named, with what would be right") {
    check_refused("wav", "no effect is named 'wav'; use wave, strips, reflection");
    check_refused("wave:amp=3", "wave: no parameter is named 'amp'; use amplitude, step");
    check_refused("strips:x=3", "start, plane or preset");
    check_refused("wave:amplitude", "as in amplitude=15");
    check_refused("wave:amplitude=3px", "amplitude must be a number, not '3px'");
    check_refused("wave:amplitude=nan", "must be a number");
    check_refused("wave:axis=z", "x, y or xy");
    check_refused("wave:lines=9..2", "FIRST..LAST");
    check_refused("wave:lines=16..99", "whose last is 15");
    check_refused("wave:interlace=-1", "true or false");
    check_refused("wave:strength=2", "from 0 to 1");
    check_refused("wave:plane=sky", "ruler");
    check_refused("wave:plane=", "needs a name");
    check_refused("strips:preset=saw", "comb, stepped or rekka");
    check_refused("wave:ampiltude=3", "The nearest is 'amplitude'");
    check_refused("wave:shape=triangel", "The nearest is 'triangle'");
    check_refused("cycle:last=256", "from 0 to 255");
    check_refused("gradient:to=2", "from 0 to 1");
    check_refused("strips:count=2.5", "a whole number");
    check_refused("strips:count=0", "above 0");
    check_refused("strips:count=17", "the picture's height, 16");
    check_refused("strips:duration=0", "above 0");
    check_refused("perspective:view=180", "below 180");
    check_refused("iris:color=red", "RRGGBB");
}

TEST_CASE("each effect bends tile objects as it bends the same tiles in a plane") {
    const auto drawn = [](const std::string& effect, bool as_objects) {
        RulerScene scene({40, 32});
        scene.index_colors();
        Tileset& tiles = scene.add_tileset(scene.plane.bitmap(), {.tile = {8, 8}});
        TileMap& cells = scene.add_map(tiles, {7, 6});
        for (int i = 0; i < 7 * 6; i += 1 + i % 3) {
            cells.set(i % 7, i / 7, {.tile = i % 20});
            if (!as_objects) continue;
            Sprite& sprite = scene.add_sprite(tiles, i % 20);
            sprite.move_to(i % 7 * 8 - 3.5, (i - i % 7) / 7.0 * 8 - 5);
            sprite.layer_path = {"things"};
        }
        PlaneRegisters* bent = nullptr;
        if (as_objects) {
            ObjectLayer& layer = scene.add_object_layer({0, scene.sprites().count()}, cells.size());
            layer.rest_x = 3.5;
            layer.rest_y = 5;
            bent = &layer;
        } else {
            bent = &scene.add_plane(cells, "things");
        }
        bent->set_edge(Edge::clear);
        bent->scroll_x = 3.5;
        bent->scroll_y = 5;
        add_effect_from_text(scene, effect);
        scene.draw(50);
        return scene.pixels();
    };
    std::vector<std::string> effects{"wave:axis=xy", "strips:axis=xy", "iris:invert=true,plane=things"};
    for (const EffectKind& kind : effect_kinds()) effects.push_back(test::at_work(kind.name) + "plane=things");
    for (const std::string& effect : effects) {
        CAPTURE(effect);
        CHECK((drawn(effect, true) == drawn(effect, false)));
        CHECK((drawn(effect, true) != drawn("wave:strength=0", true)));
    }
}

TEST_CASE("an effect goes on every plane, or on those named or numbered") {
    const auto targets = [](std::string_view text) {
        RulerScene scene({8, 8});
        scene.add_plane(scene.plane.bitmap(), "sky");
        scene.add_plane(scene.plane.bitmap(), "sky");
        add_effect_from_text(scene, text);
        std::vector<int> ids;
        for (const EffectBinding& binding : scene.effects()) ids.push_back(binding.target->id());
        return ids;
    };
    CHECK(targets("wave") == std::vector{0, 1, 2});
    CHECK(targets("wave:plane=sky") == std::vector{1, 2});
    CHECK(targets("wave:plane=2") == std::vector{2});
}

TEST_CASE("a refused value leaves the parameter as it was") {
    double speed = 4;
    const Parameters parameters = {{"top_speed", &speed}};
    CHECK_THROWS_AS(assign_parameter(parameters, "top_speed=1e999"), Error);
    CHECK_THROWS_AS(assign_parameter(parameters, "top_speed="), Error);
    CHECK(speed == 4);
    assign_parameter(parameters, "Top-Speed=-.5");
    CHECK(speed == -0.5);
}
