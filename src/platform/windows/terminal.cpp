#include "platform/terminal.hpp"

#include <fcntl.h>
#include <io.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#include "base/files.hpp"
#include "platform/windows/system.hpp"
// After windows.h.
#include <shellapi.h>

namespace hblank::platform {
namespace {

UINT earlier_code_page = 0;

/// The words as they were typed, whatever the system's code page.
std::vector<std::string> typed_words() {
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> typed(CommandLineToArgvW(GetCommandLineW(), &count),
                                                                LocalFree);
    std::vector<std::string> words(count);
    for (int at = 0; at < count; ++at) words[at] = narrow(typed.get()[at]);
    return words;
}

/// Explorer says how to show the window, and leaves the program with no console or with one of its own.
bool started_from_desktop() {
    STARTUPINFOW start{};
    GetStartupInfoW(&start);
    if ((start.dwFlags & STARTF_USESHOWWINDOW) == 0 || (start.dwFlags & STARTF_USESTDHANDLES) != 0) return false;
    std::array<DWORD, 2> sharing{};
    return GetConsoleProcessList(sharing.data(), 2) <= 1;
}

void prepare_console() {
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    earlier_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restore_console);
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode) != 0) {
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    } else {
        std::setvbuf(stderr, nullptr, _IONBF, 0);  // The C library would hold back what goes to a file or pipe.
    }
}

/// With no console to read them in, errors go to a file, whose end is shown if the program fails.
int run_without_console(const std::function<int()>& run) {
    FreeConsole();
    std::freopen("NUL", "wb", stdout);
    std::error_code no_folder;
    const Path log = draft_for(fs::temp_directory_path(no_folder) / "errors.txt");
    if (_wfreopen(log.c_str(), L"w+bD", stderr) == nullptr) return run();  // D deletes it when it is closed.
    const int exit_code = run();
    if (exit_code == 0) return 0;

    constexpr long most = 2000;
    if (std::fseek(stderr, -most, SEEK_END) != 0) std::fseek(stderr, 0, SEEK_SET);
    std::string text(most, '\0');
    text.resize(std::fread(text.data(), 1, text.size(), stderr));
    MessageBoxW(nullptr, wide(text).c_str(), L"hblank cannot go on", MB_ICONERROR | MB_SETFOREGROUND);
    return exit_code;
}

}  // namespace

void restore_console() {
    if (earlier_code_page != 0) SetConsoleOutputCP(earlier_code_page);
}

bool errors_go_to_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

int run_program(std::span<char* const> /*words*/, const std::function<int(Start)>& program) {
    if (started_from_desktop()) return run_without_console([&] { return program({typed_words(), true}); });
    prepare_console();
    return program({typed_words(), false});
}

}  // namespace hblank::platform
