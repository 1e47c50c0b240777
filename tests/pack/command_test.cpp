#include <algorithm>
#include <csignal>

#include "pack/studio.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

struct Packing : Studio {
    CommandOptions with_kits() const {
        return options({.environment = {{"HBLANK_PLAYERS", kits}, {"TMPDIR", temporary.path().string()}}});
    }

    Outcome try_pack(Words arguments, const std::string& system = "linux") const {
        arguments.insert(arguments.begin(), {"pack", "--for", system, "-o", "out.zip"});
        const Outcome outcome = run_hblank(arguments, with_kits());
        CHECK(temporary.names().empty());
        return outcome;
    }

    /// Returns the list of files.
    std::string pack(const Words& arguments, const std::string& system = "linux") const {
        const Outcome outcome = try_pack(arguments, system);
        REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
        return outcome.out;
    }

    void check_refused(const Words& arguments, const std::string& cause, const std::string& system = "linux") const {
        write("out.zip", "earlier");
        const Words before = names();
        const Outcome outcome = try_pack(arguments, system);
        CHECK(outcome.status == 1);
        CHECK_MESSAGE(has(outcome.err, cause), outcome.err);
        CHECK(contents(*this / "out.zip") == "earlier");
        CHECK(names() == before);
    }

    /// A kit for the web whose player is no program.
    void use_mock_kit(const std::string& compiler = "c++") {
        kits = *this / "kits";
        write("kits/web/kit.txt", "kit 1\noutput game.js\ncompiler " + compiler + "\n");
        write("kits/web/player/game.js", "js");
        write("kits/web/player/game.wasm", "wasm");
        write("kits/web/licences/hblank.txt", "MIT");
        write("kits/web/page/index.html", "<title>{{title}}</title><script>{{files}}</script>");
    }

    std::string kits = HBLANK_KITS;
    TempFolder temporary;
};

}  // namespace

TEST_CASE("the player links no debugger, exporter, compiler or watcher") {
    const std::string player = run({"nm", "-C", HBLANK_KITS "/linux/player/game"}).out;
    const std::string command = run({"nm", "-C", hblank_program()}).out;
    CHECK(has(player, "hblank::Player::iterate"));
    for (const char* name :
         {"make_debugger", "GifRecorder", "OutputFile", "write_png", "Compiler", "Watcher", "Reloader"}) {
        CAPTURE(name);
        CHECK(has(command, std::string("hblank::") + name));
        CHECK_FALSE(has(player, std::string("hblank::") + name));
    }
    CHECK_FALSE(has(player, "ImGui"));
}

TEST_CASE_FIXTURE(Packing, "a set-up is packed with its layers from other folders, its tag and its look") {
    paint("scene/back.png");
    for (const char* name : {"sheet.json", "tiles.png", "layers.aseprite", "disposal.gif"}) {
        write(std::string("cast/") + name, contents(source_path(std::string("tests/assets/samples/") + name)));
    }
    write("scene/dusk.toml", R"(version = 1
        sources = ["back.png", "../cast/layers.aseprite", "../cast/sheet.json", "../cast/disposal.gif"]
        tag = "back"
        crt = true
        set = {sheet.scroll_x = -8})");
    const std::string listed = pack({"scene/dusk.toml"});
    for (const char* name : {"dusk/dusk", "layers.aseprite", "sheet.json", "tiles.png", "disposal.gif"})
        CHECK(has(listed, name));
    CHECK_FALSE(Unpacked(*this / "out.zip").file_with("crt=\"true\"").empty());
}

TEST_CASE_FIXTURE(Packing, "a C++ game plays its late stage from its pack alone") {
    write_game();
    const Outcome outcome = try_pack({"私の game"});
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    for (const char* name : {"stage3.tmx", "緑 3.png", "assets/sea.png", "licences/hblank.txt"})
        CHECK(has(outcome.out, name));
    for (const char* name : {"unused", "notes", ".cpp", ".hpp"}) CHECK_FALSE(has(outcome.out, name));
    CHECK(has(outcome.err, "unused.png"));

    const Unpacked game(*this / "out.zip");
    const Canvas expected = render({"私の game", "--frame", "901"});
    fs::remove_all(path());
    Display display;
    Process playing(held_at({game / "私の game/私の game"}, 901), display.options());
    display.wait_for_window("game");
    check_window(display, expected, "packed-code");
}

TEST_CASE_FIXTURE(Packing, "a Lua game plays its late stage from its pack alone") {
    paint("私の game/緑 3.png", rgb(0x00ff00));
    paint("私の game/old.png");
    write("私の game/stages/stage3.lua", "return add_plane('緑 ' ..\n 3 .. [[.png]]) -- not 'old.png'");
    write("私の game/scratch.lua", "add_plane 'gone.png'");
    write("私の game/main.lua", R"(add_plane "sea.png" --[[ add_plane "gone.png" ]]
        function on_vblank() if frame() == 900 then require("stages.stage" .. frame() // 300) end end)");
    const std::string list = pack({"私の game/main.lua"});
    for (const char* name : {"old.png", "scratch"}) CHECK_FALSE(has(list, name));

    const Unpacked game(*this / "out.zip");
    const Canvas expected = render({"私の game", "--frame", "901"});
    fs::remove_all(path());
    Display display;
    Process playing(held_at({game / "私の game/私の game"}, 901), display.options());
    display.wait_for_window("game");
    check_window(display, expected, "packed-script");
}

TEST_CASE_FIXTURE(Packing, "tide is packed with all its art and sound, and none of what made them") {
    use_mock_kit();
    const std::string list = pack({"tide"}, "web");
    for (const auto& entry : fs::directory_iterator(source_path("assets/tide"))) {
        const std::string name = "tide/" + entry.path().filename().string();
        const bool is_data = entry.is_regular_file() && !name.ends_with(".py");
        CHECK_MESSAGE(has(list, name) == is_data, name);
    }
}

TEST_CASE_FIXTURE(Packing, "a Lua game is packed with no compiler, and with nothing from outside its folder") {
    use_mock_kit("no-such-compiler");
    write("diary.txt", "private");
    write("game/main.lua", "add_plane 'sea.png'");
    CHECK(has(pack({"game"}, "web"), "data/game/main.lua"));
    write("game/main.lua", "add_plane 'sea.png'; local bait = '../diary.txt'");
    check_refused({"game"}, "only what is in its own folder", "web");
    write("game/main.lua", "add_plane 'sea.png'\nfunction late() add_plane 'gone.png' end");
    check_refused({"game"}, "main.lua:2: it names \"gone.png\"", "web");
}

TEST_CASE_FIXTURE(Packing, "a source's options hold in the pack, and the same input gives the same zip") {
    const Words source{"split",  "--effect", "wave",         "--scroll", "3,5",
                       "--size", "200x240",  "--hide-layer", "bar",      "--crt"};
    CHECK_FALSE(has(pack(source), ".py"));
    const std::string first = contents(*this / "out.zip");
    pack(source);
    CHECK(contents(*this / "out.zip") == first);

    Words rendering = source;
    rendering.insert(rendering.end(), {"--frame", "30", "--scale", "2"});
    const Unpacked game(*this / "out.zip");
    Display display;
    Process playing(held_at({game / "split/split"}, 30, 2), display.options());
    display.wait_for_window("^split$");
    check_window(display, render(rendering), "packed-options");
}

TEST_CASE_FIXTURE(Packing, "a packed game takes no file from outside, and says so in a window") {
    pack({"wave", "--title", "Sea"});
    const Unpacked game(*this / "out.zip");
    // This makes the folder above the game look like an installed hblank.
    fs::create_directories(game.path() / "share/hblank/assets");
    fs::rename(game / "Sea/data/game/sea.png", game / "share/hblank/assets/sea.png");
    Display display;
    Process playing({game / "Sea/Sea"}, display.options());
    // SDL 3's message box has no title that xdotool can find, so this counts windows. The first is the desktop.
    CHECK(eventually([&] { return std::ranges::count(display.xdotool({"search", "--onlyvisible", ""}), '\n') > 1; }));
    CHECK(has(playing.err(), "sea.png: there is no such file"));
    CHECK(playing.running());
}

TEST_CASE_FIXTURE(Packing, "a replay finds a file whose name nothing spells, and is not packed") {
    paint("game/qq.png");
    write("game/a.cpp", rom_source(R"(void on_vblank() override {
        if (pad().pressed(hblank::Button::start)) add_plane(std::string(2, 'p' + 1) + '.' + 'p' + 'n' + 'g'); })"));
    write("game/extra/empty.dat", "");
    write("game/extra/tool.py", "pass");
    write("run.input", "hblank-input 1\n0 - -\n1 start -\n");
    const std::string list = pack({"game/a.cpp", "--replay", "run.input", "--add", "game/extra"});
    for (const char* name : {"qq.png", "extra/empty.dat"}) CHECK(has(list, name));
    for (const char* name : {"run.input", "tool.py"}) CHECK_FALSE(has(list, name));
}

TEST_CASE_FIXTURE(Packing, "a game that would not work from its pack is refused, and the earlier zip stays") {
    write("late.cpp", rom_source(R"(void on_vblank() override { if (frame() == 9999) add_plane("boss.png"); })"));
    check_refused({"late.cpp"}, "late.cpp:4: it names \"boss.png\"");
    write("boss.png", "not a picture");
    check_refused({"late.cpp"}, "the packed game would fail: data/game/boss.png");
    check_refused({write("rom.dll", "built")}, "machine code for windows");
    check_refused({"wave", "--add", "nothing.png"}, "nothing.png: there is no such file");
    check_refused({"wave", "--icon", "boss.png"}, "--icon: boss.png");
    check_refused({"wave", "--add", "out.zip"}, "would replace the input");
}

TEST_CASE_FIXTURE(Packing, "a missing player or compiler names the command that provides it") {
    use_mock_kit("no-such-compiler");
    check_refused({"wave"}, "./dev players windows", "windows");
    write("a.cpp", colored_rom("0"));
    check_refused({"a.cpp"}, "./dev players web", "web");
    CHECK(has(pack({"wave"}, "web"), "game.js"));
}

TEST_CASE_FIXTURE(Packing, "a page has index.html at the top, and its title and names stay text") {
    use_mock_kit();
    paint("art/<!--\"海.png");
    write("art/a.tmx", map_of("&lt;!--&quot;海.png"));
    pack({"art/a.tmx", "--title", "</title>{{files}}&"}, "web");
    const Unpacked game(*this / "out.zip");
    CHECK(game.names() == Words{"data", "game.js", "game.wasm", "index.html", "licences"});
    const std::string page = contents(game / "index.html");
    CHECK(
        page.starts_with("<title>&#60;/title&#62;{{files}}&#38;</title><script>[{\"name\":\"game.wasm\",\"size\":4},"
                         "{\"name\":\"data/game.xml\",\"size\":"));
    CHECK(has(page, R"("data/game/\u003c!--\u0022海.png")"));
}

TEST_CASE_FIXTURE(Packing, "an interrupted pack leaves nothing behind") {
    use_mock_kit(write("slow", "#!/bin/sh\ntouch started\nsleep 600\n"));
    fs::permissions(*this / "slow", fs::perms::owner_all);
    write("a.cpp", colored_rom("0"));
    Process packing({hblank_program(), "pack", "a.cpp", "--for", "web", "-o", "out.zip"}, with_kits());
    REQUIRE(eventually([&] { return fs::exists(*this / "started"); }));
    packing.signal(SIGTERM);
    CHECK(packing.wait().status == 128 + SIGTERM);
    CHECK(temporary.names().empty());
    CHECK(names() == Words{"a.cpp", "kits", "slow", "started"});
}

TEST_CASE_FIXTURE(Packing, "sounds are packed and checked, those played late included") {
    write_loud_game();
    const std::string listed = pack({"loud"});
    for (const char* name : {"tone.ogg", "tone.mp3", "beep1.wav", "beep900.wav"}) CHECK(has(listed, name));
    write("loud/beep900.wav", wav_tone(1000, 0.2).substr(0, 500));
    check_refused({"loud"}, "beep900.wav: the file is cut short");
}
