#include <algorithm>
#include <thread>

#include "hblank/registers.hpp"
#include "ppu/fixtures.hpp"
#include "support/random_scene.hpp"

namespace hblank::test {
namespace {

/// Keeps a second PPU in step with the first, from what it hears alone.
class Follower : public Observer {
public:
    explicit Follower(const Ppu& original) : copy_(original.screen_size()), original_(original) {
        copy_.copy_new_objects(original);
        for (Address at; at.index < std::ssize(registers(Device::screen)); ++at.index)
            copy_.poke(at, original.peek(at));
    }

    int writes = 0;
    int lines = 0;

    void on_write(const Write& write) override {
        ++writes;
        REQUIRE(copy_.peek(write.address) == write.before);
        copy_.poke(write.address, write.after);
        if (in_effect_) effect_writes_.push_back(write);
    }
    void on_frame_begin() override { copy_.begin_frame(); }
    void on_effect(const Effect& /*effect*/) override { in_effect_ = true; }
    void on_line(int line) override {
        ++lines;
        copy_.draw_line();
        REQUIRE(std::ranges::equal(copy_.picture().row(line), original_.picture().row(line)));
        for (; !effect_writes_.empty(); effect_writes_.pop_back()) {
            if (copy_.in_frame()) copy_.poke(effect_writes_.back().address, effect_writes_.back().before);
        }
        in_effect_ = false;
    }

private:
    Ppu copy_;
    const Ppu& original_;
    bool in_effect_ = false;
    std::vector<Write> effect_writes_;
};

TEST_CASE("an observer hears every write: a copy that repeats them draws the same lines") {
    int writes = 0;
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        RandomScene scene(seed);
        scene.ppu.draw_frame();
        Ppu& ppu = scene.ppu;
        ppu.restart_at(0);
        Follower follower(ppu);
        ppu.set_observer(&follower);
        for (int frame = 0; frame < 3; ++frame) {
            scene.vblank();
            ppu.draw_frame();
        }
        REQUIRE(follower.lines == 3 * ppu.height());
        writes += follower.writes;
    }
    CHECK(writes > 10'000);
}

TEST_CASE("a register is found by name, and reads and writes its own field") {
    Ppu ppu;
    Plane& plane = ppu.add_plane(add_art(ppu, {"a"}));
    const Address right{Device::plane, 0, find_register(Device::plane, "windows_1_right")};
    ppu.poke(right, Fixed(12.5).raw());
    CHECK(plane.windows[1].right == 12.5);
    CHECK(ppu.peek(right) == Fixed(12.5).raw());
    CHECK_THROWS_WITH(find_register(Device::sprite, "z"), doctest::Contains("use x, y, visible"));
    CHECK_THROWS_WITH(ppu.peek({Device::plane, 1, 0}), "there is no plane 1");
}

TEST_CASE("a pixel is explained from the backdrop to the front") {
    Ppu ppu({2, 1});
    const Plane& plane = ppu.add_plane(add_art(ppu, {"ab"}));
    ppu.add_plane(add_art(ppu, {"."}));
    Sprite& sprite = add_sprite(ppu, {"\x01"});
    sprite.x = 1;
    sprite.blend = Blend::add;
    const std::vector<Fragment> fragments = explain_pixel(ppu, 1, 0);
    REQUIRE(fragments.size() == 3);
    CHECK(fragments[0].owner == nullptr);
    CHECK(fragments[1].owner == &plane);
    CHECK(fragments[1].texel.entry == 'b');
    CHECK(fragments[2].owner == &sprite);
    CHECK(fragments[2].result == letter('c'));
}

TEST_CASE("two PPUs on two threads each know which of their own writes build on a value") {
    struct Tally : Observer {
        void on_write(const Write& write) override { building += write.builds_on ? 1 : 0; }
        int building = 0;
    };
    const auto run = [](Tally& tally, bool add) {
        Ppu ppu({1, 100});
        Plane& plane = ppu.add_plane(add_art(ppu, {"a"}));
        ppu.add_handler("scroll", [&](int line) { plane.scroll_x = add ? plane.scroll_x + 1 : line + 1; });
        ppu.set_observer(&tally);
        for (int frame = 0; frame < 200; ++frame) ppu.skip_frame();
    };
    Tally adding;
    Tally setting;
    std::thread other([&] { run(adding, true); });
    run(setting, false);
    other.join();
    CHECK(adding.building == 200 * 100);
    CHECK(setting.building == 0);
    static_assert(Fixed(1.5) + 1 == 2.5 && Fixed(1.75).round() == 2);
}

}  // namespace
}  // namespace hblank::test
