#include "assets/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <list>
#include <map>
#include <numeric>
#include <set>

#include "assets/animation_list.hpp"
#include "assets/pictures/decoders.hpp"
#include "assets/sheet_tags.hpp"
#include "base/arithmetic.hpp"
#include "base/words.hpp"

namespace hblank::assets {
namespace {

struct Frame {
    std::string name;
    Rect packed;           ///< Its pixels in the atlas.
    bool rotated = false;  ///< They are turned a quarter clockwise.
    Rect trimmed;          ///< Where they go in its box.
    Size box;
    int milliseconds = 0;
    std::pair<double, double> pivot;  ///< As fractions of its box.

    bool whole() const { return !rotated && box == Size{packed.width, packed.height}; }
};

Frame read_frame(const Node& node, bool from_aseprite) {
    if (node.child("triangles")) node.fail("frames that are packed as polygons overlap; pack them as rectangles");
    const Node area = node.required_child("frame");
    const Node source = node.child("spriteSourceSize");
    Frame frame;
    frame.name = node.tag() == json_item ? node.text("filename") : node.tag();
    frame.rotated = node.flag("rotated", false);
    frame.milliseconds = std::max(1, node.count("duration", 100));
    const Node pivot = node.child(node.child("anchor") ? "anchor" : "pivot");
    frame.pivot = {std::clamp(pivot.number("x", 0), -99.0, 99.0), std::clamp(pivot.number("y", 0), -99.0, 99.0)};

    // Aseprite's inner padding is in the frame's size but not in the source's.
    Rect packed{area.count("x"), area.count("y"), area.count("w"), area.count("h")};
    const Size inner{source.count("w", packed.width), source.count("h", packed.height)};
    const int padding = (packed.width - inner.width) / 2;
    if (padding > 0 && Size{packed.width - 2 * padding, packed.height - 2 * padding} == inner) {
        packed = {packed.x + padding, packed.y + padding, inner.width, inner.height};
    }
    Rect trimmed{source.coordinate("x", 0), source.coordinate("y", 0), packed.width, packed.height};
    frame.box = {node.child("sourceSize").count("w", packed.width), node.child("sourceSize").count("h", packed.height)};
    // With Split Grid, the position is that of the cell in the sprite.
    const bool is_cell = from_aseprite && frame.box == Size{packed.width, packed.height};
    if (is_cell || !node.flag("trimmed", true)) trimmed.x = trimmed.y = 0;
    if (from_aseprite && !frame.rotated) {  // Trim by Grid can reach past the sprite.
        const Rect kept = intersect(trimmed, {0, 0, frame.box.width, frame.box.height});
        packed = {packed.x + kept.x - trimmed.x, packed.y + kept.y - trimmed.y, kept.width, kept.height};
        trimmed = kept;
    }
    if (trimmed.x < 0 || trimmed.y < 0) source.fail("the frame starts outside its own box");
    if (frame.rotated) std::swap(packed.width, packed.height);
    frame.packed = packed;
    frame.trimmed = trimmed;
    frame.box = {std::max(frame.box.width, trimmed.right()), std::max(frame.box.height, trimmed.bottom())};
    return frame;
}

/// A sprite has one pivot, so frames that each have their own get boxes in which those fall on one point.
void align_pivots(const std::set<Frame*>& frames) {
    const auto pivot_of = [](const Frame& frame) {
        return Point{static_cast<int>(std::lround(frame.pivot.first * frame.box.width)),
                     static_cast<int>(std::lround(frame.pivot.second * frame.box.height))};
    };
    Point common;
    for (const Frame* frame : frames)
        common = {std::max(common.x, pivot_of(*frame).x), std::max(common.y, pivot_of(*frame).y)};
    for (Frame* frame : frames) {
        const Point shift{common.x - pivot_of(*frame).x, common.y - pivot_of(*frame).y};
        frame->trimmed.x += shift.x;
        frame->trimmed.y += shift.y;
        frame->box = {frame->box.width + shift.x, frame->box.height + shift.y};
    }
}

/// Puts the frames' boxes on shelves, the tallest first.
std::vector<Rect> shelve(std::span<const Frame> frames, Size& needed) {
    std::vector<std::size_t> order(frames.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(-frames[i].box.height, i); });
    double area = 0;
    for (const Frame& frame : frames) area += static_cast<double>(frame.box.width) * frame.box.height;

    std::vector<Rect> places(frames.size());
    Point next;
    for (const std::size_t i : order) {
        if (next.x >= std::sqrt(area)) next = {0, needed.height};
        places[i] = {next.x, next.y, frames[i].box.width, frames[i].box.height};
        next.x = places[i].right();
        needed = checked_size(std::max(needed.width, next.x), std::max(needed.height, places[i].bottom()));
    }
    return places;
}

void copy_frame(const Image& atlas, const Frame& frame, const Rect& place, Image& image) {
    for (int y = 0; y < frame.trimmed.height; ++y) {
        for (int x = 0; x < frame.trimmed.width; ++x) {
            const Point at = frame.rotated ? Point{frame.packed.width - 1 - y, x} : Point{x, y};
            const int from = (frame.packed.y + at.y) * atlas.size.width + frame.packed.x + at.x;
            const int to = (place.y + frame.trimmed.y + y) * image.size.width + place.x + frame.trimmed.x + x;
            if (image.indexed()) {
                image.indices[to] = atlas.indices[from];
            } else {
                image.colors[to] = atlas.colors[from];
            }
        }
    }
}

/// A new bitmap in which each frame has its whole box.
std::vector<Tile> unpack(Image atlas, std::span<const Frame> frames, const std::string& name, BitmapCache& art) {
    const int clear = atlas.indexed() ? clear_entry(atlas.palette) : -1;
    if (clear < 0) atlas = to_rgba(std::move(atlas));
    Size size;
    const std::vector<Rect> places = shelve(frames, size);
    Image image = blank_image(size, atlas.indexed());
    image.palette = atlas.palette;
    std::ranges::fill(image.indices, static_cast<std::uint8_t>(clear));
    for (std::size_t i = 0; i < frames.size(); ++i) copy_frame(atlas, frames[i], places[i], image);

    Bitmap& bitmap = art.add(std::move(image), name);
    std::vector<Tile> tiles;
    tiles.reserve(places.size());
    for (const Rect& place : places) tiles.push_back({&bitmap, place});
    return tiles;
}

/// The path may be from the artist's computer, and a sheet's only picture may have been renamed along with its JSON.
std::string picture_path(const Node& about, bool only_picture, FileLog& files) {
    const std::string& json = about.document().path();
    std::string named = about.text("image").empty() ? "" : about.path("image");
    std::vector<std::string> names;
    if (!named.empty()) {
        if (files.exists(named)) return named;
        names.push_back(Path(named).filename().string());
    }
    if (only_picture) names.push_back(stem_of(json) + (named.empty() ? ".png" : extension_of(named)));
    for (const std::string& name : names) {
        if (std::string path = beside(json, name); files.exists(path)) return path;
    }
    return about.path("image");
}

/// People edit a sheet without mending its `size`, so that alone counts only against a guess, or a scaled picture.
void check_picture(const Node& about, const std::string& path, Size size) {
    const Size said{about.child("size").count("w", size.width), about.child("size").count("h", size.height)};
    const bool scaled = std::int64_t{said.width} * size.height == std::int64_t{said.height} * size.width;
    const bool guessed = !same_word(stem_of(path), stem_of(about.text("image")));
    if (said != size && said != Size{} && (scaled || guessed)) {
        about.fail(fmt::format("the sheet is for a picture of {}, but {} is {}", to_text(said), path, to_text(size)));
    }
}

class Sheet {
public:
    Sheet(BitmapCache& art, Colors colors) : art_(&art), colors_(colors) {}

    Tileset& load(const Document& document) {
        const Node root = document.root();
        const std::vector<Node> packs = open_packs(root);
        for (const Node& pack : packs) add_pack(pack);
        if (frames_.empty()) root.fail("there are no frames");
        add_lists(packs);
        root.attempt([&] { add_whole_animation(); });

        std::vector<Tile> tiles;
        for (const Atlas& atlas : atlases_) {
            const std::vector<Tile> more = cut(atlas);
            tiles.insert(tiles.end(), more.begin(), more.end());
        }
        add_empty_tiles(tiles);
        return root.attempt(
            [&]() -> Tileset& { return art_->vram().add_tileset(std::move(tiles), animations_.take()); });
    }

private:
    struct Atlas {
        Node about;  ///< It names the picture.
        std::vector<Node> nodes;
        std::size_t first = 0;  ///< In frames_.
        bool alone = true;      ///< In its JSON file.
    };

    /// The file itself, then those that TexturePacker's Multipack links to it.
    std::vector<Node> open_packs(const Node& root) {
        std::vector<Node> packs{root};
        std::set<std::string> opened{art_->files.note(root.document().path())};
        for (const Node& link : root.child("meta").child("related_multi_packs").children()) {
            const std::string path = link.path("value");
            if (!opened.insert(art_->files.note(path)).second) continue;
            packs.push_back(documents_.emplace_back(path, link).root());
            if (!is_sheet(documents_.back())) packs.back().fail("it is not a sprite sheet");
        }
        return packs;
    }

    void add_pack(const Node& pack) {
        const std::size_t first = frames_.size();
        if (pack.child("frames")) add_atlas(pack.child("frames"), pack.required_child("meta"), true);
        const std::vector<Node> textures = pack.child("textures").children();
        for (const Node& texture : textures) add_atlas(texture.required_child("frames"), texture, textures.size() == 1);
        if (frames_.size() == first) pack.fail("there are no frames");

        std::vector<std::string> names;
        for (const Frame& frame : std::span(frames_).subspan(first)) names.push_back(frame.name);
        std::vector<TaggedFrames> tags = find_tagged_frames(pack.child("meta"), names);
        std::map<std::string, std::set<std::string>> owners;
        for (const TaggedFrames& each : tags) owners[each.tag.text("name")].insert(each.owner);
        for (TaggedFrames& each : tags) {
            const std::string name = each.tag.text("name");
            const std::vector<AnimationStep> steps = steps_of(each.frames, static_cast<int>(first));
            if (owners[name].size() == 1) add_tag(each.tag, name, steps);
            if (!each.owner.empty()) add_tag(each.tag, each.owner + "/" + name, steps);
        }
    }

    void add_atlas(const Node& list, const Node& about, bool alone) {
        const Atlas& atlas = atlases_.emplace_back(Atlas{about, list.children(), frames_.size(), alone});
        if (atlas.nodes.empty()) list.fail("there are no frames");
        const bool from_aseprite = is_from_aseprite(about);
        for (const Node& node : atlas.nodes) frames_.push_back(read_frame(node, from_aseprite));
    }

    std::vector<Tile> cut(const Atlas& atlas) const {
        const auto frames = std::span(frames_).subspan(atlas.first, atlas.nodes.size());
        const std::string path = picture_path(atlas.about, atlas.alone, art_->files);
        const auto check_frames = [&](Size size) {
            check_picture(atlas.about, path, size);
            for (std::size_t i = 0; i < frames.size(); ++i) {
                failing_at([&] { return atlas.nodes[i].place() + ", frame " + in_quotes(frames[i].name); },
                           [&] { check_within(frames[i].packed, size); });
            }
        };
        if (!std::ranges::all_of(frames, &Frame::whole)) {
            Image image = atlas.about.attempt([&] { return load_image(path, colors_); });
            check_frames(image.size);
            return atlas.about.attempt([&] { return unpack(std::move(image), frames, stem_of(path), *art_); });
        }
        Bitmap& bitmap = atlas.about.attempt([&]() -> Bitmap& { return art_->bitmap(path, colors_); });
        check_frames(bitmap.size());
        std::vector<Tile> tiles;
        for (const Frame& frame : frames) tiles.push_back({&bitmap, frame.packed});
        return tiles;
    }

    /// The file says nothing of an omitted frame, so it takes the size and duration of its neighbour.
    /// Until add_empty_tiles(), its tile is the complement of that neighbour's.
    std::vector<AnimationStep> steps_of(const std::vector<int>& places, int first) const {
        const auto present = std::ranges::find_if(places, [](int place) { return place != omitted_frame; });
        int frame = first + (present == places.end() ? 0 : *present);
        std::vector<AnimationStep> steps;
        for (const int place : places) {
            if (place != omitted_frame) frame = first + place;
            steps.push_back({place == omitted_frame ? ~frame : frame, frames_[frame].milliseconds});
        }
        return steps;
    }

    void add_empty_tiles(std::vector<Tile>& tiles) {
        std::map<std::pair<int, int>, int> by_size;
        for (Animation& animation : animations_.list) {
            for (AnimationStep& step : animation.steps) {
                if (step.tile >= 0) continue;
                const auto [width, height] = frames_[~step.tile].box;
                const auto [entry, added] = by_size.try_emplace({width, height}, static_cast<int>(tiles.size()));
                if (added) tiles.push_back({nullptr, {0, 0, width, height}});
                step.tile = entry->second;
            }
        }
    }

    void add_tag(const Node& tag, const std::string& name, const std::vector<AnimationStep>& steps) {
        const std::size_t direction = tag.choice("direction", {"forward", "reverse", "pingpong", "pingpong_reverse"});
        const int repeats = tag.count("repeat", 0);
        tag.attempt([&] { animations_.add_tag(name, steps, Direction(direction), repeats); });
    }

    /// TexturePacker's animations, which list frames by name.
    void add_lists(const std::vector<Node>& packs) {
        std::multimap<std::string, int> numbers;
        for (int i = 0; i < std::ssize(frames_); ++i) numbers.emplace(frames_[i].name, i);
        std::set<Frame*> listed;
        bool pivots_move = false;
        for (const Node& pack : packs) {
            for (const Node& list : pack.child("animations").children()) {
                if (!list.child(json_item)) list.fail("the animation has no frames");
                std::vector<AnimationStep> steps;
                for (const Node& item : list.children()) {
                    const std::string name = item.text("value");
                    const std::size_t count = numbers.count(name);
                    if (count != 1)
                        list.fail((count == 0 ? "there is no frame " : "several frames are named ") + in_quotes(name));
                    const int frame = numbers.find(name)->second;
                    steps.push_back({frame, frames_[frame].milliseconds});
                    listed.insert(&frames_[frame]);
                    pivots_move |= frames_[frame].pivot != frames_[steps[0].tile].pivot;
                }
                list.attempt([&] { animations_.add_tag(std::string(list.tag()), steps); });
            }
        }
        if (pivots_move) align_pivots(listed);
    }

    std::vector<AnimationStep> every_frame() const {
        std::vector<AnimationStep> steps;
        steps.reserve(frames_.size());
        for (int i = 0; i < std::ssize(frames_); ++i) steps.push_back({i, frames_[i].milliseconds});
        return steps;
    }

    /// A sheet with no animations of its own gets one for each frame too.
    void add_whole_animation() {
        const bool has_none = animations_.list.empty();
        const std::vector<AnimationStep> steps = every_frame();
        animations_.add_whole(steps);
        for (std::size_t i = 0; has_none && i < steps.size(); ++i) animations_.add_tag(frames_[i].name, {steps[i]});
    }

    BitmapCache* art_;
    Colors colors_;
    std::list<Document> documents_;
    std::vector<Atlas> atlases_;
    std::vector<Frame> frames_;
    AnimationList animations_;
};

}  // namespace

bool is_sheet(const Document& document) {
    return document.is_json() && (document.root().child("frames") || document.root().child("textures"));
}

bool is_sheet_file(const std::string& path) { return extension_of(path) == ".json" && is_sheet(Document(path)); }

Tileset& load_sheet(const Document& document, BitmapCache& art, Colors colors) {
    return Sheet(art, colors).load(document);
}

}  // namespace hblank::assets
