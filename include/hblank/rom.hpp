#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>

#include "hblank/assets.hpp"
#include "hblank/level.hpp"
#include "hblank/parameter.hpp"
#include "hblank/ports.hpp"
#include "hblank/ppu.hpp"

namespace hblank {

/// Game code: derive from it, load art in the constructor, and end the file with HBLANK_ROM(YourType).
/// Files are looked for beside the ROM, then among the installed assets.
/// A ROM should depend on nothing but frame() and its Ports, so that a replay or a reload repeats it.
class Rom : public Ppu, public Ports {
public:
    /// `--size` takes the place of `screen`.
    explicit Rom(Size screen = default_screen);
    ~Rom() override;

    /// Once a frame, after the pads are read and before line 0. Its writes stay.
    virtual void on_vblank() {}
    /// Just before each line is drawn, ahead of any other handler. Its writes last to the end of the frame.
    virtual void on_hblank(int /*line*/) {}

    /// One line, for `hblank list`.
    std::string description;

    using Ports::save;
    using Ports::watch;

    using Ppu::add_plane;
    using Ppu::add_sprite;
    /// A plane that shows a picture, named after the file unless given a name.
    Plane& add_plane(const std::string& file, std::string name = {});
    /// A sprite that shows a whole picture, or the first frame of a JSON sprite sheet.
    Sprite& add_sprite(const std::string& file);
    /// A plane for each layer of a Tiled map. The map's own colour, if it has one, becomes the backdrop.
    Level& add_level(const std::string& file, const LevelOptions& options = {});
    const Bank<Level>& levels() const { return levels_; }
    Bank<Level>& levels() { return levels_; }

    Bitmap& load_bitmap(const std::string& file);
    /// A picture cut into tiles of one size.
    Tileset& load_tileset(const std::string& file, Size tile);
    /// An Aseprite or TexturePacker sheet, or a picture as one tile.
    Tileset& load_tileset(const std::string& file);
    Palette& load_palette(const std::string& file);
    /// For the rarer ways to load.
    Loader& loader() { return loader_; }

    /// A number that `--set` and the debugger's sliders can change. Keep the reference.
    double& tunable(std::string name, double value, double low, double high, std::string help = {});
    /// The same for a field of any kind, or for many: `add_tunables(wave.all_parameters())`.
    /// The fields must live as long as the ROM.
    void add_tunable(Parameter parameter);
    void add_tunables(const Parameters& parameters);
    const Parameters& tunables() const { return tunables_; }

    /// Pauses here if the debugger is open, and otherwise does nothing.
    void breakpoint(std::string_view message = {}, CodePlace place = CodePlace::here()) const;

private:
    friend class Console;

    Loader loader_;
    bool parallax_;
    Bank<Level> levels_;
    Bank<double> numbers_;
    Parameters tunables_;
    std::function<void(std::string_view, CodePlace)> on_breakpoint_;
};

/// How to make one kind of ROM.
struct RomType {
    std::function<std::unique_ptr<Rom>()> make;
    bool has_hblank = false;
    CodePlace defined_at = {};
};

/// For a ROM whose constructor takes arguments. They are copied.
template <class T, class... Arguments>
RomType rom_type_at(CodePlace place, const Arguments&... arguments) {
    constexpr bool inherits_hblank = requires { requires std::is_same_v<decltype(&T::on_hblank), void (Rom::*)(int)>; };
    return {[arguments...] { return std::unique_ptr<Rom>(new T(arguments...)); }, !inherits_hblank, place};
}

template <class T>
RomType rom_type(CodePlace place = CodePlace::here()) {
    return rom_type_at<T>(place);
}

}  // namespace hblank

// The built-in ROMs share one program, so the build gives each a name of its own.
#ifndef HBLANK_ROM_ENTRY
#define HBLANK_ROM_ENTRY hblank_rom
#endif

#ifdef _WIN32
#define HBLANK_ROM_EXPORT __declspec(dllexport)
#else
#define HBLANK_ROM_EXPORT [[gnu::visibility("default")]]
#endif

/// Names the ROM that the `hblank` command runs. Write it once, outside any namespace.
#define HBLANK_ROM(Type) \
    extern "C" HBLANK_ROM_EXPORT void HBLANK_ROM_ENTRY(hblank::RomType* type) { *type = hblank::rom_type<Type>(); }
