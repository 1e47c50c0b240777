#include "console/saves.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "base/files.hpp"
#include "base/words.hpp"
#include "console/saved_text.hpp"
#include "platform/storage.hpp"

namespace hblank {
namespace {

constexpr std::string_view saves_signature = "hblank-saves";
constexpr int saves_version = 1;
/// It shows that none of the file was lost.
constexpr std::string_view saves_ending = "end";
constexpr std::size_t longest_saves = 8 * most_saved_bytes;

/// It is whole, so it is neither set aside nor replaced.
class LaterVersion : public Error {
public:
    using Error::Error;
};

/// The end of the game's name, for people, and a hash of all of it.
std::string saves_name(const std::string& game) {
    constexpr std::size_t most_letters = 40;
    std::string letters = lower_case(game.substr(game.find_last_of("/\\") + 1, most_letters));
    const auto is_odd = [](char letter) { return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9'); };
    std::ranges::replace_if(letters, is_odd, '_');
    std::uint32_t hash = 2'166'136'261;  // FNV-1a
    for (const char byte : game) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16'777'619;
    return fmt::format("{}-{:08x}.txt", letters, hash);
}

void check_saves_heading(std::string_view line) {
    const Names words = split(line);
    const bool is_signed = words.size() == 2 && same_word(words[0], saves_signature);
    const int found = is_signed ? parse_number<int>(words[1]).value_or(0) : 0;
    if (found < 1) throw Error(fmt::format("it does not start with \"{} {}\"", saves_signature, saves_version));
    if (found > saves_version)
        throw LaterVersion(fmt::format("it is of version {}, and this game reads version {}", found, saves_version));
}

SavedValues parse_saves(std::string_view text) {
    Names lines = split(utf8_text(text), "\r\n");
    std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
    check_saves_heading(lines.empty() ? "" : lines.front());
    if (!same_word(trimmed(lines.back()), saves_ending)) throw Error("it is cut short");
    SavedReader reader;
    for (const std::string_view line : std::span(lines).subspan(1, lines.size() - 2)) reader.read_line(line);
    return reader.values;
}

std::string saves_text(const SavedValues& values) {
    std::string text = fmt::format("{} {}\n", saves_signature, saves_version);
    std::size_t bytes = 0;
    for (const auto& [name, value] : values) {
        check_saved_size(name, bytes += saved_size(name, value));
        text += saved_line(name, value) + "\n";
    }
    return fmt::format("{}{}\n", text, saves_ending);
}

/// Returns its new name.
std::string set_aside(const std::string& name) {
    for (int number = 1;; ++number) {
        std::string aside = fmt::format("{}.damaged-{}", name, number);
        if (platform::read_stored(aside, 0)) continue;
        platform::rename_stored(name, aside);
        return aside;
    }
}

std::string update_stored(const std::string& name, std::span<const FrameOutput::Save> changes) {
    std::string notice;
    SavedValues before;
    const std::optional<std::string> text = platform::read_stored(name, longest_saves);
    try {
        if (text) before = parse_saves(*text);
    } catch (const LaterVersion&) {
        throw;
    } catch (const Error& error) {
        notice = fmt::format("The saved values are damaged ({}), and were set aside as {}", error.what(),
                             platform::stored_place(set_aside(name)));
    }
    SavedValues values = before;
    for (const FrameOutput::Save& change : changes) {
        values.erase(change.name);
        if (change.value) values.emplace(change.name, *change.value);
    }
    if (values != before) platform::write_stored(name, saves_text(values));
    return notice;
}

}  // namespace

SavedValues read_saves(const std::string& game) {
    try {
        const std::optional<std::string> text = platform::read_stored(saves_name(game), longest_saves);
        return text ? parse_saves(*text) : SavedValues{};
    } catch (const Error&) {
        return {};
    }
}

std::string update_saves(const std::string& game, std::span<const FrameOutput::Save> changes) {
    try {
        const std::string name = saves_name(game);
        return failing_in(platform::stored_place(name), [&] { return update_stored(name, changes); });
    } catch (const Error& error) {
        // A game that never saves needs no place to save in.
        if (changes.empty()) return {};
        return std::string("The saved values cannot be kept: ") + error.what();
    }
}

void give_saves(RomContext& context, const std::string& game, const std::optional<InputLog>& replay) {
    context.saved = replay ? replay->saved : read_saves(game);
    context.saved_as = replay ? "" : game;
}

}  // namespace hblank
