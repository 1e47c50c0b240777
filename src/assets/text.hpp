#pragma once

#include <optional>
#include <string_view>

#include "base/words.hpp"
#include "hblank/color.hpp"

namespace hblank::assets {

/// As Tiled writes them: RRGGBB or AARRGGBB, with or without a #.
std::optional<Color> parse_color(std::string_view text);

}  // namespace hblank::assets
