#pragma once

#include <optional>

#include "base/canvas.hpp"
#include "export/gif/gif_encoder.hpp"

namespace hblank {

/// Records a running game as a GIF, in constant memory. Frames keep their exact colours when they fit;
/// others share a palette for as long as it suits them.
///
/// A GIF frame lasts at least 20 ms, so while every frame differs the GIF falls behind the game. It catches up by
/// leaving out two frames together, which keeps a flicker on every other frame even.
class GifRecorder {
public:
    GifRecorder(const std::filesystem::path& path, Size size) : file_(path), encoder_(file_, size), size_(size) {}

    Size size() const { return size_; }
    /// Give it every frame of the 60 a second. One of another size is an Error.
    void add(Picture frame);
    /// After at least one frame. Without this call no file appears.
    void finish();

private:
    void encode_held(std::int64_t until_frame);
    IndexedFrame indexed(Picture frame);

    OutputFile file_;
    GifEncoder encoder_;
    Size size_;
    Canvas held_;  ///< The last frame kept, whose delay is not yet known.
    std::int64_t seen_ = 0;
    std::int64_t next_kept_ = 0;
    std::int64_t ticks_ = 0;  ///< When held_ begins.
    std::optional<NearestColor> palette_;
    double tolerated_error_ = 0;
};

}  // namespace hblank
