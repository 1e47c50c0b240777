#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

#include "base/files.hpp"

// Files that can be made again, in folders that several programs may use at once.
namespace hblank::cache {

/// Sixteen letters that stand for the text.
std::string digest(std::string_view text);
/// Of its contents. A file that is empty or cannot be read has one too.
std::string digest_of_file(const Path& file);

/// The folder in `parent` for that key. Making a new one removes all but the `kept` that were used last.
Path open_folder(const Path& parent, const std::string& key, std::size_t kept);
/// Those used in the last `grace` stay too, since another program may be at work in them.
void keep_last_used(const Path& folder, std::size_t count, std::chrono::seconds grace);

/// Whether the file is there, and just as store() left it. It then counts as used.
bool has(const Path& file);
/// `make` writes the file at the path that it is given, and returns where in that folder to keep it, or nothing.
void store(const Path& folder, const std::function<Path(const Path& draft)>& make);

}  // namespace hblank::cache
