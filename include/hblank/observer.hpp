#pragma once

#include <cstdint>

#include "hblank/video_object.hpp"

namespace hblank {

class Effect;
struct CodePlace;
struct Handler;

/// One writable thing in the PPU. What `index` counts, and how its value is coded, depends on the device:
///
/// | screen, plane, sprite | a place in registers(device) | see RegisterType                |
/// | palette               | an entry                     | the Color's four bytes          |
/// | bitmap                | y * width + x                | the index, or the Color's bytes |
/// | map                   | row * columns + column       | TileMap::pack                   |
/// | columns               | a column                     | Fixed::raw                      |
/// | displacement          | y * width + x                | the Shift's four bytes          |
struct Address {
    Device device = Device::screen;
    int object = 0;
    int index = 0;

    friend bool operator==(const Address&, const Address&) = default;
};

struct Write {
    Address address;
    std::int64_t before = 0;
    std::int64_t after = 0;
    /// The handler or effect read `before` first, as `scroll_x += 3` does, so the earlier write still counts.
    /// It is known of Fixed registers, a sprite's registers, palette entries and column offsets.
    bool builds_on = false;
};

/// Hears all that the PPU does. Writes that change nothing are not reported, nor is the undoing of an
/// effect's writes after its line or of the handlers' after the frame. It must not write to the PPU.
class Observer {
public:
    Observer() = default;
    Observer(const Observer&) = delete;
    Observer& operator=(const Observer&) = delete;
    virtual ~Observer() = default;

    /// Comes before the store, except for screen and plane registers. Those are compared after each
    /// handler and effect, and before each frame and line for writes made outside them.
    virtual void on_write(const Write& /*write*/) {}
    virtual void on_added(const VideoObject& /*object*/) {}

    /// A scene has ended, in VBLANK. Its objects and handlers are gone, and the rest may have new ids.
    virtual void on_erased() {}

    /// The writes from here to the end of this handler, effect or VBLANK are made by that line of a script.
    virtual void on_place(const CodePlace& /*place*/) {}

    /// After the writes of VBLANK, before line 0's handlers.
    virtual void on_frame_begin() {}
    /// The writes between these two are the handler's. The second also comes if it throws.
    virtual void on_handler_begin(const Handler& /*handler*/) {}
    virtual void on_handler_end(const Handler& /*handler*/) {}
    /// The writes from here to the next on_effect or on_line are the effect's, and hold for one line.
    virtual void on_effect(const Effect& /*effect*/) {}
    /// The line has just been drawn (or skipped), and the registers are still those it was drawn with.
    virtual void on_line(int /*line*/) {}
    /// After the registers, palettes and sprites are restored and frame() has gone up.
    virtual void on_frame_end() {}
};

}  // namespace hblank
