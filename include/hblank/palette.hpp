#pragma once

#include <array>
#include <bit>
#include <span>

#include "hblank/color.hpp"
#include "hblank/reads.hpp"
#include "hblank/video_object.hpp"

namespace hblank {

/// 256 colours. An entry's alpha alone decides whether it is clear. Ranges of entries are inclusive.
/// A write in HBLANK holds for the rest of that frame.
class Palette : public VideoObject {
public:
    static constexpr int size = 256;
    using Colors = std::array<Color, size>;

    /// What `palette[i]` gives: it reads as a Color and can be assigned one.
    class Entry {
    public:
        Entry(Palette& palette, int index) : palette_(&palette), index_(index) {}
        Entry(const Entry&) = default;
        ~Entry() = default;
        operator Color() const { return palette_->get(index_); }
        Entry& operator=(Color color) {
            palette_->set(index_, color);
            return *this;
        }
        /// Copies the colour.
        Entry& operator=(const Entry& other) {
            if (this != &other) palette_->set(index_, other);
            return *this;
        }

    private:
        Palette* palette_;
        int index_;
    };

    /// Entries past `colors` are black, but the last is clear if no other is.
    Palette(const Slot& slot, std::span<const Color> colors);

    Entry operator[](int index) { return {*this, index}; }
    Color operator[](int index) const { return get(index); }

    Color get(int index) const {
        check_range("entry", index, size);
        return detail::noted(colors_[static_cast<std::size_t>(index)]);
    }

    void set(int index, Color color) {
        check_range("entry", index, size);
        Color& entry = colors_[static_cast<std::size_t>(index)];
        if (watched()) {
            announce(index, std::bit_cast<std::uint32_t>(entry), std::bit_cast<std::uint32_t>(color),
                     detail::was_read(entry));
        }
        entry = color;
    }

    void set(int first, std::span<const Color> colors);

    const Colors& colors() const { return colors_; }
    /// The colours that it was made with, whatever has been written since.
    const Colors& original() const { return original_; }
    /// How many colours it was made with.
    int count() const { return count_; }

    // These three start from original(), so calling one on every line or frame never accumulates.

    /// Moves each colour of the range `steps` entries up, round and round.
    void cycle(int first, int last, int steps);
    /// Moves colours `amount` (0 to 1) of the way to `target`. Each keeps its alpha.
    void fade(Color target, double amount, int first = 0, int last = size - 1);
    /// Moves colours `amount` (0 to 1) of the way to the same entries of `target`.
    void cross_fade(const Palette& target, double amount, int first = 0, int last = size - 1);

private:
    friend class Vram;

    Colors colors_;
    Colors original_;
    int count_;
};

}  // namespace hblank
