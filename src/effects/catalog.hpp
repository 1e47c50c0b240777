#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hblank/ppu.hpp"

// The built-in effects by name, and effects as command-line text.
namespace hblank {

struct EffectPreset {
    std::string_view name;
    std::shared_ptr<Effect> (*make)();
};

struct EffectKind {
    std::string_view name;
    std::string_view summary;
    std::shared_ptr<Effect> (*make)();  ///< With its defaults.
    std::span<const EffectPreset> presets = {};
};

std::span<const EffectKind> effect_kinds();

struct EffectRequest {
    std::shared_ptr<Effect> effect;
    std::string plane;  ///< Empty for every plane.
};

/// From "NAME[:key=value,...]". An Error names what is wrong and lists what would be right.
EffectRequest parse_effect(std::string_view text);

/// The same text in parts, as it was typed.
struct EffectWords {
    std::string name;
    std::vector<std::pair<std::string, std::string>> settings = {};

    std::string text() const;
};

EffectWords effect_words(std::string_view text);

/// An Error if that field is a parameter of a built-in effect, and has a value that parse_effect would refuse.
void check_typed_value(Effect& effect, const void* field);

/// Parses the text and binds the effect to every plane and object layer, or to those that `plane=` names.
/// See find_layer(). A plane's number will do too.
Effect& add_effect_from_text(Ppu& ppu, std::string_view text);
/// The second half of that. While a scene is being made, it binds only that scene's. The effect goes by the ROM's
/// clock.
void bind_request(Ppu& ppu, const EffectRequest& request);

/// What parse_effect reads back as this effect, without the values that are defaults. Not quoted for a shell.
std::string effect_text(Effect& effect, std::string_view plane = {});

}  // namespace hblank
