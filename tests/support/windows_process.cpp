#include <stdexcept>

#include "platform/windows/system.hpp"
#include "support/command.hpp"

namespace hblank::test {

namespace {

using platform::Handle;

Handle inheritable(const std::string& file, DWORD access) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return platform::own(CreateFileW(platform::wide(file).c_str(), access, FILE_SHARE_VALID_FLAGS, &inherited,
                                     OPEN_EXISTING, 0, nullptr));
}

using Environment = decltype(CommandOptions::environment);

/// Returns the changes that would undo these.
Environment change_environment(const Environment& changes) {
    Environment earlier;
    for (const auto& [name, value] : changes) {
        const std::wstring key = platform::wide(name);
        const std::wstring old = platform::environment_variable(key.c_str());
        earlier[name] = old.empty() ? std::nullopt : std::optional(platform::narrow(old));
        SetEnvironmentVariableW(key.c_str(), value ? platform::wide(*value).c_str() : nullptr);
    }
    return earlier;
}

}  // namespace

Process::Process(const Words& words, const CommandOptions& options) : program_(words.at(0)) {
    const Handle input = inheritable("NUL", GENERIC_READ);
    const Handle out = inheritable(streams_.write("out", ""), FILE_APPEND_DATA);
    const Handle err = inheritable(streams_.write("err", ""), FILE_APPEND_DATA);
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = input.get();
    start.hStdOutput = out.get();
    start.hStdError = err.get();

    const std::wstring program = platform::find_program(program_);
    const std::wstring folder = platform::wide(options.folder);
    const Environment ours = change_environment(options.environment);
    PROCESS_INFORMATION started{};
    CreateProcessW(program.c_str(), platform::command_line(words).data(), nullptr, nullptr, TRUE,
                   CREATE_SUSPENDED | CREATE_NO_WINDOW, nullptr, folder.empty() ? nullptr : folder.c_str(), &start,
                   &started);
    change_environment(ours);
    if (started.hProcess == nullptr) throw std::runtime_error("cannot start " + program_);
    id_ = static_cast<int>(started.dwProcessId);
    handle_ = platform::own(started.hProcess);
    job_ = platform::own(CreateJobObjectW(nullptr, nullptr));
    AssignProcessToJobObject(job_.get(), handle_.get());
    ResumeThread(platform::own(started.hThread).get());
}

Process::~Process() { platform::end_job(job_.get()); }

bool Process::running() {
    if (DWORD code = 0; !status_ && WaitForSingleObject(handle_.get(), 0) == WAIT_OBJECT_0) {
        GetExitCodeProcess(handle_.get(), &code);
        status_ = code == STATUS_CONTROL_C_EXIT ? 128 + signal_ : static_cast<int>(code);
    }
    return !status_;
}

// Every signal is a Ctrl-C in its console, which this program joins and outlives.
void Process::signal(int number) {
    signal_ = number;
    FreeConsole();
    AttachConsole(id_);
    SetConsoleCtrlHandler([](DWORD /*event*/) -> BOOL { return TRUE; }, TRUE);
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
}

}  // namespace hblank::test
