#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace hblank::pack {

/// A system's player, and what links a C++ ROM into one. docs/pack.md gives the layout.
/// An Error about a part that is missing names the command that provides it.
class Kit {
public:
    /// From the folder that HBLANK_PLAYERS names, or else share/hblank/players in the prefix.
    explicit Kit(std::string system);

    const Path& folder() const { return folder_; }
    /// The name of the player's program.
    const std::string& output() const { return words_.at("output").front(); }

    /// The text of each C++ file, as the system's compiler sees it. `scratch` is a folder.
    std::vector<std::string> preprocess(const Paths& files, const Path& scratch) const;
    /// Fills `into` as the kit's player/ is filled, with a player of the ROM.
    void link(const Paths& files, const Path& scratch, const Path& into) const;

private:
    using Words = std::vector<std::string>;

    /// Runs the compiler on each file, and gives the outputs.
    Paths compile(const Paths& files, const std::string& stage, const Path& scratch) const;
    Words command(const std::string& key) const;
    void run(const std::vector<Words>& commands) const;
    std::string advice() const;

    std::string system_;
    Path folder_;
    std::map<std::string, Words> words_;
};

/// Throws platform::Cancelled after a deferred Ctrl-C.
void stop_if_interrupted();

}  // namespace hblank::pack
