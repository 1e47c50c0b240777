#include "platform/crash.hpp"

#include <io.h>
#include <malloc.h>

#include <array>
#include <csetjmp>
#include <csignal>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "platform/leftovers.hpp"
#include "platform/windows/system.hpp"

namespace hblank::platform {
namespace {

constexpr std::array<std::pair<DWORD, const char*>, 7> faults{{{EXCEPTION_ACCESS_VIOLATION, "access violation"},
                                                               {EXCEPTION_STACK_OVERFLOW, "stack overflow"},
                                                               {EXCEPTION_INT_DIVIDE_BY_ZERO, "division by zero"},
                                                               {EXCEPTION_INT_OVERFLOW, "overflow in a division"},
                                                               {EXCEPTION_ILLEGAL_INSTRUCTION, "illegal instruction"},
                                                               {EXCEPTION_PRIV_INSTRUCTION, "illegal instruction"},
                                                               {EXCEPTION_BREAKPOINT, "trap"}}};
constexpr DWORD trap_flag = 0x100;

CrashListener crash_listener = nullptr;
void (*busy_listener)() = nullptr;
LPTOP_LEVEL_EXCEPTION_FILTER earlier_filter = nullptr;

thread_local std::jmp_buf* way_out = nullptr;
thread_local bool stack_overflowed = false;

LONG WINAPI on_exception(EXCEPTION_POINTERS* exception) {
    const DWORD code = exception->ExceptionRecord->ExceptionCode;
    if (code == EXCEPTION_SINGLE_STEP && busy_listener != nullptr) {
        exception->ContextRecord->EFlags &= ~trap_flag;
        busy_listener();
        return EXCEPTION_CONTINUE_EXECUTION;
    }
    for (const auto& [fault, cause] : faults) {
        if (fault != code) continue;
        stack_overflowed = code == EXCEPTION_STACK_OVERFLOW;
        crash_listener(cause);
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

LONG WINAPI on_unhandled(EXCEPTION_POINTERS* exception) {
    remove_leftovers();
    return earlier_filter != nullptr ? earlier_filter(exception) : EXCEPTION_CONTINUE_SEARCH;
}

void on_abort(int /*signal*/) {
    std::signal(SIGABRT, on_abort);  // The C library forgets a handler when it calls it.
    crash_listener("abort");
    remove_leftovers();
}

void keep_stack_for_overflow() {
    constexpr ULONG spare = 64 * 1024;
    ULONG asked = spare;
    SetThreadStackGuarantee(&asked);
    // Wine's guard page starts below that room, so this puts one in it. On Windows it fails, and is not needed.
    MEMORY_BASIC_INFORMATION stack{};
    VirtualQuery(&stack, &stack, sizeof stack);
    DWORD earlier = 0;
    VirtualProtect(static_cast<char*>(stack.AllocationBase) + spare, 1, PAGE_READWRITE | PAGE_GUARD, &earlier);
}

/// A thread that may run game code.
struct Watched {
    Handle thread;
    ULONGLONG seconds_seen = 0;

    ULONGLONG busy_seconds() const {
        std::array<FILETIME, 4> times{};
        GetThreadTimes(thread.get(), times.data(), &times[1], &times[2], &times[3]);
        return (ULONGLONG{times[3].dwHighDateTime} << 32 | times[3].dwLowDateTime) / 10'000'000;
    }

    /// Windows has no signals, but a thread whose trap flag is set raises an exception after one instruction.
    /// It is set only in a ROM's own code, where no lock of the system's is held.
    bool interrupt_in(const std::function<bool(DWORD64)>& is_in_rom) const {
        if (SuspendThread(thread.get()) == static_cast<DWORD>(-1)) return false;
        CONTEXT context{};
        context.ContextFlags = CONTEXT_CONTROL;
        const bool in_rom = GetThreadContext(thread.get(), &context) != 0 && is_in_rom(context.Rip);
        context.EFlags |= trap_flag;
        if (in_rom) SetThreadContext(thread.get(), &context);
        ResumeThread(thread.get());
        return in_rom;
    }
};

struct Watch {
    std::mutex mutex;
    std::vector<Watched> threads;

    /// Returns whether a thread is owed a call.
    bool look() {
        const std::scoped_lock lock(mutex);
        std::erase_if(threads,
                      [](const Watched& each) { return WaitForSingleObject(each.thread.get(), 0) != WAIT_TIMEOUT; });
        bool owed = false;
        if (IsDebuggerPresent() != 0) return owed;  // It would stop at each trap.
        with_loaded_libraries([&](const auto& is_in_rom) {
            for (Watched& each : threads) {
                const ULONGLONG seconds = each.busy_seconds();
                if (seconds > each.seconds_seen && each.interrupt_in(is_in_rom)) each.seconds_seen = seconds;
                owed = owed || seconds > each.seconds_seen;
            }
        });
        return owed;
    }
};

/// Never destroyed, since its thread runs on while the program exits.
Watch& watch() {
    static auto* const only = new Watch;
    return *only;
}

}  // namespace

void listen_for_crashes(CrashListener listener) {
    static std::once_flag installed;
    std::call_once(installed, [listener] {
        crash_listener = listener;
        AddVectoredExceptionHandler(0, on_exception);
        earlier_filter = SetUnhandledExceptionFilter(on_unhandled);
        std::signal(SIGABRT, on_abort);
    });
    thread_local bool prepared = false;
    if (std::exchange(prepared, true)) return;
    keep_stack_for_overflow();
    const std::scoped_lock lock(watch().mutex);
    watch().threads.push_back({own(OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId()))});
}

void listen_for_busy_seconds(void (*listener)()) {
    if (std::exchange(busy_listener, listener) != nullptr) return;
    std::thread([] {
        for (;;) Sleep(watch().look() ? 20 : 200);
    }).detach();
}

bool run_with_escape(const std::function<void()>& work) {
    struct Restorer {
        std::jmp_buf* outer;
        ~Restorer() { way_out = outer; }
    };
    std::jmp_buf here;
    const Restorer restorer{std::exchange(way_out, &here)};
    if (setjmp(here) != 0) {
        if (std::exchange(stack_overflowed, false)) _resetstkoflw();
        return false;
    }
    reinterpret_cast<_JUMP_BUFFER*>(&here)->Frame = 0;  // Or longjmp would unwind the stack, and run destructors.
    work();
    return true;
}

void escape() {
    if (way_out != nullptr) std::longjmp(*way_out, 1);
}

void write_error(std::string_view text) { _write(2, text.data(), static_cast<unsigned>(text.size())); }

}  // namespace hblank::platform
