#include "hblank/game_code.hpp"

#include <algorithm>
#include <utility>

#include "base/files.hpp"
#include "base/words.hpp"
#include "console/activity.hpp"
#include "console/scene_stack.hpp"
#include "effects/parameter_text.hpp"

namespace hblank {

Plane& GameCode::add_plane(const std::string& file, std::string name) {
    return own_rom_->add_plane(loader().source(file), std::move(name));
}

Sprite& GameCode::add_sprite(const std::string& file) { return own_rom_->add_sprite(load_tileset(file)); }

Level& GameCode::add_level(const std::string& file, const LevelOptions& options) {
    LevelOptions allowed = options;
    allowed.parallax &= own_rom_->parallax_;
    Level& level = own_rom_->levels_.add(std::make_unique<Level>(loader().level(file, allowed)));
    own_rom_->backdrop = level.background.value_or(own_rom_->backdrop);
    return level;
}

void GameCode::bind_effect(Level& level, const std::shared_ptr<Effect>& effect) {
    const std::vector<VideoObject*> targets = level.targets();
    if (targets.empty()) throw Error("the level " + level.name + " has nothing for an effect to bend");
    for (VideoObject* target : targets) own_rom_->Ppu::bind_effect(*target, effect);
}

Bitmap& GameCode::load_bitmap(const std::string& file) { return loader().bitmap(file); }

Tileset& GameCode::load_tileset(const std::string& file, Size tile) { return loader().tileset(file, Grid{tile}); }

Tileset& GameCode::load_tileset(const std::string& file) { return loader().tileset(file); }

Palette& GameCode::load_palette(const std::string& file) { return loader().palette(file); }

Loader& GameCode::loader() { return own_rom_->loader_; }

double& GameCode::tunable(std::string name, double value, double low, double high, std::string help) {
    Rom& rom = *own_rom_;
    for (std::size_t at = 0; rom.adding_scene() > 0 && at < rom.tunables_.size(); ++at) {
        double* const* known = std::get_if<double*>(&rom.tunables_[at].value);
        if (known != nullptr && rom.tunable_scenes_[at] == 0 && same_word(rom.tunables_[at].name, name)) return **known;
    }
    double& number = rom.numbers_.add(std::make_unique<double>(value));
    add_tunable({std::move(name), &number, low, high, std::move(help)});
    rom.tunable_scenes_.back() = 0;
    return number;
}

void GameCode::add_tunable(Parameter parameter) {
    // Options and recordings hold it as NAME=VALUE, in any letter case.
    const std::string& name = parameter.name;
    if (trimmed(name).empty() || name.find_first_of("=\r\n") != std::string::npos) {
        throw Error("the tunable '" + name + "' needs a name of one line, with no '=' in it");
    }
    if (field_of(parameter) == nullptr) throw Error("the tunable '" + name + "' points to nothing");
    if (std::ranges::any_of(own_rom_->tunables_, [&](const Parameter& other) { return same_word(other.name, name); })) {
        throw Error("two tunables are named '" + name + "'");
    }
    for (const Setting& setting : own_rom_->settings_) {
        if (!same_word(setting.name, parameter.name)) continue;
        failing_in(place_of(setting), [&] { set_parameter(parameter, setting.value); });
    }
    own_rom_->tunables_.push_back(std::move(parameter));
    own_rom_->tunable_scenes_.push_back(own_rom_->adding_scene());
}

void GameCode::add_tunables(const Parameters& parameters) {
    for (const Parameter& parameter : parameters) add_tunable(parameter);
}

void GameCode::breakpoint(std::string_view message, CodePlace place) const {
    if (own_rom_->on_breakpoint_) own_rom_->on_breakpoint_(message, place);
}

void GameCode::go_to(const SceneCall& call) { own_rom_->scenes_->go_to({call}); }

void GameCode::push(const SceneCall& call) { own_rom_->scenes_->push(call); }

void GameCode::pop() { own_rom_->scenes_->pop(); }

}  // namespace hblank
