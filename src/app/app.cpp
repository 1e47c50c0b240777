#include "hblank/app.hpp"

#include "app/file_capture.hpp"
#include "app/tools.hpp"
#include "base/files.hpp"
#include "console/saves.hpp"
#include "debugger/debugger.hpp"
#include "platform/paths.hpp"
#include "player/desktop/loop.hpp"

namespace hblank {

Tools developer_tools(Feed* feed) { return {make_debugger, std::make_shared<FileCapture>(), feed}; }

int run(const RomType& type, const WindowOptions& options, RomContext context) {
    return run_game(options, [&] {
        context.folders.push_back(platform::executable_path().parent_path().string());
        context.folders.push_back(Path(type.defined_at.file).parent_path().string());
        const std::optional<InputLog> replay = read_any_recording(options.replay);
        const bool has_title = options.title != WindowOptions{}.title;
        const std::string name = has_title ? options.title : platform::executable_path().string();
        const auto start = [&] {
            RomContext own = context;
            give_saves(own, context.saved_as.empty() ? name : context.saved_as, replay);
            auto console = std::make_shared<Console>(type, own);
            if (replay) console->replay(*replay);
            return console;
        };
        Tools tools = developer_tools();
        tools.start_again = start;
        play(start(), options, std::move(tools));
    });
}

}  // namespace hblank
