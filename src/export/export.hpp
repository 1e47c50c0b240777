#pragma once

#include <string>

#include "export/frames/camera.hpp"
#include "export/frames/clip.hpp"

namespace hblank {

struct ExportOptions {
    static constexpr int automatic = -1;

    std::filesystem::path path;  ///< Its extension decides the format.
    std::optional<FrameRange> frames = {};
    std::optional<int> last_line = {};
    std::optional<int> sheet_columns = {};  ///< Makes a sheet. May be `automatic`.
    std::optional<int> rate = {};           ///< Pictures a second, from 1 to 60.
    std::optional<int> margin = {};         ///< May be `automatic`, which is the default for a sheet.
    Look look = {};
};

/// What is exported.
struct Subject {
    std::function<Run()> start;
    /// Whether it has code of its own. If not, only effects and animated tiles move it.
    bool is_code = false;
};

struct ExportListener {
    /// A choice that the user should know of.
    std::function<void(const std::string& text)> note = [](const std::string&) {};
    /// `done` starts again from 0 if the format needs another pass.
    std::function<void(int done, int total)> progress = [](int, int) {};
};

struct ChosenLoop {
    FrameRange frames;
    /// What a run needs before its first frame for them to loop. The camera's runs have been given it.
    std::function<void(Ppu&)> change = [](Ppu&) {};
};

/// One loop of the motion, for a camera that has not yet been prepared or framed.
ChosenLoop choose_loop(Camera& camera, bool is_code, const ExportListener& listener);

/// An Error if the options contradict each other or name no format, whatever the subject.
void check_export_options(const ExportOptions& options);

/// No file that the subject reads is replaced. Returns a line that says what was written; nothing for a single PNG.
std::string export_frames(const Subject& subject, const ExportOptions& options, const ExportListener& listener = {});

}  // namespace hblank
