#include "history/report/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "base/words.hpp"

namespace hblank::history {
namespace {

std::string cell_text(const ObjectNames& names, const Cell& cell) {
    if (cell.empty()) return "empty";
    return fmt::format("tile {}{}{}{}{}{}", cell.tile, cell.flip_x ? " flip_x" : "", cell.flip_y ? " flip_y" : "",
                       cell.flip_diagonal ? " flip_diagonal" : "", cell.priority ? " priority" : "",
                       cell.palette != nullptr ? " " + object_name(names, *cell.palette) : "");
}

std::string fixed_text(Fixed value) {
    std::string text = fmt::format("{:.4f}", static_cast<double>(value));
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

}  // namespace

std::string object_name(const ObjectNames& names, Device device, int id) { return names.of(device, id); }

std::string object_name(const ObjectNames& names, const VideoObject& object) {
    return names.of(object.device(), object.id());
}

std::string field_name(const Vram& vram, const Address& address) {
    if (!registers(address.device).empty()) return std::string(registers(address.device)[address.index].name);
    const int length = vram.value_layout(address.device, address.object).row_length;
    if (length == 0) return std::to_string(address.index);
    return fmt::format("{},{}", address.index % length, address.index / length);
}

std::string address_name(const ObjectNames& names, const Address& address) {
    const std::string object = names.of(address.device, address.object);
    const std::string field = field_name(names.vram(), address);
    return registers(address.device).empty() ? object + "[" + field + "]" : object + "." + field;
}

double value_number(RegisterType type, std::int64_t value) {
    if (type == RegisterType::fixed) return Fixed::from_raw(value);
    if (type != RegisterType::color) return static_cast<double>(value);
    const Color color = value_color(value);
    return ((color.r * 256.0 + color.g) * 256 + color.b) * 256 + color.a;
}

std::string value_text(const ObjectNames& names, const Address& address, std::int64_t value) {
    const Vram& vram = names.vram();
    const auto word = static_cast<std::uint32_t>(value);
    if (address.device == Device::map) return cell_text(names, vram.maps()[address.object].unpack(word));
    if (address.device == Device::displacement) {
        const auto shift = std::bit_cast<Displacement::Shift>(word);
        return fmt::format("{},{}", shift.x, shift.y);
    }
    switch (value_type(vram, address)) {
        case RegisterType::fixed:
            return fixed_text(Fixed::from_raw(value));
        case RegisterType::flag:
            return value != 0 ? "true" : "false";
        case RegisterType::color:
            return color_text(value_color(value));
        case RegisterType::object:
            return vram.object(value) != nullptr ? object_name(names, *vram.object(value)) : "none";
        case RegisterType::choice:
            if (const auto choices = registers(address.device)[address.index].choices; word < choices.size()) {
                return std::string(choices[word]);
            }
            [[fallthrough]];
        default:
            return std::to_string(value);
    }
}

std::string texel_text(const Vram& vram, const Texel& texel) {
    std::string text = fmt::format("Source {}, {}", texel.position.x, texel.position.y);
    if (texel.cell.x >= 0) text += fmt::format("; cell {}, {}", texel.cell.x, texel.cell.y);
    if (texel.tile >= 0) text += fmt::format("; tile {}", texel.tile);
    if (texel.palette == nullptr) return text + "; RGBA " + color_text(texel.color);
    return text + fmt::format("; entry {} of {}", texel.entry, object_name(vram, *texel.palette));
}

Color value_color(std::int64_t value) { return std::bit_cast<Color>(static_cast<std::uint32_t>(value)); }

std::string color_text(Color color) {
    const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
    return color.a == 255 ? opaque : fmt::format("{}{:02x}", opaque, color.a);
}

std::string_view blend_name(Blend blend) {
    const auto names = registers(Device::plane)[find_register(Device::plane, "blend")].choices;
    return static_cast<std::size_t>(blend) < names.size() ? names[static_cast<std::size_t>(blend)] : "unknown";
}

std::string place_text(CodePlace place) {
    const std::string_view path = place.file;
    return path.empty() ? "" : fmt::format("{}:{}", path.substr(path.find_last_of("/\\") + 1), place.line);
}

}  // namespace hblank::history
