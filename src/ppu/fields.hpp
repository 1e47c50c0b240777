#pragma once

#include <cstdint>
#include <span>

#include "hblank/registers.hpp"
#include "hblank/vram.hpp"

namespace hblank {

/// A register's description, with the means to read and write it in its coded form.
template <class Owner>
struct Field {
    Register description;
    const void* (*address)(const Owner& owner);
    std::int64_t (*encode)(const void* value);
    std::int64_t (*get)(const Owner& owner);
    void (*set)(Owner& owner, std::int64_t code, const Vram& vram);
};

/// In the order of registers(device).
template <class Owner>
std::span<const Field<Owner>> fields();

template <>
std::span<const Field<ScreenRegisters>> fields();
template <>
std::span<const Field<detail::PlaneState>> fields();
template <>
std::span<const Field<LayerRegisters>> fields();
template <>
std::span<const Field<Sprite>> fields();

}  // namespace hblank
