#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "assets/file_log.hpp"
#include "assets/limits.hpp"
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

std::vector<Color> read_gpl(std::string_view bytes) {
    const std::vector<Line> lines = lines_of(bytes);
    if (lines.empty() || !lower_case(lines[0].text).starts_with("gimp palette")) {
        throw Error("it does not start with the line \"GIMP Palette\"");
    }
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

std::vector<Color> read_hex(std::string_view bytes) {
    std::vector<Color> colors;
    for (const Line& line : lines_of(bytes)) {
        const auto color = parse_color(line.text);
        // Programs disagree on where alpha goes among eight digits.
        if (!color || line.text.size() > 7) line.fail("a colour as RRGGBB");
        colors.push_back(*color);
    }
    return colors;
}

std::vector<Color> read_jasc(std::string_view bytes) {
    const std::vector<Line> lines = lines_of(bytes);
    if (lines.size() < 3) throw Error("the file is cut short");
    if (lower_case(lines[0].text) != "jasc-pal") lines[0].fail("JASC-PAL");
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

std::vector<Color> read_pal(std::string_view bytes) {
    if (lower_case(bytes).find("jasc-pal") != std::string::npos || bytes.starts_with("\xFF\xFEJ")) {
        return read_jasc(bytes);
    }
    if (bytes.starts_with("RIFF") && bytes.find("PAL data") == 8) {
        return binary_colors(bytes, 24, little_endian(bytes, 22, 2), 4);
    }
    if (bytes.size() == 16 * 3 || bytes.size() == 64 * 3 || bytes.size() == 256 * 3) {
        return binary_colors(bytes, 0, bytes.size() / 3, 3);
    }
    throw Error("it is not a JASC or RIFF palette, nor 16, 64 or 256 colours of three bytes each");
}

std::vector<Color> read_act(std::string_view bytes) {
    constexpr std::size_t table = 256 * 3;
    if (bytes.size() != table && bytes.size() != table + 4) {
        throw Error(fmt::format("a colour table has 768 or 772 bytes, not {}", bytes.size()));
    }
    std::vector<Color> colors = binary_colors(bytes, 0, 256, 3);
    if (bytes.size() == table) return colors;
    const auto big_endian = [&](std::size_t at) {
        return little_endian(bytes, at, 1) << 8 | little_endian(bytes, at + 1, 1);
    };
    if (const std::size_t count = big_endian(table); count > 0 && count < colors.size()) colors.resize(count);
    if (const std::size_t clear = big_endian(table + 2); clear < colors.size()) colors[clear].a = 0;
    return colors;
}

std::vector<Color> read_palette_file(const std::string& path) {
    const std::string extension = extension_of(path);
    const auto bytes = [&] { return read_file(locate(path), limit::palette_file); };
    if (extension == ".gpl") return read_gpl(bytes());
    if (extension == ".hex") return read_hex(bytes());
    if (extension == ".pal") return read_pal(bytes());
    if (extension == ".act") return read_act(bytes());
    throw Error("a palette must be a .gpl, .pal, .act or .hex file, or a picture");
}

}  // namespace
}  // namespace hblank::assets

namespace hblank {

std::vector<Color> load_palette(const std::string& path) {
    if (file_kind(path) == FileKind::picture) return load_image(path, Colors::indexed).palette;
    return failing_in(path, [&] {
        std::vector<Color> colors = assets::read_palette_file(path);
        if (colors.empty()) throw Error("it has no colours");
        if (colors.size() > Palette::size)
            throw Error(fmt::format("it has {} colours; the limit is 256", colors.size()));
        return colors;
    });
}

}  // namespace hblank
