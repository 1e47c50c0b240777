#include <cmath>
#include <random>

#include "samples.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

/// Cells of 4x4, with the map's corner at 10, 20. '#' has no class, '-' is a ledge and 'o' a coin.
struct Room : Studio {
    Level load(const std::vector<std::string>& rows) {
        std::string cells;
        for (const std::string& row : rows) {
            for (const char cell : row)
                cells += (cells.empty() ? "" : ",") + std::to_string(std::string(".#-o").find(cell));
        }
        folder.write("room.tmx", "<map width='" + std::to_string(rows[0].size()) + "' height='" +
                                     std::to_string(rows.size()) + R"(' tilewidth='4' tileheight='4'>
            <tileset firstgid='1' tilewidth='4' tileheight='4'><image source='tiles.png'/>
            <tile id='1' type='ledge'/><tile id='2' type='coin'/></tileset>)" +
                                     csv_layer(cells, "offsetx='10' offsety='20'") + "</map>");
        return loader.level("room.tmx");
    }

    Level level = load({"########", "#......#", "#.--.o.#", "#......#", "########"});
    Terrain ground = level.terrain("floor", {.platforms = {"ledge"}, .passable = {"coin"}});
};

}  // namespace

TEST_CASE_FIXTURE(Room, "a box stops against a wall at any speed, wherever the camera is, and slides along it") {
    level.scroll_to(100, 50);
    MapBox box{15, 32.5, 3, 3};
    CHECK(ground.move(box, 1e12, 0).right);
    CHECK(box.x == 35);
    const Blocked blocked = ground.move(box, -6, 1e6);
    CHECK((blocked.floor && !blocked.left && !blocked.right && !blocked.ceiling));
    CHECK((box.x == 29 && box.y == 33));
    CHECK(ground.move(box, 0, 0).floor);
    CHECK_FALSE(ground.move(box, 0, -0.1).floor);
    CHECK(ground.move(box, -50, 0).left);
    CHECK(box.x == 14);
}

TEST_CASE_FIXTURE(Room, "a platform holds only what comes down onto it") {
    MapBox box{19, 33, 3, 3};
    CHECK(ground.move(box, 0, -100).ceiling);
    CHECK(box.y == 24);
    CHECK(ground.move(box, 0, 100).floor);
    CHECK(box.y == 25);
    box.y += 1;
    ground.move(box, 0, 100);
    CHECK(box.y == 33);
}

TEST_CASE_FIXTURE(Room, "a box learns which cells it overlaps, and sees them change") {
    const MapBox box{24.5, 29, 6, 3};
    const auto cells = ground.cells(box);
    REQUIRE(cells.size() == 2);
    CHECK((cells[0].type == "ledge" && cells[1].type == "coin" && cells[1].column == 5 && cells[1].row == 2));
    CHECK_FALSE(ground.overlaps(box));
    CHECK(level.terrain("floor", {.solid = {"coin"}}).overlaps(box));
    CHECK(ground.overlaps(box, "coin"));
    CHECK_FALSE(ground.overlaps({26, 28, 4, 4}, "coin"));
    ground.map().set(5, 2, -1);
    CHECK_FALSE(ground.overlaps(box, "coin"));
    CHECK(ground.cells({-1e30, -1e30, 1e20, 1e20}).empty());
}

TEST_CASE_FIXTURE(Room, "a box of any size never gets into a wall or out of a closed room") {
    std::minstd_rand random(1);
    const auto within = [&](double reach) { return (static_cast<double>(random() % 20001) / 10000 - 1) * reach; };
    for (int run = 0; run < 50; ++run) {
        MapBox box{14.1, 24.1, 3.1 + within(3), 3.1 + within(3)};
        for (int step = 0; step < 100; ++step) {
            const double speed = step % 3 == 0 ? 90 : 2;
            const double dx = within(speed);
            ground.move(box, dx, within(speed));
            REQUIRE((!ground.overlaps(box) && box.overlaps({14, 24, 24, 12})));
        }
    }
}

TEST_CASE_FIXTURE(Room, "a fast slanting move does not go round a block in its way") {
    MapBox box{11, 21, 2, 2};
    const Blocked blocked = load({".....", ".....", "..#..", ".....", "....."}).terrain("floor").move(box, 16, 16);
    CHECK((blocked.right || box.y < 28));
}

TEST_CASE_FIXTURE(Room, "a box that is no box is refused") {
    MapBox box{15, 25, 3, 3};
    check_refused([&] { ground.move(box, std::nan(""), 0); }, {"cannot move"});
    check_refused([&] { ground.overlaps({1, 2, 0, 3}); }, {"0x3 at 1, 2"});
}
