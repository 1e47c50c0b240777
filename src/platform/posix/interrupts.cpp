#include "platform/interrupts.hpp"

#include <atomic>
#include <csignal>

#include "platform/leftovers.hpp"

namespace hblank::platform {
namespace {

std::atomic<bool> deferring;
std::atomic<int> deferred_signal;

void on_interrupt(int signal) {
    if (deferring && deferred_signal.exchange(signal) == 0) return;
    remove_leftovers();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

void remove_leftovers_on_interrupt() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        struct sigaction action = {};
        // One that we were started to ignore, as by nohup, stays ignored.
        if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler == SIG_IGN) continue;
        action.sa_handler = on_interrupt;
        action.sa_flags = SA_RESTART;
        sigaction(signal, &action, nullptr);
    }
    // A write past the limit on a file's size then fails like any other.
    std::signal(SIGXFSZ, SIG_IGN);
}

void defer_interrupts(bool on) {
    if (deferring.exchange(on) == on) return;
    if (on) remove_leftovers_on_interrupt();
    if (!on && interrupted()) on_interrupt(deferred_signal);
}

bool interrupted() { return deferred_signal != 0; }

}  // namespace hblank::platform
