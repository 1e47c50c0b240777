// Under Wine, this stands in for the Linux program whose name it has: ffmpeg.exe runs ffmpeg, and g++.exe runs the
// cross-compiler. It turns paths on Z: into Linux's, and back.

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <bit>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

namespace {

namespace fs = std::filesystem;

std::string for_linux(std::string word) {
    const std::size_t drive = std::min(word.find("Z:\\"), word.find("Z:/"));
    if (drive == std::string::npos) return word;
    std::ranges::replace(word, '\\', '/');
    return word.erase(drive, 2);
}

std::string take(const fs::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    fs::remove(file);
    return bytes.str();
}

/// As a compiler for Windows writes it.
void rewrite_rule(const fs::path& file) {
    const std::string rule = take(file);
    std::ofstream text(file);
    for (std::size_t at = 0; at < rule.size(); ++at) text << rule[at] << (rule.substr(at, 2) == " /" ? "Z:" : "");
}

int run_in_linux(std::vector<std::string> words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    const auto spawn = std::bit_cast<LONG(WINAPI*)(char* const*, int)>(
        GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp"));
    return spawn != nullptr ? static_cast<int>(spawn(pointers.data(), TRUE)) : 127;
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): that fails the test.
    for (const int stream : {0, 1, 2}) _setmode(stream, _O_BINARY);
    const std::string name = fs::path(argv[0]).stem().string();
    const std::string streams =
        (fs::temp_directory_path() / "hblank-linux-").string() + std::to_string(GetCurrentProcessId());
    std::vector<std::string> words{"sh", "-c", R"(exec "$@" <"$0.in" >"$0.out" 2>"$0.err")", streams,
                                   name == "g++" ? "x86_64-w64-mingw32-g++-posix" : name};
    words.insert(words.end(), argv + 1, argv + argc);
    std::ofstream input(streams + ".in", std::ios::binary);
    if (std::ranges::count(words, "pipe:0") > 0) {
        std::vector<char> bytes(1 << 16);
        for (int size = 0; (size = _read(0, bytes.data(), 1 << 16)) > 0;) input.write(bytes.data(), size);
    }
    input.close();

    std::ranges::transform(words, words.begin(), for_linux);
    const int status = run_in_linux(words);
    if (const auto flag = std::ranges::find(words, "-MF"); flag != words.end()) rewrite_rule(flag[1]);
    fs::remove(streams + ".in");
    std::cout << take(streams + ".out");
    std::cerr << take(streams + ".err");
    return status;
}
