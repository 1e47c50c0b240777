#include "hblank/plane.hpp"

#include "hblank/vram.hpp"
#include "ppu/map_store.hpp"
#include "ppu/mapping.hpp"

namespace hblank {

double PlaneRegisters::row_at(int line) const {
    return scroll_y + pivot_y + linear_of(*this, Turn(angle)).yy * (line + 0.5 - pivot_y) - 0.5;
}

void PlaneRegisters::show_row(double row, int line) {
    scroll_y = 0;
    scroll_y = row - row_at(line);
}

Plane::Plane(const Slot& slot, Source& shown) : VideoObject(slot) {
    source = &shown;
    depth = id();
}

Size Plane::size() const { return source == nullptr ? Size{} : source->size(); }

const Palette& Plane::palette() const {
    if (palette_override != nullptr) return *palette_override;
    if (source == nullptr || source->device() == Device::bitmap) return bitmap().palette();
    const Palette* used = MapStore::of(map()).traits().palette;
    return used == nullptr ? map().tileset().palette() : vram().palettes()[used->id()];
}

const Bitmap& Plane::bitmap() const {
    if (source == nullptr || source->device() != Device::bitmap) fail("it does not show a bitmap");
    return static_cast<Bitmap&>(*source);
}

const TileMap& Plane::map() const {
    if (source == nullptr || source->device() != Device::map) fail("it does not show a tile map");
    return static_cast<TileMap&>(*source);
}

void Plane::show_row(double row) { show_row(row, vram().line()); }

}  // namespace hblank
