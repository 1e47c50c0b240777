#include "history/record/mirror.hpp"

namespace hblank::history {
namespace {

const StoredFrame& stored(const StoredFrames& frames, int number) { return frames[number - frames.front().number]; }

}  // namespace

Mirror::Mirror(const Vram& live) : ppu_(live.screen_size()), memory_frame_(live.frame()) {
    ppu_.copy_new_objects(live);
}

void Mirror::copy_new_objects(const Vram& live) {
    leave_frame();
    ppu_.copy_new_objects(live);
}

void Mirror::begin(const StoredFrames& frames, const FrameRecord& record) {
    leave_frame();
    seek_memory(frames, record.number);
    seek_state(frames, record);
    if (ppu_.screen_size() != record.size) ppu_.resize(record.size);
    ppu_.restart_at(record.number);
    ppu_.begin_frame();

    for (const Event& event : record.events_of(vblank_line)) {
        if (is_memory(event.write.address.device)) write(event.write.address, event.write.after);
    }
    for (int id = record.population.planes; id < ppu_.planes().count(); ++id) ppu_.planes()[id].visible = false;
    for (int id = record.population.sprites; id < ppu_.sprites().count(); ++id) ppu_.sprites()[id].visible = false;
    for (int id = record.population.layers; id < ppu_.object_layers().count(); ++id)
        ppu_.object_layers()[id].visible = false;
}

void Mirror::write(const Address& address, std::int64_t value) {
    if (is_memory(address.device)) undo_.push_back({address, ppu_.peek(address), value});
    ppu_.poke(address, value);
}

void Mirror::let_go_before(const StoredFrames& frames, int frame) {
    if (memory_frame_ >= frame) return;
    leave_frame();
    seek_memory(frames, frame);
}

void Mirror::leave_frame() {
    if (ppu_.in_frame()) ppu_.restart_at(ppu_.frame());
    for (; !undo_.empty(); undo_.pop_back()) ppu_.poke(undo_.back().address, undo_.back().before);
}

void Mirror::seek_memory(const StoredFrames& frames, int frame) {
    events_.clear();
    while (memory_frame_ < frame) {
        stored(frames, memory_frame_++).memory.unpack(events_);
        for (const Event& event : events_) ppu_.poke(event.write.address, event.write.after);
        events_.clear();
    }
    while (memory_frame_ > frame) {
        stored(frames, --memory_frame_).memory.unpack(events_);
        for (; !events_.empty(); events_.pop_back())
            ppu_.poke(events_.back().write.address, events_.back().write.before);
    }
}

void Mirror::seek_state(const StoredFrames& frames, const FrameRecord& record) {
    int frame = record.number;
    while (frame != state_frame_ && !stored(frames, frame).key) --frame;
    if (frame != state_frame_) stored(frames, frame).start.restore(ppu_);

    while (frame < record.number) {
        const StoredFrame& next = stored(frames, ++frame);
        events_.clear();
        next.state.unpack(events_, vblank_line);
        // The frame being drawn is not packed yet.
        for (const Event& event : next.complete() ? events_ : record.events_of(vblank_line)) {
            if (!is_memory(event.write.address.device)) ppu_.poke(event.write.address, event.write.after);
        }
        next.start.restore(ppu_);
    }
    state_frame_ = frame;
}

}  // namespace hblank::history
