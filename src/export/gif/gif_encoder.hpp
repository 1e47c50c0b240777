#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "export/files/output_file.hpp"
#include "export/frames/clip.hpp"
#include "export/gif/indexed_frame.hpp"

struct GifFileType;

namespace hblank {

inline constexpr int gif_ticks_per_second = 100;
/// Browsers slow down a frame that is shorter than 2 hundredths of a second.
inline constexpr int gif_shortest_delay = 2;
inline constexpr int gif_top_rate = gif_ticks_per_second / gif_shortest_delay;

/// Streams frames of one size into a GIF that loops for ever. It stores only the rectangle of each that changed.
class GifEncoder {
public:
    GifEncoder(OutputFile& file, Size size);

    /// The delay is in ticks. A frame that equals the one before only makes that one last longer.
    void add(IndexedFrame frame, std::int64_t delay);
    /// After at least one frame. The caller commits the file.
    Written finish();

private:
    void check(int result) const;
    Rect changed_area() const;
    void write_waiting(Rect to_clear);
    void write_image(Rect area, int delay, bool clear_after);

    OutputFile& file_;
    Size size_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
    /// What a viewer shows: the last frame written, less the area that it asked to have cleared.
    IndexedFrame shown_;
    Rect cleared_;
    /// A frame is written once the next is known, since only the earlier frame can make a pixel clear again.
    IndexedFrame waiting_;
    std::int64_t waiting_delay_ = 0;
    bool starts_with_clear_ = false;
    int images_ = 0;
    std::int64_t ticks_ = 0;
};

}  // namespace hblank
