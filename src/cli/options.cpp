#include "cli/options.hpp"

#include <fmt/format.h>

#include <array>
#include <cstdio>

#include "base/words.hpp"
#include "effects/catalog.hpp"
#include "effects/parameter_text.hpp"
#include "sources/cpp/cpp_files.hpp"

namespace hblank::cli {

namespace {

constexpr int largest_scale = 64;

/// Options are read as parameters are, so that the two accept the same words.
template <class T>
T parse_value(const std::string& text) {
    T value{};
    set_parameter({"it", &value}, text);
    return value;
}

Size parse_size(const std::string& text) {
    const auto [width, height] = split_pair(text, "xX", "WIDTHxHEIGHT, such as 256x240");
    return {parse_whole(width, 1, limits::screen_side), parse_whole(height, 1, limits::screen_side)};
}

Position parse_position(const std::string& text) {
    const auto [x, y] = split_pair(text, ",", "X,Y");
    return {parse_value<double>(x), parse_value<double>(y)};
}

Edge parse_edge(const std::string& text) {
    static constexpr std::array<std::string_view, 3> names{"wrap", "clamp", "clear"};
    Edge edge{};
    set_parameter({"it", Choice(edge, names)}, text);
    return edge;
}

Setting parse_setting(const std::string& text) {
    const auto [name, value] = split_pair(text, "=", "NAME=VALUE");
    return {std::string(trimmed(name)), value};
}

void set_source(SourceOptions& options, const std::string& source) {
    if (source.empty()) throw Error("it cannot be empty");
    options.source = source;
    if (source_kind(source) == SourceKind::built_in && !cpp_files_in(source).empty()) {
        fmt::print(stderr, "hblank: this is the built-in {0}. For the folder of that name, write ./{0}\n", source);
    }
}

}  // namespace

void add_source_options(Command& command, SourceOptions& options, Command::Need source) {
    using Text = const std::string&;
    command.option(
        "SOURCE", "",
        "A built-in ROM's name, a .cpp file or a folder of them, a built module,\na picture, or a Tiled map",
        [&](Text text) { set_source(options, text); }, source);
    command.group("Picture");
    command.option("--effect", "NAME[:KEY=VALUE,...]", "Add an effect to every plane, or to plane=NAME; repeatable",
                   [&](Text text) {
                       parse_effect(text);
                       options.effects.push_back(text);
                   });
    command.option("--set", "NAME=VALUE", "Set a value that the ROM declared tunable; repeatable",
                   [&](Text text) { options.settings.push_back(parse_setting(text)); });
    command.option("--size", "WxH", "The screen's size", [&](Text text) { options.size = parse_size(text); });
    command.option("--scroll", "X,Y", "The place of the map or picture at the screen's top left",
                   [&](Text text) { options.scroll = parse_position(text); });
    command.option("--edge", "clear|wrap|clamp", "What lies beyond a picture or map (default: clear)",
                   [&](Text text) { options.edge = parse_edge(text); });
    command.option("--backdrop", "none|RRGGBB", "The colour behind everything",
                   [&](Text text) { options.backdrop = parse_value<Color>(text); });
    command.option("--hide-layer", "NAME", "Hide the planes or object layers of that name; repeatable",
                   [&](Text text) { options.hidden.push_back(text); });
    command.flag("--no-parallax", "Ignore a map's parallax factors", options.no_parallax);
    command.option("--replay", "FILE", "Take the input from a file made by --record", options.replay);
}

void add_look_options(Command& command, int& scale, bool& crt, bool& famicom_pixels) {
    command.group("Look");
    command.option("--scale", "N", "Zoom by a whole number",
                   [&](const std::string& text) { scale = parse_whole(text, 1, largest_scale); });
    command.flag("--crt", "Scanlines, mask and glow", crt);
    command.flag("--famicom-pixels", "Pixels that are 8:7, as on the Famicom", famicom_pixels);
}

std::array<std::string, 2> split_pair(const std::string& text, const char* separators, const char* form) {
    const std::size_t at = text.find_first_of(separators);
    if (at == std::string::npos) throw Error(fmt::format("it must be {}, not '{}'", form, text));
    return {text.substr(0, at), text.substr(at + 1)};
}

int parse_whole(const std::string& text, int low, int high) {
    const int number = parse_value<int>(text);
    if (number >= low && number <= high) return number;
    const std::string range =
        high == INT_MAX ? fmt::format("{} or more", low) : fmt::format("from {} to {}", low, high);
    throw Error(fmt::format("it must be {}, not {}", range, number));
}

Lines parse_range(const std::string& text) {
    const std::size_t dots = text.find("..");
    const int first = parse_whole(text.substr(0, dots));
    const int last = dots == std::string::npos ? first : parse_whole(text.substr(dots + 2));
    if (last < first) throw Error(fmt::format("it must be FIRST..LAST with the lower number first, not '{}'", text));
    return {first, last};
}

}  // namespace hblank::cli
