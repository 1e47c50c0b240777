#pragma once

#include <functional>
#include <string_view>

namespace hblank::platform {

/// Runs in a signal handler, on the thread that crashed: it may not allocate or lock.
using CrashListener = void (*)(const char* cause);

/// Calls the listener if this thread crashes, even by overflowing its stack. If that returns, the crash goes on as it
/// would have, so core dumps, sanitizers and gdb still work. There is one listener for all threads.
void listen_for_crashes(CrashListener listener);

/// Calls the listener after each second of the program's CPU time, on a thread that is then running. It has the
/// limits of a CrashListener. On Windows that thread must listen for crashes, and be in a SharedLibrary's code.
void listen_for_busy_seconds(void (*listener)());

/// Runs `work`. False if a listener has left it by escape(), which runs no destructor on the way.
bool run_with_escape(const std::function<void()>& work);
/// For a listener. It returns only if this thread is not in run_with_escape().
void escape();

/// To standard error. Safe in a CrashListener.
void write_error(std::string_view text);

}  // namespace hblank::platform
