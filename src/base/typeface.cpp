#include "base/typeface.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <cstdlib>
#include <utility>

#include "base/arithmetic.hpp"
#include "hblank/error.hpp"

namespace hblank {
namespace {

const Glyph* find_glyph(const std::vector<Glyph>& glyphs, char32_t character) {
    const auto found = std::ranges::lower_bound(glyphs, character, {}, &Glyph::character);
    return found != glyphs.end() && found->character == character ? &*found : nullptr;
}

std::uint64_t pair_key(const Kerning& pair) { return std::uint64_t{pair.first} << 32 | pair.second; }

/// Sorts the items, and keeps the last of those with one key.
template <class Item, class Key>
void keep_latest(std::vector<Item>& items, const Key& key_of) {
    std::vector<std::pair<std::uint64_t, int>> order;
    order.reserve(items.size());
    for (const Item& item : items) order.emplace_back(key_of(item), static_cast<int>(order.size()));
    std::ranges::sort(order);
    std::vector<Item> kept;
    for (std::size_t at = 0; at < order.size(); ++at) {
        if (at + 1 == order.size() || order[at + 1].first != order[at].first) kept.push_back(items[order[at].second]);
    }
    items = std::move(kept);
}

void check_reach(const std::string& what, std::initializer_list<int> numbers) {
    for (const int number : numbers) {
        if (number >= -most_glyph_pixels && number <= most_glyph_pixels) continue;
        throw Error(what + " reaches " + std::to_string(number) + " pixels; the limit is " +
                    std::to_string(most_glyph_pixels));
    }
}

void check_glyph(const Glyph& glyph, const std::vector<Image>& pages) {
    const std::string what = "the character " + std::to_string(std::uint32_t{glyph.character});
    const Rect area = glyph.area;
    check_reach(what, {area.width, area.height, glyph.offset.x, glyph.offset.y, glyph.advance});
    if (area.empty()) return;
    if (glyph.page < 0 || glyph.page >= std::ssize(pages)) throw Error(what + " is on a page that the font lacks");
    const Size page = pages[glyph.page].size;
    if (area.x < 0 || area.y < 0 || area.x > page.width - area.width || area.y > page.height - area.height) {
        throw Error(what + " lies outside its page of " + to_text(page) + " pixels");
    }
}

Image checked_rgba(Image picture) {
    const std::size_t given = picture.indexed() ? picture.indices.size() : picture.colors.size();
    if (given == 0 || picture.size.width < 1 ||
        std::cmp_not_equal(given, std::int64_t{picture.size.width} * picture.size.height)) {
        throw Error("the image is " + to_text(picture.size) + " but holds " + std::to_string(given) + " pixels");
    }
    if (!picture.indexed()) return picture;
    Image rgba{.size = picture.size};
    picture.palette.resize(256, black);
    rgba.colors.reserve(given);
    for (const std::uint8_t index : picture.indices) rgba.colors.push_back(picture.palette[index]);
    return rgba;
}

int widest_digit(const std::vector<Glyph>& glyphs) {
    int digit = 0;
    int any = 1;
    for (const Glyph& glyph : glyphs) {
        if (glyph.character >= '0' && glyph.character <= '9') digit = std::max(digit, glyph.advance);
        any = std::max(any, glyph.advance);
    }
    return digit > 0 ? digit : any;
}

/// Narrows the glyph to the columns that have pixels.
void trim(Glyph& glyph, const Image& page) {
    const Rect cell = glyph.area;
    Span inked{cell.right(), cell.x};
    for (int y = cell.y; y < cell.bottom(); ++y) {
        for (int x = cell.x; x < cell.right(); ++x) {
            if (page.colors[y * page.size.width + x].a == 0) continue;
            inked = {std::min(inked.begin, x), std::max(inked.end, x + 1)};
        }
    }
    glyph.area = inked.empty() ? Rect{} : Rect{inked.begin, cell.y, inked.count(), cell.height};
    glyph.advance = inked.empty() ? (cell.width + 1) / 2 : inked.count() + 1;
}

Size cells_that_fit(Size picture, const FontGrid& grid) {
    check_reach("the grid", {grid.cell.width, grid.cell.height, grid.margin, grid.spacing});
    if (std::min(grid.cell.width, grid.cell.height) < 1 || std::min(grid.margin, grid.spacing) < 0) {
        throw Error("a font's grid needs a cell of at least 1x1, and no margin or spacing below 0");
    }
    const auto fit = [&](int length, int side) {
        return (length + grid.spacing - grid.margin) / (side + grid.spacing);
    };
    const Size cells{fit(picture.width, grid.cell.width), fit(picture.height, grid.cell.height)};
    if (std::min(cells.width, cells.height) < 1) {
        throw Error("no cell of " + to_text(grid.cell) + " fits in " + to_text(picture) + " pixels");
    }
    return cells;
}

std::vector<Glyph> cut_glyphs(const Image& page, const FontGrid& grid) {
    const Size cells = cells_that_fit(page.size, grid);
    const int count = cells.width * cells.height;
    std::string ascii;
    for (char next = ' '; next <= '~' && std::ssize(ascii) < count; ++next) ascii += next;

    std::vector<Glyph> glyphs;
    int cell = 0;
    for (std::string_view rest = grid.characters.empty() ? ascii : grid.characters; !rest.empty();) {
        for (std::string_view row = take_row(rest); !row.empty() && row != "\r"; ++cell) {
            if (cell >= count) throw Error("there are more characters than its " + to_text(cells) + " cells");
            const Rect area{grid.margin + cell % cells.width * (grid.cell.width + grid.spacing),
                            grid.margin + cell / cells.width * (grid.cell.height + grid.spacing), grid.cell.width,
                            grid.cell.height};
            glyphs.push_back({.character = take_character(row), .area = area, .advance = area.width});
            if (grid.proportional) trim(glyphs.back(), page);
        }
        cell += wrap(-cell, cells.width);
    }
    // A space pads a row of the list, and the first of any character is the one that is meant.
    glyphs.insert(glyphs.begin(),
                  {.character = ' ', .advance = grid.proportional ? (grid.cell.width + 1) / 2 : grid.cell.width});
    std::ranges::reverse(glyphs);
    return glyphs;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    const auto byte = [&](std::size_t place) { return static_cast<std::uint8_t>(text[place]); };
    const int promised = std::countl_one(byte(0));
    char32_t character = byte(0) & (0x7FU >> promised);
    std::size_t length = 1;
    for (; promised > 0 && length < text.size() && (byte(length) & 0xC0) == 0x80; ++length) {
        character = character << 6 | (byte(length) & 0x3FU);
    }
    text.remove_prefix(length);
    const bool whole = promised == 0 || (promised <= 4 && std::cmp_equal(length, promised) && character >= 0x80);
    return whole ? character : replacement_character;
}

std::string_view take_row(std::string_view& text) {
    const std::string_view row = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(row.size() + 1, text.size()));
    return row;
}

Image without_background(Image picture) {
    picture = checked_rgba(std::move(picture));
    const std::uint8_t alpha = picture.colors.front().a;
    if (std::ranges::any_of(picture.colors, [&](Color pixel) { return pixel.a != alpha; })) return picture;

    std::vector<std::uint32_t> sorted;
    sorted.reserve(picture.colors.size());
    for (const Color pixel : picture.colors) sorted.push_back(std::bit_cast<std::uint32_t>(pixel));
    std::ranges::sort(sorted);
    std::span<const std::uint32_t> longest;
    for (auto run = sorted.begin(); run != sorted.end();) {
        const auto end = std::upper_bound(run, sorted.end(), *run);
        if (end - run > std::ssize(longest)) longest = {run, end};
        run = end;
    }
    if (longest.size() == sorted.size()) return picture;
    for (Color& pixel : picture.colors) pixel.a = pixel == std::bit_cast<Color>(longest[0]) ? 0 : 255;
    return picture;
}

const Glyph* Typeface::glyph(char32_t character) const {
    if (character == '\r' || character == 0xFEFF) return nullptr;
    if (const Glyph* own = find_glyph(glyphs, character)) return own;
    const auto among = [character](char32_t first, char32_t last) { return character >= first && character <= last; };
    if (among(0x200B, 0x200F) || among(0xFE00, 0xFE0F)) return nullptr;  // Joiners and variation selectors.
    const bool is_blank = character == '\t' || character == 0xA0 || character == 0x3000;
    const bool is_small = among('a', 'z') || (among(0xE0, 0xFE) && character != 0xF7);
    const char32_t capital = is_small ? character - ('a' - 'A') : character;
    for (const char32_t other : {is_blank ? U' ' : capital, replacement_character, U'?'}) {
        if (const Glyph* found = find_glyph(glyphs, other)) return found;
    }
    return find_glyph(glyphs, ' ');
}

int Typeface::kerning(char32_t first, char32_t second) const {
    const std::uint64_t key = pair_key({first, second});
    const auto found = std::ranges::lower_bound(kernings, key, {}, pair_key);
    return found != kernings.end() && pair_key(*found) == key ? found->amount : 0;
}

Font::Font(const Image& picture, const FontGrid& grid) {
    std::vector<Image> pages{without_background(picture)};
    std::vector<Glyph> glyphs = cut_glyphs(pages[0], grid);
    *this = Font(std::move(pages), std::move(glyphs), {}, grid.cell.height);
}

Font::Font(std::vector<Image> pages, std::vector<Glyph> glyphs, std::vector<Kerning> kernings, int row_height) {
    if (glyphs.empty()) throw Error("the font has no characters");
    if (row_height < 1) throw Error("the font's rows need a height of at least 1");
    check_reach("a row", {row_height});
    for (Image& page : pages) page = checked_rgba(std::move(page));
    for (const Glyph& glyph : glyphs) check_glyph(glyph, pages);
    for (const Kerning& pair : kernings) check_reach("a kerning", {pair.amount});

    const Size step{widest_digit(glyphs), row_height};
    glyphs.insert(glyphs.begin(), {.character = ' ', .advance = (step.width + 1) / 2});
    keep_latest(glyphs, [](const Glyph& glyph) { return glyph.character; });
    keep_latest(kernings, pair_key);
    face_ = std::make_shared<Typeface>(Typeface{std::move(pages), std::move(glyphs), std::move(kernings), step});
}

Size Font::cell() const { return face_ ? face_->cell : Size{built_in_side, built_in_side}; }

Size Font::measure(std::string_view text) const {
    std::int64_t width = 0;
    std::int64_t height = 0;
    for (; !text.empty(); height += cell().height) {
        std::string_view row = take_row(text);
        std::int64_t pen = face_ ? face_->lay_out(row, [](const Glyph&, std::int64_t) {}) : 0;
        for (; !face_ && !row.empty(); pen += built_in_side) take_character(row);
        width = std::max(width, pen);
    }
    const auto capped = [](std::int64_t pixels) { return static_cast<int>(std::min<std::int64_t>(pixels, INT_MAX)); };
    return {capped(width), capped(height)};
}

}  // namespace hblank
