#include "effects/lettering.hpp"

#include <algorithm>
#include <utility>

#include "base/arithmetic.hpp"
#include "hblank/error.hpp"

namespace hblank {
namespace {

using Letter = detail::Lettering::Letter;

// The palette: clear, the edge, and then each ink's shades.
constexpr int edge_entry = 1;
constexpr int first_shade_entry = 2;
constexpr std::size_t most_shades = (Palette::size - first_shade_entry) / ink_colors.size();

Rect enclosing(Rect a, Rect b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    const int x = std::min(a.x, b.x);
    const int y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

/// Its pixels and its edge.
Rect reach_of(const Letter& letter, TextEdge edge) {
    const Glyph& glyph = *letter.glyph;
    if (glyph.area.empty()) return {};
    const int before = glyph_margin(edge);
    const int extra = before + int{edge != TextEdge::none};
    return {letter.pen.x + glyph.offset.x - before, letter.pen.y + glyph.offset.y - before, glyph.area.width + extra,
            glyph.area.height + extra};
}

/// Calls put(x, y, color) for each of the letter's pixels in the area, once moved by `shift`.
template <class Put>
void for_each_pixel(const Typeface& face, const Letter& letter, Point shift, Rect area, const Put& put) {
    const Glyph& glyph = *letter.glyph;
    const Point corner{letter.pen.x + glyph.offset.x + shift.x, letter.pen.y + glyph.offset.y + shift.y};
    const Rect part = intersect({corner.x, corner.y, glyph.area.width, glyph.area.height}, area);
    for (int y = part.y; y < part.bottom() && !part.empty(); ++y) {
        const Image& page = face.pages[glyph.page];
        const int row = (glyph.area.y + y - corner.y) * page.size.width + glyph.area.x - corner.x;
        for (int x = part.x; x < part.right(); ++x) {
            if (const Color color = page.colors[row + x]; color.a != 0) put(x, y, color);
        }
    }
}

/// All the edges go first, so that none covers a neighbour. For those, put_edge gets the pixel that casts it.
template <class PutEdge, class Put>
void paint_letters(const Typeface& face, const std::vector<Letter>& letters, TextEdge edge, Rect area,
                   const PutEdge& put_edge, const Put& put) {
    for (const Letter& letter : letters) {
        if (edge == TextEdge::none || intersect(reach_of(letter, edge), area).empty()) continue;
        for (int dy = -glyph_margin(edge); dy <= 1; ++dy) {
            for (int dx = -glyph_margin(edge); dx <= 1; ++dx) for_each_pixel(face, letter, {dx, dy}, area, put_edge);
        }
    }
    for (const Letter& letter : letters) {
        for_each_pixel(face, letter, {}, area, [&](int x, int y, Color color) { put(x, y, color, letter.ink); });
    }
}

void paint_rgba(Image& image, const Typeface& face, const std::vector<Letter>& letters, TextEdge edge, Rect area,
                std::span<const Color> inks) {
    const auto pixel = [&](int x, int y) -> Color& { return image.colors[y * image.size.width + x]; };
    paint_letters(
        face, letters, edge, area,
        [&](int x, int y, Color caster) {
            Color dark = glyph_color(GlyphPixel::edge, white);
            dark.a = std::max(pixel(x, y).a, caster.a);
            pixel(x, y) = dark;
        },
        [&](int x, int y, Color color, Ink ink) {
            pixel(x, y) = blend(pixel(x, y), multiply(color, inks[static_cast<int>(ink)]));
        });
}

/// Empty if there are too many, or if any is partly clear: where those overlap they make new colours.
std::vector<Color> shades_of(const Typeface& face) {
    std::vector<Color> shades;
    for (const Image& page : face.pages) {
        for (const Color color : page.colors) {
            if (color.a == 0 || std::ranges::find(shades, color) != shades.end()) continue;
            if (color.a != 255 || shades.size() == most_shades) return {};
            shades.push_back(color);
        }
    }
    return shades;
}

Image blank_draft(Size size, std::size_t shades) {
    const std::int64_t pixels = std::int64_t{size.width} * size.height;
    if (std::max(size.width, size.height) > limits::bitmap_side || pixels > limits::bitmap_pixels) {
        throw Error("the text cannot be " + to_text(size) + " pixels; the limits are " +
                    std::to_string(limits::bitmap_side) + " a side and " + std::to_string(limits::bitmap_pixels));
    }
    Image draft{.size = size};
    if (shades == 0) {
        draft.colors.assign(static_cast<std::size_t>(pixels), transparent);
    } else {
        draft.indices.resize(static_cast<std::size_t>(pixels));
        draft.palette = {transparent, glyph_color(GlyphPixel::edge, white)};
    }
    return draft;
}

Image with_inks(Image draft, const std::vector<Color>& shades) {
    for (const Color ink : ink_colors) {
        for (const Color shade : shades) draft.palette.push_back(multiply(shade, ink));
    }
    return draft;
}

}  // namespace

Plane& add_overlay(Bitmap& bitmap, bool priority) {
    Vram& vram = bitmap.vram();
    Source* source = &bitmap;
    if (priority) {
        TileMap& map = vram.add_map(vram.add_tileset(bitmap, {.tile = bitmap.size()}), {.columns = 1, .rows = 1});
        map.name = bitmap.name;
        map.set(0, 0, {.tile = 0, .priority = true});
        source = &map;
    }
    Plane& plane = vram.add_plane(*source);
    plane.set_edge(Edge::clear);
    return plane;
}

Image lettered_image(std::string_view text, const Font& font, Color color, TextEdge edge) {
    const Typeface& face = *Typeface::of(font);
    const Size size = font.measure(text);
    Rect box{0, 0, std::max(size.width, 1), std::max(size.height, face.cell.height)};
    std::vector<Letter> letters;
    for (int y = 0; !text.empty(); y += face.cell.height) {
        face.lay_out(take_row(text), [&](const Glyph& glyph, std::int64_t pen) {
            check_text_size(std::max<std::int64_t>(std::abs(pen), box.width), box.height);
            box = enclosing(box, reach_of(letters.emplace_back(Letter{&glyph, {static_cast<int>(pen), y}}), edge));
        });
    }
    check_text_size(box.width, box.height);
    for (Letter& letter : letters) letter.pen = {letter.pen.x - box.x, letter.pen.y - box.y};
    Image image = blank_draft({box.width, box.height}, 0);
    paint_rgba(image, face, letters, edge, {0, 0, box.width, box.height}, {&color, 1});
    return image;
}

namespace detail {

Lettering::Lettering(Vram& vram, Size size, Font font, TextEdge edge)
    : font_(std::move(font)),
      edge_(edge),
      shades_(shades_of(*Typeface::of(font_))),
      draft_(with_inks(blank_draft(size, shades_.size()), shades_)),
      bitmap_(&vram.add_bitmap(draft_)) {
    // Room for rows full of characters a third as wide as a digit.
    const Size cell = font_.cell();
    letters_.reserve(static_cast<std::size_t>(std::min(size.width, 3 * size.width / cell.width) + 2) *
                     std::min(size.height / cell.height + 2, 256));
}

/// It gives the area that they covered.
template <class Test>
Rect Lettering::remove_if(const Test& test) {
    Rect covered;
    std::erase_if(letters_, [&](const Letter& letter) {
        if (!test(letter)) return false;
        covered = enclosing(covered, reach_of(letter, edge_));
        return true;
    });
    return covered;
}

std::int64_t Lettering::print(std::int64_t x, std::int64_t y, std::int64_t anchor, std::string_view row, Ink ink,
                              int pitch) {
    const Typeface& face = *Typeface::of(font_);
    const auto for_each_letter = [&](const auto& visit) {
        std::int64_t count = 0;
        const std::int64_t width = face.lay_out(row, [&](const Glyph& glyph, std::int64_t pen) {
            const std::int64_t left = x + (pitch > 0 ? pitch * count++ : pen);
            constexpr int farthest = limits::bitmap_side + 2 * most_glyph_pixels;
            if (std::max(std::abs(left), std::abs(y)) > farthest) return;
            const Rect room{static_cast<int>(left), static_cast<int>(y), std::max({pitch, glyph.advance, 1}),
                            face.cell.height};
            const Letter letter{&glyph, {room.x + std::max(pitch - glyph.advance, 0) / 2, room.y}, room, anchor, ink};
            const Rect all{0, 0, draft_.size.width, draft_.size.height};
            if (!intersect(enclosing(room, reach_of(letter, edge_)), all).empty()) visit(letter);
        });
        return x + (pitch > 0 ? pitch * count : width);
    };

    Rect taken;
    for_each_letter([&](const Letter& letter) { taken = enclosing(taken, letter.room); });
    Rect changed = remove_if([&](const Letter& old) {
        return (old.anchor == anchor && old.room.y == y) || !intersect(old.room, taken).empty();
    });
    const std::int64_t end = for_each_letter(
        [&](const Letter& letter) { changed = enclosing(changed, reach_of(letters_.emplace_back(letter), edge_)); });
    repaint(changed);
    return end;
}

void Lettering::clear(std::int64_t y, int height) {
    repaint(remove_if([&](const Letter& old) { return old.room.y < y + height && old.room.bottom() > y; }));
}

void Lettering::set_ink(Ink ink, Color color) {
    if (!shades_.empty()) {
        int entry = first_shade_entry + static_cast<int>(ink) * static_cast<int>(shades_.size());
        for (const Color shade : shades_) bitmap_->palette()[entry++] = multiply(shade, color);
        return;
    }
    if (bitmap_->vram().in_frame()) {
        throw Error("in HBLANK, set_ink() needs a font of at most " + std::to_string(most_shades) +
                    " colours and no soft edges; write to the plane's tint instead");
    }
    if (std::exchange(inks_[static_cast<int>(ink)], color) == color) return;
    Rect changed;
    for (const Letter& letter : letters_) {
        if (letter.ink == ink) changed = enclosing(changed, reach_of(letter, edge_));
    }
    repaint(changed);
}

void Lettering::repaint(Rect area) {
    const int width = draft_.size.width;
    area = intersect(area, {0, 0, width, draft_.size.height});
    const auto for_each_place = [&](const auto& visit) {
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) visit(x, y, y * width + x);
        }
    };
    const Typeface& face = *Typeface::of(font_);
    if (shades_.empty()) {
        for_each_place([&](int, int, int at) { draft_.colors[at] = transparent; });
        paint_rgba(draft_, face, letters_, edge_, area, inks_);
        for_each_place([&](int x, int y, int at) { bitmap_->set(x, y, draft_.colors[at]); });
        return;
    }
    for_each_place([&](int, int, int at) { draft_.indices[at] = 0; });
    paint_letters(
        face, letters_, edge_, area, [&](int x, int y, Color) { draft_.indices[y * width + x] = edge_entry; },
        [&](int x, int y, Color color, Ink ink) {
            const auto shade = std::ranges::find(shades_, color) - shades_.begin();
            draft_.indices[y * width + x] =
                static_cast<std::uint8_t>(first_shade_entry + static_cast<int>(ink) * std::ssize(shades_) + shade);
        });
    for_each_place([&](int x, int y, int at) { bitmap_->set(x, y, draft_.indices[at]); });
}

}  // namespace detail
}  // namespace hblank
