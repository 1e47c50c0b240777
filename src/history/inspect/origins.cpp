#include "history/inspect/origins.hpp"

#include "hblank/ppu.hpp"

namespace hblank::history {
namespace {

/// Holds a plane and a sprite that nothing has been written to, and that show nothing.
struct Untouched : Ppu {
    Untouched() : Ppu({1, 1}) {
        Bitmap& dot = add_bitmap({.size = {1, 1}, .colors = {black}});
        add_plane(dot).source = nullptr;
        add_sprite(add_tileset(dot, {.tile = {1, 1}})).tileset = nullptr;
    }
};

}  // namespace

Origins::Origins(const FrameRecord& record, int line, bool entered) {
    for (const Event& event : record.events_of(vblank_line, entered ? line : line - 1)) {
        if (event.by_effect() && event.line < line - 1) continue;
        Origin& origin = origins_[address_key(event.write.address)];
        if (!event.by_effect()) origin.code = &event;
        if (event.line == line) {
            if (event.by_effect()) origin.effect = &event;
            if (!origin.above) origin.above = event.write.before;
        } else if (event.by_effect() && entered) {
            origin.above = event.write.after;
        }
    }
}

Origin Origins::of(const Address& address) const {
    const auto found = origins_.find(address_key(address));
    return found == origins_.end() ? Origin{} : found->second;
}

bool Origins::in_use(const Address& address, std::int64_t value) const {
    static const Untouched untouched;
    constexpr int position_registers = 2;
    static const int depth = find_register(Device::plane, "depth");
    if (address.device == Device::plane && address.index == depth) value -= address.object * Fixed::one;
    return address.index < position_registers || origins_.contains(address_key(address)) ||
           value != untouched.peek({address.device, 0, address.index});
}

}  // namespace hblank::history
