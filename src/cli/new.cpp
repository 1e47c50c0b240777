#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <memory>

#include "app/new_rom.hpp"
#include "cli/verbs.hpp"

namespace hblank::cli {

namespace {

/// So that it can be pasted into a shell.
std::string as_argument(std::string path) {
    if (path.starts_with('-')) path.insert(0, "./");
    const auto plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter > 127 ||
               std::string_view("/._-").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (std::ranges::all_of(path, plain)) return path;
    std::string quoted = "'";
    for (const char letter : path) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
    return quoted + "'";
}

}  // namespace

void define_new(Command& command) {
    const auto name = std::make_shared<std::string>();
    command.option("NAME", "", "The folder to make. Nothing is ever overwritten", *name, Command::Need::required);
    command.examples("Example:\n  hblank new mine && hblank run mine/mine.cpp");
    command.on_run([name] {
        const std::string source = make_new_rom(*name).string();
        fmt::print("Made {}. Run it, then change it and save:\n\n    hblank run {}\n", source, as_argument(source));
    });
}

}  // namespace hblank::cli
