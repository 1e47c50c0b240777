#include "history/record/history.hpp"

#include <algorithm>
#include <tuple>

#include "hblank/rom.hpp"

namespace hblank::history {
namespace {

/// On each line the handlers run by id, and then the effects.
bool made_earlier(const Event& a, const Event& b) {
    const auto order = [](const Event& e) { return std::tuple(e.line, e.cause.kind, e.by_effect() ? 0 : e.cause.id); };
    return order(a) < order(b);
}

void note_output(const Ppu& live, FrameSummary& frame) {
    if (const auto* rom = dynamic_cast<const Rom*>(&live)) frame.output = rom->frame_output();
}

}  // namespace

History::History(Ppu& live, const HistoryLimits& limits)
    : live_(live), limits_(limits), mirror_(std::make_shared<Mirror>(live)) {
    if (live.in_frame()) throw Error("history must start between two frames");
    live_.set_observer(this);
}

History::~History() { live_.set_observer(nullptr); }

const FrameRecord& History::record(int frame) {
    const StoredFrame& stored = frames_[frame - first_frame()];
    std::vector<Event>& events = unpacked_.events;
    const bool same_frame = unpacked_.number == frame && unpacked_.size == stored.size;
    if (same_frame && unpacked_.complete()) return unpacked_;

    if (stored.complete()) {
        std::vector<Event> state;
        std::vector<Event> memory;
        state.reserve(events.size());
        stored.state.unpack(state);
        stored.memory.unpack(memory);
        events.clear();
        std::ranges::merge(state, memory, std::back_inserter(events), made_earlier);
    } else {
        if (!same_frame) events.clear();
        events.insert(events.end(), events_.begin() + static_cast<std::ptrdiff_t>(events.size()), events_.end());
    }
    static_cast<FrameSummary&>(unpacked_) = stored;
    return unpacked_;
}

Mirror& History::rewind(const FrameRecord& record) {
    Mirror& mirror = *frames_[record.number - first_frame()].mirror;
    mirror.begin(frames_, record);
    return mirror;
}

Cause History::cause_of(const Effect& effect) {
    auto name = std::ranges::find(effect_names_, effect.effect_name());
    if (name == effect_names_.end()) name = effect_names_.emplace(name, effect.effect_name());
    return {Cause::Kind::effect, static_cast<int>(name - effect_names_.begin())};
}

std::string History::cause_name(int frame, Cause cause) const {
    if (cause.kind == Cause::Kind::vblank) return "VBLANK";
    return cause.kind == Cause::Kind::handler ? names(frame).handlers()[cause.id].name : effect_names_[cause.id];
}

std::string History::cause_text(int frame, Cause cause) const {
    const CodePlace place = place_of(cause);
    return (place.line > 0 ? place.file + (":" + std::to_string(place.line)) + " " : "") + cause_name(frame, cause);
}

void History::on_write(const Write& write) { events_.push_back({write, line_, cause_}); }

void History::on_added(const VideoObject& object) { mirror_->copy_new_object(object); }

void History::on_erased() {
    if (!empty() && frames_.back().mirror == mirror_) bytes_ += frames_.back().mirror_bytes = mirror_->bytes();
    mirror_ = std::make_shared<Mirror>(live_);
    ++era_;
    // They are in the new mirror already, and have the old ids.
    events_.clear();
}

void History::on_place(const CodePlace& place) {
    const std::pair key(reinterpret_cast<std::uintptr_t>(place.file), place.line);
    const auto [known, is_new] = place_numbers_.try_emplace(key, static_cast<int>(places_.size()));
    if (is_new) places_.push_back(place);
    cause_.place = known->second;
}

void History::on_frame_begin() {
    cause_ = {};
    StoredFrame frame;
    frame.number = empty() ? live_.frame() : last_frame() + 1;
    frame.size = live_.screen_size();
    frame.population = Population::of(live_);
    frame.scene_clocks = live_.scene_clocks();
    frame.mirror = mirror_;
    frame.era = era_;
    // A frame of very many writes is followed by a key frame, so that it can be dropped alone.
    frame.key = empty() || frames_.back().mirror != mirror_ ||
                (frame.number - first_frame()) % limits_.key_interval == 0 ||
                frames_.back().bytes() > limits_.most_bytes / 2 / limits_.key_interval;
    mirror_->copy_labels(live_, frame.key);
    frame.start = Snapshot(live_, frame.key ? Population{} : frames_.back().population);
    note_output(live_, frame);
    frames_.push_back(std::move(frame));
    line_ = 0;
    ++progress_;
}

void History::on_handler_begin(const Handler& handler) {
    cause_ = {Cause::Kind::handler, handler.id};
    handler_began_ = Clock::now();
}

void History::on_handler_end(const Handler& handler) {
    const std::chrono::nanoseconds spent = Clock::now() - handler_began_;
    std::vector<HandlerTime>& times = frames_.back().times;
    times.resize(live_.handlers().count());
    ++times[handler.id].calls;
    times[handler.id].nanoseconds += spent.count();
    cause_ = {};
    ++progress_;
}

void History::on_effect(const Effect& effect) { cause_ = cause_of(effect); }

void History::on_line(int line) {
    frames_.back().lines_drawn = line_ = line + 1;
    cause_ = {};
    ++progress_;
}

void History::on_frame_end() {
    StoredFrame& frame = frames_.back();
    frame.state = PackedEvents(events_, false, scratch_);
    frame.memory = PackedEvents(events_, true, scratch_);
    note_output(live_, frame);
    bytes_ += frame.bytes();
    events_.clear();
    line_ = vblank_line;
    drop_old_frames();
}

void History::drop_old_frames() {
    while (true) {
        const auto next_key = std::find_if(frames_.begin() + 1, frames_.end(), [](const auto& f) { return f.key; });
        const auto left = frames_.end() - next_key;
        const bool unwanted = left >= limits_.most_frames || bytes_ > limits_.most_bytes ||
                              (left >= limits_.least_frames && bytes_ > limits_.usual_bytes);
        if (left == 0 || !unwanted) return;
        next_key->mirror->let_go_before(frames_, next_key->number);
        std::for_each(frames_.begin(), next_key, [this](const StoredFrame& frame) { bytes_ -= frame.bytes(); });
        frames_.erase(frames_.begin(), next_key);
    }
}

}  // namespace hblank::history
