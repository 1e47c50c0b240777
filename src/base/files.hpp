#pragma once

#include <cstddef>
#include <filesystem>
#include <new>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hblank/error.hpp"

// Reading and writing whole files. A path in a std::string is UTF-8.
namespace hblank {

namespace fs = std::filesystem;
using Path = fs::path;
using Paths = std::vector<Path>;

inline constexpr std::size_t megabyte = 1 << 20;

/// In lower case, with its dot.
std::string extension_of(const Path& file);

/// An Error that says only why, if it is missing, empty, not a plain file or larger than `most` bytes.
/// failing_in() puts the file's name before that.
std::string read_file(const Path& file, std::size_t most = 1024 * megabyte);

/// A text file's contents without the byte order mark. An Error if they are binary or UTF-16.
std::string_view utf8_text(std::string_view bytes);

/// Shuts the program in a folder for as long as it lives: read_file() and the loaders take any file outside it as
/// missing. There can be one at a time.
class Fence {
public:
    /// `working_folder` lies in `folder`, which is canonical.
    Fence(const Path& folder, const Path& working_folder);
    Fence(const Fence&) = delete;
    Fence& operator=(const Fence&) = delete;
    ~Fence();

    static bool is_up();
    static bool shuts_out(const Path& file);

private:
    Path old_working_folder_;
};

/// Some folders that one thread can be held to for a while, as a Fence holds the program. A link leads no further.
class Confinement {
public:
    explicit Confinement(const Paths& folders);

    /// Holds this thread to them for as long as it lives.
    class Inside {
    public:
        explicit Inside(Confinement& confinement);
        Inside(const Inside&) = delete;
        Inside& operator=(const Inside&) = delete;
        ~Inside();

    private:
        Confinement* outer_;
    };

    bool shuts_out(const Path& file);
    /// Whether it has shut out a file, as opposed to a folder that was searched, since this was last asked.
    bool take_refusal() { return std::exchange(refused_, false); }

private:
    Paths folders_;
    bool refused_ = false;
};

/// By their names alone. A folder is within itself.
bool is_within(const Path& file, const Path& folder);

/// A hidden name beside a file, with the same extension, that no other program or call will choose.
Path draft_for(const Path& file);

/// The first of STEM-1.EXT, STEM-2.EXT and so on that is not there.
Path unused_name(const std::string& stem, const char* extension);

/// The file appears whole or not at all, in place of any earlier one. An Error names it.
void write_file(const Path& file, std::string_view bytes);

/// Runs `work`. If it fails, the Error's message starts with what `place()` gives.
template <class Place, class Work>
decltype(auto) failing_at(const Place& place, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(place() + ": " + error.what());
    } catch (const std::bad_alloc&) {
        throw Error(place() + ": there is not enough memory to load it");
    }
}

template <class Work>
decltype(auto) failing_in(const std::string& place, const Work& work) {
    return failing_at([&] { return place; }, work);
}

}  // namespace hblank
