#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "hblank/color.hpp"
#include "hblank/geometry.hpp"
#include "hblank/input.hpp"

namespace hblank {

class Loader;

struct SoundOptions {
    double volume = 1;  ///< 0 to 1.
    double pan = 0;     ///< -1 is left and 1 is right.
};

struct MusicOptions {
    double volume = 1;  ///< 0 to 1.
    int fade = 0;       ///< How many frames it takes to reach that volume.
    bool loop = true;
};

using SavedValue = std::variant<double, std::string>;
using SavedValues = std::map<std::string, SavedValue, std::less<>>;

struct KeyBinding {
    int key = 0;  ///< Its place on the keyboard, as USB and SDL_Scancode number them.
    Button button = Button::a;
    int player = 0;
};

/// All that a game sent out in one frame. Frame 0's includes what its constructor sent.
/// Past the first 4,096 of a frame, sounds, watches and boxes are left out.
struct FrameOutput {
    /// It lives as long as the ROM.
    struct File {
        std::string name;  ///< As the game gave it.
        std::string path;
    };
    struct Sound {
        const File* file = nullptr;
        SoundOptions options;
    };
    /// The music that is on in this frame, whenever it was started.
    struct Music {
        const File* file = nullptr;  ///< Null for none.
        int started = 0;             ///< The frame.
        double volume = 0;           ///< Part of the way through any fade.
        bool loop = false;
    };
    struct Save {
        std::string name;
        std::optional<SavedValue> value;  ///< None to erase it.
    };
    struct Watch {
        std::string name;
        double value = 0;
    };
    struct Box {
        Rect area;
        Color color;
        std::string label;
    };

    std::vector<Sound> sounds;
    Music music;
    std::vector<Save> saves;
    std::vector<Watch> watches;
    std::vector<Box> boxes;
    bool quits = false;
};

/// All that passes between a game and the outside. What comes in is in the console's log. What goes out is only a
/// record of its frame, and only live play acts on that, so a game never needs to ask whether it is being replayed.
/// A copy is a handle on the same ports, for as long as the ROM lives. Every call works from a constructor too.
class Ports {
public:
    const Pad& pad(int player = 0) const;
    const Pointer& pointer() const;

    /// From now on the key presses this button, and no other. Keys are named by their place on a US keyboard:
    /// "q", "7", "space", "left_shift". An unknown name is an Error that lists them.
    void bind_key(std::string_view key, Button button, int player = 0) const;
    /// Takes away every binding, the usual ones included.
    void unbind_keys() const;

    /// A WAV, Ogg Vorbis or MP3 file, which is looked for as pictures are. Sounds overlap.
    void play_sound(std::string_view file, const SoundOptions& options = {}) const;
    /// It takes the place of the music so far. If that is a loop of the same file, it plays on at the new volume.
    void play_music(std::string_view file, const MusicOptions& options = {}) const;
    /// It fades out over so many frames.
    void stop_music(int fade = 0) const;

    /// What this run or an earlier one saved under a name, or `otherwise` if there is no value of that kind.
    int saved(std::string_view name, int otherwise) const;
    double saved(std::string_view name, double otherwise) const;
    std::string saved(std::string_view name, std::string_view otherwise) const;
    const SavedValues& saved_values() const;
    /// A name has at most 64 bytes, in one line with no '='. A game can save 256 KB, names included.
    void save(std::string_view name, double number) const;
    void save(std::string_view name, std::string_view text) const;
    void erase_saved(std::string_view name) const;

    /// Closes the window when this frame ends.
    void quit() const;

    /// Gives the debugger and the trace a variable's value in this frame, so call it every frame.
    void watch(std::string_view name, double value) const;
    /// The debugger draws this box, in screen pixels, over this frame's picture.
    void show_box(Rect area, Color color = rgb(0x40ff40), std::string_view label = {}) const;

    /// For the program that runs the game: the record of the frame under way or, between frames, of the last.
    const FrameOutput& frame_output() const;
    const std::vector<KeyBinding>& key_bindings() const;

private:
    friend class Console;
    friend class Rom;
    struct State;

    Ports(Loader* loader, const SavedValues& values);

    std::shared_ptr<State> ports_;
};

}  // namespace hblank
