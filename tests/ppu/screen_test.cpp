#include "ppu/fixtures.hpp"

namespace hblank::test {
namespace {

/// A plane whose one cell has priority.
Plane& add_priority_plane(Ppu& ppu, const Text& rows) {
    Bitmap& art = add_art(ppu, rows);
    TileMap& map = ppu.add_map(ppu.add_tileset(art, {art.size()}), {1, 1});
    map.set(0, 0, {.tile = 0, .priority = true});
    return ppu.add_plane(map);
}

TEST_CASE("a plane's depth starts as its id, and a handler can change it for the rest of a frame") {
    Ppu ppu({3, 3});
    Plane& back = ppu.add_plane(add_art(ppu, {"aa."}));
    const Plane& front = ppu.add_plane(add_art(ppu, {"b.b"}));
    add_sprite(ppu, {"SSS", "SSS", "SSS"}).depth = 0;
    CHECK(front.depth == 1);
    ppu.add_handler("swap", [&](int line) { back.depth = line; });
    CHECK(drawn(ppu) == "bSb/bab/aab");
    CHECK(back.depth == 0);
}

TEST_CASE("a plane keeps its depth when all its other registers are assigned at once") {
    Ppu ppu({1, 1});
    ppu.add_plane(add_art(ppu, {"a"}));
    ppu.add_plane(add_art(ppu, {"b"}));
    static_cast<PlaneRegisters&>(ppu.add_plane(add_art(ppu, {"c"}))) = {.source = &add_art(ppu, {"d"})};
    CHECK(drawn(ppu) == "d");
}

TEST_CASE("all of a higher tier is in front of the sprites and priority cells of a lower one, in a copy too") {
    Ppu ppu({4, 1});
    ppu.add_plane(add_art(ppu, {"m..."})).tier = 1;
    Sprite& cursor = add_sprite(ppu, {"cc"});
    cursor.tier = 1;
    cursor.depth = -5;
    add_priority_plane(ppu, {"PPP."});
    add_sprite(ppu, {"SSSS"});
    CHECK(drawn(ppu) == "mcPS");
    Ppu copy({4, 1});
    copy.copy_new_objects(ppu);
    CHECK(drawn(copy) == "mcPS");
}

TEST_CASE("the screen's tint and brightness cover the backdrop, sprites and priority cells, from their line down") {
    Ppu ppu({3, 4});
    ppu.backdrop = rgb(200, 100, 0, 128);
    add_priority_plane(ppu, {"d.."});
    add_sprite(ppu, {".x", ".x", ".x", ".x"});
    ppu.add_handler("fade", [&](int line) {
        if (line == 1) ppu.screen_tint = rgb(128, 255, 255);
        if (line == 2) ppu.screen_brightness = 0;
        if (line == 3) ppu.screen_brightness = 2;
    });
    CHECK(drawn(ppu) == "dx\xC8/2<d/.../\xFF\xFF\xFF");
    CHECK(ppu.picture().at(2, 2) == rgb(0, 0, 0, 128));
    CHECK(ppu.picture().at(2, 3) == rgb(255, 255, 255, 128));
    CHECK(ppu.screen_brightness == 1);
}

TEST_CASE("the screen's mosaic makes blocks of planes and sprites together") {
    Ppu ppu({5, 3});
    ppu.add_plane(add_art(ppu, {"abcde", "fghij", "klmno"}));
    add_sprite(ppu, {"S"}).x = 2;
    ppu.screen_mosaic = 2;
    CHECK(drawn(ppu) == "aaSSe/aaSSe/kkmmo");
}

TEST_CASE("explain_pixel ends with what the screen-wide registers did, if anything") {
    Ppu ppu({4, 4});
    ppu.add_plane(add_art(ppu, {"abdc"}));
    CHECK(explain_pixel(ppu, 3, 3).size() == 2);
    ppu.screen_mosaic = 2;
    ppu.screen_brightness = 0.5;
    const Fragment last = explain_pixel(ppu, 3, 3).back();
    CHECK(last.screen_wide);
    CHECK(last.texel.position == Point{2, 2});
    CHECK(last.texel.color == letter('d'));
    CHECK(last.result == rgb(50, 0, 0));
}

}  // namespace
}  // namespace hblank::test
