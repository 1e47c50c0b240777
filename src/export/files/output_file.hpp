#pragma once

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/files.hpp"
#include "platform/leftovers.hpp"

namespace hblank {

/// The files that a job has read so far. No output may replace one of them, under any name.
using InputFiles = std::function<Paths()>;

/// A file that appears whole or not at all. It is written under a hidden name in the same folder, and
/// takes the place of any earlier file at commit(). Destroyed before that, it leaves nothing behind.
/// Every failure is an Error that names the file.
class OutputFile {
public:
    /// The inputs are asked for now, and again at close() and commit(), since code may read a file at any time.
    explicit OutputFile(std::filesystem::path path, InputFiles inputs = {});

    const std::filesystem::path& path() const { return path_; }
    /// For another program to write to, after close(). It has the extension of path().
    const std::filesystem::path& draft() const { return draft_->path(); }

    /// Never throws, so that C libraries can call it: close() reports the first failure.
    bool write(const void* bytes, std::size_t count) noexcept;
    bool write(std::string_view text) noexcept { return write(text.data(), text.size()); }
    /// Forgets all that was written.
    void start_again();
    /// An Error unless it is whole and may take its place.
    void close();
    void commit() { move_to(target_); }

    /// Reports a failed write if there was one, since that is then the real cause.
    [[noreturn]] void fail(std::string_view cause) const;

private:
    friend class OutputSeries;

    void move_to(const std::filesystem::path& place);

    std::filesystem::path path_;
    InputFiles inputs_;
    std::filesystem::path target_;  ///< path_ with symbolic links followed.
    std::optional<platform::Leftover> draft_;
    std::ofstream stream_;
    int write_error_ = 0;
};

/// Any number of files in one folder that appear together or not at all, in constant memory.
class OutputSeries {
public:
    /// `name` gives the path of each file, counting from 0.
    OutputSeries(int total, std::function<std::filesystem::path(int)> name, InputFiles inputs);

    /// Has the next file written, and holds it back in a hidden folder.
    void add(const std::function<void(OutputFile&)>& write);
    void commit();

private:
    std::filesystem::path held(int number) const { return folder_->path() / std::to_string(number); }

    void protect_inputs() const;

    int total_;
    std::function<std::filesystem::path(int)> name_;
    InputFiles inputs_;
    std::optional<platform::Leftover> folder_;
    int count_ = 0;  ///< Of the files that are held.
};

}  // namespace hblank
