#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "hblank/color.hpp"
#include "hblank/geometry.hpp"

namespace hblank {

/// An enum field whose values count from 0, with their names.
struct Choice {
    template <class Enum>
        requires(sizeof(Enum) == 1)
    Choice(Enum& field, std::span<const std::string_view> all)
        : value(reinterpret_cast<unsigned char*>(&field)), names(all) {}

    unsigned char* value;
    std::span<const std::string_view> names;
};

/// Marks the numbers of an effect that say how long its loop is, so that one which would not loop can be made to.
enum class Tempo : std::uint8_t {
    none,
    speed,    ///< Twice as much halves the period, and 0 stops that motion.
    duration  ///< Twice as much doubles it.
};

/// The one description of a value that people adjust: for options, listings and sliders.
/// It points into the effect or ROM that gave it.
struct Parameter {
    std::string name;
    std::variant<double*, int*, bool*, Choice, Color*, Lines*> value;
    double low = 0;  ///< The range of a slider.
    double high = 0;
    std::string help = {};
    Tempo tempo = Tempo::none;
};

using Parameters = std::vector<Parameter>;

/// The value that a parameter's field held when this was made.
class ParameterValue {
public:
    explicit ParameterValue(const Parameter& parameter);

    void put_back() const;

private:
    void* field_ = nullptr;
    std::size_t size_ = 0;
    std::uint64_t bytes_ = 0;
};

}  // namespace hblank
