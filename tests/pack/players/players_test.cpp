// Real packs, from the kits that `./dev players` builds.

#include <cstdlib>
#include <sstream>

#include "pack/studio.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

/// Packs a source, and compares a frame of the game with the one that `hblank render` draws.
void check_pack(const Studio& studio, const std::string& system, const Words& source, int frame) {
    Words packing{"pack", "--for", system, "-o", "out.zip", "--title", "烈火 game"};
    packing.insert(packing.end(), source.begin(), source.end());
    const Outcome outcome = studio.hblank(packing);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    CHECK(has(outcome.out, "licences/libsdl2"));
    const std::string first = contents(studio / "out.zip");
    studio.hblank(packing);
    CHECK(contents(studio / "out.zip") == first);

    const Unpacked game(studio / "out.zip");
    for (const std::string& path : {studio.path().string(), source_path(""), std::string("/hblank-dev/")}) {
        CHECK(game.file_with(path) == "");
    }
    const std::string program = game / "烈火 game/烈火 game" + (system == "windows" ? ".exe" : "");
    std::istringstream headers(run({"objdump", "-p", program}).out);
    for (std::string word, value; headers >> word;) {
        if (word != "NEEDED" && word != "Subsystem") continue;
        std::getline(headers >> std::ws, value);
        const std::string library = value.substr(0, value.find_first_of(".-"));
        CHECK_MESSAGE((has(value, "Windows GUI") || has(" libc libm libstdc++ libgcc_s ld ", " " + library + " ")),
                      value);
    }

    Words rendering = source;
    rendering.insert(rendering.end(), {"--frame", std::to_string(frame)});
    Display display;
    CommandOptions options = display.options();
    options.environment["LC_ALL"] = "C.UTF-8";
    if (system == "windows") options.environment["SDL_VIDEODRIVER"] = std::nullopt;
    {
        const Process playing(held_at(system == "windows" ? Words{"wine", program} : Words{program}, frame), options);
        display.wait_for_window("game$");
        check_window(display, studio.render(rendering), "player-" + system);
    }
    // Wine's own programs hold on to the display, and the next game has another.
    if (system == "windows") run({"wineserver", "--wait"}, options);
}

void check_player(const std::string& system) {
    const Studio studio;
    studio.write_game();
    check_pack(studio, system, {"rekka", "--set", "stage=3"}, 400);
    check_pack(studio, system,
               {"私の game/maps/stage3.tmx", "--size", "256x240", "--backdrop", "203040", "--effect", "wave"}, 20);
    check_pack(studio, system, {"私の game"}, 901);
}

}  // namespace

TEST_CASE("linux: a game needs only the C and C++ libraries, and shows the frames that render draws") {
    check_player("linux");
}

TEST_CASE("windows: a game has no console, and shows the frames that render draws") { check_player("windows"); }
