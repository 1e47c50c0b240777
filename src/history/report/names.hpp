#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "hblank/handler.hpp"
#include "hblank/registers.hpp"
#include "hblank/sampler.hpp"
#include "ppu/object_names.hpp"

// Addresses and values as people read and type them. A Vram will do for an ObjectNames.
namespace hblank::history {

/// "water"; if others have that name, "stage1/water"; and failing that, "plane2".
std::string object_name(const ObjectNames& names, Device device, int id);
/// `object` may be that of another copy of the video memory.
std::string object_name(const ObjectNames& names, const VideoObject& object);

/// "scroll_x", the entry or column "5", or the cell or pixel "3,4".
std::string field_name(const Vram& vram, const Address& address);
/// "sea.scroll_x", "palette0[5]" or "map1[3,4]".
std::string address_name(const ObjectNames& names, const Address& address);

/// For plots, tables and comparisons. A colour is 0xRRGGBBAA.
double value_number(RegisterType type, std::int64_t value);
/// For people: fractions are rounded to four places.
std::string value_text(const ObjectNames& names, const Address& address, std::int64_t value);

/// "Source 40, 12; cell 5, 1; tile 7; entry 3 of palette0"
std::string texel_text(const Vram& vram, const Texel& texel);

Color value_color(std::int64_t value);
/// "#rrggbb", with the alpha after it unless it is opaque.
std::string color_text(Color color);
std::string_view blend_name(Blend blend);
/// "sea.cpp:12", without the folders.
std::string place_text(CodePlace place);

}  // namespace hblank::history
