#include "history/record/mirror.hpp"

#include "ppu/video_bytes.hpp"

namespace hblank::history {
namespace {

const StoredFrame& stored(const StoredFrames& frames, int number) { return frames[number - frames.front().number]; }

}  // namespace

Mirror::Mirror(const Ppu& live) : ppu_(live.screen_size()), memory_frame_(live.frame()) { ppu_.copy_new_objects(live); }

void Mirror::copy_new_object(const VideoObject& added) {
    leave_frame();
    ppu_.copy_new_objects(added.vram());
    unlabelled_.push_back(ppu_.object(object_code(&added)));
}

void Mirror::copy_labels(const Ppu& live, bool of_all) {
    for (int device = 1; of_all && device <= static_cast<int>(Device::layer); ++device) {
        for (int id = 0; id < ppu_.object_count(Device(device)); ++id) {
            unlabelled_.push_back(ppu_.object(object_code(ppu_.object(Device(device), id))));
        }
    }
    for (; !unlabelled_.empty(); unlabelled_.pop_back()) {
        VideoObject& copy = *unlabelled_.back();
        const VideoObject& original = *live.object(object_code(&copy));
        copy.name = original.name;
        copy.level = original.level;
        copy.layer_path = original.layer_path;
    }
    for (const Handler& handler : live.handlers()) {
        if (handler.id == ppu_.handlers().count()) {
            leave_frame();
            // A place's file is a literal of the ROM's, which outlives the history.
            ppu_.add_handler(handler.name, [](int) {}, {}, handler.added_at).muted = true;
        }
        ppu_.handlers()[handler.id].lines = handler.lines;
        ppu_.handlers()[handler.id].enabled = handler.enabled;
    }
}

std::size_t Mirror::bytes() const {
    return video_bytes(ppu_) + sizeof(Sprite) * ppu_.sprites().count() + sizeof(Color) * ppu_.width() * ppu_.height();
}

void Mirror::begin(const StoredFrames& frames, const FrameRecord& record) {
    leave_frame();
    seek_memory(frames, record.number);
    seek_state(frames, record);
    if (ppu_.screen_size() != record.size) ppu_.resize(record.size);
    ppu_.restart_at(record.number);
    ppu_.set_scene_clocks(record.scene_clocks);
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
