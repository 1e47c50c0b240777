#pragma once

namespace hblank {

/// If a ROM crashes on this thread, its handler, frame and line go to standard error.
void report_crashes();

/// The same, once, for a ROM on any thread that spends seconds on one line or VBLANK. The ROM is left running.
void report_endless_loops();

}  // namespace hblank
