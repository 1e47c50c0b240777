#pragma once

#include "transport/transport.hpp"
#include "window/screen.hpp"
#include "window/view.hpp"

namespace hblank {

/// The game alone, with notes over it when it is paused or has a problem.
class GameView : public View {
public:
    GameView(Screen& screen, Transport& transport) : screen_(screen), transport_(transport) {}

    /// Which commands the help lists. A finished game has no notes.
    unsigned modes = 0;

    bool needs_draw() override;
    std::vector<Action> draw() override;
    Canvas picture() override;
    PointerState pointer(PointerState mouse) override;

private:
    Screen& screen_;
    Transport& transport_;
    Canvas shown_;
    int compared_ = -1;  ///< The transport's frames_drawn() when its picture was last found to be `shown_`.
};

/// The last line that was drawn, such as "frame 12, line 100".
std::string last_drawn(const Ppu& ppu);

}  // namespace hblank
