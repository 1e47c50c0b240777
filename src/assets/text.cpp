#include "assets/text.hpp"

#include <cstdint>

namespace hblank::assets {

std::optional<Color> parse_color(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('#')) text.remove_prefix(1);
    const auto value = parse_number<std::uint32_t>(text, 16);
    if (!value || (text.size() != 6 && text.size() != 8)) return {};
    Color color = rgb(*value);
    if (text.size() == 8) color.a = static_cast<std::uint8_t>(*value >> 24);
    return color;
}

}  // namespace hblank::assets
