// Real packs, from the kits that `./dev players` builds.

#include <cstdlib>
#include <sstream>
#include <utility>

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

/// How many times the sound starts after a silence, in a file of 16-bit stereo.
int count_bursts(const std::string& raw) {
    constexpr std::size_t silence = 4 * 4410;
    int bursts = 0;
    for (std::size_t at = 1, last = 0; at < raw.size(); at += 4) {
        if (std::abs(static_cast<signed char>(raw[at])) < 4) continue;
        const std::size_t before = std::exchange(last, at);
        bursts += int{before == 0 || at - before > silence};
    }
    return bursts;
}

void check_sound_and_saves(const std::string& system) {
    const Studio studio;
    studio.write_loud_game();
    const Outcome packed = studio.hblank({"pack", "loud", "--for", system, "-o", "out.zip"});
    REQUIRE_MESSAGE(packed.status == 0, packed.err);
    const Unpacked game(studio / "out.zip");
    const bool in_wine = system == "windows";
    const std::string top = (in_wine ? "Z:" : "") + studio.path().string();
    const Display display;
    CommandOptions options = display.options();
    options.environment["XDG_DATA_HOME"] = top;
    options.environment["SDL_AUDIODRIVER"] = "disk";
    options.environment["SDL_DISKAUDIOFILE"] = top + "/heard.raw";
    if (in_wine) options.environment["SDL_VIDEODRIVER"] = std::nullopt;
    for (int runs = 0; runs < 2; ++runs) {
        const Outcome played =
            run(in_wine ? Words{"wine", game / "loud/loud.exe"} : Words{game / "loud/loud"}, options);
        CHECK_MESSAGE(played.status == 0, played.err);
    }
    if (in_wine) run({"wineserver", "--wait"}, options);
    CHECK(count_bursts(contents(studio / "heard.raw")) == 3);
    CHECK(has(contents(fs::directory_iterator(studio / "hblank/saves")->path()), "runs=2"));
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

TEST_CASE("linux: a module that is already built is packed with the art beside it, and only for its own system") {
    const Studio studio;
    studio.write_game();
    const std::string include = (fs::path(hblank_program()).parent_path() / "include").string();
    const Outcome built = run({"c++", "-std=c++20", "-O2", "-shared", "-fPIC", "-ffile-prefix-map=" + include + "=",
                               "-I" + include, "main.cpp", "stage.cpp", "-o", "built.so"},
                              {studio / "私の game"});
    REQUIRE_MESSAGE(built.status == 0, built.err);
    check_pack(studio, "linux", {"私の game/built.so"}, 901);
    CHECK(Unpacked(studio / "out.zip").file_with("my own") == "");
    CHECK(has(studio.hblank({"pack", "私の game/built.so", "--for", "web", "-o", "out.zip"}).err,
              "machine code for linux"));
}

TEST_CASE("windows: a game has no console, and shows the frames that render draws") { check_player("windows"); }

TEST_CASE("linux: a game plays each format of sound, keeps its saved values and quits") {
    check_sound_and_saves("linux");
}

TEST_CASE("windows: a game plays each format of sound, keeps its saved values and quits") {
    check_sound_and_saves("windows");
}
