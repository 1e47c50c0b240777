#include "base/look/filter.hpp"

#include <algorithm>
#include <cstdint>

namespace hblank {

namespace {

/// Weighted by alpha, so that a clear pixel lends no colour.
Color between(Color left, Color right, int right_share) {
    const int left_weight = left.a * (256 - right_share);
    const int right_weight = right.a * right_share;
    const int weight = left_weight + right_weight;
    if (weight == 0) return transparent;
    const auto channel = [&](int a, int b) { return (a * left_weight + b * right_weight + weight / 2) / weight; };
    return rgb(channel(left.r, right.r), channel(left.g, right.g), channel(left.b, right.b), (weight + 128) / 256);
}

}  // namespace

Size filtered_size(Size frame, Look look) {
    const int width = frame.width * look.scale;
    return {look.famicom_pixels ? (width * 8 + 3) / 7 : width, frame.height * look.scale};
}

Picture Filter::apply(Picture frame, Look look) {
    if (look == Look{}) return frame;
    result_.resize(filtered_size(frame.size, look));
    const Rows<Color> result = result_.rows();
    plan(frame.size.width, result.size.width);
    for (int y = 0; y < frame.size.height; ++y) {
        const Rows<Color> lines = crop(result, {0, y * look.scale, result.size.width, look.scale});
        widen(frame.row(y));
        if (look.crt) {
            const std::span<const Color> glow = crt_.glow(frame, y);
            std::ranges::transform(columns_, wide_glow_.data(), [glow](Column column) { return glow[column.source]; });
            crt_.shade(wide_, wide_glow_, lines);
        } else {
            for (int line = 0; line < look.scale; ++line) std::ranges::copy(wide_, lines.row(line).data());
        }
    }
    return result_;
}

void Filter::plan(int frame_width, int width) {
    if (planned_width_ == frame_width && std::ssize(columns_) == width) return;
    planned_width_ = frame_width;
    columns_.resize(width);
    wide_.resize(width);
    wide_glow_.resize(width);
    // In these units a column is frame_width long, and a pixel of the frame is `width` long.
    for (std::int64_t x = 0; x < width; ++x) {
        const std::int64_t source = x * frame_width / width;
        const std::int64_t overhang = std::max<std::int64_t>((x + 1) * frame_width - (source + 1) * width, 0);
        columns_[static_cast<std::size_t>(x)] = {static_cast<int>(source),
                                                 static_cast<int>(overhang * 256 / frame_width)};
    }
}

void Filter::widen(std::span<const Color> row) {
    Color* out = wide_.data();
    for (const auto [source, next_share] : columns_) {
        *out++ = next_share == 0 ? row[source] : between(row[source], row[source + 1], next_share);
    }
}

}  // namespace hblank
