#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "hblank/reads.hpp"

namespace hblank {

/// A register's value, with 16 fraction bits. It takes any number and reads back as a double.
/// Values saturate at about two thousand million either way, and NaN is 0.
class Fixed {
public:
    static constexpr int fraction_bits = 16;
    static constexpr std::int64_t one = std::int64_t{1} << fraction_bits;
    static constexpr std::int64_t max_raw = std::int64_t{INT32_MAX} * one;

    constexpr Fixed() = default;
    constexpr Fixed(int value) : raw_((value == INT32_MIN ? -INT32_MAX : value) * one) {}
    template <class Number>
        requires std::is_convertible_v<Number, double>
    constexpr Fixed(const Number& value) : raw_(to_raw(static_cast<double>(value))) {}

    static constexpr Fixed from_raw(std::int64_t raw) {
        Fixed value;
        const std::int64_t capped = raw > max_raw ? max_raw : raw;
        value.raw_ = capped < -max_raw ? -max_raw : capped;
        return value;
    }

    constexpr std::int64_t raw() const { return raw_; }
    constexpr operator double() const { return static_cast<double>(detail::noted(raw_)) / one; }

    /// The nearest whole number. A half rounds towards minus infinity.
    constexpr int round() const { return static_cast<int>((detail::noted(raw_) + one / 2 - 1) >> fraction_bits); }

    constexpr Fixed& operator+=(double other) { return *this = *this + other; }
    constexpr Fixed& operator-=(double other) { return *this = *this - other; }
    constexpr Fixed& operator*=(double other) { return *this = *this * other; }
    constexpr Fixed& operator/=(double other) { return *this = *this / other; }
    constexpr Fixed& operator++() { return *this += 1; }
    constexpr Fixed& operator--() { return *this -= 1; }
    constexpr Fixed operator++(int) { return std::exchange(*this, *this + 1); }
    constexpr Fixed operator--(int) { return std::exchange(*this, *this - 1); }

private:
    static constexpr std::int64_t to_raw(double value) {
        // A double of this size has 16 fraction bits, so adding it rounds the value and leaves it in the low bits.
        constexpr double carrier = 0x1.8p36;
        const auto raw = static_cast<std::int64_t>(std::bit_cast<std::uint64_t>(value + carrier) -
                                                   std::bit_cast<std::uint64_t>(carrier));
        if (raw >= -max_raw && raw <= max_raw) [[likely]]
            return raw;
        if (value > 0) return max_raw;
        return value < 0 ? -max_raw : 0;
    }

    std::int64_t raw_ = 0;
};

}  // namespace hblank
