#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "hblank/ppu.hpp"
#include "history/record/packed_events.hpp"
#include "history/record/snapshot.hpp"

namespace hblank::history {

class Mirror;

/// A frame as history keeps it.
struct StoredFrame : FrameSummary {
    bool key = false;    ///< `start` holds everything, not just the objects added in this frame's VBLANK.
    Snapshot start;      ///< As line 0's handlers found it.
    PackedEvents state;  ///< Writes to what a Snapshot holds.
    PackedEvents memory;
    std::shared_ptr<Mirror> mirror;  ///< Shared by the frames of one era.
    std::size_t mirror_bytes = 0;    ///< Counted in the last of them, if a scene has ended since.

    std::size_t bytes() const {
        const std::size_t sent = std::span(output.sounds).size_bytes() + std::span(output.saves).size_bytes() +
                                 std::span(output.watches).size_bytes() + std::span(output.boxes).size_bytes();
        return sizeof(*this) + mirror_bytes + start.bytes() + state.bytes() + memory.bytes() + sent;
    }
};

/// Consecutive frames, from a key frame on.
using StoredFrames = std::deque<StoredFrame>;

/// A second PPU whose handlers never run, which can be put back to any of its stored frames. Registers, palettes and
/// sprites come from a key frame and the writes since. Maps and bitmaps are too large for that: their writes are
/// undone.
class Mirror {
public:
    /// `live` must be in VBLANK.
    explicit Mirror(const Ppu& live);

    Ppu& ppu() { return ppu_; }

    /// Call it before anything is written to the new object.
    void copy_new_object(const VideoObject& added);
    /// Takes over what is set after an object is added, such as its name, and lists the handlers.
    void copy_labels(const Ppu& live, bool of_all);
    /// Roughly.
    std::size_t bytes() const;
    /// Begins the frame, as its VBLANK left it. `record` has its writes; `frames` has all else.
    void begin(const StoredFrames& frames, const FrameRecord& record);
    /// A write that holds until the next begin().
    void write(const Address& address, std::int64_t value);
    /// Makes sure that the frames before `frame` are not needed again.
    void let_go_before(const StoredFrames& frames, int frame);

private:
    void leave_frame();
    void seek_memory(const StoredFrames& frames, int frame);
    void seek_state(const StoredFrames& frames, const FrameRecord& record);

    Ppu ppu_;
    int memory_frame_;                ///< Memory has the writes of all frames before this,
    std::vector<Write> undo_;         ///< and these.
    std::optional<int> state_frame_;  ///< Outside a frame, all else is as this frame's VBLANK left it.
    std::vector<Event> events_;
    std::vector<VideoObject*> unlabelled_;
};

}  // namespace hblank::history
