#pragma once

// Ctrl-C, and the system's other requests to stop.
namespace hblank::platform {

/// From now on, an interrupt removes the leftovers before it ends the program.
void remove_leftovers_on_interrupt();

/// While this is on, the first interrupt only makes interrupted() true. It acts when this is turned off.
void defer_interrupts(bool on);
bool interrupted();

}  // namespace hblank::platform
