#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <iterator>
#include <set>
#include <sstream>

#include "support/files.hpp"

namespace hblank::test {

TEST_CASE("each library has a source and a port, and the vcpkg manifest names just those ports") {
    using Row = std::vector<std::string>;
    std::vector<Row> rows;
    std::istringstream table(contents(source_path("cmake/debian-packages.txt")));
    for (std::string line; std::getline(table, line);) {
        std::istringstream words(line);
        if (!line.empty())
            rows.emplace_back(std::istream_iterator<std::string>(words), std::istream_iterator<std::string>());
    }
    std::set<std::string> ports;
    for (std::size_t at = 2; at < rows.size(); ++at) {
        if (rows[at][0] != "vcpkg:") continue;
        CHECK(rows[at - 1][0] == "source:");
        CHECK(rows[at - 1].size() == rows[at].size());
        CHECK(rows[at - 2].size() == rows[at].size());
        ports.insert(rows[at].begin() + 1, rows[at].end());
    }

    std::set<std::string> named{"-"};
    const auto manifest = nlohmann::json::parse(contents(source_path("cmake/vcpkg.json")));
    for (const auto& port : manifest.at("dependencies")) {
        if (!port.contains("host")) named.insert((port.is_string() ? port : port.at("name")).get<std::string>());
    }
    CHECK(named == ports);
}

}  // namespace hblank::test
