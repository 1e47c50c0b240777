#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace hblank::test {

/// A program, found on PATH, and its arguments. No shell reads them.
using Words = std::vector<std::string>;

struct CommandOptions {
    std::string folder = {};                                             ///< The working folder; empty for ours.
    std::map<std::string, std::optional<std::string>> environment = {};  ///< Changes to ours; nullopt unsets.
};

struct Outcome {
    int status = 0;  ///< The exit code, or 128 plus the signal that ended it.
    std::string out;
    std::string err;
};

/// Long enough for a sanitized build on a busy machine. Only a failing test waits for it.
inline constexpr std::chrono::seconds patience{120};

/// A program running in the background. It is killed, with its children, if it outlives this.
class Process {
public:
    explicit Process(const Words& words, const CommandOptions& options = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    int id() const { return id_; }
    bool running();
    void signal(int number);
    /// What it has printed so far.
    std::string out() const { return contents(streams_ / "out"); }
    std::string err() const { return contents(streams_ / "err"); }
    /// Throws if it has not ended within the limit.
    Outcome wait(std::chrono::seconds limit = patience);

private:
    TempFolder streams_;
    std::string program_;
    int id_ = 0;
#ifdef _WIN32
    std::shared_ptr<void> job_;
    std::shared_ptr<void> handle_;
    int signal_ = 0;
#endif
    std::optional<int> status_;
};

/// Runs a program to its end.
Outcome run(const Words& words, const CommandOptions& options = {});

/// Runs the hblank command of this build. The test program must link `test_command`, which builds it.
Outcome run_hblank(const Words& arguments, const CommandOptions& options = {});
std::string hblank_program();

/// Asks again, sleeping in between, until the answer is true or the limit has passed.
bool eventually(const std::function<bool()>& holds, std::chrono::seconds limit = patience);

}  // namespace hblank::test
