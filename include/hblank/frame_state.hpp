#pragma once

namespace hblank {

/// Fields outside video memory that behave as registers do: an effect's or a table's. The PPU saves them as a frame
/// begins and puts them back at its end, so a write in HBLANK holds for the rest of that frame alone.
class FrameState {
public:
    FrameState() = default;
    FrameState(const FrameState&) = delete;
    FrameState& operator=(const FrameState&) = delete;
    virtual ~FrameState() = default;

private:
    friend class SavedStates;

    virtual void save_fields() = 0;
    virtual void restore_fields() = 0;

    bool fields_saved_ = false;
};

}  // namespace hblank
