// Takes the place of the rest of this folder in a build without Dear ImGui.

#include "debugger/debugger.hpp"

namespace hblank {

std::unique_ptr<View> make_debugger(SdlWindow& /*window*/, Transport& /*transport*/) { return nullptr; }

}  // namespace hblank
