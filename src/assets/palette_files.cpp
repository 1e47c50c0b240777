#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "assets/aseprite/file.hpp"
#include "assets/file_log.hpp"
#include "assets/limits.hpp"
#include "assets/pictures/decoders.hpp"
#include "assets/text.hpp"
#include "hblank/assets.hpp"

namespace hblank::assets {
namespace {

struct Line {
    int number = 0;
    std::string_view text;

    [[noreturn]] void fail(const char* expected) const {
        throw Error(fmt::format("line {}: expected {}, not {}", number, expected, in_quotes(text)));
    }
};

/// Trimmed, and without the blank ones.
std::vector<Line> lines_of(std::string_view bytes) {
    std::vector<Line> lines;
    std::string_view rest = utf8_text(bytes);
    for (int number = 1; !rest.empty(); ++number) {
        const std::size_t end = std::min(rest.find_first_of("\r\n"), rest.size());
        if (const std::string_view text = trimmed(rest.substr(0, end)); !text.empty()) lines.push_back({number, text});
        rest.remove_prefix(std::min(end + (rest.substr(end, 2) == "\r\n" ? 2 : 1), rest.size()));
    }
    return lines;
}

/// Whatever follows the channels is the colour's name.
Color decimal_color(const Line& line, std::size_t channels) {
    const std::vector<std::string_view> words = split(line.text);
    std::array<int, 4> values{0, 0, 0, 255};
    for (std::size_t i = 0; i < channels; ++i) {
        const auto value = i < words.size() ? parse_number<std::uint8_t>(words[i]) : std::nullopt;
        if (!value) line.fail(channels == 3 ? "three numbers from 0 to 255" : "four numbers from 0 to 255");
        values.at(i) = *value;
    }
    return rgb(values[0], values[1], values[2], values[3]);
}

std::vector<Color> binary_colors(std::string_view bytes, std::size_t start, std::size_t count, std::size_t stride) {
    std::vector<Color> colors;
    for (std::size_t i = 0; i < count; ++i) {
        const Color backwards = rgb(little_endian(bytes, start + i * stride, 3));
        colors.push_back({backwards.b, backwards.g, backwards.r});
    }
    return colors;
}

std::vector<Color> read_gpl(const std::vector<Line>& lines) {
    std::vector<Color> colors;
    std::size_t channels = 3;
    for (const Line& line : std::span(lines).subspan(1)) {
        const std::string text = lower_case(line.text);
        if (text.starts_with("channels:")) {  // Aseprite's addition.
            channels = text.ends_with("rgba") ? 4 : 3;
        } else if (!text.starts_with('#') && !text.starts_with("name:") && !text.starts_with("columns:")) {
            colors.push_back(decimal_color(line, channels));
        }
    }
    return colors;
}

/// One RRGGBB a line, or Paint.NET's AARRGGBB.
std::vector<Color> read_hex(const std::vector<Line>& lines) {
    // Other programs put alpha last, so eight digits need a sign of Paint.NET: its comments, or FF on every line.
    const auto is_comment = [](const Line& line) { return line.text.starts_with(';'); };
    const auto is_opaque = [](const Line& line) { return lower_case(line.text).starts_with("ff"); };
    const bool alpha_first = std::ranges::any_of(lines, is_comment) || std::ranges::all_of(lines, is_opaque);
    std::vector<Color> colors;
    for (const Line& line : lines) {
        if (is_comment(line)) continue;
        const std::string_view digits = trimmed(line.text.substr(0, line.text.find(';')));
        const auto color = parse_color(digits);
        if (!color) line.fail("a colour as RRGGBB");
        if (digits.size() > 7 && !alpha_first)
            line.fail("RRGGBB, or a first line of \";\" to show that alpha comes first");
        colors.push_back(*color);
    }
    return colors;
}

std::vector<Color> read_jasc(const std::vector<Line>& lines) {
    if (lines.size() < 3) throw Error("JASC-PAL must be followed by a version and the number of colours");
    const auto count = parse_number<std::size_t>(lines[2].text);
    if (!count) lines[2].fail("the number of colours");
    if (*count != lines.size() - 3)
        throw Error(fmt::format("it declares {} colours but has {}", *count, lines.size() - 3));
    std::vector<Color> colors;
    for (const Line& line : std::span(lines).subspan(3)) {
        colors.push_back(decimal_color(line, split(line.text).size() == 4 ? 4 : 3));
    }
    return colors;
}

/// Nothing unless the first line is that of a text palette.
std::optional<std::vector<Color>> read_text_palette(std::string_view bytes) {
    if (bytes.find('\0') != std::string_view::npos) return {};
    const std::vector<Line> lines = lines_of(bytes);
    if (lines.empty()) return std::vector<Color>();
    const std::string first = lower_case(lines[0].text);
    if (first.starts_with("gimp palette")) return read_gpl(lines);
    if (first == "jasc-pal") return read_jasc(lines);
    // Raw colours may start with a semicolon too.
    const auto is_color = [](const Line& line) { return parse_color(line.text.substr(0, line.text.find(';'))); };
    const auto entry = std::ranges::find_if(lines, [](const Line& line) { return !line.text.starts_with(';'); });
    if (entry != lines.end() && is_color(*entry)) return read_hex(lines);
    return {};
}

std::vector<Color> read_riff(std::string_view bytes) {
    std::size_t chunk = 12;
    while (chunk + 12 <= bytes.size() && bytes.substr(chunk, 4) != "data") {
        chunk += 8 + (little_endian(bytes, chunk + 4, 4) + std::size_t{1}) / 2 * 2;
    }
    return binary_colors(bytes, chunk + 12, little_endian(bytes, chunk + 10, 2), 4);
}

constexpr std::size_t color_table = 256 * 3;

bool has_raw_length(std::string_view bytes) {
    constexpr std::array<std::size_t, 5> lengths{16 * 3, 64 * 3, color_table, color_table + 4, limit::nes_colors * 3};
    return std::ranges::count(lengths, bytes.size()) > 0;
}

/// Three bytes a colour. Photoshop may add the number of colours and the clear entry.
std::vector<Color> read_raw(std::string_view bytes) {
    if (bytes.size() != color_table + 4) return binary_colors(bytes, 0, bytes.size() / 3, 3);
    std::vector<Color> colors = binary_colors(bytes, 0, 256, 3);
    const auto big_endian = [&](std::size_t at) {
        return little_endian(bytes, at, 1) << 8 | little_endian(bytes, at + 1, 1);
    };
    if (const std::size_t count = big_endian(color_table); count > 0 && count < colors.size()) colors.resize(count);
    if (const std::size_t clear = big_endian(color_table + 2); clear < colors.size()) colors[clear].a = 0;
    return colors;
}

/// The VGA's channels run from 0 to 63.
std::string widen_if_vga(std::string bytes) {
    const auto level = [](char byte) { return static_cast<std::uint8_t>(byte); };
    if (bytes.size() != color_table || std::ranges::max(bytes, {}, level) != 63) return bytes;
    for (char& byte : bytes) byte = static_cast<char>((level(byte) * 255 + 31) / 63);
    return bytes;
}

std::vector<Color> read_palette_file(const std::string& bytes, const std::string& path) {
    // Raw colours can start like anything, so where both fit, the name decides.
    const bool raw = has_raw_length(bytes) && file_kind(path) != FileKind::picture;
    if (is_picture(bytes) || bytes.starts_with("version https://git-lfs")) {
        try {
            if (is_aseprite(bytes)) return aseprite::read(bytes).palettes.front();
            return to_indexed(decode_image(bytes)).palette;
        } catch (const Error&) {
            if (!raw) throw;
        }
    }
    if (bytes.size() > limit::palette_file)
        throw Error("it is no picture, and larger than the limit of 1 MB for a palette");
    if (bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("PAL ")) return read_riff(bytes);
    if (auto colors = read_text_palette(bytes)) return std::move(*colors);
    const auto is_ascii = [](char c) { return (c >= ' ' && c <= '~') || white_space.find(c) != std::string::npos; };
    const bool text = std::ranges::all_of(bytes, is_ascii) && bytes.find('\n') != std::string::npos;
    const bool utf16 = (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) &&
                       std::ranges::count(bytes, '\0') > std::ssize(bytes) * 2 / 5;
    if (utf16) throw Error("it is UTF-16; save it as UTF-8 text");
    if (raw && !text) return read_raw(extension_of(path) == ".act" ? bytes : widen_if_vga(bytes));
    if (text) lines_of(bytes).front().fail("\"GIMP Palette\", \"JASC-PAL\" or a colour as RRGGBB");
    throw Error(
        "it is not a GIMP, JASC, Paint.NET, hex, RIFF or Photoshop palette, nor a picture, "
        "nor 16, 64, 256 or 512 colours of three bytes each");
}

}  // namespace
}  // namespace hblank::assets

namespace hblank {

std::vector<Color> load_palette(const std::string& path) {
    const Path file = assets::locate(path);
    return failing_in(path, [&] {
        const std::string bytes = read_file(file, assets::limit::picture_file);
        std::vector<Color> colors = assets::read_palette_file(bytes, path);
        if (colors.empty()) throw Error("it has no colours");
        if (colors.size() > Palette::size && bytes.size() != assets::limit::nes_colors * 3) {
            throw Error(fmt::format("it has {} colours; the limit is 256", colors.size()));
        }
        return colors;
    });
}

}  // namespace hblank
