#include "console/recording.hpp"

#include <doctest/doctest.h>

#include "support/files.hpp"

using namespace hblank;
using doctest::Contains;

TEST_CASE("a recording reads back as the log, without being closed") {
    struct Tuned : Rom {
        double& speed = tunable("top speed", 1, 0, 9);
    };
    const test::TempFolder folder;
    Console console(rom_type<Tuned>());
    console.seek(2);
    Recorder recorder(folder / "run", console.log());
    recorder.listen_to(console);
    for (Buttons buttons = 0; buttons < 1024; buttons += 31) {
        console.hold(Input{buttons, static_cast<Buttons>(1023 - buttons)});
        console.seek(console.rom().frame() + 1);
    }
    static_cast<Tuned&>(console.rom()).speed = 1.0 / 3;
    console.note_tuned(console.rom().tunables()[0]);
    CHECK(read_recording(folder / "run") == console.log());
}

TEST_CASE("a recording may be saved with a byte order mark, CRLF, capitals and spaces") {
    const test::TempFolder folder;
    const InputLog clean = read_recording(folder.write("a", "hblank-input 1\n0 left+a -\ntune 0 3 x=2\n"));
    CHECK(clean.frames == std::vector<Input>{{bit(Button::left) | bit(Button::a), 0}});
    CHECK(read_recording(folder.write("b", "\xEF\xBB\xBFHBLANK-INPUT 1 \r\n\r\n 0\tLeft+A  - \r\nTUNE 0 3 x=2")) ==
          clean);
}

TEST_CASE("a recording of version 1 still replays") {
    struct Walker : Rom {
        int x = saved("x", 0);
        void on_vblank() override { x += pad().x(); }
    };
    const test::TempFolder folder;
    Console console(rom_type<Walker>());
    console.replay(read_recording(folder.write("old", "hblank-input 1\n0 right -\n1 right+a left\n2 - -\n")));
    console.seek(3);
    CHECK(static_cast<Walker&>(console.rom()).x == 2);
    CHECK(recording_text(console.log()).starts_with("hblank-input 2\n0 right -\n"));
}

TEST_CASE("a bad recording is refused with its line and the cause") {
    const test::TempFolder folder;
    const auto read = [&](const std::string& text) { return read_recording(folder.write("run", text)); };
    CHECK_THROWS_WITH(read(""), Contains("run: not a recording"));
    CHECK_THROWS_WITH(read("hblank-input 3\n"), Contains("version 3"));
    CHECK_THROWS_WITH(read("hblank-input 1\n0 - -\n2 - -\n"),
                      Contains("line 3: it should start with the next frame's number, 1"));
    CHECK_THROWS_WITH(read("hblank-input 1\n0 jump -\n"), Contains("'jump' is not a button"));
    CHECK_THROWS_WITH(read("hblank-input 1\r0 - -\r1 - -\r"), Contains("not CR"));
    CHECK_THROWS_WITH(read("hblank-input 1\n0 le"), Contains("line 2"));
    CHECK_THROWS_WITH(read("hblank-input 1\n" + std::string(2'000'000, 'x')), Contains("too long"));
    CHECK_THROWS_WITH(read("hblank-input 2\npointer 0 1 1 on -\n"), Contains("after the line of its frame"));
    CHECK_THROWS_WITH(read("hblank-input 2\n0 - -\npointer 0 1 1 -\n"), Contains("pointer FRAME X Y"));
    CHECK_THROWS_WITH(read("hblank-input 2\nsaved high=lots\n"), Contains("line 2: \"lots\" is neither"));
}

TEST_CASE("recording never replaces a file of another kind") {
    const test::TempFolder folder;
    const std::string source = folder.write("mine.cpp", "int precious;");
    CHECK_THROWS_WITH(Recorder(source, {}), Contains("not a recording"));
    CHECK(test::contents(source) == "int precious;");
}
