#include "pack/files/game_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "assets/frame_files.hpp"
#include "base/words.hpp"
#include "pack/files/layout.hpp"
#include "sources/cpp/cpp_files.hpp"

namespace hblank::pack {
namespace {

/// Not hidden, and nothing that programs are made of or into.
bool may_be_data(const Path& file) {
    static const Names of_programs = split(".h .hh .hpp .hxx .inl .c .py .pyc .sh .cmake .o .a .so .dll .exe .zip");
    const std::string name = file.filename().string();
    return !name.starts_with('.') && !name.ends_with('~') && name != "CMakeLists.txt" && !is_cpp(file) &&
           std::ranges::count(of_programs, extension_of(file)) == 0;
}

/// The names of the files and folders that may be data, in order. A link that leads back up is left out.
std::vector<std::string> data_in(const Path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (!may_be_data(entry.path())) continue;
        const std::string name = entry.path().filename().string();
        if (!entry.is_directory(error)) {
            names.push_back(name);
        } else if (!entry.is_symlink(error) || !is_within(fs::canonical(folder), fs::canonical(entry.path()))) {
            names.push_back(name + "/");
        }
    }
    std::ranges::sort(names);
    return names;
}

/// The plain parts of a phrase that has the look of a file's name, or else none.
std::vector<std::string> name_parts(const Phrase& phrase) {
    const std::string& last = phrase.parts.back();
    const bool is_only_extension = phrase.parts.size() == 1 && last.rfind('.') == 0;
    if (!is_data_file("_" + last) || is_only_extension) return {};
    std::vector<std::string> parts;
    for (const std::string& part : phrase.parts) {
        if (part.find_first_of("*:\n\r") != std::string::npos) return {};
        parts.push_back(plain_name(part));
    }
    // The words before a name, as in "Loading " + name + ".png", and the way up to it.
    if (parts.size() > 1) parts[0].erase(0, parts[0].rfind(' ') + 1);
    parts[0] = Path(parts[0]).lexically_normal().generic_string();
    while (parts[0].starts_with("../")) parts[0].erase(0, 3);
    if (parts[0] == "..") parts[0].clear();
    return parts;
}

}  // namespace

GameFiles::GameFiles(Paths folders, std::vector<std::string> left_out, bool is_code)
    : folders_(std::move(folders)), left_out_(std::move(left_out)), is_code_(is_code) {}

std::vector<std::string> GameFiles::folder_names() const {
    std::vector<std::string> names;
    for (const Path& folder : folders_) names.push_back(folder.string());
    return names;
}

void GameFiles::take_named(const std::string& name) {
    take(Path(log_.find(name, folder_names())).lexically_normal());
    if (Path(name).is_relative()) names_.insert(name);
}

void GameFiles::take_all(const Path& path) {
    if (std::error_code missing; !fs::is_directory(path, missing)) return take(path);
    for (const std::string& name : data_in(path)) {
        if (!is_left_out(name, path / name)) take_all(path / name);
    }
}

void GameFiles::take_all_art() {
    static const Names of_palettes = split(".pal .gpl .act .hex");
    for (const std::string& name : passed_over()) {
        const bool is_palette = std::ranges::count(of_palettes, extension_of(name)) > 0;
        if (is_palette || contents_of(folders_[0] / name).kind != Contents::Kind::other) take_named(name);
    }
}

void GameFiles::take(const Path& first) {
    for (Paths waiting{first}; !waiting.empty();) {
        const Path file = std::move(waiting.back());
        waiting.pop_back();
        if (taken_.contains(file)) continue;
        std::error_code error;
        if (!fs::exists(file, error)) throw Error(file.string() + ": there is no such file");
        if (!fs::is_regular_file(file, error)) throw Error(file.string() + ": it is not an ordinary file");
        bytes_ += fs::file_size(file);
        if (taken_.size() == most_files || bytes_ > most_bytes) {
            throw Error(fmt::format("{}: a game holds at most {} files and {} MB", file.string(), most_files,
                                    most_bytes / megabyte));
        }
        Contents& contents = taken_[file] = contents_of(file);
        for (const std::string& word : std::exchange(contents.words, {})) vocabulary_.learn(word);
        for (const Reference& reference : contents.references) follow(file, reference, waiting);
    }
}

void GameFiles::follow(const Path& file, const Reference& reference, Paths& waiting) const {
    using enum Reference::Kind;
    const Path& target = reference.target;
    if (target.empty() || is_left_out(reference.written, target)) return;
    std::error_code missing;
    if (fs::is_regular_file(target, missing)) return waiting.push_back(target);
    // Tiled saves a file property that was emptied as the map's own folder.
    if (fs::is_directory(target, missing) || reference.kind == mention || (reference.kind == art && !is_code_)) return;
    throw Error(
        fmt::format("{}: it names {}, and there is no such file. If the game can do without it, give --leave-out",
                    file.string(), reference.written));
}

/// The pictures that a name with a star means. If the game makes that name of parts, the star may be any number.
void GameFiles::take_frames(const Phrase& phrase) {
    const std::string& last = phrase.parts.back();
    if (!assets::names_frame_files(last) || file_kind(last) != FileKind::picture) return;
    if (phrase.parts.size() > 1) {
        for (const std::string_view piece : split(last, "*")) vocabulary_.learn(std::string(piece));
        return;
    }
    for (const assets::FrameFile& file : assets::find_frame_files(last, folder_names())) {
        if (!is_left_out(file.name, folders_[0] / file.name)) take_named(file.name);
    }
}

void GameFiles::take_spelt(const std::vector<Phrase>& phrases) {
    for (const Phrase& phrase : phrases) {
        for (const std::string& part : phrase.parts) vocabulary_.learn(part);
        take_frames(phrase);
        const std::string& first = phrase.parts[0];
        const Path path = assets::with_slashes(first);
        std::error_code missing;
        if (phrase.parts.size() > 1 || !is_data_file(first) || is_left_out(first)) continue;
        if (path.is_absolute() && fs::exists(path, missing)) {
            throw Error(fmt::format("{}: {} is a path on this computer. Name the file from the game's folder",
                                    phrase.place, first));
        }
        // A name such as "maps/../sea.png" is in no listing.
        if (path.is_relative() && fs::is_regular_file(folders_[0] / path, missing) && may_be_data(path))
            take_named(first);
    }
    // The files that are taken bring new words.
    for (std::size_t known = 0; std::exchange(known, vocabulary_.size()) != vocabulary_.size();) {
        for (const std::string& climb : std::set(vocabulary_.climbs())) take_spelt_under(folders_[0], climb);
        for (std::size_t at = 1; at < folders_.size(); ++at) take_spelt_under(folders_[at], "");
    }

    std::set<std::string> names;
    for (const auto& [file, contents] : taken_) {
        const auto holds = [&path = file](const Path& folder) { return is_within(path, folder); };
        const auto folder = std::ranges::find_if(folders_, holds);
        names.insert(plain_name(file.lexically_relative(folder != folders_.end() ? *folder : folders_[0]).string()));
    }
    for (const Phrase& phrase : phrases) check_found(phrase, names);
}

void GameFiles::take_what_scripts_name() {
    std::vector<Phrase> phrases;
    std::set<Path> read;
    vocabulary_.learn(".lua");
    for (std::size_t count = 0; std::exchange(count, taken_.size()) != taken_.size();) {
        for (const auto& [file, contents] : taken_) {
            if (extension_of(file) != ".lua" || !read.insert(file).second) continue;
            for (const Phrase& phrase : phrases_in_lua(bytes_of(file), file.filename().string())) {
                for (std::string part : phrases.emplace_back(phrase).parts) {
                    vocabulary_.learn(part);
                    std::ranges::replace(part, '.', '/');  // As `require` does.
                    vocabulary_.learn(part);
                }
            }
        }
        take_spelt_under(folders_[0], "");
    }
    take_spelt(phrases);
    // A script that came from someone else must not put the packer's other files in the zip.
    Confinement readable(folders_);
    for (const auto& [file, contents] : taken_) {
        if (!readable.shuts_out(file)) continue;
        throw Error(file.string() +
                    ": the game names it, but a Lua ROM can read only what is in its own folder or "
                    "the installed assets. Move it there, or give --leave-out");
    }
}

void GameFiles::take_spelt_under(const Path& top, const std::string& folder) {
    const auto [listing, is_new] = listings_.try_emplace(top / folder);
    if (is_new) {
        for (const std::string& name : data_in(top / folder)) {
            const std::string whole = folder + name;
            if (!is_left_out(whole, top / whole)) listing->second.push_back({whole, plain_name(whole)});
        }
    }
    std::erase_if(listing->second, [&](const Entry& entry) {
        if (entry.name.ends_with('/')) {
            if (vocabulary_.can_begin(entry.plain)) take_spelt_under(top, entry.name);
            return false;
        }
        if (!vocabulary_.spells_file(entry.plain)) return false;
        take_named(entry.name);
        return true;
    });
}

void GameFiles::check_found(const Phrase& phrase, const std::set<std::string>& names) const {
    const std::vector<std::string> parts = name_parts(phrase);
    const std::string written = fmt::format("{}", fmt::join(phrase.parts, "*"));
    if (parts.empty() || (parts.size() == 1 && names.contains(parts[0])) || is_left_out(written)) return;
    if (std::ranges::any_of(names, [&](const std::string& name) { return matches(parts, name); })) return;
    throw Error(
        fmt::format("{}: it names {}, and there is no such file in {}. If the game can do without it, give "
                    "--leave-out",
                    phrase.place, in_quotes(written), folders_[0].string()));
}

bool GameFiles::matches(const std::vector<std::string>& parts, std::string_view name) const {
    const std::string& last = parts.back();
    // A message about the file, such as "cannot load sea.png".
    if (parts.size() == 1 && last.ends_with(" " + std::string(name.substr(name.rfind('/') + 1)))) return true;
    if (!name.ends_with(last)) return false;
    name.remove_suffix(last.size());
    // Another expression may put something before it.
    if (parts.size() == 1) return name.ends_with('/') || vocabulary_.spells(name);
    for (std::size_t at = 0; at + 1 < parts.size(); ++at) {
        const std::size_t found = name.find(parts[at]);
        if (found == std::string_view::npos) return false;
        name.remove_prefix(found + parts[at].size());
    }
    return true;
}

bool GameFiles::is_left_out(const std::string& name, const Path& file) const {
    return std::ranges::any_of(left_out_, [&](const std::string& given) {
        const auto holds_file = [&](const Path& from) { return !file.empty() && is_within(file, from / given); };
        return plain_name(given) == plain_name(name) || holds_file(fs::current_path()) || holds_file(folders_[0]);
    });
}

std::vector<std::string> GameFiles::passed_over() const {
    constexpr std::size_t most_looked_at = 10'000;
    std::vector<std::string> names{""};
    std::vector<std::string> passed;
    for (std::size_t at = 0; at < std::min(names.size(), most_looked_at); ++at) {
        const std::string name = names[at];
        const Path path = folders_[0] / name;
        if (is_left_out(name, path) || name == "compile_flags.txt") continue;
        if (path.has_filename()) {
            if (is_data_file(name) && !taken_.contains(path)) passed.push_back(name);
            continue;
        }
        for (const std::string& inner : data_in(path)) names.push_back(name + inner);
    }
    return passed;
}

}  // namespace hblank::pack
