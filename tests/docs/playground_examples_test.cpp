#include <doctest/doctest.h>

#include <algorithm>

#include "base/files.hpp"
#include "support/command.hpp"
#include "support/pictures.hpp"

using namespace hblank;

TEST_CASE("each example of the playground is short, moves, and draws the picture on its card") {
    int count = 0;
    for (const Path& file : fs::recursive_directory_iterator(test::source_path("examples/playground"))) {
        if (file.extension() != ".lua") continue;
        const std::string name = file.stem().string();
        INFO(name);
        const test::TempFolder work;
        const auto picture_at = [&](const std::string& frame) {
            const auto outcome = test::run_hblank({"render", file.string(), "--frame", frame, "-o", work / "out.png"});
            REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
            return test::read_png(work / "out.png");
        };
        const Canvas card = picture_at("40");
        test::check_golden(card, "playground/" + name);
        CHECK(test::count_differences(card, picture_at("301")) > 1000);
        CHECK(std::ranges::count(test::contents(file), '\n') <= 24);
        ++count;
    }
    CHECK(count >= 17);
}
