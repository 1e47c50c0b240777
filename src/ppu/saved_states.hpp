#pragma once

#include <memory>
#include <vector>

#include "hblank/frame_state.hpp"

namespace hblank {

/// The effects and tables whose fields are to be put back when the frame ends.
class SavedStates {
public:
    SavedStates() = default;
    SavedStates(const SavedStates&) = delete;
    SavedStates& operator=(const SavedStates&) = delete;
    ~SavedStates() {
        for (const auto& state : states_) state->fields_saved_ = false;
    }

    /// One that is saved already, for another target or by another PPU, is left as it is.
    void save(std::shared_ptr<FrameState> state) {
        if (state == nullptr || state->fields_saved_) return;
        state->save_fields();
        state->fields_saved_ = true;
        states_.push_back(std::move(state));
    }

    void restore() {
        for (; !states_.empty(); states_.pop_back()) {
            states_.back()->restore_fields();
            states_.back()->fields_saved_ = false;
        }
    }

private:
    std::vector<std::shared_ptr<FrameState>> states_;
};

}  // namespace hblank
