#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "base/files.hpp"
#include "hblank/console.hpp"
#include "platform/process.hpp"

// A saved C++ ROM is first run by a second copy of this program. Whatever it does there, from a crash to an endless
// loop or a damaged heap, the version that is playing is safe.
namespace hblank {

/// Runs a module over the input up to that frame. An Error if it crashes or exits; one that throws is left to say
/// so when it is run here. While it seems stuck, `warn` is told where.
void try_module(const Path& module, const RomContext& context, const InputLog& log, int frame,
                const platform::Cancel& cancel, const std::function<void(const std::string&)>& warn);

/// If a program's first argument is this, it must do nothing but give the rest to run_trial().
inline constexpr std::string_view trial_argument = "--trial";

/// Returns the exit code.
int run_trial(std::span<const std::string> arguments);

}  // namespace hblank
