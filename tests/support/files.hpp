#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace hblank::test {

#ifdef _WIN32
inline constexpr bool on_windows = true;
#else
inline constexpr bool on_windows = false;
#endif

/// A new, empty folder, removed with all that it holds.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::filesystem::path& path() const { return path_; }
    /// The full path of a name inside it, as text, ready for a command line.
    std::string operator/(std::string_view name) const { return (path_ / name).make_preferred().string(); }
    /// Writes a file, making its folders, and returns its full path.
    std::string write(std::string_view name, std::string_view bytes) const;
    /// What it holds at the top level, hidden files included, sorted.
    std::vector<std::string> names() const;

private:
    std::filesystem::path path_;
};

/// It may be empty. Throws if the file cannot be read.
std::string contents(const std::filesystem::path& path);

inline bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string::npos; }

/// The full path of a file in the checkout, such as "assets/wave/sea.png".
std::string source_path(std::string_view relative);

}  // namespace hblank::test
