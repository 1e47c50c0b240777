#include "cli/command.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>
#include <new>

#include "base/words.hpp"

namespace hblank::cli {

namespace {

constexpr int bad_input = 1;
constexpr int bad_usage = 2;

CLI::Option* add_parsed(CLI::App& app, const std::string& names, const std::string& help, Command::Parser parse) {
    const std::string name = names.substr(names.find(',') + 1);
    const bool repeatable = lower_case(help).find("repeatable") != std::string::npos;
    const auto parse_each = [parse = std::move(parse), name, repeatable](const CLI::results_t& texts) {
        try {
            if (texts.size() > 1 && !repeatable) throw Error("it can be given only once");
            for (const std::string& text : texts) parse(text);
        } catch (const Error& error) {
            throw UsageError(name + ": " + error.what());
        }
        return true;
    };
    CLI::Option* added = app.add_option(names, CLI::callback_t(parse_each), help)->take_all();
    if (repeatable && !names.starts_with('-')) added->expected(1, -1)->allow_extra_args();
    return added;
}

/// Lists each option as "--name VALUE", without CLI11's notes on types and counts.
class Help : public CLI::Formatter {
public:
    std::string make_option_opts(const CLI::Option* option) const override {
        return option->get_type_name().empty() ? "" : " " + option->get_type_name();
    }

    /// Newer versions of CLI11 fold the footer as a paragraph, which breaks the examples in it.
    std::string make_footer(const CLI::App* /*app*/) const override { return {}; }
    std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const override {
        const std::string help(trimmed(Formatter::make_help(app, std::move(name), mode)));
        return help + (app->get_footer().empty() ? "" : "\n\n" + app->get_footer()) + "\n";
    }
};

int fail(const std::string& message, int exit_code) {
    std::fputs(("hblank: " + message + "\n").c_str(), stderr);
    return exit_code;
}

std::string help_hint(const CLI::App& app) {
    const auto chosen = app.get_subcommands();
    return "\nSee `hblank " + (chosen.empty() ? "" : chosen[0]->get_name() + " ") + "--help`.";
}

/// Older versions of CLI11 would list the words backwards.
std::string unexpected_words(const CLI::App& app) {
    const std::vector<std::string> words = app.remaining(true);
    if (app.get_subcommands().empty() && !words.empty() && !words[0].starts_with('-')) {
        return "there is no verb " + in_quotes(words[0]);
    }
    std::string message = "not expected:";
    for (const std::string& word : words) message += " " + word;
    return message;
}

}  // namespace

void Command::flag(const std::string& names, const std::string& help, bool& field) {
    app_.add_flag(names, field, help)->group(group_);
}

void Command::flag(const std::string& names, const std::string& help, std::function<void()> set) {
    app_.add_flag_callback(names, std::move(set), help)->group(group_);
}

void Command::option(const std::string& names, const std::string& value_name, const std::string& help, Parser parse,
                     Need need) {
    CLI::Option* added = add_parsed(app_, names, help, std::move(parse));
    added->type_name(value_name)->group(group_)->required(need == Need::required);
}

void Command::option(const std::string& names, const std::string& value_name, const std::string& help,
                     std::string& field, Need need) {
    const auto store = [&field](const std::string& text) {
        if (text.empty()) throw Error("it cannot be empty");
        field = text;
    };
    option(names, value_name, help, store, need);
}

void Command::option_with_optional_value(const std::string& names, const std::string& value_name,
                                         const std::string& help, const Parser& parse) {
    // With no value CLI11 gives "true", as for a flag.
    const auto parse_or_empty = [parse](const std::string& text) { parse(text == "true" ? "" : text); };
    add_parsed(app_, names, help, parse_or_empty)->expected(0, 1)->type_name("[" + value_name + "]")->group(group_);
}

void Command::examples(const std::string& text) { app_.footer(text); }

void Command::on_run(std::function<void()> run) {
    // The first owns what the second uses.
    app_.final_callback([run = std::move(run), after = after_run_] {
        run();
        after();
    });
}

int run_command_line(const std::vector<std::string>& words, std::initializer_list<Verb> verbs) {
    CLI::App app("hblank: a retro video chip in software", "hblank");
    app.formatter(std::make_shared<Help>());
    app.get_formatter()->label("SUBCOMMAND", "VERB");
    app.set_help_flag("-h,--help", "Show this help");
    app.set_version_flag("--version", "hblank " HBLANK_VERSION, "Show the version");
    app.require_subcommand(0, 1);
    for (const Verb& verb : verbs) {
        Command command(*app.add_subcommand(verb.name, verb.summary)->group("Verbs"));
        verb.define(command);
    }
    app.footer("Start with `hblank run`, or `hblank new mine`. Each verb has its own --help.");

    try {
        // CLI11 takes them from the last, and without the program's name.
        app.parse(std::vector(words.rbegin(), words.rend() - (words.empty() ? 0 : 1)));
        if (!app.get_subcommands().empty()) return 0;
        std::fputs(app.help().c_str(), stderr);
        return bad_usage;
    } catch (const CLI::Success& done) {
        return app.exit(done);
    } catch (const CLI::ParseError& error) {
        const std::string verb_list = app.get_subcommands().empty() ? "\nThe verb must be " + one_of(verbs) + "." : "";
        const bool has_extras = dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr;
        return fail((has_extras ? unexpected_words(app) : error.what()) + verb_list + help_hint(app), bad_usage);
    } catch (const UsageError& error) {
        return fail(error.what(), bad_usage);
    } catch (const std::bad_alloc&) {
        return fail("out of memory", bad_input);
    } catch (const std::exception& error) {
        return fail(error.what(), bad_input);
    }
}

}  // namespace hblank::cli
