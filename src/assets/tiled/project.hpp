#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "assets/document.hpp"

namespace hblank::assets {

/// The classes of a Tiled project. Its file is read when a class is first asked for.
class Project {
public:
    Project() = default;
    /// The project of the map at `map_path`: the file `given`, from the map's folder, or else the .tiled-project
    /// files of the nearest folder that has any, from the map's own upwards.
    Project(const std::string& map_path, const std::string& given, FileLog& files);

    /// An element whose properties are the class's members, if the class has that use. See PropertyReader.
    std::optional<Node> find_class(const std::string& name, const char* use);

private:
    void read(const std::string& path);

    std::vector<std::string> unread_;
    std::vector<std::unique_ptr<Document>> documents_;
    std::multimap<std::pair<std::string, std::string>, Node> classes_;  ///< By name and use.
};

}  // namespace hblank::assets
