#pragma once

#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "history/record/mirror.hpp"

namespace hblank::history {

/// How much of the past is kept: `most_frames`, or down to `least_frames` so as to stay within `usual_bytes`,
/// or as little as one frame so as to stay within `most_bytes`.
struct HistoryLimits {
    int least_frames = 10 * frames_per_second + 1;
    int most_frames = 30 * frames_per_second;
    std::size_t usual_bytes = std::size_t{40} << 20;
    std::size_t most_bytes = std::size_t{512} << 20;
    int key_interval = frames_per_second;  ///< Frames are dropped so many at a time.
};

/// Records all that a PPU does, for as long as it lives. It never writes to the PPU.
class History : private Observer {
public:
    /// The PPU must be in VBLANK, and must outlive this.
    explicit History(Ppu& live, const HistoryLimits& limits = {});
    ~History() override;

    const Ppu& live() const { return live_; }

    /// True until a frame begins. What follows needs at least one.
    bool empty() const { return frames_.empty(); }
    int first_frame() const { return frames_.front().number; }
    /// It may still be being drawn.
    int last_frame() const { return frames_.back().number; }
    const FrameSummary& summary(int frame) const { return frames_[frame - first_frame()]; }
    /// Good until the next call, or the PPU's next step.
    const FrameRecord& record(int frame);
    std::size_t bytes() const { return bytes_; }
    /// Goes up whenever the PPU steps.
    std::uint64_t progress() const { return progress_; }

    /// The mirror, before line 0's handlers of that frame. Good until the next call, or the PPU's next step.
    Mirror& rewind(const FrameRecord& record);

    /// The objects and handlers that the frame's ids mean, for their names. A scene's are there after it has ended.
    const Ppu& names(int frame) const { return frames_[frame - first_frame()].mirror->ppu(); }
    /// Whether no scene has ended since that frame, so that its ids are the live PPU's too.
    bool has_live_ids(int frame) const { return summary(frame).era == era_; }

    Cause cause_of(const Effect& effect);
    /// "VBLANK", the handler's name, or the effect's.
    std::string cause_name(int frame, Cause cause) const;
    /// The same after the line of Lua, if there is one, as in "main.lua:12 on_hblank".
    std::string cause_text(int frame, Cause cause) const;
    /// The line of a script that made the write. Its line is 0 if there is none.
    CodePlace place_of(Cause cause) const { return places_[cause.place]; }

private:
    using Clock = std::chrono::steady_clock;

    void on_write(const Write& write) override;
    void on_added(const VideoObject& object) override;
    void on_erased() override;
    void on_place(const CodePlace& place) override;
    void on_frame_begin() override;
    void on_handler_begin(const Handler& handler) override;
    void on_handler_end(const Handler& handler) override;
    void on_effect(const Effect& effect) override;
    void on_line(int line) override;
    void on_frame_end() override;

    void drop_old_frames();

    Ppu& live_;
    HistoryLimits limits_;
    std::shared_ptr<Mirror> mirror_;  ///< The newest.
    int era_ = 0;
    std::vector<CodePlace> places_{CodePlace{}};
    std::map<std::pair<std::uintptr_t, int>, int> place_numbers_;  ///< By the address of the file's name, and the line.
    StoredFrames frames_;
    std::size_t bytes_ = 0;
    std::uint64_t progress_ = 0;
    std::vector<std::string> effect_names_;

    std::vector<Event> events_;  ///< Since the last frame ended.
    int line_ = vblank_line;
    Cause cause_;
    Clock::time_point handler_began_;

    FrameRecord unpacked_;
    std::vector<std::uint8_t> scratch_;
};

}  // namespace hblank::history
