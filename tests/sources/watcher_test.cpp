#include "sources/watcher.hpp"

#include <doctest/doctest.h>

#include "support/files.hpp"

using namespace hblank;
namespace fs = std::filesystem;
using namespace std::chrono_literals;

TEST_CASE("a watcher sees a file appear, be replaced by renaming and go, once each") {
    const test::TempFolder folder;
    Watcher watcher;
    watcher.watch({folder / "a.png"}, fs::file_time_type::clock::now());
    CHECK_FALSE(watcher.changed());
    folder.write("a.png", "one");
    CHECK(watcher.changed());

    fs::last_write_time(folder.write("draft", "two"), fs::file_time_type::clock::now() - 1h);
    CHECK_FALSE(watcher.changed());
    fs::rename(folder / "draft", folder / "a.png");
    CHECK(watcher.changed());
    fs::remove(folder / "a.png");
    CHECK(watcher.changed());
    CHECK_FALSE(watcher.changed());
}

TEST_CASE("a file that was saved while it was being loaded counts as changed") {
    const test::TempFolder folder;
    const auto load_began = fs::file_time_type::clock::now() - 1s;
    Watcher watcher;
    watcher.watch({folder.write("a.png", "one")}, load_began);
    CHECK(watcher.changed());
}

TEST_CASE("a file that was saved just before it was loaded does not count as changed") {
    const test::TempFolder folder;
    const fs::path file = folder.write("a.png", "one");
    Watcher watcher;
    watcher.watch({file}, time_after_earlier_saves());
    CHECK_FALSE(watcher.changed());
}

TEST_CASE("a folder changes with its sources, and not with an editor's or the window's files") {
    const test::TempFolder folder;
    Watcher watcher;
    watcher.watch({folder.path()}, fs::file_time_type::clock::now() + 1h);
    for (const char* name : {".a.cpp.swp", ".#a.cpp", "a.cpp~", "shot-1.png"}) folder.write(name, "x");
    CHECK_FALSE(watcher.changed());
    folder.write("b.cpp", "x");
    CHECK(watcher.changed());
}

TEST_CASE("a missing file is seen to come in another letter case") {
    const test::TempFolder folder;
    Watcher watcher;
    watcher.watch({folder / "sea.png"}, fs::file_time_type::clock::now());
    folder.write("Sea.PNG", "one");
    CHECK(watcher.changed());
}

TEST_CASE("two saves of one size within a second are told apart") {
    const test::TempFolder folder;
    Watcher watcher;
    watcher.watch({folder / "a.cpp"}, fs::file_time_type::clock::now());
    for (const char* text : {"1", "2", "3"}) {
        time_after_earlier_saves();
        folder.write("a.cpp", text);
        CHECK(watcher.changed());
    }
}
