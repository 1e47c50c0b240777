#include "export/formats/png.hpp"

#include <doctest/doctest.h>

#include "base/look/stopped_frame.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"
#include "support/test_art.hpp"

namespace hblank::test {

TEST_CASE("a PNG reads back with every colour and alpha, from rows with any pitch") {
    const TempFolder folder;
    for (const Canvas& art : {noise({40, 30}, 1), pixel_art({40, 30}, 5)}) {
        const Picture part = crop(art.picture(), {3, 2, 31, 17});
        write_png(folder / "絵 1.png", part);
        CHECK(read_png(folder / "絵 1.png") == Canvas(part));
    }
    CHECK(folder.names().size() == 1);
}

TEST_CASE("a stopped frame is dimmed from the first undrawn row, and keeps its alpha") {
    Canvas frame({2, 3}, rgb(200, 100, 50, 77));
    dim_undrawn(frame.rows(), 2);
    CHECK(frame.picture().at(1, 1) == rgb(200, 100, 50, 77));
    CHECK(frame.picture().at(1, 2) == rgb(100, 50, 25, 77));
}

}  // namespace hblank::test
