#include <doctest/doctest.h>

#include "debugger/bench.hpp"
#include "support/display.hpp"
#include "support/pictures.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

/// Where a control lies in the real window, by a debugger in this process that is set up alike.
Rect place_of(const std::string& control, SDL_Keycode tab = SDLK_1) {
    Console console(rom_type<Rom>());
    console.rom().add_plane("sea.png");
    console.add_effect("wave");
    Bench bench(console);
    bench.press(tab);
    return bench.place_of(control);
}

/// The real command on a private display.
class Debugging {
public:
    void start(Words source, const Words& options) {
        source_ = source;
        source.insert(source.begin(), {hblank_program(), "debug"});
        source.insert(source.end(), options.begin(), options.end());
        CommandOptions where = display.options();
        where.environment["XDG_CACHE_HOME"] = folder / "cache";
        game.emplace(source, where);
        display.wait_for_window();
    }

    /// Waits for the picture to be the one that `hblank render` draws with these options.
    void expect(Words options) {
        options.insert(options.begin(), source_.begin(), source_.end());
        options.insert(options.begin(), {"render", "-o", folder / "expected.png"});
        REQUIRE(run_hblank(options, {.environment = {{"XDG_CACHE_HOME", folder / "cache"}}}).status == 0);
        const Canvas expected = read_png(folder / "expected.png");
        eventually([&] { return count_differences(picture(), expected) == 0; }, std::chrono::seconds(60));
        check_picture(picture(), expected, "debugger-window");
    }

    Canvas picture() const { return screen_in(display.screenshot(), {picture_place.x, picture_place.y}); }

    void press(std::initializer_list<const char*> keys) const {
        for (const char* key : keys) display.press(key);
    }

    const Rect picture_place = place_of("picture");
    TempFolder folder;
    Display display;
    std::optional<Process> game;

private:
    Words source_;
};

}  // namespace

TEST_CASE_FIXTURE(Debugging, "the step keys go both ways, and the window shows what render draws") {
    start({"rekka"}, {"--frame", "400"});
    expect({"--frame", "400"});
    press({"period", "slash", "slash", "slash"});
    expect({"--frame", "402", "--line", "2"});
    press({"m", "Up", "Up", "Up"});
    expect({"--frame", "401", "--line", "238"});
    press({"comma", "Left"});
    expect({"--frame", "399"});
    press({"Home"});
    expect({"--frame", "0"});
    press({"End"});
    expect({"--frame", "402", "--line", "2"});
    display.click({place_of("line numbers").x + 5, picture_place.y + 2 * 90});
    expect({"--frame", "402", "--line", "90"});
}

TEST_CASE_FIXTURE(Debugging, "a breakpoint on the command line stops the beam before its line") {
    start({"wave"}, {"--break", "frame=12,line=100"});
    expect({"--frame", "12", "--line", "99"});
    press({"slash"});
    expect({"--frame", "12", "--line", "100"});
}

TEST_CASE_FIXTURE(Debugging, "a breakpoint in the frame that the run starts at is shown over the frame before") {
    start({"wave"}, {"--frame", "50", "--break", "line=100"});
    expect({"--frame", "50", "--line", "99"});
}

TEST_CASE_FIXTURE(Debugging, "a slider redraws the paused frame") {
    start({source_path("assets/sea.png"), "--edge", "wrap"}, {"--effect", "wave", "--frame", "9"});
    expect({"--effect", "wave", "--frame", "9"});
    const Canvas before = display.screenshot();
    press({"8"});
    REQUIRE(eventually([&] { return display.screenshot() != before; }));
    const Rect box = place_of("slider interlace", SDLK_8);
    display.click({box.x + box.width / 2, box.y + box.height / 2});
    expect({"--effect", "wave:interlace=true", "--frame", "9"});
}

TEST_CASE_FIXTURE(Debugging,
                  "saving the walk-through's ROM shows it at the same line, and one that throws is turned away") {
    std::string code = contents(source_path("docs/late_split.cpp"));
    start({folder.write("rom.cpp", code)}, {"--frame", "30", "--line", "220"});
    expect({"--frame", "30", "--line", "220"});
    const Canvas late = picture();

    folder.write("rom.cpp", code.replace(code.find("{209, 209}"), 10, "{208, 208}"));
    expect({"--frame", "30", "--line", "220"});
    CHECK(picture() != late);
    CHECK(count_differences(crop(picture().picture(), {0, 0, 256, 208}), crop(late.picture(), {0, 0, 256, 208})) == 0);

    folder.write("rom.cpp",
                 code.insert(code.find("sea.visible"), R"(if (frame() == 28) throw hblank::Error("no air");)"));
    CHECK(eventually([&] { return game->err().find("at frame 28, line 208: no air") != std::string::npos; }));
    CHECK(eventually([&] { return has(game->err(), "The last good version is still running"); }));
    CHECK(game->running());
}
