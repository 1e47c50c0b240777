#include <fmt/format.h>

#include <memory>

#include "base/arithmetic.hpp"
#include "base/words.hpp"
#include "cli/options.hpp"
#include "cli/verbs.hpp"
#include "effects/catalog.hpp"
#include "effects/parameter_text.hpp"
#include "lua/description.hpp"
#include "ppu/effect_runner.hpp"
#include "roms/built_in.hpp"

namespace hblank::cli {

namespace {

/// Folded under the column where it starts.
std::string fold(std::string text, std::size_t column) {
    constexpr std::size_t width = 72;
    for (std::size_t start = 0; text.size() - start > width;) {
        const std::size_t space = text.rfind(' ', start + width);
        if (space == std::string::npos || space < start) break;
        text.replace(space, 1, "\n" + std::string(column, ' '));
        start = space + 1 + column;
    }
    return text;
}

void print_setting(const std::string& setting, const std::string& help) {
    fmt::print("{}\n",
               trimmed(help).empty() ? "    " + setting : fmt::format("    {:<21} {}", setting, fold(help, 26)));
}

void print_parameter(const Parameter& parameter) {
    const bool has_words = std::holds_alternative<Choice>(parameter.value);
    const std::string words = has_words ? fmt::format(" ({})", parameter_values(parameter)) : "";
    print_setting(parameter.name + "=" + parameter_text(parameter), parameter.help + words);
}

/// What an effect or --set needs to know of it.
void print_plane(Plane& plane) {
    const Palette* palette = palette_of(plane);
    const std::string colors = palette != nullptr ? fmt::format("entries 0 to {}", palette->count() - 1) : "RGBA";
    print_setting("plane=" + plane.name, to_text(plane.size()) + ", " + colors);
}

void print_source(const std::string& source) {
    Paths files;
    const auto console = open_source({.source = source}, files);
    Rom& rom = console->rom();
    fmt::print("  {}{}{}\n", source, rom.description.empty() ? "" : ": ", rom.description);
    for (const Parameter& parameter : rom.tunables()) print_parameter(parameter);
    if (!is_art(source_kind(resolved({.source = source}).source))) return;
    for (Plane& plane : rom.planes()) print_plane(plane);
}

bool is_common(const Parameter& parameter) {
    return parameter.name == "lines" || parameter.name == "strength" || parameter.name == "start";
}

void print_effects() {
    for (const EffectKind& kind : effect_kinds()) {
        fmt::print("  {}: {}\n", kind.name, kind.summary);
        const auto effect = kind.make();
        for (const Parameter& parameter : effect->all_parameters()) {
            if (!is_common(parameter)) print_parameter(parameter);
        }
        if (!kind.presets.empty()) print_setting("preset=NAME", one_of(kind.presets));
    }
    fmt::print("  Every effect also takes:\n");
    print_setting("plane=NAME", "The plane to bend; all of them if left out");
    const auto any = effect_kinds()[0].make();
    for (const Parameter& parameter : any->all_parameters()) {
        if (is_common(parameter)) print_parameter(parameter);
    }
}

}  // namespace

void define_list(Command& command) {
    const auto source = std::make_shared<std::string>();
    command.option("SOURCE", "", "List only this ROM's tunable values, or this art's planes", *source);
    const auto for_lua = std::make_shared<bool>(false);
    command.flag("--lua", "Print Lua's API instead, as the definitions that give an editor completion", *for_lua);
    command.on_run([source, for_lua] {
        if (*for_lua) return fmt::print("{}", lua::api_as_definitions());
        if (!source->empty()) return print_source(*source);
        fmt::print("ROMs: hblank run NAME --set KEY=VALUE\n");
        for (const BuiltInRom& rom : built_in_roms()) print_source(rom.name);
        fmt::print("\nEffects: hblank run SOURCE --effect NAME:KEY=VALUE,KEY=VALUE\n");
        print_effects();
    });
}

}  // namespace hblank::cli
