#include "setup/setup_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "assets/file_log.hpp"
#include "base/words.hpp"
#include "effects/catalog.hpp"
#include "effects/parameter_text.hpp"
#include "setup/option_table.hpp"

namespace hblank {
namespace {

std::string toml_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') quoted += '\\';
        quoted +=
            static_cast<unsigned char>(c) < ' ' || c == 0x7F ? fmt::format("\\u{:04x}", int{c}) : std::string(1, c);
    }
    return quoted + '"';
}

/// A number or a flag stands bare if it will be read back as the same text. Six or eight digits may be a colour.
std::string toml_value(const std::string& text) {
    double number = parse_real(text).value_or(0);
    const bool may_be_color = (text.size() == 6 || text.size() == 8) && text.find_first_of(".-") == std::string::npos;
    const bool is_number = !may_be_color && text != "-0" && text.size() < 18 && parameter_text({"", &number}) == text;
    return is_number || text == "true" || text == "false" ? text : toml_string(text);
}

bool is_bare_key(std::string_view key) {
    const auto is_plain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
    };
    return !key.empty() && std::ranges::all_of(lower_case(key), is_plain);
}

using Pairs = std::vector<std::pair<std::string, std::string>>;

/// A key may come only once, so the last value stands. "fog.opacity" needs no quotes unless "fog" is a key too.
std::string toml_lines(const Pairs& pairs) {
    std::string lines;
    for (auto pair = pairs.begin(); pair != pairs.end(); ++pair) {
        const std::string& key = pair->first;
        if (std::any_of(pair + 1, pairs.end(), [&](const auto& later) { return later.first == key; })) continue;
        const std::size_t dot = key.find('.');
        const std::string head = key.substr(0, dot);
        const bool is_bare =
            is_bare_key(head) &&
            (dot == std::string::npos ||
             (is_bare_key(key.substr(dot + 1)) && std::ranges::count(pairs, head, &Pairs::value_type::first) == 0));
        lines += fmt::format("{} = {}\n", is_bare ? key : toml_string(key), toml_value(pair->second));
    }
    return lines;
}

std::string toml_list(std::vector<std::string> texts) {
    for (std::string& text : texts) text = toml_string(text);
    return fmt::format("[{}]", fmt::join(texts, ", "));
}

/// From the folder, as the system will follow it. A name with neither a dot nor a slash might be a built-in ROM's.
std::string way_to(const std::string& file, const Path& folder) {
    const Path whole = fs::absolute(assets::locate(file));
    const Path target = (fs::weakly_canonical(whole.parent_path()) / whole.filename()).lexically_normal();
    const Path way = target.lexically_relative(fs::weakly_canonical(fs::absolute(folder / ".")));
    const std::string text = (way.empty() ? target : way).generic_string();
    return text.find_first_of("./") == std::string::npos ? "./" + text : text;
}

std::string plain_form(const std::string& effect) {
    const EffectRequest request = parse_effect(effect);
    return effect_text(*request.effect, request.plane);
}

}  // namespace

bool is_setup_file(const std::string& name) { return extension_of(name) == ".toml"; }

std::string setup_text(const SourceOptions& options, const Path& folder, bool source_is_file) {
    std::vector<std::string> sources = options.sources();
    for (std::string& source : sources) source = source_is_file ? way_to(source, folder) : source;
    std::string text = fmt::format("version = {}\nsources = {}\n", setup_version, toml_list(sources));

    for (const SetupOption& option : setup_options()) {
        std::vector<std::string> values = option.write(options);
        if (values.empty() || option.name == "effect" || option.name == "set") continue;
        if (option.name == "replay") values[0] = way_to(values[0], folder);
        const bool is_list = option.kind == SetupOption::Kind::repeatable;
        text += is_list ? option.name + " = " + toml_list(values) + "\n" : toml_lines({{option.name, values[0]}});
    }
    Pairs settings;
    for (const Setting& setting : options.settings) settings.emplace_back(setting.name, setting.value);
    if (!settings.empty()) text += "\n[set]\n" + toml_lines(settings);
    for (const std::string& effect : options.effects) {
        const EffectWords words = effect_words(effect);
        text += fmt::format("\n[[effect]]\nname = {}\n{}", toml_string(words.name), toml_lines(words.settings));
    }
    return text;
}

SourceOptions with_tuning(SourceOptions options, const std::vector<std::string>& tuned) {
    auto effect = options.effects.begin();
    for (std::size_t i = 0; i + 1 < tuned.size(); i += 2) {
        const std::string& text = tuned[i + 1];
        if (tuned[i] == "--set") {
            const auto pair = split_pair(text, "=", "NAME=VALUE");
            std::erase_if(options.settings, [&](const Setting& old) { return same_word(old.name, pair[0]); });
            options.settings.push_back({pair[0], pair[1]});
        } else if (effect != options.effects.end()) {
            // One that was left alone keeps its words, such as a preset's name.
            if (plain_form(*effect) != text) *effect = text;
            ++effect;
        }
    }
    return options;
}

}  // namespace hblank
