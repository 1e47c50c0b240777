#include "sources/cpp/cpp_files.hpp"

#include <algorithm>

namespace hblank {

bool is_cpp(const Path& file) {
    const std::string extension = extension_of(file);
    return extension == ".cpp" || extension == ".cc" || extension == ".cxx";
}

Paths cpp_files_in(const Path& folder) {
    Paths files;
    std::error_code gone;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, gone)) {
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (is_cpp(entry.path()) && !hidden && entry.is_regular_file(gone)) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace hblank
