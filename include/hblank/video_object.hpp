#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hblank {

class Vram;

enum class Device : std::uint8_t { screen, plane, sprite, palette, bitmap, map, tileset, columns, displacement, layer };

/// An object's place in video memory. Only the Vram makes one.
class Slot {
    friend class Vram;
    friend class VideoObject;
    Slot(Vram& vram, Device device, int id) : vram_(&vram), id_(id), device_(device) {}

    Vram* vram_;
    int id_;
    Device device_;
};

/// Expires when something is erased. For code that keeps a pointer longer than a scene may last.
using Lifetime = std::weak_ptr<const void>;

/// Something in video memory. It lives, at one address, as long as its PPU or the scene that added it: hold it by
/// reference.
class VideoObject {
public:
    VideoObject(const VideoObject&) = delete;
    VideoObject& operator=(const VideoObject&) = delete;

    Device device() const { return slot_.device_; }
    /// Counts from 0 among the objects of its device, in the order added. Ids close up when a scene ends.
    int id() const { return slot_.id_; }
    /// The scene that it ends with, counted from 1 at the back. 0 if it lasts for the whole run.
    int scene() const { return scene_ > 0 ? scene_ : 0; }
    /// The frame by which its animations go: that of its scene, if it has one.
    int clock() const;
    Lifetime lifetime() const;
    const Vram& vram() const { return *slot_.vram_; }
    Vram& vram() { return *slot_.vram_; }

    /// For lookups, messages and the debugger.
    std::string name;
    /// The name of the level that it came with, if any.
    std::string level;
    /// Of a level's plane or sprite: the names of its layer's groups, then the layer's own.
    std::vector<std::string> layer_path;
    /// Unless empty, the message of the Error that showing this source or sprite is: its art could not be loaded.
    std::string lacks;
    /// Planes and sprites of a higher tier are in front of all those of a lower one, whatever their depth or priority.
    /// It is no register: set it in VBLANK, just after adding the object.
    int tier = 0;

    /// As in "stage1/water". Without a level, the name alone.
    std::string full_name() const { return level.empty() ? name : level + "/" + name; }
    /// By its name or its full name.
    bool is_named(std::string_view wanted) const { return !name.empty() && (name == wanted || full_name() == wanted); }

protected:
    explicit VideoObject(const Slot& slot) : slot_(slot) {}
    ~VideoObject() = default;

    /// Whether the next write must first be announced. Most need not: that keeps them cheap.
    bool watched() const { return watched_; }
    void announce(int index, std::int64_t before, std::int64_t after, bool builds_on = false);
    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void fail_range(const char* what, int index, int count) const;

    void check_range(const char* what, int index, int count) const {
        if (index < 0 || index >= count) fail_range(what, index, count);
    }

private:
    friend class Vram;

    /// For art whose scene has ended, but which something else still shows.
    static constexpr int orphan = -1;

    Slot slot_;
    int scene_ = 0;
    mutable std::shared_ptr<const void> alive_;
    bool watched_ = true;
    bool changed_ = false;
    bool saved_ = false;
};

}  // namespace hblank
