#include "sources/cpp/compiler.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <sstream>
#include <utility>

#include "platform/paths.hpp"
#include "platform/shared_library.hpp"
#include "sources/cpp/cache.hpp"

namespace hblank {

namespace {

using Words = std::vector<std::string>;

void append(Words& words, const Words& more) { words.insert(words.end(), more.begin(), more.end()); }

/// CXX may be a path with spaces, or a command such as "ccache g++".
Words chosen_compiler() {
    const char* chosen = std::getenv("CXX");
    if (chosen == nullptr) return {platform::SharedLibrary::usual_compiler};
    if (std::error_code missing; fs::is_regular_file(chosen, missing)) return {chosen};
    std::istringstream text(chosen);
    const Words words{std::istream_iterator<std::string>(text), {}};
    return words.empty() ? Words{platform::SharedLibrary::usual_compiler} : words;
}

std::string version_of(Words command) {
    command.emplace_back("--version");
    try {
        return platform::run_process(command).output;
    } catch (const platform::ProgramMissing&) {
        throw Error(fmt::format("a C++ ROM needs a compiler, and {} was not found. {}, or name one in CXX", command[0],
                                platform::SharedLibrary::how_to_get_compiler));
    }
}

Path include_folder() {
    Path folder = platform::prefix() / "include";
    if (folder.is_relative() || !fs::exists(folder / "hblank/hblank.hpp")) {
        throw Error(fmt::format("hblank's headers are not installed beside {}", platform::executable_path().string()));
    }
    return folder;
}

/// With their times, which clang checks against a precompiled header.
std::string public_headers() {
    Paths headers(fs::directory_iterator(include_folder() / "hblank"), {});
    std::ranges::sort(headers);
    std::string text;
    for (const Path& header : headers) {
        const auto written = static_cast<long long>(fs::last_write_time(header).time_since_epoch().count());
        text += cache::digest_of_file(header) + std::to_string(written);
    }
    return text;
}

Paths take_prerequisites(const Path& rule_file) {
    Paths files = parse_prerequisites(fs::exists(rule_file) ? read_file(rule_file) : ":");
    fs::remove(rule_file);
    const Path ours = include_folder() / "hblank";
    std::erase_if(files, [&](const Path& file) { return file.parent_path() == ours; });
    return files;
}

}  // namespace

Compiler::Compiler(const platform::Cancel& cancel) : cancel_(cancel), command_(chosen_compiler()) {
    const std::string version = version_of(command_);
    // The user's own flags come last, so that CXX="g++ -O0" wins.
    const auto first_flag =
        std::ranges::find_if(command_, [](const std::string& word) { return word.starts_with('-'); });
    const Words user_flags(first_flag, command_.end());
    command_.erase(first_flag, command_.end());
    append(command_, language_flags());
    // Saving should be quick, and -O2 and full debugging information would double its time. One who turns the
    // optimiser off is about to use a debugger.
    const bool for_debugger = std::ranges::count(user_flags, "-O0") + std::ranges::count(user_flags, "-Og") > 0;
    append(command_, {"-O1", for_debugger ? "-g" : "-g1", "-ffp-contract=off", "-pipe"});
    // An on_hblank with the wrong parameters would otherwise never be called, and nothing would say why.
    append(command_, {"-Werror=return-type", "-Werror=overloaded-virtual"});
    append(command_, platform::SharedLibrary::compile_flags(version.find("clang") != std::string::npos));
    append(command_, user_flags);

    identity_ = HBLANK_VERSION + version + public_headers();
    for (const std::string& word : command_) identity_ += '\n' + word;
    for (const char* variable : {"CPATH", "CPLUS_INCLUDE_PATH"}) {
        if (const char* folders = std::getenv(variable)) identity_ += fmt::format("\n{}={}", variable, folders);
    }
}

Words Compiler::language_flags() { return {"-std=c++20", "-I" + include_folder().string()}; }

void Compiler::precompile(const Path& header, const Path& output) const {
    run({"-x", "c++-header", header.string(), "-o", output.string()});
}

Paths Compiler::compile(const Path& cpp_file, const Path& header, const Path& object) const {
    if (std::error_code unreadable;
        fs::file_size(cpp_file, unreadable) > 0 && read_file(cpp_file).find('\0') != std::string::npos) {
        throw CompileError(cpp_file.string() + ": it is UTF-16, or not text at all. Save it as UTF-8");
    }
    const Path rule_file = object.string() + ".d";
    const std::string warnings = run({"-include", header.string(), "-MMD", "-MT", "rom", "-MF", rule_file.string(),
                                      "-x", "c++", "-c", cpp_file.string(), "-o", object.string()});
    fmt::print(stderr, "{}", warnings);
    Paths files = take_prerequisites(rule_file);
    std::erase_if(files, [&](const Path& file) { return file.string().starts_with(header.string()); });
    return files;
}

Paths Compiler::includes(const Path& cpp_file, const Path& scratch_file) const {
    Words command = command_;
    append(command, {"-MM", "-MG", "-MT", "rom", "-MF", scratch_file.string(), "-x", "c++", cpp_file.string()});
    platform::run_process(command, cancel_);
    Paths files = take_prerequisites(scratch_file);
    for (Path& file : files) file = cpp_file.parent_path() / file;
    return files;
}

void Compiler::link(const Paths& objects, const Path& library) const {
    Words arguments;
    for (const Path& object : objects) arguments.push_back(object.string());
    append(arguments, platform::SharedLibrary::link_flags());
    append(arguments, {"-o", library.string()});
    try {
        run(arguments);
    } catch (const CompileError& error) {
        if (std::string_view(error.what()).find("hblank_rom") == std::string_view::npos) throw;
        throw CompileError(error.what() +
                           std::string("\nA folder is one ROM, with one HBLANK_ROM. Name a file to run it alone"));
    }
}

std::string Compiler::run(const Words& arguments) const {
    Words command = command_;
    append(command, arguments);
    platform::ProcessResult result = platform::run_process(command, cancel_);
    if (result.exit_code == 0) return result.output;
    if (result.output.empty()) throw CompileError(fmt::format("{} exited with {}", command[0], result.exit_code));
    if (result.output.ends_with('\n')) result.output.pop_back();
    throw CompileError(result.output);
}

Paths parse_prerequisites(std::string_view rule) {
    Paths files;
    std::string name;
    const auto end_name = [&] {
        if (!name.empty()) files.emplace_back(std::exchange(name, {}));
    };
    for (std::size_t at = rule.find(':') + 1; at < rule.size(); ++at) {
        const std::string_view pair = rule.substr(at, 2);
        if (pair == "\\ " || pair == "\\\t" || pair == "\\#" || pair == "$$") {
            name += rule[++at];
        } else if (pair == "\\\n" || pair == "\\\r" || pair[0] == ' ' || pair[0] == '\n' || pair[0] == '\r') {
            end_name();
        } else {
            name += rule[at];
        }
    }
    end_name();
    return files;
}

}  // namespace hblank
