#pragma once

#include <windows.h>

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// What the files of this folder share.
namespace hblank::platform {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Empty if the call that made it failed, whichever way it says so.
inline Handle own(HANDLE handle) { return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle); }

/// Between UTF-8 and the system's UTF-16.
std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);

/// Empty if it is not set.
std::wstring environment_variable(const wchar_t* name);

/// The system's words for an error, in the user's language.
std::string error_text(DWORD code = GetLastError());

/// Quoted so that a program's C library splits it into these words again.
std::wstring command_line(const std::vector<std::string>& words);
/// One word of that, always in quotes.
std::string quoted_word(std::string_view word);

/// The full path of a program on the PATH, or else ProgramMissing. Never a batch file, which a shell would read.
std::wstring find_program(const std::string& name);

/// Ends all the programs of a job object, and waits until they have let go of their files.
void end_job(HANDLE job);

/// Gives the console back as run_program() found it.
void restore_console();

/// Calls `work` with a test of whether an address is in a SharedLibrary, unless none is loaded. None is loaded or
/// unloaded meanwhile, and the test takes no lock.
void with_loaded_libraries(const std::function<void(const std::function<bool(DWORD64)>&)>& work);

}  // namespace hblank::platform
