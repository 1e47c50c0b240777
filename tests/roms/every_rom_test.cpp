#include <doctest/doctest.h>

#include <filesystem>
#include <random>

#include "demo.hpp"
#include "support/command.hpp"
#include "support/pictures.hpp"

namespace hblank::test {
namespace {

/// Holds a new set of buttons every so often, for both players.
void play_at_random(Demo& demo, int frames) {
    std::mt19937 random(7);
    for (int frame = 0; frame < frames; frame += 30) {
        demo.hold({static_cast<Buttons>(random() % 1024), static_cast<Buttons>(random() % 1024)});
        demo.picture_at(frame + 29);
    }
}

}  // namespace

TEST_CASE("every demo describes itself, has tunables and moves by itself") {
    for (const BuiltInRom& rom : built_in_roms()) {
        CAPTURE(rom.name);
        Demo demo(rom.name);
        CHECK_FALSE(demo.rom().description.empty());
        CHECK_FALSE(demo.rom().tunables().empty());
        const Canvas before = demo.picture_at(40);
        CHECK(count_differences(before, demo.picture_at(57)) > 1000);
    }
}

TEST_CASE("every demo answers to the pad") {
    for (const BuiltInRom& rom : built_in_roms()) {
        CAPTURE(rom.name);
        Demo alone(rom.name);
        Demo played(rom.name);
        play_at_random(played, 600);
        CHECK(count_differences(alone.picture_at(600), played.picture_at(600)) > 0);
    }
}

TEST_CASE("every demo runs with each number at either end of its slider") {
    for (const BuiltInRom& rom : built_in_roms()) {
        const Demo listing(rom.name);
        for (const Parameter& tunable : listing.rom().tunables()) {
            if (!std::holds_alternative<double*>(tunable.value)) continue;
            for (const double value : {tunable.low, tunable.high}) {
                INFO(rom.name, " --set ", tunable.name, "=", value);
                Demo demo(rom.name, {{tunable.name, std::to_string(value)}});
                CHECK_NOTHROW(demo.picture_at(20));
            }
        }
    }
}

TEST_CASE("a value that is set holds while nobody plays, even past the end of its slider") {
    for (const BuiltInRom& rom : built_in_roms()) {
        const Demo listing(rom.name);
        for (const Parameter& tunable : listing.rom().tunables()) {
            const auto* choice = std::get_if<Choice>(&tunable.value);
            const bool number =
                std::holds_alternative<double*>(tunable.value) || std::holds_alternative<int*>(tunable.value);
            if (choice == nullptr && !number) continue;
            const int past_end = rom.name == "rekka" || tunable.name == "strength" ? 0 : 1;  // These refuse more.
            const std::string value =
                number ? std::to_string(static_cast<int>(tunable.high) + past_end) : std::string(choice->names[0]);
            Demo demo(rom.name, {{tunable.name, value}});
            demo.seek(number ? 3 : 200);
            CHECK(demo.options().at(1) == tunable.name + "=" + value);
        }
    }
}

TEST_CASE("a demo still runs on a screen of another size") {
    for (const BuiltInRom& rom : built_in_roms()) {
        for (const Size screen : {Size{1, 1}, Size{160, 144}, Size{400, 300}}) {
            INFO(rom.name, " at ", screen.width, "x", screen.height);
            Console console(built_in_rom(rom.name), {.screen = screen});
            CHECK_NOTHROW(console.run_to(20));
        }
    }
}

TEST_CASE("a one-file demo, copied elsewhere and run as the user's own, draws the same picture") {
    const TempFolder folder;
    const CommandOptions elsewhere{.folder = folder.path().string(),
                                   .environment = {{"XDG_CACHE_HOME", folder / "cache"}}};
    for (const BuiltInRom& rom : built_in_roms()) {
        const std::string source = source_path("roms/" + rom.name + ".cpp");
        if (!std::filesystem::exists(source)) continue;
        folder.write("mine.cpp", contents(source));
        const Outcome outcome = run_hblank({"render", "mine.cpp", "--frame", "90", "-o", "mine.png"}, elsewhere);
        REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
        check_picture(read_png(folder / "mine.png"), Demo(rom.name).picture_at(90), rom.name + "-copied");
    }
}

}  // namespace hblank::test
