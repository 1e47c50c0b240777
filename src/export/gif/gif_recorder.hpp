#pragma once

#include <optional>

#include "export/gif/gif_encoder.hpp"

namespace hblank {

/// Records a running game as a GIF, in constant memory. Frames keep their exact colours when they fit;
/// others share a palette for as long as it suits them.
class GifRecorder {
public:
    GifRecorder(const std::filesystem::path& path, Size size) : encoder_(path, size), size_(size) {}

    Size size() const { return size_; }
    /// Give it every frame of the 60 a second. One of another size is an Error.
    void add(Picture frame);
    /// After at least one frame. Without this call no file appears.
    void finish() { encoder_.finish(); }

private:
    void refit(Picture frame);

    GifEncoder encoder_;
    Size size_;
    std::int64_t seen_ = 0;
    std::int64_t kept_ = 0;
    std::optional<NearestColor> palette_;
    double tolerated_error_ = 0;
};

}  // namespace hblank
