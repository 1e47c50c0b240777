#include "ppu/render/source_reader.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "ppu/texels.hpp"

namespace hblank {
namespace {

using Eight = std::uint64_t;

Eight load_eight(const std::uint8_t* from) {
    Eight bytes = 0;
    std::memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

/// Compilers make this one instruction.
constexpr Eight reversed(Eight bytes) {
    bytes = (bytes & 0x00FF00FF00FF00FF) << 8 | (bytes >> 8 & 0x00FF00FF00FF00FF);
    bytes = (bytes & 0x0000FFFF0000FFFF) << 16 | (bytes >> 16 & 0x0000FFFF0000FFFF);
    return bytes << 32 | bytes >> 32;
}

void read_span(const SourceView& view, std::uint32_t word, Point from, std::uint8_t* out, int count) {
    const Surface& tile = view.art_of(word).surface;
    if ((word & cell_word::flip_diagonal) != 0) {
        const Surface turned = view.surface_of(word);
        const std::uint8_t* first = turned.indices + from.y * turned.pitch + from.x * turned.step;
        for (int i = 0; i < count; ++i) out[i] = first[i * turned.step];
        return;
    }
    // Flips vary from cell to cell, so they are masks here: branches would be mispredicted.
    const int flip_x = (word & cell_word::flip_x) != 0 ? -1 : 0;
    const int flip_y = (word & cell_word::flip_y) != 0 ? -1 : 0;
    const std::uint8_t* row = tile.indices + ((from.y ^ flip_y) + (tile.size.height & flip_y)) * tile.pitch;
    for (int i = 0; i < count; i += sizeof(Eight)) {
        const Eight bytes = load_eight(row + ((from.x + i) ^ flip_x) + ((tile.size.width - 7) & flip_x));
        const Eight shown = bytes ^ ((bytes ^ reversed(bytes)) & static_cast<Eight>(flip_x));
        std::memcpy(out + i, &shown, sizeof shown);
    }
}

/// Calls `put(i, color)` for each pixel of a span of a cell's tile.
template <class Put>
void read_colors(const SourceView& view, std::uint32_t word, const Surface& tile, Point from, int count, Put put) {
    const int first = from.y * tile.pitch + from.x * tile.step;
    if (tile.colors != nullptr) {
        for (int i = 0; i < count; ++i) put(i, tile.colors[first + i * tile.step]);
        return;
    }
    const Color* palette = view.palette_of(word);
    for (int i = 0; i < count; ++i) put(i, palette[tile.indices[first + i * tile.step]]);
}

void read_span(const SourceView& view, std::uint32_t word, Point from, Color* out, int count) {
    const Surface tile = view.surface_of(word);
    if (tile.colors == nullptr || tile.step != 1) {
        read_colors(view, word, tile, from, count, [out](int i, Color color) { out[i] = color; });
        return;
    }
    const Color* first = tile.colors + from.y * tile.pitch + from.x;
    for (int i = 0; i < count; i += 8) std::memcpy(out + i, first + i, 8 * sizeof(Color));
}

template <class Pixel>
void fill_span(Pixel* out, int count, Pixel value) {
    std::array<Pixel, 8> eight{};
    eight.fill(value);
    for (int i = 0; i < count; i += 8) std::memcpy(static_cast<void*>(out + i), &eight, sizeof eight);
}

/// (x, y) is within the tile once its flips on x and y are undone.
template <class Pixel>
Pixel tile_pixel(const SourceView& view, std::uint32_t word, int x, int y) {
    const Surface& tile = view.art_of(word).surface;
    const int at = (word & cell_word::flip_diagonal) != 0 ? x * tile.pitch + y : y * tile.pitch + x;
    if constexpr (std::is_same_v<Pixel, Color>) {
        return tile.colors != nullptr ? tile.colors[at] : view.palette_of(word)[tile.indices[at]];
    } else {
        return tile.indices[at];
    }
}

template <class Pixel>
void copy_grid(const SourceReader<Pixel> reader, Pixel* out, int u, int v, int count) {
    const SourceView local = reader.view;  // Byte stores may alias anything but this.
    const Size side = local.map->layout().cell;
    const int column = local.column_of(u);
    const int row = local.row_of(v);
    const std::uint32_t* word = &local.store->words().at(column, row);
    Point from{u - column * side.width, v - row * side.height};
    for (; count > 0; ++word) {
        const int span = std::min(side.width - from.x, count);
        if (reader.shows(*word)) {
            read_span(local, *word, from, out, span);
        } else {
            fill_span(out, span, reader.clear);
        }
        out += span;
        count -= span;
        from.x = 0;
    }
}

template <class Pixel>
void gather_grid(const SourceReader<Pixel> reader, Pixel* out, const std::int32_t* us, const std::int32_t* vs,
                 int count) {
    const SourceView local = reader.view;
    const Size side = local.map->layout().cell;
    const Rows<const std::uint32_t> words = local.store->words();
    for (int i = 0; i < count; ++i) {
        out[i] = reader.clear;
        if (us[i] < 0) continue;
        const Point cell{local.column_of(us[i]), local.row_of(vs[i])};
        const std::uint32_t word = words.at(cell.x, cell.y);
        if (!reader.shows(word)) continue;
        const int flip_x = (word & cell_word::flip_x) != 0 ? -1 : 0;
        const int flip_y = (word & cell_word::flip_y) != 0 ? -1 : 0;
        const int x = ((us[i] - cell.x * side.width) ^ flip_x) + (side.width & flip_x);
        const int y = ((vs[i] - cell.y * side.height) ^ flip_y) + (side.height & flip_y);
        out[i] = tile_pixel<Pixel>(local, word, x, y);
    }
}

/// Where a cell's tile lies, from the cell's bottom left corner.
Rect tile_box(const SourceView& view, std::uint32_t word) {
    const TileArt& art = view.art_of(word);
    Size size = art.surface.size;
    if ((word & cell_word::flip_diagonal) != 0) std::swap(size.width, size.height);
    return {art.offset.x, art.offset.y - size.height, size.width, size.height};
}

Color stacked_on(Color back, Color front) {
    if (front.a != 0 && front.a != 255 && back.a != 0) return blend(back, front);
    return front.a == 0 ? back : front;
}

void stack_span(const SourceReader<Color>& reader, std::uint32_t word, Point from, Color* out, int count) {
    const Color shade = reader.view.shade;
    read_colors(reader.view, word, reader.view.surface_of(word), from, count, [&](int i, Color color) {
        out[i] = stacked_on(out[i], shade == white ? color : multiply(color, shade));
    });
}

void stack_span(const SourceReader<std::uint8_t>& reader, std::uint32_t word, Point from, std::uint8_t* out,
                int count) {
    const Surface tile = reader.view.surface_of(word);
    const std::uint8_t* index = tile.indices + from.y * tile.pitch + from.x * tile.step;
    const std::uint8_t clear = reader.clear;
    for (int i = 0; i < count; ++i, index += tile.step) {
        // A mask, since a branch would be mispredicted.
        out[i] = static_cast<std::uint8_t>(*index ^ ((*index ^ out[i]) & -int{*index == clear}));
    }
}

/// The cells of a stacked map whose tiles may reach some pixels of a row, in the order that they are drawn.
class Stack {
public:
    explicit Stack(const SourceView& view)
        : view_(view),
          reach_(view.store->traits()),
          words_(view.store->words()),
          side_(view.map->layout().cell),
          origin_{view.column_of(view.origin.x), view.row_of(view.origin.y)},
          leftwards_(nth_column(view.map->layout().order, 0, 1, 0) == 1),
          upwards_(nth_row(view.map->layout().order, 0, 1, 0) == 1) {}

    /// Calls `visit(word, box)` for each cell that the reader shows, until that returns true. The box is where its tile
    /// lies, from (u, v).
    template <class Pixel, class Visit>
    void for_each(const SourceReader<Pixel>& reader, Span us, int v, bool from_the_front, const Visit& visit) const {
        const Point first{view_.column_of(us.begin) - origin_.x - reach_.right,
                          view_.row_of(v) - origin_.y - reach_.down};
        const Point last{view_.column_of(us.end - 1) - origin_.x + reach_.left, first.y + reach_.down + reach_.up};
        const Point step{leftwards_ == from_the_front ? 1 : -1, upwards_ == from_the_front ? 1 : -1};
        for (int row = step.y > 0 ? first.y : last.y; row >= first.y && row <= last.y; row += step.y) {
            const int stored_row = stored(row, words_.size.height, view_.wrap_y);
            if (stored_row < 0 || view_.store->filled_in_row(stored_row, reader.priority) == 0) continue;
            for (int column = step.x > 0 ? first.x : last.x; column >= first.x && column <= last.x; column += step.x) {
                const std::uint32_t word = word_at(column, stored_row);
                if (!reader.shows(word)) continue;
                Rect box = tile_box(view_, word);
                box.x += (column + origin_.x) * side_.width - us.begin;
                box.y += (row + origin_.y + 1) * side_.height - v;
                if (visit(word, box)) return;
            }
        }
    }

private:
    /// The column or row that the map holds, or -1.
    static int stored(int at, int count, bool wraps) {
        if (at >= 0 && at < count) return at;
        return wraps ? wrap(at, count) : -1;
    }

    std::uint32_t word_at(int column, int stored_row) const {
        const int stored_column = stored(column, words_.size.width, view_.wrap_x);
        return stored_column < 0 ? 0 : words_.at(stored_column, stored_row);
    }

    const SourceView& view_;
    MapTraits reach_;
    Rows<const std::uint32_t> words_;
    Size side_;
    Point origin_;  ///< In cells.
    bool leftwards_;
    bool upwards_;
};

template <class Pixel>
void copy_stack(const SourceReader<Pixel>& reader, Pixel* out, int u, int v, int count) {
    std::fill_n(out, count, reader.clear);
    Stack(reader.view).for_each(reader, {u, u + count}, v, false, [&](std::uint32_t word, Rect box) {
        const Rect part = intersect(box, {0, 0, count, 1});
        if (!part.empty()) stack_span(reader, word, {part.x - box.x, -box.y}, out + part.x, part.width);
        return false;
    });
}

/// The pixel of a tile at the point that its box is measured from.
template <class Pixel>
Pixel pixel_in_box(const SourceReader<Pixel>& reader, std::uint32_t word, Rect box) {
    if (!box.contains({0, 0})) return reader.clear;
    const int flip_x = (word & cell_word::flip_x) != 0 ? -1 : 0;
    const int flip_y = (word & cell_word::flip_y) != 0 ? -1 : 0;
    return tile_pixel<Pixel>(reader.view, word, (-box.x ^ flip_x) + (box.width & flip_x),
                             (-box.y ^ flip_y) + (box.height & flip_y));
}

/// It looks from the front, where most pixels end at the first tile. A soft one is then merged from the back.
template <class Pixel>
void gather_stack(const SourceReader<Pixel> reader, Pixel* out, const std::int32_t* us, const std::int32_t* vs,
                  int count) {
    const Stack stack(reader.view);
    for (int i = 0; i < count; ++i) {
        Pixel found = reader.clear;
        if (us[i] >= 0) {
            stack.for_each(reader, {us[i], us[i] + 1}, vs[i], true, [&](std::uint32_t word, Rect box) {
                found = pixel_in_box(reader, word, box);
                if constexpr (std::is_same_v<Pixel, Color>) {
                    return found.a != 0;
                } else {
                    return found != reader.clear;
                }
            });
        }
        if constexpr (std::is_same_v<Pixel, Color>) {
            const auto shaded = [shade = reader.view.shade](Color color) {
                return shade == white ? color : multiply(color, shade);
            };
            const bool soft = found.a != 0 && shaded(found).a != 255;
            found = soft ? transparent : shaded(found);
            if (soft) {
                stack.for_each(reader, {us[i], us[i] + 1}, vs[i], false, [&](std::uint32_t word, Rect box) {
                    found = stacked_on(found, shaded(pixel_in_box(reader, word, box)));
                    return false;
                });
            }
        }
        out[i] = found;
    }
}

Color bitmap_color(const SourceView& view, int u, int v) {
    const int at = v * view.bitmap.pitch + u;
    return view.bitmap.colors != nullptr ? view.bitmap.colors[at] : view.palette[view.bitmap.indices[at]];
}

}  // namespace

SourceView::SourceView(const TileMap& shown, const Surfaces& art)
    : map(&shown),
      store(&MapStore::of(shown)),
      surfaces(&art),
      tiles(art.tiles(shown.tileset())),
      column_of(shown.layout().cell.width),
      row_of(shown.layout().cell.height),
      stacked(store->traits().irregular) {}

template <class Pixel>
void SourceReader<Pixel>::copy(Pixel* out, int u, int v, int count) const {
    if (view.stacked) return copy_stack(*this, out, u, v, count);
    if (view.map != nullptr) return copy_grid(*this, out, u, v, count);
    if constexpr (std::is_same_v<Pixel, Color>) {
        for (int i = 0; i < count; ++i) out[i] = bitmap_color(view, u + i, v);
    }
}

template <class Pixel>
void SourceReader<Pixel>::gather(Pixel* out, const std::int32_t* us, const std::int32_t* vs, int count) const {
    if (view.stacked) return gather_stack(*this, out, us, vs, count);
    if (view.map != nullptr) return gather_grid(*this, out, us, vs, count);
    if constexpr (std::is_same_v<Pixel, Color>) {
        for (int i = 0; i < count; ++i) out[i] = us[i] < 0 ? transparent : bitmap_color(view, us[i], vs[i]);
    }
}

template struct SourceReader<std::uint8_t>;
template struct SourceReader<Color>;

}  // namespace hblank
