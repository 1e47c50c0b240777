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

TEST_CASE("things touch in the same way wherever they are") {
    Ppu ppu({8, 8});
    Sprite& ring = add_sprite(ppu, {"ooo", "o.o", "ooo"});
    Sprite& dot = add_sprite(ppu, {"x"});
    Plane& posts = ppu.add_plane(add_art(ppu, {"#....", ".....", ".....", ".....", "....."}));
    Collisions collisions;
    for (const int at : {0, 5000, -5000, 15'355, 1'000'000, -1'000'000, 2'147'483'635, -2'147'483'645}) {
        for (const int scale : {1, 3}) {
            CAPTURE(at);
            ring.scale_x = ring.scale_y = scale;
            ring.move_to(at, at);
            CHECK(ring.bounds() == Rect{at, at, 3 * scale, 3 * scale});
            dot.move_to(at + 2 * scale - 1, at + scale);
            CHECK_FALSE(touches(ring, dot));
            CHECK(collisions.among(ppu).empty());
            ++dot.x;
            CHECK(touches(ring, dot));
            CHECK(collisions.among(ppu).size() == 1);
            CHECK(texel_at(ring, at + 2 * scale, at + scale).value_or(Texel{}).position == Point{2, 1});
            CHECK_FALSE(touches(dot, posts));
            dot.move_to(at, at);
            CHECK(touches(dot, posts));
        }
    }
}

TEST_CASE("hugely scaled sprites collide to the pixel, or meet the limit") {
    Ppu ppu({8, 8});
    Sprite& one = add_sprite(ppu, {"..", "a."});
    Sprite& other = add_sprite(ppu, {"..", ".b"});
    const auto enlarge = [&](double scale) { one.scale_x = one.scale_y = other.scale_x = other.scale_y = scale; };
    enlarge(4096);
    CHECK_FALSE(touches(one, other));
    other.x = -1;
    CHECK(touches(one, other));
    enlarge(1e9);
    CHECK_THROWS_WITH(touches(one, other), doctest::Contains("sprite 0 touches sprite 1: they overlap too widely"));
    Sprite& dot = add_sprite(ppu, {"x"});
    dot.move_to(5e8, 1.5e9);
    CHECK(touches(one, dot));
    one.pivot_x = 1e9;
    CHECK_THROWS_WITH(touches(one, dot), doctest::Contains("sprite 0 cannot collide"));
}

TEST_CASE_FIXTURE(Corner, "collisions refuse null sprites and things of another PPU") {
    Ppu other({1, 1});
    Sprite& stranger = add_sprite(other, {"x"});
    stranger.x = 100;
    using Group = std::vector<Sprite*>;
    Collisions collisions;
    CHECK_THROWS_WITH(collisions.between(Group{nullptr}, Group{&sprite}), doctest::Contains("null"));
    CHECK_THROWS_WITH(collisions.between(Group{}, Group{&sprite, nullptr}), doctest::Contains("null"));
    CHECK_THROWS_WITH(collisions.between(Group{&sprite}, Group{&stranger}), doctest::Contains("different PPUs"));
    CHECK_THROWS_AS(touches(sprite, stranger), Error);
    CHECK_THROWS_AS(touches(sprite, other.add_plane(other.bitmaps()[0])), Error);
    sprite.tileset = stranger.tileset;
    CHECK_THROWS_WITH(texel_at(sprite, 0, 0), "sprite 0 uses a tileset of another PPU");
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

TEST_CASE("a game's own animation changes speed and pauses without losing its place") {
    Ppu ppu({1, 1});
    Tileset& plain = ppu.add_tileset(add_art(ppu, {"abcd"}), {{1, 1}});
    Sprite& sprite = ppu.add_sprite(animate(plain, {{"run", {0, 1, 2, 3}, 50}, {"die", {3}, 50, false}}));
    const auto frames = [&](int count) {
        std::string seen;
        while (count-- > 0) seen += drawn(ppu);
        return seen;
    };
    sprite.play("run");
    CHECK(frames(6) == "aaabbb");
    sprite.set_speed(3);
    CHECK(frames(3) == "cda");
    sprite.pause();
    CHECK(frames(3) == "bbb");
    sprite.set_speed(0.75);
    sprite.resume();
    CHECK(frames(5) == "bbbbc");
    sprite.play("die");
    frames(3);
    CHECK_FALSE(sprite.finished());
    frames(1);
    CHECK(sprite.finished());
    CHECK_THROWS_AS(sprite.set_speed(-1), Error);
    CHECK_THROWS_WITH(void(animate(plain, {{"far", {4}}})), doctest::Contains("'far' has tile 4"));
}

TEST_CASE("a paused sprite collides by the tile that it shows, and a game can animate a map's tile") {
    Ppu ppu({1, 1});
    Tileset& art = animate(ppu.add_tileset(add_art(ppu, {"a."}), {{1, 1}}), {{"blink", {0, 1}, 16, true, true}});
    Plane& plane = ppu.add_plane(ppu.add_map(art, {1, 1}, std::array{0}));
    Sprite& sprite = ppu.add_sprite(art);
    sprite.play("blink");
    sprite.pause();
    CHECK(touches(sprite, plane));
    ppu.skip_frame();
    CHECK_FALSE(touches(sprite, plane));
    CHECK(touches(sprite, add_sprite(ppu, {"x"})));
}

}  // namespace
}  // namespace hblank::test
