#include "ppu/render/bent_layers.hpp"

#include <algorithm>
#include <utility>

#include "ppu/layers.hpp"

namespace hblank {
namespace {

/// Far beyond any map, and near enough for an int to hold a width.
constexpr int layer_reach = 1 << 29;
constexpr FarRect anywhere{-layer_reach, -layer_reach, layer_reach, layer_reach};

/// Whether each step along the line is one step along a row of the layer.
bool keeps_rows_whole(const ObjectLayer& layer) {
    const Linear linear = linear_of(layer, Turn(layer.angle));
    return linear.xx == 1 && linear.yx == 0 && mosaic_side(layer.mosaic_x) == 1 && layer.columns == nullptr &&
           layer.displacement == nullptr;
}

/// How many pixels from x on meet no edge of a window, of the layer, or of a strip of SpriteShape.
int run_length(const ObjectLayer& layer, Point pixel, FarPoint from) {
    std::int64_t length = std::min<std::int64_t>(layer.vram().width() - pixel.x,
                                                 SpriteShape::strip_start(from.x) + SpriteShape::strip_width - from.x);
    for (const Window& window : layer.windows) {
        const Span span = window_span(window, pixel.y);
        for (const int edge : {span.begin, span.end}) {
            if (edge > pixel.x) length = std::min<std::int64_t>(length, edge - pixel.x);
        }
    }
    const std::int64_t column = from.x + layer.rest_x.round();
    if (layer.edge_x != Edge::clear) length = std::min(length, layer.size().width - column);
    return layer.edge_x == Edge::clamp && column == 0 ? 1 : static_cast<int>(length);
}

/// Makes `cut` the part of `whole` that shows in `area`, once it is moved by `shift`.
void cut_plan(SpritePlan& cut, const SpritePlan& whole, Rect area, Point shift) {
    cut.direct = whole.direct;
    cut.area = area;
    cut.surface = whole.surface;
    cut.tables = whole.tables;
    cut.style = whole.style;
    cut.mask = whole.mask;
    cut.transformed = whole.transformed;
    const Point from{area.x - shift.x, area.y - shift.y};
    if (!whole.transformed) return cut.surface.move_origin(from.x - whole.area.x, from.y - whole.area.y);
    cut.slant.projection = whole.slant.projection;
    cut.slant.projection.x += shift.x;
    cut.slant.projection.y += shift.y;
    cut.slant.aim(std::max(whole.area.x, static_cast<int>(SpriteShape::strip_start(from.x))) + shift.x, area.x);
}

void restyle(SpritePlan& plan, const ObjectLayer& layer, const Surfaces& art) {
    plan.style = {shade_within(layer, plan.style.shade), blend_within(layer, plan.style.blend)};
    if (plan.tables != nullptr && layer.palette_override != nullptr) plan.tables = &art.tables(*layer.palette_override);
    plan.direct = nullptr;
}

bool changes_style(const ObjectLayer& layer) {
    return layer.tint != white || layer.opacity.raw() < Fixed::one || layer.blend != Blend::normal ||
           layer.palette_override != nullptr;
}

}  // namespace

void BentLayers::Index::build(const ObjectLayer& layer, const SpriteList& list, const Surfaces& art) {
    constexpr int most_bands = 256;
    const auto [first, count] = layer.members();
    plans.resize(count);
    ranks.assign((list.count() + 63) / 64, 0);
    top = layer_reach;
    int bottom = -layer_reach;
    for (int i = 0; i < count; ++i) {
        plan_sprite(plans[i], layer.vram().sprites()[first + i], art, anywhere);
        const int rank = list.rank_of(first + i);
        ranks[rank / 64] |= std::uint64_t{1} << (rank % 64);
        if (plans[i].area.empty()) continue;
        top = std::min(top, plans[i].area.y);
        bottom = std::max(bottom, plans[i].area.bottom());
    }
    for (band_bits = 3; (bottom - top) >> band_bits >= most_bands;) ++band_bits;
    bands.resize(most_bands);
    for (std::vector<Member>& band : bands) band.clear();
    for_each_bit(ranks, [&](int rank) {
        const SpritePlan& plan = plans[list.id_at(rank) - layer.members().first];
        if (plan.area.empty()) return;
        const int last = (plan.area.bottom() - 1 - top) >> band_bits;
        for (int band = (plan.area.y - top) >> band_bits; band <= last; ++band) bands[band].push_back({&plan, rank});
    });
    valid = true;
}

void BentLayers::forget(const Vram& vram) {
    indexes_.resize(vram.object_layers().count());
    for (Index& index : indexes_) index.valid = false;
}

void BentLayers::update(const Sprite& sprite, const Surfaces& art) {
    const ObjectLayer* layer = sprite.layer();
    if (layer == nullptr || !indexes_[layer->id()].valid) return;
    Index& index = indexes_[layer->id()];
    SpritePlan& plan = index.plans[sprite.id() - layer->members().first];
    const Rect before = plan.area;
    plan_sprite(plan, sprite, art, anywhere);
    index.valid = plan.area.y == before.y && plan.area.height == before.height;
}

SpriteLine BentLayers::line(const Vram& vram, const SpriteList& list, const Surfaces& art) {
    const SpriteLine unbent = list.on_line();
    line_ = list.line();
    bool any = false;
    for (const ObjectLayer& layer : vram.object_layers()) {
        if (!layer.bent) continue;
        if (!std::exchange(any, true)) {
            bits_.assign(unbent.bits, unbent.bits + (unbent.count + 63) / 64);
            pieces_.clear();
        }
        Index& index = indexes_[layer.id()];
        if (!index.valid) index.build(layer, list, art);
        for (std::size_t word = 0; word < bits_.size(); ++word) bits_[word] &= ~index.ranks[word];
        if (shows_on(layer, line_)) add_layer(layer, index, list);
    }
    if (!any) return unbent;
    for_each_bit(bits_, [&](int rank) { pieces_.push_back({2 * rank, {}, {}, unbent.plans[rank]}); });
    return list_pieces(list, art);
}

void BentLayers::add_layer(const ObjectLayer& layer, Index& index, const SpriteList& list) {
    const bool whole_rows = keeps_rows_whole(layer);
    for (Point pixel{0, line_}; pixel.x < layer.vram().width();) {
        const FarPoint from = unbent_pixel(layer, pixel);
        const Span span{pixel.x, pixel.x + (whole_rows ? run_length(layer, pixel, from) : 1)};
        if (windows_show(layer, pixel.x, pixel.y)) {
            add_run(layer, index, span, from);
        } else if (layer.window_color.a != 0) {
            add_fill(layer, index, span, list.rank_of(layer.members().first));
        }
        pixel.x = span.end;
    }
}

/// `from` is the pixel that the span's first shows.
void BentLayers::add_run(const ObjectLayer& layer, const Index& index, Span span, FarPoint from) {
    const std::int64_t band = (from.y - index.top) >> index.band_bits;
    if (!anywhere.contains(from) || band < 0 || band >= std::ssize(index.bands)) return;
    const auto row = static_cast<int>(from.y);
    const Point shift{span.begin - static_cast<int>(from.x), line_ - row};
    for (const auto& [plan, rank] : index.bands[static_cast<std::size_t>(band)]) {
        const Rect& area = plan->area;
        const Span shown{std::max(span.begin, area.x + shift.x), std::min(span.end, area.right() + shift.x)};
        if (row >= area.y && row < area.bottom() && !shown.empty()) {
            pieces_.push_back({2 * rank, shown, shift, plan, &layer});
        }
    }
}

void BentLayers::add_fill(const ObjectLayer& layer, Index& index, Span span, int rank) {
    const int width = layer.vram().width();
    const std::size_t size = width + 2 * Surface::margin;
    if (index.fill.size() != size || index.fill.front() != layer.window_color)
        index.fill.assign(size, layer.window_color);
    SpritePlan& plan = index.fill_plan;
    plan.area = {0, line_, width, 1};
    plan.surface.colors = index.fill.data() + Surface::margin;
    plan.style = {white, layer.window_blend};
    plan.mask = {0, -1};
    pieces_.push_back({2 * rank - 1, span, {}, &plan, &layer});
}

SpriteLine BentLayers::list_pieces(const SpriteList& list, const Surfaces& art) {
    if (!std::ranges::is_sorted(pieces_, {}, &Piece::order)) std::ranges::sort(pieces_, {}, &Piece::order);
    const auto count = static_cast<int>(pieces_.size());
    if (cut_.size() < pieces_.size()) cut_.resize(pieces_.size());
    plans_.resize(count);
    for (int i = 0; i < count; ++i) {
        const Piece& piece = pieces_[i];
        plans_[i] = piece.layer == nullptr ? piece.plan : &cut_[i];
        if (piece.layer == nullptr) continue;
        cut_plan(cut_[i], *piece.plan, {piece.span.begin, line_, piece.span.count(), 1}, piece.shift);
        if (piece.order % 2 == 0 && changes_style(*piece.layer)) restyle(cut_[i], *piece.layer, art);
    }
    behind_.clear();
    for (const int ranks : list.on_line().behind) {
        const auto first_in_front = std::ranges::lower_bound(pieces_, 2 * ranks - 1, {}, &Piece::order);
        behind_.push_back(static_cast<int>(first_in_front - pieces_.begin()));
    }
    bits_.assign((count + 63) / 64, ~std::uint64_t{0});
    return {bits_.data(), plans_.data(), behind_, count};
}

}  // namespace hblank
