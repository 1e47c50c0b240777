#include "setup/art_rom.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "assets/animation_list.hpp"
#include "assets/sheet.hpp"
#include "base/words.hpp"
#include "effects/catalog.hpp"
#include "setup/overrides.hpp"

namespace hblank {

namespace {

/// RGBA art keeps its own colours unless an effect needs a palette.
Colors colors_for(const SourceOptions& options) {
    const auto recolors = [](const std::string& effect) { return parse_effect(effect).effect->recolors(); };
    return std::ranges::any_of(options.effects, recolors) ? Colors::indexed_if_few : Colors::as_saved;
}

class ArtRom : public Rom {
public:
    explicit ArtRom(const SourceOptions& options) : wraps_(options.edge == Edge::wrap) {
        backdrop = transparent;
        for (const std::string& source : options.sources()) {
            failing_at_source(options, source, [&] { add_art(source, options); });
        }
        if (!options.tag.empty() && std::ranges::count(tags_, options.tag) == 0) {
            throw Error(options.full_place_of("tag", options.tag) + ": " + no_such("tag", options.tag, tags_));
        }
        if (std::ranges::count(tags_, assets::whole_animation) < std::ssize(tags_))
            description = "--tag " + one_of(tags_);
        start_ = options.scroll.value_or(Position{1.0 * bounds_->x, 1.0 * bounds_->y});
        move_camera_to(start_);
        write_options(*this, options);
    }

    void on_vblank() override {
        if (pad().x() == 0 && pad().y() == 0) return;
        const int speed = pad().held(Button::a) ? 8 : 2;
        move_camera_to({confine(camera_.x + pad().x() * speed, start_.x, bounds_->x, bounds_->right() - width()),
                        confine(camera_.y + pad().y() * speed, start_.y, bounds_->y, bounds_->bottom() - height())});
    }

private:
    /// The first gives the screen its size.
    void add_art(const std::string& source, const SourceOptions& options) {
        const bool is_map = file_kind(source) == FileKind::map && !assets::is_sheet_file(loader().find(source));
        if (!bounds_) whole_ = !options.size && !(is_map && options.in_window);
        const Rect bounds = is_map ? add_map_file(source, options) : add_picture_file(source, options);
        if (bounds_) return;
        bounds_ = bounds;
        if (whole_) take_size_of_art(source, bounds);
    }

    Rect add_map_file(const std::string& source, const SourceOptions& options) {
        // Seen whole, a map has no camera for its layers to lag behind. A hidden layer need not even load.
        LevelOptions wanted{.parallax = !whole_ || options.scroll, .colors = colors_for(options)};
        if (options.layers.empty()) wanted.hidden = options.hidden;
        return add_level(source, wanted).bounds();
    }

    Rect add_picture_file(const std::string& source, const SourceOptions& options) {
        const Artwork artwork = loader().artwork(source, {options.tag, false, options.hidden, colors_for(options)});
        tags_.insert(tags_.end(), artwork.tags.begin(), artwork.tags.end());
        if (artwork.planes.size() == 1 && !options.layers.empty()) artwork.planes[0]->name = assets::stem_of(source);
        for (Plane* plane : artwork.planes) {
            plane->set_edge(Edge::clear);
            pictures_.push_back(plane);
        }
        return {0, 0, artwork.planes[0]->size().width, artwork.planes[0]->size().height};
    }

    void take_size_of_art(const std::string& source, Rect bounds) {
        if (std::max(bounds.width, bounds.height) > limits::screen_side) {
            throw Error(fmt::format(
                "{}: it is {}x{}, and a side of the screen is at most {}. Choose a part with --size and --scroll",
                source, bounds.width, bounds.height, limits::screen_side));
        }
        if (!bounds.empty()) resize({bounds.width, bounds.height});
    }

    /// Keeps the camera over the art, or between it and where the camera started.
    double confine(double position, double start, double low, double high) const {
        return wraps_ ? position : std::clamp(position, std::min(start, low), std::max({start, low, high}));
    }

    /// A picture keeps any scroll that --set gave it.
    void move_camera_to(Position place) {
        for (Level& level : levels()) level.scroll_to(place.x, place.y);
        for (Plane* plane : pictures_) {
            plane->scroll_x += place.x - camera_.x;
            plane->scroll_y += place.y - camera_.y;
        }
        camera_ = place;
    }

    bool wraps_;
    bool whole_ = false;
    std::optional<Rect> bounds_;  ///< Of the first source.
    std::vector<Plane*> pictures_;
    std::vector<std::string> tags_;
    Position start_;
    Position camera_;
};

}  // namespace

RomType art_rom(const SourceOptions& options) { return rom_type_at<ArtRom>({}, options); }

std::shared_ptr<Console> open_art(const SourceOptions& options) {
    RomContext context = options.context();
    context.folders = {""};
    auto console = std::make_shared<Console>(art_rom(options), context);
    apply_overrides(*console, options, true);
    return console;
}

}  // namespace hblank
