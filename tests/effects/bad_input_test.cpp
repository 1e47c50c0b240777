#include <doctest/doctest.h>

#include <climits>
#include <functional>

#include "effects/ruler.hpp"
#include "hblank/effects.hpp"
#include "hblank/table.hpp"
#include "hblank/text.hpp"

using namespace hblank;

namespace {

/// One of everything.
struct Chip : test::RulerScene {
    Chip() : RulerScene({16, 16}) {}

    Bitmap& art = plane.bitmap();
    Palette& colors = add_palette({});
    Tileset& tiles = add_tileset(art, {{8, 8}});
    TileMap& map = add_map(tiles, {2, 2});
    Sprite& sprite = add_sprite(tiles);
    ColumnOffsets& columns = add_column_offsets();
    Displacement& shifts = add_displacement({2, 2});
    Text text{*this};
};

struct Misuse {
    const char* code;
    void (*run)(Chip& c, Chip& other, int n);
};

// `n` is each of several numbers that are out of every range. A frame is drawn after the call.
#define MISUSE(...)                                                                                             \
    Misuse {                                                                                                    \
        #__VA_ARGS__,                                                                                           \
            []([[maybe_unused]] Chip& c, [[maybe_unused]] Chip& other, [[maybe_unused]] int n) { __VA_ARGS__; } \
    }

const std::vector<Misuse> refused{
    MISUSE(c.planes()[n]),
    MISUSE(c.handlers()[n]),
    MISUSE(c.resize({n, 1})),
    MISUSE(c.restart_at(-1)),
    MISUSE(c.picture().at(n, 0)),
    MISUSE(c.picture().row(n)),
    MISUSE(c.shifts.shifts().at(0, n)),
    MISUSE(c.add_handler("none", nullptr)),
    MISUSE(c.add_handler("lost", [](int) {}).run = nullptr),
    MISUSE(c.bind_effect(c.plane, nullptr)),
    MISUSE(c.bind_effect(c.plane, other.add_effect(other.plane, Wave{}))),
    MISUSE(c.add_effect(c.colors, Wave{})),
    MISUSE(c.add_effect(other.plane, Wave{})),
    MISUSE(c.add_effect(c.plane, Wave{.shape = Shape{9}})),
    MISUSE(c.add_effect(c.plane, Wave{.axis = Axis{9}})),
    MISUSE(c.add_effect(c.plane, Strips{.anchor = Anchor{9}})),
    MISUSE(c.add_effect(c.sprite, Iris{})),
    MISUSE(c.add_effect(c.sprite, Perspective{})),
    MISUSE(ease(Ease{99}, 0.5)),
    MISUSE(ease_name(Ease{99})),
    MISUSE(c.add_palette(std::vector<Color>(257))),
    MISUSE(c.add_bitmap({})),
    MISUSE(c.add_bitmap({.size = {n, n}})),
    MISUSE(c.add_bitmap({.size = {1, 1}, .indices = {0}}, &other.colors)),
    MISUSE(c.add_tileset(c.art, {{n, n}})),
    MISUSE(c.add_tileset(c.art, {{8, 8}, n, n})),
    MISUSE(c.add_tileset(other.art, {{8, 8}})),
    MISUSE(c.add_tileset({{&c.art, {n, n, n, n}}})),
    MISUSE(c.add_tileset(c.art, {{8, 8}}, {{"empty", {}}})),
    MISUSE(c.add_tileset(c.art, {{8, 8}}, {{"far", {{n, 1}}}})),
    MISUSE(c.join_tilesets({&c.tiles, nullptr})),
    MISUSE(c.join_tilesets({&other.tiles})),
    MISUSE(c.add_map(other.tiles, {1, 1})),
    MISUSE(c.add_map(c.tiles, {n, n})),
    MISUSE(c.add_map(c.join_tilesets({}), {1, 1})),
    MISUSE(c.add_column_offsets(n)),
    MISUSE(c.add_column_offsets(8, n)),
    MISUSE(c.add_displacement({n, n})),
    MISUSE(c.add_displacement({2, 2}, std::vector<Displacement::Shift>(3))),
    MISUSE(c.add_blend_table(nullptr)),
    MISUSE(c.add_plane(other.art)),
    MISUSE(c.add_sprite(other.tiles)),
    MISUSE(c.add_sprite(c.tiles, n)),
    MISUSE(c.find_plane("")),
    MISUSE(c.object(std::int64_t{INT64_MAX})),
    MISUSE(c.object(Device::plane, n)),
    MISUSE(c.object_count(Device{99})),
    MISUSE(c.value_layout(Device::map, n)),
    MISUSE(c.peek({Device{99}, 0, 0})),
    MISUSE(c.peek({Device::screen, n, 0})),
    MISUSE(c.peek({Device::tileset, 0, 0})),
    MISUSE(c.peek({Device::map, 0, n})),
    MISUSE(c.poke({Device::sprite, 0, n}, 0)),
    MISUSE(c.poke({Device::bitmap, 0, n}, 0)),
    MISUSE(c.poke({Device::map, 0, 0}, 0x3ffff)),
    MISUSE(c.poke({Device::plane, 0, find_register(Device::plane, "source")}, object_code(&c.colors))),
    MISUSE(device_name(Device{99})),
    MISUSE(find_register(Device::palette, "x")),
    MISUSE(c.colors.get(n)),
    MISUSE(c.colors[n] = white),
    MISUSE(c.colors.set(n, std::vector{white})),
    MISUSE(c.colors.set(255, std::vector{white, white})),
    MISUSE(c.colors.cycle(0, n, 1)),
    MISUSE(c.colors.fade(white, 1, n, INT_MAX)),
    MISUSE(c.colors.cross_fade(other.colors, 1, n, INT_MAX)),
    MISUSE(c.tiles.tile(n)),
    MISUSE(c.tiles.shown(n, 0)),
    MISUSE(c.tiles.find_animation("")),
    MISUSE(c.tiles.palette()),
    MISUSE(c.columns.set(n, 0)),
    MISUSE(c.shifts.get(n, 0)),
    MISUSE(c.shifts.set(0, n, 0, 0)),
    MISUSE(c.plane.map()),
    MISUSE(c.plane.palette()),
    MISUSE(c.plane.source = nullptr, c.plane.bitmap()),
    MISUSE(c.plane.source = &other.art),
    MISUSE(c.plane.columns = &other.columns),
    MISUSE(c.plane.displacement = &other.shifts),
    MISUSE(c.text.plane().palette_override = &other.colors),
    MISUSE(c.sprite.tile = n),
    MISUSE(c.sprite.animation = INT_MAX),
    MISUSE(c.sprite.play("")),
    MISUSE(c.sprite.tileset = &other.tiles),
    MISUSE(c.sprite.tileset = nullptr, c.sprite.size()),
    MISUSE(Table<int>{}.at(0)),
    MISUSE(add_table(c, "t", c.colors[n], {white})),
    MISUSE(add_table(c, "t", c.plane.scroll_x, {1}).handler = nullptr),
    MISUSE(Text(c, {.columns = INT_MAX})),
    MISUSE(Text(c, {.edge = TextEdge{9}})),
    MISUSE(c.text.print(0, 0, "a", Ink{20})),
    MISUSE(c.text.set_ink(Ink{20}, white)),
    MISUSE(text_image("a", white, TextEdge{9})),
    MISUSE(text_image(std::string(2000, 'a'))),
    MISUSE(add_caption(c, "", std::string(1'000'000, '\n'))),
};

/// These have a meaning, or none that could harm.
const std::vector<Misuse> harmless{
    MISUSE(c.remove_effect(other.add_effect(other.plane, Wave{}))),
    MISUSE(c.copy_new_objects(c)),
    MISUSE(c.restart_at(INT_MAX)),
    MISUSE(c.add_effect(c.plane, Wave{}).start = n),
    MISUSE(c.add_effect(c.sprite, Strips{.count = n, .height = n, .amplitude = 1.0 * n, .axis = Axis::xy}).start = -99),
    MISUSE(c.add_effect(c.plane, Parallax{.bands = n})),
    MISUSE(c.colors.cycle(0, 9, n)),
    MISUSE(c.plane.show_row(n, n)),
    MISUSE(c.plane.lines = {n, n}),
    MISUSE(c.plane.source = nullptr),
    MISUSE(c.sprite.animation_start = n, c.sprite.mask_first = n, c.sprite.mask_last = n),
    MISUSE(c.sprite.move_to(n, n), c.sprite.scale_x = n, c.sprite.bounds()),
    MISUSE(Animation{}.tile_at(INT64_MAX)),
    MISUSE(add_table(c, "t", c.plane.scroll_x, {})),
    MISUSE(add_table(c, "t", c.plane.scroll_x, {1, 2}, {n, INT_MAX}).shift = n),
    MISUSE(add_table(c, "t", c.plane.scroll_x, {1, 2}).hold = n),
    MISUSE(add_gradient(c, "g", c.backdrop, {})),
    MISUSE(add_gradient(c, "g", c.backdrop, {{INT_MIN, black}, {n, white}}).hold = n),
    MISUSE(c.text.print(n, n, "ab\n\xff")),
    MISUSE(c.text.print_number(n, 0, INT64_MIN, n)),
    MISUSE(c.text.print_centered(n, "a"), c.text.clear_row(n)),
    MISUSE(text_image("")),
};

#undef MISUSE

void try_out(const Misuse& misuse, int n) {
    Chip chip;
    Chip other;
    misuse.run(chip, other, n);
    chip.draw_frame();
}

}  // namespace

TEST_CASE("a bad index, a null, an unknown choice or an object of another PPU is an Error") {
    for (const int n : {INT_MIN, -1, 70'000, INT_MAX}) {
        for (const Misuse& misuse : refused)
            CHECK_THROWS_AS_MESSAGE(try_out(misuse, n), Error, std::string(misuse.code), " with ", n);
        for (const Misuse& misuse : harmless)
            CHECK_NOTHROW_MESSAGE(try_out(misuse, n), std::string(misuse.code), " with ", n);
    }
}
