// Divides a file's layers among planes. Each gets its own, unless the PPU would then draw another picture than
// Aseprite.

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "assets/aseprite/painter.hpp"
#include "assets/limits.hpp"
#include "hblank/limits.hpp"

namespace hblank::assets::aseprite {
namespace {

/// Neighbouring layers that one plane shows.
struct Stack {
    int first = 0;
    int last = 0;
    int top = 0;     ///< The last to have a name of its own: a layer, or an isolated group.
    int lifted = 0;  ///< The layer or group whose mode and opacity the plane takes, or -1.
};

/// The frames in which a stack looks different from all before.
struct Looks {
    std::vector<int> frames;
    std::vector<int> shown;  ///< As in FilmLayer.
};

/// Whether two colours look alike, however clear they are.
bool look_alike(Color a, Color b) {
    const auto is_close = [&](std::uint8_t Color::* part) { return std::abs(a.*part * a.a - b.*part * b.a) < 2 * 255; };
    return is_close(&Color::r) && is_close(&Color::g) && is_close(&Color::b);
}

std::vector<bool> shown_layers(const File& file, const FilmOptions& options) {
    std::vector<bool> shown;
    for (const Layer& layer : file.layers) {
        const bool hidden = options.hides && options.hides(file.path_of(static_cast<int>(shown.size())));
        shown.push_back(layer.visible && !hidden && (layer.parent < 0 || shown[layer.parent]));
    }
    return shown;
}

/// An opacity that all of a layer's cels have becomes the layer's, so that indexed art keeps its indices.
void lift_opacities(File& file) {
    std::map<int, int> common;
    for (const Frame& frame : file.frames) {
        for (const auto& [layer, cel] : frame.cels) {
            if (common.try_emplace(layer, cel.opacity).first->second != cel.opacity) common[layer] = -1;
        }
    }
    std::erase_if(common, [](const auto& entry) { return entry.second < 0; });
    for (const auto& [layer, opacity] : common) {
        file.layers[layer].opacity = divide_by_255(file.layers[layer].opacity * opacity);
    }
    for (Frame& frame : file.frames) {
        for (auto& [layer, cel] : frame.cels) {
            if (common.contains(layer)) cel.opacity = 255;
        }
    }
}

class Divider {
public:
    Divider(const File& file, const FilmOptions& options)
        : file_(file), options_(options), shown_(shown_layers(file, options)), painter_(file, shown_) {}

    std::vector<FilmLayer> divide() {
        if (options_.layered) {
            find_stacks();
            join_crossing_stacks();
            join_from_back(std::ssize(stacks_) - limits::planes + 1);
            join_from_back(count_unlike_stacks());
        }
        if (stacks_.empty()) stacks_.push_back(everything());
        std::vector<FilmLayer> layers = paint_stacks();
        for (int i = 0; options_.hides && i < std::ssize(file_.layers); ++i) {
            const LayerPath path = file_.path_of(i);
            if (!options_.hides(path)) continue;
            layers.push_back({.path = path, .hidden = true, .shown = std::vector(file_.frames.size(), -1)});
        }
        return layers;
    }

private:
    Stack everything() const { return {0, static_cast<int>(file_.layers.size()) - 1, -1, -1}; }
    Mode mode_of(const Stack& stack) const { return stack.lifted < 0 ? Mode::normal : file_.layers[stack.lifted].mode; }
    int opacity_of(const Stack& stack) const { return stack.lifted < 0 ? 255 : file_.layers[stack.lifted].opacity; }

    Cels cels_of(const Stack& stack, int frame) const {
        const Cels all = painter_.cels_of(frame);
        return {std::ranges::partition_point(all, [&](const Placement& cel) { return cel.layer < stack.first; }),
                std::ranges::partition_point(all, [&](const Placement& cel) { return cel.layer <= stack.last; })};
    }

    void find_stacks() {
        for (int i = 0; i < std::ssize(file_.layers); ++i) {
            const Layer& layer = file_.layers[i];
            if (!stacks_.empty() && layer.parent >= stacks_.back().first && layer.parent <= stacks_.back().last) {
                stacks_.back().last = i;
            } else if (shown_[i] && (!layer.is_group || painter_.is_isolated(i))) {
                stacks_.push_back({i, i, i, i});
            }
        }
    }

    static Stack joined(const Stack& back, const Stack& front) { return {back.first, front.last, front.top, -1}; }

    void join_from_back(std::ptrdiff_t count) {
        if (count < 2) return;
        stacks_[0] = joined(stacks_[0], stacks_[count - 1]);
        stacks_.erase(stacks_.begin() + 1, stacks_.begin() + count);
    }

    /// Planes keep their order, so the layers that a cel's z-index takes it past share its plane.
    void join_crossing_stacks() {
        std::vector<int> reach(file_.layers.size());  // The frontmost layer that each is ever painted over.
        for (int frame = 0; frame < std::ssize(file_.frames); ++frame) {
            int front = 0;
            for (const Placement& cel : painter_.cels_of(frame)) {
                front = std::max(front, cel.layer);
                reach[cel.layer] = std::max(reach[cel.layer], front);
            }
        }
        int reached = -1;
        std::ptrdiff_t needing_the_back = 0;
        for (const Stack& stack : std::exchange(stacks_, {})) {
            if (stack.first > reached) {
                stacks_.push_back(stack);
            } else {
                if (mode_of(stack) != Mode::normal || mode_of(stacks_.back()) != Mode::normal)
                    needing_the_back = std::ssize(stacks_);
                stacks_.back() = joined(stacks_.back(), stack);
            }
            reached = std::max(reached, *std::max_element(reach.begin() + stack.first, reach.begin() + stack.last + 1));
        }
        join_from_back(needing_the_back);
    }

    /// Up to the last one whose mode the PPU lacks, or gives other colours over what is behind it.
    std::ptrdiff_t count_unlike_stacks() {
        std::ptrdiff_t end = std::ssize(stacks_);
        while (end > 0 && mode_of(stacks_[end - 1]) == Mode::normal) --end;
        if (end < 2) return 0;
        const Stack all = joined(stacks_[0], stacks_[end - 1]);
        const std::vector<int> frames = looks_of(all).frames;
        std::int64_t cost = 0;
        for (const int frame : frames) spend(cost, painter_.cost_of(cels_of(all, frame), painter_.canvas()));

        std::ptrdiff_t unlike = 0;
        for (const int frame : frames) {
            Painting back = Painting::blank(painter_.canvas(), file_.clear_index);
            for (std::ptrdiff_t i = 0; i < end && unlike < end; ++i) {
                const Stack& stack = stacks_[i];
                const Painting front = paint(stack, frame, false);
                if (i >= unlike && !ppu_blends_alike(back, front, stack)) unlike = i + 1;
                put(back, front, mode_of(stack), opacity_of(stack), file_.clear_index);
            }
        }
        return unlike;
    }

    bool ppu_blends_alike(const Painting& back, const Painting& front, const Stack& stack) const {
        const Mode mode = mode_of(stack);
        if (mode == Mode::normal) return true;
        const Blend nearest = nearest_blend(mode);
        bool alike = true;
        for_each_overlap(back, front, [&](std::size_t to, std::size_t from) {
            const Color behind = back.colors[to];
            if (!alike || (behind.a == 255 && nearest != Blend::normal)) return;
            const Color color = faded(front.colors[from], opacity_of(stack));
            alike = look_alike(hblank::blend(behind, color, nearest), blend(behind, color, mode));
        });
        return alike;
    }

    Looks looks_of(const Stack& stack) const {
        Looks looks;
        std::map<std::vector<int>, int> known;
        for (int frame = 0; frame < std::ssize(file_.frames); ++frame) {
            const Cels cels = cels_of(stack, frame);
            if (options_.layered && painter_.area_of(cels).empty()) {
                looks.shown.push_back(-1);
                continue;
            }
            std::vector key{file_.clear_index < 0 ? 0 : file_.frames[frame].palette};
            for (const Placement& cel : cels) key.insert(key.end(), {cel.block, cel.at.x, cel.at.y, cel.opacity});
            const auto [entry, added] = known.try_emplace(key, static_cast<int>(looks.frames.size()));
            if (added) looks.frames.push_back(frame);
            looks.shown.push_back(entry->second);
        }
        return looks;
    }

    static void spend(std::int64_t& cost, std::int64_t pixels) {
        cost += pixels;
        if (cost <= limit::painting) return;
        throw Error(fmt::format("its frames and layers have more pixels than the limit of {}", limit::painting));
    }

    Rect area_of(const Stack& stack, int frame, bool whole) const {
        return whole ? painter_.canvas() : painter_.area_of(cels_of(stack, frame));
    }

    Painting paint(const Stack& stack, int frame, bool whole) {
        return painter_.paint(cels_of(stack, frame), file_.frames[frame].palette, area_of(stack, frame, whole),
                              stack.lifted);
    }

    LayerPath path_of(const Stack& stack) const {
        if (stack.top < 0 || (stacks_.size() == 1 && stack.lifted < 0)) return {};
        LayerPath path = file_.path_of(stack.first);
        if (stack.top == stack.first) return path;
        const LayerPath top = file_.path_of(stack.top);
        const std::string name = path.back() + "+" + top.back();
        path.erase(std::mismatch(path.begin(), path.end() - 1, top.begin(), top.end() - 1).first, path.end());
        path.push_back(name);
        return path;
    }

    std::vector<FilmLayer> paint_stacks() {
        std::vector<Looks> looks;
        std::int64_t count = 0;
        for (const Stack& stack : stacks_) count += std::ssize(looks.emplace_back(looks_of(stack)).frames);
        // A cel that covers the canvas is quicker to draw, and one that does not takes less memory.
        constexpr std::int64_t most_spare_pixels = 1 << 25;
        const bool whole = !options_.layered || count * file_.size.width * file_.size.height <= most_spare_pixels;

        std::int64_t cost = 0;
        for (std::size_t i = 0; i < stacks_.size(); ++i) {
            for (const int frame : looks[i].frames) {
                spend(cost, painter_.cost_of(cels_of(stacks_[i], frame), area_of(stacks_[i], frame, whole)));
            }
        }
        if (whole)
            check_film_size(file_.size, static_cast<std::size_t>(std::min<std::int64_t>(count, limit::frames)),
                            file_.clear_index < 0 ? sizeof(Color) : 1);

        std::vector<FilmLayer> layers;
        for (std::size_t i = 0; i < stacks_.size(); ++i) {
            const Stack& stack = stacks_[i];
            layers.push_back(
                {path_of(stack), nearest_blend(mode_of(stack)), opacity_of(stack), false, {}, looks[i].shown});
            for (const int frame : looks[i].frames) {
                const Painting painting = paint(stack, frame, whole);
                const std::vector<Color> palette =
                    painter_.palette_for(cels_of(stack, frame), file_.frames[frame].palette);
                layers.back().cels.push_back({painting.image(palette), {painting.area.x, painting.area.y}});
            }
        }
        return layers;
    }

    const File& file_;
    const FilmOptions& options_;
    std::vector<bool> shown_;
    Painter painter_;
    std::vector<Stack> stacks_;
};

}  // namespace
}  // namespace hblank::assets::aseprite

namespace hblank::assets {

Film decode_aseprite(std::string_view bytes, const FilmOptions& options) {
    aseprite::File file = aseprite::read(bytes);
    if (options.first_frame_only) file.frames.resize(1);
    aseprite::lift_opacities(file);
    Film film{file.size, {}, file.tags, file.palettes[0], aseprite::Divider(file, options).divide()};
    for (const aseprite::Frame& frame : file.frames)
        film.frames.push_back({static_cast<int>(film.frames.size()), frame.milliseconds});
    return film;
}

}  // namespace hblank::assets
