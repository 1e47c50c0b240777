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

}  // namespace hblank
