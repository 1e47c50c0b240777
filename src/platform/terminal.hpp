#pragma once

namespace hblank::platform {

/// Whether a person is likely to be watching the standard error stream.
bool errors_go_to_terminal();

}  // namespace hblank::platform
