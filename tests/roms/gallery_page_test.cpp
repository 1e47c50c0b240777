#include <doctest/doctest.h>

#include <filesystem>
#include <sstream>

#include "demo.hpp"
#include "support/workshop.hpp"

namespace hblank::test {
namespace {

/// From a demo's heading to the next.
std::string section_of(const std::string& page, const std::string& name) {
    const std::size_t start = page.find("\n## " + name + "\n");
    REQUIRE(start != std::string::npos);
    return page.substr(start, page.find("\n## ", start + 1) - start);
}

std::string between(const std::string& text, const std::string& opening, const std::string& closing) {
    const std::size_t found = text.find(opening);
    REQUIRE_MESSAGE(found != std::string::npos, "no ", opening);
    const std::size_t start = found + opening.size();
    return text.substr(start, text.find(closing, start) - start);
}

std::string unindented(const std::string& text) {
    std::istringstream lines(text);
    std::string result;
    for (std::string line; std::getline(lines >> std::ws, line);) result += line + '\n';
    return result;
}

}  // namespace

TEST_CASE("the gallery page shows every demo, and quotes its source as it is") {
    const std::string page = contents(source_path("docs/gallery.md"));
    for (const BuiltInRom& rom : built_in_roms()) {
        CAPTURE(rom.name);
        const std::string section = section_of(page, rom.name);
        CHECK(std::filesystem::exists(source_path("docs/pictures/" + between(section, "](pictures/", ")"))));

        const std::string source = contents(source_path("roms/" + between(section, "](../roms/", ")")));
        const std::string quoted = between(section, has(section, "```lua") ? "```lua\n" : "```cpp\n", "```");
        CHECK_MESSAGE(unindented(source).find(unindented(quoted)) != std::string::npos, quoted);
    }
}

TEST_CASE("each set-up of the gallery is quoted whole, draws its golden picture, and loops in two seconds") {
    const std::string page = contents(source_path("docs/gallery.md"));
    const Workshop shop;
    for (const std::string name : {"falls", "trance"}) {
        CAPTURE(name);
        const std::string file = source_path(("assets/" + name).append("/" + name + ".toml"));
        CHECK(between(section_of(page, name), "```toml\n", "```") == contents(file));
        const Canvas picture = shop.render({file, "--frame", "20"});
        check_golden(picture, name);
        CHECK(shop.render({file, "--frame", "140"}) == picture);
        const Outcome outcome = shop.hblank({"render", file, "--fps", "2", "-o", "%d.png"});
        CHECK(has(outcome.out, " 2 s"));
        CHECK(outcome.err.empty());
    }
}

}  // namespace hblank::test
