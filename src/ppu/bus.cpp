// Reaching everything in video memory by address, as a debugger does.
#include <bit>

#include "hblank/error.hpp"
#include "hblank/registers.hpp"
#include "hblank/vram.hpp"
#include "ppu/fields.hpp"

namespace hblank {
namespace {

constexpr int device_bits = 4;

auto& checked(auto& bank, Device device, std::int64_t id) {
    if (id < 0 || id >= bank.count()) {
        throw Error("there is no " + std::string(device_name(device)) + " " + std::to_string(id));
    }
    return bank[static_cast<int>(id)];
}

auto& checked(auto& bank, const Address& address) { return checked(bank, address.device, address.object); }

template <class Owner>
const Field<Owner>& field_at(const Address& address) {
    if (address.index < 0 || address.index >= static_cast<int>(fields<Owner>().size())) {
        throw Error("a " + std::string(device_name(address.device)) + " has no register " +
                    std::to_string(address.index));
    }
    return fields<Owner>()[address.index];
}

Point place(int index, int width) { return {index % width, index / width}; }

template <class T>
T from_bytes(std::int64_t value) {
    return std::bit_cast<T>(static_cast<std::uint32_t>(value));
}

std::int64_t to_bytes(auto value) { return std::bit_cast<std::uint32_t>(value); }

/// Calls `copy` for each object of `original` past the end of `copies`, and names the result alike.
template <class T, class Copy>
void copy_new(const Bank<T>& copies, const Bank<T>& original, Copy copy) {
    for (int id = copies.count(); id < original.count(); ++id) copy(original[id]).name = original[id].name;
}

}  // namespace

std::int64_t object_code(const VideoObject* object) {
    return object == nullptr ? -1 : (std::int64_t{object->id()} << device_bits) | static_cast<int>(object->device());
}

const VideoObject* Vram::object(std::int64_t code) const {
    if (code < 0) return nullptr;
    const auto device = static_cast<Device>(code & ((1 << device_bits) - 1));
    const std::int64_t id = code >> device_bits;
    switch (device) {
        case Device::plane:
            return &checked(planes_, device, id);
        case Device::sprite:
            return &checked(sprites_, device, id);
        case Device::layer:
            return &checked(layers_, device, id);
        case Device::palette:
            return &checked(palettes_, device, id);
        case Device::bitmap:
            return &checked(bitmaps_, device, id);
        case Device::map:
            return &checked(maps_, device, id);
        case Device::tileset:
            return &checked(tilesets_, device, id);
        case Device::columns:
            return &checked(columns_, device, id);
        case Device::displacement:
            return &checked(displacements_, device, id);
        default:
            throw Error(std::to_string(code) + " is not the code of an object");
    }
}

std::int64_t Vram::peek(const Address& address) const {
    switch (address.device) {
        case Device::screen:
            return field_at<ScreenRegisters>(address).get(*this);
        case Device::plane:
            return field_at<PlaneRegisters>(address).get(checked(planes_, address));
        case Device::sprite:
            return field_at<Sprite>(address).get(checked(sprites_, address));
        case Device::layer:
            return field_at<LayerRegisters>(address).get(checked(layers_, address));
        case Device::palette:
            return to_bytes(checked(palettes_, address).get(address.index));
        case Device::columns:
            return checked(columns_, address).get(address.index).raw();
        case Device::bitmap: {
            const Bitmap& bitmap = checked(bitmaps_, address);
            const auto [x, y] = place(address.index, bitmap.size().width);
            return bitmap.indexed() ? bitmap.index(x, y) : to_bytes(bitmap.color(x, y));
        }
        case Device::map: {
            const TileMap& map = checked(maps_, address);
            const auto [column, row] = place(address.index, map.columns());
            return map.pack(map.cell(column, row));
        }
        case Device::displacement: {
            const Displacement& map = checked(displacements_, address);
            const auto [x, y] = place(address.index, map.size().width);
            const Point shift = map.get(x, y);
            return to_bytes(
                Displacement::Shift{static_cast<std::int16_t>(shift.x), static_cast<std::int16_t>(shift.y)});
        }
        default:
            throw Error("a tileset has no addresses: its pixels are in bitmaps");
    }
}

void Vram::poke(const Address& address, std::int64_t value) {
    switch (address.device) {
        case Device::screen:
            return field_at<ScreenRegisters>(address).set(*this, value, *this);
        case Device::plane:
            return field_at<PlaneRegisters>(address).set(checked(planes_, address), value, *this);
        case Device::sprite:
            return field_at<Sprite>(address).set(checked(sprites_, address), value, *this);
        case Device::layer:
            return field_at<LayerRegisters>(address).set(checked(layers_, address), value, *this);
        case Device::palette:
            return checked(palettes_, address).set(address.index, from_bytes<Color>(value));
        case Device::columns:
            return checked(columns_, address).set(address.index, Fixed::from_raw(value));
        case Device::bitmap: {
            Bitmap& bitmap = checked(bitmaps_, address);
            const auto [x, y] = place(address.index, bitmap.size().width);
            return bitmap.indexed() ? bitmap.set(x, y, static_cast<int>(value))
                                    : bitmap.set(x, y, from_bytes<Color>(value));
        }
        case Device::map: {
            TileMap& map = checked(maps_, address);
            const auto [column, row] = place(address.index, map.columns());
            return map.set(column, row, map.unpack(static_cast<std::uint32_t>(value)));
        }
        case Device::displacement: {
            Displacement& map = checked(displacements_, address);
            const auto [x, y] = place(address.index, map.size().width);
            const auto shift = from_bytes<Displacement::Shift>(value);
            return map.set(x, y, shift.x, shift.y);
        }
        default:
            throw Error("a tileset has no addresses: its pixels are in bitmaps");
    }
}

void Vram::copy_new_objects(const Vram& original) {
    const auto copy_values = [&](VideoObject& copy, int count) -> VideoObject& {
        for (Address at{copy.device(), copy.id(), 0}; at.index < count; ++at.index) poke(at, original.peek(at));
        return copy;
    };
    const auto copy_registers = [&](VideoObject& copy) -> VideoObject& {
        return copy_values(copy, static_cast<int>(registers(copy.device()).size()));
    };
    copy_new(palettes_, original.palettes_, [&](const Palette& palette) -> auto& {
        return copy_values(add_palette(std::span(palette.original()).first(palette.count())), Palette::size);
    });
    copy_new(bitmaps_, original.bitmaps_, [&](const Bitmap& bitmap) -> auto& {
        return add_bitmap(bitmap.image(), bitmap.indexed() ? &palettes_[bitmap.palette().id()] : nullptr);
    });
    copy_new(tilesets_, original.tilesets_, [&](const Tileset& tileset) -> auto& {
        std::vector<Tile> tiles = tileset.tiles();
        for (Tile& tile : tiles) tile.bitmap = static_cast<Bitmap*>(object(object_code(tile.bitmap)));
        return add_tileset(std::move(tiles), tileset.animations());
    });
    copy_new(maps_, original.maps_, [&](const TileMap& map) -> auto& {
        return copy_values(add_map(tilesets_[map.tileset().id()], map.layout()), map.columns() * map.rows());
    });
    copy_new(columns_, original.columns_, [&](const ColumnOffsets& table) -> auto& {
        return copy_values(add_column_offsets(table.column_width(), table.count()), table.count());
    });
    copy_new(displacements_, original.displacements_, [&](const Displacement& map) -> auto& {
        return copy_values(add_displacement(map.size()), map.size().width * map.size().height);
    });
    // Any source or tileset will do to begin with: the right one comes with the registers.
    copy_new(planes_, original.planes_, [&](const Plane& /*plane*/) -> auto& {
        return copy_registers(bitmaps_.empty() ? add_plane(maps_[0]) : add_plane(bitmaps_[0]));
    });
    copy_new(sprites_, original.sprites_, [&](const Sprite& /*sprite*/) -> auto& {
        int id = 0;
        while (tilesets_[id].count() == 0) ++id;
        return copy_registers(add_sprite(tilesets_[id]));
    });
    copy_new(layers_, original.layers_, [&](const ObjectLayer& layer) -> auto& {
        return copy_registers(add_object_layer(layer.members(), layer.size()));
    });
}

}  // namespace hblank
