#include "hblank/video_object.hpp"

#include "hblank/error.hpp"
#include "hblank/registers.hpp"
#include "hblank/vram.hpp"

namespace hblank {

void detail::fail_id(int id, int count) {
    const std::string valid = count > 0 ? "they run from 0 to " + std::to_string(count - 1) : "it is empty";
    throw Error("the bank has no number " + std::to_string(id) + "; " + valid);
}

int VideoObject::clock() const { return vram().clock(scene_); }

Lifetime VideoObject::lifetime() const {
    if (!alive_) alive_ = std::make_shared<char>();
    return alive_;
}

void VideoObject::announce(int index, std::int64_t before, std::int64_t after, bool builds_on) {
    if (before != after) vram().note_write(*this, {{device(), id(), index}, before, after, builds_on});
}

void VideoObject::fail(const std::string& cause) const {
    const std::string label = name.empty() ? "" : " (" + name + ")";
    throw Error(std::string(device_name(device())) + " " + std::to_string(id()) + label + ": " + cause);
}

void VideoObject::fail_range(const char* what, int index, int count) const {
    const std::string valid = count > 0 ? "they run from 0 to " + std::to_string(count - 1) : "it has none";
    fail(std::string("there is no ") + what + " " + std::to_string(index) + "; " + valid);
}

}  // namespace hblank
