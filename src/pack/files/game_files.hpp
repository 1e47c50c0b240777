#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "assets/file_log.hpp"
#include "pack/files/literals.hpp"
#include "pack/files/references.hpp"
#include "pack/files/vocabulary.hpp"

namespace hblank::pack {

/// Gathers the files of a game, each with all that it refers to. A file that cannot be found is an Error.
/// Paths are absolute, with no "..", and links are not followed, so that references lead where they do for a loader.
class GameFiles {
public:
    static constexpr std::size_t most_files = 60'000;
    static constexpr std::uintmax_t most_bytes = 2000 * megabyte;

    /// `folders` are those that the game looks in, its own first. `left_out` are names as the game has them, or paths.
    /// Code may show what is hidden, so it needs that art too.
    GameFiles(Paths folders, std::vector<std::string> left_out, bool is_code);

    /// By the name that the game asks for.
    void take_named(const std::string& name);
    /// A file, or all but the sources and hidden files under a folder.
    void take_all(const Path& path);
    /// The pictures, maps, sheets, fonts, palettes and sounds in the game's own folder: for code that cannot be read.
    void take_all_art();
    /// Each file whose name can be made of the code's phrases and the words in the files taken.
    /// A phrase that is clearly a file's name must match one.
    void take_spelt(const std::vector<Phrase>& phrases);
    /// The same for the Lua scripts that are taken, and for those that they can require.
    void take_what_scripts_name();

    const Paths& folders() const { return folders_; }
    const std::map<Path, Contents>& taken() const { return taken_; }
    /// The names by which the game may ask for them.
    const std::set<std::string>& names() const { return names_; }
    /// The names of data files in the game's own folder that were not taken. It looks only so far.
    std::vector<std::string> passed_over() const;

private:
    void take(const Path& first);
    void follow(const Path& file, const Reference& reference, Paths& waiting) const;
    std::vector<std::string> folder_names() const;
    void take_frames(const Phrase& phrase);
    void take_spelt_under(const Path& top, const std::string& folder);
    void check_found(const Phrase& phrase, const std::set<std::string>& names) const;
    bool matches(const std::vector<std::string>& parts, std::string_view name) const;
    bool is_left_out(const std::string& name, const Path& file = {}) const;

    Paths folders_;
    std::vector<std::string> left_out_;
    bool is_code_;
    assets::FileLog log_;
    Vocabulary vocabulary_;
    std::map<Path, Contents> taken_;
    std::set<std::string> names_;
    std::uintmax_t bytes_ = 0;

    struct Entry {
        std::string name;  ///< From the folder that the game looks in. That of a folder ends in a slash.
        std::string plain;
    };
    /// Those of each folder that are not taken yet.
    std::map<Path, std::vector<Entry>> listings_;
};

}  // namespace hblank::pack
