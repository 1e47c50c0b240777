#include "assets/samples.hpp"

namespace hblank::test {
namespace {

/// A letter for each pixel of the first row, in each of these frames: r, g or b, and a dot for a clear one.
std::string rows_at(Ppu& ppu, std::initializer_list<int> frames) {
    std::string text;
    ppu.backdrop = transparent;
    for (const int frame : frames) {
        ppu.restart_at(frame);
        ppu.draw_frame();
        for (const Color color : ppu.picture().row(0).first(4)) {
            const char letter = color.g > 0 ? 'g' : 'b';
            text += color.a == 0 ? '.' : (color.r > 0 ? 'r' : letter);
        }
        text += ' ';
    }
    return text;
}

}  // namespace

TEST_CASE("a GIF plays with its own delays and disposal, and keeps its palette") {
    Studio studio;
    const Plane& plane = studio.ppu.add_plane(studio.loader.source("disposal.gif"));
    CHECK(rows_at(studio.ppu, {0, 2, 3, 8, 9, 15, 26, 27}) == "rrrr rrrr rgrr rgrr r.br g.rr g.rr rrrr ");
    CHECK(plane.palette()[2] == rgb(0x0000ff));
    CHECK(studio.loader.bitmap("disposal.gif").index(1, 0) == 0);
}

TEST_CASE("a sprite plays a GIF by itself") {
    Studio studio;
    studio.ppu.add_sprite(studio.loader.tileset("disposal.gif"));
    CHECK(rows_at(studio.ppu, {0, 3}) == "rrrr rgrr ");
}

TEST_CASE("a GIF that is cut short in a later frame is refused, and one that only lacks its last byte is not") {
    Studio studio;
    const std::string bytes = contents(sample("disposal.gif"));
    studio.folder.write("cut.gif", bytes.substr(0, bytes.size() - 4));
    studio.folder.write("open.gif", bytes.substr(0, bytes.size() - 1));
    check_refused([&] { studio.loader.source("cut.gif"); }, {"cut.gif", "cut short"});
    CHECK(studio.loader.tileset("open.gif").count() == 4);
}

#ifdef HBLANK_READS_WEBP
TEST_CASE("a WebP plays with its own durations, down to one frame each, and can be indexed as a whole") {
    Studio studio;
    const Plane& plane = studio.ppu.add_plane(studio.loader.source("moving.webp", Colors::indexed));
    CHECK(rows_at(studio.ppu, {0, 1, 2, 3}) == "r... .g.. ..b. r... ");
    CHECK(plane.palette().count() == 4);
}
#endif

TEST_CASE("a sheet's JSON plays all its frames on a plane, or one tag") {
    Studio studio;
    const Tileset& sheet = studio.loader.tileset("sheet.json");
    const auto steps_of = [&](const std::string& tag) {
        return studio.loader.artwork("sheet.json", {.tag = tag})
            .planes[0]
            ->map()
            .tileset()
            .animations()[0]
            .steps.size();
    };
    CHECK(std::cmp_equal(steps_of(""), sheet.count()));
    CHECK(steps_of(sheet.animations()[0].name) == sheet.animations()[0].steps.size());
    check_refused([&] { studio.loader.artwork("tiles.png", {.tag = "run"}); }, {"tiles.png", "no tags"});
}

}  // namespace hblank::test
