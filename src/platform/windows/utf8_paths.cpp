// Before g++ 13, MinGW's std::filesystem::path gives out UTF-8, but takes in a char string as Latin-1, by
// std::codecvt<wchar_t, char>::do_in(). CMakeLists.txt has the linker put this function in the place of that one.

#include <algorithm>
#include <locale>

#include "platform/windows/system.hpp"

// NOLINTNEXTLINE(readability-function-size): the parameters are the library's.
extern "C" std::codecvt_base::result hblank_read_utf8(const void* /*facet*/, std::mbstate_t& /*state*/,
                                                      const char* from, const char* from_end, const char*& from_next,
                                                      wchar_t* to, const wchar_t* to_end, wchar_t*& to_next) {
    const std::wstring text = hblank::platform::wide({from, from_end});
    if (std::ssize(text) > to_end - to) return std::codecvt_base::error;
    from_next = from_end;
    to_next = std::ranges::copy(text, to).out;
    return std::codecvt_base::ok;
}
