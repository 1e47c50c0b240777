#include "history/record/snapshot.hpp"

#include "hblank/registers.hpp"

namespace hblank::history {

/// Calls visit(device, object, how many values it has).
template <class Visit>
void Snapshot::for_each_object(const Vram& vram, Visit visit) const {
    const auto register_count = [](Device device) { return static_cast<int>(registers(device).size()); };
    visit(Device::screen, 0, register_count(Device::screen));
    for (int id = first_.planes; id < end_.planes; ++id) visit(Device::plane, id, register_count(Device::plane));
    for (int id = first_.sprites; id < end_.sprites; ++id) visit(Device::sprite, id, register_count(Device::sprite));
    for (int id = first_.layers; id < end_.layers; ++id) visit(Device::layer, id, register_count(Device::layer));
    for (int id = first_.palettes; id < end_.palettes; ++id) visit(Device::palette, id, Palette::size);
    for (int id = first_.columns; id < end_.columns; ++id)
        visit(Device::columns, id, vram.column_offsets()[id].count());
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
