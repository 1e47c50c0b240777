#include "assets/aseprite/painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "assets/file_log.hpp"
#include "assets/limits.hpp"
#include "assets/pictures/decoders.hpp"
#include "base/words.hpp"

namespace hblank::assets::aseprite {
namespace {

std::int64_t pixels_in(Rect area) { return area.empty() ? 0 : std::int64_t{area.width} * area.height; }

/// Which of a tileset's pixels a tilemap shows at a place, or -1.
std::int64_t tile_pixel(const Block& block, std::string_view cells, const Tiles& tiles, Point at) {
    const auto [width, height] = tiles.size;
    const TileBits& bits = block.tiles;
    const std::size_t place = static_cast<std::size_t>(at.y / height) * block.size.width + at.x / width;
    const std::uint32_t cell = little_endian(cells, place * bits.bytes, bits.bytes);
    const std::int64_t number = cell & bits.number;
    if (number >= tiles.count || (number == 0 && tiles.zero_is_empty)) return -1;
    int x = (cell & bits.flip_x) != 0 ? width - 1 - at.x % width : at.x % width;
    int y = (cell & bits.flip_y) != 0 ? height - 1 - at.y % height : at.y % height;
    if ((cell & bits.flip_diagonal) != 0) std::swap(x, y);
    return x < width && y < height ? (number * height + y) * width + x : -1;
}

}  // namespace

Painter::Painter(const File& file, const std::vector<bool>& shown) : file_(file), isolated_(file.layers.size()) {
    for (int i = 0; file.composes_groups && i < std::ssize(file.layers); ++i) {
        const Layer& layer = file.layers[i];
        if (!shown[i]) continue;
        if (layer.is_group && (layer.mode != Mode::normal || layer.opacity != 255)) isolated_[i] = true;
        if (layer.parent >= 0 && layer.mode != Mode::normal) isolated_[layer.parent] = true;
    }
    for (const Frame& frame : file.frames) {
        std::vector<Placement>& cels = order_.emplace_back();
        for (const auto& [layer, cel] : frame.cels) {
            if (shown[layer]) cels.push_back(cel);
        }
        if (std::ranges::any_of(cels, [](const Placement& cel) { return cel.z_index != 0; })) sort_cels(cels);
    }
}

/// A cel's z-index moves it so many layers forward: among all, or where groups are composed, within its own.
void Painter::sort_cels(std::vector<Placement>& cels) const {
    std::map<std::vector<int>, Placement> sorted;
    for (const Placement& cel : cels) {
        const Layer& layer = file_.layers[cel.layer];
        std::vector key{(file_.composes_groups ? layer.sibling : cel.layer) + cel.z_index, cel.z_index};
        for (int group = layer.parent; file_.composes_groups && group >= 0; group = file_.layers[group].parent) {
            key.insert(key.begin(), {file_.layers[group].sibling, 0});
        }
        key.insert(key.begin(), layer.is_background ? 0 : 1);
        sorted[key] = cel;
    }
    cels.clear();
    for (const auto& [key, cel] : sorted) cels.push_back(cel);
}

/// From the outermost.
std::vector<int> Painter::isolated_groups_of(int layer) const {
    std::vector<int> groups;
    while ((layer = file_.layers[layer].parent) >= 0) {
        if (isolated_[layer]) groups.insert(groups.begin(), layer);
    }
    return groups;
}

const Tiles& Painter::tiles_of(const Placement& cel) const {
    const Layer& layer = file_.layers[cel.layer];
    const auto found = file_.tilesets.find(layer.tileset);
    if (found == file_.tilesets.end()) fail_damaged("layer " + in_quotes(layer.name) + " has no tileset");
    if (found->second.bytes.empty()) {
        throw Error("layer " + in_quotes(layer.name) +
                    ": its tiles are in another file; embed them, or hide the layer");
    }
    return found->second;
}

/// Where the cel lies, as far as that is on the canvas.
Rect Painter::box_of(const Placement& cel) const {
    const Block& block = file_.blocks[cel.block];
    const Size unit = block.tiles.bytes > 0 ? tiles_of(cel).size : Size{1, 1};
    const auto side = [](std::int64_t count, int each) {
        return static_cast<int>(std::min<std::int64_t>(count * each, 1 << 20));
    };
    return intersect(canvas(),
                     {cel.at.x, cel.at.y, side(block.size.width, unit.width), side(block.size.height, unit.height)});
}

Rect Painter::area_of(Cels cels) const {
    Rect area;
    for (const Placement& cel : cels) {
        const Rect box = file_.layers[cel.layer].is_background ? canvas() : box_of(cel);
        if (box.empty()) continue;
        if (area.empty()) area = box;
        const Point corner{std::min(area.x, box.x), std::min(area.y, box.y)};
        area = {corner.x, corner.y, std::max(area.right(), box.right()) - corner.x,
                std::max(area.bottom(), box.bottom()) - corner.y};
    }
    return area;
}

std::int64_t Painter::cost_of(Cels cels, Rect area) const {
    std::int64_t cost = pixels_in(area);
    std::vector<int> open;
    for (const Placement& cel : cels) {
        const Size size = file_.blocks[cel.block].size;
        cost += std::max(std::int64_t{size.width} * size.height, pixels_in(area_of({&cel, 1})));
        const std::vector<int> groups = isolated_groups_of(cel.layer);
        cost += pixels_in(area) * (groups.end() - std::ranges::mismatch(groups, open).in1);
        open = groups;
    }
    return cost;
}

std::string Painter::unpack(const Block& block) const {
    const Size size = block.size;
    if (std::int64_t{size.width} * size.height > limits::bitmap_pixels) checked_size(size.width, size.height);
    const std::size_t count = static_cast<std::size_t>(size.width) * size.height *
                              (block.tiles.bytes > 0 ? block.tiles.bytes : file_.bytes_a_pixel);
    if (block.compressed) return inflated(block.bytes, count);
    if (block.bytes.size() < count) fail_damaged("some of its pixels are missing");
    return std::string(block.bytes);
}

const std::string& Painter::unpack(const Tiles& tiles) {
    if (const auto known = tile_pixels_.find(&tiles); known != tile_pixels_.end()) return known->second;
    const std::uint64_t each = std::uint64_t{1} * tiles.size.width * tiles.size.height * file_.bytes_a_pixel;
    if (tiles.count > (limit::art - tile_bytes_) / each) {
        throw Error(fmt::format("its tilesets take more than the limit of {} MB", limit::art / megabyte));
    }
    tile_bytes_ += tiles.count * each;
    return tile_pixels_[&tiles] = inflated(tiles.bytes, tiles.count * each);
}

std::vector<Color> Painter::palette_for(Cels cels, int palette) const {
    std::vector<Color> colors = file_.palettes[palette];
    if (file_.clear_index < 0) return colors;
    colors.resize(std::max<std::size_t>(colors.size(), file_.clear_index + 1), transparent);
    // On the background that entry is a colour like any other.
    if (cels.empty() || !file_.layers[cels[0].layer].is_background) colors[file_.clear_index].a = 0;
    return colors;
}

Painting Painter::paint_cel(const Placement& cel, int palette) {
    const Block& block = file_.blocks[cel.block];
    const Tiles* tiles = block.tiles.bytes > 0 ? &tiles_of(cel) : nullptr;
    const std::string own = unpack(block);
    const auto* pixels = reinterpret_cast<const std::uint8_t*>((tiles != nullptr ? unpack(*tiles) : own).data());

    Painting painting = Painting::blank(area_of({&cel, 1}), file_.clear_index);
    const Rect box = box_of(cel);
    for (int y = box.y; y < box.bottom(); ++y) {
        for (int x = box.x; x < box.right(); ++x) {
            const Point at{x - cel.at.x, y - cel.at.y};
            const std::int64_t place =
                tiles != nullptr ? tile_pixel(block, own, *tiles, at) : std::int64_t{at.y} * block.size.width + at.x;
            if (place < 0) continue;
            const std::uint8_t* from = pixels + place * file_.bytes_a_pixel;
            const std::size_t to = painting.place_of(x, y);
            if (file_.bytes_a_pixel == 1) painting.indices[to] = from[0];
            if (file_.bytes_a_pixel == 2) painting.colors[to] = {from[0], from[0], from[0], from[1]};
            if (file_.bytes_a_pixel == 4) painting.colors[to] = {from[0], from[1], from[2], from[3]};
        }
    }
    std::vector<Color> colors = palette_for({&cel, 1}, palette);
    colors.resize(Palette::size, transparent);
    std::ranges::transform(painting.indices, painting.colors.begin(), [&](int index) { return colors[index]; });
    return painting;
}

Painting Painter::paint(Cels cels, int palette, Rect area, int lifted) {
    std::vector<int> open;  // The groups of all but the first of `paintings`.
    std::vector<Painting> paintings;
    paintings.push_back(Painting::blank(area, file_.clear_index));
    const auto add = [&](const Painting& front, int number, int opacity) {
        const Layer& layer = file_.layers[number];
        put(paintings.back(), front, layer.mode, number == lifted ? opacity : divide_by_255(opacity * layer.opacity),
            file_.clear_index);
    };
    const auto keep_open = [&](const std::vector<int>& groups) {
        const auto shared = std::ranges::mismatch(open, groups).in1 - open.begin();
        for (; std::ssize(open) > shared; open.pop_back()) {
            const Painting group = std::move(paintings.back());
            paintings.pop_back();
            add(group, open.back(), 255);
        }
        while (paintings.size() <= groups.size()) paintings.push_back(Painting::blank(area, file_.clear_index));
        open = groups;
    };
    for (const Placement& cel : cels) {
        keep_open(isolated_groups_of(cel.layer));
        add(paint_cel(cel, palette), cel.layer, cel.opacity);
    }
    keep_open({});
    return std::move(paintings.back());
}

void put(Painting& back, const Painting& front, Mode mode, int opacity, int clear_index) {
    for_each_overlap(back, front, [&](std::size_t to, std::size_t from) {
        const Color color = faded(front.colors[from], opacity);
        // An entry with no alpha keeps its index too, since cycling may give it a colour.
        if (clear_index >= 0 && (color.a > 0 || (back.colors[to].a == 0 && front.indices[from] != clear_index))) {
            back.indices[to] = front.indices[from];
        }
        back.colors[to] = blend(back.colors[to], color, mode);
    });
}

}  // namespace hblank::assets::aseprite
