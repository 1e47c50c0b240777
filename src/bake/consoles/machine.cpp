#include "bake/consoles/machine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <climits>

#include "base/arithmetic.hpp"
#include "base/words.hpp"

namespace hblank::bake {
namespace {

constexpr int palette_row = 16;
constexpr int smallest_plane = 256;

/// The pixels of a plane that are shown, on one axis.
struct Reach {
    std::int64_t low = INT64_MAX, high = INT64_MIN;  ///< In all frames; inclusive.
    int widest = 0;                                  ///< In one frame.
    int too_wide_at = -1;
};

Reach reach_of(const Take& take, const PlaneTake& plane, const Series& scroll, int across, int most) {
    Reach reach;
    std::int64_t low = 0;
    std::int64_t high = 0;
    for (int at = 0; at < take.length(); ++at) {
        const int line = at % take.lines;
        if (line == 0) low = INT64_MAX, high = INT64_MIN;
        if (line >= take.screen.height || plane.shown[at] == 0) continue;
        const std::int64_t first = std::int64_t{scroll[at]} + (across > 0 ? 0 : line);
        low = std::min(low, first);
        high = std::max(high, first + std::max(across - 1, 0));
        reach = {std::min(reach.low, low), std::max(reach.high, high),
                 std::max(reach.widest, static_cast<int>(std::min<std::int64_t>(high - low + 1, INT_MAX))),
                 reach.too_wide_at < 0 && high - low >= most ? at : reach.too_wide_at};
    }
    return reach;
}

/// Brings the scroll within the art or, if `by_row`, the row that each line shows. That can cost a table.
Series wrapped_scroll(const Take& take, const Series& scroll, int size, bool by_row) {
    Series wrapped;
    for (int at = 0; at < take.length(); ++at) {
        const int line = by_row ? at % take.lines : 0;
        wrapped.set(at, wrap(std::int64_t{scroll[at]} + line, size) - line);
    }
    return wrapped;
}

/// A console's backdrop has no alpha.
Color on_black(int code) { return blend(black, std::bit_cast<Color>(code)); }

}  // namespace

Fitting::Fitting(const Take& take, const Machine& machine, Result& result)
    : take_(take), machine_(machine), result_(result) {
    if (take.screen.width > machine.screen.width || take.screen.height > machine.screen.height) {
        result.notes.push_back(fmt::format(
            "the machine's screen is {}, so the tables are for that much of the top left", to_text(machine.screen)));
    }
    const int most = static_cast<int>(machine.planes.size());
    result.needs.push_back({"Planes", static_cast<int>(take.planes.size()), most});
    Need width{"Width of a plane", 0, machine.plane_side};
    Need height{"Height of a plane", 0, machine.plane_side};
    for (auto plane = take.planes.rbegin(); plane != take.planes.rend(); ++plane) {
        if (std::ssize(layers_) == most) {
            result.refusals.push_back({plane->address("visible"), plane->shown.first_other_than(0),
                                       fmt::format("the machine has {} planes, and this is behind as many", most)});
            continue;
        }
        legend_ += fmt::format("  {} is {}\n", machine.planes[layers_.size()], printable(plane->name));
        Layer& layer = layers_.emplace_back(Layer{plane.operator->(), plane->x.whole, plane->y.whole});
        const int across = fit_scroll(*plane, true, machine.plane_side, layer.x);
        const auto map_width = std::bit_ceil<unsigned>(std::clamp(across, smallest_plane, machine.plane_side));
        const int tallest = std::min(machine.plane_side, machine.plane_area / static_cast<int>(map_width));
        const int down = fit_scroll(*plane, false, tallest, layer.y);
        width.needs = std::max(width.needs, across);
        if (height.needs == 0 || down - tallest > height.needs - height.has) height = {height.what, down, tallest};
        if (machine.windows > 0) fit_windows(layer);
    }
    result.needs.insert(result.needs.end(), {width, height});
    if (machine.windows > 0) {
        result.needs.push_back({"Windows", static_cast<int>(windows_.size()), machine.windows});
        if (std::ssize(windows_) > machine.windows) windows_.resize(machine.windows);
        for (std::size_t layer = 0; layer < layers_.size(); ++layer) check_window_colors(layer);
    }
    fit_colors();
}

/// Gives how much of the plane one frame needs in video memory.
int Fitting::fit_scroll(const PlaneTake& plane, bool across, int most, Series& scroll) {
    const Series& edges = across ? plane.edge_x : plane.edge_y;
    if (!edges.constant()) {
        result_.refusals.push_back({plane.address(across ? "edge_x" : "edge_y"), edges.first_other_than(edges[0]),
                                    "it changes, and on a console the edges are part of the map"});
    }
    const auto edge = static_cast<Edge>(edges[0]);
    const int size = across ? plane.art.width : plane.art.height;
    if (edge == Edge::wrap && most % size == 0) return size;

    const int width = across ? std::min(take_.screen.width, machine_.screen.width) : 0;
    Reach reach = reach_of(take_, plane, scroll, width, most);
    if (edge == Edge::wrap && reach.high - reach.low >= most) {
        scroll = wrapped_scroll(take_, scroll, size, !across && size + take_.lines > most);
        reach = reach_of(take_, plane, scroll, width, most);
    }
    const char* unit = across ? "columns" : "rows";
    if (reach.too_wide_at >= 0) {
        result_.refusals.push_back(
            {plane.address(across ? "scroll_x" : "scroll_y"), reach.too_wide_at,
             fmt::format("one frame ranges over {} {}, and the machine's plane has {}", reach.widest, unit, most)});
    } else if (reach.high - reach.low >= most) {
        result_.notes.push_back(
            fmt::format("{} shows {} {} to {}, and the machine's plane has {}: load tiles as it moves",
                        printable(plane.name), unit, reach.low, reach.high, most));
    } else if (reach.low < 0 || reach.high >= size) {
        constexpr std::array beyond{"repeat the art", "repeat its edge", "leave the map clear"};
        result_.notes.push_back(fmt::format("{} shows {} {} to {}, and its art has 0 to {}: {} beyond those",
                                            printable(plane.name), unit, reach.low, reach.high, size - 1,
                                            beyond.at(static_cast<std::size_t>(edge))));
    }
    return reach.widest;
}

void Fitting::fit_windows(Layer& layer) {
    const PlaneTake& plane = *layer.plane;
    for (const int number : {0, 1}) {
        if (!plane.uses_window(number, take_.screen.width)) continue;
        const WindowSeries& edges = plane.windows[number];
        int shared = 0;
        for (const SharedWindow& other : windows_) {
            if (other.edges->left == edges.left && other.edges->right == edges.right) break;
            ++shared;
        }
        const Address origin = plane.address(fmt::format("windows_{}_right", number));
        if (shared == std::ssize(windows_)) windows_.push_back({&edges, origin});
        if (shared < machine_.windows) {
            layer.windows[number] = shared;
        } else {
            result_.refusals.push_back(
                {origin, std::max(edges.right.first_other_than(take_.screen.width), 0),
                 fmt::format("the planes share {} windows, and both are taken", machine_.windows)});
        }
    }
}

int Fitting::shows_in(const Layer& layer, int at) const {
    const PlaneTake& plane = *layer.plane;
    if (plane.shown[at] == 0) return 0;
    constexpr int everywhere = 0b1111;
    const auto holds = [&](int number) {
        if (layer.windows[number] < 0) return everywhere;
        const int inside = layer.windows[number] == 0 ? 0b1010 : 0b1100;
        return plane.windows[number].invert[at] == 0 ? inside : everywhere ^ inside;
    };
    return plane.either[at] == 0 ? holds(0) & holds(1) : holds(0) | holds(1);
}

int Fitting::regions_at(int at) const {
    std::array<Span, 2> spans{};
    for (std::size_t i = 0; i < windows_.size(); ++i)
        spans[i] = {windows_[i].edges->left[at], windows_[i].edges->right[at]};
    int regions = 0;
    for (const int x : {0, spans[0].begin, spans[0].end, spans[1].begin, spans[1].end}) {
        const auto in = [x](Span span) { return x >= span.begin && x < span.end ? 1 : 0; };
        if (x < std::min(take_.screen.width, machine_.screen.width)) regions |= 1 << (in(spans[0]) + 2 * in(spans[1]));
    }
    return regions;
}

/// A console's window only hides, so its colour has to be what would show there anyway.
void Fitting::check_window_colors(std::size_t layer) {
    const PlaneTake& plane = *layers_[layer].plane;
    for (int at = 0; at < take_.length(); ++at) {
        const auto color = std::bit_cast<Color>(plane.window_color[at]);
        if (color.a == 0 || plane.shown[at] == 0) continue;
        const int filled = regions_at(at) & ~shows_in(layers_[layer], at);
        bool same = color == on_black(take_.backdrop[at]);
        for (std::size_t behind = layer + 1; behind < layers_.size(); ++behind)
            same = same && (shows_in(layers_[behind], at) & filled) == 0;
        if (filled == 0 || same) continue;
        result_.refusals.push_back(
            {plane.address("window_color"), at,
             "a window can only show what is behind, and that is not a backdrop of this colour"});
        return;
    }
}

std::vector<Refusal> Fitting::gaps() const {
    std::vector<Refusal> found;
    for (const Layer& layer : layers_) {
        const int at = layer.plane->shown.first_other_than(1);
        const std::string_view hidden_by = layer.plane->hidden_by;
        if (at >= 0) found.push_back({layer.plane->address(hidden_by.empty() ? "visible" : hidden_by), at, {}});
    }
    return found;
}

void Fitting::fit_colors() {
    const Series backdrop = take_.backdrop.mapped([this](int code) { return machine_.pack(on_black(code)); });
    if (!backdrop.always(0)) {
        colors_.push_back(
            {"backdrop", 0, 2, backdrop, {Device::screen, 0, find_register(Device::screen, "backdrop")}, false, true});
    }
    std::vector<const PlaneTake*> placed;
    int slots = 1;
    for (const PlaneTake& plane : take_.planes) {
        const auto same = [&](const PlaneTake* other) {
            return other->palette == plane.palette && other->colors == plane.colors;
        };
        if (plane.colors.empty() || std::ranges::any_of(placed, same)) continue;
        const int first = placed.empty() ? 0 : (slots + palette_row - 1) / palette_row * palette_row;
        placed.push_back(&plane);
        slots = first + plane.color_count;
        legend_ += fmt::format("  The palette of {} starts at colour {}\n", printable(plane.name), first);
        fit_palette(plane, first);
    }
    result_.needs.push_back({"Colour memory", colors_.empty() ? 0 : colors_.back().address + 1, machine_.colors});
}

void Fitting::fit_palette(const PlaneTake& plane, int first_slot) {
    bool is_refused = false;
    for (const auto& [entry, values] : plane.colors) {
        const Address origin{Device::palette, plane.palette, entry};
        const auto refuse = [&](int at, const std::string& reason) {
            if (!std::exchange(is_refused, true)) result_.refusals.push_back({origin, at, reason});
        };
        const Color loaded = plane.loaded[entry];
        const int first_change = values.first_other_than(std::bit_cast<int>(loaded));
        const int fades =
            values.mapped([](int code) { return std::bit_cast<Color>(code).a; }).first_other_than(loaded.a);
        if (fades >= 0) refuse(fades, "its alpha changes, and a console's colours have none");
        if (loaded.a == 0) continue;

        const int slot = first_slot + entry;
        if (slot >= machine_.colors) refuse(first_change, fmt::format("the machine has {} colours", machine_.colors));
        // A console draws index 0 clear, so only the backdrop can stand in for it.
        if (entry == 0 && (&plane != take_.planes.data() || !colors_.empty()))
            refuse(first_change, "on a console entry 0 is clear, and the backdrop is not free to stand in for it");
        const bool follows = !colors_.empty() && colors_.back().address == slot - 1;
        colors_.push_back({fmt::format("color{}", slot), slot, 2,
                           values.mapped([this](int code) { return machine_.pack(std::bit_cast<Color>(code)); }),
                           origin, follows, true});
    }
}

std::vector<ColorLane> Fitting::color_lanes(int most) {
    std::vector<const Port*> moving;
    std::vector<std::vector<const Port*>> changes(take_.length());
    for (const Port& port : colors_) {
        if (port.values.first_in_mid_frame(take_.lines) >= 0) moving.push_back(&port);
        for (const Series::Step step : port.values.steps()) {
            if (step.at % take_.lines != 0) changes[step.at].push_back(&port);
        }
    }
    const auto busiest = std::ranges::max_element(changes, {}, &std::vector<const Port*>::size);
    const int count = static_cast<int>(busiest->size());
    result_.needs.push_back({"Colours a line", count, most});
    if (count > most) {
        result_.refusals.push_back(
            {(*busiest)[most]->origin, static_cast<int>(busiest - changes.begin()),
             fmt::format("{} colours change on this line, and there is room for {}", count, most)});
        return {};
    }
    // A lane with nothing new to write keeps to its last colour.
    std::vector<ColorLane> lanes(count);
    std::vector<const Port*> held;
    for (int at = 0; at < take_.length(); ++at) {
        if (at % take_.lines == 0) held.assign(moving.begin(), moving.begin() + count);
        const auto is_idle = [&](const Port* port) { return std::ranges::count(changes[at], port) == 0; };
        for (const Port* port : changes[at]) {
            if (std::ranges::count(held, port) == 0) *std::ranges::find_if(held, is_idle) = port;
        }
        for (int lane = 0; lane < count; ++lane) {
            lanes[lane].slot.set(at, held[lane]->address);
            lanes[lane].color.set(at, held[lane]->values[at]);
            if (at == 0) lanes[lane].origin = held[lane]->origin;
        }
    }
    return lanes;
}

std::vector<Port> Fitting::colors_beside(const std::vector<ColorLane>& lanes) const {
    std::vector<Port> ports;
    for (const Port& color : colors_) {
        if (std::ranges::any_of(lanes, [&](const ColorLane& lane) { return lane.slot.always(color.address); }))
            continue;
        Port port = color;
        port.follows = !ports.empty() && ports.back().address == port.address - 1;
        port.values = {};
        for (int at = 0; at < take_.length(); at += take_.lines) port.values.set(at, color.values[at]);
        ports.push_back(port);
    }
    return ports;
}

}  // namespace hblank::bake
