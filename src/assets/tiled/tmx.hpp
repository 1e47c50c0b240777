#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "assets/document.hpp"

namespace hblank::assets {

/// The root of a Tiled file of one kind: "map", "tileset" or "template". JSON is first rearranged, in place, into
/// the elements of TMX, so that all else reads one format. Call it once for a document.
Node tmx_root(const Document& document, const std::string& kind);

/// The classes of a .tiled-project, each rearranged so that its members are its properties. Call it once.
std::vector<Node> project_classes(const Document& document);

/// The tilesets and templates that a map refers to, each read once.
class References {
public:
    explicit References(FileLog& files) : files_(&files) {}

    /// The root of the file that an attribute names.
    Node follow(const Node& from, const char* attribute, const std::string& kind);

private:
    FileLog* files_;
    std::map<std::pair<std::string, std::string>, std::unique_ptr<Document>> documents_;
    std::map<std::pair<std::string, std::string>, const Document*> by_spelling_;
};

}  // namespace hblank::assets
