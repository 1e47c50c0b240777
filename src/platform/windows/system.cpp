#include "platform/windows/system.hpp"

#include <array>

namespace hblank::platform {

// NOLINTBEGIN(bugprone-suspicious-stringview-data-usage): they are given the size.
std::wstring wide(std::string_view text) {
    std::wstring result(text.size(), L'\0');
    const auto size = static_cast<int>(text.size());
    result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size));
    return result;
}

std::string narrow(std::wstring_view text) {
    std::string result(3 * text.size(), '\0');
    const auto size = static_cast<int>(text.size());
    result.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), size, result.data(), 3 * size, nullptr, nullptr));
    return result;
}
// NOLINTEND(bugprone-suspicious-stringview-data-usage)

std::wstring environment_variable(const wchar_t* name) {
    std::wstring value(GetEnvironmentVariableW(name, nullptr, 0), L'\0');
    value.resize(GetEnvironmentVariableW(name, value.data(), static_cast<DWORD>(value.size())));
    return value;
}

std::string error_text(DWORD code) {
    std::array<wchar_t, 512> letters{};
    const DWORD length = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr, code, 0,
                                        letters.data(), static_cast<DWORD>(letters.size()), nullptr);
    const std::string text = narrow({letters.data(), length});
    return text.empty() ? "error " + std::to_string(code) : text.substr(0, text.find_last_not_of(". \r\n") + 1);
}

// Backslashes are doubled only before a quote.
std::string quoted_word(std::string_view word) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') quoted.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted.append(backslashes, '\\') + '"';
}

std::wstring command_line(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) line += (line.empty() ? "" : " ") + quoted_word(word);
    return wide(line);
}

}  // namespace hblank::platform
