#pragma once

#include <memory>

#include "transport/transport.hpp"
#include "window/sdl_window.hpp"
#include "window/view.hpp"

namespace hblank {

/// The raster debugger: a view of a transport that keeps a history. While it has the window, a small one grows.
/// Null in a build without Dear ImGui.
std::unique_ptr<View> make_debugger(SdlWindow& window, Transport& transport);

}  // namespace hblank
