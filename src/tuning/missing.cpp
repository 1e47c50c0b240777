// Takes the place of view/ in a build without Dear ImGui.

#include "tuning/tuning_view.hpp"

namespace hblank {

std::unique_ptr<View> make_tuning_view(SdlWindow& /*window*/, Transport& /*transport*/, Tuner& /*tuner*/) {
    return nullptr;
}

}  // namespace hblank
