#include "base/look/crt.hpp"

#include <algorithm>

namespace hblank {

namespace {

constexpr int channels = sizeof(Color);
constexpr int alpha = 3;
constexpr int unit_gain = 128;

// In percent. Together with the glow they keep a flat colour at about its own brightness.
constexpr int beam_peak = 118;
constexpr int beam_gap = 52;
constexpr int mask_shadow = 82;  ///< What a stripe of the mask lets through of the two other colours.

constexpr int glow_reach = 2;
constexpr int glow_shift = 8;  ///< The blur's weights add up to 32, so the glow is an eighth of the light.

const std::uint8_t* bytes(std::span<const Color> row) { return reinterpret_cast<const std::uint8_t*>(row.data()); }

/// Brightest a little above the middle, with the gap on the last line.
int beam_gain(int line, int lines) {
    if (lines == 1) return 100;
    if (line == lines - 1) return lines == 2 ? (beam_gap + 80) / 2 : beam_gap;
    const int from_middle = 2 * line - (lines - 2);
    return beam_peak - (beam_peak - beam_gap) * from_middle * from_middle / (lines * lines);
}

}  // namespace

std::span<const Color> Crt::glow(Picture frame, int y) {
    const int width = frame.size.width;
    light_.assign(static_cast<std::size_t>(width + 2 * glow_reach) * channels, 0);
    std::uint16_t* const light = light_.data() + glow_reach * channels;
    for (const int line : {std::max(y - 1, 0), y, y, std::min(y + 1, frame.size.height - 1)}) {
        const std::uint8_t* const row = bytes(frame.row(line));
        for (int at = 0; at < width * channels; at += channels) {
            const int opacity = row[at + alpha] + 1;
            for (int c = 0; c < alpha; ++c) light[at + c] += static_cast<std::uint16_t>(row[at + c] * opacity >> 8);
        }
    }
    glow_.resize(width);
    auto* const out = reinterpret_cast<std::uint8_t*>(glow_.data());
    for (int at = 0; at < width * channels; ++at) {
        const int near = light[at - channels] + light[at] + light[at + channels];
        const auto sum = static_cast<std::uint16_t>(2 * near + light[at - 2 * channels] + light[at + 2 * channels]);
        out[at] = static_cast<std::uint8_t>(sum >> glow_shift);
    }
    return glow_;
}

void Crt::shade(std::span<const Color> beam, std::span<const Color> glow, Rows<Color> lines) {
    plan(lines.size);
    const int count = lines.size.width * channels;
    const std::uint8_t* const in = bytes(beam);
    const std::uint8_t* const spill = bytes(glow);
    for (int line = 0; line < lines.size.height; ++line) {
        const std::uint8_t* const gain = gains_.data() + line * count;
        auto* const out = reinterpret_cast<std::uint8_t*>(lines.row(line).data());
        for (int at = 0; at < count; ++at) {
            const auto lit = static_cast<std::uint16_t>(in[at] * gain[at]);
            const auto sum = static_cast<std::int16_t>(lit / unit_gain + spill[at]);
            out[at] = static_cast<std::uint8_t>(std::min<std::int16_t>(sum, 255));
        }
    }
}

void Crt::plan(Size lines) {
    if (planned_ == lines) return;
    planned_ = lines;
    gains_.clear();
    for (int line = 0; line < lines.height; ++line) {
        const int beam = unit_gain * beam_gain(line, lines.height) / 100;
        for (int x = 0; x < lines.width; ++x) {
            for (int c = 0; c < alpha; ++c) {
                gains_.push_back(static_cast<std::uint8_t>(c == x % 3 ? beam : beam * mask_shadow / 100));
            }
            gains_.push_back(unit_gain);
        }
    }
}

}  // namespace hblank
