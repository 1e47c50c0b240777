#include "assets/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "assets/limits.hpp"
#include "assets/text.hpp"

namespace hblank::assets {
namespace {

namespace fs = std::filesystem;

fs::path to_path(const std::string& text) { return std::u8string(text.begin(), text.end()); }

std::string to_text(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace

std::string read_file(const std::string& path, std::size_t most) {
    std::error_code error;
    const fs::file_status status = fs::status(to_path(path), error);
    if (status.type() == fs::file_type::not_found) throw Error("there is no such file");
    if (error) throw Error(error.message());
    if (!fs::is_regular_file(status)) throw Error(fs::is_directory(status) ? "it is a folder" : "it is not a file");

    std::ifstream stream(to_path(path), std::ios::binary | std::ios::ate);
    if (!stream) throw Error("it cannot be opened; check its permissions");
    const auto size = static_cast<std::size_t>(stream.tellg());
    if (size == 0) throw Error("the file is empty");
    if (size > most) throw Error(fmt::format("the file is larger than the limit of {} MB", most / limit::megabyte));
    std::string bytes(size, '\0');
    if (!stream.seekg(0).read(bytes.data(), static_cast<std::streamsize>(size))) throw Error("reading it failed");
    return bytes;
}

std::string extension_of(const std::string& path) { return lower_case(to_text(to_path(path).extension())); }

std::string stem_of(const std::string& path) { return to_text(to_path(path).stem()); }

std::string beside(const std::string& file, std::string reference) {
    std::ranges::replace(reference, '\\', '/');
    return to_text((to_path(file).parent_path() / to_path(reference)).lexically_normal());
}

std::uint32_t little_endian(std::string_view bytes, std::size_t offset, std::size_t count) {
    if (bytes.size() < offset + count) throw Error("the file is cut short");
    std::uint32_t value = 0;
    for (std::size_t i = count; i-- > 0;) value = value << 8 | static_cast<std::uint8_t>(bytes[offset + i]);
    return value;
}

std::string FileLog::note(const std::string& path) {
    std::error_code error;
    const fs::path whole = fs::absolute(to_path(path), error);
    const fs::path canonical = fs::weakly_canonical(whole, error);
    std::string key = to_text(error ? whole : canonical);
    if (seen_.insert(key).second) paths_.push_back(key);
    return key;
}

bool FileLog::exists(const std::string& path) {
    note(path);
    std::error_code error;
    return fs::status(to_path(path), error).type() != fs::file_type::not_found;
}

std::string FileLog::find(const std::string& file, const std::vector<std::string>& folders) {
    if (folders.empty() || to_path(file).is_absolute()) {
        if (!exists(file)) throw Error(file + ": there is no such file");
        return file;
    }
    for (const std::string& folder : folders) {
        std::string path = to_text(to_path(folder) / to_path(file));
        if (exists(path)) return path;
    }
    throw Error(fmt::format("{}: there is no such file in {}", file, fmt::join(folders, " or ")));
}

}  // namespace hblank::assets
