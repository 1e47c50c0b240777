#include "setup/art_rom.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hblank {

namespace {

class ArtRom : public Rom {
public:
    explicit ArtRom(const SourceOptions& options) : wraps_(options.edge == Edge::wrap) {
        backdrop = transparent;
        const bool is_map = file_kind(options.source) == FileKind::map;
        const bool whole = !options.size && !(is_map && options.in_window);
        if (is_map) {
            // Seen whole, a map has no camera for its layers to lag behind. A hidden layer need not even load.
            const bool parallax = !whole || options.scroll;
            level_ = &add_level(options.source, {.parallax = parallax, .hidden = options.hidden});
            bounds_ = level_->bounds();
        } else {
            Plane& plane = add_plane(options.source);
            plane.set_edge(Edge::clear);
            bounds_ = {0, 0, plane.size().width, plane.size().height};
        }
        if (whole) take_size_of_art(options.source);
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
        return wraps_ ? position : std::clamp(position, std::min(start, low), std::max({start, low, high}));
    }

    void show() {
        if (level_ != nullptr) return level_->scroll_to(camera_.x, camera_.y);
        planes()[0].scroll_x = camera_.x;
        planes()[0].scroll_y = camera_.y;
    }

    bool wraps_;
    Level* level_ = nullptr;
    Rect bounds_;
    Position start_;
    Position camera_;
};

}  // namespace

RomType art_rom(const SourceOptions& options) { return rom_type_at<ArtRom>({}, options); }

}  // namespace hblank
