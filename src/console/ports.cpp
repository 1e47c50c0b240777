#include "hblank/ports.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

#include "base/files.hpp"
#include "base/words.hpp"
#include "console/keys.hpp"
#include "console/ports_state.hpp"
#include "console/saved_text.hpp"
#include "console/sound_check.hpp"
#include "hblank/assets.hpp"

namespace hblank {
namespace {

constexpr std::size_t most_records = 4096;
/// So many of each kind need no memory to be found in mid-game.
constexpr std::size_t usual_records = 64;

void check_player(int player) {
    if (player < 0 || player >= player_count) {
        throw Error("there is no player " + std::to_string(player) + ": the pads are 0 and 1");
    }
}

/// A game works these out from distances, so one that is out of range is clamped.
double level_within(double value, double low, std::string_view file, const char* what) {
    if (std::isnan(value)) throw Error(printable(file) + ": its " + what + " is not a number");
    return std::clamp(value, low, 1.0);
}

/// The frame's record of that name, which is added if there is none.
template <class Record>
Record& record_named(std::vector<Record>& records, std::string_view name) {
    const int place = find_name(records, name);
    if (place >= 0) return records[place];
    records.emplace_back().name = name;
    return records.back();
}

template <class Kind>
const Kind* find_saved(const SavedValues& values, std::string_view name) {
    const auto found = values.find(name);
    return found == values.end() ? nullptr : std::get_if<Kind>(&found->second);
}

}  // namespace

void Ports::State::begin_frame(int number) {
    if (std::exchange(frame, number) == number) return;
    output.sounds.clear();
    output.saves.clear();
    output.watches.clear();
    output.boxes.clear();
    output.quits = false;
    follow_fade();
}

void Ports::State::start_with(const SavedValues& values) {
    saved = values;
    saved_bytes = 0;
    for (const auto& [name, value] : saved) saved_bytes += saved_size(name, value);
}

void Ports::State::store(std::string_view name, std::optional<SavedValue> value) {
    check_saved_value(name, value.value_or(0.0));
    const auto old = saved.find(name);
    const std::size_t others = saved_bytes - (old == saved.end() ? 0 : saved_size(name, old->second));
    const std::size_t bytes = others + (value ? saved_size(name, *value) : 0);
    check_saved_size(name, bytes);
    saved_bytes = bytes;
    saved_is_used = true;
    if (value) {
        saved.insert_or_assign(std::string(name), *value);
    } else if (old != saved.end()) {
        saved.erase(old);
    }
    output.saves.push_back({std::string(name), std::move(value)});
}

const FrameOutput::File& Ports::State::sound_file(std::string_view name) {
    if (const auto known = sound_files.find(name); known != sound_files.end()) return known->second;
    FrameOutput::File file{std::string(name), loader->find(std::string(name))};
    failing_in(file.path, [&] { check_sound(read_file(file.path, largest_sound_file)); });
    return sound_files[std::string(name)] = std::move(file);
}

void Ports::State::fade_music(double volume, int frames, bool stops) {
    // Asking for the same fade in every frame must not hold it at its start.
    const bool is_under_way = fade.to == volume && fade.stops == stops && fade.frames == frames;
    if (!is_under_way) fade = {output.music.volume, volume, frame, frames, stops};
    follow_fade();
}

void Ports::State::follow_fade() {
    const int passed = frame - fade.start;
    const bool is_over = passed >= fade.frames;
    output.music.volume = is_over ? fade.to : fade.from + (fade.to - fade.from) * passed / fade.frames;
    if (is_over && fade.stops) output.music = {};
}

Ports::Ports(Loader* loader, const SavedValues& values) : ports_(std::make_shared<State>()) {
    ports_->loader = loader;
    ports_->keys = usual_keys();
    ports_->start_with(values);
    ports_->output.sounds.reserve(usual_records);
    ports_->output.saves.reserve(usual_records);
    ports_->output.watches.reserve(usual_records);
    ports_->output.boxes.reserve(usual_records);
}

const Pad& Ports::pad(int player) const {
    check_player(player);
    return ports_->pads[player];
}

const Pointer& Ports::pointer() const {
    ports_->pointer_is_used = true;
    return ports_->pointer;
}

void Ports::bind_key(std::string_view key, Button button, int player) const {
    check_player(player);
    const int place = key_named(key);
    std::erase_if(ports_->keys, [&](const KeyBinding& old) { return old.key == place; });
    ports_->keys.push_back({place, button, player});
}

void Ports::unbind_keys() const { ports_->keys.clear(); }

void Ports::play_sound(std::string_view file, const SoundOptions& options) const {
    const FrameOutput::Sound sound{
        &ports_->sound_file(file),
        {level_within(options.volume, 0, file, "volume"), level_within(options.pan, -1, file, "pan")}};
    if (ports_->output.sounds.size() < most_records) ports_->output.sounds.push_back(sound);
}

void Ports::play_music(std::string_view file, const MusicOptions& options) const {
    const FrameOutput::File& found = ports_->sound_file(file);
    const double volume = level_within(options.volume, 0, file, "volume");
    FrameOutput::Music& music = ports_->output.music;
    if (!options.loop || !music.loop || music.file->path != found.path) {
        music = {&found, ports_->frame, 0, options.loop};
        ports_->fade = {};
    }
    ports_->fade_music(volume, options.fade, false);
}

void Ports::stop_music(int fade) const { ports_->fade_music(0, fade, true); }

int Ports::saved(std::string_view name, int otherwise) const {
    return static_cast<int>(std::clamp<double>(saved(name, static_cast<double>(otherwise)), INT_MIN, INT_MAX));
}

double Ports::saved(std::string_view name, double otherwise) const {
    const auto* number = find_saved<double>(saved_values(), name);
    return number != nullptr ? *number : otherwise;
}

std::string Ports::saved(std::string_view name, std::string_view otherwise) const {
    const auto* text = find_saved<std::string>(saved_values(), name);
    return text != nullptr ? *text : std::string(otherwise);
}

const SavedValues& Ports::saved_values() const {
    ports_->saved_is_used = true;
    return ports_->saved;
}

void Ports::save(std::string_view name, double number) const { ports_->store(name, number); }

void Ports::save(std::string_view name, std::string_view text) const { ports_->store(name, std::string(text)); }

void Ports::erase_saved(std::string_view name) const { ports_->store(name, std::nullopt); }

void Ports::quit() const { ports_->output.quits = true; }

void Ports::watch(std::string_view name, double value) const {
    if (ports_->output.watches.size() < most_records) record_named(ports_->output.watches, name).value = value;
}

void Ports::show_box(Rect area, Color color, std::string_view label) const {
    if (ports_->output.boxes.size() < most_records) ports_->output.boxes.push_back({area, color, std::string(label)});
}

const FrameOutput& Ports::frame_output() const { return ports_->output; }

const std::vector<KeyBinding>& Ports::key_bindings() const { return ports_->keys; }

}  // namespace hblank
