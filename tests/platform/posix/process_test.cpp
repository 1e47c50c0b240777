#include "platform/process.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <vector>

using namespace hblank::platform;

TEST_CASE("a program gets its words as they are, with no shell") {
    const ProcessResult result = run_process({"printf", "[%s]", "a b", "$(true)'\"", "海"});
    CHECK(result.exit_code == 0);
    CHECK(result.output == "[a b][$(true)'\"][海]");
}

TEST_CASE("a program can print much while it is still being written to") {
    Process process({"cat"});
    CHECK(process.write(std::vector(3'000'000, std::byte{'x'})));
    CHECK(process.finish().output.size() == 3'000'000);
}

TEST_CASE("writing to a program that has ended fails without a signal") {
    Process process({"false"});
    CHECK_FALSE(process.write(std::vector(30'000'000, std::byte{'x'})));
    CHECK(process.finish().exit_code == 1);
}

TEST_CASE("a missing program is named") {
    CHECK_THROWS_WITH_AS(run_process({"no-such-program"}), doctest::Contains("no-such-program"), ProgramMissing);
}

TEST_CASE("a failure is seen even if this program was started with SIGCHLD ignored") {
    std::signal(SIGCHLD, SIG_IGN);
    CHECK(run_process({"sh", "-c", "exit 3"}).exit_code == 3);
}

TEST_CASE("cancelling does not wait for the program") {
    const Cancel cancel = true;
    CHECK_THROWS_AS(run_process({"sleep", "999"}, cancel), Cancelled);
}
