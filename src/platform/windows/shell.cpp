#include "platform/shell.hpp"

#include <algorithm>
#include <cctype>

#include "platform/windows/system.hpp"

namespace hblank::platform {

// For both cmd and PowerShell, which gives a meaning to a comma.
std::string shell_word(const std::string& word) {
    const auto plain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 ||
               std::string_view("/\\._-:=").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    return !word.empty() && std::ranges::all_of(word, plain) ? word : quoted_word(word);
}

}  // namespace hblank::platform
