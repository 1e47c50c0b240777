#pragma once

#include <cstdint>

namespace hblank::history {

/// A place in time: the selected line, and how much of its frame is on show.
struct Cursor {
    enum class Stage : std::uint8_t {
        before,  ///< The line is not drawn yet.
        drawn,   ///< It has just been drawn.
        whole,   ///< The whole frame is drawn.
    };

    int frame = 0;
    int line = 0;
    Stage stage = Stage::before;

    friend bool operator==(const Cursor&, const Cursor&) = default;
};

}  // namespace hblank::history
