#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <numbers>

#include "history/report/names.hpp"
#include "history/report/register_table.hpp"
#include "history/test_rom.hpp"
#include "support/command.hpp"

using namespace hblank;
using namespace hblank::history;
using Json = nlohmann::json;

namespace {

struct Tracing : test::TestConsole {
    std::string text;
    TextSink sink = [this](std::string_view more) { text += more; };
};

const std::string sea = test::source_path("assets/starter/sea.png");

}  // namespace

TEST_CASE_FIXTURE(Tracing, "a trace has each line's registers and writes, and names stay text") {
    rom.sea.name = "s\"e\\a\n\xff";
    console.seek(3);
    History history(rom);
    console.seek(4);
    write_trace(history, 3, sink);
    const Json trace = Json::parse(text);
    CHECK(trace["lines"].size() == 12);
    CHECK(trace["lines"][7]["planes"][0]["scroll_x"] == 3);
    CHECK(trace["lines"][9]["planes"][0]["scroll_x"] == 103);
    CHECK(trace["lines"][9]["planes"][0]["name"] == "s\"e\\a\n\uFFFD");
    CHECK(trace["lines"][9]["writes"].empty());
    const Json write = trace["lines"][8]["writes"].at(0);
    CHECK(write["handler"] == "split");
    CHECK(write["old"] == 3);
    CHECK(write["new"] == 103);
    CHECK(trace["vblank_writes"].at(0)["old"] == 2);
    CHECK(trace["sprites"][0]["x"] == 2);
    CHECK(trace["handlers"][0]["file"].get<std::string>().ends_with("test_rom.hpp"));
}

TEST_CASE_FIXTURE(Tracing, "a pixel's trace names its plane, source, entry and the handler behind it") {
    History history(rom);
    console.seek(1);
    write_pixel_trace(history, 0, {1, 9}, sink);
    const Json pixel = Json::parse(text);
    CHECK(pixel["color"] == "#500000");
    const Json layer = pixel["layers"][0];
    CHECK(layer["name"] == "sea");
    CHECK(layer["source"] == Json{{"x", 5}, {"y", 9}});
    CHECK(layer["entry"] == 5);
    CHECK(layer["registers"][0]["set_by"] == Json{{"handler", "split"}, {"line", 8}});
    CHECK(pixel["layers"][1]["role"] == "hidden");
    CHECK_THROWS_WITH(write_pixel_trace(history, 0, {16, 0}, sink),
                      "the pixel 16,0 is off the screen, which runs from 0,0 to 15,11");
}

TEST_CASE_FIXTURE(Tracing, "a pixel's trace begins with the screen-wide registers that changed it") {
    rom.extra = [&](int line) {
        if (line == 9) rom.screen_brightness = 0.5;
    };
    History history(rom);
    console.seek(1);
    write_pixel_trace(history, 0, {1, 9}, sink);
    const Json pixel = Json::parse(text);
    CHECK(pixel["color"] == "#280000");
    CHECK(pixel["layers"][0]["kind"] == "screen");
    CHECK(pixel["layers"][0]["registers"].size() == 1);
    CHECK(pixel["layers"][0]["registers"][0]["set_by"]["line"] == 9);
    CHECK(pixel["layers"][1]["role"] == "shown");
}

TEST_CASE_FIXTURE(Tracing, "a table is exact unless asked to round, and then rounds as the PPU does") {
    rom.extra = [&](int line) { rom.sea.scroll_y = line * 0.25 - 1; };
    write_register_table(console, {{"scroll_y"}, 1, 1}, sink);
    CHECK(text.starts_with("frame,line0,line1,"));
    CHECK(text.ends_with(",line11\n1,-1,-0.75,-0.5,-0.25,0,0.25,0.5,0.75,1,1.25,1.5,1.75\n"));
    write_register_table(console, {.names = {"scroll_y"}, .first_frame = 2, .last_frame = 2, .fraction_bits = 0}, sink);
    CHECK(text.ends_with("\n2,-1,-1,-1,0,0,0,0,1,1,1,1,2\n"));
}

TEST_CASE("the trace command gives the values that lines were drawn with, effects included") {
    const test::Outcome outcome = test::run_hblank({"trace", sea, "--effect", "wave", "--frame", "7"});
    REQUIRE(outcome.status == 0);
    const Json trace = Json::parse(outcome.out);
    for (const int line : {0, 31, 239}) {
        const double offset = 15 * std::cos((5 * 7 + 5 * line) * std::numbers::pi / 180);
        CHECK(std::abs(trace["lines"][line]["planes"][0]["scroll_x"].get<double>() + offset) < 0.001);
    }
}

TEST_CASE("the trace command's C array compiles and holds the wave") {
    const test::TempFolder folder;
    REQUIRE(test::run_hblank({"trace", sea, "--effect", "wave", "--register", "scroll_x", "--frames", "0..71",
                              "--fraction-bits", "0", "-o", folder / "wave.h"})
                .status == 0);
    const std::string main = folder.write("main.c", R"(#include "wave.h"
        int main(void) { return sizeof raster_sea_scroll_x != 72 * 240 || raster_sea_scroll_x[36][0] != 15; })");
    REQUIRE(test::run({"cc", "-Wall", "-Werror", main, "-o", folder / "main"}).status == 0);
    CHECK(test::run({folder / "main"}).status == 0);
}

TEST_CASE("the trace command refuses what makes no sense, and leaves an earlier file whole") {
    const test::TempFolder folder;
    const std::string table = folder.write("table.csv", "mine");
    CHECK(test::run_hblank({"trace", sea, "-o", table}).status == 2);
    CHECK(test::run_hblank({"trace", sea, "--frames", "0..3"}).status == 2);
    CHECK(test::run_hblank({"trace", sea, "--pixel", "3"}).status == 2);
    CHECK(test::run_hblank({"trace", sea, "-o", folder / "a.png"}).status == 2);
    const test::Outcome mistyped = test::run_hblank({"trace", sea, "--register", "scrol", "-o", table});
    CHECK(mistyped.status == 1);
    CHECK(mistyped.err.find("scroll_x") != std::string::npos);
    CHECK(test::contents(table) == "mine");
    CHECK(folder.names().size() == 1);
}

TEST_CASE_FIXTURE(Tracing, "a shared name is refused with the choices, and each printed name means one object") {
    for (const char* level : {"one", "two", "two"}) rom.add_plane(rom.sea.bitmap(), "water").level = level;
    rom.add_plane(rom.sea.bitmap(), "plane0");
    rom.add_plane(rom.sea.bitmap(), "boat");
    CHECK(rom.find_plane("one/water").id() == 1);
    CHECK_THROWS_WITH(rom.find_plane("water"), "3 things are named 'water'; use one/water, plane2 or plane3");
    CHECK_THROWS_WITH(parse_address(rom, "two/water.scroll_x"), doctest::Contains("use plane2 or plane3"));
    CHECK_THROWS_WITH(parse_address(rom, "boat.visible"), doctest::Contains("use plane5 or sprite0"));

    ObjectNames indexed(rom);
    indexed.index();
    for (const Device device : {Device::screen, Device::plane, Device::sprite, Device::palette}) {
        for (Address at{device, 0, 1}; at.object < rom.object_count(device); ++at.object) {
            CHECK(parse_address(rom, address_name(rom, at)) == at);
            CHECK(address_name(indexed, at) == address_name(rom, at));
        }
    }
    Ppu copy;
    copy.copy_new_objects(rom);
    CHECK(copy.find_plane("one/water").id() == 1);
}
