#pragma once

#include <string_view>

namespace hblank::platform {

/// Runs in a signal handler, on the thread that crashed: it may not allocate or lock.
using CrashListener = void (*)(const char* cause);

/// Calls the listener if this thread crashes, even by overflowing its stack. The crash then goes on as it would
/// have, so core dumps, sanitizers and gdb still work. There is one listener for all threads.
void listen_for_crashes(CrashListener listener);

/// Calls the listener after each second of the program's CPU time, on a thread that is then running. It has the
/// limits of a CrashListener.
void listen_for_busy_seconds(void (*listener)());

/// To standard error. Safe in a CrashListener.
void write_error(std::string_view text);

}  // namespace hblank::platform
