#include "app/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <sstream>

#include "base/words.hpp"
#include "hblank/error.hpp"

namespace hblank {

namespace fs = std::filesystem;

std::string contents_or_nothing(const Path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return std::move(text).str();
}

bool is_cpp(const Path& file) {
    const std::string extension = file.extension().string();
    return same_word(extension, ".cpp") || same_word(extension, ".cc") || same_word(extension, ".cxx");
}

Paths sources_in(const Path& folder) {
    Paths sources;
    std::error_code gone;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, gone)) {
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (is_cpp(entry.path()) && !hidden && entry.is_regular_file(gone)) sources.push_back(entry.path());
    }
    std::ranges::sort(sources);
    return sources;
}

Path unused_name(const std::string& stem, const std::string& extension) {
    for (int number = 1;; ++number) {
        Path name = fmt::format("{}-{}{}", stem, number, extension);
        if (!fs::exists(name)) return name;
    }
}

}  // namespace hblank
