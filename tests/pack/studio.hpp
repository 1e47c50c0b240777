#pragma once

#include <doctest/doctest.h>

#include "base/files.hpp"
#include "export/formats/png.hpp"
#include "support/display.hpp"
#include "support/sounds.hpp"
#include "support/workshop.hpp"

namespace hblank::test {

/// A map of 16x16 pixels that shows one picture.
inline std::string map_of(const std::string& picture, const std::string& more = {}) {
    return R"(<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">)" + more +
           R"(<imagelayer name="back"><image source=")" + picture + R"("/></imagelayer></map>)";
}

/// A workshop with art in it.
class Studio : public Workshop {
public:
    void paint(const std::string& name, Color color = white) const {
        write_png(write(name, ""), Canvas({16, 16}, color));
    }

    /// It counts its runs, plays an Ogg, an MP3 and a WAV file in turn, and quits. At frame 900 it would play another.
    void write_loud_game() const {
        for (const std::string name : {"tone.ogg", "tone.mp3"})
            write("loud/" + name, contents(source_path("tests/console/samples/" + name)));
        for (const char* name : {"loud/beep1.wav", "loud/beep900.wav"}) write(name, wav_tone(1000, 0.2));
        write("loud/loud.cpp", rom_source(R"(
            Game() { save("runs", saved("runs", 0) + 1); play_music("tone.ogg", {.loop = false}); }
            void on_vblank() override {
                if (frame() == 60) play_sound("tone.mp3");
                if (frame() == 120 || frame() == 900) play_sound("beep" + std::to_string(frame() < 900 ? 1 : 900) + ".wav");
                if (frame() == 180) quit();
            })"));
    }

    /// A game of several files. Its third stage, which is green, is loaded at frame 900.
    void write_game() const {
        paint("私の game/title.png", rgb(0xff0000));
        paint("私の game/unused.png");
        paint("shared/緑 3.png", rgb(0x00ff00));
        write("私の game/maps/stage3.tmx", map_of("../../shared/緑 3.png"));
        write("私の game/notes.txt", "my own");
        write("私の game/stage.hpp", "#include <string>\nstd::string stage_name(int number);\n");
        write("私の game/stage.cpp", R"(#include "stage.hpp"
            std::string stage_name(int number) { return "maps/stage" + std::to_string(number) + ".tmx"; })");
        write("私の game/main.cpp", rom_source(R"(
            Game() { add_plane("sea.png"); add_plane("title.png").set_edge(hblank::Edge::clear); }
            void on_vblank() override { if (frame() == 900) add_level(stage_name(frame() / 300)); }
            void on_hblank(int line) override { planes()[0].scroll_x = line * frame() / 64; }
            #if 0
            const char* old = "gone.png";
            #endif)",
                                               "#include \"stage.hpp\""));
    }
};

/// Unpacks a zip into a folder of its own.
class Unpacked : public TempFolder {
public:
    explicit Unpacked(const std::string& zip) {
        const Outcome outcome = run({"unzip", "-q", zip}, {path().string(), {{"LC_ALL", "C.UTF-8"}}});
        REQUIRE_MESSAGE(outcome.status == 0, outcome.out, outcome.err);
    }

    /// The name of a file that holds the text, or nothing.
    std::string file_with(const std::string& text) const {
        for (const auto& entry : fs::recursive_directory_iterator(path())) {
            if (entry.is_regular_file() && has(contents(entry.path()), text)) return entry.path().string();
        }
        return {};
    }
};

/// Makes a packed game stand still at the end of a frame.
inline Words held_at(Words program, int frame, int scale = 1) {
    program.insert(program.end(),
                   {"--scale", std::to_string(scale), "--frame", std::to_string(frame), "--line", "239"});
    return program;
}

inline void check_window(const Display& display, const Canvas& expected, const std::string& name) {
    Canvas shown;
    eventually([&] { return count_differences(shown = display.screenshot(), expected) == 0; },
               std::chrono::seconds(30));
    check_picture(shown, expected, name);
}

}  // namespace hblank::test
