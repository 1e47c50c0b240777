#include "export/gif/indexed_frame.hpp"

#include <algorithm>

#include "export/formats/color_table.hpp"

namespace hblank {

namespace {

IndexedFrame blank_frame(Size size) {
    return {size, std::vector<std::uint8_t>(static_cast<std::size_t>(size.width) * size.height)};
}

}  // namespace

int IndexedFrame::clear_index() const {
    const auto found = std::ranges::find(colors, transparent);
    return found == colors.end() ? -1 : static_cast<int>(found - colors.begin());
}

std::optional<IndexedFrame> exact_frame(Picture picture) {
    IndexedFrame frame = blank_frame(picture.size);
    ColorTable table;
    std::uint8_t* out = frame.indices.data();
    for (int y = 0; y < picture.size.height; ++y) {
        for (const Color color : picture.row(y)) {
            const int index = table.add(is_solid(color) ? Color{color.r, color.g, color.b} : transparent);
            if (index == ColorTable::full) return std::nullopt;
            *out++ = static_cast<std::uint8_t>(index);
        }
    }
    frame.colors.assign(table.colors().begin(), table.colors().end());
    return frame;
}

IndexedFrame fitted_frame(Picture picture, NearestColor& palette) {
    IndexedFrame frame = blank_frame(picture.size);
    frame.colors = palette.colors();
    const auto clear = static_cast<std::uint8_t>(frame.colors.size());
    std::uint8_t* out = frame.indices.data();
    for (int y = 0; y < picture.size.height; ++y) {
        for (const Color color : picture.row(y)) {
            *out++ = is_solid(color) ? static_cast<std::uint8_t>(palette.index(color)) : clear;
        }
    }
    if (std::ranges::find(frame.indices, clear) != frame.indices.end()) frame.colors.push_back(transparent);
    return frame;
}

}  // namespace hblank
