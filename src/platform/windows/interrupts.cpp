#include "platform/interrupts.hpp"

#include <atomic>
#include <mutex>

#include "platform/leftovers.hpp"
#include "platform/windows/system.hpp"

namespace hblank::platform {
namespace {

std::atomic<bool> deferring;
std::atomic<bool> deferred;

void end_by_interrupt() {
    remove_leftovers();
    restore_console();
    TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

BOOL WINAPI on_interrupt(DWORD event) {
    if (!deferring || deferred.exchange(true)) end_by_interrupt();
    // When its console is closed, the program lasts only until this returns, or for a few seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void remove_leftovers_on_interrupt() {
    static std::once_flag installed;
    std::call_once(installed, [] { SetConsoleCtrlHandler(on_interrupt, TRUE); });
}

void defer_interrupts(bool on) {
    if (deferring.exchange(on) == on) return;
    if (on) remove_leftovers_on_interrupt();
    if (!on && interrupted()) end_by_interrupt();
}

bool interrupted() { return deferred; }

}  // namespace hblank::platform
