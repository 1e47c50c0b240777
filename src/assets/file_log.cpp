#include "assets/file_log.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace hblank::assets {
std::string stem_of(const std::string& path) { return Path(path).stem().string(); }

Path locate(const Path& file) {
    if (std::error_code missing; fs::exists(file, missing)) return file;
    std::string name = file.string();
    std::ranges::replace(name, '\\', '/');
    return name;
}

std::string beside(const std::string& file, std::string reference) {
    std::ranges::replace(reference, '\\', '/');
    return (Path(file).parent_path() / reference).lexically_normal().string();
}

std::uint32_t little_endian(std::string_view bytes, std::size_t offset, std::size_t count) {
    if (bytes.size() < offset + count) throw Error("the file is cut short");
    std::uint32_t value = 0;
    for (std::size_t i = count; i-- > 0;) value = value << 8 | static_cast<std::uint8_t>(bytes[offset + i]);
    return value;
}

std::string FileLog::note(const std::string& path) {
    std::error_code error;
    const fs::path whole = fs::absolute(path, error);
    const fs::path canonical = fs::weakly_canonical(whole, error);
    std::string key = (error ? whole : canonical).string();
    if (seen_.insert(key).second) paths_.push_back(key);
    return key;
}

bool FileLog::exists(const std::string& path) {
    note(path);
    std::error_code error;
    return fs::status(path, error).type() != fs::file_type::not_found;
}

std::string FileLog::find(const std::string& file, const std::vector<std::string>& folders) {
    if (folders.empty() || Path(file).is_absolute()) {
        if (!exists(file)) throw Error(file + ": there is no such file");
        return file;
    }
    for (const std::string& folder : folders) {
        std::string path = (Path(folder) / file).string();
        if (exists(path)) return path;
    }
    throw Error(fmt::format("{}: there is no such file in {}", file, fmt::join(folders, " or ")));
}

}  // namespace hblank::assets
