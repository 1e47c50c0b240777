#include "platform/storage.hpp"

#include <emscripten/emscripten.h>

#include "hblank/error.hpp"

// An item has one character for each byte, so that any bytes come back as they were.
// clang-format off
EM_JS(int, hblank_read_item, (const char* key, char* bytes, int most), {
    try {
        const text = localStorage.getItem(UTF8ToString(key));
        if (text === null) return -1;
        const length = Math.min(text.length, most);
        for (let at = 0; at < length; ++at) HEAPU8[bytes + at] = text.charCodeAt(at);
        return length;
    } catch (refusal) {
        return -2;
    }
})

EM_JS(bool, hblank_write_item, (const char* key, const char* bytes, int length), {
    try {
        const letters = Array.from(HEAPU8.subarray(bytes, bytes + length), (byte) => String.fromCharCode(byte));
        localStorage.setItem(UTF8ToString(key), letters.join(""));
        return true;
    } catch (refusal) {
        return false;
    }
})

EM_JS(bool, hblank_rename_item, (const char* key, const char* new_key), {
    try {
        localStorage.setItem(UTF8ToString(new_key), localStorage.getItem(UTF8ToString(key)));
        localStorage.removeItem(UTF8ToString(key));
        return true;
    } catch (refusal) {
        return false;
    }
})
// clang-format on

namespace hblank::platform {
namespace {

constexpr const char* refused = "the browser's storage is full or turned off";

}  // namespace

std::string stored_place(const std::string& name) { return "hblank/saves/" + name; }

std::optional<std::string> read_stored(const std::string& name, std::size_t most) {
    std::string text(most, '\0');
    const int length = hblank_read_item(stored_place(name).c_str(), text.data(), static_cast<int>(most));
    if (length == -1) return {};
    if (length < 0) throw Error(refused);
    return text.substr(0, length);
}

void write_stored(const std::string& name, const std::string& text) {
    if (!hblank_write_item(stored_place(name).c_str(), text.data(), static_cast<int>(text.size())))
        throw Error(refused);
}

void rename_stored(const std::string& name, const std::string& new_name) {
    if (!hblank_rename_item(stored_place(name).c_str(), stored_place(new_name).c_str())) throw Error(refused);
}

}  // namespace hblank::platform
