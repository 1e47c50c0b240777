// Tiled levels, and text.
#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "lua/binding/api.hpp"

namespace hblank::lua {
namespace {

/// Each becomes a boolean, a number or a colour if it is spelt as one.
void push_properties(lua_State* lua, const Properties& properties) {
    lua_newtable(lua);
    for (const auto& [name, value] : properties.all()) {
        const bool is_color = value.size() == 9 && value[0] == '#' && parse_number<std::uint32_t>(value.substr(1), 16);
        if (value == "true" || value == "false") {
            push(lua, value == "true");
        } else if (is_color) {
            push(lua, properties.color(name));
        } else if (value.find_first_not_of("0123456789+-.e") != std::string::npos ||
                   lua_stringtonumber(lua, value.c_str()) == 0) {
            push(lua, value);
        }
        lua_setfield(lua, -2, name.c_str());
    }
}

void give_properties(Call& c, const Properties& properties) {
    push_properties(c.lua, properties);
    c.game.spend(16 * std::ssize(properties.all()));
    c.gave();
}

void access_position(Call& c, Position& position) {
    const auto value = c.assigned();
    if (!value) return c.give(position);
    position = {value->part("x", 1).number(), value->part("y", 2).number()};
}

void give_tile_info(Call& c) {
    const TileInfo& info = c.self<Level>().tile_info(c[1].whole());
    lua_createtable(c.lua, 0, 4);
    set_field(c.lua, "tile", info.tile);
    set_field(c.lua, "type", info.type);
    push_properties(c.lua, info.properties);
    lua_setfield(c.lua, -2, "properties");
    // The script gets copies, since they are the tileset's.
    c.give_list(info.shapes, [&](const MapObject& shape) { c.give_own(shape); });
    lua_setfield(c.lua, -2, "shapes");
}

void add_tiled_level(Call& c) {
    const Value options = c[2];
    c.game.spend(10'000);
    c.give_part(c.game.add_level(
        c[1].text(), {options["edge"].choice(choices_of("Edge"), Edge::clear), options["parallax"].flag(true),
                      options["hidden"].texts(), options["project"].text(""),
                      options["colors"].choice(choices_of("Colors"), Colors::as_saved)}));
}

/// For a call that looks at, or writes to, all that a level has.
Level& whole_level(Call& c) {
    for (const MapLayer& layer : c.self<Level>().layers) c.game.spend(2 + std::ssize(layer.objects));
    return c.self<Level>();
}

void give_level_planes(Call& c) {
    std::vector<Plane*> planes;
    for (const MapLayer& layer : whole_level(c).layers) {
        if (layer.plane != nullptr) planes.push_back(layer.plane);
    }
    c.give_list(planes);
}

MapBox box_of(Value box) {
    if (box.is(Kind::MapObject)) return box.as<MapObject>().box();
    if (!box.is_table()) box.refuse("a table with x, y, width and height");
    return {box.part("x", 1).number(), box.part("y", 2).number(), box.part("width", 3).number(),
            box.part("height", 4).number()};
}

void give_box(Call& c, const MapBox& box) {
    c.give(Position{box.x, box.y});
    set_field(c.lua, "width", box.width);
    set_field(c.lua, "height", box.height);
}

/// For a call that looks at the cells which a box covers as it moves.
const Terrain& terrain_under(Call& c, const MapBox& box, double dx = 0, double dy = 0) {
    const TileMap& map = c.self<Terrain>().map();
    const auto cells = [](double pixels, int side, int most) {
        return pixels / side < most ? static_cast<int>(std::max(pixels, 0.0) / side) + 2 : most;
    };
    c.game.spend(std::int64_t{cells(box.width + std::abs(dx), map.layout().cell.width, map.columns())} *
                 cells(box.height + std::abs(dy), map.layout().cell.height, map.rows()));
    return c.self<Terrain>();
}

void move_over_terrain(Call& c) {
    if (!c[1].is_table()) c[1].refuse("a table with x, y, width and height");
    MapBox box{c[1]["x"].number(), c[1]["y"].number(), c[1]["width"].number(), c[1]["height"].number()};
    const Blocked blocked = terrain_under(c, box, c[2].number(), c[3].number()).move(box, c[2].number(), c[3].number());
    lua_pushvalue(c.lua, c[1].index());
    set_field(c.lua, "x", box.x);
    set_field(c.lua, "y", box.y);
    lua_createtable(c.lua, 0, 4);
    set_field(c.lua, "left", blocked.left);
    set_field(c.lua, "right", blocked.right);
    set_field(c.lua, "ceiling", blocked.ceiling);
    set_field(c.lua, "floor", blocked.floor);
    c.gave();
}

void give_terrain_cells(Call& c) {
    const MapBox box = box_of(c[1]);
    c.give_list(terrain_under(c, box).cells(box), [&](const TerrainCell& cell) {
        lua_createtable(c.lua, 0, 4);
        set_field(c.lua, "column", cell.column);
        set_field(c.lua, "row", cell.row);
        set_field(c.lua, "tile", cell.tile);
        set_field(c.lua, "type", cell.type);
        c.gave();
    });
}

void load_any_font(Call& c) {
    constexpr std::size_t most_fonts = 64;
    const FontGrid grid{c[2].given() ? c[2]["cell"].size() : Size{}, c[2]["characters"].text(""),
                        c[2]["proportional"].flag(false), c[2]["margin"].whole(0), c[2]["spacing"].whole(0)};
    std::string key = c[1].text() + '\0' + grid.characters;
    for (const int number : {grid.cell.width, grid.cell.height, int{grid.proportional}, grid.margin, grid.spacing})
        key += " " + std::to_string(number);
    if (!c.game.fonts.contains(key)) {
        if (c.game.fonts.size() == most_fonts)
            throw Error("too many fonts: the limit is " + std::to_string(most_fonts));
        c.game.spend(100'000);
        c.game.fonts.emplace(
            key, c[2].given() ? c.game.loader().font(c[1].text(), grid) : c.game.loader().font(c[1].text()));
    }
    c.give_own(c.game.fonts.at(key), c.game.lifetime(0));
}

Ink ink_of(Value ink) { return ink.choice(choices_of("Ink"), Ink::plain); }

void add_text_plane(Call& c) {
    const Value options = c[1];
    TextOptions its{options["name"].text("text"), options["columns"].whole(0), options["rows"].whole(0)};
    if (options["edge"].given()) its.edge = options["edge"].choice(choices_of("TextEdge"), TextEdge::none);
    if (options["font"].given()) its.font = options["font"].as<Font>();
    its.priority = options["priority"].flag(false);
    its.in_pixels = options["in_pixels"].flag(false);
    c.give_own(Text(c.game, its));
}

void give_text_image(Call& c) {
    const TextEdge edge = c[3].choice(choices_of("TextEdge"), c[4].given() ? TextEdge::none : TextEdge::shadow);
    const Image image = text_image(c[1].text(), c[4].given() ? c[4].as<Font>() : Font(), c[2].color(white), edge);
    lua_newtable(c.lua);
    set_field(c.lua, "size", image.size);
    c.give_list(image.colors);
    lua_setfield(c.lua, -2, "colors");
}

// clang-format off
constexpr Entry level_table[] = {
    {"Position = {x: number, y: number}", "A place on a map, in pixels."},
    {"Properties = table<string, any>", "Custom properties from Tiled, as booleans, numbers, colours and strings."},
    {R"(ObjectShape = "rectangle"|"ellipse"|"capsule"|"point"|"polygon"|"polyline"|"text"|"tile")", ""},
    {"add_level(file: string, options?: {edge?: Edge, parallax?: boolean, hidden?: string[], project?: string, "
     "colors?: Colors}): Level", "A plane for each layer of a Tiled map, and a sprite for each tile object.",
     add_tiled_level},
    {"Level.name: string", "", [](Call& c) { c.give(c.self<Level>().name); }},
    {"Level.layers: MapLayer[]", "From the back.",
     [](Call& c) { c.give_list(c.self<Level>().layers, [&](MapLayer& layer) { c.give_part(layer); }); }},
    {"Level.properties: Properties", "", [](Call& c) { give_properties(c, c.self<Level>().properties); }},
    {"Level.background: Color?", "The map's own colour.",
     [](Call& c) { if (const auto color = c.self<Level>().background) c.give(*color); }},
    {"Level:bounds(): Rect", "Its cells, in pixels.", [](Call& c) { c.give(c.self<Level>().bounds()); }},
    {"Level:size(): Size", "In pixels.", [](Call& c) { c.give(c.self<Level>().size()); }},
    {"Level:cell_size(): Size", "", [](Call& c) { c.give(c.self<Level>().cell_size()); }},
    {"Level:tileset(): Tileset", "Tiled's tile n is number n - 1.", [](Call& c) { c.give(c.self<Level>().tileset()); }},
    {"Level:plane(name: string): Plane", "That of a tile or image layer.",
     [](Call& c) { c.give(whole_level(c).plane(c[1].text())); }},
    {"Level:planes(): Plane[]", "Those of all its tile and image layers, from the back.", give_level_planes},
    {"Level:layer(name: string): MapLayer", "", [](Call& c) { c.give_part(whole_level(c).layer(c[1].text())); }},
    {"Level:object_layer(name: string): ObjectLayer", "A layer's tile objects as one picture.",
     [](Call& c) { c.give(whole_level(c).object_layer(c[1].text())); }},
    {"Level:object(name: string|integer): MapObject", "By its name, or by Tiled's id.", [](Call& c) {
        c.give_part(c[1].is_text() ? whole_level(c).object(c[1].text()) : whole_level(c).object(c[1].whole())); }},
    {"Level:objects(name: string): MapObject[]", "Those with this class or name, from every layer.", [](Call& c) {
        c.give_list(whole_level(c).objects(c[1].text()), [&](MapObject* object) { c.give_part(*object); }); }},
    {"Level:tile_info(tile: integer): {tile: integer, type: string, properties: Properties, shapes: MapObject[]}",
     "What the tileset says about a tile.", give_tile_info},
    {"Level:set_edge(edge: Edge)", "What lies beyond its layers.",
     [](Call& c) { whole_level(c).set_edge(static_cast<Edge>(c[1].choice(choices_of("Edge")))); }},
    {"Level:scroll_to(x: number, y: number, on_screen?: Point)",
     "Shows this place of the map at the screen's top left, or at `on_screen`.",
     [](Call& c) { whole_level(c).scroll_to(c[1].number(), c[2].number(), c[3].given() ? c[3].point() : Point{}); }},
    {"Level:set_visible(visible: boolean)", "Hides or shows all of it.",
     [](Call& c) { whole_level(c).set_visible(c[1].flag()); }},
    {"Level:set_tint(tint: Color)", "Multiplies the tints of all of it. White takes it off.",
     [](Call& c) { whole_level(c).set_tint(c[1].color()); }},
    {"Level:terrain(layer: string, options?: {solid?: string[], platforms?: string[], passable?: string[]}): Terrain",
     "A tile layer as walls and floors, by its tiles' classes.", [](Call& c) {
        c.game.spend(1000 + c.self<Level>().tileset().count());
        c.give_own(whole_level(c).terrain(
            c[1].text(), {c[2]["solid"].texts(), c[2]["platforms"].texts(), c[2]["passable"].texts()})); }},

    {"MapBox = {x: number, y: number, width: number, height: number}|table",
     "A box on a map. Any table with these fields will do."},
    {"overlaps(a: MapObject|MapBox, b: MapObject|MapBox): boolean", "Boxes that only share an edge do not.",
     [](Call& c) { c.give(box_of(c[1]).overlaps(box_of(c[2]))); }},
    {"Terrain:move(box: MapBox, dx: number, dy: number): {left: boolean, right: boolean, ceiling: boolean, "
     "floor: boolean}", "Changes the box's x and y until it meets something, and says what it met.", move_over_terrain},
    {"Terrain:overlaps(box: MapObject|MapBox, type?: string): boolean",
     "Whether it overlaps a solid tile, or one of this class.", [](Call& c) {
        const MapBox box = box_of(c[1]);
        c.give(c[2].given() ? terrain_under(c, box).overlaps(box, c[2].text())
                            : terrain_under(c, box).overlaps(box)); }},
    {"Terrain:cells(box: MapObject|MapBox): {column: integer, row: integer, tile: integer, type: string}[]",
     "All that it overlaps.", give_terrain_cells},
    {"Terrain:map(): TileMap", "", [](Call& c) { c.give(c.self<Terrain>().map()); }},

    {"MapLayer.name: string", "", [](Call& c) { c.give(c.self<MapLayer>().name); }},
    {"MapLayer.type: string", "Its class.", [](Call& c) { c.give(c.self<MapLayer>().type); }},
    {"MapLayer.plane: Plane?", "", [](Call& c) { c.give(c.self<MapLayer>().plane); }},
    {"MapLayer.sprites: ObjectLayer?", "", [](Call& c) { c.give(c.self<MapLayer>().sprites); }},
    {"MapLayer.offset: Position", "Assign the whole of it.",
     [](Call& c) { access_position(c, c.self<MapLayer>().offset); }},
    {"MapLayer.parallax: Position", "Assign the whole of it.",
     [](Call& c) { access_position(c, c.self<MapLayer>().parallax); }},
    {"MapLayer.objects: MapObject[]", "",
     [](Call& c) { c.give_list(c.self<MapLayer>().objects, [&](MapObject& object) { c.give_part(object); }); }},
    {"MapLayer.properties: Properties", "", [](Call& c) { give_properties(c, c.self<MapLayer>().properties); }},

    {"MapObject.id: integer", "", [](Call& c) { c.give(c.self<MapObject>().id); }},
    {"MapObject.name: string", "", [](Call& c) { c.give(c.self<MapObject>().name); }},
    {"MapObject.type: string", "Its class.", [](Call& c) { c.give(c.self<MapObject>().type); }},
    {"MapObject.shape: ObjectShape", "",
     [](Call& c) { c.give(choices_of("ObjectShape")[static_cast<std::size_t>(c.self<MapObject>().shape)]); }},
    {"MapObject.x: number", "Level:scroll_to() puts its sprite here.",
     [](Call& c) { c.access(&c.self<MapObject>().x); }},
    {"MapObject.y: number", "For a tile object, usually its bottom.",
     [](Call& c) { c.access(&c.self<MapObject>().y); }},
    {"MapObject.width: number", "", [](Call& c) { c.access(&c.self<MapObject>().width); }},
    {"MapObject.height: number", "", [](Call& c) { c.access(&c.self<MapObject>().height); }},
    {"MapObject.rotation: number", "Degrees, clockwise.", [](Call& c) { c.give(c.self<MapObject>().rotation); }},
    {"MapObject.visible: boolean", "As in Tiled. To hide it, hide its sprite.",
     [](Call& c) { c.give(c.self<MapObject>().visible); }},
    {"MapObject.points: Position[]", "Of a polygon or polyline, from (x, y).",
     [](Call& c) { c.give_list(c.self<MapObject>().points); }},
    {"MapObject.text: string", "", [](Call& c) { c.give(c.self<MapObject>().text); }},
    {"MapObject.properties: Properties", "", [](Call& c) { give_properties(c, c.self<MapObject>().properties); }},
    {"MapObject:box(): MapBox", "The upright box round it on the map.",
     [](Call& c) { give_box(c, c.self<MapObject>().box()); }},
    {"MapObject.sprite: Sprite?", "What draws a tile object.", [](Call& c) { c.give(c.self<MapObject>().sprite); }},

    {R"(Ink = "plain"|"grey"|"red"|"orange"|"yellow"|"green"|"cyan"|"blue"|"pink")", "\"plain\" is white."},
    {R"(TextEdge = "none"|"shadow"|"outline")", "The dark edge that keeps text readable."},
    {"load_font(file: string, grid?: {cell: Size, characters?: string, proportional?: boolean, margin?: integer, "
     "spacing?: integer}): Font", "A BMFont file, or a picture with a character in each cell.", load_any_font},
    {"Font:cell(): Size", "The step of a Text's columns and rows.", [](Call& c) { c.give(c.self<Font>().cell()); }},
    {"Font:measure(text: string): Size", "In pixels.", [](Call& c) { c.give(c.self<Font>().measure(c[1].text())); }},
    {"add_text(options?: {name?: string, columns?: integer, rows?: integer, edge?: TextEdge, priority?: boolean, "
     "font?: Font, in_pixels?: boolean}): Text", "A plane of characters.", add_text_plane},
    {"add_caption(title: string, controls?: string): Text",
     "A title at the top, and controls at the bottom with their keys in [brackets].",
     [](Call& c) { c.give_own(add_caption(c.game, c[1].text(), c[2].text(""))); }},
    {"text_image(text: string, color?: Color, edge?: TextEdge, font?: Font): Image", "For add_bitmap().",
     give_text_image},
    {"Text:print(column: integer, row: integer, text: string|number, ink?: Ink): integer",
     "It stays until it is printed over. Gives the column after it.",
     [](Call& c) { c.give(c.self<Text>().print(c[1].whole(), c[2].whole(), c[3].text(), ink_of(c[4]))); }},
    {"Text:print_number(column: integer, row: integer, number: integer, width?: integer, ink?: Ink, "
     "fill?: string): integer", "Filled on the left to that width.", [](Call& c) {
        if (c[6].text("0").size() != 1) c[6].refuse("one character");
        c.game.spend(std::max(0, c[4].whole(0)));
        c.give(c.self<Text>().print_number(c[1].whole(), c[2].whole(), c[3].whole(), c[4].whole(0), ink_of(c[5]),
                                           c[6].text("0")[0])); }},
    {"Text:print_centered(row: integer, text: string|number, ink?: Ink)", "",
     [](Call& c) { c.self<Text>().print_centered(c[1].whole(), c[2].text(), ink_of(c[3])); }},
    {"Text:clear()", "", [](Call& c) {
        c.game.spend(std::int64_t{c.self<Text>().columns()} * c.self<Text>().rows() / 4);
        c.self<Text>().clear(); }},
    {"Text:clear_row(row: integer)", "", [](Call& c) {
        c.game.spend(c.self<Text>().columns());
        c.self<Text>().clear_row(c[1].whole()); }},
    {"Text:set_ink(ink: Ink, color: Color)", "Changes all that is printed in that ink.",
     [](Call& c) { c.self<Text>().set_ink(ink_of(c[1]), c[2].color()); }},
    {"Text:plane(): Plane", "", [](Call& c) { c.give(c.self<Text>().plane()); }},
    {"Text:columns(): integer", "", [](Call& c) { c.give(c.self<Text>().columns()); }},
    {"Text:rows(): integer", "", [](Call& c) { c.give(c.self<Text>().rows()); }},
};
// clang-format on

}  // namespace

std::span<const Entry> level_entries() { return level_table; }

}  // namespace hblank::lua
