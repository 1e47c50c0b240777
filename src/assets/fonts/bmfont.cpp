#include "assets/fonts/bmfont.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "assets/fonts/bmfont_file.hpp"
#include "assets/limits.hpp"
#include "assets/pictures/decoders.hpp"
#include "base/typeface.hpp"
#include "base/words.hpp"
#include "hblank/assets.hpp"

namespace hblank::assets {
namespace {

/// A character's `chnl`. A packed font has different characters in each channel of a page.
enum class Channel : std::uint8_t { blue = 1, green = 2, red = 4, alpha = 8, all = 15 };

std::uint8_t channel_of(Color pixel, Channel channel) {
    if (channel == Channel::blue) return pixel.b;
    if (channel == Channel::green) return pixel.g;
    return channel == Channel::alpha ? pixel.a : pixel.r;
}

/// The channel that says how much of each pixel is covered, or `all` if the page is a picture to show as it is.
Channel coverage_channel(const Image& page, bool has_outline) {
    const auto every = [&](auto test) { return std::ranges::all_of(page.colors, test); };
    if (!every([](Color pixel) { return pixel.r == pixel.g && pixel.g == pixel.b; })) return Channel::all;
    // BMFont's own default puts the coverage in all four.
    if (!has_outline && every([](Color pixel) { return pixel.r == pixel.a; })) return Channel::red;
    const bool lacks_alpha = every([&](Color pixel) { return pixel.a == page.colors[0].a; });
    const auto dark = std::ranges::count(page.colors, 0, &Color::r);
    return lacks_alpha && dark > std::ranges::count(page.colors, 255, &Color::r) / 4 ? Channel::red : Channel::all;
}

/// Windows has these as numbers in the binary form, and as names in the others.
bool is_code_page(const std::string& charset) {
    static const Names names = split(
        "shiftjis hangul johab gb2312 chinesebig5 greek turkish hebrew arabic baltic russian thai easteurope "
        "vietnamese mac oem");
    return parse_number<int>(charset).value_or(0) > 2 || std::ranges::count(names, lower_case(charset)) > 0;
}

class FontReader {
public:
    FontReader(std::string path, FileLog& files) : path_(std::move(path)), files_(files) {}

    Font read() {
        read_font_lines(path_, [this](const FontLine& line) { take(line); });
        return failing_in(path_, [this] {
            if (!row_height_) throw Error("it is not a BMFont file: it has no \"common\" line with a lineHeight");
            std::vector<Image> pages;
            pages.reserve(sheets_.size());
            for (const auto& [page, channel] : sheets_) pages.push_back(load_page(page, channel));
            return Font(std::move(pages), std::move(glyphs_), std::move(kernings_), *row_height_);
        });
    }

private:
    void take(const FontLine& line) {
        if (line.tag == "info") {
            has_outline_ = line.number("outline", 0) > 0;
            if (line.number("unicode", 0) == 0 && is_code_page(line.text("charset"))) charset_ = line.text("charset");
        } else if (line.tag == "common") {
            row_height_ = line.number("lineHeight");
            packed_ = line.number("packed", 0) != 0;
            outline_shares_channel_ = line.number("alphaChnl", 0) == 2;
        } else if (line.tag == "page") {
            if (line.text("file").empty()) throw Error("\"file\" is missing");
            page_files_[line.number("id", 0)] = line.text("file");
        } else if (line.tag == "char") {
            add_glyph(line);
        } else if (line.tag == "kerning") {
            kernings_.push_back({static_cast<char32_t>(line.number("first")),
                                 static_cast<char32_t>(line.number("second")), line.number("amount")});
        }
    }

    void add_glyph(const FontLine& line) {
        const int id = line.number("id");
        if (id > 127 && !charset_.empty()) {
            throw Error(fmt::format("its characters are numbered in the charset {}; export it as Unicode", charset_));
        }
        // The glyph numbered -1 is for the characters that the font lacks.
        Glyph glyph{.character = id < 0 ? replacement_character : static_cast<char32_t>(id),
                    .area = {line.number("x"), line.number("y"), line.number("width"), line.number("height")},
                    .offset = {line.number("xoffset", 0), line.number("yoffset", 0)},
                    .advance = line.number("xadvance")};
        if (!glyph.area.empty()) {
            const int bits = line.number("chnl", 0);
            const bool is_one = packed_ && (bits == 1 || bits == 2 || bits == 4 || bits == 8);
            const std::pair sheet(line.number("page", 0), is_one ? static_cast<Channel>(bits) : Channel::all);
            glyph.page = static_cast<int>(std::ranges::find(sheets_, sheet) - sheets_.begin());
            if (glyph.page == std::ssize(sheets_)) sheets_.push_back(sheet);
            if (sheets_.size() > limit::font_pages)
                throw Error(fmt::format("the limit is {} pages", limit::font_pages));
        }
        glyphs_.push_back(glyph);
    }

    Image load_page(int id, Channel channel) {
        const auto file = page_files_.find(id);
        if (file == page_files_.end()) throw Error(fmt::format("a character is on page {}, which has no file", id));
        const std::string picture = font_page_path(path_, file->second);
        files_.note(picture);
        Image page = to_rgba(load_image(picture));
        pixels_ += page.colors.size();
        if (pixels_ > limits::bitmap_pixels) {
            throw Error(fmt::format("its pages have more than the limit of {} pixels", limits::bitmap_pixels));
        }
        if (channel == Channel::all) channel = coverage_channel(page, has_outline_);
        if (channel == Channel::all) return without_background(std::move(page));
        for (Color& pixel : page.colors) pixel = covered(channel_of(pixel, channel));
        return page;
    }

    /// In a shared channel, the lower half of the values is the outline, and the upper half the letter on it.
    Color covered(int value) const {
        if (!has_outline_ || !outline_shares_channel_) return rgb(255, 255, 255, value);
        const int light = 2 * value - 255;
        return rgb(light, light, light, value < 127 ? 2 * value : 255);
    }

    std::string path_;
    FileLog& files_;
    std::optional<int> row_height_;
    std::string charset_;  ///< Empty if the characters are Unicode's.
    bool has_outline_ = false;
    bool outline_shares_channel_ = false;
    bool packed_ = false;
    std::map<int, std::string> page_files_;
    std::vector<std::pair<int, Channel>> sheets_;  ///< What each page of the Font is made from.
    std::size_t pixels_ = 0;
    std::vector<Glyph> glyphs_;
    std::vector<Kerning> kernings_;
};

}  // namespace

Font load_bmfont(const std::string& path, FileLog& files) { return FontReader(path, files).read(); }

std::string font_page_path(const std::string& font, const std::string& written) {
    const auto is_there = [](const std::string& file) {
        std::error_code missing;
        return fs::exists(file, missing) && !Fence::shuts_out(file);
    };
    std::string named = beside(font, written);
    if (is_there(named) || !with_slashes(written).has_filename()) return named;
    std::string nearby = beside(font, with_slashes(written).filename().string());
    return is_there(nearby) ? nearby : named;
}

}  // namespace hblank::assets
