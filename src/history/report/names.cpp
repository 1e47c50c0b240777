#include "history/report/names.hpp"

#include <fmt/format.h>

#include <bit>

#include "base/words.hpp"

namespace hblank::history {
namespace {

/// Calls `use` with the device's bank, or returns a default for the screen.
template <class Use>
auto with_bank(const Vram& vram, Device device, Use use) -> decltype(use(vram.planes())) {
    switch (device) {
        case Device::plane:
            return use(vram.planes());
        case Device::sprite:
            return use(vram.sprites());
        case Device::layer:
            return use(vram.object_layers());
        case Device::palette:
            return use(vram.palettes());
        case Device::bitmap:
            return use(vram.bitmaps());
        case Device::map:
            return use(vram.maps());
        case Device::tileset:
            return use(vram.tilesets());
        case Device::columns:
            return use(vram.column_offsets());
        case Device::displacement:
            return use(vram.displacements());
        default:
            return {};
    }
}

int object_count(const Vram& vram, Device device) {
    return device == Device::screen ? 1 : with_bank(vram, device, [](const auto& bank) { return bank.count(); });
}

std::string_view own_name(const Vram& vram, Device device, int id) {
    return with_bank(vram, device, [id](const auto& bank) { return std::string_view(bank[id].name); });
}

std::string numbered_name(Device device, int id) {
    return device == Device::screen ? "screen" : fmt::format("{}{}", device_name(device), id);
}

/// The first object of these devices with that name, as an address with index 0.
Address find_object(const Vram& vram, std::initializer_list<Device> devices, std::string_view name) {
    constexpr int most_listed = 24;
    std::string known;
    for (const Device device : devices) {
        for (int id = 0; id < object_count(vram, device); ++id) {
            if (name == numbered_name(device, id) || (!name.empty() && name == own_name(vram, device, id))) {
                return {device, id, 0};
            }
            if (id < most_listed) known += (known.empty() ? "" : ", ") + object_name(vram, device, id);
            if (id == most_listed) known += " ... " + numbered_name(device, object_count(vram, device) - 1);
        }
    }
    throw Error(fmt::format("nothing is named '{}'; there are: {}", name, known.empty() ? "none" : known));
}

Address parse_entry(const Vram& vram, std::string_view object, std::string_view number) {
    Address address = find_object(vram, {Device::palette, Device::columns}, object);
    const int count = address.device == Device::palette ? Palette::size : vram.column_offsets()[address.object].count();
    address.index = parse_number<int>(number).value_or(-1);
    if (address.index < 0 || address.index >= count) {
        throw Error(fmt::format("'{}' has entries 0 to {}, not '{}'", object, count - 1, number));
    }
    return address;
}

Address parse_bare_register(const Vram& vram, std::string_view name) {
    for (const Register& candidate : registers(Device::screen)) {
        if (candidate.name == name) return {Device::screen, 0, find_register(Device::screen, name)};
    }
    const int index = find_register(Device::plane, name);
    if (vram.planes().count() == 1) return {Device::plane, 0, index};
    std::string choices;
    for (const Plane& plane : vram.planes()) {
        choices += (choices.empty() ? "" : ", ") + address_name(vram, {Device::plane, plane.id(), index});
    }
    throw Error(choices.empty() ? "there are no planes" : "say which plane: " + choices);
}

int row_length(const Vram& vram, const Address& address) {
    if (address.device == Device::map) return vram.maps()[address.object].columns();
    if (address.device == Device::bitmap) return vram.bitmaps()[address.object].size().width;
    return vram.displacements()[address.object].size().width;
}

std::string cell_text(const Vram& vram, const Cell& cell) {
    if (cell.empty()) return "empty";
    return fmt::format("tile {}{}{}{}{}{}", cell.tile, cell.flip_x ? " flip_x" : "", cell.flip_y ? " flip_y" : "",
                       cell.flip_diagonal ? " flip_diagonal" : "", cell.priority ? " priority" : "",
                       cell.palette != nullptr ? " " + object_name(vram, *cell.palette) : "");
}

std::string fixed_text(Fixed value) {
    std::string text = fmt::format("{:.4f}", static_cast<double>(value));
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

}  // namespace

std::string object_name(const Vram& vram, Device device, int id) {
    const std::string_view name = own_name(vram, device, id);
    bool usable = !name.empty();
    for (int earlier = 0; usable && earlier < id; ++earlier) usable = own_name(vram, device, earlier) != name;
    return usable ? std::string(name) : numbered_name(device, id);
}

std::string object_name(const Vram& vram, const VideoObject& object) {
    return object_name(vram, object.device(), object.id());
}

std::string field_name(const Vram& vram, const Address& address) {
    if (!registers(address.device).empty()) return std::string(registers(address.device)[address.index].name);
    if (address.device == Device::palette || address.device == Device::columns) return std::to_string(address.index);
    const int length = row_length(vram, address);
    return fmt::format("{},{}", address.index % length, address.index / length);
}

std::string address_name(const Vram& vram, const Address& address) {
    const std::string object = object_name(vram, address.device, address.object);
    const std::string field = field_name(vram, address);
    return registers(address.device).empty() ? object + "[" + field + "]" : object + "." + field;
}

Address parse_address(const Vram& vram, std::string_view text) {
    if (const std::size_t open = text.rfind('['); open != std::string_view::npos && text.ends_with(']')) {
        return parse_entry(vram, text.substr(0, open), text.substr(open + 1, text.size() - open - 2));
    }
    const std::size_t dot = text.rfind('.');
    if (dot == std::string_view::npos) return parse_bare_register(vram, text);
    Address address =
        find_object(vram, {Device::screen, Device::plane, Device::sprite, Device::layer}, text.substr(0, dot));
    address.index = find_register(address.device, text.substr(dot + 1));
    return address;
}

RegisterType value_type(const Vram& vram, const Address& address) {
    switch (address.device) {
        case Device::palette:
            return RegisterType::color;
        case Device::columns:
            return RegisterType::fixed;
        case Device::bitmap:
            return vram.bitmaps()[address.object].indexed() ? RegisterType::whole : RegisterType::color;
        case Device::map:
        case Device::displacement:
            return RegisterType::whole;
        default:
            return registers(address.device)[address.index].type;
    }
}

double value_number(RegisterType type, std::int64_t value) {
    if (type == RegisterType::fixed) return Fixed::from_raw(value);
    if (type != RegisterType::color) return static_cast<double>(value);
    const Color color = value_color(value);
    return ((color.r * 256.0 + color.g) * 256 + color.b) * 256 + color.a;
}

std::string value_text(const Vram& vram, const Address& address, std::int64_t value) {
    const auto word = static_cast<std::uint32_t>(value);
    if (address.device == Device::map) return cell_text(vram, vram.maps()[address.object].unpack(word));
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
            return vram.object(value) != nullptr ? object_name(vram, *vram.object(value)) : "none";
        case RegisterType::choice:
            if (const auto names = registers(address.device)[address.index].choices; word < names.size()) {
                return std::string(names[word]);
            }
            [[fallthrough]];
        default:
            return std::to_string(value);
    }
}

int entries_in_use(const Palette& palette) {
    int count = Palette::size;
    while (count > palette.count() && palette[count - 1] == palette.original()[count - 1]) --count;
    return count;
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
