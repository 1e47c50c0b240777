#include <doctest/doctest.h>

#include <filesystem>
#include <string>

TEST_CASE("a path takes and gives UTF-8") {
    const std::string name = "海 é 🐟.png";
    CHECK(std::filesystem::path(name).native() == L"海 é 🐟.png");
    CHECK(std::filesystem::path(name).string() == name);
}
