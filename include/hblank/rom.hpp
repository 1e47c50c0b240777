#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "hblank/game_code.hpp"

namespace hblank {

class SceneStack;

/// A tunable's name and value, as `--set` takes them.
struct Setting {
    std::string name;
    std::string value;

    friend bool operator==(const Setting&, const Setting&) = default;
};

/// A game: derive from it, load art in the constructor, and end the file with HBLANK_ROM(YourType).
/// A ROM should depend on nothing but frame() and its Ports, so that a replay or a reload repeats it.
class Rom : public Ppu, public GameCode {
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

    using GameCode::add_effect;
    using GameCode::add_plane;
    using GameCode::add_sprite;
    using GameCode::bind_effect;
    using Ppu::add_effect;
    using Ppu::add_plane;
    using Ppu::add_sprite;
    using Ppu::bind_effect;

    const Bank<Level>& levels() const { return levels_; }
    Bank<Level>& levels() { return levels_; }
    const Parameters& tunables() const { return tunables_; }

    /// Those that are on, from the back.
    const std::vector<SceneCall>& scenes() const;
    /// For a scene that is not a C++ class, such as a script's.
    void add_scene_type(SceneType type);

private:
    friend class Console;
    friend class GameCode;
    friend class SceneStack;

    /// Erases what this scene and those over it have added.
    void forget_scenes(int first);
    /// For a tunable of that name that is declared from now on.
    void keep_setting(const Setting& setting);

    Loader loader_;
    bool parallax_;
    Bank<Level> levels_;
    Bank<double> numbers_;
    Parameters tunables_;
    std::vector<int> tunable_scenes_;
    std::vector<Setting> settings_;  ///< For tunables as they are declared.
    std::function<void(std::string_view, CodePlace)> on_breakpoint_;
    std::unique_ptr<SceneStack> scenes_;
};

/// How to make one kind of ROM.
struct RomType {
    std::function<std::unique_ptr<Rom>()> make;
    bool has_hblank = false;
    CodePlace defined_at = {};
    const std::vector<SceneType>* scene_types = nullptr;
};

/// For a ROM whose constructor takes arguments. They are copied.
template <class T, class... Arguments>
RomType rom_type_at(CodePlace place, const Arguments&... arguments) {
    constexpr bool inherits_hblank = requires { requires std::is_same_v<decltype(&T::on_hblank), void (Rom::*)(int)>; };
    return {[arguments...] { return std::unique_ptr<Rom>(new T(arguments...)); }, !inherits_hblank, place,
            &detail::scene_types()};
}

template <class T>
RomType rom_type(CodePlace place = CodePlace::here()) {
    return rom_type_at<T>(place);
}

namespace detail {

template <class... Types>
constexpr std::uint64_t layout_of(std::uint64_t mark) {
    ((mark = mark * 1000003 + sizeof(Types)), ...);
    return mark;
}

/// A module and the program that loads it must agree on this. The number goes up with each release.
inline constexpr std::uint64_t rom_layout =
    layout_of<Rom, RomType, SceneType, Plane, Sprite, Palette, Bitmap, TileMap, Tileset, Level, Handler, Effect>(1);

}  // namespace detail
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

#define HBLANK_JOIN_WORDS(first, second) first##second
#define HBLANK_JOIN(first, second) HBLANK_JOIN_WORDS(first, second)

/// Names the ROM that the `hblank` command runs. Write it once, outside any namespace.
#define HBLANK_ROM(Type)                                                                  \
    extern "C" HBLANK_ROM_EXPORT std::uint64_t HBLANK_JOIN(HBLANK_ROM_ENTRY, _layout)() { \
        return hblank::detail::rom_layout;                                                \
    }                                                                                     \
    extern "C" HBLANK_ROM_EXPORT void HBLANK_ROM_ENTRY(hblank::RomType* type) { *type = hblank::rom_type<Type>(); }
