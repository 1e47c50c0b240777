#include "sources/setup_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "assets/file_log.hpp"
#include "base/words.hpp"
#include "effects/catalog.hpp"
#include "effects/parameter_text.hpp"
#include "setup/option_table.hpp"
#include "setup/setup_text.hpp"
#include "sources/source.hpp"

namespace hblank {
namespace {

/// This also bounds how deep toml++ recurses.
constexpr std::size_t largest_setup = 64 * std::size_t{1024};

toml::table parse_toml(const std::string& file) {
    return failing_in(file, [&] {
        const std::string bytes = read_file(assets::locate(file), megabyte);
        if (bytes.size() > largest_setup) throw Error("it is larger than the limit of 64 KB for a set-up");
        try {
            return toml::parse(utf8_text(bytes));
        } catch (const toml::parse_error& error) {
            const bool is_escape = error.description().find("escape") != std::string_view::npos;
            throw Error(fmt::format("line {}: it is not TOML. {}{}", error.source().begin.line, error.description(),
                                    is_escape ? ". Write / between folders" : ""));
        }
    });
}

struct Entry {
    std::string key;
    const toml::node* value;
};

/// In the order that they were written. With a `depth`, those of inner tables too, as in "fog.opacity".
std::vector<Entry> entries_of(const toml::table& table, int depth = 0) {
    std::vector<Entry> entries;
    for (const auto& [key, value] : table) {
        if (depth == 0 || !value.is_table()) {
            entries.push_back({std::string(key.str()), &value});
            continue;
        }
        for (const Entry& inner : entries_of(*value.as_table(), depth - 1)) {
            entries.push_back({std::string(key.str()) + "." + inner.key, inner.value});
        }
    }
    std::ranges::sort(entries, {}, [](const Entry& entry) {
        return std::pair(entry.value->source().begin.line, entry.value->source().begin.column);
    });
    return entries;
}

/// One value counts as a list of one.
std::vector<const toml::node*> items_of(const toml::node& value) {
    if (!value.is_array()) return {&value};
    std::vector<const toml::node*> items;
    for (const toml::node& item : *value.as_array()) items.push_back(&item);
    return items;
}

/// As the command line would have it. A list of two stands for a size, a place or a range of lines.
std::string text_of(const toml::node& value, const std::string& key = {}) {
    if (const auto* text = value.as_string()) {
        if (std::ranges::none_of(text->get(), [](unsigned char c) { return c < ' '; })) return text->get();
        throw Error("the text holds a control character. Write / between folders");
    }
    if (const auto* flag = value.as_boolean()) return flag->get() ? "true" : "false";
    if (const auto* real = value.as_floating_point()) return fmt::format("{}", real->get());
    if (const auto* whole = value.as_integer()) {
        if (whole->flags() == toml::value_flags::none) return std::to_string(whole->get());
        throw Error("write a number in decimal, and a colour in quotes, as in \"ff8000\"");
    }
    const std::vector<const toml::node*> items = items_of(value);
    for (const auto& [name, sign] : {std::pair("size", "x"), std::pair("scroll", ","), std::pair("lines", "..")}) {
        if (items.size() == 2 && same_word(key, name)) return text_of(*items[0]) + sign + text_of(*items[1]);
    }
    throw Error("it must be one number, true, false, or text in quotes");
}

class SetupReader {
public:
    explicit SetupReader(std::string file) : file_(std::move(file)) {}

    SourceOptions read() {
        const toml::table root = parse_toml(file_);
        const std::vector<Entry> entries = entries_of(root);
        const auto is_version = [](const Entry& entry) { return same_word(entry.key, "version"); };
        // A later version may have words that this one does not know.
        const auto version = std::ranges::find_if(entries, is_version);
        if (version != entries.end()) check_version(*version->value);
        for (const Entry& entry : entries) {
            if (!is_version(entry)) read_entry(entry);
        }
        if (version == entries.end())
            throw Error(fmt::format("{}: line 1: a set-up begins with `version = {}`", file_, setup_version));
        if (options_.layers.empty())
            throw Error(place_of(*version->value) + ": it needs its art after that, as in `sources = [\"sea.png\"]`");
        options_.source = options_.layers.front();
        options_.layers.erase(options_.layers.begin());
        return options_;
    }

private:
    std::string place_of(const toml::node& value) const {
        return fmt::format("{}: line {}", file_, value.source().begin.line);
    }

    void check_version(const toml::node& value) const {
        const int version = failing_in(place_of(value) + ": version", [&] { return parse_whole(text_of(value), 1); });
        if (version == setup_version) return;
        throw Error(fmt::format("{}: it is of version {}, and this hblank reads version {}", place_of(value), version,
                                setup_version));
    }

    std::string path_of(const std::string& name) const {
        if (name.empty()) throw Error("it cannot be empty");
        // Not lexically_normal(), which would take ".." back through a link.
        const Path folder = assets::locate(file_).parent_path();
        return (folder / assets::with_slashes(name)).string();
    }

    void read_entry(const Entry& entry) {
        if (same_word(entry.key, "sources")) {
            for (const toml::node* item : items_of(*entry.value))
                failing_in(place_of(*item) + ": sources", [&] { add_source(*item); });
            return;
        }
        const auto& all = setup_options();
        const auto option =
            std::ranges::find_if(all, [&](const SetupOption& each) { return same_word(each.name, entry.key); });
        if (option == all.end()) {
            Names names = names_of(all);
            names.insert(names.begin(), {"version", "sources"});
            throw Error(place_of(*entry.value) + ": " + no_such("option", entry.key, names));
        }
        const bool is_list = option->kind == SetupOption::Kind::repeatable;
        for (const toml::node* item : is_list ? items_of(*entry.value) : std::vector{entry.value}) {
            if (item->is_table() && option->name == "effect") {
                add_effect(*option, *item->as_table());
            } else if (item->is_table() && option->name == "set") {
                add_settings(*option, *item->as_table());
            } else {
                add(*option, *item, failing_in(place_of(*item) + ": " + option->name, [&] {
                    return option->name == "replay" ? path_of(text_of(*item)) : text_of(*item, option->name);
                }));
            }
        }
    }

    void add(const SetupOption& option, const toml::node& at, const std::string& text) {
        failing_in(place_of(at) + ": " + option.name, [&] { option.read(options_, text); });
        options_.places[option.name + " " + text] = place_of(at);
    }

    void add_source(const toml::node& item) {
        const std::string name = text_of(item);
        if (is_setup_file(name)) throw Error("a set-up cannot hold another");
        const std::string& source =
            options_.layers.emplace_back(source_kind(name) == SourceKind::built_in ? name : path_of(name));
        options_.places["source " + source] = place_of(item);
    }

    void add_settings(const SetupOption& option, const toml::table& table) {
        constexpr int most_dots = 8;
        for (const Entry& entry : entries_of(table, most_dots)) {
            const std::string value =
                failing_in(place_of(*entry.value) + ": " + printable(entry.key), [&] { return text_of(*entry.value); });
            add(option, *entry.value, entry.key + "=" + value);
        }
    }

    /// Each key is tried alone, so that a mistake has its own line.
    void add_effect(const SetupOption& option, const toml::table& table) {
        std::vector<Entry> entries = entries_of(table);
        const auto name =
            std::ranges::find_if(entries, [](const Entry& entry) { return same_word(entry.key, "name"); });
        if (name == entries.end()) {
            for (const Entry& entry : entries) {
                if (!nearest_hint(entry.key, {"name", "plane"}).ends_with("'name'")) continue;
                throw Error(place_of(*entry.value) + ": " + no_such("key", entry.key, Names{"name", "a parameter"}));
            }
            throw Error(place_of(table) + ": the effect needs a name, as in `name = \"wave\"`");
        }
        EffectWords words{failing_in(place_of(*name->value), [&] {
            return std::string(parse_effect(text_of(*name->value)).effect->effect_name());
        })};
        if (text_of(*name->value).find(':') != std::string::npos)
            throw Error(place_of(*name->value) + ": give each parameter a line of its own");
        entries.erase(name);
        for (const Entry& entry : entries) {
            failing_in(place_of(*entry.value), [&] {
                words.settings.emplace_back(
                    entry.key, failing_in(printable(entry.key), [&] { return text_of(*entry.value, entry.key); }));
                parse_effect(EffectWords{words.name, {words.settings.back()}}.text());
            });
        }
        add(option, table, words.text());
        for (const Entry& entry : entries)
            options_.places["effect " + words.text() + " " + lower_case(entry.key)] = place_of(*entry.value);
    }

    std::string file_;
    SourceOptions options_;
};

/// Art has only the effects of its options, so `--set wave[0].amplitude=3` means one of those.
void move_settings_into_effects(SourceOptions& options) {
    std::map<std::string, int> earlier;
    for (std::string& effect : options.effects) {
        const std::string name(parse_effect(effect).effect->effect_name());
        const std::string prefix = fmt::format("{}[{}].", name, earlier[name]++);
        std::erase_if(options.settings, [&](const Setting& setting) {
            if (!lower_case(setting.name).starts_with(prefix)) return false;
            EffectWords words = effect_words(effect);
            words.settings.emplace_back(setting.name.substr(prefix.size()), setting.value);
            failing_in(options.place_of("set", setting.name + "=" + setting.value),
                       [&] { parse_effect(words.text()); });
            effect = words.text();
            return true;
        });
    }
}

}  // namespace

SourceOptions resolved(const SourceOptions& options) {
    SourceOptions whole = options;
    if (is_setup_file(options.source)) {
        whole = SetupReader(options.source).read();
        add_on_top(whole, options);
    }
    if (is_art(source_kind(whole.source))) move_settings_into_effects(whole);
    return whole;
}

void check_setup_target(const std::string& file) {
    if (!is_setup_file(file)) throw Error(fmt::format("it must end in .toml, and '{}' does not", file));
    std::error_code missing;
    if (!fs::is_directory(fs::absolute(file).parent_path(), missing)) throw Error(file + ": there is no such folder");
    if (!fs::exists(file, missing) || fs::file_size(file, missing) == 0) return;
    try {
        const toml::table old = parse_toml(file);
        if (old.contains("sources") && old["version"].value_or(0) == setup_version) return;
    } catch (const Error& error) {
        throw Error(fmt::format("{}. It will not be replaced", error.what()));
    }
    throw Error(file + ": it is not a set-up of this hblank's, so it will not be replaced");
}

void save_setup(const SourceOptions& options, const std::string& file) {
    check_setup_target(file);
    const auto text_for = [&](const SourceOptions& whole) {
        return setup_text(whole, fs::absolute(file).parent_path(), source_kind(whole.source) != SourceKind::built_in);
    };
    const std::string text = text_for(resolved(options));
    try {
        // A file that already says the same keeps its comments.
        if (text_for(resolved({.source = file})) != text) write_file(file, text);
    } catch (const Error&) {
        write_file(file, text);
    }
}

}  // namespace hblank
