#pragma once

#include <filesystem>

namespace hblank::platform {

/// A file that must not outlive the program: the destructor removes it, and so does remove_leftovers().
/// It may also be a folder of files named 0, 1, 2 and so on, with no gap.
class Leftover {
public:
    explicit Leftover(std::filesystem::path path);
    Leftover(const Leftover&) = delete;
    Leftover& operator=(const Leftover&) = delete;
    ~Leftover();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// Another program that is writing a leftover. remove_leftovers() ends it first, or it could make the file again.
/// There is one at a time.
class LeftoverWriter {
public:
    explicit LeftoverWriter(int process_id);
    LeftoverWriter(const LeftoverWriter&) = delete;
    LeftoverWriter& operator=(const LeftoverWriter&) = delete;
    ~LeftoverWriter();
};

/// Safe to call from a signal handler.
void remove_leftovers() noexcept;

/// From now on, Ctrl-C and requests to stop remove the leftovers before they end the program.
void remove_leftovers_on_interrupt();

}  // namespace hblank::platform
