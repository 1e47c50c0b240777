#include "history/inspect/inspection.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "history/inspect/plane_view.hpp"
#include "history/report/names.hpp"
#include "history/test_rom.hpp"

using namespace hblank;
using namespace hblank::history;
using Stage = Cursor::Stage;
using Role = PixelLayer::Role;

namespace {

struct Inspecting : test::TestConsole {
    History history{rom};
    Inspection inspection{history};
    Address scroll_x = parse_address(rom, "sea.scroll_x");

    Color pixel(int x, int y) const { return inspection.frame().picture.colors[y * 16 + x]; }
};

}  // namespace

TEST_CASE_FIXTURE(Inspecting, "a line shows its own registers, who set them and what changed") {
    console.seek(5);
    inspection.update({{3, 8, Stage::drawn}});
    CHECK(inspection.vram().planes()[0].scroll_x == 103);
    CHECK(inspection.origins().of(scroll_x).above == Fixed(3).raw());
    CHECK(history.cause_name(0, inspection.origins().of(scroll_x).code->cause) == "split");
    CHECK(inspection.lines_shown() == 9);

    inspection.update({{3, 9, Stage::whole}});
    CHECK_FALSE(inspection.origins().of(scroll_x).changed_to(Fixed(103).raw()));
    CHECK(inspection.lines_shown() == 12);

    inspection.update({{3, 8, Stage::before}});
    CHECK(inspection.vram().planes()[0].scroll_x == 3);
    CHECK(inspection.lines_shown() == 8);
}

TEST_CASE_FIXTURE(Inspecting, "a plot has this frame's curve and the last one's") {
    console.seek(4);
    for (const int frame : {2, 3, 1}) {
        InspectionRequest request{{frame, 0, Stage::whole}};
        request.survey.plotted.push_back(scroll_x);
        inspection.update(request);
        CHECK(inspection.frame().curves[0][7] == Fixed(frame).raw());
        CHECK(inspection.frame().curves[0][8] == Fixed(frame + 100).raw());
        CHECK(inspection.frame_before().curves[0][8] == Fixed(frame + 99).raw());
    }
    CHECK(busiest_addresses(inspection.record(), 3) == std::vector{scroll_x});
}

TEST_CASE_FIXTURE(Inspecting, "a pixel lists what shows, what is blended and what is hidden") {
    rom.extra = [&](int line) { rom.boat.opacity = line == 3 ? 0.5 : 1; };
    console.seek(2);
    inspection.update({.cursor = {1, 2, Stage::drawn}, .x = 2});
    REQUIRE(inspection.pixel().size() == 3);
    CHECK(inspection.pixel()[0].fragment.owner->device() == Device::sprite);
    CHECK(inspection.pixel()[1].role == Role::hidden);
    CHECK(inspection.pixel()[1].fragment.texel.entry == 3);

    inspection.update({.cursor = {1, 3, Stage::drawn}, .x = 2});
    CHECK(inspection.pixel()[0].role == Role::blended);
    CHECK(inspection.pixel()[1].role == Role::shown);
    CHECK(inspection.pixel()[0].fragment.result == pixel(2, 3));
}

TEST_CASE_FIXTURE(Inspecting, "hiding a layer changes the picture on show, but no register and not the game") {
    console.step_frame();
    InspectionRequest request{{0, 2, Stage::whole}};
    request.survey.hidden.planes.insert(0);
    inspection.update(request);
    CHECK(pixel(9, 2) == black);
    CHECK(pixel(2, 2) == white);
    CHECK(inspection.vram().planes()[0].visible);
    request.survey.hidden.planes.clear();
    request.survey.hidden.sprites = true;
    inspection.update(request);
    CHECK(pixel(2, 2) == rgb(32, 0, 0));
    CHECK(rom.picture().at(2, 2) == white);
}

TEST_CASE_FIXTURE(Inspecting, "a preview is the frame that a new run with those settings draws") {
    console.seek(6);
    rom.wave.strength = 1;
    rom.wave.speed = 17;
    rom.wave.forget_phase();
    InspectionRequest request{{4, 0, Stage::whole}};
    request.preview.emplace().muted_handlers.insert(0);
    inspection.update(request);
    CHECK(rom.calls == 6 * 12);

    test::TestConsole fresh;
    fresh.rom.wave.strength = 1;
    fresh.rom.wave.speed = 17;
    fresh.rom.handlers()[0].muted = true;
    fresh.console.run_to(5);
    for (int i = 0; i < 16 * 12; ++i) REQUIRE(pixel(i % 16, i / 16) == fresh.rom.picture().at(i % 16, i / 16));

    inspection.update({{4, 8, Stage::whole}});
    CHECK(inspection.vram().planes()[0].scroll_x == 104);
}

TEST_CASE_FIXTURE(Inspecting, "the plane view marks where each line starts, so a slope shows as a slope") {
    rom.sea.set_edge(Edge::clear);
    rom.extra = [&](int line) { rom.sea.scroll_x = std::max(line, 0); };
    console.step_frame();
    inspection.update({{0, 3, Stage::whole}});
    const Plane& plane = inspection.vram().planes()[0];
    const PlaneWindow window = whole_plane(plane, {100, 100});
    const Image view = draw_plane_view(plane, window, inspection.frame().spans, 3);
    const auto at = [&](int x, int y) {
        return view.colors[(y - window.origin.y) * view.size.width + x - window.origin.x];
    };
    for (const int line : {0, 5, 11}) {
        CHECK(at(line, line) == span_start_color);
        CHECK(at(line + 15, line) == span_end_color);
    }
    CHECK(at(10, 3) == selected_span_color);
    CHECK(at(10, 5) == rgb(160, 0, 0));
    CHECK(at(4, 5).r == 24);
}

TEST_CASE_FIXTURE(Inspecting, "names read back as the addresses that they name") {
    rom.add_plane(rom.bitmaps()[0], "sea");
    rom.add_plane(rom.bitmaps()[0], "far.png");
    for (const char* name :
         {"plane0.scroll_y", "plane1.tint", "far.png.angle", "boat.x", "screen.backdrop", "palette0[255]"}) {
        CHECK(address_name(rom, parse_address(rom, name)) == name);
    }
    CHECK_THROWS_WITH(parse_address(rom, "angle"), "say which plane: plane0.angle, plane1.angle, far.png.angle");
}
