#include "ppu/object_names.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "hblank/error.hpp"

namespace hblank {
namespace {

std::vector<Device> sharing_names_with(Device device) {
    for (const std::span<const Device> set :
         {std::span<const Device>(devices_with_registers), {devices_with_entries}}) {
        if (std::ranges::count(set, device) > 0) return {set.begin(), set.end()};
    }
    return {device};
}

std::string numbered_name(Device device, int id) {
    return std::string(device_name(device)) + (device == Device::screen ? "" : std::to_string(id));
}

/// As an address with index 0.
Address find_object(const Vram& vram, std::span<const Device> devices, std::string_view name) {
    const ObjectNames names(vram);
    if (const auto found = names.find(devices, name)) return *found;
    constexpr int most_listed = 24;
    std::string known;
    std::vector<std::string> listed;
    for (const Device device : devices) {
        const int count = vram.object_count(device);
        for (int id = 0; id < std::min(count, most_listed); ++id)
            known += (known.empty() ? "" : ", ") + listed.emplace_back(names.of(device, id));
        if (count > most_listed) known += " ... " + names.of(device, count - 1);
    }
    throw Error("nothing is named '" + printable(name) + "'; there are: " + (known.empty() ? "none" : known) +
                nearest_hint(name, names_of(listed)));
}

Address parse_entry(const Vram& vram, std::string_view object, std::string_view number) {
    Address address = find_object(vram, devices_with_entries, object);
    const int count = vram.value_layout(address.device, address.object).count;
    address.index = parse_number<int>(number).value_or(-1);
    if (address.index >= 0 && address.index < count) return address;
    throw Error("'" + printable(object) + "' has entries 0 to " + std::to_string(count - 1) + ", not '" +
                printable(number) + "'");
}

Address parse_bare_register(const Vram& vram, std::string_view name) {
    if (const int index = find_name(registers(Device::screen), name); index >= 0) return {Device::screen, 0, index};
    const int index = find_register(Device::plane, name);
    if (vram.planes().count() == 1) return {Device::plane, 0, index};
    ObjectNames names(vram);
    names.index();
    std::string choices;
    for (const Plane& plane : vram.planes()) {
        choices += (choices.empty() ? "" : ", ") + names.of(Device::plane, plane.id()) + "." + std::string(name);
    }
    throw Error(choices.empty() ? "there are no planes" : "say which plane: " + choices);
}

}  // namespace

void ObjectNames::index() {
    uses_.clear();
    for (int number = 0; number <= static_cast<int>(Device::layer); ++number) {
        const auto device = static_cast<Device>(number);
        auto& uses = uses_[sharing_names_with(device).front()];
        for (int id = 0; id < vram_.object_count(device); ++id) {
            const VideoObject* object = vram_.object(device, id);
            if (object == nullptr || object->name.empty()) continue;
            ++uses[object->name];
            if (!object->level.empty()) ++uses[object->full_name()];
        }
    }
}

std::string ObjectNames::of(Device device, int id) const {
    const VideoObject* object = vram_.object(device, id);
    if (object == nullptr || object->name.empty()) return numbered_name(device, id);
    const std::vector<Device> set = sharing_names_with(device);
    for (const std::string& name : {object->name, object->full_name()}) {
        const bool alone = uses_.empty() ? all_named(set, name).size() == 1 : uses_.at(set.front()).at(name) == 1;
        if (alone && !numbered(set, name)) return name;
    }
    return numbered_name(device, id);
}

std::optional<Address> ObjectNames::find(std::span<const Device> devices, std::string_view name) const {
    if (const auto by_number = numbered(devices, name)) return by_number;
    const std::vector<Address> found = all_named(devices, name);
    if (found.size() < 2) return found.empty() ? std::nullopt : std::optional(found.front());

    constexpr std::size_t most_listed = 24;
    std::vector<std::string> choices;
    for (const Address& each : std::span(found).first(std::min(found.size(), most_listed))) {
        choices.push_back(of(each.device, each.object));
    }
    if (found.size() > most_listed) choices.emplace_back("another");
    throw Error(std::to_string(found.size()) + " things are named '" + printable(name) + "'; use " + one_of(choices));
}

std::vector<Address> ObjectNames::all_named(std::span<const Device> devices, std::string_view name) const {
    std::vector<Address> found;
    for (const Device device : devices) {
        for (int id = 0, count = vram_.object_count(device); id < count; ++id) {
            const VideoObject* object = vram_.object(device, id);
            if (object != nullptr && name.ends_with(object->name) && object->is_named(name))
                found.push_back({device, id});
        }
    }
    return found;
}

std::optional<Address> ObjectNames::numbered(std::span<const Device> devices, std::string_view name) const {
    for (const Device device : devices) {
        if (!name.starts_with(device_name(device))) continue;
        const int id = parse_number<int>(name.substr(device_name(device).size())).value_or(0);
        if (id >= 0 && id < vram_.object_count(device) && name == numbered_name(device, id)) return Address{device, id};
    }
    return {};
}

Address parse_address(const Vram& vram, std::string_view text) {
    if (const std::size_t open = text.rfind('['); open != std::string_view::npos && text.ends_with(']')) {
        return parse_entry(vram, text.substr(0, open), text.substr(open + 1, text.size() - open - 2));
    }
    const std::size_t dot = text.rfind('.');
    if (dot == std::string_view::npos) return parse_bare_register(vram, text);
    Address address = find_object(vram, devices_with_registers, text.substr(0, dot));
    address.index = find_register(address.device, text.substr(dot + 1));
    return address;
}

RegisterType value_type(const Vram& vram, const Address& address) {
    const auto own = registers(address.device);
    return own.empty() ? vram.value_layout(address.device, address.object).type : own[address.index].type;
}

int entries_in_use(const Palette& palette) {
    int count = Palette::size;
    while (count > palette.count() && palette[count - 1] == palette.original()[count - 1]) --count;
    return count;
}

}  // namespace hblank
