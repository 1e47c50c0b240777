#include "hblank/palette.hpp"

#include <algorithm>
#include <cstring>

#include "base/arithmetic.hpp"

namespace hblank {
namespace {

/// As lerp(), but it keeps the alphas of `now`. A ROM may fade on every line, so it goes in groups that compilers
/// vectorise.
Palette::Colors faded(const Palette::Colors& from, Color target, int weight, const Palette::Colors& now) {
    using Group = std::array<std::uint16_t, 8>;  // Red with green, then blue with alpha.
    const auto group_at = [](const Color* colors) {
        Group group;
        std::memcpy(&group, colors, sizeof group);
        return group;
    };
    const auto group_of = [&](Color color) { return group_at(std::array{color, color, color, color}.data()); };
    const auto mixed = [share = static_cast<std::uint16_t>(weight)](std::uint16_t a, std::uint16_t b) {
        const auto sum = static_cast<std::uint16_t>(a * (255 - share) + b * share + 128);
        return static_cast<std::uint16_t>(sum + (sum >> 8)) >> 8;
    };
    const Group to = group_of(target);
    const Group alphas = group_of(black);
    Palette::Colors result;
    for (int first = 0; first < Palette::size; first += 4) {
        Group group = group_at(&from[first]);
        const Group kept = group_at(&now[first]);
        for (std::size_t i = 0; i < group.size(); ++i) {
            const int both = mixed(group[i] & 255, to[i] & 255) | mixed(group[i] >> 8, to[i] >> 8) << 8;
            group[i] = static_cast<std::uint16_t>((both & ~alphas[i]) | (kept[i] & alphas[i]));
        }
        std::memcpy(static_cast<void*>(&result[first]), &group, sizeof group);
    }
    return result;
}

}  // namespace

Palette::Palette(const Slot& slot, std::span<const Color> colors)
    : VideoObject(slot), count_(static_cast<int>(colors.size())) {
    if (colors.size() > size) fail(std::to_string(colors.size()) + " colours, but a palette holds 256");
    // Exactly one clear entry is what the renderer is fastest with.
    if (std::ranges::none_of(colors, [](Color color) { return color.a == 0; })) colors_.back() = transparent;
    std::ranges::copy(colors, colors_.begin());
    original_ = colors_;
}

void Palette::set(int first, std::span<const Color> colors) {
    if (colors.empty()) return;
    check_range("entry", first, size);
    check_range("entry", first + static_cast<int>(std::min<std::size_t>(colors.size() - 1, size)), size);
    if (std::memcmp(&colors_[first], colors.data(), colors.size_bytes()) == 0) return;
    // Once one change has been announced the rest need not be, unless there is an observer.
    for (; !colors.empty() && watched(); colors = colors.subspan(1), ++first) {
        if (colors_[first] != colors.front()) set(first, colors.front());
    }
    if (!colors.empty()) std::memmove(&colors_[first], colors.data(), colors.size_bytes());
}

void Palette::cycle(int first, int last, int steps) {
    check_range("entry", first, size);
    check_range("entry", last, size);
    for (int i = first; i <= last; ++i) {
        set(i, original_[first + wrap(std::int64_t{i} - first - steps, last - first + 1)]);
    }
}

void Palette::fade(Color target, double amount, int first, int last) {
    if (first > last) return;
    check_range("entry", first, size);
    check_range("entry", last, size);
    const Colors all = faded(original_, target, weight_of(amount), colors_);
    set(first, std::span(all).subspan(first, last - first + 1));
}

void Palette::cross_fade(const Palette& target, double amount, int first, int last) {
    const int weight = weight_of(amount);
    for (int i = first; i <= last; ++i) {
        const Color to = target[i];
        set(i, lerp(original_[i], to, weight));
    }
}

}  // namespace hblank
