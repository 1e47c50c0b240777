#include "platform/crash.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <csetjmp>
#include <csignal>
#include <mutex>
#include <utility>
#include <vector>

#include "platform/leftovers.hpp"

namespace hblank::platform {

namespace {

struct Crash {
    int signal;
    const char* cause;
    struct sigaction earlier = {};
};

std::array crashes{Crash{SIGSEGV, "segmentation fault"}, Crash{SIGBUS, "bus error"}, Crash{SIGFPE, "division by zero"},
                   Crash{SIGILL, "illegal instruction"}, Crash{SIGTRAP, "trap"},     Crash{SIGABRT, "abort"}};
CrashListener crash_listener = nullptr;
void (*busy_listener)() = nullptr;

thread_local sigjmp_buf* way_out = nullptr;

void on_signal(int signal) {
    for (const Crash& crash : crashes) {
        if (crash.signal != signal) continue;
        crash_listener(crash.cause);
        remove_leftovers();
        sigaction(signal, &crash.earlier, nullptr);
        raise(signal);
    }
}

/// Room for the handler when the thread's own stack is full.
class SpareStack {
public:
    SpareStack() {
        const stack_t stack{.ss_sp = bytes_.data(), .ss_flags = 0, .ss_size = bytes_.size()};
        sigaltstack(&stack, &earlier_);
    }
    SpareStack(const SpareStack&) = delete;
    SpareStack& operator=(const SpareStack&) = delete;
    ~SpareStack() { sigaltstack(&earlier_, nullptr); }

private:
    std::vector<char> bytes_ = std::vector<char>(64 * 1024);
    stack_t earlier_{};
};

}  // namespace

void listen_for_crashes(CrashListener listener) {
    thread_local const SpareStack spare_stack;
    static std::once_flag installed;
    std::call_once(installed, [listener] {
        crash_listener = listener;
        struct sigaction action = {};
        action.sa_handler = on_signal;
        action.sa_flags = SA_ONSTACK | SA_NODEFER;  // An escape would leave the signal blocked.
        for (Crash& crash : crashes) sigaction(crash.signal, &action, &crash.earlier);
    });
}

void listen_for_busy_seconds(void (*listener)()) {
    busy_listener = listener;
    struct sigaction action = {};
    action.sa_handler = [](int /*signal*/) { busy_listener(); };
    action.sa_flags = SA_RESTART | SA_NODEFER;
    sigaction(SIGVTALRM, &action, nullptr);
    constexpr timeval second{.tv_sec = 1, .tv_usec = 0};
    const itimerval timer{.it_interval = second, .it_value = second};
    setitimer(ITIMER_VIRTUAL, &timer, nullptr);
}

bool run_with_escape(const std::function<void()>& work) {
    struct Restorer {
        sigjmp_buf* outer;
        ~Restorer() { way_out = outer; }
    };
    sigjmp_buf here;
    const Restorer restorer{std::exchange(way_out, &here)};
    if (sigsetjmp(here, 0) != 0) return false;
    work();
    return true;
}

void escape() {
    if (way_out != nullptr) siglongjmp(*way_out, 1);
}

void write_error(std::string_view text) {
    [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
}

}  // namespace hblank::platform
