#include "export/frames/loop.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>

#include "hblank/effects.hpp"
#include "ppu/layers.hpp"

namespace hblank {

namespace {

constexpr int longest_guess = 10 * frames_per_second;
constexpr int length_without_loop = 5 * frames_per_second;
constexpr double rounding = 1e-6;

/// How far from its start the worst of the motions is after so many frames, in turns.
double mismatch(const std::vector<double>& lengths, int frames) {
    double worst = 0;
    for (const double length : lengths) {
        const double turns = frames / length;
        worst = std::max(worst, std::abs(turns - std::max(std::round(turns), 1.0)));
    }
    return worst;
}

Period period_of(const Animation& animation) {
    const double frames = static_cast<double>(animation.milliseconds()) * frames_per_second / 1000;
    return animation.loops ? Period{.frames = frames} : Period{.settled = frames};
}

/// These two travel instead of swinging, so a weaker one takes longer to go round the picture.
double slowdown(const Effect& effect) {
    const bool travels =
        dynamic_cast<const Parallax*>(&effect) != nullptr || dynamic_cast<const Perspective*>(&effect) != nullptr;
    return travels ? 1 / std::min(effect.strength, 1.0) : 1;
}

/// Code may leave a sprite with nothing to show, or give it its art only before it is drawn.
bool has_tile(const Sprite& sprite) {
    const Tileset* tileset = sprite.tileset.get();
    if (tileset == nullptr) return false;
    if (sprite.animation >= 0) return sprite.animation < std::ssize(tileset->animations());
    return sprite.tile >= 0 && sprite.tile < tileset->count();
}

Size picture_size(const VideoObject& target) {
    if (target.device() != Device::sprite) return layer_size(target);
    const auto& sprite = static_cast<const Sprite&>(target);
    const Rect box = has_tile(sprite) ? sprite.bounds() : Rect{};
    return {box.width, box.height};
}

void add_tile_periods(const TileMap& map, std::vector<Period>& periods) {
    const Tileset& tileset = map.tileset();
    if (tileset.animations().empty()) return;
    std::vector<bool> placed(tileset.animations().size());
    for (int row = 0; row < map.rows(); ++row) {
        for (int column = 0; column < map.columns(); ++column) {
            const int tile = map.cell(column, row).tile;
            if (tile >= 0 && tileset.tile(tile).animation >= 0) placed[tileset.tile(tile).animation] = true;
        }
    }
    for (std::size_t i = 0; i < placed.size(); ++i) {
        if (placed[i]) periods.push_back(period_of(tileset.animations()[i]));
    }
}

std::size_t fingerprint(Picture picture) {
    std::size_t hash = 0;
    for (int y = 0; y < picture.size.height; ++y) {
        const std::string_view row(reinterpret_cast<const char*>(picture.row(y).data()), picture.row(y).size_bytes());
        hash = hash * 31 + std::hash<std::string_view>()(row);
    }
    return hash;
}

}  // namespace

std::vector<Period> periods_of(const Ppu& ppu) {
    std::vector<Period> periods;
    for (const auto& [effect, target, scene] : ppu.effects()) {
        if (!(effect->strength > 0)) continue;
        const Period period = effect->loop(ppu.screen_size(), picture_size(*target));
        periods.push_back({period.frames * slowdown(*effect), period.settled + effect->start});
    }
    for (const Plane& plane : ppu.planes()) {
        if (plane.visible && plane.source != nullptr && plane.source->device() == Device::map) {
            add_tile_periods(plane.map(), periods);
        }
    }
    for (const Sprite& sprite : ppu.sprites()) {
        if (!sprite.visible || !has_tile(sprite)) continue;
        const Tileset& tileset = *sprite.tileset.get();
        const int animation = sprite.animation >= 0 ? sprite.animation : tileset.tile(sprite.tile).animation;
        if (animation >= 0) periods.push_back(period_of(tileset.animations()[animation]));
    }
    return periods;
}

Loop common_loop(const std::vector<Period>& periods) {
    std::vector<double> lengths;
    double settled = 0;
    for (const Period& period : periods) {
        if (period.frames > 0) lengths.push_back(period.frames);
        settled = std::max(settled, period.settled);
    }
    if (settled > last_frame_limit) return {{0, length_without_loop - 1}, false};
    const int first = static_cast<int>(std::ceil(settled - rounding));
    int best = longest_guess;
    for (int frames = 1; frames <= longest_loop; ++frames) {
        const double off = mismatch(lengths, frames);
        if (off < rounding) return {{first, first + frames - 1}};
        if (frames < longest_guess && off < mismatch(lengths, best) - rounding) best = frames;
    }
    return {{first, first + best - 1}, false};
}

Loop watch_for_loop(int first, const std::function<Picture(int frame)>& draw) {
    std::vector<std::size_t> seen;
    const auto watch = [&](std::size_t frames) {
        while (seen.size() < frames) seen.push_back(fingerprint(draw(first + static_cast<int>(seen.size()))));
    };
    for (int length = 1; length <= longest_guess; ++length) {
        int frame = length;
        for (; frame < 2 * longest_guess; ++frame) {
            watch(frame + 1);
            if (seen[frame] != seen[frame - length]) break;
        }
        if (frame == 2 * longest_guess) return {{first, first + length - 1}};
    }
    return {{first, first + length_without_loop - 1}, false};
}

}  // namespace hblank
