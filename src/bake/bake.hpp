#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/words.hpp"
#include "export/files/output_file.hpp"
#include "export/frames/clip.hpp"
#include "hblank/console.hpp"

namespace hblank::bake {

struct Job {
    /// Gives a new console at frame 0.
    std::function<std::shared_ptr<Console>()> open;
    /// Whether it has code of its own. If not, only effects and animations move it.
    bool is_code = false;
    /// The files that opening it has read. Neither they nor those that it loads later are replaced.
    InputFiles opened = [] { return Paths(); };

    std::string target;
    Path folder;
    std::optional<FrameRange> frames = {};   ///< By default, one loop.
    std::vector<std::string> left_out = {};  ///< Objects, registers, or "sprites".
};

Names target_names();

/// Prints whether it fits, and then writes all the files and says how to use them. If anything cannot be carried
/// over it writes nothing, and the Error names each such thing.
void bake(const Job& given, const std::function<void(std::string_view text)>& print);

}  // namespace hblank::bake
