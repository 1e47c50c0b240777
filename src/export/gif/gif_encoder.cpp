#include "export/gif/gif_encoder.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <new>
#include <utility>

namespace hblank {

namespace {

constexpr int longest_delay = 65535;

int write_bytes(GifFileType* gif, const GifByteType* bytes, int count) {
    return static_cast<OutputFile*>(gif->UserData)->write(bytes, count) ? count : 0;
}

void close_gif(GifFileType* gif) { EGifCloseFile(gif, nullptr); }

Rect whole(Size size) { return {0, 0, size.width, size.height}; }

Rect enclose(Rect a, Rect b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// The smallest rectangle around the pixels for which `holds(x, y)`.
template <class Test>
Rect area_where(Size size, const Test& holds) {
    Rect area;
    for (int y = 0; y < size.height; ++y) {
        int left = 0;
        int right = size.width;
        while (left < right && !holds(left, y)) ++left;
        while (left < right && !holds(right - 1, y)) --right;
        area = enclose(area, {left, y, right - left, 1});
    }
    return area;
}

bool look_alike(const IndexedFrame& a, const IndexedFrame& b) {
    return std::ranges::equal(a.indices, b.indices, [&](int i, int j) { return a.colors[i] == b.colors[j]; });
}

Rect area_to_clear(const IndexedFrame& frame, const IndexedFrame& next) {
    if (next.clear_index() < 0) return {};
    return area_where(frame.size, [&](int x, int y) { return next.at(x, y).a < frame.at(x, y).a; });
}

}  // namespace

GifEncoder::GifEncoder(OutputFile& file, Size size)
    : file_(file), size_(size), gif_(EGifOpen(&file, write_bytes, nullptr), close_gif) {
    if (!gif_) throw std::bad_alloc();
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), size.width, size.height, 8, 0, nullptr));

    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> loop_for_ever{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), application.size(), application.data()));
    check(EGifPutExtensionBlock(gif_.get(), loop_for_ever.size(), loop_for_ever.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
}

void GifEncoder::add(IndexedFrame frame, std::int64_t delay) {
    if (waiting_.indices.empty()) {
        starts_with_clear_ = frame.clear_index() >= 0;
    } else if (!look_alike(waiting_, frame)) {
        write_waiting(area_to_clear(waiting_, frame));
    }
    waiting_ = std::move(frame);
    waiting_delay_ += delay;
}

Written GifEncoder::finish() {
    // Not every viewer clears the screen when the loop starts again.
    write_waiting(starts_with_clear_ ? whole(size_) : Rect{});
    gif_.reset();
    return {images_, size_, static_cast<double>(ticks_) / gif_ticks_per_second};
}

void GifEncoder::check(int result) const {
    if (result != GIF_OK) file_.fail("the GIF encoder failed with code " + std::to_string(gif_->Error));
}

Rect GifEncoder::changed_area() const {
    if (images_ == 0) return whole(size_);
    return area_where(size_, [this](int x, int y) {
        const bool cleared = x >= cleared_.x && x < cleared_.right() && y >= cleared_.y && y < cleared_.bottom();
        return waiting_.at(x, y) != (cleared ? transparent : shown_.at(x, y));
    });
}

void GifEncoder::write_waiting(Rect to_clear) {
    Rect area = enclose(changed_area(), to_clear);
    if (area.empty()) area = {0, 0, 1, 1};
    // Some decoders give no alpha at all unless the first frame, and each that is cleared, has a clear entry.
    const bool wants_clear = images_ == 0 || !to_clear.empty();
    if (wants_clear && waiting_.clear_index() < 0 && waiting_.colors.size() < 256) {
        waiting_.colors.push_back(transparent);
    }

    std::int64_t delay = std::exchange(waiting_delay_, 0);
    for (; delay > longest_delay; delay -= longest_delay) write_image(area, longest_delay, false);
    write_image(area, std::max(static_cast<int>(delay), gif_shortest_delay), !to_clear.empty());
    cleared_ = to_clear.empty() ? Rect{} : area;
    shown_ = std::move(waiting_);
}

void GifEncoder::write_image(Rect area, int delay, bool clear_after) {
    const GraphicsControlBlock control{clear_after ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT, false, delay,
                                       waiting_.clear_index()};
    std::array<GifByteType, 4> control_bytes{};
    EGifGCBToExtension(&control, control_bytes.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, control_bytes.size(), control_bytes.data()));

    std::array<GifColorType, 256> colors{};
    std::ranges::transform(waiting_.colors, colors.begin(), [](Color c) { return GifColorType{c.r, c.g, c.b}; });
    const int bits = GifBitSize(static_cast<int>(waiting_.colors.size()));
    const ColorMapObject palette{1 << bits, bits, false, colors.data()};
    check(EGifPutImageDesc(gif_.get(), area.x, area.y, area.width, area.height, false, &palette));
    for (std::size_t y = area.y; std::cmp_less(y, area.bottom()); ++y) {
        check(EGifPutLine(gif_.get(), &waiting_.indices[y * size_.width + area.x], area.width));
    }
    ++images_;
    ticks_ += delay;
}

}  // namespace hblank
