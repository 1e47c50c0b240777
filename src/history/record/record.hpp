#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "hblank/ports.hpp"
#include "hblank/vram.hpp"

namespace hblank::history {

/// The line of a write made in VBLANK.
inline constexpr int vblank_line = -1;

/// Who made a write.
struct Cause {
    enum class Kind : std::uint8_t { vblank, handler, effect };

    Kind kind = Kind::vblank;
    int id = 0;     ///< Of the handler, or for History::cause_name if it is an effect.
    int place = 0;  ///< For History::place_of. 0 unless a script made it.

    friend bool operator==(Cause, Cause) = default;
};

struct Event {
    Write write;
    int line = vblank_line;
    Cause cause;

    bool by_effect() const { return cause.kind == Cause::Kind::effect; }
};

/// How many there were of each thing that a frame saves and restores.
struct Population {
    int planes = 0;
    int sprites = 0;
    int palettes = 0;
    int columns = 0;
    int layers = 0;

    /// Each device, with its count.
    static constexpr std::array<std::pair<Device, int Population::*>, 5> devices() {
        return {{{Device::plane, &Population::planes},
                 {Device::sprite, &Population::sprites},
                 {Device::palette, &Population::palettes},
                 {Device::columns, &Population::columns},
                 {Device::layer, &Population::layers}}};
    }

    static Population of(const Vram& vram);
    /// False for an object that was added later.
    bool has(Device device, int object) const;
};

/// What one handler did in one frame.
struct HandlerTime {
    int calls = 0;
    std::int64_t nanoseconds = 0;
};

/// All that is known of a frame, apart from its writes.
struct FrameSummary {
    int number = 0;
    Size size;
    int lines_drawn = 0;  ///< Under the height while the frame is being drawn.
    int era = 0;          ///< Goes up when a scene ends. An id means the same in all frames of one era.
    Population population;
    std::vector<int> scene_clocks;
    std::vector<HandlerTime> times;  ///< By handler id.
    FrameOutput output;              ///< What its handlers sent out is here once it is complete.

    bool complete() const { return lines_drawn == size.height; }
    HandlerTime time_of(int handler) const { return handler < std::ssize(times) ? times[handler] : HandlerTime{}; }
};

struct FrameRecord : FrameSummary {
    std::vector<Event> events;  ///< In the order made, from VBLANK on.

    /// Those of an inclusive range of lines.
    std::span<const Event> events_of(int first, int last) const;
    std::span<const Event> events_of(int line) const { return events_of(line, line); }

    /// The write that gave the address the value that `line` was drawn with. Null if it is from an earlier frame.
    const Event* last_write(const Address& address, int line) const;

    /// For each event, whether game code replaced its value before any line was drawn.
    /// A write that builds on the value replaces nothing, and nor does an effect.
    std::vector<bool> overwritten() const;
};

/// Differs for each address.
constexpr std::uint64_t address_key(const Address& address) {
    return (static_cast<std::uint64_t>(address.device) << 56) | (static_cast<std::uint64_t>(address.object) << 32) |
           static_cast<std::uint32_t>(address.index);
}

}  // namespace hblank::history
