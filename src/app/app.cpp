#include "hblank/app.hpp"

#include <fmt/format.h>

#include "app/player.hpp"
#include "console/crash_report.hpp"
#include "platform/paths.hpp"

namespace hblank {

int run(const RomType& type, const WindowOptions& options, RomContext context) {
    try {
        report_crashes();
        context.folders.push_back(platform::executable_path().parent_path().string());
        context.folders.push_back(Path(type.defined_at.file).parent_path().string());
        Player(std::make_shared<Console>(type, context), options, nullptr).play();
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}: {}\n", options.title, error.what());
        return 1;
    }
}

}  // namespace hblank
