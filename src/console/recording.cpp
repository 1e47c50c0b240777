#include "console/recording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <map>
#include <sstream>

#include "assets/file_log.hpp"
#include "base/files.hpp"
#include "base/words.hpp"

namespace hblank {

namespace {

constexpr std::string_view signature = "hblank-input";
constexpr int version = 1;
constexpr std::streamsize longest_line = 1024;
constexpr std::size_t most_lines = 60 * 60 * 60 * 100;
constexpr std::array<std::string_view, 10> button_names{"left", "right", "up", "down",  "a",
                                                        "b",    "x",     "y",  "start", "select"};

std::string buttons_text(Buttons buttons) {
    std::string text;
    for (std::size_t at = 0; at < button_names.size(); ++at) {
        if ((buttons & bit(static_cast<Button>(at))) != 0) (text += text.empty() ? "" : "+") += button_names[at];
    }
    return text.empty() ? "-" : text;
}

std::string frame_text(int frame, Input input) {
    return fmt::format("{} {} {}\n", frame, buttons_text(input[0]), buttons_text(input[1]));
}

std::string tuning_text(const Tuning& tuning) {
    return fmt::format("tune {} {} {}={}\n", tuning.frame, tuning.line, tuning.setting.name, tuning.setting.value);
}

Buttons parse_buttons(std::istream& words) {
    std::string word;
    if (!(words >> word)) throw Error("it needs the buttons of two players, with - for none");
    Buttons buttons = 0;
    std::istringstream names(word == "-" ? "" : word);
    for (std::string name; std::getline(names, name, '+');) {
        const auto is_it = [&](std::string_view known) { return same_word(known, name); };
        const auto found = std::ranges::find_if(button_names, is_it) - button_names.begin();
        if (found == std::ssize(button_names)) {
            throw Error(fmt::format("'{}' is not a button. The buttons are {}", name, buttons_text(0xffff)));
        }
        buttons |= bit(static_cast<Button>(found));
    }
    return buttons;
}

Tuning parse_tuning(std::istream& words) {
    Tuning tuning;
    words >> tuning.frame >> tuning.line >> std::ws;
    std::getline(words, tuning.setting.name, '=');
    if (!(words >> tuning.setting.value) || tuning.frame < 0 || tuning.line < 0) {
        throw Error("it should read: tune FRAME LINE NAME=VALUE");
    }
    return tuning;
}

void parse_line(const std::string& line, InputLog& log) {
    std::istringstream words(line);
    std::string word;
    if (!(words >> word) || word.starts_with('#')) return;
    if (same_word(word, "tune")) {
        log.tunings.push_back(parse_tuning(words));
    } else if (word == std::to_string(log.frames.size())) {
        log.frames.push_back({parse_buttons(words), parse_buttons(words)});
    } else {
        throw Error(fmt::format("it should start with the next frame's number, {}", log.frames.size()));
    }
    if (words >> word) throw Error(fmt::format("there is an extra '{}' at its end", word));
}

std::vector<Tuning> in_order_of_time(const std::vector<Tuning>& tunings) {
    std::multimap<std::pair<int, int>, Tuning> by_time;
    for (const Tuning& tuning : tunings) by_time.emplace(std::pair(tuning.frame, tuning.line), tuning);
    std::vector<Tuning> ordered;
    ordered.reserve(tunings.size());
    for (auto& [time, tuning] : by_time) ordered.push_back(std::move(tuning));
    return ordered;
}

/// Reads the first line. Nothing if that is not a recording's.
std::optional<int> read_version(std::istream& stream) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string word;
    int found = 0;
    stream.width(longest_line);
    stream >> word >> found;
    if (word.starts_with(byte_order_mark)) word.erase(0, byte_order_mark.size());
    return stream && same_word(word, signature) ? std::optional(found) : std::nullopt;
}

}  // namespace

InputLog read_recording(const std::string& path) {
    std::ifstream stream(assets::locate(path), std::ios::binary);
    if (!stream) throw Error(fmt::format("{}: cannot read it: {}", path, std::strerror(errno)));
    return read_recording(stream, path);
}

InputLog read_recording(std::istream& stream, const std::string& path) {
    const std::optional<int> found = read_version(stream);
    if (!found) {
        throw Error(fmt::format("{}: not a recording, which is UTF-8 text that starts with \"{} {}\"", path, signature,
                                version));
    }
    if (found != version) {
        throw Error(
            fmt::format("{}: a recording of version {}, and this hblank reads version {}", path, *found, version));
    }

    InputLog log;
    std::array<char, longest_line> line{};
    for (std::size_t number = 1; !stream.eof(); ++number) {
        try {
            stream.getline(line.data(), longest_line);
            if (trimmed(line.data()).find('\r') != std::string::npos)
                throw Error("lines must end in LF or CRLF, not CR");
            if (stream.fail() && !stream.eof()) throw Error("it is too long");
            if (number > most_lines) throw Error("a recording holds at most 100 hours");
            parse_line(line.data(), log);
        } catch (const Error& error) {
            throw Error(fmt::format("{}: line {}: {}", path, number, error.what()));
        }
    }
    log.tunings = in_order_of_time(log.tunings);
    return log;
}

std::string recording_text(const InputLog& log) {
    std::string text = fmt::format("{} {}\n", signature, version);
    for (int frame = 0; const Input& input : log.frames) text += frame_text(frame++, input);
    for (const Tuning& tuning : log.tunings) text += tuning_text(tuning);
    return text;
}

Recorder::Recorder(std::string path, const InputLog& log) : path_(std::move(path)) {
    if (fs::is_regular_file(path_) && !fs::is_empty(path_)) {
        std::ifstream earlier(Path(path_), std::ios::binary);
        if (!read_version(earlier)) throw Error(path_ + ": --record will not replace a file that is not a recording");
    }
    stream_.open(Path(path_), std::ios::binary);
    write(recording_text(log));
}

void Recorder::listen_to(Console& console) {
    console.on_input = [this](int frame, Input input) { write(frame_text(frame, input)); };
    console.on_tuning = [this](const Tuning& tuning) { write(tuning_text(tuning)); };
}

void Recorder::write(const std::string& lines) {
    stream_ << lines << std::flush;
    if (!stream_) throw Error(fmt::format("{}: cannot write it: {}", path_, std::strerror(errno)));
}

}  // namespace hblank
