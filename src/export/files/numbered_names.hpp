#pragma once

#include <filesystem>
#include <string>

namespace hblank {

/// The files of a numbered export. In the file's name, `%d` or `%04d` stands for the number, as in ffmpeg.
/// A name with neither gains `_0000` before its extension.
class NumberedNames {
public:
    explicit NumberedNames(const std::filesystem::path& pattern);

    /// Whether the pattern has a place for the number.
    bool asked_for() const { return asked_for_; }
    std::filesystem::path operator[](int number) const;

private:
    std::filesystem::path folder_;
    std::string before_;
    std::string after_;
    std::size_t digits_ = 4;
    bool asked_for_ = false;
};

}  // namespace hblank
