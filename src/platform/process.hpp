#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hblank/error.hpp"

namespace hblank::platform {

/// The program is not installed, or is not on the PATH.
class ProgramMissing : public Error {
public:
    using Error::Error;
};

struct ProcessResult {
    int exit_code = 0;   ///< 128 plus the signal's number, if one ended it.
    std::string output;  ///< Its standard output and standard error.
};

/// Another program, started without a shell, so that every word reaches it as it is.
class Process {
public:
    explicit Process(const std::vector<std::string>& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    /// Kills it, unless finish() has been called.
    ~Process();

    int id() const { return id_; }

    /// To its standard input. False if it has stopped reading.
    bool write(std::span<const std::byte> bytes) const;
    /// Ends its input and waits for it.
    ProcessResult finish();

private:
    int wait();

    std::unique_ptr<std::FILE, int (*)(std::FILE*)> output_;
    int input_ = -1;
    int id_ = 0;
};

inline ProcessResult run_process(const std::vector<std::string>& command) { return Process(command).finish(); }

/// Different in every process that is running.
int process_id();

}  // namespace hblank::platform
