#include "history/record/record.hpp"

#include <algorithm>
#include <unordered_map>

namespace hblank::history {

Population Population::of(const Vram& vram) {
    Population now;
    for (const auto& [device, count] : devices()) now.*count = vram.object_count(device);
    return now;
}

bool Population::has(Device device, int object) const {
    return std::ranges::none_of(devices(),
                                [&](const auto& each) { return each.first == device && object >= this->*each.second; });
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
    // Going backwards: for each address, the line of the next write that replaces its value.
    std::unordered_map<std::uint64_t, int> replaced_on;
    for (std::size_t place = events.size(); place-- > 0;) {
        const Event& event = events[place];
        if (event.by_effect()) continue;
        const int line = std::max(event.line, 0);  // Nothing is drawn between VBLANK and line 0's handlers.
        int& replaced = replaced_on.try_emplace(address_key(event.write.address), -1).first->second;
        marks[place] = replaced == line;
        if (!event.write.builds_on) replaced = line;
    }
    return marks;
}

}  // namespace hblank::history
