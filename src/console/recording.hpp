#pragma once

#include <fstream>
#include <optional>
#include <string>

#include "hblank/console.hpp"

// The files of --record and --replay. docs/commands.md describes the format.
namespace hblank {

InputLog read_recording(const std::string& path);
/// `path` is for messages.
InputLog read_recording(std::istream& stream, const std::string& path);

/// Nothing for an empty path, which is how an option says that there is none.
std::optional<InputLog> read_any_recording(const std::string& path);

std::string recording_text(const InputLog& log);

/// Writes each line as it comes, so the file is whole even if the program crashes.
class Recorder {
public:
    /// It starts with the log so far. It replaces an earlier recording, but no other kind of file.
    Recorder(std::string path, const InputLog& log);

    /// Records what comes into this console from now on. The recorder must outlive that.
    void listen_to(Console& console);

private:
    void write(const std::string& lines);

    std::string path_;
    std::ofstream stream_;
};

}  // namespace hblank
