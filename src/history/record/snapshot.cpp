#include "history/record/snapshot.hpp"

namespace hblank::history {

/// Calls visit(device, object, how many values it has).
template <class Visit>
void Snapshot::for_each_object(const Vram& vram, Visit visit) const {
    const auto visit_one = [&](Device device, int id) { visit(device, id, vram.value_layout(device, id).count); };
    visit_one(Device::screen, 0);
    for (const auto& [device, count] : Population::devices()) {
        for (int id = first_.*count; id < end_.*count; ++id) visit_one(device, id);
    }
}

Snapshot::Snapshot(const Vram& vram, const Population& known) : first_(known), end_(Population::of(vram)) {
    std::size_t total = 0;
    for_each_object(vram, [&](Device, int, int count) { total += count; });
    values_.reserve(total);
    for_each_object(vram, [&](Device device, int object, int count) {
        for (int index = 0; index < count; ++index) values_.push_back(vram.peek({device, object, index}));
    });
}

void Snapshot::restore(Vram& vram) const {
    auto value = values_.begin();
    for_each_object(vram, [&](Device device, int object, int count) {
        for (int index = 0; index < count; ++index) vram.poke({device, object, index}, *value++);
    });
}

}  // namespace hblank::history
