// The Windows zip, unpacked into a folder with a Japanese name and run under Wine, beside this build's own command.

#include <algorithm>
#include <filesystem>

#include "export/formats/png.hpp"
#include "support/display.hpp"
#include "support/workshop.hpp"

namespace hblank::test {
namespace {

namespace fs = std::filesystem;

fs::path unpacked() {
    static const TempFolder folder;
    if (folder.names().empty()) {
        const char* zip = std::getenv("HBLANK_WINDOWS_ZIP");
        REQUIRE_MESSAGE(zip != nullptr, "run these with ./dev windows test");
        REQUIRE(run({"unzip", "-q", zip, "-d", folder / "遊び 場"}).status == 0);
    }
    return folder.path() / "遊び 場/hblank";
}

std::string on_drive_z(std::string path) {
    std::ranges::replace(path, '/', '\\');
    return "Z:" + path;
}

/// Wine keeps its first display, and its programs, until its server ends.
struct Wine : Workshop {
    Wine() = default;
    Wine(const Wine&) = delete;
    Wine& operator=(const Wine&) = delete;
    ~Wine() {
        run({"wineserver", "--kill"});
        run({"wineserver", "--wait"});
    }

    Words command(Words arguments) const {
        arguments.insert(arguments.begin(), {"wine", on_drive_z(program)});
        return arguments;
    }

    CommandOptions in_window() const {
        CommandOptions windows = options(display.options());
        windows.environment["SDL_VIDEODRIVER"] = std::nullopt;
        windows.environment["XDG_CACHE_HOME"] = on_drive_z(cache() / "windows");
        return windows;
    }

    Outcome windows(const Words& arguments) const { return run(command(arguments), in_window()); }

    void check_same_picture(Words arguments, const std::string& name) const {
        const Canvas expected = render(arguments);
        arguments.insert(arguments.begin(), {"render", "-o", "窓 の.png"});
        const Outcome outcome = windows(arguments);
        REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
        check_picture(read_png(*this / "窓 の.png"), expected, "windows-" + name);
    }

    bool shows(Color color) const {
        return eventually([&] { return display.screenshot().picture().at(4, 4) == color; });
    }

    std::string program = unpacked() / "hblank.exe";
    Display display;
};

void check_says(const Process& game, const std::string& words) {
    CHECK_MESSAGE(eventually([&] { return has(game.err(), words); }), words, " is not in ", game.err());
}

}  // namespace

TEST_CASE("the zip has fonts and licences, and needs no DLL but Windows's own") {
    for (const char* file : {"share/hblank/fonts/debugger.ttf", "share/hblank/fonts/japanese.ttf",
                             "licences/hblank.txt", "licences/fonts-dejavu-core.txt", "licences/libsdl2.txt"}) {
        CHECK_MESSAGE(fs::is_regular_file(fs::symlink_status(unpacked() / file)), file);
    }
    const std::string imports = run({"x86_64-w64-mingw32-objdump", "-p", unpacked() / "hblank.exe"}).out;
    CHECK(has(imports, "DLL Name: KERNEL32.dll"));
    for (const char* stray : {"lib", "SDL", "zlib"}) CHECK_FALSE(has(imports, std::string("DLL Name: ") + stray));
}

TEST_CASE_FIXTURE(Wine, "every demo has the pixels that it has on Linux") {
    for (const fs::path& rom : fs::directory_iterator(source_path("roms"))) {
        if (rom.extension() != ".cpp" && !fs::is_directory(rom)) continue;
        check_same_picture({rom.stem(), "--frames", "0..1799", "--fps", "2", "--sheet", "--pad", "0"}, rom.stem());
    }
}

TEST_CASE_FIXTURE(Wine, "a replayed game of rekka has the pixels that it has on Linux") {
    const Words moves{"a+left", "a+up", "a+b+right", "a+down+right", "a"};
    std::string recording = "hblank-input 1\n";
    for (int frame = 0; frame < 3600; ++frame) {
        recording += std::to_string(frame) + " " + (frame == 5 ? "start" : moves[frame / 37 % 5]) + " -\n";
    }
    write("記録 1.input", recording);
    Words arguments{"rekka", "--frames", "0..3599", "--fps", "1", "--sheet", "--pad", "0"};
    const Canvas untouched = render(arguments);
    arguments.insert(arguments.end(), {"--replay", "記録 1.input"});
    CHECK(count_differences(render(arguments), untouched) > 0);
    check_same_picture(arguments, "replay");
}

TEST_CASE_FIXTURE(Wine, "what is printed is UTF-8, byte for byte as on Linux") {
    write_png(*this / "海 の.png", Canvas({2, 2}, white));
    for (const Words& arguments :
         {Words{"trace", "海 の.png", "--register", "scroll_x"}, Words{"list", "無い 絵.png"}}) {
        const Outcome outcome = windows(arguments);
        CHECK(outcome.out == hblank(arguments).out);
        CHECK(has(outcome.err, hblank(arguments).err));
    }
    CHECK(has(windows({}).err, "Verbs:"));
}

TEST_CASE_FIXTURE(Wine, "the window steps, takes a screenshot, reloads and quits") {
    const std::string art = write("絵 の/海 1.png", contents(source_path("assets/iris/tomb.png")));
    Process game(command({"run", on_drive_z(art), "--effect", "wave", "--scale", "1", "--frame", "9", "--line", "239"}),
                 in_window());
    display.wait_for_window("frame 9, line 239");
    display.press("period");
    display.wait_for_window("frame 10, line 239");
    const Canvas expected = render({art, "--effect", "wave", "--frame", "10"});
    const Rect area{20, 0, 200, 150};
    CHECK(eventually([&] {
        const Canvas shown = display.screenshot();
        return count_differences(crop(shown.picture(), area), crop(expected.picture(), area)) == 0;
    }));
    CHECK(has(display.title(), "海 1.png"));

    display.press("F12");
    CHECK(eventually([&] { return std::ranges::any_of(names(), [](const auto& name) { return has(name, "海 1"); }); }));
    write_png(art, Canvas({256, 240}, rgb(0x00ff00)));
    check_says(game, "Reloaded 海 1.png");
    display.xdotool({"keydown", "Escape"});
    CHECK(game.wait().status == 0);
}

TEST_CASE_FIXTURE(Wine, "a double click plays the demo, a dropped file opens, and a bad one gets a dialog") {
    // `start` opens a program as Explorer does.
    const auto open = [this](Words words, const std::string& title) {
        words.insert(words.begin(), {"wine", "start", "/wait", on_drive_z(program)});
        Process game(words, in_window());
        display.wait_for_window(title);
        // The console that it was given may take a moment to close, and may have had the keyboard.
        const Words find_console{"xdotool", "search", "--onlyvisible", "--class", "conhost"};
        CHECK(eventually([&] { return run(find_console, display.options()).out.empty(); }));
        const auto escapes = [&] {
            // With no window manager, only a click gives Wine's own focus back.
            run({"xdotool", "search", "--onlyvisible", "--name", title, "windowfocus", "%1", "mousemove", "--window",
                 "%1", "20", "20", "click", "1"},
                display.options());
            display.xdotool({"keydown", "Escape", "sleep", "0.3", "keyup", "Escape"});
            return !game.running();
        };
        CHECK_MESSAGE(eventually(escapes), title);
    };
    open({}, "^rekka");
    write_png(*this / "my art.png", Canvas({64, 64}, white));
    open({on_drive_z(*this / "my art.png")}, "^my art.png");
    open({on_drive_z(write("notes.txt", "x"))}, "^hblank cannot go on");
}

TEST_CASE_FIXTURE(Wine, "a module built with the zip's CMake function reloads, and a bad build leaves it playing") {
    write("CMakeLists.txt",
          "cmake_minimum_required(VERSION 3.24)\nproject(mine CXX)\nfind_package(hblank REQUIRED COMPONENTS module)\n"
          "hblank_add_module(mine mine.cpp)\n");
    const auto build = [this](const std::string& code) {
        write("mine.cpp", code);
        for (const Words& step :
             {Words{"cmake", "-GNinja", "-Bout", "--toolchain", source_path("cmake/windows-toolchain.cmake"),
                    "-Dhblank_DIR=" + (unpacked() / "lib/cmake/hblank").string()},
              Words{"cmake", "--build", "out"}}) {
            const Outcome outcome = run(step, options());
            REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
        }
    };
    build(colored_rom("0xff0000"));
    const Process game(command({"run", "out\\mine.dll", "--scale", "1", "--frame", "3", "--line", "239"}), in_window());
    display.wait_for_window("frame 3, line 239");
    CHECK(shows(rgb(0xff0000)));

    write("out/mine.dll", contents(*this / "out/mine.dll").substr(0, 3000));
    check_says(game, "mine.dll: the module is cut short");
    build(rom_source("void on_vblank() override { if (frame() == 2) *(volatile int*)8 = 0; }"));
    check_says(game, "on_vblank crashed at frame 2: access violation");
    build(rom_source("void on_hblank(int line) override { for (volatile bool stuck = line == 7; stuck;) {} }"));
    check_says(game, "seems stuck at frame 0, line 7");
    build(colored_rom("0x0000ff"));
    CHECK(shows(rgb(0x0000ff)));
}

TEST_CASE_FIXTURE(Wine, "the zip packs a game for Windows, which plays") {
    REQUIRE(windows({"new", "私 の"}).status == 0);
    for (const std::string source : {"rekka", "私 の"}) {
        const Outcome packed = windows({"pack", source, "--for", "windows", "--title", "Game", "-o", "game.zip"});
        REQUIRE_MESSAGE(packed.status == 0, packed.err);
        const TempFolder player;
        REQUIRE(run({"unzip", "-q", *this / "game.zip", "-d", player.path()}).status == 0);
        for (const fs::path& file : fs::recursive_directory_iterator(player.path())) {
            if (file.filename() == "Game.exe") program = file;
        }
        const Outcome played = windows({"--quit-after", "3"});
        CHECK_MESSAGE(played.status == 0, played.err);
        program = unpacked() / "hblank.exe";
    }
}

TEST_CASE_FIXTURE(Wine, "a C++ ROM reloads, and says so if there is no compiler or the program is renamed") {
    write("私 の/a.cpp", colored_rom("0x110000"));
    const Process game(command({"run", "私 の", "--scale", "1", "--frame", "3", "--line", "239"}), in_window());
    display.wait_for_window("frame 3, line 239");
    CHECK(shows(rgb(0x110000)));
    write("私 の/a.cpp", colored_rom("0x220000"));
    CHECK(shows(rgb(0x220000)));

    CommandOptions bare = in_window();
    bare.environment["WINEPATH"] = std::nullopt;
    CHECK(has(run(command({"list", "私 の"}), bare).err, "g++ was not found. Install a 64-bit MinGW-w64"));
    fs::copy_file(program, unpacked() / "other.exe");
    program = unpacked() / "other.exe";
    CHECK(has(windows({"list", "私 の"}).err, "Rename other.exe"));
}

}  // namespace hblank::test
