#include "hblank/text.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <climits>
#include <set>

#include "effects/catalog.hpp"
#include "effects/ruler.hpp"
#include "hblank/table.hpp"
#include "support/allocations.hpp"

using namespace hblank;

namespace {

/// Reads a row back from the map, whatever its inks.
std::string row_of(const Plane& plane, int row) {
    std::string letters;
    for (int column = 0; column < plane.map().columns(); ++column) {
        const Cell cell = plane.map().cell(column, row);
        letters += static_cast<char>(' ' + (cell.empty() ? 0 : cell.tile % 99));
    }
    return letters;
}

std::vector<bool> shape_of(std::string_view character) {
    std::vector<bool> shape;
    for (const Color pixel : text_image(character, white, TextEdge::none).colors) shape.push_back(pixel.a != 0);
    return shape;
}

}  // namespace

TEST_CASE("every printable character and arrow has a glyph of its own, and any other is one question mark") {
    std::set shapes = {shape_of("←"), shape_of("→"), shape_of("↑"), shape_of("↓")};
    for (char letter = ' '; letter <= '~'; ++letter) shapes.insert(shape_of({&letter, 1}));
    CHECK(shapes.size() == 99);
    CHECK(shape_of("烈") == shape_of("?"));
    CHECK(shape_of("\xE2\x86") == shape_of("?"));
}

TEST_CASE("text goes where it is told, and what falls outside is left out") {
    Ppu ppu({64, 24});
    Text text(ppu);
    CHECK(text.print(1, 0, "ab\ncde") == 4);
    text.print(-2, 2, "0123456789abcdef");
    text.print(INT_MAX, 0, "far");
    text.print(0, INT_MAX, "far\naway");
    CHECK(row_of(text.plane(), 0) == " ab     ");
    CHECK(row_of(text.plane(), 1) == " cde    ");
    CHECK(row_of(text.plane(), 2) == "23456789");
    text.clear();
    text.print_centered(1, "hi");
    CHECK(row_of(text.plane(), 1) == "   hi   ");
}

TEST_CASE("numbers are filled to their width") {
    Ppu ppu({64, 24});
    Text text(ppu);
    CHECK(text.print_number(0, 0, 420, 6) == 6);
    text.print_number(0, 1, -7, 4);
    text.print_number(0, 2, -7, 4, Ink::red, ' ');
    CHECK(row_of(text.plane(), 0) == "000420  ");
    CHECK(row_of(text.plane(), 1) == "-007    ");
    CHECK(row_of(text.plane(), 2) == "  -7    ");
}

TEST_CASE("a plane of text shows the same pixels as an image of it, with each edge") {
    constexpr Color ink = rgb(0x20f080);
    for (const TextEdge edge : {TextEdge::none, TextEdge::shadow, TextEdge::outline}) {
        const Image image = text_image("Mg→W", ink, edge);
        test::RulerScene scene({48, 24});
        scene.plane.visible = false;
        Text text(scene, {.edge = edge});
        text.set_ink(Ink::green, ink);
        text.print(1, 1, "Mg→W", Ink::green);
        scene.draw_frame();

        const int corner = edge == TextEdge::outline ? 7 : 8;
        for (int i = 0; i < std::ssize(image.colors); ++i) {
            REQUIRE(scene.picture().at(corner + i % image.size.width, corner + i / image.size.width) ==
                    image.colors[i]);
        }
        CHECK(std::ranges::count(image.colors, ink) > 20);
    }
}

TEST_CASE("a caption has its title at the top and its controls in the middle of the bottom") {
    Ppu ppu({96, 48});
    const Text caption = add_caption(ppu, "DEMO", "[Z] fire\n[X] bomb!!");
    CHECK(row_of(caption.plane(), 1) == " DEMO       ");

    ppu.backdrop = white;
    ppu.draw_frame();
    CHECK(ppu.picture().at(0, 23) == white);
    CHECK(ppu.picture().at(0, 24).r < 128);
    // The top left pixels of the Z, which is a key, and of the b of "bomb".
    CHECK(ppu.picture().at(24, 27) == ppu.picture().at(8, 8));
    CHECK(ppu.picture().at(32, 37) == white);
}

TEST_CASE("printing, tables and effects allocate nothing once running") {
    Ppu ppu({64, 16});
    Text text(ppu);
    ppu.add_plane(ppu.add_bitmap({.size = {1, 1}, .indices = {1}, .palette = {transparent, black, white}}));
    add_table(ppu, "wobble", text.plane().scroll_x, {0, 1});
    add_gradient(ppu, "sky", ppu.backdrop, {{0, black}, {15, white}});
    for (const EffectKind& kind : effect_kinds()) add_effect_from_text(ppu, kind.name);
    const auto play = [&] {
        for (int frame = 0; frame < 20; ++frame) {
            text.clear();
            text.print_number(text.print(0, 0, "A rather long text → \nHP "), 1, ppu.frame(), 4, Ink::red);
            ppu.draw_frame();
        }
    };
    play();
    const std::size_t before = test::allocations;
    play();
    CHECK(test::allocations == before);
}
