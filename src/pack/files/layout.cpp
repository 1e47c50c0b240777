#include "pack/files/layout.hpp"

#include <algorithm>

namespace hblank::pack {

Layout::Layout(const GameFiles& files) : files_(files), home_(files.folders()[0]), top_(home_) {
    for (const auto& [file, contents] : files.taken()) {
        while (!is_installed(file) && !is_within(file, top_)) {
            if (!top_.has_relative_path()) throw Error(file.string() + ": it is not on the same drive as the game");
            top_ = top_.parent_path();
        }
    }
}

bool Layout::is_installed(const Path& file) const {
    if (files_.folders().size() < 2) return false;
    const Path& assets = files_.folders()[1];
    return is_within(file, assets) && !(is_within(home_, assets) && is_within(file, home_));
}

Path Layout::place_of(const Path& file) const {
    if (is_installed(file)) return ("assets" / file.lexically_relative(files_.folders()[1])).lexically_normal();
    // From / or /home, the way down to the game would spell out the author's path, so its folders lose their names.
    const bool hides = !top_.parent_path().has_relative_path();
    Path place = "game";
    Path way = top_;
    for (const Path& part : file.lexically_relative(top_)) {
        if (part != ".") place /= hides && is_within(home_, way /= part) ? "_" : part;
    }
    return place;
}

std::string Layout::packed_bytes(const Path& file, const Contents& contents) const {
    const Path folder = place_of(file).parent_path();
    std::map<std::string, std::string> changes;
    for (const auto& [kind, written, target] : contents.references) {
        const Path way = assets::with_slashes(written);
        const bool is_whole = written.starts_with('/') || written.find(':') == 1;
        if (written.empty()) continue;
        if (!files_.taken().contains(target)) {
            if (is_whole) changes[written] = way.filename().string();
            continue;
        }
        const Path place = place_of(target);
        if (is_whole || plain_name((folder / way).lexically_normal().string()) != plain_name(place.string())) {
            changes[written] = place.lexically_relative(folder).generic_string();
        }
    }
    return changes.empty() ? bytes_of(file) : with_values_changed(file, changes);
}

std::vector<std::string> Layout::copy_to(const Path& data) const {
    for (const auto& [file, contents] : files_.taken()) {
        const Path copy = data / place_of(file);
        if (fs::exists(copy)) throw Error(file.string() + ": another of the game's files has its place in the pack");
        put_file(copy, packed_bytes(file, contents));
    }
    std::vector<std::string> folders{place_of(home_).generic_string()};
    // A web server has no empty folders.
    if (!fs::exists(data / folders[0])) put_file(data / folders[0] / "folder.txt", "The game starts in this folder.\n");
    if (fs::exists(data / "assets")) folders.emplace_back("assets");
    return folders;
}

std::string bytes_of(const Path& file) {
    std::error_code missing;
    return fs::file_size(file, missing) == 0 ? "" : failing_in(file.string(), [&] { return read_file(file); });
}

void put_file(const Path& file, std::string_view bytes) {
    fs::create_directories(file.parent_path());
    write_file(file, bytes);
}

}  // namespace hblank::pack
