#pragma once

#include <functional>
#include <string>
#include <vector>

#include "hblank/error.hpp"

namespace CLI {
class App;
}

namespace hblank::cli {

/// The command line makes no sense. The exit code is 2, where any other Error gives 1.
class UsageError : public Error {
public:
    using Error::Error;
};

/// One verb's options. It keeps CLI11, which is slow to compile, out of the verbs' files.
class Command {
public:
    /// Called for each use of an option. An Error from it becomes a UsageError that names the option.
    /// A second use is a UsageError too, unless the option's help says "repeatable".
    using Parser = std::function<void(const std::string& text)>;
    enum class Need : unsigned char { optional, required };

    explicit Command(CLI::App& app) : app_(app) {}

    /// The heading in --help of the options that follow.
    void group(std::string heading) { group_ = std::move(heading); }
    void flag(const std::string& names, const std::string& help, bool& field);
    void flag(const std::string& names, const std::string& help, std::function<void()> set);
    /// `names` is like "-o,--output", or like "SOURCE" for a word with no option before it.
    void option(const std::string& names, const std::string& value_name, const std::string& help, Parser parse,
                Need need = Need::optional);
    void option(const std::string& names, const std::string& value_name, const std::string& help, std::string& field,
                Need need = Need::optional);
    /// The parser is given an empty text if the value is left out.
    void option_with_optional_value(const std::string& names, const std::string& value_name, const std::string& help,
                                    const Parser& parse);

    /// Shown at the end of --help.
    void examples(const std::string& text);
    /// Runs after the options are read. It should own the fields that they fill.
    void on_run(std::function<void()> run);
    /// Runs once that has ended with no error. Call it before on_run().
    void after_run(std::function<void()> run) { after_run_ = std::move(run); }

private:
    CLI::App& app_;
    std::string group_ = "Options";
    std::function<void()> after_run_ = [] {};
};

struct Verb {
    const char* name;
    const char* summary;
    void (*define)(Command&);
};

/// Reads the command line, runs its verb, prints any error and returns the exit code.
int run_command_line(const std::vector<std::string>& words, std::initializer_list<Verb> verbs);

}  // namespace hblank::cli
