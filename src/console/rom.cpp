#include "hblank/rom.hpp"

#include <algorithm>
#include <utility>

#include "base/files.hpp"
#include "base/words.hpp"
#include "console/activity.hpp"
#include "console/scene_stack.hpp"
#include "platform/paths.hpp"

namespace hblank {

namespace {

/// That of the ROM that a Console is making. A ROM that is made without one looks in the working folder.
const RomContext& context() {
    static const RomContext alone{.folders = {"."}};
    return current_activity().context != nullptr ? *current_activity().context : alone;
}

std::vector<std::string> search_folders() {
    std::vector<std::string> folders = context().folders;
    if (Fence::is_up()) return folders;
    if (const auto installed = platform::assets_folder(); !installed.empty()) folders.push_back(installed.string());
    return folders;
}

}  // namespace

Rom::Rom(Size screen)
    : Ppu(context().screen.value_or(screen)),
      GameCode(*this, Ports(&loader_, context().saved)),
      loader_(*this, search_folders()),
      parallax_(context().parallax),
      settings_(context().settings) {
    const RomType* type = current_activity().type;
    scenes_ = std::make_unique<SceneStack>(*this, type != nullptr ? type->scene_types : nullptr);
    if (type != nullptr) {
        join_console();
        set_in_game_code(true);
    }
    if (type != nullptr && !type->has_hblank) return;
    add_handler("on_hblank", [this](int at) { on_hblank(at); }, {}, type != nullptr ? type->defined_at : CodePlace{});
}

Rom::~Rom() {
    if (context().files_tried != nullptr) *context().files_tried = loader_.files();
}

const std::vector<SceneCall>& Rom::scenes() const { return scenes_->calls(); }

void Rom::add_scene_type(SceneType type) { scenes_->add_type(std::move(type)); }

void Rom::forget_scenes(int first) {
    levels_.erase_if([&](const Level& level) { return level.tileset().scene() >= first; });
    for (auto at = std::ssize(tunables_) - 1; at >= 0; --at) {
        if (tunable_scenes_[at] < first) continue;
        tunables_.erase(tunables_.begin() + at);
        tunable_scenes_.erase(tunable_scenes_.begin() + at);
    }
    erase_scenes(first);
}

void Rom::keep_setting(const Setting& setting) {
    std::erase_if(settings_, [&](const Setting& old) { return same_word(old.name, setting.name); });
    settings_.push_back(setting);
}

}  // namespace hblank
