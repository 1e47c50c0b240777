#include <doctest/doctest.h>

#include "scenes/game.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

struct Shot : Actor {
    int number = 0;
};

struct Shots {
    Ppu ppu{{8, 8}};
    Tileset& art = ppu.add_tileset(ppu.add_bitmap(flat(white, {2, 2})), {{2, 2}});
    Pool<Shot> pool{ppu, art};

    std::vector<int> numbers() {
        std::vector<int> all;
        pool.each([&](const Shot& shot) { all.push_back(shot.number); });
        return all;
    }
};

}  // namespace

TEST_CASE_FIXTURE(Shots, "a pool uses a sprite again, as good as new") {
    pool.model().depth = 3;
    for (int round = 0; round < 100; ++round) {
        Shot& shot = pool.spawn(4, 5);
        CHECK(shot.number == 0);
        CHECK(shot.sprite->angle == 0);
        CHECK(shot.sprite->depth == 3);
        CHECK(shot.sprite->bounds() == Rect{3, 4, 2, 2});
        CHECK(shot.sprite->visible);
        shot.number = 7;
        shot.sprite->angle = 90;
        pool.remove(shot);
        CHECK_FALSE(shot.sprite->visible);
        CHECK_THROWS_WITH(pool.remove(shot), doctest::Contains("already been removed"));
    }
    CHECK(ppu.sprites().count() == 2);
}

TEST_CASE_FIXTURE(Shots, "keep() visits each once, even if it spawns and removes on the way") {
    for (int number = 0; number < 6; ++number) pool.spawn(0, 0).number = number;
    std::vector<int> visited;
    pool.keep([&](Shot& shot) {
        visited.push_back(shot.number);
        if (shot.number != 2) return shot.number != 4;
        pool.remove(pool.of(*pool.sprites()[3]));
        pool.remove(pool.of(*pool.sprites()[0]));
        pool.remove(shot);
        pool.spawn(0, 0).number = 9;
        return false;
    });
    CHECK(visited == std::vector{0, 1, 2, 4, 5});
    CHECK(numbers() == std::vector{1, 5, 9});
}

TEST_CASE_FIXTURE(Shots, "a pool finds the oldest that touches a sprite, and knows no other sprite") {
    pool.spawn(6, 6).number = 1;
    pool.spawn(1, 1).number = 2;
    pool.spawn(1, 1).number = 3;
    const Sprite& other = ppu.add_sprite(art);
    CHECK(pool.touching(other)->number == 2);
    CHECK_THROWS_WITH(pool.of(other), doctest::Contains("not one of this pool's"));
    pool.clear();
    CHECK(pool.touching(other) == nullptr);
}

TEST_CASE("a pool's sprites are its maker's, whoever spawns them") {
    const auto console = new_game();
    auto& game = static_cast<Game&>(console->rom());
    SpritePool lasting(game, game.add_tileset(game.add_bitmap(flat(white)), {{2, 2}}));
    std::optional<SpritePool> passing;
    game.in_stage = [&](Stage& stage) {
        lasting.spawn(0, 0);
        if (!passing) passing.emplace(stage, *stage.hero.tileset.get());
        stage.go_to<Stage>(1);
    };
    console->seek(3);
    CHECK(lasting.count() == 3);
    lasting.clear();
    CHECK_THROWS_WITH(passing->spawn(0, 0), doctest::Contains("ended with the scene"));
}
