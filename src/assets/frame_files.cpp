#include "assets/frame_files.hpp"

#include <algorithm>
#include <tuple>

#include "base/words.hpp"

namespace hblank::assets {
namespace {

/// `starred` is such as "run_02" or "run (2)".
FrameFile frame_file(std::string name, std::string_view starred) {
    constexpr std::string_view joints = " _-.()";
    starred = starred.substr(0, starred.find_last_not_of(joints) + 1);
    const std::size_t digits = starred.find_last_not_of("0123456789") + 1;
    std::string_view word = starred.substr(0, digits);
    word = word.substr(0, word.find_last_not_of(joints) + 1);
    word.remove_prefix(std::min(word.find_first_not_of(joints), word.size()));
    return {std::move(name), std::string(word), parse_real(starred.substr(digits)).value_or(-1)};
}

std::vector<FrameFile> frame_files_in(const Path& folder, const Path& pattern) {
    const std::string wanted = pattern.filename().string();
    const std::string before = loose_spelling(wanted.substr(0, wanted.find('*')));
    const std::string after = loose_spelling(wanted.substr(wanted.find('*') + 1));
    const Path place = locate(folder / pattern.parent_path() / ".");
    std::vector<FrameFile> found;
    std::error_code error;
    for (fs::directory_iterator each(place, error); !error && each != fs::end(each); each.increment(error)) {
        const std::string name = each->path().filename().string();
        const std::string loose = loose_spelling(name);
        if (name.starts_with('.') || file_kind(name) != FileKind::picture || Fence::shuts_out(each->path())) continue;
        if (!loose.starts_with(before) || !std::string_view(loose).substr(before.size()).ends_with(after)) continue;
        // Only a name with no accents is sure to have its letters in the same places as its loose spelling.
        const std::string_view spelt = loose == lower_case(name) ? name : loose;
        found.push_back(frame_file((pattern.parent_path() / name).generic_string(),
                                   spelt.substr(before.size(), spelt.size() - before.size() - after.size())));
    }
    std::ranges::sort(found, {},
                      [](const FrameFile& file) { return std::tie(file.animation, file.number, file.name); });
    return found;
}

}  // namespace

bool names_frame_files(const std::string& name) {
    return with_slashes(name).filename().string().find('*') != std::string::npos;
}

std::vector<FrameFile> find_frame_files(const std::string& pattern, const std::vector<std::string>& folders) {
    for (const std::string& folder : folders.empty() ? std::vector<std::string>{"."} : folders) {
        if (auto found = frame_files_in(folder, with_slashes(pattern)); !found.empty()) return found;
    }
    return {};
}

Tileset& load_frame_files(const std::string& pattern, const std::vector<std::string>& folders, BitmapCache& art,
                          Colors colors) {
    const std::vector<FrameFile> files = find_frame_files(pattern, folders);
    if (files.empty()) {
        throw Error(pattern + ": no picture has such a name" + (folders.empty() ? "" : " in " + one_of(folders)));
    }
    std::vector<Tile> tiles;
    std::vector<Animation> animations{{"all", {}}};
    for (const FrameFile& file : files) {
        const AnimationStep step{static_cast<int>(tiles.size())};
        Bitmap& picture = art.bitmap(art.files.find(file.name, folders), colors);
        tiles.push_back({&picture, {0, 0, picture.size().width, picture.size().height}});
        animations[0].steps.push_back(step);
        if (file.animation.empty() || file.animation == "all") continue;
        if (animations.back().name != file.animation) animations.push_back({file.animation, {}});
        animations.back().steps.push_back(step);
    }
    return art.vram().add_tileset(std::move(tiles), std::move(animations));
}

}  // namespace hblank::assets
