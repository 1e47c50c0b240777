#include "hblank/offsets.hpp"

#include <algorithm>
#include <bit>

#include "base/arithmetic.hpp"
#include "hblank/limits.hpp"

namespace hblank {

ColumnOffsets::ColumnOffsets(const Slot& slot, int column_width, int count)
    : VideoObject(slot), column_width_(column_width) {
    if (std::min(column_width, count) < 1 || std::max(column_width, count) > limits::screen_side) {
        fail("the width and number of columns must each be from 1 to " + std::to_string(limits::screen_side));
    }
    offsets_.resize(count);
}

Fixed ColumnOffsets::get(int column) const {
    check_range("column", column, count());
    return detail::noted(offsets_[column]);
}

void ColumnOffsets::set(int column, Fixed offset) {
    check_range("column", column, count());
    if (watched()) announce(column, offsets_[column].raw(), offset.raw(), detail::was_read(offsets_[column]));
    offsets_[column] = offset;
}

Displacement::Displacement(const Slot& slot, Size size, std::span<const Shift> shifts)
    : VideoObject(slot), size_(size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::screen_side) {
        fail("cannot be " + to_text(size) + "; the limit is " + std::to_string(limits::screen_side) + " a side");
    }
    shifts_.resize(static_cast<std::size_t>(size.width) * size.height);
    if (!shifts.empty() && shifts.size() != shifts_.size()) {
        fail(std::to_string(shifts.size()) + " shifts were given for " + to_text(size) + " pixels");
    }
    std::ranges::copy(shifts, shifts_.begin());
}

int Displacement::position(int x, int y) const {
    check_range("column", x, size_.width);
    check_range("row", y, size_.height);
    return y * size_.width + x;
}

Point Displacement::get(int x, int y) const {
    const Shift shift = shifts_[position(x, y)];
    return {shift.x, shift.y};
}

void Displacement::set(int x, int y, Fixed shift_x, Fixed shift_y) {
    const auto narrow = [](Fixed value) {
        return static_cast<std::int16_t>(std::clamp<int>(value.round(), INT16_MIN, INT16_MAX));
    };
    const int at = position(x, y);
    const Shift shift{narrow(shift_x), narrow(shift_y)};
    if (watched()) announce(at, std::bit_cast<std::uint32_t>(shifts_[at]), std::bit_cast<std::uint32_t>(shift));
    shifts_[at] = shift;
}

}  // namespace hblank
