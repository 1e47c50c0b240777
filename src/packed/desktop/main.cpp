// The program of a packed game on a desktop. Its data lies beside it.

#include <span>

#include "base/words.hpp"
#include "console/crashes.hpp"
#include "console/module.hpp"
#include "packed/game.hpp"
#include "platform/paths.hpp"
#include "player/desktop/loop.hpp"

namespace hblank {
namespace {

/// The options are those of `hblank run` that let an author repeat what a player saw.
void read_options(std::span<char* const> words, WindowOptions& window) {
    std::error_code gone;
    const Path working_folder = fs::current_path(gone);
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string option = words[at];
        const auto value = [&] {
            if (++at == words.size()) throw Error(option + " needs a value");
            return std::string(words[at]);
        };
        const auto whole = [&] {
            const int number = parse_number<int>(value()).value_or(-1);
            if (number < 0) throw Error(option + " needs a whole number");
            return number;
        };
        // clang-format off
        if (option == "--scale") window.scale = whole();
        else if (option == "--mute") window.muted = true;
        else if (option == "--frame") window.frame = whole();
        else if (option == "--line") window.line = whole();
        else if (option == "--quit-after") window.quit_after = whole();
        else if (option == "--record") window.record = (working_folder / value()).string();
        else if (option == "--replay") window.replay = (working_folder / value()).string();
        // clang-format on
        // Anything else may be a file that was dropped on the program.
        else if (option.starts_with("--")) {
            throw Error(
                no_such("option", option,
                        Names{"--scale", "--mute", "--frame", "--line", "--quit-after", "--record", "--replay"}));
        }
    }
}

/// A bare Linux may have no /proc to ask.
Path program_path(const char* started_as) {
    try {
        return platform::executable_path();
    } catch (const fs::filesystem_error&) {
        return fs::weakly_canonical(fs::absolute(started_as));
    }
}

/// A ROM that was packed as a module lies in the folder of data.
StartRom rom_starter(const Path& data) {
    return [data](const std::string& name, const RomContext& context) {
        if (!name.ends_with(platform::SharedLibrary::extension)) return start_linked_rom(name, context);
        return failing_in(name, [&] {
            return start_library(std::make_shared<platform::SharedLibrary>(fs::absolute(data / name)), context);
        });
    };
}

int play_packed_game(std::span<char* const> words) {
    const Path program = program_path(words[0]);
    WindowOptions window{.title = program.stem().string(), .developer_keys = false};
    return run_game(window, [&] {
        read_options(words.subspan(1), window);
        const std::optional<InputLog> replay = read_any_recording(window.replay);
        PackedGame game;
        const Path data = program.parent_path() / "data";
        outlive_crash([&] { game = open_packed_game(data, rom_starter(data), replay, window); });
        window = game.window;
        play(game.console, window);
    });
}

}  // namespace
}  // namespace hblank

int main(int argc, char** argv) { return hblank::play_packed_game({argv, argv + argc}); }
