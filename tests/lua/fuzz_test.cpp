#include <cstdlib>

#include "history/record/history.hpp"
#include "lua/description.hpp"
#include "lua/scripts.hpp"

namespace hblank::test {
namespace {

std::string api_in_lua() {
    std::string text = "return {\n";
    for (const lua::Description& its : lua::describe_api()) {
        text += "{owner = '" + its.owner + "', name = '" + its.name + "', kind = '" + its.kind + "', type = [=[" +
                its.type + "]=]},\n";
    }
    return text + "}";
}

/// Gives each error that reached the console, and then what the script says of its run.
std::string fuzz(int seed, bool is_observed) {
    static const std::string api = api_in_lua();
    static const std::string fuzzer = contents(source_path("tests/lua/samples/fuzzer.lua"));
    const std::string main = "math.randomseed(" + std::to_string(seed) + ") require 'fuzzer'";
    std::string story;
    try {
        Console console(lua::rom_type({{"main.lua", main}, {"api.lua", api}, {"fuzzer.lua", fuzzer}}),
                        {.folders = {source_path("tests/lua/samples")}, .screen = Size{48, 12}});
        std::optional<history::History> history;
        if (is_observed) history.emplace(console.rom());
        for (int step = 0; step < 12; ++step) {
            try {
                console.step_frame();
            } catch (const HandlerError& error) {
                story += error.what();
            }
        }
        return story + console.rom().description;
    } catch (const Error& error) {
        return error.what();
    }
}

}  // namespace

// HBLANK_FUZZED_SCRIPTS asks for more.
TEST_CASE("random calls of the whole API never crash, and go the same way whether or not they are observed") {
    const char* asked = std::getenv("HBLANK_FUZZED_SCRIPTS");
    const int count = asked != nullptr ? std::atoi(asked) : 12;
    int finished = 0;
    for (int seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        const std::string story = fuzz(seed, false);
        CHECK(fuzz(seed, true) == story);
        if (has(story, "calls worked")) ++finished;
    }
    CHECK(finished > count / 2);
}

}  // namespace hblank::test
