#include "setup/option_table.hpp"

#include <fmt/format.h>

#include "base/arithmetic.hpp"
#include "base/words.hpp"
#include "effects/catalog.hpp"
#include "effects/parameter_text.hpp"

namespace hblank {
namespace {

using Typed = const std::string&;
using Texts = std::vector<std::string>;
using Given = const SourceOptions&;

std::span<const std::string_view> edge_names() {
    return registers(Device::plane)[find_register(Device::plane, "edge_x")].choices;
}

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
    Edge edge{};
    set_parameter({"it", Choice(edge, edge_names())}, text);
    return edge;
}

Setting parse_setting(const std::string& text) {
    const auto [name, value] = split_pair(text, "=", "NAME=VALUE");
    return {std::string(trimmed(name)), value};
}

std::string filled(Typed text) {
    if (text.empty()) throw Error("it cannot be empty");
    return text;
}

template <class T>
std::string text_of(T value) {
    return parameter_text({"", &value});
}
std::string text_of(Size size) { return to_text(size); }
std::string text_of(Position position) { return text_of(position.x) + "," + text_of(position.y); }
std::string text_of(Edge edge) { return parameter_text({"", Choice(edge, edge_names())}); }

template <class T>
Texts if_given(const std::optional<T>& value) {
    return value ? Texts{text_of(*value)} : Texts{};
}
Texts if_given(Typed text) { return text.empty() ? Texts{} : Texts{text}; }
Texts if_given(bool flag) { return flag ? Texts{"true"} : Texts{}; }

Texts setting_texts(Given options) {
    Texts texts;
    for (const Setting& setting : options.settings) texts.push_back(setting.name + "=" + setting.value);
    return texts;
}

void add_effect_text(SourceOptions& options, Typed text) {
    parse_effect(text);
    options.effects.push_back(text);
}

}  // namespace

const std::vector<SetupOption>& setup_options() {
    using enum SetupOption::Kind;
    // clang-format off
    static const std::vector<SetupOption> all{
        {"effect", repeatable, "NAME[:KEY=VALUE,...]", "Add an effect to every plane, or to plane=NAME",
         add_effect_text, [](Given options) { return options.effects; }},
        {"set", repeatable, "NAME=VALUE", "Set a register, as in fog.opacity=0.5, or a ROM's tunable",
         [](SourceOptions& options, Typed text) { options.settings.push_back(parse_setting(text)); }, setting_texts},
        {"tag", single, "NAME", "Play that animation of the source",
         [](SourceOptions& options, Typed text) { options.tag = filled(text); },
         [](Given options) { return if_given(options.tag); }},
        {"size", single, "WxH", "The screen's size",
         [](SourceOptions& options, Typed text) { options.size = parse_size(text); },
         [](Given options) { return if_given(options.size); }},
        {"scroll", single, "X,Y", "The place of the map or picture at the screen's top left",
         [](SourceOptions& options, Typed text) { options.scroll = parse_position(text); },
         [](Given options) { return if_given(options.scroll); }},
        {"edge", single, "clear|wrap|clamp", "What lies beyond a picture or map (default: clear)",
         [](SourceOptions& options, Typed text) { options.edge = parse_edge(text); },
         [](Given options) { return if_given(options.edge); }},
        {"backdrop", single, "none|RRGGBB", "The colour behind everything",
         [](SourceOptions& options, Typed text) { options.backdrop = parse_value<Color>(text); },
         [](Given options) { return if_given(options.backdrop); }},
        {"hide-layer", repeatable, "NAME", "Hide the planes or layers of that name",
         [](SourceOptions& options, Typed text) { options.hidden.push_back(text); },
         [](Given options) { return options.hidden; }},
        {"no-parallax", flag, "", "Ignore a map's parallax factors",
         [](SourceOptions& options, Typed text) { options.no_parallax = parse_value<bool>(text); },
         [](Given options) { return if_given(options.no_parallax); }},
        {"replay", single, "FILE", "Take the input from a file made by --record",
         [](SourceOptions& options, Typed text) { options.replay = filled(text); },
         [](Given options) { return if_given(options.replay); }},
        {"scale", single, "N", "Zoom by a whole number",
         [](SourceOptions& options, Typed text) { options.scale = parse_whole(text, 1, largest_scale); },
         [](Given options) { return options.scale > 0 ? Texts{text_of(options.scale)} : Texts{}; }, true},
        {"crt", flag, "", "Scanlines, mask and glow",
         [](SourceOptions& options, Typed text) { options.crt = parse_value<bool>(text); },
         [](Given options) { return if_given(options.crt); }, true},
        {"famicom-pixels", flag, "", "Pixels that are 8:7, as on the Famicom",
         [](SourceOptions& options, Typed text) { options.famicom_pixels = parse_value<bool>(text); },
         [](Given options) { return if_given(options.famicom_pixels); }, true},
    };
    // clang-format on
    return all;
}

void add_on_top(SourceOptions& below, const SourceOptions& above) {
    below.layers.insert(below.layers.end(), above.layers.begin(), above.layers.end());
    for (const SetupOption& option : setup_options()) {
        for (const std::string& text : option.write(above)) option.read(below, text);
    }
    below.in_window = above.in_window;
    below.takes_replay = above.takes_replay;
    below.saved = above.saved;
    below.saved_as = above.saved_as;
    below.save = above.save;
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

}  // namespace hblank
