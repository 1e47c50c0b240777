#include "platform/storage.hpp"

#include <algorithm>
#include <fstream>

#include "base/files.hpp"
#include "platform/paths.hpp"

namespace hblank::platform {

std::string stored_place(const std::string& name) { return (data_folder() / "saves" / name).string(); }

// Not by read_file(), which a packed game's Fence keeps out of here.
std::optional<std::string> read_stored(const std::string& name, std::size_t most) {
    const Path file = stored_place(name);
    std::error_code error;
    if (fs::status(file, error).type() == fs::file_type::not_found) return {};
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) throw Error(error.message());
    std::string text(static_cast<std::size_t>(std::min<std::uintmax_t>(size, most)), '\0');
    if (!std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text)))
        throw Error("it cannot be read; check its permissions");
    return text;
}

void write_stored(const std::string& name, const std::string& text) {
    const Path file = stored_place(name);
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    if (error) throw Error(error.message());
    write_file(file, text);
}

void rename_stored(const std::string& name, const std::string& new_name) {
    std::error_code error;
    fs::rename(stored_place(name), stored_place(new_name), error);
    if (error) throw Error(error.message());
}

}  // namespace hblank::platform
