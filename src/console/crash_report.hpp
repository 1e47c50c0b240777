#pragma once

namespace hblank {

/// If a ROM crashes on this thread, its handler, frame and line go to standard error.
void report_crashes();

}  // namespace hblank
