#pragma once

#include <doctest/doctest.h>

#include "base/files.hpp"
#include "export/formats/png.hpp"
#include "support/display.hpp"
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
