#include "hblank/app.hpp"

#include "app/file_capture.hpp"
#include "app/tools.hpp"
#include "base/files.hpp"
#include "debugger/debugger.hpp"
#include "platform/paths.hpp"
#include "player/desktop/loop.hpp"

namespace hblank {

Tools developer_tools(Feed* feed) { return {make_debugger, std::make_shared<FileCapture>(), feed}; }

int run(const RomType& type, const WindowOptions& options, RomContext context) {
    return run_game(options, [&] {
        context.folders.push_back(platform::executable_path().parent_path().string());
        context.folders.push_back(Path(type.defined_at.file).parent_path().string());
        play(std::make_shared<Console>(type, context), options, developer_tools());
    });
}

}  // namespace hblank
