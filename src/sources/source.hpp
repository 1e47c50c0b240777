#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "base/files.hpp"
#include "hblank/console.hpp"
#include "platform/process.hpp"
#include "setup/source_options.hpp"

namespace hblank {

enum class SourceKind : std::uint8_t { built_in, code, script, picture, map, unknown };

/// A built-in ROM's name wins over a folder's. A sheet's JSON counts as a map. For a set-up file, ask of what
/// resolved() gives.
SourceKind source_kind(const std::string& source);
/// Art has no code: only its effects and animations move it.
inline bool is_art(SourceKind kind) { return kind == SourceKind::picture || kind == SourceKind::map; }

/// How the caller takes part in opening a C++ ROM.
struct ModuleChecks {
    const platform::Cancel& cancel = platform::never_cancelled;
    /// Called once it is built, before any of its code runs in this program.
    std::function<void(const Path& module, const RomContext& context)> vet = {};
};

/// A new console at frame 0, which shares nothing with an earlier one. Compiled code is cached, so calling this
/// again is cheap. `files` gains every file that was read or looked for, even when it throws.
std::shared_ptr<Console> open_source(const SourceOptions& given, Paths& files, const ModuleChecks& checks = {});

}  // namespace hblank
