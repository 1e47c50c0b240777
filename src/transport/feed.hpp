#pragma once

#include <memory>
#include <optional>
#include <string>

#include "hblank/console.hpp"

namespace hblank {

/// Where other consoles come from: saved versions of the one that is playing, and other sources.
/// A standalone game has none, and so links no compiler or demos.
class Feed {
public:
    struct Arrival {
        std::shared_ptr<Console> console = {};  ///< Null if loading failed.
        std::string error = {};
        bool is_reload = false;  ///< If not, it is another source, at frame 0.
        bool is_tuning = false;  ///< A reload that no file caused.
    };

    Feed() = default;
    Feed(const Feed&) = delete;
    Feed& operator=(const Feed&) = delete;
    virtual ~Feed() = default;

    /// Of the source that is playing, for the window's title.
    virtual std::string name() const = 0;

    /// Call it often. If a file was saved, it starts running the new version over `playing`'s input up to `frame`.
    /// It never waits: the result comes from a later call.
    virtual std::optional<Arrival> poll(Console& playing, int frame) = 0;
    virtual bool busy() const = 0;
    /// Whether what is playing can be tuned.
    virtual bool plays_art() const { return false; }

    /// Each makes a later poll() give a console.
    virtual void reload() = 0;
    virtual void open(const std::string& source) = 0;
    /// So many places on among the built-in ROMs. 0 starts the source that is playing again.
    virtual void open_demo(int step) = 0;
};

}  // namespace hblank
