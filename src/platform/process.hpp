#pragma once

#include <atomic>
#include <cstddef>
#include <cstdio>
#include <memory>
#include <optional>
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

/// Another thread sets it to say that some work is no longer wanted.
using Cancel = std::atomic<bool>;
inline const Cancel never_cancelled = false;

class Cancelled : public std::exception {};

struct ProcessResult {
    int exit_code = 0;   ///< 128 plus the signal's number, if one ended it.
    std::string output;  ///< Its standard output and standard error.
};

/// Another program, started without a shell, so that every word reaches it as it is.
/// It is a leftover: when it is killed, so are the programs that it has started.
class Process {
public:
    explicit Process(const std::vector<std::string>& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    /// Kills it, unless it has ended.
    ~Process();

    /// To its standard input. False if it has stopped reading.
    bool write(std::span<const std::byte> bytes) const;
    /// What it has printed so far.
    std::string output() const;
    /// Ends its input, and waits for it for a few milliseconds at most. Throws Cancelled once `cancel` is set.
    bool has_ended(const Cancel& cancel = never_cancelled);
    /// The same, until it has ended.
    ProcessResult finish(const Cancel& cancel = never_cancelled) {
        while (!has_ended(cancel)) {
        }
        return {*exit_code_, output()};
    }

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> output_;
    int input_ = -1;
    int id_ = 0;
    int group_ = 0;  ///< It and all that it starts: a process group, or a job object.
    std::optional<int> exit_code_;
};

inline ProcessResult run_process(const std::vector<std::string>& command, const Cancel& cancel = never_cancelled) {
    return Process(command).finish(cancel);
}

}  // namespace hblank::platform
