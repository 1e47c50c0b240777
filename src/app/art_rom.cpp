#include "app/art_rom.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hblank {

namespace {

class ArtRom : public Rom {
public:
    explicit ArtRom(const SourceOptions& options) : edge_(options.edge.value_or(Edge::clear)) {
        backdrop = transparent;
        if (file_kind(options.source) == FileKind::map) {
            load_map(options);
        } else {
            load_picture(options);
        }
        backdrop = options.backdrop.value_or(backdrop);
        if (!options.size && (level_ == nullptr || !options.in_window)) take_size_of_art(options.source);
        start_ = camera_ = options.scroll.value_or(Position{1.0 * bounds_.x, 1.0 * bounds_.y});
        show();
    }

    void on_vblank() override {
        if (pad().x() == 0 && pad().y() == 0) return;
        const int speed = pad().held(Button::a) ? 8 : 2;
        camera_.x = confine(camera_.x + pad().x() * speed, start_.x, bounds_.x, bounds_.right() - width());
        camera_.y = confine(camera_.y + pad().y() * speed, start_.y, bounds_.y, bounds_.bottom() - height());
        show();
    }

private:
    void load_map(const SourceOptions& options) {
        level_ = &add_level(options.source, {edge_, !options.no_parallax, options.hidden});
        bounds_ = level_->bounds();
    }

    void load_picture(const SourceOptions& options) {
        Plane& plane = add_plane(options.source);
        plane.set_edge(edge_);
        bounds_ = {0, 0, plane.size().width, plane.size().height};
        for (const std::string& name : options.hidden) {
            if (name != plane.name) {
                throw Error(fmt::format("{}: no layer is named '{}'; use {}", options.source, name, plane.name));
            }
            plane.visible = false;
        }
    }

    void take_size_of_art(const std::string& source) {
        if (std::max(bounds_.width, bounds_.height) > limits::screen_side) {
            throw Error(fmt::format(
                "{}: it is {}x{}, and a side of the screen is at most {}. Choose a part with --size and --scroll",
                source, bounds_.width, bounds_.height, limits::screen_side));
        }
        if (!bounds_.empty()) resize({bounds_.width, bounds_.height});
    }

    /// Keeps the camera over the art, or between it and where the camera started.
    double confine(double position, double start, double low, double high) const {
        return edge_ == Edge::wrap ? position
                                   : std::clamp(position, std::min(start, low), std::max({start, low, high}));
    }

    void show() {
        if (level_ != nullptr) return level_->scroll_to(camera_.x, camera_.y);
        planes()[0].scroll_x = camera_.x;
        planes()[0].scroll_y = camera_.y;
    }

    Edge edge_;
    Level* level_ = nullptr;
    Rect bounds_;
    Position start_;
    Position camera_;
};

}  // namespace

RomType art_rom(const SourceOptions& options) { return rom_type_at<ArtRom>({}, options); }

}  // namespace hblank
