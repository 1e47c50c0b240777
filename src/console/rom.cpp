#include "hblank/rom.hpp"

#include <algorithm>
#include <utility>

#include "base/files.hpp"
#include "base/words.hpp"
#include "console/activity.hpp"
#include "effects/parameter_text.hpp"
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
      Ports(&loader_, context().saved),
      loader_(*this, search_folders()),
      parallax_(context().parallax) {
    const RomType* type = current_activity().type;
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

Plane& Rom::add_plane(const std::string& file, std::string name) {
    return add_plane(load_bitmap(file), std::move(name));
}

Sprite& Rom::add_sprite(const std::string& file) { return add_sprite(load_tileset(file)); }

Level& Rom::add_level(const std::string& file, const LevelOptions& options) {
    LevelOptions allowed = options;
    allowed.parallax &= parallax_;
    Level& level = levels_.add(std::make_unique<Level>(loader_.level(file, allowed)));
    backdrop = level.background.value_or(backdrop);
    return level;
}

Bitmap& Rom::load_bitmap(const std::string& file) { return loader_.bitmap(file); }

Tileset& Rom::load_tileset(const std::string& file, Size tile) { return loader_.tileset(file, Grid{tile}); }

Tileset& Rom::load_tileset(const std::string& file) { return loader_.tileset(file); }

Palette& Rom::load_palette(const std::string& file) { return loader_.palette(file); }

double& Rom::tunable(std::string name, double value, double low, double high, std::string help) {
    double& number = numbers_.add(std::make_unique<double>(value));
    add_tunable({std::move(name), &number, low, high, std::move(help)});
    return number;
}

void Rom::add_tunable(Parameter parameter) {
    // Options and recordings hold it as NAME=VALUE, in any letter case.
    const std::string& name = parameter.name;
    if (trimmed(name).empty() || name.find_first_of("=\r\n") != std::string::npos) {
        throw Error("the tunable '" + name + "' needs a name of one line, with no '=' in it");
    }
    if (field_of(parameter) == nullptr) throw Error("the tunable '" + name + "' points to nothing");
    if (std::ranges::any_of(tunables_, [&](const Parameter& other) { return same_word(other.name, name); })) {
        throw Error("two tunables are named '" + name + "'");
    }
    for (const Setting& setting : context().settings) {
        if (same_word(setting.name, parameter.name)) set_parameter(parameter, setting.value);
    }
    tunables_.push_back(std::move(parameter));
}

void Rom::add_tunables(const Parameters& parameters) {
    for (const Parameter& parameter : parameters) add_tunable(parameter);
}

void Rom::breakpoint(std::string_view message, CodePlace place) const {
    if (on_breakpoint_) on_breakpoint_(message, place);
}

}  // namespace hblank
