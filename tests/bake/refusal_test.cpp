#include <doctest/doctest.h>

#include "oven.hpp"
#include "support/command.hpp"

namespace hblank::test {
namespace {

/// A value that the register does not have in a Sea.
std::int64_t other_value(Sea& rom, const Address& address, const Register& its) {
    if (its.type == RegisterType::flag) return 1 - rom.peek(address);
    if (its.type == RegisterType::color) return 0xFF4080C0;
    if (its.type == RegisterType::fixed) return its.name == "opacity" ? Fixed::one / 2 : 7 * Fixed::one;
    if (its.type != RegisterType::object) return its.type == RegisterType::choice ? 1 : 120;
    if (its.name == "columns") return object_code(&rom.column_offsets()[0]);
    if (its.name == "displacement") return object_code(&rom.displacements()[0]);
    return object_code(its.name == "palette_override" ? rom.object(Device::palette, 1) : &rom.bitmaps()[1]);
}

std::string all_baked(const Oven& oven) {
    std::string all;
    for (const auto& file : fs::directory_iterator(oven.folder / "out")) all += contents(file);
    return all;
}

TEST_CASE("each register either changes what is baked or is refused by name, unless it does nothing alone") {
    const std::string idle_alone =
        " pivot_x pivot_y displacement_x displacement_y depth window_logic window_color show_sprites blend_table ";
    const auto set_up = [](Sea& rom) {
        rom.add_column_offsets();
        rom.add_displacement({1, 1});
        rom.add_bitmap({.size = {1, 1}, .indices = {1}, .palette = {white, white}});
        rom.resize({256, 130});
    };
    for (const std::string target : {"glsl", "snes", "megadrive", "gba"}) {
        Oven plain{.set_up = set_up};
        REQUIRE(plain.bake(target) == "");
        for (const Device device : {Device::screen, Device::plane}) {
            for (const Register& its : registers(device)) {
                const std::string name(its.name);
                if (has(idle_alone, " " + name + " ")) continue;
                CAPTURE(target);
                CAPTURE(name);
                const Address address{device, 0, find_register(device, name)};
                Oven oven{[&](Sea& rom, int line) {
                              if (line == 100) rom.poke(address, other_value(rom, address, its));
                          },
                          set_up};
                const std::string refusal = oven.bake(target);
                const std::string named = name == "palette_override" ? "greys[" : name;
                CHECK((refusal.empty() ? all_baked(oven) != all_baked(plain) : has(refusal, named)));
            }
        }
    }
}

TEST_CASE("a refusal names the register, line and handler, writes nothing, and ends with --leave-out") {
    Oven oven{[](Sea& rom, int line) { rom.sea.scale_x = line >= 30 && rom.frame() == 4 ? 2 : 1; }};
    oven.frames = {3, 5};
    CHECK(has(oven.bake("snes"), "sea.scale_x, on line 30 of frame 4, by the handler \"bend\" (oven.hpp:"));
    CHECK(oven.folder.names().empty());
    oven.left_out = {"sea.scale_z"};
    CHECK(has(oven.bake("snes"), "nothing is named \"sea.scale_z\""));
    oven.left_out = {"sea.scale_x"};
    CHECK(oven.bake("snes") == "");
}

TEST_CASE("each console has room for so many colours on one line") {
    for (const auto& [target, most] : {std::pair{"snes", 8}, {"megadrive", 3}, {"gba", 55}}) {
        int count = most;
        Oven oven{[&](Sea& rom, int line) {
            if (line == 90) rom.sea.palette().fade(white, 1, 1, count);
        }};
        CHECK(oven.bake(target) == "");
        ++count;
        CHECK(has(oven.bake(target), "on line 90 of frame 0, by the handler \"bend\""));
        CHECK(has(oven.printed, "too many"));
    }
}

TEST_CASE("colours that change on different lines share a channel") {
    Oven oven{[](Sea& rom, int line) { rom.sea.palette()[1 + line % 60] = rgb(line, 0, 200); }};
    CHECK(oven.bake("snes") == "");
    CHECK(has(oven.printed, "HDMA channels                       1        8"));
}

TEST_CASE("planes, windows, channels and ranges past a console's are refused") {
    Oven oven{.set_up = [](Sea& rom) {
        for (const char* name : {"b", "c", "d"}) rom.add_plane(rom.art, name);
    }};
    CHECK(has(oven.bake("megadrive"), "sea.visible, on line 0 of frame 0: the machine has 2 planes"));

    oven.handler = [](Sea& rom, int line) {
        for (Plane& plane : rom.planes()) plane.windows[0].right = 100 + plane.id() + line;
    };
    CHECK(has(oven.bake("snes"), "b.windows_0_right"));

    oven.handler = [](Sea& rom, int line) {
        for (Plane& plane : rom.planes()) plane.scroll_x = plane.scroll_y = line;
        rom.backdrop = rgb(line, 0, 0);
    };
    CHECK(oven.bake("snes") == "");
    CHECK(oven.bake("gba") == "");

    oven.handler = [](Sea& rom, int line) {
        for (const int entry : {2, 4, 6, 8}) rom.sea.palette()[entry] = rgb(line, 0, 0);
    };
    CHECK(has(oven.bake("gba"), "all 3 DMA channels are taken"));

    oven.handler = [](Sea& rom, int line) { rom.sea.scroll_x = 10 * line; };
    CHECK(oven.bake("snes") == "");
    oven.set_up = [](Sea& rom) { rom.sea.edge_x = Edge::clear; };
    CHECK(has(oven.bake("snes"), "sea.scroll_x, on line 77 of frame 0"));
}

TEST_CASE("planes may not change places") {
    Oven oven{[](Sea& rom, int line) { rom.sea.depth = line < 50 ? 0 : 5; }, [](Sea& rom) { rom.add_plane(rom.art); }};
    CHECK(has(oven.bake("glsl"), ".depth, on line 50"));
}

TEST_CASE("sprites are named in a note, and what HBLANK writes to them or to art is refused") {
    Oven oven{.set_up = [](Sea& rom) { rom.add_sprite(rom.add_tileset(rom.art, {.tile = {8, 8}})).name = "boat"; }};
    CHECK(oven.bake("godot") == "");
    CHECK(has(oven.printed, "your game has to draw boat"));
    oven.handler = [](Sea& rom, int line) { rom.sprites()[0].x = line; };
    CHECK(has(oven.bake("godot"), "boat.x, on line 1"));
    oven.left_out = {"sprites"};
    CHECK(oven.bake("godot") == "");
    oven.handler = [](Sea& rom, int line) { rom.art.set(3, 4, line); };
    CHECK(has(oven.bake("godot"), "[3,4], on line 0"));
}

TEST_CASE("a bake stays within one scene") {
    struct Stage : Scene {
        Stage() { add_plane(add_bitmap(Sea::image()), "stage").scroll_x = 3; }
        void on_vblank() override {
            if (frame() == 4) go_to<Stage>();
        }
    };
    Oven oven{.set_up = [](Sea& rom) { rom.go_to<Stage>(); }};
    oven.frames = {2, 8};
    CHECK(has(oven.bake("gba"), "a scene ends at frame 5"));
    oven.frames = {5, 8};
    CHECK(oven.bake("gba") == "");
    CHECK(has(oven.printed, "BG0 is stage"));
}

TEST_CASE("the bake command refuses too many frames at once, and never replaces its input") {
    const TempFolder folder;
    const std::string sea = source_path("assets/sea.png");
    CHECK(run_hblank({"bake", sea, "--for", "nes", "-o", folder / "out"}).status == 2);
    CHECK(has(run_hblank({"bake", sea, "--for", "gba", "--frames", "0..999999", "-o", folder / "out"}).err, "at most"));
    CHECK(run_hblank({"bake", sea, "--effect", "wave", "--for", "snes", "-o", folder / "a/b"}).status == 0);

    fs::create_hard_link(folder.write("sea.png", contents(sea)), folder / "raster_sea.png");
    CHECK(has(run_hblank({"bake", folder / "sea.png", "--for", "glsl", "-o", folder / ""}).err, "replace the input"));
    CHECK(folder.names().size() == 3);
}

}  // namespace
}  // namespace hblank::test
