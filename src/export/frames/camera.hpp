#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "base/files.hpp"
#include "base/look/filter.hpp"
#include "hblank/ppu.hpp"

namespace hblank {

/// One run of a subject, from its first frame.
struct Run {
    std::shared_ptr<Ppu> ppu;
    /// Runs on until this line of this frame is the next to be drawn, or the frame ends. It never goes back.
    std::function<void(int frame, int line)> run_to;
    /// The files that it has read so far.
    std::function<Paths()> inputs = [] { return Paths(); };
};

/// A run of a Console, which this layer does not otherwise know.
template <class Console>
Run run_of(const std::shared_ptr<Console>& console) {
    return {{console, &console->rom()}, [console](int frame, int line) { console->run_to(frame, line); }};
}

/// How a frame becomes a picture in a file.
struct Framing {
    std::optional<int> last_line = {};  ///< The frame stops once this line is drawn.
    int margin = 0;
    bool margin_is_drawn = false;  ///< Whether the planes may move into the margin; see add_margin().
    Look look = {};

    /// An Error if the picture would be too large.
    Size picture_size(Size screen) const;
};

/// Takes pictures of a subject's frames, in any order. To go back it starts the subject again.
class Camera {
public:
    static constexpr int side_limit = 16384;

    explicit Camera(std::function<Run()> start) : start_(std::move(start)), run_(start_()) {}

    Ppu& ppu() const { return *run_.ppu; }
    /// The files that any run has read so far.
    Paths inputs() const;

    /// Changes this run and every later one, before their first frames. Call it at most once, and before any other
    /// change.
    void prepare(std::function<void(Ppu&)> change);
    /// Call it at most once.
    void set_framing(const Framing& framing);
    /// The result lasts until the next call. Its size follows the screen's, which code may change in any frame.
    Picture shoot(int frame);

private:
    void rewind();
    int drawn_margin() const { return framing_.margin_is_drawn ? framing_.margin : 0; }

    std::function<Run()> start_;
    Run run_;
    std::function<void(Ppu&)> change_;
    Paths earlier_inputs_;
    Framing framing_;
    int last_shot_ = -1;
    Canvas framed_;
    Filter filter_;
};

}  // namespace hblank
