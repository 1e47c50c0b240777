#include "support/random_scene.hpp"

#include <array>
#include <bit>
#include <limits>

#include "hblank/registers.hpp"

namespace hblank::test {
namespace {

struct Shear {
    static constexpr std::string_view name = "shear";
    double slope = 0;

    void apply(const EffectLine& at, PlaneRegisters& registers) const {
        registers.scroll_x += slope * at.line + at.time;
        registers.scroll_y += at.line % 3;
        if (at.line % 7 == 0) registers.visible = false;
    }
};

}  // namespace

RandomScene::RandomScene(std::uint32_t seed) : random_(seed) {
    wildness_ = std::array{0, 4, 15, 45}[seed % 4];
    writes_art_ = chance(30);
    ppu.resize({chance(40) ? 64 * between(1, 3) : between(1, 150), between(4, 14)});
    ppu.backdrop = color();
    for (int n = between(1, 2); n > 0; --n) add_palette();
    for (int n = between(1, 3); n > 0; --n) add_map();
    add_bitmap({chance(50) ? 1 << between(0, 8) : between(1, 300), between(1, 20)});
    add_offsets();
    for (int n = between(1, 4); n > 0; --n) add_plane();
    for (int n = chance(10) ? 70 : between(1, 8); n > 0; --n) add_sprite();
    if (chance(15)) ppu.blend_table = &ppu.add_blend_table([](int back, int front) { return back ^ front; });
    scramble(Device::screen, 0);
    while (chance(25)) add_effect();
    for (const char* name : {"first", "second"}) {
        const Lines lines = chance(50) ? Lines{} : Lines{between(0, 5), between(3, 12)};
        const auto scribble = [this](int /*line*/) {
            ++handler_calls;
            while (chance(55)) write_something();
        };
        ppu.add_handler(name, scribble, lines);
    }
}

void RandomScene::vblank() {
    while (chance(70)) write_something();
}

int RandomScene::between(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

Color RandomScene::color() {
    Color result = rgb(static_cast<std::uint32_t>(random_()));
    if (chance(40)) result.a = static_cast<std::uint8_t>(chance(40) ? 0 : between(0, 255));
    return result;
}

Fixed RandomScene::number(double low, double high) {
    using Limits = std::numeric_limits<double>;
    constexpr std::array extremes{0.0,
                                  0.5,
                                  -0.5,
                                  1.0,
                                  -1.0,
                                  2e-5,
                                  1e-3,
                                  4097.,
                                  -65536.,
                                  1e9,
                                  -3e9,
                                  Limits::max(),
                                  -Limits::infinity(),
                                  Limits::quiet_NaN()};
    if (chance(wildness_ / 3)) return extremes[between(0, extremes.size() - 1)];
    const Fixed value = low + (high - low) * between(0, 10000) / 10000;
    return chance(40) ? Fixed(Fixed(value * 2).round() / 2.0) : value;
}

Cell RandomScene::cell(const TileMap& map) {
    return {.tile = chance(15) && map.id() % 2 == 1 ? -1 : between(0, map.tileset().count() - 1),
            .flip_x = chance(30),
            .flip_y = chance(30),
            .flip_diagonal = chance(20) && (map.layout().cell.width == map.layout().cell.height || rarely()),
            .priority = map.id() == 2 ? chance(30) : chance(2) && rarely(),
            .palette = chance(2) && rarely() ? &pick(ppu.palettes()) : nullptr};
}

Bitmap& RandomScene::add_bitmap(Size size) {
    Image image{.size = size};
    const bool indexed = chance(90) && !rarely();
    const bool hard = chance(50);
    // How many entries the art uses, and where they lie, decides how they are looked up.
    const int entries = std::array{8, 30, 64, 120, 256, 256}[between(0, 5)];
    const int first = chance(75) ? 0 : between(0, 256 - entries);
    for (int i = 0; i < size.width * size.height; ++i) {
        if (indexed) {
            image.indices.push_back(static_cast<std::uint8_t>(first + between(0, entries - 1)));
        } else {
            image.colors.push_back(color());
            if (hard && image.colors.back().a != 0) image.colors.back().a = 255;
        }
    }
    if (indexed && chance(50)) image.indices[0] = 0;
    return ppu.add_bitmap(image, &pick(ppu.palettes()));
}

void RandomScene::add_map() {
    const int side = chance(50) ? 8 : between(1, 24);
    const Size size{side, chance(70) ? side : between(1, 12)};
    std::vector<Tile> tiles = cut_tiles(add_bitmap({size.width * 3, size.height * 2}), {size});
    if (rarely()) tiles.push_back({&add_bitmap(size), {0, 0, size.width, size.height}});
    if (rarely()) {
        const Size odd{between(1, 3 * size.width), between(1, 3 * size.height)};
        tiles.push_back({&add_bitmap(odd), {0, 0, odd.width, odd.height}, {between(-9, 9), between(-9, 9)}});
        tiles.emplace_back();
    }
    if (chance(15) || rarely()) tiles[0].animation = 0;
    const int last = static_cast<int>(tiles.size()) - 1;
    Tileset& tileset = ppu.add_tileset(tiles, {{"blink", {{1, 17}, {last, 30}, {2, 10}}, chance(70)}});
    const MapLayout layout{chance(50) ? 1 << between(0, 5) : between(1, 30), between(1, 5), size,
                           static_cast<RenderOrder>(between(0, 3))};
    TileMap& map = ppu.add_map(tileset, layout);
    for (int i = 0; i < map.columns() * map.rows(); ++i) map.set(i % map.columns(), i / map.columns(), cell(map));
}

void RandomScene::add_palette() {
    std::vector<Color> colors(chance(70) ? 256 : between(1, 255));
    for (Color& each : colors) each = rgb(static_cast<std::uint32_t>(random_()));
    if (chance(80)) colors[chance(50) ? 0 : between(0, 3) % colors.size()].a = 0;
    if (rarely()) colors[between(0, 7) % colors.size()] = color();
    ppu.add_palette(colors);
}

void RandomScene::add_offsets() {
    ColumnOffsets& columns = ppu.add_column_offsets(between(1, chance(50) ? 8 : 20), chance(50) ? 0 : between(1, 9));
    for (int i = 0; i < columns.count(); ++i) columns.set(i, number(-20, 20));
    Displacement& shifts = ppu.add_displacement({between(1, 40), between(1, 4)});
    for (int i = 0; i < 60; ++i) {
        const Point at{between(0, shifts.size().width - 1), between(0, shifts.size().height - 1)};
        const Fixed shift_x = number(-9, 9);
        shifts.set(at.x, at.y, shift_x, number(-9, 9));
    }
}

void RandomScene::add_plane() {
    Plane& plane = ppu.add_plane(*static_cast<Source*>(ppu.object(object_for("source"))));
    plane.scroll_x = number(-300, 300);
    plane.scroll_y = number(-30, 30);
    if (chance(30)) plane.set_edge(static_cast<Edge>(between(0, 2)));
    if (chance(20)) plane.scale_x = number(0.2, 3);
    if (chance(10)) plane.angle = number(-180, 180);
    if (chance(15)) scramble(Device::plane, plane.id(), find_register(Device::plane, "blend"));
    if (chance(10)) plane.columns = &ppu.column_offsets()[0];
    if (chance(15)) plane.depth = number(-1, 4);
    if (chance(10)) plane.tier = between(-1, 2);
    scramble(Device::plane, plane.id());
}

void RandomScene::add_sprite() {
    Sprite& sprite = ppu.add_sprite(pick(ppu.tilesets()));
    sprite.tile = between(0, 3);
    sprite.x = number(-20, ppu.width());
    sprite.y = number(-10, ppu.height());
    if (chance(30)) sprite.depth = between(-1, 4);
    if (chance(15)) sprite.angle = number(-180, 180);
    if (chance(15)) sprite.scale_x = number(0.2, 3);
    if (chance(10)) sprite.tier = between(-1, 2);
    scramble(Device::sprite, sprite.id());
}

void RandomScene::add_effect() {
    const Shear shear{number(-2, 2)};
    if (chance(50)) {
        ppu.add_effect(pick(ppu.planes()), shear);
    } else {
        ppu.add_effect(pick(ppu.sprites()), shear);
    }
}

std::int64_t RandomScene::object_for(std::string_view register_name) {
    if (register_name == "source")
        return chance(65) ? object_code(&pick(ppu.maps())) : object_code(&pick(ppu.bitmaps()));
    if (register_name == "tileset") return object_code(&pick(ppu.tilesets()));
    if (register_name == "blend_table" || chance(30)) return -1;
    if (register_name == "columns") return object_code(&pick(ppu.column_offsets()));
    return register_name == "displacement" ? object_code(&pick(ppu.displacements()))
                                           : object_code(&pick(ppu.palettes()));
}

void RandomScene::scramble(Device device, int object) {
    for (int index = 0; index < static_cast<int>(registers(device).size()); ++index) {
        if (chance(50) && rarely()) scramble(device, object, index);
    }
}

/// Gives a register a random value that fits its description.
void RandomScene::scramble(Device device, int object, int index) {
    const Register& described = registers(device)[index];
    std::int64_t value = between(static_cast<int>(described.low), static_cast<int>(described.high));
    if (described.type == RegisterType::fixed) {
        const double shrink = described.high >= 32 && described.unit == "px" ? 3 : 1;
        value = number(described.low / shrink, described.high / shrink).raw();
    }
    if (described.type == RegisterType::color) value = std::bit_cast<std::uint32_t>(color());
    if (described.type == RegisterType::object) value = object_for(described.name);
    if (described.unit == "line") value = chance(5) ? std::array{INT_MIN, INT_MAX}[value & 1] : value % 16;
    if (described.name == "blend" && chance(50)) value %= static_cast<int>(Blend::screen) + 1;
    if (described.name == "tile") value %= 6;
    if (described.name == "animation") value = value % 2 == 0 ? 0 : -1;
    if (described.name == "depth") value = number(-1, 4).raw();
    if (described.name == "visible" || described.name == "show_sprites") value = chance(80) ? 1 : 0;
    ppu.poke({device, object, index}, value);
}

void RandomScene::write_something() {
    const auto scramble_one = [&](Device device, int object) {
        const int last = static_cast<int>(registers(device).size()) - 1;
        scramble(device, object, between(0, rarely() ? last : 1));
    };
    const int choice = between(0, 9);
    if (choice < 3) {
        scramble_one(Device::plane, pick(ppu.planes()).id());
    } else if (choice < 5) {
        scramble_one(Device::sprite, pick(ppu.sprites()).id());
    } else if (choice == 5 && chance(50)) {
        scramble_one(Device::screen, 0);
    } else if (choice == 5) {
        const Device device = chance(70) ? Device::sprite : Device::plane;
        scramble(device, between(0, ppu.object_count(device) - 1), find_register(device, "depth"));
    } else if (choice < 8) {
        Palette& palette = pick(ppu.palettes());
        const int entry = between(0, 7);
        palette[entry] = chance(20) ? color() : rgb(static_cast<std::uint32_t>(random_()));
    } else {
        write_memory();
    }
}

void RandomScene::write_memory() {
    const auto place_in = [&](Size size) { return Point{between(0, size.width - 1), between(0, size.height - 1)}; };
    if (writes_art_ && chance(50)) {
        Bitmap& bitmap = pick(ppu.bitmaps());
        const Point at = place_in(bitmap.size());
        for (int x = 0; x <= at.x; ++x) {
            if (bitmap.indexed()) {
                bitmap.set(x, at.y, between(0, 9));
            } else {
                bitmap.set(x, at.y, color());
            }
        }
    } else if (chance(70)) {
        TileMap& map = pick(ppu.maps());
        const Point at = place_in({map.columns(), map.rows()});
        map.set(at.x, at.y, chance(5) ? Cell{} : cell(map));
    } else if (chance(50)) {
        ppu.column_offsets()[0].set(0, number(-20, 20));
    } else {
        const Point at = place_in(ppu.displacements()[0].size());
        ppu.displacements()[0].set(at.x, at.y, number(-9, 9), 1);
    }
}

}  // namespace hblank::test
