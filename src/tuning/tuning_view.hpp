#pragma once

#include <memory>

#include "transport/transport.hpp"
#include "tuning/tuner.hpp"
#include "window/sdl_window.hpp"
#include "window/view.hpp"

namespace hblank {

/// The picture, with its effects and layers beside it. The transport must be fed by the tuner.
/// Null in a build without Dear ImGui.
std::unique_ptr<View> make_tuning_view(SdlWindow& window, Transport& transport, Tuner& tuner);

}  // namespace hblank
