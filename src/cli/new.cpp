#include <fmt/format.h>

#include <memory>

#include "cli/verbs.hpp"
#include "platform/shell.hpp"
#include "sources/new_rom.hpp"

namespace hblank::cli {

namespace {

/// So that it can be pasted into a shell.
std::string as_argument(const std::string& path) {
    return platform::shell_word(path.starts_with('-') ? "./" + path : path);
}

}  // namespace

void define_new(Command& command) {
    const auto name = std::make_shared<std::string>();
    command.option("NAME", "", "The folder to make. Nothing is ever overwritten", *name, Command::Need::required);
    const auto in_lua = std::make_shared<bool>(false);
    command.flag("--lua", "Write it in Lua, which needs no compiler", *in_lua);
    command.examples(
        "Examples:\n  hblank new mine && hblank run mine/mine.cpp\n  hblank new mine --lua && hblank run mine");
    command.on_run([name, in_lua] {
        const std::string source = make_new_rom(*name, *in_lua).string();
        fmt::print("Made {}. Run it, then change it and save:\n\n    hblank run {}\n", source, as_argument(source));
    });
}

}  // namespace hblank::cli
