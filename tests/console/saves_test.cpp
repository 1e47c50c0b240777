#include "console/saves.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "base/files.hpp"
#include "platform/paths.hpp"
#include "support/files.hpp"

using namespace hblank;

namespace {

/// The tests' main() has given them a data folder of their own.
struct Store {
    Store() { fs::remove_all(folder); }

    static std::string put(const std::string& game, const std::string& name, std::optional<SavedValue> value) {
        return update_saves(game, std::vector<FrameOutput::Save>{{name, std::move(value)}});
    }
    Paths files() const {
        Paths all(fs::directory_iterator(folder), {});
        std::ranges::sort(all);
        return all;
    }

    Path folder = platform::data_folder() / "saves";
};

}  // namespace

TEST_CASE_FIXTURE(Store, "each game has its own saved values, and a change leaves the others") {
    CHECK(update_saves("a/game.cpp", {}) == "");
    CHECK_FALSE(fs::exists(folder));
    CHECK(put("a/game.cpp", "high", 0.1) == "");
    put("a/game.cpp", "end", "two\nlines");
    put("a/game.cpp", "gone", 1.0);
    put("a/game.cpp", "gone", std::nullopt);
    put("b/game.cpp", "high", 7.0);
    CHECK(read_saves("a/game.cpp") == SavedValues{{"high", 0.1}, {"end", "two\nlines"}});
    CHECK(read_saves("b/game.cpp") == SavedValues{{"high", 7.0}});
    CHECK(files().size() == 2);
}

TEST_CASE_FIXTURE(Store, "saved values that are cut short anywhere are set aside, each time under a new name") {
    put("game", "high", 12345.0);
    const Path file = files().at(0);
    const std::string whole = test::contents(file);
    for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
        write_file(file, whole.substr(0, length));
        CHECK(read_saves("game").empty());
        CHECK(test::has(put("game", "high", 1.0), "set aside"));
        CHECK(test::contents(file.string() + ".damaged-" + std::to_string(length + 1)) == whole.substr(0, length));
    }
    CHECK(read_saves("game") == SavedValues{{"high", 1.0}});
}

TEST_CASE_FIXTURE(Store, "saved values may be edited with a byte order mark, CRLF and spaces") {
    put("game", "high", 1.0);
    write_file(files().at(0), "\xEF\xBB\xBFHBLANK-SAVES 1 \r\n\r\n high = 5 \r\n \t\r\nEND");
    CHECK(read_saves("game") == SavedValues{{"high", 5.0}});
}

TEST_CASE_FIXTURE(Store, "saved values of a later version are left as they are") {
    put("game", "high", 1.0);
    write_file(files().at(0), "hblank-saves 2\nanything");
    CHECK(test::has(put("game", "high", 2.0), "version 2"));
    REQUIRE(files().size() == 1);
    CHECK(test::contents(files().at(0)) == "hblank-saves 2\nanything");
}
