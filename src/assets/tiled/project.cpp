#include "assets/tiled/project.hpp"

#include <utility>

#include "assets/tiled/tmx.hpp"
#include "base/words.hpp"

namespace hblank::assets {
namespace {

std::vector<std::string> projects_in(const Path& folder) {
    std::vector<std::string> found;
    for (const std::string& name : names_with_extension(folder, ".tiled-project")) {
        // macOS leaves a "._" file beside each file that it copies.
        if (!name.starts_with("._")) found.push_back((folder / name).string());
    }
    return found;
}

std::string members_text(const Node& type) { return xml_text(type.child("properties").element()); }

}  // namespace

Project::Project(const std::string& map_path, const std::string& given, FileLog& files) {
    if (!given.empty()) unread_.push_back(files.find(beside(map_path, given), {}));
    std::error_code ignored;
    for (Path at = fs::absolute(map_path, ignored).lexically_normal(); unread_.empty() && at.has_relative_path();) {
        at = at.parent_path();
        if (!Fence::shuts_out(at)) unread_ = projects_in(at);
    }
    for (const std::string& path : unread_) files.note(path);
}

std::optional<Node> Project::find_class(const std::string& name, const char* use) {
    if (name.empty()) return {};
    for (const std::string& path : std::exchange(unread_, {})) read(path);
    const auto [first, end] = classes_.equal_range({name, use});
    if (first == end) return {};
    for (auto other = std::next(first); other != end; other = classes_.erase(other)) {
        if (members_text(other->second) != members_text(first->second)) {
            other->second.fail("the class has other members in " + first->second.document().path() +
                               "; remove one of the two projects, or name one in LevelOptions::project");
        }
    }
    return first->second;
}

void Project::read(const std::string& path) {
    const Document& document = *documents_.emplace_back(std::make_unique<Document>(path));
    for (const Node& type : project_classes(document)) {
        // Before Tiled 1.9, a class could only be the type of a property.
        if (!type.child("useAs")) classes_.emplace(std::pair(type.text("name"), "property"), type);
        for (const Node& use : type.child("useAs").children()) {
            classes_.emplace(std::pair(type.text("name"), use.text("value")), type);
        }
    }
}

}  // namespace hblank::assets
