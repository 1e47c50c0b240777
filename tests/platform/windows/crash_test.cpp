#include "platform/crash.hpp"

#include <doctest/doctest.h>

#include <memory>
#include <string>
#include <thread>

namespace hblank::platform {
namespace {

const char* last_cause = "";

[[gnu::noinline]] int deeper(int depth) {
    const volatile int kept = depth;
    return kept < 0 ? 0 : deeper(depth + 1) + kept;
}

/// On another thread, and twice, since the first must leave all as it was.
std::string cause_of(const std::function<void()>& crash) {
    int escapes = 0;
    bool destroyed = false;
    std::thread([&] {
        listen_for_crashes([](const char* cause) {
            last_cause = cause;
            escape();
        });
        const auto work = [&] {
            const std::shared_ptr<bool> guard(&destroyed, [](bool* flag) { *flag = true; });
            crash();
        };
        for (int time = 0; time < 2; ++time) escapes += run_with_escape(work) ? 0 : 1;
    }).join();
    CHECK(escapes == 2);
    CHECK_FALSE(destroyed);
    return last_cause;
}

}  // namespace

TEST_CASE("a thread escapes from a crash, again and again, and runs no destructor") {
    volatile int* volatile nowhere = nullptr;
    volatile int zero = 0;
    CHECK(cause_of([&] { *nowhere = 1; }) == "access violation");
    CHECK(cause_of([&] { zero = 7 / zero; }) == "division by zero");
    CHECK(cause_of([&] { zero = deeper(0); }) == "stack overflow");
    CHECK(cause_of([] { std::abort(); }) == "abort");
}

}  // namespace hblank::platform
