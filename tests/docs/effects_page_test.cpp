#include <doctest/doctest.h>

#include "effects/catalog.hpp"
#include "effects/parameter_text.hpp"
#include "support/files.hpp"

using namespace hblank;

namespace {

/// From a heading to the next, without the marks around code.
std::string section(const std::string& page, const std::string& heading) {
    const auto begin = page.find("\n## " + heading + "\n");
    REQUIRE(begin != std::string::npos);
    std::string text = page.substr(begin, page.find("\n## ", begin + 1) - begin);
    std::erase(text, '`');
    return text;
}

}  // namespace

TEST_CASE("the effects page gives every parameter of every effect, with its true default") {
    const std::string page = test::contents(test::source_path("docs/effects.md"));
    for (const EffectKind& kind : effect_kinds()) {
        const std::string text = section(page, std::string(kind.name)) + section(page, "Rules for every effect");
        const auto effect = kind.make();
        for (const Parameter& parameter : effect->all_parameters()) {
            const std::string row = "| " + parameter.name + " | " + parameter_text(parameter) + " |";
            CHECK_MESSAGE(text.find(row) != std::string::npos, std::string(kind.name), " lacks ", row);
        }
    }
}
