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

/// A program of ours that must not outlive this one, until it is forgotten. It leads a process group.
void note_child(int id);
void forget_child(int id);

/// Kills the children first, since one could make its file again. Safe to call from a signal handler.
void remove_leftovers() noexcept;

}  // namespace hblank::platform
