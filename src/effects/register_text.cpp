#include "effects/register_text.hpp"

#include <array>
#include <bit>
#include <string>
#include <vector>

#include "base/words.hpp"
#include "effects/parameter_text.hpp"
#include "hblank/error.hpp"
#include "ppu/layers.hpp"
#include "ppu/object_names.hpp"

namespace hblank {
namespace {

/// The planes of a layer or group, if the name means no single object.
std::vector<Address> addresses_of(Vram& vram, std::string_view name) {
    const std::size_t dot = name.rfind('.');
    std::vector<Address> found;
    for (const Plane& plane : vram.planes()) {
        if (dot == std::string_view::npos || !names_layer(name.substr(0, dot), plane.level, plane.layer_path)) continue;
        found.push_back({Device::plane, plane.id()});
    }
    if (found.empty() || ObjectNames(vram).find(devices_with_registers, name.substr(0, dot))) {
        return {parse_address(vram, name)};
    }
    for (Address& address : found) address.index = find_register(Device::plane, name.substr(dot + 1));
    return found;
}

template <class T>
T typed_value(std::string_view name, std::string_view text) {
    T value{};
    set_parameter({std::string(name), &value}, text);
    return value;
}

/// A picture and its palette have one name, so the register itself says which kind it takes.
void point_register(Vram& vram, const Address& address, std::string_view name, std::string_view text) {
    if (same_word(text, "none")) return vram.poke(address, object_code(nullptr));
    std::string cause = "nothing is named '" + printable(text) + "'";
    for (const Device device :
         {Device::bitmap, Device::map, Device::tileset, Device::palette, Device::columns, Device::displacement}) {
        const auto found = ObjectNames(vram).find(std::array{device}, text);
        try {
            if (found) return vram.poke(address, object_code(vram.object(device, found->object)));
        } catch (const Error& error) {
            cause = error.what();
        }
    }
    throw Error(std::string(name) + ": " + cause);
}

void write_register(Vram& vram, const Address& address, std::string_view name, std::string_view text) {
    switch (value_type(vram, address)) {
        case RegisterType::fixed:
            return vram.poke(address, Fixed(typed_value<double>(name, text)).raw());
        case RegisterType::whole:
            return vram.poke(address, typed_value<int>(name, text));
        case RegisterType::flag:
            return vram.poke(address, typed_value<bool>(name, text) ? 1 : 0);
        case RegisterType::color:
            return vram.poke(address, std::bit_cast<std::uint32_t>(typed_value<Color>(name, text)));
        case RegisterType::object:
            return point_register(vram, address, name, trimmed(text));
        case RegisterType::choice:
            break;
    }
    std::uint8_t place = 0;
    set_parameter({std::string(name), Choice(place, registers(address.device)[address.index].choices)}, text);
    vram.poke(address, place);
}

}  // namespace

void set_register(Vram& vram, std::string_view name, std::string_view text) {
    for (const Address& address : addresses_of(vram, name)) write_register(vram, address, name, text);
}

}  // namespace hblank
