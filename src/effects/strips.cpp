#include <algorithm>
#include <cstdint>

#include "effects/motion.hpp"

namespace hblank {
namespace {

constexpr std::array<std::string_view, 2> anchor_names = {"plane", "screen"};

using Row = std::int64_t;

/// How the rows of a plane, or the lines of the screen, fall into strips.
class Cut {
public:
    Cut(const Strips& strips, int rows, Edge edge)
        : rows_(std::max(rows, 1)), count_(std::max(strips.count, 1)), height_(strips.height), edge_(edge) {}

    /// -1 beyond a clear edge.
    Row strip_at(Row row) const {
        if (edge_ == Edge::clear && (row < 0 || row >= rows_)) return -1;
        const Row from_bottom = rows_ - 1 - inside(row);
        return height_ > 0 ? from_bottom / height_ : (2 * from_bottom + 1) * count_ / (2 * rows_);
    }

    /// Calls `visit` with each strip that has a row from `first` to `last`.
    template <class Visit>
    void for_each_strip(Row first, Row last, const Visit& visit) const {
        if (edge_ == Edge::wrap) {
            last = std::min(last, first + rows_ - 1);
        } else {
            first = inside(first);
            last = inside(last);
        }
        for (Row row = first; row <= last;) {
            const Row strip = strip_at(row);
            visit(strip);
            row += rows_ - rows_below(strip) - inside(row);
        }
    }

private:
    Row inside(Row row) const {
        return edge_ == Edge::wrap ? (row % rows_ + rows_) % rows_ : std::clamp<Row>(row, 0, rows_ - 1);
    }

    Row rows_below(Row strip) const {
        return height_ > 0 ? strip * height_ : (2 * rows_ * strip + count_ - 1) / (2 * count_);
    }

    Row rows_;
    Row count_;
    Row height_;
    Edge edge_;
};

Cut cut_for(const Strips& strips, Size screen, Size picture, Edge edge) {
    return strips.anchor == Anchor::screen ? Cut(strips, screen.height, Edge::clear)
                                           : Cut(strips, picture.height, edge);
}

double frames_late(const Strips& strips, Row strip) {
    return static_cast<double>(strip) * strips.delay * frames_per_second;
}

/// A strip keeps the lag that it had at the first rate, or a change of duration would make it jump.
double offset_of(const Strips& strips, Row strip, const EffectLine& at) {
    const double swings = at.phase - frames_late(strips, strip) * at.first_rate;
    if (swings <= 0) return 0;
    const double turn = wrapped(swings, 2);
    const double sign = strips.interlace && strip % 2 != 0 ? -1 : 1;
    return sign * at.strength * strips.amplitude * ease(strips.ease, std::min(turn, 2 - turn));
}

struct Landing {
    Row strip = -1;
    double offset = 0;
};

/// The highest strip that has moved onto the line that would show `row`.
Landing find_landing(const Strips& strips, const Cut& cut, double row, const EffectLine& at) {
    const bool overshoots = strips.ease >= Ease::in_elastic && strips.ease <= Ease::in_out_back;
    const double reach = at.strength * strips.amplitude;
    const double farthest = overshoots ? 2 * reach : reach;
    const Row one_end = Fixed(row - (strips.interlace ? farthest : farthest - reach)).round();
    const Row other_end = Fixed(row + farthest).round();

    Landing best;
    cut.for_each_strip(std::min(one_end, other_end), std::max(one_end, other_end) + 1, [&](Row strip) {
        if (strip <= best.strip) return;
        const double offset = offset_of(strips, strip, at);
        if (cut.strip_at(Fixed(row + lift(offset)).round()) == strip) best = {strip, offset};
    });
    return best;
}

}  // namespace

void Strips::apply(const EffectLine& at, PlaneRegisters& registers) const {
    checked_choice("anchor", anchor, Anchor::screen);
    const Cut cut = cut_for(*this, at.screen, at.picture, registers.edge_y);
    const double row = anchor == Anchor::screen ? at.line : registers.row_at(at.line);
    // Offsets are worked out for y.
    Strips in_pixels = *this;
    double widening = 1;
    if (percent) {
        const double height_seen = std::max(std::min(at.picture.height, at.screen.height), 1);
        in_pixels.amplitude *= height_seen / 100;
        widening = std::min(at.picture.width, at.screen.width) / height_seen;
    }
    Landing landing;
    if (axis == Axis::x || !gaps) {
        landing.strip = cut.strip_at(Fixed(row).round());
        if (landing.strip < 0) return;
        landing.offset = offset_of(in_pixels, landing.strip, at);
    } else {
        landing = find_landing(in_pixels, cut, row, at);
        if (landing.strip < 0) registers.visible = false;
    }
    checked_choice("axis", axis, Axis::xy);
    if (axis != Axis::y) move_picture(registers, Axis::x, landing.offset * widening);
    if (axis != Axis::x) move_picture(registers, Axis::y, landing.offset);
    if (gaps || has_clear_corner(registers.source) || registers.source == nullptr) return;
    if (at.picture.width >= at.screen.width) registers.edge_x = Edge::wrap;
    if (at.picture.height >= at.screen.height) registers.edge_y = Edge::wrap;
}

Parameters Strips::parameters() {
    return {
        {"count", &count, 1, 64, "How many strips"},
        {"height", &height, 0, 128, "Strips of this many pixels, instead of a count"},
        {"anchor", Choice(anchor, anchor_names), 0, 0, "What is cut into strips"},
        {"amplitude", &amplitude, -64, 64, "Pixels out from rest"},
        {"duration", &duration, 0.05, 3, "Seconds, one way", Tempo::duration},
        {"delay", &delay, 0, 1, "Seconds from one strip to the next"},
        {"ease", Choice(ease, ease_names()), 0, 0, "The curve of the swing"},
        {"axis", Choice(axis, axis_names), 0, 0, "Right, up or both"},
        {"percent", &percent, 0, 0, "The amplitude is in hundredths of the picture's size"},
        {"interlace", &interlace, 0, 0, "Odd strips move the opposite way"},
        {"gaps", &gaps, 0, 0, "If not, the picture moves within each strip, and wraps"},
    };
}

double Strips::rate() const { return duration > 0 ? 1 / (duration * frames_per_second) : 0; }

Period Strips::period(Size screen, Size picture) const {
    if (!(duration > 0)) return {};
    const Row last = height > 0 ? cut_for(*this, screen, picture, Edge::clamp).strip_at(0) : std::max(count, 1) - 1;
    return {.frames = 2 * duration * frames_per_second, .settled = std::max(frames_late(*this, last), 0.0)};
}

}  // namespace hblank
