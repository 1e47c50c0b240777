#include "platform/process.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/files.hpp"
#include "base/words.hpp"
#include "platform/leftovers.hpp"
#include "platform/windows/system.hpp"

// Process keeps its handles as ints, in which Windows promises that they fit.
namespace hblank::platform {
namespace {

[[noreturn]] void fail_to_start(const std::string& program) {
    const std::string cause = error_text();
    throw Error("cannot start " + program + ": " + cause);
}

/// When its handle closes, even by a crash of ours, all that is in it ends.
Handle make_job() {
    Handle job = own(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

/// It inherits these two handles alone, and not those of a program that another thread is starting.
Handle start_in_job(HANDLE job, const std::vector<std::string>& command, std::array<HANDLE, 2> input_and_output) {
    const std::wstring program = find_program(command.at(0));
    std::wstring line = command_line(command);
    for (HANDLE handle : input_and_output) SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> attributes(size);
    STARTUPINFOEXW start{};
    start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size);
    const std::shared_ptr<void> list(start.lpAttributeList, DeleteProcThreadAttributeList);
    UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, &input_and_output,
                              sizeof input_and_output, nullptr, nullptr);
    start.StartupInfo.cb = sizeof start;
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
    start.StartupInfo.hStdInput = input_and_output[0];
    start.StartupInfo.hStdOutput = start.StartupInfo.hStdError = input_and_output[1];

    // With a hidden console of its own it opens no window, and Ctrl-C does not reach it.
    constexpr DWORD flags = CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT;
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr,
                       &start.StartupInfo, &started) == 0) {
        fail_to_start(command[0]);
    }
    AssignProcessToJobObject(job, started.hProcess);
    ResumeThread(own(started.hThread).get());
    return own(started.hProcess);
}

}  // namespace

// CreateProcess would also look in the working folder, where a download could stand in for the compiler.
std::wstring find_program(const std::string& name) {
    const Path file = wide(extension_of(name) == ".exe" ? name : name + ".exe");
    Paths places{file};
    if (!file.has_parent_path()) {
        places.clear();
        std::string folders = narrow(environment_variable(L"PATH"));
        std::erase(folders, '"');
        for (const std::string_view folder : split(folders, ";")) places.push_back(wide(folder) / file);
    }
    for (const Path& place : places) {
        if (std::error_code missing; fs::is_regular_file(place, missing)) return fs::absolute(place);
    }
    throw ProgramMissing("cannot start " + name + ": there is no such program");
}

// The output goes to a file, so the program never blocks on it while we write.
Process::Process(const std::vector<std::string>& command) : output_(nullptr, std::fclose) {
    const Path file = draft_for(fs::temp_directory_path() / "output.txt");
    const Handle written = own(CreateFileW(file.c_str(), FILE_APPEND_DATA | DELETE, FILE_SHARE_VALID_FLAGS, nullptr,
                                           CREATE_NEW, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    Handle read =
        own(CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_VALID_FLAGS, nullptr, OPEN_EXISTING, 0, nullptr));
    constexpr DWORD pipe_size = 1 << 20;
    std::array<HANDLE, 2> ends{};
    if (!written || !read || CreatePipe(ends.data(), &ends[1], nullptr, pipe_size) == 0) fail_to_start(command.at(0));
    const Handle its_input = own(ends[0]);
    Handle input = own(ends[1]);
    output_.reset(_fdopen(_open_osfhandle(reinterpret_cast<intptr_t>(read.release()), _O_RDONLY | _O_BINARY), "rb"));

    Handle job = make_job();
    id_ = HandleToLong(start_in_job(job.get(), command, {its_input.get(), written.get()}).release());
    input_ = HandleToLong(input.release());
    group_ = HandleToLong(job.release());
    note_child(group_);
}

Process::~Process() {
    if (input_ >= 0) CloseHandle(LongToHandle(input_));
    if (!exit_code_) end_job(LongToHandle(group_));
    forget_child(group_);
    CloseHandle(LongToHandle(group_));
    CloseHandle(LongToHandle(id_));
}

bool Process::write(std::span<const std::byte> bytes) const {
    for (DWORD sent = 0; !bytes.empty(); bytes = bytes.subspan(sent)) {
        const auto size = static_cast<DWORD>(std::min(bytes.size(), megabyte));
        if (input_ < 0 || WriteFile(LongToHandle(input_), bytes.data(), size, &sent, nullptr) == 0) return false;
    }
    return true;
}

std::string Process::output() const {
    std::string text(static_cast<std::size_t>(_filelengthi64(_fileno(output_.get()))), '\0');
    std::fseek(output_.get(), 0, SEEK_SET);
    text.resize(std::fread(text.data(), 1, text.size(), output_.get()));
    std::erase(text, '\r');
    return text;
}

bool Process::has_ended(const Cancel& cancel) {
    if (cancel) throw Cancelled();
    if (input_ >= 0) CloseHandle(LongToHandle(std::exchange(input_, -1)));
    if (exit_code_) return true;
    if (WaitForSingleObject(LongToHandle(id_), 1) == WAIT_TIMEOUT) return false;
    DWORD code = 0;
    exit_code_ = GetExitCodeProcess(LongToHandle(id_), &code) != 0 ? static_cast<int>(code) : -1;
    return true;
}

}  // namespace hblank::platform
