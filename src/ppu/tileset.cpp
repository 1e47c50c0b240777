#include "hblank/tileset.hpp"

#include <algorithm>

#include "base/arithmetic.hpp"
#include "base/words.hpp"
#include "hblank/error.hpp"
#include "hblank/limits.hpp"
#include "hblank/vram.hpp"

namespace hblank {
namespace {

bool lies_within(Rect area, Size size) {
    return !area.empty() && area.x >= 0 && area.y >= 0 && area.width <= size.width - area.x &&
           area.height <= size.height - area.y;
}

bool is_near(int offset) { return offset >= -limits::bitmap_side && offset <= limits::bitmap_side; }

std::int64_t count_fitting(int length, int tile, const Grid& grid) {
    const std::int64_t spacing = grid.spacing;
    return std::max<std::int64_t>(0, (length + spacing - grid.margin) / (tile + spacing));
}

}  // namespace

std::int64_t Animation::milliseconds() const {
    std::int64_t total = 0;
    for (const AnimationStep& step : steps) total += step.milliseconds;
    return total;
}

int Animation::tile_at(std::int64_t frames) const {
    // To the nearest millisecond, so that steps of 17, 16 and 17 last a frame each.
    std::int64_t time =
        (std::clamp<std::int64_t>(frames, 0, INT64_MAX / 2000) * 1000 + frames_per_second / 2) / frames_per_second;
    if (loops) time %= std::max<std::int64_t>(milliseconds(), 1);
    for (const AnimationStep& step : steps) {
        if (time < step.milliseconds) return step.tile;
        time -= step.milliseconds;
    }
    return steps.empty() ? 0 : steps.back().tile;
}

std::vector<Tile> cut_tiles(Bitmap& bitmap, const Grid& grid) {
    const auto refuse = [&](const std::string& cause) {
        const std::string what = bitmap.name.empty() ? "a bitmap" : bitmap.name;
        throw Error("cannot cut " + what + " (" + to_text(bitmap.size()) + ") into tiles of " + to_text(grid.tile) +
                    ": " + cause);
    };
    const auto [width, height] = grid.tile;
    if (width < 1 || height < 1 || grid.margin < 0 || grid.spacing < 0) refuse("sizes must be positive");
    const std::int64_t columns = count_fitting(bitmap.size().width, width, grid);
    const std::int64_t count = columns * count_fitting(bitmap.size().height, height, grid);
    if (count == 0) refuse("not one fits");
    if (count > limits::tiles) refuse("a tileset holds at most " + std::to_string(limits::tiles));

    std::vector<Tile> tiles;
    tiles.reserve(static_cast<std::size_t>(count));
    const auto start = [&](std::int64_t n, std::int64_t side) {
        return static_cast<int>(grid.margin + n * (side + grid.spacing));
    };
    for (int n = 0; n < count; ++n) {
        tiles.push_back({&bitmap, {start(n % columns, width), start(n / columns, height), width, height}});
    }
    return tiles;
}

Tileset::Tileset(const Slot& slot, std::vector<Tile> tiles, std::vector<Animation> animations)
    : VideoObject(slot), tiles_(std::move(tiles)), animations_(std::move(animations)) {
    if (tiles_.size() > limits::tiles) fail("more than " + std::to_string(limits::tiles) + " tiles");
    for (int n = 0; n < count(); ++n) {
        const Tile& each = tiles_[n];
        const auto refuse = [&](const std::string& cause) { fail("tile " + std::to_string(n) + " " + cause); };
        if (each.animation != -1) check_range("animation", each.animation, static_cast<int>(animations_.size()));
        if (each.bitmap == nullptr) continue;
        if (&each.bitmap->vram() != &vram()) refuse("is on a bitmap of another PPU");
        if (!lies_within(each.area, each.bitmap->size())) refuse("lies outside its bitmap");
        if (!is_near(each.offset.x) || !is_near(each.offset.y)) refuse("is offset too far");
    }
    for (const Animation& animation : animations_) {
        if (animation.steps.empty()) fail("the animation '" + animation.name + "' has no steps");
        for (const AnimationStep& step : animation.steps) {
            check_range("tile", step.tile, count());
            if (step.milliseconds < 0) fail("the animation '" + animation.name + "' has a negative duration");
        }
    }
}

const Tile& Tileset::tile(int number) const {
    check_range("tile", number, count());
    return tiles_[number];
}

int Tileset::shown(int number, int frame) const {
    const int animation = tile(number).animation;
    return animation < 0 ? number : animations_[animation].tile_at(frame);
}

int Tileset::find_animation(std::string_view animation_name) const {
    const int found = find_name(animations_, animation_name);
    if (found < 0) fail(no_such("animation", animation_name, animations_));
    return found;
}

const Palette& Tileset::palette() const {
    for (const Tile& each : tiles_) {
        if (each.bitmap != nullptr && each.bitmap->indexed()) return each.bitmap->palette();
    }
    fail("its tiles are RGBA, so it has no palette; save them as an indexed picture");
}

Tileset& animate(Tileset& art, const std::vector<Sequence>& sequences) {
    std::vector<Tile> tiles = art.tiles();
    std::vector<Animation> animations = art.animations();
    for (const Sequence& sequence : sequences) {
        const auto refuse = [&](const std::string& cause) {
            throw Error("the animation '" + sequence.name + "' " + cause);
        };
        if (sequence.tiles.empty() || sequence.milliseconds < 1) refuse("needs tiles, and at least 1 ms for each");
        Animation made{sequence.name, {}, sequence.loops};
        for (const int tile : sequence.tiles) {
            if (tile < 0 || tile >= art.count()) {
                refuse("has tile " + std::to_string(tile) + ", but they run from 0 to " +
                       std::to_string(art.count() - 1));
            }
            made.steps.push_back({tile, sequence.milliseconds});
        }
        int number = find_name(animations, sequence.name);
        if (number < 0) {
            number = static_cast<int>(animations.size());
            animations.emplace_back();
        }
        animations[number] = std::move(made);
        if (sequence.in_maps) tiles[sequence.tiles.front()].animation = number;
    }
    Tileset& animated = art.vram().add_tileset(std::move(tiles), std::move(animations));
    animated.name = art.name;
    return animated;
}

}  // namespace hblank
