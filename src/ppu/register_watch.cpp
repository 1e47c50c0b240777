#include "ppu/register_watch.hpp"

#include <cstring>

#include "ppu/fields.hpp"

namespace hblank {
namespace {

/// Padding may differ too, so this only says that the registers are worth comparing.
template <class Registers>
bool bytes_differ(const Registers& a, const Registers& b) {
    return std::memcmp(static_cast<const void*>(&a), static_cast<const void*>(&b), sizeof a) != 0;
}

template <class Registers>
void compare(Registers& seen, const Registers& now, Address address, const Vram& vram, Observer& observer,
             const ReadLog& reads) {
    if (!bytes_differ(seen, now)) return;
    for (const Field<Registers>& field : fields<Registers>()) {
        Write write{address, field.get(seen), field.get(now)};
        ++address.index;
        if (write.before == write.after) continue;
        write.builds_on = reads.has(field.address(now), static_cast<std::uint64_t>(write.before));
        observer.on_write(write);
        // The busy registers come first, so the rest seldom need a look.
        field.set(seen, write.after, vram);
        if (!bytes_differ(seen, now)) return;
    }
    std::memcpy(&seen, &now, sizeof seen);
}

}  // namespace

void RegisterWatch::remember(const Vram& vram) {
    screen_ = vram;
    planes_.clear();
    for (const Plane& plane : vram.planes()) planes_.push_back(plane);
    layers_.clear();
    for (const ObjectLayer& layer : vram.object_layers()) layers_.push_back(layer);
}

void RegisterWatch::report(const Vram& vram, Observer& observer, const ReadLog& reads) {
    compare<ScreenRegisters>(screen_, vram, {Device::screen}, vram, observer, reads);
    for (const Plane& plane : vram.planes()) {
        // A plane added since the last look began with nothing but its source, which may have changed too.
        if (plane.id() == static_cast<int>(planes_.size())) planes_.emplace_back().depth = plane.id();
        compare<detail::PlaneState>(planes_[plane.id()], plane, {Device::plane, plane.id()}, vram, observer, reads);
    }
    for (const ObjectLayer& layer : vram.object_layers()) {
        if (layer.id() == static_cast<int>(layers_.size())) layers_.emplace_back();
        compare<LayerRegisters>(layers_[layer.id()], layer, {Device::layer, layer.id()}, vram, observer, reads);
    }
}

}  // namespace hblank
