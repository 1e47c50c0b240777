#pragma once

#include <optional>
#include <string>

// Short texts that outlast the program: files in the user's data folder, or items of the browser's storage.
// A name must be fit for a file. Each call throws an Error that says only why it failed.
namespace hblank::platform {

/// For messages.
std::string stored_place(const std::string& name);
/// Nothing if there is none. Only the first `most` bytes are read.
std::optional<std::string> read_stored(const std::string& name, std::size_t most);
/// It takes the place of the old text whole, or not at all.
void write_stored(const std::string& name, const std::string& text);
void rename_stored(const std::string& name, const std::string& new_name);

}  // namespace hblank::platform
