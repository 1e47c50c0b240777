#include "assets/sheet.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "assets/pictures/decoders.hpp"
#include "assets/text.hpp"

namespace hblank::assets {
namespace {

struct Frame {
    std::string name;
    Rect packed;           ///< Its pixels in the atlas.
    bool rotated = false;  ///< They are turned a quarter clockwise.
    Rect trimmed;          ///< Where they go in its box.
    Size box;
    int milliseconds = 0;

    bool whole() const { return !rotated && box == Size{packed.width, packed.height}; }
};

Frame read_frame(const Node& node) {
    const Node area = node.required_child("frame");
    const Node position = node.child("spriteSourceSize");
    const Node box = node.child("sourceSize");
    Frame frame;
    frame.name = node.tag() == json_item ? node.text("filename") : node.tag();
    frame.rotated = node.flag("rotated", false);
    frame.trimmed = {position.count("x", 0), position.count("y", 0), area.count("w"), area.count("h")};
    frame.packed = {area.count("x"), area.count("y"), frame.trimmed.width, frame.trimmed.height};
    if (frame.rotated) std::swap(frame.packed.width, frame.packed.height);
    frame.box = {box.count("w", frame.trimmed.width), box.count("h", frame.trimmed.height)};
    // Aseprite's inner padding is in the frame's size but not in the source's.
    if (!node.flag("trimmed", true)) frame.trimmed.x = frame.trimmed.y = 0;
    frame.box = {std::max(frame.box.width, frame.trimmed.right()), std::max(frame.box.height, frame.trimmed.bottom())};
    frame.milliseconds = std::max(1, node.count("duration", 100));
    return frame;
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

/// Aseprite has often written the picture's whole path on the artist's computer, though it saves the two together.
std::string picture_path(const Node& about, FileLog& files) {
    const std::string path = about.path("image");
    const std::string neighbour = beside(about.document().path(), path.substr(path.rfind('/') + 1));
    return !files.exists(path) && files.exists(neighbour) ? neighbour : path;
}

class Sheet {
public:
    Sheet(BitmapCache& art, Colors colors) : art_(&art), colors_(colors) {}

    /// `list` holds the frames, and `about` names their picture.
    void add_atlas(const Node& list, const Node& about) {
        const std::vector<Node> nodes = list.children();
        if (nodes.empty()) list.fail("there are no frames");
        const std::size_t first = frames_.size();
        for (const Node& node : nodes) frames_.push_back(read_frame(node));
        const auto frames = std::span<const Frame>(frames_).subspan(first);
        const auto check_frames = [&](Size size) {
            for (std::size_t i = 0; i < nodes.size(); ++i) {
                failing_at([&] { return nodes[i].place() + ", frame " + in_quotes(frames[i].name); },
                           [&] { check_within(frames[i].packed, size); });
            }
        };

        const std::string path = picture_path(about, art_->files);
        if (std::ranges::all_of(frames, &Frame::whole)) {
            Bitmap& bitmap = about.attempt([&]() -> Bitmap& { return art_->bitmap(path, colors_); });
            check_frames(bitmap.size());
            for (const Frame& frame : frames) tiles_.push_back({&bitmap, frame.packed});
            return;
        }
        Image atlas = about.attempt([&] { return load_image(path, colors_); });
        check_frames(atlas.size);
        const auto tiles = list.attempt([&] { return unpack(std::move(atlas), frames, stem_of(path), *art_); });
        tiles_.insert(tiles_.end(), tiles.begin(), tiles.end());
    }

    /// One of Aseprite's.
    void add_tag(const Node& tag) {
        const int last = static_cast<int>(frames_.size()) - 1;
        const int from = tag.whole("from", 0, last);
        const int to = tag.whole("to", from, last);
        const std::size_t direction = tag.choice("direction", {"forward", "reverse", "pingpong", "pingpong_reverse"});
        const bool bounces = direction >= 2 && from < to;
        const int repeats = tag.count("repeat", 0);

        Animation& animation = animations_.emplace_back(Animation{tag.text("name"), {}, repeats == 0});
        const int passes = repeats > 0 ? repeats : 1 + (bounces ? 1 : 0);
        for (int pass = 0; pass < passes; ++pass) {
            const bool backwards = (direction + (bounces ? pass : 0)) % 2 == 1;
            for (int i = bounces && pass > 0 ? 1 : 0; i <= to - from; ++i) {
                add_step(tag, animation, backwards ? to - i : from + i);
            }
        }
        if (bounces && animation.loops) animation.steps.pop_back();
    }

    /// TexturePacker's, which list frames by name.
    void add_lists(const Node& lists) {
        std::map<std::string, int> numbers;
        for (const Frame& frame : frames_) numbers.try_emplace(frame.name, static_cast<int>(&frame - frames_.data()));
        for (const Node& list : lists.children()) {
            if (!list.child(json_item)) list.fail("the animation has no frames");
            Animation& animation = animations_.emplace_back(Animation{std::string(list.tag()), {}});
            for (const Node& item : list.children()) {
                const auto found = numbers.find(item.text("value"));
                if (found == numbers.end()) list.fail("there is no frame " + in_quotes(item.text("value")));
                add_step(list, animation, found->second);
            }
        }
    }

    Tileset& finish(const Node& root) {
        if (frames_.empty()) root.fail("there are no frames");
        if (animations_.empty()) {
            animations_.push_back({"all", {}});
            for (int i = 0; i < std::ssize(frames_); ++i) {
                add_step(root, animations_.front(), i);
                add_step(root, animations_.emplace_back(Animation{frames_[i].name, {}}), i);
            }
        }
        return root.attempt([&]() -> Tileset& { return art_->vram().add_tileset(tiles_, animations_); });
    }

private:
    void add_step(const Node& node, Animation& animation, int frame) {
        if (++steps_ > limit::animation_steps) {
            node.fail("the animations have more steps than the limit of " + std::to_string(limit::animation_steps));
        }
        animation.steps.push_back({frame, frames_[frame].milliseconds});
    }

    BitmapCache* art_;
    Colors colors_;
    std::vector<Frame> frames_;
    std::vector<Tile> tiles_;
    std::vector<Animation> animations_;
    std::size_t steps_ = 0;
};

}  // namespace

bool is_sheet(const Document& document) {
    return document.is_json() && (document.root().child("frames") || document.root().child("textures"));
}

Tileset& load_sheet(const Document& document, BitmapCache& art, Colors colors) {
    const Node root = document.root();
    Sheet sheet(art, colors);
    if (root.child("frames")) sheet.add_atlas(root.child("frames"), root.required_child("meta"));
    for (const Node& texture : root.child("textures").children()) {
        sheet.add_atlas(texture.required_child("frames"), texture);
    }
    for (const Node& tag : root.child("meta").child("frameTags").children()) sheet.add_tag(tag);
    sheet.add_lists(root.child("animations"));
    return sheet.finish(root);
}

}  // namespace hblank::assets
