#include "ppu/fixtures.hpp"

namespace hblank::test {
namespace {

TEST_CASE("a cell's diagonal flip comes before the other two") {
    Ppu ppu({8, 2});
    TileMap& map = ppu.add_map(ppu.add_tileset(add_art(ppu, {"ab", "cd"}), {{2, 2}}), {4, 1});
    map.set(0, 0, {.tile = 0, .flip_x = true});
    map.set(1, 0, {.tile = 0, .flip_y = true});
    map.set(2, 0, {.tile = 0, .flip_diagonal = true});
    map.set(3, 0, {.tile = 0, .flip_x = true, .flip_diagonal = true});
    ppu.add_plane(map);
    CHECK(drawn(ppu) == "bacdacca/dcabbddb");
}

TEST_CASE("planes of one tileset share its palette, until a plane or a cell is given another") {
    Ppu ppu({2, 2});
    Tileset& tiles = ppu.add_tileset(add_art(ppu, {"a"}), {{1, 1}});
    Plane& top = ppu.add_plane(ppu.add_map(tiles, {2, 2}, std::vector{0, 0, -1, -1}));
    Plane& bottom = ppu.add_plane(ppu.add_map(tiles, {2, 2}, std::vector{-1, -1, 0, 0}));
    top.palette()['a'] = letter('b');
    CHECK(drawn(ppu) == "bb/bb");
    bottom.palette_override = &ppu.add_palette(std::vector(128, letter('c')));
    bottom.map().set(1, 1, {.tile = 0, .palette = &ppu.add_palette(std::vector(128, letter('d')))});
    CHECK(drawn(ppu) == "bb/cd");
}

TEST_CASE("a cell with priority is in front of sprites") {
    Ppu ppu({2, 1});
    TileMap& map = ppu.add_map(ppu.add_tileset(add_art(ppu, {"a"}), {{1, 1}}), {2, 1}, std::vector{0, 0});
    map.set(1, 0, {.tile = 0, .priority = true});
    ppu.add_plane(map);
    add_sprite(ppu, {"ss"});
    CHECK(drawn(ppu) == "sa");
}

TEST_CASE("large tiles stand on their cell's bottom left, overlap in render order and hang over a clear edge") {
    for (const RenderOrder order : {RenderOrder::right_down, RenderOrder::left_down}) {
        Ppu ppu({4, 2});
        Plane& plane = ppu.add_plane(ppu.add_map(ppu.add_tileset(add_art(ppu, {"abef", "cd.h"}), {{2, 2}}),
                                                 {2, 1, {1, 1}, order}, std::vector{0, 1}));
        plane.set_edge(Edge::clear);
        plane.scroll_y = -1;
        CHECK(drawn(ppu) == (order == RenderOrder::right_down ? "aef./cdh." : "abf./cdh."));
    }
}

TEST_CASE("joined tilesets mix indexed and RGBA tiles, and keep their animations") {
    Ppu ppu({2, 1});
    const Tileset& rgba = ppu.add_tileset(ppu.add_bitmap({.size = {1, 1}, .colors = {letter('R')}}), {{1, 1}});
    std::vector<Tile> tiles = cut_tiles(add_art(ppu, {"ab"}), {{1, 1}});
    tiles[0].animation = 0;
    const Tileset& animated = ppu.add_tileset(tiles, {{"blink", {{0, 50}, {1, 50}}}});
    ppu.add_plane(ppu.add_map(ppu.join_tilesets({&rgba, &animated}), {2, 1}, std::vector{0, 1}));
    std::string frames;
    for (int n = 0; n < 7; ++n) frames += drawn(ppu);
    CHECK(frames == "RaRaRaRbRbRbRa");
}

TEST_CASE("a query gives the cell and the pixel at a position") {
    Ppu ppu;
    Plane& plane =
        ppu.add_plane(ppu.add_map(ppu.add_tileset(add_art(ppu, {"abc."}), {{2, 1}}), {2, 1}, std::vector{0, 1}));
    CHECK(cell_at(plane, {-1, 0}).tile == 1);
    CHECK_FALSE(texel_at(plane, {3, 0}));
    const Texel texel = texel_at(plane, {6, 0}).value();
    CHECK(texel.cell == Point{1, 0});
    CHECK(texel.entry == 'c');
    plane.set_edge(Edge::clear);
    CHECK(cell_at(plane, {-1, 0}).empty());
}

TEST_CASE("tiles, cells and maps out of range are refused") {
    using doctest::Contains;
    Ppu ppu;
    Bitmap& art = add_art(ppu, {"ab"});
    CHECK_THROWS_WITH(ppu.add_tileset(art, {{3, 1}}), Contains("not one fits"));
    CHECK_THROWS_WITH(ppu.add_tileset({{&art, {1, 0, 2, 1}}}), Contains("outside its bitmap"));
    Tileset& tiles = ppu.add_tileset(art, {{1, 1}});
    CHECK_THROWS_WITH(ppu.add_map(tiles, {100000, 100000}), Contains("the limits are"));
    TileMap& map = ppu.add_map(tiles, {2, 2});
    CHECK_THROWS_WITH(map.set(0, 0, 2), Contains("there is no tile 2"));
    CHECK_THROWS_WITH(map.set(0, -1, 0), Contains("there is no row -1"));
}

TEST_CASE("a word that names a tile or palette that is not there does not unpack") {
    Ppu ppu({1, 1});
    const TileMap& map = ppu.add_map(ppu.add_tileset(add_art(ppu, {"ab"}), {{1, 1}}), {1, 1});
    const Cell last{.tile = 1, .flip_y = true, .palette = &ppu.palettes()[0]};
    CHECK(map.unpack(map.pack(last)) == last);
    CHECK_THROWS_WITH(map.unpack(map.pack(last) + 1), doctest::Contains("there is no tile 2"));
    CHECK_THROWS_WITH(map.unpack(0xFFFFFFFF), doctest::Contains("there is no palette"));
}

}  // namespace
}  // namespace hblank::test
