#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/look/filter.hpp"
#include "hblank/ppu.hpp"

namespace hblank {

/// One run of a subject, from its first frame.
struct Run {
    std::shared_ptr<Ppu> ppu;
    /// Runs on until this line of this frame is the next to be drawn. It never goes back.
    std::function<void(int frame, int line)> run_to;
};

/// How a frame becomes a picture in a file.
struct Framing {
    std::optional<int> last_line = {};  ///< The frame stops once this line is drawn.
    int margin = 0;
    bool margin_is_drawn = false;  ///< Whether the scene may move into the margin; see add_margin().
    Look look = {};
};

/// Takes pictures of a subject's frames, in any order. To go back it starts the subject again.
class Camera {
public:
    explicit Camera(std::function<Run()> start)
        : start_(std::move(start)), run_(start_()), screen_(ppu().screen_size()) {}

    Ppu& ppu() const { return *run_.ppu; }
    /// Of the subject, with no margin.
    Size screen() const { return screen_; }
    /// Of the pictures.
    Size size() const;

    /// Call it at most once.
    void set_framing(const Framing& framing);
    /// The result lasts until the next call.
    Picture shoot(int frame);

private:
    void rewind();
    int drawn_margin() const { return framing_.margin_is_drawn ? framing_.margin : 0; }

    std::function<Run()> start_;
    Run run_;
    Size screen_;
    Framing framing_;
    int last_shot_ = -1;
    Canvas framed_;
    Filter filter_;
};

}  // namespace hblank
