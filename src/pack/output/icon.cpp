#include "pack/output/icon.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "hblank/error.hpp"

namespace hblank::pack {
namespace {

Color average_of(Picture area) {
    std::array<std::int64_t, 4> sum{};
    for (int y = 0; y < area.size.height; ++y) {
        for (const Color c : area.row(y))
            sum = {sum[0] + c.r * c.a, sum[1] + c.g * c.a, sum[2] + c.b * c.a, sum[3] + c.a};
    }
    if (sum[3] == 0) return transparent;
    const auto share = [](std::int64_t part, std::int64_t whole) { return static_cast<std::uint8_t>(part / whole); };
    return {share(sum[0], sum[3]), share(sum[1], sum[3]), share(sum[2], sum[3]),
            share(sum[3], std::int64_t{area.size.width} * area.size.height)};
}

}  // namespace

Canvas icon_of(Picture picture) {
    const auto [width, height] = picture.size;
    const int longer = std::max(width, height);
    const int side = longer <= icon_side ? icon_side / longer * longer : icon_side;
    const Size size{std::max(1, width * side / longer), std::max(1, height * side / longer)};
    Canvas icon({icon_side, icon_side});
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Point from{x * width / size.width, y * height / size.height};
            const Point to{(x + 1) * width / size.width, (y + 1) * height / size.height};
            icon.rows().at(x + (icon_side - size.width) / 2, y + (icon_side - size.height) / 2) =
                average_of(crop(picture, {from.x, from.y, std::max(1, to.x - from.x), std::max(1, to.y - from.y)}));
        }
    }
    return icon;
}

void set_program_icon(std::string& program, Picture icon) {
    // These are the first pixels in packed/desktop/icon.rc.in. The rows go from the bottom up.
    std::size_t at = program.rfind("hblank's icon...");
    if (at == std::string::npos || program.size() - at < 4 * icon_side * icon_side) {
        throw Error("the player for Windows has no place for an icon");
    }
    for (int y = icon_side; y-- > 0;) {
        for (const Color color : icon.row(y)) {
            for (const std::uint8_t byte : {color.b, color.g, color.r, color.a})
                program[at++] = static_cast<char>(byte);
        }
    }
}

}  // namespace hblank::pack
