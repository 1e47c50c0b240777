#include "platform/process.hpp"

#include <doctest/doctest.h>

#include "base/files.hpp"
#include "platform/paths.hpp"
#include "platform/shell.hpp"
#include "support/command.hpp"

namespace hblank::platform {
namespace {

std::string child() { return (executable_path().parent_path() / "child").string(); }

}  // namespace

TEST_CASE("a program gets its words as they are, with no shell") {
    const ProcessResult result = run_process({child(), "words", "a b", "", "%PATH%&\"", "a\\", "\\\"\\\\", "海"});
    CHECK(result.exit_code == 0);
    CHECK(result.output == "[a b][][%PATH%&\"][a\\][\\\"\\\\][海]");
}

TEST_CASE("a program can print much while it is still being written to") {
    Process process({child(), "copy"});
    CHECK(process.write(std::vector(3'000'000, std::byte{'x'})));
    CHECK(process.finish().output.size() == 3'000'000);
}

TEST_CASE("writing to a program that has ended fails") {
    Process process({child(), "exit", "3"});
    CHECK_FALSE(process.write(std::vector(30'000'000, std::byte{'x'})));
    CHECK(process.finish().exit_code == 3);
}

TEST_CASE("a program is looked for on the PATH alone, and not beside this one") {
    CHECK_THROWS_WITH_AS(run_process({"child", "exit", "0"}), doctest::Contains("child"), ProgramMissing);
}

TEST_CASE("ending a program ends those that it started") {
    const test::TempFolder folder;
    std::error_code in_use;
    {
        const Process process({child(), "start-holder", folder / "held"});
        REQUIRE(test::eventually([&] { return fs::exists(folder / "held"); }));
        CHECK_FALSE(fs::remove(folder / "held", in_use));
    }
    CHECK(test::eventually([&] { return fs::remove(folder / "held", in_use); }));
}

TEST_CASE("a word for the shell is in double quotes when it needs them") {
    CHECK(shell_word("mine\\mine.cpp") == "mine\\mine.cpp");
    CHECK(shell_word("wave:step=2,speed=3") == "\"wave:step=2,speed=3\"");
    CHECK(shell_word("my game\\") == "\"my game\\\\\"");
}

}  // namespace hblank::platform
