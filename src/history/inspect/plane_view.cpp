#include "history/inspect/plane_view.hpp"

#include <algorithm>
#include <cmath>

#include "hblank/sampler.hpp"

namespace hblank::history {
namespace {

constexpr Point margin{32, 8};
constexpr Color ground = rgb(0x2a2e38);

int divide_up(std::int64_t length, int by) { return static_cast<int>((length + by - 1) / by); }

/// One axis of a PlaneWindow.
struct Axis {
    int origin;
    int cells;
    int step;
    int period;  ///< 0 unless the plane wraps.

    /// Calls `visit` with each cell of the picture that shows this position.
    template <class Visit>
    void for_each_cell(std::int64_t position, Visit visit) const {
        std::int64_t offset = position - origin;
        if (period > 0 && (offset < 0 || offset >= period)) offset = (offset % period + period) % period;
        const std::int64_t end = std::int64_t{cells} * step;
        for (const std::int64_t stride = period > 0 ? std::max(period, step) : end; offset >= 0 && offset < end;
             offset += stride) {
            visit(static_cast<int>(offset) / step);
        }
    }
};

/// Which cells of the picture the spans cross.
class Marks {
public:
    enum Mark : std::uint8_t { none, read, start, end, selected };

    Marks(const Plane& plane, const PlaneWindow& window)
        : across_{window.origin.x, window.size.width, window.step, plane.edge_x == Edge::wrap ? plane.size().width : 0},
          down_{window.origin.y, window.size.height, window.step, plane.edge_y == Edge::wrap ? plane.size().height : 0},
          marks_(static_cast<std::size_t>(window.size.width) * window.size.height, none) {}

    Mark at(int x, int y) const { return marks_[y * across_.cells + x]; }

    void point(std::int64_t x, std::int64_t y, Mark mark) {
        down_.for_each_cell(y, [&](int row) {
            across_.for_each_cell(x, [&](int column) {
                Mark& old = marks_[row * across_.cells + column];
                old = std::max(old, mark);
            });
        });
    }

    void span(const LinePath& span, Mark mark) {
        for (int i = 0; i < LinePath::segments; ++i) segment(span.points[i], span.points[i + 1], mark);
        point(span.points.back().x, span.points.back().y, mark);
    }

private:
    void segment(Point from, Point to, Mark mark) {
        constexpr std::int64_t most_points = 48;
        const std::int64_t run = std::int64_t{to.x} - from.x;
        const std::int64_t rise = std::int64_t{to.y} - from.y;
        const std::int64_t length = std::max(std::abs(run), std::abs(rise));
        const std::int64_t count = std::min(length / across_.step + 1, most_points);
        for (std::int64_t i = 0; i < count; ++i) point(from.x + run * i / count, from.y + rise * i / count, mark);
    }

    Axis across_;
    Axis down_;
    std::vector<Mark> marks_;
};

Color marked(Color art, Marks::Mark mark) {
    switch (mark) {
        case Marks::none:
            return rgb(art.r * 3 / 8, art.g * 3 / 8, art.b * 3 / 8);
        case Marks::read:
            return art;
        case Marks::start:
            return span_start_color;
        case Marks::end:
            return span_end_color;
        default:
            return selected_span_color;
    }
}

}  // namespace

PlaneWindow whole_plane(const Plane& plane, Size room) {
    const Size wanted{plane.size().width + 2 * margin.x, plane.size().height + 2 * margin.y};
    const int step = std::max(divide_up(wanted.width, room.width), divide_up(wanted.height, room.height));
    const int zoom = std::max(1, std::min(room.width / wanted.width, room.height / wanted.height));
    return {{-margin.x, -margin.y}, {divide_up(wanted.width, step), divide_up(wanted.height, step)}, step, zoom};
}

PlaneWindow around_spans(std::span<const LinePath> spans, int line, Size room) {
    if (spans.empty()) return {{-margin.x, -margin.y}, room};
    const LinePath& selected = *std::min(std::ranges::lower_bound(spans, line, {}, &LinePath::line), spans.end() - 1);
    const Point focus = selected.points[LinePath::segments / 2];

    // The box of the lines near the selected one: those past a split may be anywhere.
    std::int64_t left = 0, right = 0, top = 0, bottom = 0;
    for (const LinePath& span : spans) {
        const std::int64_t x = std::int64_t{span.points[LinePath::segments / 2].x} - focus.x;
        const std::int64_t y = std::int64_t{span.points[LinePath::segments / 2].y} - focus.y;
        if (std::abs(x) > room.width / 4 || std::abs(y) > room.height - 8) continue;
        left = std::min(left, x);
        right = std::max(right, x);
        top = std::min(top, y);
        bottom = std::max(bottom, y);
    }
    const std::int64_t length = std::abs(std::int64_t{selected.points.back().x} - selected.points.front().x);
    const int step = std::clamp(divide_up(length, room.width), 1, 64);
    const auto corner = [step](int middle, std::int64_t offset, int side) {
        return static_cast<int>(
            std::clamp<std::int64_t>(middle + offset - side * step / 2, INT_MIN, INT_MAX - side * step));
    };
    return {{corner(focus.x, (left + right) / 2, room.width), corner(focus.y, (top + bottom) / 2, room.height)},
            room,
            step};
}

Image draw_plane_view(const Plane& plane, const PlaneWindow& window, std::span<const LinePath> spans, int line) {
    Marks marks(plane, window);
    for (const LinePath& span : spans) {
        marks.span(span, span.line == line ? Marks::selected : Marks::read);
        // Two cells wide, inwards.
        for (const std::int64_t inset : {0, window.step}) {
            marks.point(span.points.front().x + inset, span.points.front().y, Marks::start);
            marks.point(span.points.back().x - inset, span.points.back().y, Marks::end);
        }
    }
    Image image{.size = window.size};
    image.colors.reserve(static_cast<std::size_t>(window.size.width) * window.size.height);
    for (int y = 0; y < window.size.height; ++y) {
        for (int x = 0; x < window.size.width; ++x) {
            const auto texel = texel_at(plane, {window.origin.x + x * window.step, window.origin.y + y * window.step});
            image.colors.push_back(marked(texel ? blend(ground, texel->color) : ground, marks.at(x, y)));
        }
    }
    return image;
}

}  // namespace hblank::history
