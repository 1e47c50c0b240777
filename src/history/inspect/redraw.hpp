#pragma once

#include <set>

#include "history/record/history.hpp"

namespace hblank::history {

/// What to leave out of a redrawn picture.
struct Hidden {
    std::set<int> planes;
    bool sprites = false;

    bool any() const { return sprites || !planes.empty(); }

    friend bool operator==(const Hidden&, const Hidden&) = default;
};

/// Goes down a recorded frame on the history's mirror, calling no handler.
/// It is good until another Redraw is made or the live PPU steps, and the record must outlive it.
class Redraw {
public:
    Redraw(History& history, const FrameRecord& record);

    const Ppu& ppu() const { return mirror_.ppu(); }

    /// Goes on until the handlers of `line` are about to run. The lines on the way are not drawn.
    void skip_to(int line);
    /// The same, and then makes the writes that the line was drawn with.
    void enter(int line);
    /// On the line just entered.
    void hide(const Hidden& hidden);
    /// Draws the line just entered, and returns its pixels.
    std::span<const Color> draw();

private:
    void write_for_this_line(const Address& address, std::int64_t value);
    void leave();

    Mirror& mirror_;
    const FrameRecord& record_;
    int line_ = 0;
    bool entered_ = false;
    std::vector<Write> for_this_line_;
};

/// The frame as it would have been without these handlers' writes, and with the effects as they are set now.
/// Other handlers' writes stay as recorded. The frame must have the live PPU's ids.
FrameRecord what_if(History& history, const FrameRecord& record, const std::set<int>& muted_handlers);

}  // namespace hblank::history
