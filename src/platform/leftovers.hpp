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

/// A process group or job object that must not outlive this program, until it is forgotten.
void note_child(int id);
void forget_child(int id);

/// For a program that is about to end, even in a signal handler. The children go first: one could make its file again.
void remove_leftovers() noexcept;

}  // namespace hblank::platform
