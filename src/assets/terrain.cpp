#include "hblank/terrain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/arithmetic.hpp"
#include "hblank/error.hpp"

namespace hblank {
namespace {

/// A box that was put against a wall may be in it by a rounding error. This much does not count.
constexpr double skin = 1.0 / (1 << 20);

/// A map's cells along one axis.
struct CellAxis {
    double origin = 0;
    int side = 1;
    int count = 0;

    double edge(int cell) const { return origin + static_cast<double>(cell) * side; }

    /// The cells of the map that this stretch overlaps.
    Span cells(double start, double length) const {
        const auto within = [this](double cell) { return static_cast<int>(std::clamp<double>(cell, 0, count)); };
        return {within(std::floor((start + skin - origin) / side)),
                within(std::ceil((start + length - skin - origin) / side))};
    }
};

CellAxis columns_of(const TileMap& map, Position origin) { return {origin.x, map.layout().cell.width, map.columns()}; }
CellAxis rows_of(const TileMap& map, Position origin) { return {origin.y, map.layout().cell.height, map.rows()}; }

Rect cells_under(const TileMap& map, Position origin, const MapBox& box) {
    if (!std::isfinite(box.x + box.y + box.width + box.height + origin.x + origin.y) || box.width <= 0 ||
        box.height <= 0) {
        throw Error(fmt::format("a box needs a finite place and a size above 0, but this one is {}x{} at {}, {}",
                                box.width, box.height, box.x, box.y));
    }
    const Span columns = columns_of(map, origin).cells(box.x, box.width);
    const Span rows = rows_of(map, origin).cells(box.y, box.height);
    return {columns.begin, rows.begin, columns.count(), rows.count()};
}

/// Calls test(column, row, tile) for each cell that is not empty, until it gives true.
template <class Test>
bool any_cell(const TileMap& map, Rect area, const Test& test) {
    for (int row = area.y; row < area.bottom(); ++row) {
        for (int column = area.x; column < area.right(); ++column) {
            if (const Cell cell = map.cell(column, row); !cell.empty() && test(column, row, cell.tile)) return true;
        }
    }
    return false;
}

}  // namespace

const Terrain::Kind& Terrain::kind_of(int tile) const {
    const auto found = std::ranges::lower_bound(kinds_, tile, {}, &Kind::tile);
    return found != kinds_.end() && found->tile == tile ? *found : plain_;
}

bool Terrain::stops(Rect area, Footing least) const {
    return any_cell(*map_, area, [&](int, int, int tile) { return kind_of(tile).footing >= least; });
}

/// Moves along one axis, and gives whether it was stopped.
bool Terrain::slide(MapBox& box, bool vertical, double to) const {
    const CellAxis axis = vertical ? rows_of(*map_, origin_) : columns_of(*map_, origin_);
    double& place = vertical ? box.y : box.x;
    const double length = vertical ? box.height : box.width;
    const Rect under = cells_under(*map_, origin_, box);
    const Span now = axis.cells(place, length);
    const Span then = axis.cells(to, length);
    const bool forward = to > place;
    const Span entered = forward ? Span{now.end, then.end} : Span{then.begin, now.begin};

    for (int step = 0; step < entered.count(); ++step) {
        const int cell = forward ? entered.begin + step : entered.end - 1 - step;
        const Rect strip = vertical ? Rect{under.x, cell, under.width, 1} : Rect{cell, under.y, 1, under.height};
        if (stops(strip, vertical && forward ? Footing::platform : Footing::solid)) {
            place = forward ? axis.edge(cell) - length : axis.edge(cell + 1);
            return true;
        }
    }
    place = to;
    return false;
}

Blocked Terrain::move(MapBox& box, double dx, double dy) const {
    if (!std::isfinite(box.x + dx + box.y + dy)) {
        throw Error(fmt::format("a box cannot move by {}, {} from {}, {}", dx, dy, box.x, box.y));
    }
    // Steps of half a cell keep a slanting move near its straight line, so that it cannot go round a corner.
    constexpr double most_steps = 1 << 15;
    const Size cell = map_->layout().cell;
    const double cells_crossed = std::min(std::abs(dx) / cell.width, std::abs(dy) / cell.height);
    const auto steps = static_cast<int>(std::clamp(std::ceil(2 * cells_crossed), 1.0, most_steps));

    const MapBox start = box;
    bool stopped_x = false;
    bool stopped_y = false;
    for (int step = 1; step <= steps; ++step) {
        const double part = static_cast<double>(step) / steps;
        stopped_x = stopped_x || slide(box, false, start.x + dx * part);
        stopped_y = stopped_y || slide(box, true, start.y + dy * part);
    }
    MapBox probe = box;
    return {.left = stopped_x && dx < 0,
            .right = stopped_x && dx > 0,
            .ceiling = stopped_y && dy < 0,
            .floor = dy >= 0 && slide(probe, true, box.y + 4 * skin)};
}

bool Terrain::overlaps(const MapBox& box) const { return stops(cells_under(*map_, origin_, box), Footing::solid); }

bool Terrain::overlaps(const MapBox& box, std::string_view type) const {
    return any_cell(*map_, cells_under(*map_, origin_, box),
                    [&](int, int, int tile) { return kind_of(tile).type == type; });
}

std::vector<TerrainCell> Terrain::cells(const MapBox& box) const {
    std::vector<TerrainCell> found;
    any_cell(*map_, cells_under(*map_, origin_, box), [&](int column, int row, int tile) {
        found.push_back({column, row, tile, kind_of(tile).type});
        return false;
    });
    return found;
}

}  // namespace hblank
