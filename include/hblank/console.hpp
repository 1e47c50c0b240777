#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "hblank/rom.hpp"

namespace hblank {

/// What each player holds in one frame.
using Input = std::array<Buttons, player_count>;

/// A slider was moved when the beam stood before this line of this frame.
struct Tuning {
    int frame = 0;
    int line = 0;
    Setting setting;

    friend bool operator==(const Tuning&, const Tuning&) = default;
};

/// From this frame on, the pointer was like this.
struct PointerMove {
    int frame = 0;
    PointerState state;

    friend bool operator==(const PointerMove&, const PointerMove&) = default;
};

/// All that came into a run from outside.
struct InputLog {
    std::vector<Input> frames = {};
    std::vector<Tuning> tunings = {};       ///< In order of time.
    std::vector<PointerMove> pointer = {};  ///< In order of time, and within `frames`.
    SavedValues saved = {};                 ///< As they were when the run began.
    /// By frame: the scenes that the player was put in as it began, by a restart or a reload.
    std::map<int, std::vector<SceneCall>> jumps = {};

    friend bool operator==(const InputLog&, const InputLog&) = default;
};

/// What a ROM is made with.
struct RomContext {
    std::vector<std::string> folders = {};  ///< Where its files are looked for, before the installed assets.
    std::vector<Setting> settings = {};     ///< Of tunables, effects' parameters and registers. Any other is an Error.
    std::optional<Size> screen = {};
    /// If the ROM's constructor throws, this is given the files that it had read or looked for.
    std::vector<std::string>* files_tried = nullptr;
    bool parallax = true;    ///< If not, no level that the ROM adds has any.
    SavedValues saved = {};  ///< What earlier runs saved. For a replay, give the log's.
    /// The name that a window keeps the game's saved values under. With none it keeps nothing.
    std::string saved_as = {};
    /// Where a setting was written, for messages. By default they say `--set`.
    std::function<std::string(const Setting&)> place_of = {};
};

/// A ROM and its input, stepped by line or frame. A frame is: input, on_vblank(), then the lines.
/// ROM code that throws gives a HandlerError; stepping again goes on with the code after it.
class Console {
public:
    explicit Console(const RomType& type, const RomContext& context = {});
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;
    ~Console();

    const Rom& rom() const { return *rom_; }
    Rom& rom() { return *rom_; }

    /// As in its RomContext.
    const std::string& saved_as() const { return saved_as_; }

    /// The buttons for the frames that the log does not have yet.
    void hold(Input buttons) { held_ = buttons; }
    void hold(Buttons first_player) { held_ = {first_player, 0}; }
    /// The same for the pointer.
    void point(PointerState state) { pointed_ = state; }
    /// Whether the ROM has asked for it yet.
    bool uses_pointer() const;

    /// Reads the pads and runs on_vblank(), unless this frame has begun. The steps below do this as needed.
    void begin_frame();
    void step_line();
    /// Draws the lines that are left of this frame.
    void step_frame();
    /// Runs on, drawing nothing, until `frame` is about to begin. It never goes back.
    void seek(int frame);
    /// Runs on until `line` of `frame` is the next to be drawn, drawing only what will then be in the picture.
    void run_to(int frame, int line = 0);

    const InputLog& log() const { return log_; }
    /// Takes the input from this log for as long as it lasts. It must agree with the frames already run.
    /// An Error if the ROM has used saved values that are not the log's.
    void replay(InputLog log);
    /// Adds an effect as `--effect` does.
    void add_effect(const std::string& text);
    /// The options that would give a new run the effects added, and the values set or tuned, as they are now.
    std::vector<std::string> options() const;
    /// Call it after changing a tunable or an effect's parameter from outside, so that replays and reloads keep it.
    void note_tuned(const Parameter& parameter);

    /// Starts these scenes afresh with the next frame, whose number it gives, and logs that. If the ROM no longer has
    /// one of them, nothing happens, and it gives nothing.
    std::optional<int> jump_to(const std::vector<SceneCall>& scenes);
    /// The frame at which the scenes last changed.
    int scenes_changed_at() const;
    /// Calls `work` now, and as each later scene is made: what it adds then ends with that scene. In a game with
    /// scenes, an Error from it means only that this scene lacks what it is about.
    void with_each_scene(const std::function<void()>& work);
    /// What to tell the user if some such work has not gone well in any scene yet. Otherwise it is empty.
    std::string unmet() const;

    /// These hear what is added to the log, before the ROM does.
    std::function<void(int frame, Input input)> on_input;
    std::function<void(const Tuning& tuning)> on_tuning;
    std::function<void(const PointerMove& move)> on_pointer;
    std::function<void(int frame, const std::vector<SceneCall>& scenes)> on_jump;
    /// Hears Rom::breakpoint().
    std::function<void(std::string_view message, CodePlace place)> on_breakpoint;

private:
    friend void keep_for_ever(std::shared_ptr<Console> console);
    void abandon() { rom_->abandon(); }

    using Move = void (Ppu::*)();

    static std::unique_ptr<Rom> make_rom(const RomType& type, const RomContext& context);
    void log_live_input();
    void read_input();
    bool has_scenes(const std::vector<SceneCall>& scenes) const;
    void run_vblank();
    void step(Move move);
    void finish_frame(Move one_line, Move all_lines);
    void apply_tunings();

    std::unique_ptr<Rom> rom_;
    std::vector<Setting> settings_;
    std::vector<std::pair<std::shared_ptr<Effect>, std::string>> added_effects_;  ///< With the plane asked for.
    std::vector<std::string> unmet_;  ///< For each work: why it failed, until it has gone well.
    std::string saved_as_;
    InputLog log_;
    Input held_ = {};
    PointerState pointed_;
    std::size_t next_tuning_ = 0;
    int begun_frame_ = -1;
};

}  // namespace hblank
