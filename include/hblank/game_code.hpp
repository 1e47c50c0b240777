#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "hblank/assets.hpp"
#include "hblank/parameter.hpp"
#include "hblank/ports.hpp"
#include "hblank/ppu.hpp"
#include "hblank/scene_call.hpp"

namespace hblank {

class Rom;

/// The calls that a Rom and a Scene both have. Files are looked for beside the ROM, then among the installed assets.
class GameCode : public Ports {
public:
    GameCode(const GameCode&) = delete;
    GameCode& operator=(const GameCode&) = delete;

    /// A plane that shows a picture, named after the file unless given a name.
    Plane& add_plane(const std::string& file, std::string name = {});
    /// A sprite that shows a whole picture, or the first frame of a JSON sprite sheet.
    Sprite& add_sprite(const std::string& file);
    /// A plane for each layer of a Tiled map. The map's own colour, if it has one, becomes the backdrop.
    Level& add_level(const std::string& file, const LevelOptions& options = {});

    /// Bends all the planes and tile objects of a level with one effect.
    template <class E>
    Running<E>& add_effect(Level& level, E settings) {
        auto effect = std::make_shared<Running<E>>(std::move(settings));
        bind_effect(level, effect);
        return *effect;
    }
    void bind_effect(Level& level, const std::shared_ptr<Effect>& effect);

    Bitmap& load_bitmap(const std::string& file);
    /// A picture cut into tiles of one size.
    Tileset& load_tileset(const std::string& file, Size tile);
    /// An Aseprite or TexturePacker sheet, or a picture as one tile.
    Tileset& load_tileset(const std::string& file);
    Palette& load_palette(const std::string& file);
    /// A BMFont file, or a picture with a character in each cell.
    Font load_font(const std::string& file) { return loader().font(file); }
    Font load_font(const std::string& file, const FontGrid& grid) { return loader().font(file, grid); }
    /// For the rarer ways to load.
    Loader& loader();

    /// A number that `--set` and the debugger's sliders can change. Keep the reference. It lasts for the whole run,
    /// and a scene that asks for it again gets it as it has been tuned.
    double& tunable(std::string name, double value, double low, double high, std::string help = {});
    /// The same for a field of any kind, or for many: `add_tunables(wave.all_parameters())`.
    /// The fields must live as long as the ROM or scene that adds them.
    void add_tunable(Parameter parameter);
    void add_tunables(const Parameters& parameters);

    /// Pauses here if the debugger is open, and otherwise does nothing.
    void breakpoint(std::string_view message = {}, CodePlace place = CodePlace::here()) const;

    // A change of scene happens as the next frame begins. Of several, the last counts, but go_to() outranks the others.

    /// Ends every scene, and starts `T(arguments...)`. They can be numbers, enums and strings.
    template <class T, class... Arguments>
    void go_to(const Arguments&... arguments) {
        go_to(detail::scene_call<T>(arguments...));
    }
    /// Starts a scene in front of the others, which stand still until it is popped.
    template <class T, class... Arguments>
    void push(const Arguments&... arguments) {
        push(detail::scene_call<T>(arguments...));
    }
    /// Ends the scene in front.
    void pop();
    void go_to(const SceneCall& call);
    void push(const SceneCall& call);

protected:
    GameCode(Rom& game, const Ports& ports) : Ports(ports), own_rom_(&game) {}
    ~GameCode() = default;

private:
    friend class Scene;

    Rom* own_rom_;
};

}  // namespace hblank
