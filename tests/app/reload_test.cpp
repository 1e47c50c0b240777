#include <algorithm>
#include <array>
#include <filesystem>
#include <thread>

#include "export/formats/png.hpp"
#include "support/aseprite_writer.hpp"
#include "support/display.hpp"
#include "support/workshop.hpp"

using namespace hblank;
using namespace hblank::test;
namespace fs = std::filesystem;

namespace {

void save_by_renaming(const Workshop& shop, const std::string& name, const std::string& text) {
    fs::rename(shop.write("draft", text), shop / name);
}

/// Does something, and waits for the program to print that once more.
void expect(const Process& game, const std::string& message, const std::function<void()>& action) {
    const int before = occurrences(game.err(), message);
    action();
    REQUIRE_MESSAGE(eventually([&] { return occurrences(game.err(), message) > before; }), game.err());
}

std::ptrdiff_t entries(const fs::path& folder) { return std::distance(fs::directory_iterator(folder), {}); }

std::ptrdiff_t children_of(const Process& game) {
    return occurrences(run({"ps", "-o", "pid=", "--ppid", std::to_string(game.id())}).out, "\n");
}

}  // namespace

TEST_CASE("saving code or art shows at the same frame and line, with the same input, and errors keep the old version") {
    const Workshop shop;
    shop.write("shade.hpp", "constexpr int shade = 10;");
    write_png(shop / "dot.png", Canvas({8, 240}, white));
    const std::string code = rom_source(R"(
        hblank::Sprite& dot = add_sprite("dot.png");
        int presses = 0;
        void on_vblank() override { presses += pad().pressed(hblank::Button::a); }
        void on_hblank(int) override { backdrop = hblank::rgb(shade, presses * 50, frame() % 256); })",
                                        "#include \"shade.hpp\"");
    shop.write("a.cpp", code);

    Display display;
    Process game({hblank_program(), "run", "a.cpp", "--scale", "1", "--frame", "40", "--line", "239"},
                 shop.options(display.options()));
    display.wait_for_window("frame 40, line 239");
    for (const char* key : {"z", "period", "period", "z", "slash", "slash"}) display.press(key);
    display.wait_for_window("frame 43, line 1$");
    const auto shows = [&](Point at, Color color) {
        return eventually([&] { return display.screenshot().picture().at(at.x, at.y) == color; });
    };
    CHECK(shows({250, 1}, rgb(10, 100, 43)));

    expect(game, "Reloaded a.cpp at frame 43",
           [&] { save_by_renaming(shop, "shade.hpp", "constexpr int shade = 200;"); });
    CHECK(shows({250, 1}, rgb(200, 100, 43)));
    CHECK(shows({250, 9}, rgb(100, 25, 21)));

    expect(game, "dot.png", [&] { shop.write("dot.png", contents(shop / "dot.png").substr(0, 41)); });
    expect(game, "Reloaded", [&] { write_png(shop / "dot.png", Canvas({8, 240}, rgb(0x00ff00))); });
    CHECK(shows({0, 0}, rgb(0x00ff00)));

    expect(game, "later.hpp", [&] { shop.write("a.cpp", "#include \"later.hpp\"\n" + code); });
    CHECK(eventually([&] { return display.screenshot().picture().at(0, 0).g < 50; }));
    expect(game, "Reloaded", [&] { shop.write("later.hpp", ""); });
    CHECK(shows({0, 0}, rgb(0x00ff00)));
    CHECK(has(display.title(), "frame 43, line 1"));
}

TEST_CASE("a map is reloaded when it, its tileset or the tileset's picture is saved") {
    const Workshop shop;
    write_png(shop / "tiles.png", Canvas({8, 8}, white));
    shop.write("tiles.tsx", R"(<tileset tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>)");
    shop.write("a.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="tiles.tsx"/>
        <layer width="1" height="1"><data encoding="csv">1</data></layer></map>)");
    Process game({hblank_program(), "run", "a.tmx", "--record", "started"}, shop.options());
    REQUIRE(eventually([&] { return fs::exists(shop / "started"); }));
    for (const char* file : {"a.tmx", "tiles.tsx", "tiles.png"}) {
        expect(game, "Reloaded a.tmx", [&] { save_by_renaming(shop, file, contents(shop / file)); });
    }
}

TEST_CASE("a handler that throws after a reload pauses the game until it is mended") {
    const Workshop shop;
    const auto throwing_if = [](const std::string& condition) {
        return rom_source("void on_vblank() override { if (" + condition + ") throw 1; }", "#include <unistd.h>");
    };
    shop.write("a.cpp", throwing_if("false"));
    Process game({hblank_program(), "run", "a.cpp", "--record", "run.input"}, shop.options());
    REQUIRE(eventually([&] { return fs::exists(shop / "run.input"); }));
    expect(game, "Reloaded", [&] { save_by_renaming(shop, "a.cpp", throwing_if("access(\"fuse\", F_OK) == 0")); });
    expect(game, "on_vblank failed", [&] { shop.write("fuse", ""); });
    const std::string stopped = contents(shop / "run.input");
    expect(game, "Reloaded", [&] { save_by_renaming(shop, "a.cpp", throwing_if("false")); });
    CHECK(eventually([&] { return contents(shop / "run.input").size() > stopped.size(); }));
    CHECK(occurrences(game.err(), "on_vblank failed") == 1);
}

TEST_CASE("a saved version with an endless loop is named, and stops running once it is replaced") {
    const Workshop shop;
    shop.write("a.cpp", colored_rom("1"));
    Process game({hblank_program(), "run", "a.cpp", "--frame", "9", "--record", "started"}, shop.options());
    REQUIRE(eventually([&] { return fs::exists(shop / "started"); }));
    const std::string loop = "for (volatile bool on = true; on;) {}";
    expect(game, "handler 'on_hblank' seems stuck at frame 0, line 17", [&] {
        save_by_renaming(shop, "a.cpp", rom_source("void on_hblank(int y) override { if (y == 17) " + loop + " }"));
    });
    expect(game, "the ROM's constructor seems stuck",
           [&] { save_by_renaming(shop, "a.cpp", rom_source("Game() { " + loop + " }")); });
    CHECK(children_of(game) == 1);
    expect(game, "Reloaded", [&] { save_by_renaming(shop, "a.cpp", colored_rom("1")); });
    CHECK(eventually([&] { return children_of(game) == 0; }, std::chrono::seconds(3)));
}

TEST_CASE("a saved version that crashes or exits is reported, and the last good one plays on") {
    const Workshop shop;
    shop.write("a.cpp", colored_rom("1"));
    Process game({hblank_program(), "run", "a.cpp", "--frame", "9", "--record", "run.input"}, shop.options());
    REQUIRE(eventually([&] { return fs::exists(shop / "run.input"); }));
    const auto save = [&](const std::string& message, const std::string& members, const std::string& globals = {}) {
        expect(game, message,
               [&] { save_by_renaming(shop, "a.cpp", rom_source(members, "#include <cstdlib>\n" + globals)); });
    };
    save("a.cpp: on_vblank crashed at frame 5: abort", "void on_vblank() override { if (frame() == 5) abort(); }");
    save("the ROM's constructor crashed: segmentation fault",
         "Game() { volatile int* volatile none = nullptr; *none = 1; }");
    save("the ROM's destructor crashed", "~Game() { abort(); }");
    save("a global variable's initialiser crashed", "", "int fuse = (throw 1, 0);");
    save("it ended the program, with exit code 0", "Game() { exit(0); }");
    const std::size_t recorded = contents(shop / "run.input").size();
    CHECK(eventually([&] { return contents(shop / "run.input").size() > recorded; }));
    CHECK(occurrences(game.err(), "The last good version is still running") == 5);
}

TEST_CASE("quick saves cancel each other's compilers") {
    const Workshop shop;
    const std::string compiler = shop.write(
        "cxx", "#!/bin/sh\ncase \"$*\" in *-MMD*) grep -q slow a.cpp && sleep 999;; esac\n" + exec_compiler());
    fs::permissions(compiler, fs::perms::owner_all);
    shop.write("a.cpp", colored_rom("1"));
    CommandOptions options = shop.options();
    options.environment["CXX"] = "./cxx";
    Process game({hblank_program(), "run", "a.cpp", "--record", "started"}, options);
    REQUIRE(eventually([&] { return fs::exists(shop / "started"); }));
    for (int save = 0; save < 30; ++save) {
        save_by_renaming(shop, "a.cpp", colored_rom(std::to_string(save), "// slow"));
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    expect(game, "Reloaded", [&] { save_by_renaming(shop, "a.cpp", colored_rom("2")); });
    CHECK(eventually([&] { return children_of(game) == 0; }, std::chrono::seconds(10)));
}

TEST_CASE("hblank's own art does not stand in for a file that vanishes") {
    const Workshop shop;
    write_png(shop / "sea.png", Canvas({8, 8}, white));
    shop.write("a.cpp", rom_source("hblank::Plane& sea = add_plane(\"sea.png\");"));
    Process game({hblank_program(), "run", "a.cpp", "--record", "started"}, shop.options());
    REQUIRE(eventually([&] { return fs::exists(shop / "started"); }));
    expect(game, "sea.png: the file is gone", [&] { fs::remove(shop / "sea.png"); });
    CHECK_FALSE(has(game.err(), "Reloaded"));
    expect(game, "Reloaded", [&] { write_png(shop / "sea.png", Canvas({8, 8}, black)); });
}

TEST_CASE("a reload while debugging keeps the frame and the tuned values") {
    const Workshop shop;
    const std::string code = rom_source(R"(
        double& speed = tunable("speed", 1, 0, 9);
        double& size = tunable("size", 1, 0, 9);
        void on_vblank() override { std::fprintf(stderr, "<%d %g %g>", frame(), speed, size); })");
    shop.write("a.cpp", code);
    shop.write("run.input", "hblank-input 1\ntune 80 0 speed=5\n");
    Process game({hblank_program(), "debug", "a.cpp", "--frame", "90", "--line", "10", "--replay", "run.input", "--set",
                  "size=3"},
                 shop.options());
    REQUIRE(eventually([&] { return has(game.err(), "<90 5 3>"); }));
    expect(game, "Reloaded a.cpp at frame 90", [&] { save_by_renaming(shop, "a.cpp", code + "\n"); });
    CHECK(occurrences(game.err(), "<79 1 3><80 5 3>") == 2);
    CHECK(occurrences(game.err(), "<90 5 3>") == 2);
    CHECK_FALSE(has(game.err(), "<91"));
}

TEST_CASE("a version that throws or waits for ever during its replay holds nothing up") {
    const Workshop shop;
    shop.write("a.cpp", colored_rom("1"));
    Process game({hblank_program(), "run", "a.cpp", "--frame", "99", "--record", "started"}, shop.options());
    REQUIRE(eventually([&] { return fs::exists(shop / "started"); }));
    expect(game, "on_vblank failed at frame 0",
           [&] { save_by_renaming(shop, "a.cpp", rom_source("void on_vblank() override { throw 1; }")); });
    const std::string waiting = R"(Game() { std::fclose(std::fopen("waiting", "w")); for (;;) pause(); })";
    save_by_renaming(shop, "a.cpp", rom_source(waiting, "#include <unistd.h>"));
    REQUIRE(eventually([&] { return fs::exists(shop / "waiting"); }));
    expect(game, "Reloaded", [&] { save_by_renaming(shop, "a.cpp", colored_rom("1")); });
}

TEST_CASE("a hundred reloads leave no code, files or threads behind, and each starts with fresh globals") {
    const Workshop shop;
    const auto version = [](int number) {
        return rom_source(
            "Game() { if (++made > 1) throw 1; description = std::to_string(made); } //" + std::string(number, '.'),
            "inline int made = 0;");
    };
    shop.write("a.cpp", version(0));
    Process game({hblank_program(), "run", "a.cpp", "--record", "started"}, shop.options());
    REQUIRE(eventually([&] { return fs::exists(shop / "started"); }));

    const fs::path process = "/proc/" + std::to_string(game.id());
    const auto holdings = [&] {
        return std::array<std::ptrdiff_t, 3>{occurrences(contents(process / "maps"), Workshop::cache().path().string()),
                                             entries(process / "fd"), entries(process / "task")};
    };
    const auto reload = [&](int number) {
        expect(game, "Reloaded", [&] { save_by_renaming(shop, "a.cpp", version(number / 2 % 2)); });
    };
    reload(0);
    const auto before = holdings();
    for (int number = 1; number <= 100; ++number) reload(number);
    CHECK(eventually([&] { return std::ranges::equal(holdings(), before, std::less_equal{}); }));
    CHECK_FALSE(has(game.err(), "last good version"));
}

TEST_CASE("saving a set-up, or an Aseprite file that it names, shows in the window") {
    const Workshop shop;
    const auto art = [](Color color) {
        AsepriteWriter file(64, 64);
        file.layer({"dot"});
        file.cel({0}, {color});
        return file.bytes();
    };
    const std::string setup = "version = 1\nsources = ['a.aseprite']\nscale = 1\n";
    shop.write("a.aseprite", art(white));
    shop.write("a.toml", setup);
    Display display;
    const Process game({hblank_program(), "run", "a.toml", "--line", "63"}, shop.options(display.options()));
    const auto shows = [&](Color color) {
        return eventually([&] { return display.screenshot().picture().at(0, 0) == color; });
    };
    display.wait_for_window("line 63");
    CHECK(shows(white));
    expect(game, "Reloaded", [&] { shop.write("a.aseprite", art(rgb(0xffff00))); });
    CHECK(shows(rgb(0xffff00)));
    expect(game, "a.toml: line 4", [&] { shop.write("a.toml", setup + "set.dot.tnit = '00ffff'"); });
    expect(game, "Reloaded", [&] { shop.write("a.toml", setup + "set.dot.tint = '00ffff'"); });
    CHECK(shows(rgb(0x00ff00)));
}
