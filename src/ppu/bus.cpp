// Reaching everything in video memory by address, as a debugger does.
#include <array>
#include <bit>

#include "hblank/error.hpp"
#include "hblank/registers.hpp"
#include "hblank/vram.hpp"
#include "ppu/fields.hpp"

namespace hblank {
namespace {

constexpr int device_bits = 4;

template <class T>
T from_bytes(std::int64_t value) {
    return std::bit_cast<T>(static_cast<std::uint32_t>(value));
}

std::int64_t to_bytes(auto value) { return std::bit_cast<std::uint32_t>(value); }

// Each of these says how the values of one kind of object are laid out, read and written. `at` is the value's place
// in its rows or, if there are none, has its index in x.

template <class Owner>
struct RegisterPort {
    static ValueLayout layout(const Owner& /*owner*/) { return {static_cast<int>(fields<Owner>().size())}; }
    static std::int64_t peek(const Owner& owner, Point at) { return fields<Owner>()[at.x].get(owner); }
    static void poke(Owner& owner, Point at, std::int64_t value, const Vram& vram) {
        fields<Owner>()[at.x].set(owner, value, vram);
    }
};

struct PalettePort {
    static ValueLayout layout(const Palette& /*palette*/) { return {Palette::size, 0, RegisterType::color}; }
    static std::int64_t peek(const Palette& palette, Point at) { return to_bytes(palette.get(at.x)); }
    static void poke(Palette& palette, Point at, std::int64_t value) { palette.set(at.x, from_bytes<Color>(value)); }
};

struct ColumnsPort {
    static ValueLayout layout(const ColumnOffsets& table) { return {table.count(), 0, RegisterType::fixed}; }
    static std::int64_t peek(const ColumnOffsets& table, Point at) { return table.get(at.x).raw(); }
    static void poke(ColumnOffsets& table, Point at, std::int64_t value) { table.set(at.x, Fixed::from_raw(value)); }
};

ValueLayout in_rows(Size size, RegisterType type = RegisterType::whole) {
    return {size.width * size.height, size.width, type};
}

struct BitmapPort {
    static ValueLayout layout(const Bitmap& bitmap) {
        return in_rows(bitmap.size(), bitmap.indexed() ? RegisterType::whole : RegisterType::color);
    }
    static std::int64_t peek(const Bitmap& bitmap, Point at) {
        return bitmap.indexed() ? bitmap.index(at.x, at.y) : to_bytes(bitmap.color(at.x, at.y));
    }
    static void poke(Bitmap& bitmap, Point at, std::int64_t value) {
        if (bitmap.indexed()) return bitmap.set(at.x, at.y, static_cast<int>(value));
        bitmap.set(at.x, at.y, from_bytes<Color>(value));
    }
};

struct MapPort {
    static ValueLayout layout(const TileMap& map) { return in_rows({map.columns(), map.rows()}); }
    static std::int64_t peek(const TileMap& map, Point at) { return map.pack(map.cell(at.x, at.y)); }
    static void poke(TileMap& map, Point at, std::int64_t value) {
        map.set(at.x, at.y, map.unpack(static_cast<std::uint32_t>(value)));
    }
};

struct DisplacementPort {
    static ValueLayout layout(const Displacement& map) { return in_rows(map.size()); }
    static std::int64_t peek(const Displacement& map, Point at) { return to_bytes(map.shifts().at(at.x, at.y)); }
    static void poke(Displacement& map, Point at, std::int64_t value) {
        const auto shift = from_bytes<Displacement::Shift>(value);
        map.set(at.x, at.y, shift.x, shift.y);
    }
};

/// A tileset has no values: its pixels are in bitmaps.
struct TilesetPort {
    static ValueLayout layout(const Tileset& /*tileset*/) { return {}; }
    static std::int64_t peek(const Tileset& /*tileset*/, Point /*at*/) { return 0; }
    static void poke(Tileset& /*tileset*/, Point /*at*/, std::int64_t /*value*/) {}
};

Point place_in(const ValueLayout& layout, const Address& address) {
    if (address.index < 0 || address.index >= layout.count) {
        throw Error(std::string(device_name(address.device)) + " " + std::to_string(address.object) + " has " +
                    std::to_string(layout.count) + " values, so none is number " + std::to_string(address.index));
    }
    if (layout.row_length == 0) return {address.index, 0};
    return {address.index % layout.row_length, address.index / layout.row_length};
}

/// Stands in for the bank that the screen does not have.
template <class Chip>
struct ScreenBank {
    Chip& vram;

    static int count() { return 1; }
    Chip& operator[](int /*id*/) const { return vram; }
};

enum class Writes : std::uint8_t { undone, stay };

struct DeviceEntry {
    std::string_view name;
    Writes writes;
    int (*count)(const Vram& vram);
    const VideoObject* (*object)(const Vram& vram, int id);
    ValueLayout (*layout)(const Vram& vram, int id);
    std::int64_t (*peek)(const Vram& vram, const Address& address);
    void (*poke)(Vram& vram, const Address& address, std::int64_t value);
};

/// `BankOf` is a lambda from a Vram to the device's bank.
template <class Port, class BankOf>
constexpr DeviceEntry device(std::string_view name, Writes writes, BankOf /*bank_of*/) {
    return {name,
            writes,
            [](const Vram& vram) { return BankOf{}(vram).count(); },
            [](const Vram& vram, int id) -> const VideoObject* {
                [[maybe_unused]] const auto* object = &BankOf{}(vram)[id];
                if constexpr (std::is_convertible_v<decltype(object), const VideoObject*>) return object;
                return nullptr;
            },
            [](const Vram& vram, int id) { return Port::layout(BankOf{}(vram)[id]); },
            [](const Vram& vram, const Address& address) {
                const auto& object = BankOf{}(vram)[address.object];
                return Port::peek(object, place_in(Port::layout(object), address));
            },
            [](Vram& vram, const Address& address, std::int64_t value) {
                auto& object = BankOf{}(vram)[address.object];
                const Point at = place_in(Port::layout(object), address);
                if constexpr (requires { Port::poke(object, at, value); }) {
                    Port::poke(object, at, value);
                } else {
                    Port::poke(object, at, value, vram);
                }
            }};
}

#define BANK(bank) ([](auto& vram) -> auto& { return vram.bank(); })

/// In the order of Device.
constexpr std::array device_table{
    device<RegisterPort<ScreenRegisters>>("screen", Writes::undone,
                                          []<class Chip>(Chip& vram) { return ScreenBank<Chip>{vram}; }),
    device<RegisterPort<detail::PlaneState>>("plane", Writes::undone, BANK(planes)),
    device<RegisterPort<Sprite>>("sprite", Writes::undone, BANK(sprites)),
    device<PalettePort>("palette", Writes::undone, BANK(palettes)),
    device<BitmapPort>("bitmap", Writes::stay, BANK(bitmaps)),
    device<MapPort>("map", Writes::stay, BANK(maps)),
    device<TilesetPort>("tileset", Writes::stay, BANK(tilesets)),
    device<ColumnsPort>("columns", Writes::undone, BANK(column_offsets)),
    device<DisplacementPort>("displacement", Writes::stay, BANK(displacements)),
    device<RegisterPort<LayerRegisters>>("layer", Writes::undone, BANK(object_layers)),
};

#undef BANK

const DeviceEntry& entry_for(Device device) {
    const auto place = static_cast<std::size_t>(device);
    if (place >= device_table.size()) throw Error("there is no device " + std::to_string(place));
    return device_table[place];
}

/// An Error unless the device has that object.
const DeviceEntry& entry_for(const Vram& vram, Device device, std::int64_t id) {
    const DeviceEntry& entry = entry_for(device);
    if (id < 0 || id >= entry.count(vram))
        throw Error("there is no " + std::string(entry.name) + " " + std::to_string(id));
    return entry;
}

}  // namespace

std::string_view device_name(Device device) { return entry_for(device).name; }

bool is_memory(Device device) { return entry_for(device).writes == Writes::stay; }

std::int64_t object_code(const VideoObject* object) {
    return object == nullptr ? -1 : (std::int64_t{object->id()} << device_bits) | static_cast<int>(object->device());
}

int Vram::object_count(Device device) const { return entry_for(device).count(*this); }

const VideoObject* Vram::object(Device device, int id) const { return entry_for(*this, device, id).object(*this, id); }

const VideoObject* Vram::object(std::int64_t code) const {
    if (code < 0) return nullptr;
    const auto device = static_cast<Device>(code & ((1 << device_bits) - 1));
    const std::int64_t id = code >> device_bits;
    const VideoObject* found = entry_for(*this, device, id).object(*this, static_cast<int>(id));
    if (found == nullptr) throw Error(std::to_string(code) + " is not the code of an object");
    return found;
}

ValueLayout Vram::value_layout(Device device, int id) const { return entry_for(*this, device, id).layout(*this, id); }

std::int64_t Vram::peek(const Address& address) const {
    return entry_for(*this, address.device, address.object).peek(*this, address);
}

void Vram::poke(const Address& address, std::int64_t value) {
    entry_for(*this, address.device, address.object).poke(*this, address, value);
}

void Vram::copy_new_objects(const Vram& original) {
    // Calls `copy` for each object of `from` past the end of `copies`, and labels the result alike.
    const auto copy_new = [](const auto& copies, const auto& from, auto copy) {
        for (int id = copies.count(); id < from.count(); ++id) {
            VideoObject& object = copy(from[id]);
            object.name = from[id].name;
            object.level = from[id].level;
            object.tier = from[id].tier;
            object.scene_ = from[id].scene();
        }
    };
    const auto copy_values = [&](VideoObject& copy) -> VideoObject& {
        const int count = value_layout(copy.device(), copy.id()).count;
        for (Address at{copy.device(), copy.id(), 0}; at.index < count; ++at.index) poke(at, original.peek(at));
        return copy;
    };
    copy_new(palettes_, original.palettes_, [&](const Palette& palette) -> auto& {
        return copy_values(add_palette(std::span(palette.original()).first(palette.count())));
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
        return copy_values(add_map(tilesets_[map.tileset().id()], map.layout()));
    });
    copy_new(columns_, original.columns_, [&](const ColumnOffsets& table) -> auto& {
        return copy_values(add_column_offsets(table.column_width(), table.count()));
    });
    copy_new(displacements_, original.displacements_,
             [&](const Displacement& map) -> auto& { return copy_values(add_displacement(map.size())); });
    // Any source or tileset will do to begin with: the right one comes with the registers.
    copy_new(planes_, original.planes_, [&](const Plane& /*plane*/) -> auto& {
        return copy_values(bitmaps_.empty() ? add_plane(maps_[0]) : add_plane(bitmaps_[0]));
    });
    copy_new(sprites_, original.sprites_, [&](const Sprite& /*sprite*/) -> auto& {
        int id = 0;
        while (tilesets_[id].count() == 0) ++id;
        return copy_values(add_sprite(tilesets_[id]));
    });
    copy_new(layers_, original.layers_, [&](const ObjectLayer& layer) -> auto& {
        return copy_values(add_object_layer(layer.members(), layer.size()));
    });
}

}  // namespace hblank
