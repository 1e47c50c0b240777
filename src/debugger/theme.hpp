#pragma once

#include <imgui.h>

#include <cstdint>

namespace hblank::debugger {

/// In pixels, in the least window.
inline constexpr float font_size = 15;

constexpr ImU32 ink_of(std::uint32_t hex, std::uint32_t alpha = 255) {
    return IM_COL32(hex >> 16, (hex >> 8) & 255, hex & 255, alpha);
}

constexpr ImU32 faded(ImU32 color, std::uint32_t alpha) {
    return (color & ~IM_COL32_A_MASK) | (alpha << IM_COL32_A_SHIFT);
}

namespace ink {

inline constexpr ImU32 window = ink_of(0x0e1016);
inline constexpr ImU32 panel = ink_of(0x171a23);
inline constexpr ImU32 well = ink_of(0x0a0c11);
inline constexpr ImU32 control = ink_of(0x282d3c);
inline constexpr ImU32 hovered = ink_of(0x39415a);
inline constexpr ImU32 chosen = ink_of(0x3a4c7a);
inline constexpr ImU32 text = ink_of(0xe4e7ef);
inline constexpr ImU32 dim = ink_of(0x929ab0);
inline constexpr ImU32 faint = ink_of(0x596078);
inline constexpr ImU32 beam = ink_of(0xffd24a);  ///< The selected line, and what changed on it.
inline constexpr ImU32 drawn = ink_of(0x7ddf8f);
inline constexpr ImU32 waiting = ink_of(0xff9d45);
inline constexpr ImU32 error = ink_of(0xff6b6b);
inline constexpr ImU32 handler = ink_of(0x6cc7ff);
inline constexpr ImU32 effect = ink_of(0xd79bff);

}  // namespace ink

ImGuiStyle theme(float scale);

}  // namespace hblank::debugger
