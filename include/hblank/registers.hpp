#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "hblank/video_object.hpp"

namespace hblank {

/// How a register's value is coded in a Write, and by peek and poke.
enum class RegisterType : std::uint8_t {
    fixed,   ///< Fixed::raw
    whole,   ///< The number.
    flag,    ///< 0 or 1.
    choice,  ///< A place in `choices`.
    color,   ///< The Color's four bytes.
    object,  ///< -1 for none, else object_code().
};

/// The one description of a register, for traces, tables, plots and breakpoints.
struct Register {
    std::string_view name;  ///< The field's name, with _ for any punctuation.
    RegisterType type = RegisterType::fixed;
    std::string_view unit;
    double low = 0;  ///< The usual range. Any value is accepted.
    double high = 0;
    std::span<const std::string_view> choices;
};

/// Those of the screen, a plane or a sprite. Other devices have none.
std::span<const Register> registers(Device device);

/// The register's place in registers(device), or an Error that lists the names.
int find_register(Device device, std::string_view name);

std::string_view device_name(Device device);

/// Whether a write to the device in HBLANK stays, as opposed to being undone at the end of the frame.
bool is_memory(Device device);

/// The values of one object, which an Address's index counts.
struct ValueLayout {
    int count = 0;
    int row_length = 0;                       ///< 0 unless they lie in rows, as pixels and cells do.
    RegisterType type = RegisterType::whole;  ///< Of them all, unless they are registers: each of those has its own.
};

/// Names an object in any copy of its video memory. Vram::object is the inverse.
std::int64_t object_code(const VideoObject* object);

}  // namespace hblank
