#include <doctest/doctest.h>

#include <cmath>

#include "console/recording.hpp"
#include "console/sound_check.hpp"
#include "support/files.hpp"
#include "support/sounds.hpp"

using namespace hblank;
using doctest::Contains;

namespace {

struct Blank : Rom {};

/// A console beside two sounds, whose test plays the part of the game.
struct Wired {
    test::TempFolder folder;
    std::string beep = folder.write("beep.wav", test::wav_tone(440, 0.1));
    std::string tune = folder.write("tune.wav", test::wav_tone(220, 0.1));
    Console console{rom_type<Blank>(), {.folders = {folder.path().string()}}};
    Ports ports = console.rom();
    const FrameOutput& output = ports.frame_output();

    void begin(int frame) {
        console.seek(frame);
        console.begin_frame();
    }
};

struct Scorer : Rom {
    int high = saved("high", 10);
    Scorer() { save("runs", saved("runs", 0) + 1); }
};

}  // namespace

TEST_CASE_FIXTURE(Wired, "a button is released for one frame") {
    console.hold(bit(Button::a));
    begin(0);
    CHECK_FALSE(ports.pad().released(Button::a));
    console.hold(Buttons{0});
    begin(1);
    CHECK(ports.pad().released(Button::a));
    begin(2);
    CHECK_FALSE(ports.pad().released(Button::a));
}

TEST_CASE_FIXTURE(Wired, "the pointer's changes are logged, and replay from a recording") {
    begin(1);
    console.point({{30, 40}, bit(PointerButton::right), true});
    begin(4);
    console.point({{31, 0}, 0, false});
    begin(5);
    CHECK(console.log().pointer.size() == 2);

    Console again(rom_type<Blank>());
    again.replay(read_recording(folder.write("run", recording_text(console.log()))));
    again.point({{9, 9}, 0, true});
    const Pointer& pointer = again.rom().pointer();
    again.seek(3);
    CHECK(pointer.position() == Point{30, 40});
    CHECK(pointer.pressed(PointerButton::right));
    CHECK_FALSE(pointer.held());
    again.seek(6);
    CHECK(pointer.released(PointerButton::right));
    CHECK_FALSE(pointer.on_screen());
    CHECK(again.log() == console.log());
}

TEST_CASE_FIXTURE(Wired, "what goes out is a record of one frame, and frame 0 has what came before it") {
    ports.play_sound("beep.wav", {.volume = 7, .pan = -0.5});
    ports.watch("x", 1);
    begin(0);
    ports.watch("x", 2);
    ports.show_box({1, 2, 3, 4});
    ports.quit();
    console.step_frame();
    REQUIRE(output.sounds.size() == 1);
    CHECK(output.sounds[0].file->name == "beep.wav");
    CHECK(output.sounds[0].options.volume == 1);
    REQUIRE(output.watches.size() == 1);
    CHECK(output.watches[0].value == 2);
    CHECK(output.quits);
    begin(1);
    CHECK((output.sounds.empty() && output.watches.empty() && output.boxes.empty() && !output.quits));
}

TEST_CASE_FIXTURE(Wired, "music is a state of each frame, which fades in, plays on and fades out") {
    begin(10);
    ports.play_music("tune.wav", {.volume = 0.8, .fade = 40});
    for (int frame = 11; frame <= 20; ++frame) {
        begin(frame);
        ports.play_music("tune.wav", {.volume = 0.8, .fade = 40});
    }
    CHECK(output.music.started == 10);
    CHECK(output.music.volume == doctest::Approx(0.2));
    begin(100);
    ports.stop_music(10);
    begin(105);
    CHECK(output.music.volume == doctest::Approx(0.4));
    begin(110);
    CHECK(output.music.file == nullptr);

    ports.play_music("beep.wav", {.loop = false});
    begin(200);
    ports.play_music("beep.wav", {.loop = false});
    CHECK(output.music.started == 200);
    CHECK(output.music.volume == 1);
}

TEST_CASE_FIXTURE(Wired, "a missing or damaged sound is an error that names it") {
    folder.write("half.wav", test::wav_tone(440, 0.1).substr(0, 900));
    folder.write("notes.ogg", "just words");
    CHECK_THROWS_WITH(ports.play_sound("gone.wav"), Contains("gone.wav: there is no such file"));
    CHECK_THROWS_WITH(ports.play_sound("half.wav"), Contains("half.wav: the file is cut short"));
    CHECK_THROWS_WITH(ports.play_music("notes.ogg"), Contains("notes.ogg: it is not a WAV, Ogg Vorbis or MP3"));
    CHECK_THROWS_WITH(ports.play_sound("beep.wav", {.pan = NAN}), Contains("pan is not a number"));
}

TEST_CASE("a sound file that is cut short or overwritten is refused") {
    for (const char* name : {"tone.ogg", "tone.mp3"}) {
        INFO(std::string(name));
        const std::string whole = test::contents(test::source_path("tests/console/samples/") + name);
        CHECK_NOTHROW(check_sound(whole));
        for (const std::size_t length : {std::size_t{5}, std::size_t{30}, whole.size() / 2, whole.size() - 1})
            CHECK_THROWS_AS(check_sound(whole.substr(0, length)), Error);
        CHECK_THROWS_WITH(check_sound(std::string(whole).replace(whole.size() / 2, 400, 400, 'x')),
                          Contains("damaged"));
    }
}

TEST_CASE("saved values come from the context, and go into the log and its recording") {
    const test::TempFolder folder;
    const SavedValues values{{"high", 1234.5}, {"runs", 2.0}, {"best name", std::string("a\"\\\n=\0é ", 9)}};
    Console console(rom_type<Scorer>(), {.saved = values});
    Rom& rom = console.rom();
    CHECK(static_cast<Scorer&>(rom).high == 1234);
    CHECK(rom.saved("runs", 0) == 3);
    CHECK(rom.saved("high", "none") == "none");
    rom.erase_saved("high");
    CHECK(rom.saved("high", -1.0) == -1);
    CHECK(rom.frame_output().saves.size() == 2);
    CHECK(read_recording(folder.write("run", recording_text(console.log()))).saved == values);
    CHECK_THROWS_WITH(console.replay({}), Contains("other saved values"));
}

TEST_CASE_FIXTURE(Wired, "a value that cannot be saved is refused, and the old one stays") {
    ports.save("map", std::string(200'000, 'x'));
    ports.save("map", std::string(250'000, 'y'));
    CHECK_THROWS_WITH(ports.save("map", std::string(300'000, 'z')), Contains("256 KB"));
    CHECK(ports.saved("map", "").size() == 250'000);
    CHECK_THROWS_WITH(ports.save("a=b", 1), Contains("no '='"));
    CHECK_THROWS_WITH(ports.save("far", INFINITY), Contains("finite"));
}

TEST_CASE_FIXTURE(Wired, "a key presses one button, and an unknown key is refused with the names") {
    const std::size_t usual = ports.key_bindings().size();
    ports.bind_key("W", Button::up);
    CHECK(ports.key_bindings().size() == usual);
    CHECK(ports.key_bindings().back().player == 0);
    CHECK_THROWS_WITH(ports.bind_key("shift", Button::b), Contains("left_shift"));
    CHECK_THROWS_WITH(ports.bind_key("q", Button::b, 2), Contains("no player 2"));
}
