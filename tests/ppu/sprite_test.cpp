#include "hblank/collision.hpp"
#include "ppu/fixtures.hpp"
#include "support/random_scene.hpp"

namespace hblank::test {
namespace {

struct Corner {
    Ppu ppu{{4, 3}};
    Sprite& sprite = add_sprite(ppu, {"ab", "c."});
};

TEST_CASE_FIXTURE(Corner, "a sprite is placed by its pivot, flips, and is cut at the screen's edge") {
    sprite.move_to(3.5, 1);
    sprite.pivot_x = 1;
    CHECK(drawn(ppu) == "..../...a/...c");
    sprite.move_to(1, -1);
    sprite.flip_x = sprite.flip_y = true;
    CHECK(drawn(ppu) == "ba../..../....");
}

TEST_CASE_FIXTURE(Corner, "registers count up and down like plain numbers") {
    Fixed scroll = 1.5;
    CHECK(scroll++ == 1.5);
    CHECK(--scroll == 1.5);
    ppu.add_handler("slide", [&](int line) { CHECK(sprite.x++ == line); });
    CHECK(drawn(ppu) == ".ab./..c./....");
    ++sprite.tile;
    sprite.tile %= 1;
    CHECK(sprite.tile == 0);
}

TEST_CASE_FIXTURE(Corner, "a sprite scales and turns clockwise about its pivot") {
    sprite.scale_x = 2;
    CHECK(drawn(ppu) == "aabb/cc../....");
    sprite.angle = 90;
    sprite.x = 3;
    CHECK(drawn(ppu) == ".ca./.ca./..b.");
    CHECK(sprite.bounds() == Rect{1, 0, 2, 4});
}

TEST_CASE_FIXTURE(Corner, "depth puts a sprite among the planes and the other sprites") {
    ppu.add_plane(add_art(ppu, {"0"}));
    ppu.add_plane(add_art(ppu, {".1"}));
    Sprite& later = add_sprite(ppu, {"L"});
    CHECK(drawn(ppu) == "Lb01/c101/0101");
    sprite.depth = 0.5;
    later.depth = 0;
    CHECK(drawn(ppu) == "a101/c101/0101");
    sprite.depth = -1;
    CHECK(drawn(ppu) == "L101/0101/0101");
}

TEST_CASE_FIXTURE(Corner, "a handler can show one sprite twice, and hide all sprites") {
    ppu.add_handler("again", [&](int) { sprite.move_to(2, 1); }, {1, 1});
    CHECK(drawn(ppu) == "ab../..ab/..c.");
    ppu.add_handler("status bar", [&](int) { ppu.show_sprites = false; }, {2, 2});
    CHECK(drawn(ppu) == "ab../..ab/....");
}

TEST_CASE_FIXTURE(Corner, "a sprite is hidden in its masked band") {
    sprite.mask_first = sprite.mask_last = 0;
    CHECK(drawn(ppu) == "..../c.../....");
}

TEST_CASE_FIXTURE(Corner, "a tile that the tileset lacks is an error, and drawing goes on once it is mended") {
    sprite.tile = 7;
    CHECK_THROWS_WITH(ppu.draw_frame(), "sprite 0: there is no tile 7; they run from 0 to 0");
    sprite.tile = 0;
    CHECK(drawn(ppu) == "ab../c.../....");
}

TEST_CASE("an animation plays from when it is started, and holds its last step if it does not loop") {
    Ppu ppu({1, 1});
    Sprite& sprite =
        ppu.add_sprite(ppu.add_tileset(add_art(ppu, {"abc"}), {{1, 1}}, {{"burst", {{1, 33}, {2, 33}}, false}}));
    std::string frames = drawn(ppu);
    sprite.play("burst");
    while (!sprite.finished()) frames += drawn(ppu);
    CHECK(frames + drawn(ppu) == "abbccc");
    CHECK_THROWS_WITH(sprite.play("bust"), doctest::Contains("use burst"));
}

TEST_CASE_FIXTURE(Corner, "sprites touch by their pixels, not their boxes, with nothing drawn") {
    Sprite& dot = add_sprite(ppu, {"x"});
    dot.move_to(1, 1);
    CHECK_FALSE(touches(sprite, dot));
    sprite.flip_x = true;
    CHECK(touches(sprite, dot));
    dot.visible = false;
    CHECK_FALSE(touches(sprite, dot));
}

TEST_CASE_FIXTURE(Corner, "a sprite touches a plane as it is scrolled, even a hidden one") {
    Plane& walls = ppu.add_plane(add_art(ppu, {"....", ".#..", "...."}));
    walls.visible = false;
    CHECK_FALSE(touches(sprite, walls));
    walls.scroll_x = 1;
    CHECK(touches(sprite, walls));
}

bool share_a_pixel(const Sprite& a, const Sprite& b) {
    const Rect box = a.bounds();
    for (int y = box.y; y < box.bottom(); ++y) {
        for (int x = box.x; x < box.right(); ++x) {
            if (texel_at(a, x, y) && texel_at(b, x, y)) return true;
        }
    }
    return false;
}

TEST_CASE("the pairs found in random scenes are those that share a pixel") {
    using Pairs = std::vector<std::pair<int, int>>;
    const auto ids = [](std::span<const Contact> contacts) {
        Pairs pairs;
        for (const Contact& contact : contacts) pairs.emplace_back(contact.a->id(), contact.b->id());
        return pairs;
    };
    Collisions collisions;
    std::size_t found = 0;
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        RandomScene scene(seed);
        std::array<std::vector<Sprite*>, 2> halves;
        for (Sprite& sprite : scene.ppu.sprites()) {
            const Rect box = sprite.bounds();
            if (std::max({std::abs(box.x), std::abs(box.y), box.width, box.height}) > 200) sprite.visible = false;
            halves[sprite.id() < scene.ppu.sprites().count() / 2 ? 0 : 1].push_back(&sprite);
        }
        Pairs all;
        for (const Sprite& a : scene.ppu.sprites()) {
            for (const Sprite& b : scene.ppu.sprites()) {
                if (a.id() < b.id() && a.visible && b.visible && share_a_pixel(a, b)) all.emplace_back(a.id(), b.id());
            }
        }
        CAPTURE(seed);
        CHECK(ids(collisions.among(scene.ppu)) == all);
        found += all.size();
        std::erase_if(all,
                      [half = std::ssize(halves[0])](auto pair) { return pair.first >= half || pair.second < half; });
        CHECK(ids(collisions.between(halves[0], halves[1])) == all);
    }
    CHECK(found > 100);
}

}  // namespace
}  // namespace hblank::test
