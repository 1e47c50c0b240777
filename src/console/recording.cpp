#include "console/recording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <map>
#include <sstream>

#include "assets/file_log.hpp"
#include "base/files.hpp"
#include "base/words.hpp"
#include "console/keys.hpp"
#include "console/saved_text.hpp"
#include "console/scene_call.hpp"

namespace hblank {

namespace {

constexpr std::string_view signature = "hblank-input";
constexpr int version = 2;
/// A byte of saved text can take four.
constexpr std::streamsize longest_line = 4 * most_saved_bytes + 1024;
constexpr std::size_t most_frames = 60 * 60 * 60 * 100;
/// In the order of PointerButton.
constexpr std::string_view pointer_names = "left right middle";

std::string buttons_text(Buttons buttons, std::string_view names) {
    if (buttons == 0) return "-";
    std::string text;
    for (unsigned at = 0; const std::string_view name : split(names)) {
        if ((buttons >> at++ & 1U) != 0) (text += text.empty() ? "" : "+") += name;
    }
    return text;
}

std::string frame_text(int frame, Input input) {
    return fmt::format("{} {} {}\n", frame, buttons_text(input[0], pad_names), buttons_text(input[1], pad_names));
}

std::string pointer_text(const PointerMove& move) {
    const auto& [position, buttons, on_screen] = move.state;
    return fmt::format("pointer {} {} {} {} {}\n", move.frame, position.x, position.y, on_screen ? "on" : "off",
                       buttons_text(buttons, pointer_names));
}

std::string tuning_text(const Tuning& tuning) {
    return fmt::format("tune {} {} {}={}\n", tuning.frame, tuning.line, tuning.setting.name, tuning.setting.value);
}

std::string jump_text(int frame, const std::vector<SceneCall>& scenes) {
    std::string text;
    for (int place = 0; const SceneCall& call : scenes)
        text += fmt::format("scene {} {} {}\n", frame, place++, scene_words(call));
    return text;
}

Buttons parse_buttons(std::string_view word, std::string_view names) {
    if (word == "-") return 0;
    const Names known = split(names);
    Buttons buttons = 0;
    for (const std::string_view name : split(word, "+")) {
        const auto is_it = [&](std::string_view each) { return same_word(each, name); };
        const auto found = std::ranges::find_if(known, is_it) - known.begin();
        if (found == std::ssize(known)) {
            throw Error(
                fmt::format("'{}' is not a button. The buttons are {}", printable(name), buttons_text(0xffff, names)));
        }
        buttons |= static_cast<Buttons>(1U << found);
    }
    return buttons;
}

Input parse_pads(std::istream& words) {
    Input input{};
    for (Buttons& buttons : input) {
        std::string word;
        if (!(words >> word)) throw Error("it needs the buttons of two players, with - for none");
        buttons = parse_buttons(word, pad_names);
    }
    return input;
}

PointerMove parse_pointer(std::istream& words, const InputLog& log) {
    PointerMove move;
    Point& position = move.state.position;
    std::string on_screen;
    std::string buttons;
    words >> move.frame >> position.x >> position.y >> on_screen >> buttons;
    move.state.on_screen = same_word(on_screen, "on");
    if (!words || std::min({move.frame, position.x, position.y}) < 0 ||
        (!move.state.on_screen && !same_word(on_screen, "off")))
        throw Error("it should read: pointer FRAME X Y on|off BUTTONS");
    if (move.frame >= std::ssize(log.frames)) throw Error("it must come after the line of its frame");
    if (!log.pointer.empty() && move.frame <= log.pointer.back().frame)
        throw Error("the pointer's lines must be in order of time");
    move.state.buttons = parse_buttons(buttons, pointer_names);
    return move;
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

void parse_jump(std::istream& words, InputLog& log) {
    int frame = -1;
    int place = -1;
    if (!(words >> frame >> place) || frame < 0) throw Error("it should read: scene FRAME PLACE \"NAME\" ARGUMENTS");
    std::vector<SceneCall>& scenes = log.jumps[frame];
    if (place == 0) scenes.clear();
    if (place != std::ssize(scenes)) throw Error("a frame's scenes must be numbered in order, from 0");
    scenes.push_back(parse_scene_words(words));
}

void parse_line(const std::string& line, InputLog& log, SavedReader& saved) {
    std::istringstream words(line);
    std::string word;
    if (!(words >> word) || word.starts_with('#')) return;
    if (same_word(word, "saved")) return saved.read_line(trimmed(line).substr(word.size()));
    if (same_word(word, "pointer")) {
        log.pointer.push_back(parse_pointer(words, log));
    } else if (same_word(word, "scene")) {
        parse_jump(words, log);
    } else if (same_word(word, "tune")) {
        log.tunings.push_back(parse_tuning(words));
    } else if (word == std::to_string(log.frames.size())) {
        log.frames.push_back(parse_pads(words));
    } else {
        throw Error(fmt::format("it should start with the next frame's number, {}", log.frames.size()));
    }
    if (words >> word) throw Error(fmt::format("there is an extra '{}' at its end", printable(word)));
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
    if (found < 1 || found > version) {
        throw Error(fmt::format("{}: a recording of version {}, and this hblank reads versions 1 to {}", path, *found,
                                version));
    }

    InputLog log;
    SavedReader saved;
    std::vector<char> line(longest_line);
    for (std::size_t number = 1; !stream.eof(); ++number) {
        try {
            stream.getline(line.data(), longest_line);
            if (trimmed(line.data()).find('\r') != std::string::npos)
                throw Error("lines must end in LF or CRLF, not CR");
            if (stream.fail() && !stream.eof()) throw Error("it is too long");
            if (log.frames.size() > most_frames) throw Error("a recording holds at most 100 hours");
            parse_line(line.data(), log, saved);
        } catch (const Error& error) {
            throw Error(fmt::format("{}: line {}: {}", path, number, error.what()));
        }
    }
    log.saved = std::move(saved.values);
    log.tunings = in_order_of_time(log.tunings);
    return log;
}

std::optional<InputLog> read_any_recording(const std::string& path) {
    return path.empty() ? std::nullopt : std::optional(read_recording(path));
}

std::string recording_text(const InputLog& log) {
    std::string text = fmt::format("{} {}\n", signature, version);
    for (const auto& [name, value] : log.saved) text += "saved " + saved_line(name, value) + "\n";
    for (int frame = 0; const Input& input : log.frames) text += frame_text(frame++, input);
    for (const PointerMove& move : log.pointer) text += pointer_text(move);
    for (const Tuning& tuning : log.tunings) text += tuning_text(tuning);
    for (const auto& [frame, scenes] : log.jumps) text += jump_text(frame, scenes);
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
    console.on_jump = [this](int frame, const std::vector<SceneCall>& scenes) { write(jump_text(frame, scenes)); };
    console.on_pointer = [this](const PointerMove& move) { write(pointer_text(move)); };
}

void Recorder::write(const std::string& lines) {
    stream_ << lines << std::flush;
    if (!stream_) throw Error(fmt::format("{}: cannot write it: {}", path_, std::strerror(errno)));
}

}  // namespace hblank
