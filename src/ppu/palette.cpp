#include "hblank/palette.hpp"

#include <algorithm>

#include "base/arithmetic.hpp"

namespace hblank {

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
    for (const Color color : colors) set(first++, color);
}

void Palette::cycle(int first, int last, int steps) {
    check_range("entry", first, size);
    check_range("entry", last, size);
    for (int i = first; i <= last; ++i) {
        set(i, original_[first + wrap(std::int64_t{i} - first - steps, last - first + 1)]);
    }
}

void Palette::fade(Color target, double amount, int first, int last) {
    const int weight = weight_of(amount);
    for (int i = first; i <= last; ++i) {
        check_range("entry", i, size);
        Color faded = lerp(original_[i], target, weight);
        faded.a = colors_[i].a;
        set(i, faded);
    }
}

void Palette::cross_fade(const Palette& target, double amount, int first, int last) {
    const int weight = weight_of(amount);
    for (int i = first; i <= last; ++i) {
        const Color to = target[i];
        set(i, lerp(original_[i], to, weight));
    }
}

}  // namespace hblank
