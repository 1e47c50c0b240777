#include <csignal>

#include "export/formats/png.hpp"
#include "support/workshop.hpp"

namespace hblank::test {

TEST_CASE("trace writes a table for each register") {
    const Workshop shop;
    write_png(shop / "a,b.png", Canvas({2, 2}, white));
    Words words{"trace", "a,b.png", "--scroll", "3,4", "--register", "scroll_x", "--register", "scroll_y"};
    CHECK(shop.hblank(words).out == "register,frame,line0,line1\n\"a,b.scroll_x\",0,3,3\n\"a,b.scroll_y\",0,4,4\n");

    words.insert(words.end(), {"-o", "tables.H"});
    REQUIRE(shop.hblank(words).status == 0);
    CHECK(has(contents(shop / "tables.H"), "raster_a_b_scroll_x[1][2] = {\n    {3, 3},"));
    CHECK(has(contents(shop / "tables.H"), "raster_a_b_scroll_y[1][2] = {\n    {4, 4},"));
}

TEST_CASE("an interrupted trace leaves the earlier file whole, and nothing else") {
    const Workshop shop;
    shop.write("out.json", "earlier");
    Process process({hblank_program(), "trace", "rekka", "--frame", "1000000", "-o", "out.json"}, shop.options());
    REQUIRE(eventually([&] { return shop.names().size() == 2; }));
    process.signal(SIGINT);
    CHECK(process.wait().status == 128 + SIGINT);
    CHECK(contents(shop / "out.json") == "earlier");
    CHECK(shop.names() == Words{"out.json"});
}

TEST_CASE("neither trace nor render replaces a file that the ROM loads late") {
    const Workshop shop;
    write_png(shop / "late.png", Canvas({2, 2}, white));
    const std::string art = contents(shop / "late.png");
    std::filesystem::create_symlink("late.png", shop / "link.json");
    shop.write("rom.cpp", rom_source(R"(void on_vblank() override { if (frame() == 70) add_plane("late.png"); })"));
    for (const auto& [verb, output] : {std::pair("render", "late.png"), std::pair("trace", "link.json")}) {
        const Outcome outcome = shop.hblank({verb, "rom.cpp", "--frame", "70", "-o", output});
        CHECK_MESSAGE(has(outcome.err, "would replace the input"), outcome.err);
    }
    CHECK(contents(shop / "late.png") == art);
}

}  // namespace hblank::test
