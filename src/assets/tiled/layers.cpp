#include "assets/tiled/layers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "assets/text.hpp"
#include "assets/tiled/cells.hpp"
#include "assets/tiled/tmx.hpp"
#include "base/arithmetic.hpp"
#include "hblank/assets.hpp"
#include "ppu/layers.hpp"

namespace hblank::assets {
namespace {

Layer read_layer(const Node& node, const Layer& group) {
    // Before Tiled 0.15, x and y were an image layer's offset.
    const bool old = node.tag() == "imagelayer" && !node.has("offsetx") && !node.has("offsety");
    Layer layer = group;
    layer.node = node;
    layer.offset.x += node.number(old ? "x" : "offsetx", 0);
    layer.offset.y += node.number(old ? "y" : "offsety", 0);
    layer.parallax.x *= node.number("parallaxx", 1);
    layer.parallax.y *= node.number("parallaxy", 1);
    layer.opacity *= node.number("opacity", 1);
    const Color tint = node.color("tintcolor").value_or(white);
    if (trimmed(node.text("tintcolor")).starts_with('#')) layer.tint = multiply(layer.tint, tint);  // As in Tiled.
    layer.visible &= node.flag("visible", true);
    layer.path.push_back(node.text("name"));
    return layer;
}

void read_group(const Layer& group, int depth, std::vector<Layer>& layers) {
    if (depth > limit::nesting) group.node.fail(fmt::format("groups are nested more than {} deep", limit::nesting));
    for (const Node& node : group.node.children()) {
        const std::string_view tag = node.tag();
        if (tag == "layer" || tag == "imagelayer" || tag == "objectgroup" || tag == "group") {
            const Layer layer = read_layer(node, group);
            layers.push_back(layer);
            if (layers.size() > limit::layers) node.fail(fmt::format("the limit is {} layers", limit::layers));
            if (tag == "group") read_group(layer, depth + 1, layers);
        } else if (!node.document().is_json() && tag != "tileset" && tag != "properties" && tag != "editorsettings") {
            node.fail("the element " + in_quotes(tag) + " is not supported");
        }
    }
}

Rect united(const Rect& a, const Rect& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const Point corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {corner.x, corner.y, std::max(a.right(), b.right()) - corner.x, std::max(a.bottom(), b.bottom()) - corner.y};
}

std::int64_t cells_in(const Rect& area) { return std::int64_t{area.width} * area.height; }

void check_cells(const Node& node, std::int64_t cells) {
    if (cells > limit::cells) {
        node.fail(
            fmt::format("the map is too large: its layers have {} cells, and the limit is {}", cells, limit::cells));
    }
}

void measure(MapOutline& map) {
    std::int64_t stored = 0;
    std::int64_t tile_layers = 0;
    for (const Layer& layer : map.layers) {
        if (layer.node.tag() != "layer") continue;
        ++tile_layers;
        for (const Block& block : blocks_of(layer.node)) {
            if (!map.infinite && block.node.tag() == "chunk") block.node.fail("only an infinite map can have chunks");
            check_cells(layer.node, stored += cells_in(block.area));
            if (map.infinite) map.cells = united(map.cells, block.area);
        }
    }
    if (map.cells.empty()) {
        const int least = map.infinite ? 0 : 1;
        map.cells = {0, 0, std::max(1, map.root.whole("width", least, limit::coordinate)),
                     std::max(1, map.root.whole("height", least, limit::coordinate))};
    }
    check_cells(map.root, cells_in(map.cells));
    check_cells(map.root, cells_in(map.cells) * tile_layers);
    const std::int64_t reach =
        std::max(std::int64_t{map.cell.width} * std::max({map.cells.width, -map.cells.x, map.cells.right()}),
                 std::int64_t{map.cell.height} * std::max({map.cells.height, -map.cells.y, map.cells.bottom()}));
    if (reach > limits::map_side_pixels) {
        map.root.fail(fmt::format("the map is too large: it reaches {} pixels, and the limit is {}", reach,
                                  limits::map_side_pixels));
    }
}

}  // namespace

MapOutline::MapOutline(const Document& document) : root(tmx_root(document, "map")) {
    root.choice("orientation", {"orthogonal"});
    cell = {root.whole("tilewidth", 1, limits::bitmap_side), root.whole("tileheight", 1, limits::bitmap_side)};
    order = static_cast<RenderOrder>(root.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"}));
    infinite = root.flag("infinite", false);
    read_group({root}, 0, layers);
    measure(*this);
}

void MapOutline::hide(const std::string& name, const std::string& level) {
    Names names;
    bool found = false;
    for (Layer& layer : layers) {
        names.emplace_back(layer.path.back());
        if (!names_layer(name, level, layer.path)) continue;
        layer.visible = false;
        found = true;
    }
    if (!found) throw Error(root.document().path() + ": " + no_such("layer", name, names));
}

Rect MapOutline::pixels() const {
    return {cells.x * cell.width, cells.y * cell.height, cells.width * cell.width, cells.height * cell.height};
}

}  // namespace hblank::assets

hblank::Rect hblank::map_bounds(const std::string& path) {
    const assets::Document document(assets::locate(path).string());
    return assets::MapOutline(document).pixels();
}
