// Each system's sin, exp, log and pow round in their own way. These use only the operations that IEEE 754 fixes, so
// they give the same bits everywhere.
#include <array>
#include <cmath>
#include <limits>
#include <numbers>

#include "lua/sandbox/sandbox.hpp"

namespace hblank::lua {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// The factors of a series: 1 / n! or 1 / n, for n from `first` in steps of `step`.
template <std::size_t Count>
constexpr std::array<double, Count> reciprocals(int first, int step, bool of_factorials) {
    std::array<double, Count> all{};
    for (int n = first; double& factor : all) {
        double divisor = n;
        for (int below = 2; of_factorials && below < n; ++below) divisor *= below;
        factor = 1 / divisor;
        n += step;
    }
    return all;
}

/// Its even and odd terms are summed side by side, which is faster.
template <std::size_t Count>
double polynomial(const std::array<double, Count>& factors, double x) {
    const double square = x * x;
    double even = 0;
    double odd = 0;
    for (std::size_t at = Count; at > 0; at -= 2) {
        even = even * square + factors[at - 2];
        odd = odd * square + factors[at - 1];
    }
    return even + odd * x;
}

/// sin(x + quarters * pi / 2)
double turned_sine(double x, int quarters) {
    static constexpr auto sine = reciprocals<8>(3, 2, true);
    static constexpr auto cosine = reciprocals<8>(2, 2, true);
    constexpr double rounder = 0x1.8p52;
    if (!(std::abs(x) < 1e6)) {
        if (!std::isfinite(x)) return not_a_number;
        x = std::fmod(x, 2 * std::numbers::pi);
    }
    const double turns = x * (2 / std::numbers::pi) + rounder - rounder;
    // The three parts of pi / 2 are short enough for their products to be exact.
    const double rest = x - turns * 0x1.921fb544p0 - turns * 0x1.0b4611a6p-34 - turns * 0x1.3198a2e037073p-69;
    const double square = rest * rest;
    quarters += static_cast<int>(turns);
    const double value = (quarters & 1) == 0 ? rest - rest * square * polynomial(sine, -square)
                                             : 1 - square * polynomial(cosine, -square);
    return (quarters & 2) == 0 ? value : -value;
}

double arc_tangent(double y, double x) {
    static constexpr auto series = reciprocals<22>(3, 2, false);
    constexpr double pi = std::numbers::pi;
    if (std::isnan(x) || std::isnan(y)) return not_a_number;
    const double low = std::min(std::abs(x), std::abs(y));
    const double high = std::max(std::abs(x), std::abs(y));
    double slope = low == high ? 1 : low / high;
    if (high == 0) slope = 0;
    const bool is_steep = slope > std::numbers::sqrt2 - 1;
    if (is_steep) slope = (slope - 1) / (slope + 1);
    double angle = slope - slope * slope * slope * polynomial(series, -slope * slope) + (is_steep ? pi / 4 : 0);
    if (std::abs(y) > std::abs(x)) angle = pi / 2 - angle;
    return std::copysign(std::signbit(x) ? pi - angle : angle, y);
}

/// A number as the sum of two, for twice the digits. With these, 10 ^ 3 and math.log(8, 2) come out whole.
struct Wide {
    double high = 0;
    double low = 0;
};

Wide exact_sum(double a, double b) {
    const double sum = a + b;
    const double of_b = sum - a;
    return {sum, (a - (sum - of_b)) + (b - of_b)};
}

Wide operator+(Wide a, Wide b) {
    const Wide sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + a.low + b.low);
}

Wide operator*(Wide a, Wide b) {
    const auto halves = [](double x) {
        const double spread = x * (0x1p27 + 1);
        const double high = spread - (spread - x);
        return Wide{high, x - high};
    };
    const Wide x = halves(a.high);
    const Wide y = halves(b.high);
    const double product = a.high * b.high;
    const double lost = x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low;
    return exact_sum(product, lost + (a.high * b.low + a.low * b.high));
}

Wide operator/(Wide a, Wide b) {
    const double quotient = a.high / b.high;
    return exact_sum(quotient, (a + b * Wide{-quotient}).high / b.high);
}

constexpr Wide log_of_two{0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};
constexpr Wide one_third{0x1.5555555555555p-2, 0x1.5555555555555p-56};

Wide logarithm(double x) {
    static constexpr auto series = reciprocals<12>(5, 2, false);
    if (x == 0) return {-infinity};
    if (!(x > 0) || x == infinity) return {x < 0 ? not_a_number : x};
    int twos = 0;
    double fraction = std::frexp(x, &twos);
    if (fraction < std::numbers::sqrt2 / 2) {
        fraction *= 2;
        --twos;
    }
    const Wide ratio = Wide{fraction - 1} / exact_sum(fraction, 1);
    const Wide square = ratio * ratio;
    const Wide half = ratio + ratio * square * (one_third + Wide{square.high * polynomial(series, square.high)});
    return log_of_two * Wide{1.0 * twos} + Wide{2 * half.high, 2 * half.low};
}

double exponential(Wide x) {
    static constexpr auto series = reciprocals<14>(4, 1, true);
    if (std::isnan(x.high)) return not_a_number;
    if (std::abs(x.high) > 750) return x.high > 0 ? infinity : 0;
    const double twos = std::floor(x.high / log_of_two.high + 0.5);
    const Wide rest = x + log_of_two * Wide{-twos};
    const Wide tail = one_third * Wide{0.5} + Wide{rest.high * polynomial(series, rest.high)};
    return std::ldexp((Wide{1} + rest + rest * rest * (Wide{0.5} + rest * tail)).high, static_cast<int>(twos));
}

double power(double x, double y) {
    if (y == 0 || x == 1) return 1;
    if (x < 0 && x != -infinity && y != std::floor(y)) return not_a_number;
    const double sign = std::signbit(x) && std::abs(std::fmod(y, 2)) == 1 ? -1 : 1;
    if (x == -1 && !std::isnan(y)) return sign;
    const Wide base = logarithm(std::abs(x));
    const double rough = base.high * y;
    return sign * exponential(std::abs(rough) < 1000 ? base * Wide{y} : Wide{rough});
}

double logarithm_to(double x, double base) {
    const Wide above = logarithm(x);
    const Wide below = logarithm(base);
    const double rough = above.high / below.high;
    return std::isnormal(rough) ? (above / below).high : rough;
}

/// The other side of a right triangle whose longest is 1.
double other_side(double x) { return std::sqrt((1 - x) * (1 + x)); }

}  // namespace

void open_arithmetic(lua_State* lua) {
    static constexpr auto x = [](lua_State* l) { return luaL_checknumber(l, 1); };
    static constexpr auto give = [](lua_State* l, double value) { return lua_pushnumber(l, value), 1; };
    static constexpr std::array<luaL_Reg, 9> functions{{
        {"sin", [](lua_State* l) { return give(l, turned_sine(x(l), 0)); }},
        {"cos", [](lua_State* l) { return give(l, turned_sine(x(l), 1)); }},
        {"tan", [](lua_State* l) { return give(l, turned_sine(x(l), 0) / turned_sine(x(l), 1)); }},
        {"asin", [](lua_State* l) { return give(l, arc_tangent(x(l), other_side(x(l)))); }},
        {"acos", [](lua_State* l) { return give(l, arc_tangent(other_side(x(l)), x(l))); }},
        {"atan", [](lua_State* l) { return give(l, arc_tangent(x(l), luaL_optnumber(l, 2, 1))); }},
        {"exp", [](lua_State* l) { return give(l, exponential({x(l)})); }},
        {"log",
         [](lua_State* l) {
             return give(l, lua_isnoneornil(l, 2) ? logarithm(x(l)).high : logarithm_to(x(l), luaL_checknumber(l, 2)));
         }},
    }};
    lua_getglobal(lua, "math");
    luaL_setfuncs(lua, functions.data(), 0);
    lua_pop(lua, 1);
}

}  // namespace hblank::lua

/// The linker sends every call of pow() here, since Lua's `^` can be reached in no other way.
extern "C" double __wrap_pow(double x, double y) {  // NOLINT(readability-identifier-naming)
    return hblank::lua::power(x, y);
}
