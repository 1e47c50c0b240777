#include <stdexcept>

#include "hblank/table.hpp"
#include "ppu/fixtures.hpp"

namespace hblank::test {
namespace {

using doctest::Contains;

struct Shift {
    static constexpr std::string_view name = "shift";
    double speed = 1;

    double rate() const { return speed; }
    void apply(const EffectLine& at, PlaneRegisters& registers) const {
        registers.scroll_x += at.strength * (at.phase + at.line);
    }
};

TEST_CASE("a handler's write shows from its own line, holds to the end of the frame and does not leak") {
    Ppu ppu({3, 4});
    Plane& plane = ppu.add_plane(add_art(ppu, {"abc"}));
    ppu.add_handler("split", [&](int) { plane.scroll_x += 1; }, {2, 2});
    CHECK(drawn(ppu) == "abc/abc/bca/bca");
    CHECK(plane.scroll_x == 0);
    CHECK(drawn(ppu) == "abc/abc/bca/bca");
}

TEST_CASE("handlers run in the order added, on line 0 too, and only on their lines") {
    Ppu ppu({1, 3});
    std::string calls;
    ppu.add_handler("a", [&](int line) { calls += "a" + std::to_string(line); });
    ppu.add_handler("b", [&](int line) { calls += "b" + std::to_string(line); }, {1, 2});
    ppu.add_handler("off", [&](int) { calls += "!"; }).enabled = false;
    ppu.skip_frame();
    CHECK(calls == "a0a1b1a2b2");
    CHECK(ppu.frame() == 1);
}

TEST_CASE("palettes, sprites, column offsets and the screen are restored, but maps and bitmaps stay") {
    Ppu ppu({4, 2});
    Bitmap& art = add_art(ppu, {"ab"});
    TileMap& map = ppu.add_map(ppu.add_tileset(art, {{1, 1}}), {2, 1}, std::vector{0, 0});
    ppu.add_plane(map);
    Sprite& sprite = add_sprite(ppu, {"s", "s"});
    ColumnOffsets& columns = ppu.add_column_offsets();
    Handler& once = ppu.add_handler("all",
                                    [&](int) {
                                        art.palette()['a'] = letter('A');
                                        art.set(1, 0, 'c');
                                        map.set(1, 0, 1);
                                        sprite.x = 3;
                                        columns.set(0, 5);
                                        ppu.backdrop = white;
                                    },
                                    {1, 1});
    CHECK(drawn(ppu) == "saaa/AcAs");
    once.enabled = false;
    CHECK(drawn(ppu) == "scac/scac");
    CHECK(columns.get(0) == 0);
    CHECK(ppu.backdrop == black);
}

TEST_CASE("a caller can draw one line at a time, over the frame before") {
    Ppu ppu({1, 2});
    ppu.backdrop = letter('a');
    ppu.draw_frame();
    ppu.backdrop = letter('b');
    ppu.draw_line();
    CHECK(ppu.line() == 1);
    CHECK(ppu.picture().at(0, 0) == letter('b'));
    CHECK(ppu.picture().at(0, 1) == letter('a'));
}

TEST_CASE("a handler that throws is named with its frame and line, and the frame can go on") {
    Ppu ppu({1, 4});
    int calls = 0;
    ppu.add_handler("count", [&](int) { ++calls; });
    ppu.add_handler("faulty", [&](int line) {
        if (ppu.frame() == 1 && line == 2) throw std::runtime_error("no road");
    });
    ppu.draw_frame();
    CHECK_THROWS_WITH_AS(ppu.draw_frame(), "handler 'faulty' failed at frame 1, line 2: no road", HandlerError);
    CHECK(ppu.line() == 2);
    ppu.draw_frame();
    CHECK(calls == 8);
}

TEST_CASE("a handler can neither add a plane or sprite nor move the beam") {
    Ppu ppu({1, 1});
    Bitmap& art = add_art(ppu, {"a"});
    Tileset& tiles = ppu.add_tileset(art, {{1, 1}});
    const auto fails_with = [&](const char* message, const std::function<void(int)>& run) {
        Handler& handler = ppu.add_handler("bad", run);
        CHECK_THROWS_WITH_AS(ppu.draw_frame(), Contains(message), HandlerError);
        handler.enabled = false;
        ppu.restart_at(0);
    };
    fails_with("cannot add a plane in HBLANK", [&](int) { ppu.add_plane(art); });
    fails_with("cannot add a sprite in HBLANK", [&](int) { ppu.add_sprite(tiles); });
    fails_with("cannot move the beam", [&](int) { ppu.draw_line(); });
}

TEST_CASE("references outlast the adding of more planes and sprites") {
    Ppu ppu({2, 1});
    Plane& first = ppu.add_plane(add_art(ppu, {"ab"}), "first");
    Sprite& sprite = add_sprite(ppu, {"s"});
    for (int n = 0; n < 200; ++n) {
        ppu.add_plane(*first.source).visible = false;
        ppu.add_sprite(*sprite.tileset.get()).visible = false;
    }
    CHECK(&ppu.find_plane("first") == &first);
    CHECK(drawn(ppu) == "sb");
    CHECK_THROWS_WITH(ppu.find_plane("frist"), "no plane is named 'frist'; use first");
}

TEST_CASE("effects run after the handlers, stack, and never accumulate") {
    Ppu ppu({4, 3});
    Plane& plane = ppu.add_plane(add_art(ppu, {"abcdefgh"}));
    ppu.add_effect(plane, Shift{0});
    Running<Shift>& second = ppu.add_effect(plane, Shift{0});
    second.lines = {2, 2};
    ppu.add_handler("read", [&](int line) {
        CHECK(plane.scroll_x == (line == 0 ? 0 : 1));
        plane.scroll_x = 1;
    });
    CHECK(drawn(ppu) == "bcde/cdef/fgha");
    ppu.remove_effect(second);
    CHECK(drawn(ppu) == "bcde/cdef/defg");
}

TEST_CASE("an effect bends a sprite for one line at a time") {
    Ppu ppu({4, 3});
    Sprite& sprite = add_sprite(ppu, {"a", "b", "c"});
    sprite.x = 3;
    ppu.add_effect(sprite, Shift{0});
    CHECK(drawn(ppu) == "...a/..b./.c..");
    CHECK(sprite.x == 3);
}

TEST_CASE("an effect's phase does not jump when its rate changes") {
    Ppu ppu({1, 1});
    Running<Shift>& effect = ppu.add_effect(ppu.add_plane(add_art(ppu, {"abcdefghijklmnop"})), Shift{1});
    for (int n = 0; n < 3; ++n) ppu.skip_frame();
    CHECK(drawn(ppu) == "d");
    effect.speed = 2;
    CHECK(drawn(ppu) == "f");
    CHECK(drawn(ppu) == "h");
    effect.forget_phase();
    CHECK(drawn(ppu) == "m");
}

TEST_CASE("a screen past the limits is refused") {
    CHECK_THROWS_WITH_AS(Ppu({8193, 1}), Contains("8193x1"), Error);
    CHECK_THROWS_AS(Ppu({10, 0}), Error);
}

TEST_CASE("the handle of a removed effect changes nothing, until it is bound again") {
    Ppu ppu({2, 2});
    Plane& plane = ppu.add_plane(add_art(ppu, {"abcd"}));
    Running<Shift>& old = ppu.add_effect(plane, Shift{0});
    ppu.remove_effect(old);
    const Running<Shift>& fresh = ppu.add_effect(plane, Shift{0});
    old.strength = 0;
    ppu.remove_effect(old);
    CHECK(fresh.strength == 1);
    CHECK(drawn(ppu) == "ab/bc");
    old.strength = 1;
    ppu.bind_effect(plane, old);
    CHECK(drawn(ppu) == "ab/cd");
}

struct Meddler {
    static constexpr std::string_view name = "meddler";
    std::function<void()> act;
    void apply(const EffectLine& /*at*/, PlaneRegisters& /*registers*/) const { act(); }
};

TEST_CASE("a handler may remove an effect, but an effect may neither add nor remove one") {
    Ppu ppu({2, 3});
    Plane& plane = ppu.add_plane(add_art(ppu, {"abcd"}));
    const Effect& shift = ppu.add_effect(plane, Shift{0});
    ppu.add_handler("remove", [&](int) { ppu.remove_effect(shift); }, {2, 2});
    CHECK(drawn(ppu) == "ab/bc/ab");

    Running<Meddler>& meddler = ppu.add_effect(plane, Meddler{[&] { ppu.add_effect(plane, Shift{}); }});
    CHECK_THROWS_WITH(ppu.draw_line(), Contains("cannot add an effect"));
    meddler.act = [&] { ppu.remove_effect(meddler); };
    CHECK_THROWS_WITH(ppu.draw_line(), Contains("cannot remove an effect"));
    meddler.act = [&] { ppu.draw_line(); };
    CHECK_THROWS_WITH(ppu.draw_line(), Contains("cannot move the beam"));
}

TEST_CASE("handlers and effects that pile up meet a limit, and effects that come and go last for hours") {
    Ppu ppu({1, 1});
    Plane& plane = ppu.add_plane(add_art(ppu, {"a"}));
    for (int n = 0; n < limits::handlers; ++n) ppu.add_handler("one", [](int) {});
    CHECK_THROWS_WITH(ppu.add_handler("more", [](int) {}), Contains("the limit is 4096"));

    const Effect& first = ppu.add_effect(plane, Shift{});
    for (int n = 1; n < limits::effects_on_target; ++n) ppu.bind_effect(plane, first);
    CHECK_THROWS_WITH(ppu.add_effect(plane, Shift{}), Contains("the limit is 256"));
    ppu.remove_effect(first);
    for (int n = 1; n < limits::effects; ++n) ppu.remove_effect(ppu.add_effect(plane, Shift{}));
    CHECK_THROWS_WITH(ppu.add_effect(plane, Shift{}), Contains("bind it again"));
    CHECK_NOTHROW(ppu.bind_effect(plane, first));
}

struct ShiftWithConstant : Shift {
    const int constant = 0;
};

struct ShiftWithOwner : Shift {
    std::unique_ptr<int> owned = {};
    Parameters parameters() { return {{"speed", &speed}}; }
};

TEST_CASE_TEMPLATE("an effect's fields written in HBLANK last to the end of the frame and leave its phase", E, Shift,
                   ShiftWithConstant, ShiftWithOwner) {
    Ppu ppu({1, 2});
    Running<E>& effect = ppu.add_effect(ppu.add_plane(add_art(ppu, {"abcdefgh"})), E{});
    const auto meddle = [&](int) {
        effect.speed = 5;
        effect.strength = 0;
        effect.start = 9;
        effect.lines = {7, 7};
    };
    ppu.add_handler("meddle", meddle, {1, 1});
    CHECK(drawn(ppu) == "a/a");
    CHECK(drawn(ppu) == "b/a");
    CHECK(drawn(ppu) == "c/a");
}

TEST_CASE("a table's fields written in HBLANK last to the end of the frame") {
    Ppu ppu({1, 2});
    Table<Fixed>& table = add_table(ppu, "table", ppu.add_plane(add_art(ppu, {"abcd"})).scroll_x, {1, 2, 3});
    ppu.add_handler("shift", [&](int) { ++table.shift; });
    CHECK(drawn(ppu) == "b/d");
    CHECK(drawn(ppu) == "b/d");
}

}  // namespace
}  // namespace hblank::test
