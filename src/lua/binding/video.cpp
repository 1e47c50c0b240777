// Colours, planes and art.
#include <algorithm>

#include "lua/binding/api.hpp"

namespace hblank::lua {
namespace {

void check_area(Size size, int most_pixels) {
    if (size.width < 1 || size.height < 1 || std::int64_t{size.width} * size.height > most_pixels) {
        throw Error("the size must be from 1x1 to " + std::to_string(most_pixels) + " pixels in all");
    }
}

void add_image(Call& c) {
    Image image{c[1]["size"].size()};
    check_area(image.size, limits::bitmap_pixels);
    const std::size_t pixels = static_cast<std::size_t>(image.size.width) * image.size.height;
    Palette* shared = c[2].as_or_null<Palette>();
    image.palette = c[1]["palette"].colors();
    image.colors = c[1]["colors"].colors();
    c[1]["indices"].each([&](Value index) { image.indices.push_back(static_cast<std::uint8_t>(index.entry())); });
    if (image.indices.empty() && image.colors.empty()) {
        shared != nullptr || !image.palette.empty() ? image.indices.resize(pixels)
                                                    : image.colors.resize(pixels, transparent);
    }
    c.give(c.game.add_bitmap(image, shared));
}

Grid grid_of(Value grid) {
    if (!grid.is_table() || !grid["tile"].given()) return {grid.size()};
    grid.allow_only({"tile", "margin", "spacing"});
    return {grid["tile"].size(), grid["margin"].whole(0), grid["spacing"].whole(0)};
}

void add_any_tileset(Call& c) {
    if (!c[1].is_table()) return c.give(c.game.add_tileset(c[1].as<Bitmap>(), grid_of(c[2])));
    std::vector<Tile> tiles;
    c[1].each([&](Value tile) {
        tile.allow_only({"bitmap", "area", "offset"});
        tiles.push_back({&tile["bitmap"].as<Bitmap>(), tile["area"].rect(),
                         tile["offset"].given() ? tile["offset"].point() : Point{}});
    });
    c.give(c.game.add_tileset(std::move(tiles)));
}

Cell cell_of(Value cell) {
    if (!cell.is_table()) return {cell.whole()};
    return {cell["tile"].whole(-1),       cell["flip_x"].flag(false),
            cell["flip_y"].flag(false),   cell["flip_diagonal"].flag(false),
            cell["priority"].flag(false), cell["palette"].as_or_null<Palette>()};
}

void give_cell(Call& c, const Cell& cell) {
    lua_createtable(c.lua, 0, 6);
    set_field(c.lua, "tile", cell.tile);
    set_field(c.lua, "flip_x", cell.flip_x);
    set_field(c.lua, "flip_y", cell.flip_y);
    set_field(c.lua, "flip_diagonal", cell.flip_diagonal);
    set_field(c.lua, "priority", cell.priority);
    set_field(c.lua, "palette", cell.palette);
    c.gave();
}

void give_texel(Call& c, const std::optional<Texel>& texel) {
    if (!texel) return c.give(static_cast<const VideoObject*>(nullptr));
    lua_createtable(c.lua, 0, 6);
    set_field(c.lua, "color", texel->color);
    set_field(c.lua, "position", texel->position);
    set_field(c.lua, "tile", texel->tile);
    set_field(c.lua, "cell", texel->cell);
    set_field(c.lua, "palette", texel->palette);
    set_field(c.lua, "entry", texel->entry);
    c.gave();
}

/// The script's function is called for every pair first, since a C++ one can carry nothing.
void add_scripted_blend_table(Call& c) {
    thread_local std::vector<int> finished;
    std::vector<int> results;
    const auto combine = c[1].function();
    for (int pair = 0; pair < 256 * 256; ++pair, lua_settop(c.lua, 1)) {
        combine->push(c.lua);
        push(c.lua, pair / 256);
        push(c.lua, pair % 256);
        lua_call(c.lua, 2, 1);
        results.push_back(Value(c.lua, lua_gettop(c.lua), "its result").whole());
    }
    finished = std::move(results);
    c.give(c.game.add_blend_table([](int back, int front) { return finished[back * 256 + front]; }));
}

Palette& whole_palette(Call& c) {
    c.game.spend(Palette::size);
    return c.self<Palette>();
}

// clang-format off
constexpr Entry video_table[] = {
    {"Color = integer|string", "0xRRGGBB, what rgb() gives, or \"#RRGGBBAA\"."},
    {"Size = integer|[integer, integer]|{width: integer, height: integer}", "One number is a square."},
    {"Point = [integer, integer]|{x: integer, y: integer}", "A pixel."},
    {"Rect = integer[]|{x: integer, y: integer, width: integer, height: integer}", "A box of pixels."},
    {"Lines = integer|integer[]|{first?: integer, last?: integer}", "An inclusive range of screen lines."},
    {"Grid = Size|{tile: Size, margin?: integer, spacing?: integer}|table", "How to cut a picture into tiles."},
    {"Image = {size: Size, indices?: integer[], palette?: Color[], colors?: Color[]}",
     "A picture, row by row. With no pixels it is blank."},
    {"Cell = {tile?: integer, flip_x?: boolean, flip_y?: boolean, flip_diagonal?: boolean, priority?: boolean, "
     "palette?: Palette}", "Tile -1 is empty."},
    {"Texel = {color: Color, position: Point, tile: integer, cell: Point, palette?: Palette, entry: integer}",
     "One pixel of art."},
    {R"(Edge = "wrap"|"clamp"|"clear")", "What lies beyond a plane's own pixels."},
    {R"(Colors = "as_saved"|"indexed"|"indexed_if_few")", "With \"indexed\", an RGBA file gets a palette."},
    {R"(RenderOrder = "right_down"|"right_up"|"left_down"|"left_up")",
     "Which of a map's tiles is in front where they overlap."},

    {"white: Color", "", [](Call& c) { c.give(white); }},
    {"black: Color", "", [](Call& c) { c.give(black); }},
    {"transparent: Color", "", [](Call& c) { c.give(transparent); }},
    {"rgb(r: number, g?: number, b?: number, a?: number): Color",
     "A colour from channels of 0 to 255, or from 0xRRGGBB alone.", [](Call& c) {
        c.give(c[2].given() ? rgb(c[1].whole(), c[2].whole(), c[3].whole(), c[4].whole(255)) : c[1].color()); }},
    {"channels(color: Color): integer, integer, integer, integer", "Its red, green, blue and alpha.", [](Call& c) {
        const Color color = c[1].color();
        for (const int channel : {color.r, color.g, color.b, color.a}) c.give(channel); }},
    {"mix(from: Color, to: Color, amount: number): Color", "`from` at 0 and `to` at 1.",
     [](Call& c) { c.give(mix(c[1].color(), c[2].color(), c[3].number())); }},
    {"blend(back: Color, front: Color, mode?: string): Color", "Puts one colour on another.", [](Call& c) {
        const Choices modes = registers(Device::plane)[find_register(Device::plane, "blend")].choices;
        c.give(blend(c[1].color(), c[2].color(), c[3].choice(modes, Blend::normal))); }},

    {"screen: Screen",
     "The screen's registers, as a target for a table. Each is also a global, as in `backdrop = 0x102040`.",
     [](Call& c) { c.give_part<Vram>(c.game); }},
    {"width(): integer", "Of the screen.", [](Call& c) { c.give(c.game.width()); }},
    {"height(): integer", "Of the screen.", [](Call& c) { c.give(c.game.height()); }},
    {"screen_size(): Size", "", [](Call& c) { c.give(c.game.screen_size()); }},
    {"resize(size: Size)", "Sets the screen's size, as in `resize{320, 224}`, unless --size gave one.", [](Call& c) {
        const Size size = c[1].size();
        if (c.game.is_size_fixed) return;
        c.game.resize(size);
        c.game.spend(std::int64_t{size.width} * size.height / 8); }},

    {"load_bitmap(file: string, colors?: Colors): Bitmap", "A picture. Asking again gives the same one.", [](Call& c) {
        c.give(c.game.loader().bitmap(c[1].text(), c[2].choice(choices_of("Colors"), Colors::as_saved))); }},
    {"load_tileset(file: string, grid?: Grid, colors?: Colors): Tileset",
     "A picture cut into tiles, or a sprite sheet with its animations.", [](Call& c) {
        const Colors colors = c[3].choice(choices_of("Colors"), Colors::as_saved);
        c.give(c[2].given() ? c.game.loader().tileset(c[1].text(), grid_of(c[2]), colors)
                            : c.game.loader().tileset(c[1].text(), colors)); }},
    {"load_palette(file: string): Palette", "From a palette file or a picture.",
     [](Call& c) { c.give(c.game.load_palette(c[1].text())); }},
    {"add_plane(source: string|Bitmap|TileMap, name?: string): Plane",
     "A plane that shows a picture or a map, in front of the planes so far.", [](Call& c) {
        if (c[1].is_text()) return c.give(c.game.add_plane(c[1].text(), c[2].text("")));
        if (!c[1].is(Kind::Bitmap) && !c[1].is(Kind::TileMap)) c[1].refuse("a file's name, a Bitmap or a TileMap");
        c.give(c.game.add_plane(static_cast<Source&>(c[1].as<VideoObject>()), c[2].text(""))); }},
    {"add_artwork(file: string, options?: {tag?: string, hidden?: string[], colors?: Colors}): Plane[]",
     "Planes that play an animation: one for each layer of an Aseprite file.", [](Call& c) {
        const Colors colors = c[2]["colors"].choice(choices_of("Colors"), Colors::as_saved);
        c.give_list(c.game.loader()
                        .artwork(c[1].text(),
                                 {.tag = c[2]["tag"].text(""), .hidden = c[2]["hidden"].texts(), .colors = colors})
                        .planes); }},
    {"add_palette(colors: Color[]): Palette", "The first of the list is entry 0.",
     [](Call& c) { c.give(c.game.add_palette(c[1].colors())); }},
    {"add_bitmap(image: Image, palette?: Palette): Bitmap", "It is indexed if it has a palette, its own or this.",
     add_image},
    {"add_tileset(art: Bitmap|table[], grid?: Grid): Tileset",
     "A bitmap cut by a grid, or a list of {bitmap, area, offset}.", add_any_tileset},
    {"join_tilesets(parts: Tileset[]): Tileset", "One that numbers their tiles in turn.", [](Call& c) {
        std::vector<const Tileset*> parts;
        c[1].each([&](Value part) { c.game.spend(parts.emplace_back(&part.as<Tileset>())->count()); });
        c.give(c.game.join_tilesets(parts)); }},
    {"add_map(tileset: Tileset, layout: {columns: integer, rows: integer, cell?: Size, order?: RenderOrder}, "
     "tiles?: integer[]): TileMap", "A grid of cells. The tiles go row by row.", [](Call& c) {
        const MapLayout layout{c[2].part("columns", 1).whole(), c[2].part("rows", 2).whole(),
                               c[2]["cell"].given() ? c[2]["cell"].size() : Size{},
                               c[2]["order"].choice(choices_of("RenderOrder"), RenderOrder::right_down)};
        c.give(c.game.add_map(c[1].as<Tileset>(), layout, c[3].wholes())); }},
    {"add_column_offsets(column_width?: integer, count?: integer): ColumnOffsets", "For a plane's `columns`.",
     [](Call& c) { c.give(c.game.add_column_offsets(c[1].whole(8), c[2].whole(0))); }},
    {"add_displacement(size: Size): Displacement", "For a plane's `displacement`.",
     [](Call& c) { c.give(c.game.add_displacement(c[1].size())); }},
    {"add_blend_table(combine: fun(back: integer, front: integer): number): Bitmap",
     "For `blend_table`: a function of one channel, from 0 to 255.", add_scripted_blend_table},
    {"find_plane(name: string): Plane", "By its name, or as \"level/name\".",
     [](Call& c) { c.give(c.game.find_plane(c[1].text())); }},
    {"planes(): Plane[]", "All of them.", [](Call& c) { c.give_list(c.game.planes()); }},
    {"sprites(): Sprite[]", "All of them.", [](Call& c) { c.give_list(c.game.sprites()); }},
    {"palettes(): Palette[]", "All of them.", [](Call& c) { c.give_list(c.game.palettes()); }},

    {"VideoObject.name: string", "For the debugger and traces.", [](Call& c) { c.access(c.self<VideoObject>().name); }},
    {"VideoObject:id(): integer", "It counts from 0 among those of its class.",
     [](Call& c) { c.give(c.self<VideoObject>().id()); }},

    {"Plane:show_row(row: number, line?: integer)",
     "Scrolls so that this row of the plane is on the line about to be drawn.", [](Call& c) {
        c[2].given() ? c.self<Plane>().show_row(c[1].number(), c[2].whole())
                     : c.self<Plane>().show_row(c[1].number()); }},
    {"Plane:row_at(line: integer): number", "The row that a line shows.",
     [](Call& c) { c.give(c.self<Plane>().row_at(c[1].whole())); }},
    {"Plane:set_edge(edge: Edge)", "For both axes.",
     [](Call& c) { c.self<Plane>().set_edge(static_cast<Edge>(c[1].choice(choices_of("Edge")))); }},
    {"Plane:size(): Size", "Of its source, in pixels.", [](Call& c) { c.give(c.self<Plane>().size()); }},
    {"Plane:palette(): Palette", "The one that it is drawn with.", [](Call& c) { c.give(c.self<Plane>().palette()); }},
    {"Plane:bitmap(): Bitmap", "Its source.", [](Call& c) { c.give(c.self<Plane>().bitmap()); }},
    {"Plane:map(): TileMap", "Its source.", [](Call& c) { c.give(c.self<Plane>().map()); }},

    {"Palette.[integer]: Color", "Entries count from 0.", [](Call& c) {
        const auto color = c.assigned();
        color ? c.self<Palette>().set(c[1].whole(), color->color()) : c.give(c.self<Palette>().get(c[1].whole())); }},
    {"Palette:get(entry: integer): Color", "", [](Call& c) { c.give(c.self<Palette>().get(c[1].whole())); }},
    {"Palette:set(first: integer, colors: Color|Color[])", "One entry, or several from that one on.", [](Call& c) {
        c[2].is_table() ? c.self<Palette>().set(c[1].whole(), c[2].colors())
                        : c.self<Palette>().set(c[1].whole(), c[2].color()); }},
    {"Palette:original(entry: integer): Color", "As it was made, whatever has been written since.",
     [](Call& c) { c.give(c.self<Palette>().original()[c[1].entry()]); }},
    {"Palette:count(): integer", "How many colours it was made with.",
     [](Call& c) { c.give(c.self<Palette>().count()); }},
    {"Palette:cycle(first: integer, last: integer, steps: integer)",
     "Moves the original colours of a range up, round and round.",
     [](Call& c) { whole_palette(c).cycle(c[1].whole(), c[2].whole(), c[3].whole()); }},
    {"Palette:fade(target: Color, amount: number, first?: integer, last?: integer)",
     "Moves the original colours part of the way to one.",
     [](Call& c) { whole_palette(c).fade(c[1].color(), c[2].number(), c[3].whole(0), c[4].whole(Palette::size - 1)); }},
    {"Palette:cross_fade(target: Palette, amount: number, first?: integer, last?: integer)",
     "The same towards another palette.", [](Call& c) {
        whole_palette(c).cross_fade(c[1].as<Palette>(), c[2].number(), c[3].whole(0),
                                    c[4].whole(Palette::size - 1)); }},

    {"Bitmap:size(): Size", "", [](Call& c) { c.give(c.self<Bitmap>().size()); }},
    {"Bitmap:indexed(): boolean", "", [](Call& c) { c.give(c.self<Bitmap>().indexed()); }},
    {"Bitmap:palette(): Palette", "", [](Call& c) { c.give(c.self<Bitmap>().palette()); }},
    {"Bitmap:index(x: integer, y: integer): integer", "",
     [](Call& c) { c.give(int{c.self<Bitmap>().index(c[1].whole(), c[2].whole())}); }},
    {"Bitmap:color(x: integer, y: integer): Color", "",
     [](Call& c) { c.give(c.self<Bitmap>().color(c[1].whole(), c[2].whole())); }},
    {"Bitmap:set(x: integer, y: integer, value: Color)", "An index if it is indexed, and otherwise a colour. It stays.",
     [](Call& c) {
        Bitmap& bitmap = c.self<Bitmap>();
        bitmap.indexed() ? bitmap.set(c[1].whole(), c[2].whole(), c[3].whole())
                         : bitmap.set(c[1].whole(), c[2].whole(), c[3].color()); }},

    {"Tileset:count(): integer", "", [](Call& c) { c.give(c.self<Tileset>().count()); }},
    {"Tileset:tile(number: integer): {bitmap?: Bitmap, area: Rect, offset: Point}", "", [](Call& c) {
        const Tile& tile = c.self<Tileset>().tile(c[1].whole());
        lua_newtable(c.lua);
        set_field(c.lua, "bitmap", tile.bitmap);
        set_field(c.lua, "area", tile.area);
        set_field(c.lua, "offset", tile.offset);
        c.gave(); }},
    {"Tileset:palette(): Palette", "", [](Call& c) { c.give(c.self<Tileset>().palette()); }},
    {"Tileset:find_animation(name: string): integer", "Its number, for a sprite's `animation`.",
     [](Call& c) { c.give(c.self<Tileset>().find_animation(c[1].text())); }},

    {"TileMap:cell(column: integer, row: integer): Cell", "Empty outside the map.",
     [](Call& c) { give_cell(c, c.self<TileMap>().cell(c[1].whole(), c[2].whole())); }},
    {"TileMap:set(column: integer, row: integer, cell: integer|Cell)", "It stays.",
     [](Call& c) { c.self<TileMap>().set(c[1].whole(), c[2].whole(), cell_of(c[3])); }},
    {"TileMap:fill(cell: integer|Cell)", "", [](Call& c) {
        c.game.spend(std::int64_t{c.self<TileMap>().columns()} * c.self<TileMap>().rows());
        c.self<TileMap>().fill(cell_of(c[1])); }},
    {"TileMap:columns(): integer", "", [](Call& c) { c.give(c.self<TileMap>().columns()); }},
    {"TileMap:rows(): integer", "", [](Call& c) { c.give(c.self<TileMap>().rows()); }},
    {"TileMap:size(): Size", "In pixels.", [](Call& c) { c.give(c.self<TileMap>().size()); }},
    {"TileMap:tileset(): Tileset", "", [](Call& c) { c.give(c.self<TileMap>().tileset()); }},

    {"ColumnOffsets:get(column: integer): number", "",
     [](Call& c) { c.give(double{c.self<ColumnOffsets>().get(c[1].whole())}); }},
    {"ColumnOffsets:set(column: integer, offset: number)", "It is added to scroll_y in that column.",
     [](Call& c) { c.self<ColumnOffsets>().set(c[1].whole(), c[2].number()); }},
    {"ColumnOffsets:count(): integer", "", [](Call& c) { c.give(c.self<ColumnOffsets>().count()); }},
    {"ColumnOffsets:column_width(): integer", "", [](Call& c) { c.give(c.self<ColumnOffsets>().column_width()); }},
    {"Displacement:get(x: integer, y: integer): Point", "",
     [](Call& c) { c.give(c.self<Displacement>().get(c[1].whole(), c[2].whole())); }},
    {"Displacement:set(x: integer, y: integer, shift_x: number, shift_y: number)", "It stays.", [](Call& c) {
        c.self<Displacement>().set(c[1].whole(), c[2].whole(), c[3].number(), c[4].number()); }},
    {"Displacement:size(): Size", "", [](Call& c) { c.give(c.self<Displacement>().size()); }},

    {"plane_position(plane: Plane, x: integer, line: integer): Point", "From the screen to the plane.",
     [](Call& c) { c.give(plane_position(c[1].as<Plane>(), c[2].whole(), c[3].whole())); }},
    {"cell_at(plane: Plane, position: Point): Cell", "The cell under a position on the plane.",
     [](Call& c) { give_cell(c, cell_at(c[1].as<Plane>(), c[2].point())); }},
    {"texel_at(owner: Plane|Sprite, position: Point): Texel?",
     "At a position on a plane, or of a sprite at a pixel of the screen.", [](Call& c) {
        const Point at = c[2].point();
        give_texel(
            c, c[1].is(Kind::Sprite) ? texel_at(c[1].as<Sprite>(), at.x, at.y) : texel_at(c[1].as<Plane>(), at)); }},
    {"sample_pixel(x: integer, line: integer): Color", "By the registers as they are now.", [](Call& c) {
        c.game.spend(std::int64_t{8} * (c.game.planes().count() + c.game.sprites().count()));
        c.give(sample_pixel(c.game, c[1].whole(), c[2].whole())); }},
};
// clang-format on

}  // namespace

std::span<const Entry> video_entries() { return video_table; }

}  // namespace hblank::lua
