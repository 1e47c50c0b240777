#include "pack/kit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <list>
#include <thread>
#include <utility>

#include "base/words.hpp"
#include "pack/files/layout.hpp"
#include "platform/interrupts.hpp"
#include "platform/paths.hpp"
#include "platform/process.hpp"
#include "platform/shared_library.hpp"

namespace hblank::pack {
namespace {

Path players_folder() {
    const char* chosen = std::getenv("HBLANK_PLAYERS");
    return fs::absolute(chosen != nullptr && *chosen != '\0' ? Path(chosen)
                                                             : platform::prefix() / "share/hblank/players");
}

/// Those of CXX that change what a ROM means, and not how it is compiled.
std::vector<std::string> users_flags() {
    std::vector<std::string> flags;
    const char* chosen = std::getenv("CXX");
    for (const std::string_view word : split(chosen != nullptr ? chosen : "")) {
        if (word.size() > 2 && (word.starts_with("-D") || word.starts_with("-I"))) flags.emplace_back(word);
    }
    return flags;
}

}  // namespace

void stop_if_interrupted() {
    if (platform::interrupted()) throw platform::Cancelled();
}

Kit::Kit(std::string system) : system_(std::move(system)), folder_(players_folder() / system_) {
    const Path file = folder_ / "kit.txt";
    if (!fs::exists(file)) throw Error(fmt::format("the player for {} is not built. {}", system_, advice()));
    const std::string text = bytes_of(file);
    for (const std::string_view line : split(text, "\r\n")) {
        std::string word(line.substr(line.find(' ') + 1));
        if (const std::size_t at = word.find("{kit}"); at != std::string::npos) word.replace(at, 5, folder_.string());
        words_[std::string(line.substr(0, line.find(' ')))].push_back(word);
    }
    const bool is_whole =
        words_.contains("output") && words_.contains("compiler") && fs::exists(folder_ / "player" / output());
    if (words_["kit"] != Words{"1"} || !is_whole) {
        throw Error(fmt::format("{}: the player is damaged, or of another version. {}", folder_.string(), advice()));
    }
}

std::string Kit::advice() const { return fmt::format("In hblank's source folder, run: ./dev players {}", system_); }

Kit::Words Kit::command(const std::string& key) const {
    Words command = words_.at("compiler");
    // The kit may come from another computer, where its compiler had a path.
    if (const Path program = command[0]; !fs::exists(program)) command[0] = program.filename().string();
    // On Windows itself, the cross-compiler's place is taken by the one that compiles ROMs.
    using platform::SharedLibrary;
    if (system_ == "windows" && SharedLibrary::extension == ".dll") command[0] = SharedLibrary::usual_compiler;
    if (const auto more = words_.find(key); more != words_.end()) {
        command.insert(command.end(), more->second.begin(), more->second.end());
    }
    return command;
}

Paths Kit::compile(const Paths& files, const std::string& stage, const Path& scratch) const {
    Words common = command("compile");
    // __FILE__ and CodePlace would put the author's paths in the program. The last map that fits a path counts.
    const auto hide = [&](const Path& folder) {
        common.push_back("-ffile-prefix-map=" + (folder / "").string() + "=");
    };
    for (const std::string& flag : users_flags()) {
        common.push_back(flag);
        if (flag.starts_with("-I")) hide(flag.substr(2));
    }
    hide(folder_);
    hide(files.front().parent_path());
    common.insert(common.end(),
                  {"-std=c++20", "-O2", "-ffp-contract=off", "-w", "-isystem", (folder_ / "include").string()});

    std::vector<Words> commands;
    Paths outputs;
    for (const Path& file : files) {
        outputs.push_back(scratch / fmt::format("{}.{}", outputs.size(), stage == "-E" ? "ii" : "o"));
        Words& command = commands.emplace_back(common);
        command.insert(command.end(), {stage, "-x", "c++", file.string(), "-o", outputs.back().string()});
    }
    run(commands);
    return outputs;
}

std::vector<std::string> Kit::preprocess(const Paths& files, const Path& scratch) const {
    std::vector<std::string> texts;
    for (const Path& output : compile(files, "-E", scratch)) texts.push_back(bytes_of(output));
    return texts;
}

void Kit::link(const Paths& files, const Path& scratch, const Path& into) const {
    Words link = command("link");
    // Before the archives, which give only what has been asked for.
    auto place = link.begin() + std::ssize(words_.at("compiler"));
    for (const Path& object : compile(files, "-c", scratch)) place = link.insert(place, object.string()) + 1;
    link.insert(link.end(), {"-o", (into / output()).string()});
    fs::create_directories(into);
    run({link});
}

void Kit::run(const std::vector<Words>& commands) const {
    std::list<platform::Process> running;
    const auto has_ended = [&](platform::Process& process) {
        if (!process.has_ended()) return false;
        const platform::ProcessResult result = process.finish();
        if (result.exit_code == 0) return true;
        throw Error(fmt::format("the ROM does not build for {}:\n{}", system_, trimmed(result.output)));
    };
    const std::size_t most = std::max(1U, std::thread::hardware_concurrency());
    for (auto next = commands.begin(); next != commands.end() || !running.empty(); running.remove_if(has_ended)) {
        stop_if_interrupted();
        try {
            while (next != commands.end() && running.size() < most) running.emplace_back(*next++);
        } catch (const platform::ProgramMissing&) {
            throw Error(
                fmt::format("a C++ ROM for {} needs {}, which was not found. {}", system_, commands[0][0], advice()));
        }
    }
}

}  // namespace hblank::pack
