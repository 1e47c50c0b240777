#include "history/record/record.hpp"

#include <algorithm>
#include <unordered_map>

namespace hblank::history {

Population Population::of(const Vram& vram) {
    return {vram.planes().count(), vram.sprites().count(), vram.palettes().count(), vram.column_offsets().count(),
            vram.object_layers().count()};
}

bool Population::has(Device device, int object) const {
    switch (device) {
        case Device::plane:
            return object < planes;
        case Device::sprite:
            return object < sprites;
        case Device::palette:
            return object < palettes;
        case Device::columns:
            return object < columns;
        case Device::layer:
            return object < layers;
        default:
            return true;
    }
}

std::span<const Event> FrameRecord::events_of(int first, int last) const {
    const auto begin = std::ranges::lower_bound(events, first, {}, &Event::line);
    return {begin, std::ranges::upper_bound(begin, events.end(), last, {}, &Event::line)};
}

const Event* FrameRecord::last_write(const Address& address, int line) const {
    const auto so_far = events_of(vblank_line, line);
    const auto found = std::find_if(so_far.rbegin(), so_far.rend(), [&](const Event& event) {
        return event.write.address == address && (event.line == line || !event.by_effect());
    });
    return found == so_far.rend() ? nullptr : &*found;
}

std::vector<bool> FrameRecord::overwritten() const {
    std::vector<bool> marks(events.size());
    std::unordered_map<std::uint64_t, std::size_t> latest;
    for (std::size_t place = 0; place < events.size(); ++place) {
        const Event& event = events[place];
        if (event.by_effect()) continue;
        const auto [earlier, is_first] = latest.try_emplace(address_key(event.write.address), place);
        if (is_first) continue;
        // Nothing is drawn between VBLANK and line 0's handlers.
        marks[earlier->second] = std::max(events[earlier->second].line, 0) == std::max(event.line, 0);
        earlier->second = place;
    }
    return marks;
}

}  // namespace hblank::history
