#pragma once

#include <fstream>
#include <string>

#include "hblank/console.hpp"

// The files of --record and --replay. docs/commands.md describes the format.
namespace hblank {

InputLog read_input_file(const std::string& path);

/// Writes each line as it comes, so the file is whole even if the program crashes.
class InputRecorder {
public:
    /// It starts with the log so far. It replaces an earlier recording, but no other kind of file.
    InputRecorder(std::string path, const InputLog& log);

    /// Records what comes into this console from now on. The recorder must outlive that.
    void listen_to(Console& console);

private:
    void write(const std::string& lines);

    std::string path_;
    std::ofstream stream_;
};

}  // namespace hblank
