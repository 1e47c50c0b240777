#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "hblank/hblank.hpp"
#include "hblank/pool.hpp"
#include "lua/sandbox/sandbox.hpp"

namespace hblank::lua {

/// An effect, with its parameters found once.
struct RunningEffect {
    Effect* effect = nullptr;
    Parameters parameters;
    int scene = 0;  ///< That which added it.
};

/// A table's values are coded as its register's are, each in a Fixed's raw().
struct RunningTable {
    Table<Fixed>* table = nullptr;
    Register target;
};

/// Some registers with one beginning, as `plane.windows[0]` gives.
struct RegisterGroup {
    const struct Handle* owner = nullptr;  ///< The userdata keeps it.
    std::string prefix;
};

// Each class of object that a script can hold: its C++ type and its name. The first follow Device.
// clang-format off
#define HBLANK_LUA_CLASSES(X)                                                                                      \
    X(Vram, Screen) X(Plane, Plane) X(Sprite, Sprite) X(Palette, Palette) X(Bitmap, Bitmap) X(TileMap, TileMap)    \
    X(Tileset, Tileset) X(ColumnOffsets, ColumnOffsets) X(Displacement, Displacement) X(ObjectLayer, ObjectLayer)  \
    X(VideoObject, VideoObject) X(Rom, Rom) X(PlaneRegisters, PlaneRegisters) X(RegisterGroup, Registers)          \
    X(Handler, Handler) X(RunningEffect, Effect) X(RunningTable, Table) X(Gradient, Gradient)                      \
    X(Parameter, Tunable) X(Pad, Pad) X(Pointer, Pointer) X(Text, Text) X(Level, Level) X(MapLayer, MapLayer)      \
    X(MapObject, MapObject) X(Font, Font) X(Terrain, Terrain) X(SpritePool, Pool) \
    X(Palette::Colors, PaletteColors)
// clang-format on

#define HBLANK_LUA_KIND(Type, Name) Name,
enum class Kind : std::uint8_t { HBLANK_LUA_CLASSES(HBLANK_LUA_KIND) };
#undef HBLANK_LUA_KIND
static_assert(static_cast<int>(Kind::ObjectLayer) == static_cast<int>(Device::layer));

#define HBLANK_LUA_NAME(Type, Name) std::string_view(#Name),
inline constexpr std::array class_names{HBLANK_LUA_CLASSES(HBLANK_LUA_NAME)};
#undef HBLANK_LUA_NAME

template <class T>
inline constexpr Kind kind_of = T::is_not_a_class_of_the_binding;
#define HBLANK_LUA_KIND_OF(Type, Name) \
    template <>                        \
    inline constexpr Kind kind_of<Type> = Kind::Name;
HBLANK_LUA_CLASSES(HBLANK_LUA_KIND_OF)
#undef HBLANK_LUA_KIND_OF
#undef HBLANK_LUA_CLASSES

inline std::string_view class_name(Kind kind) { return class_names[static_cast<std::size_t>(kind)]; }
inline bool is_video_object(Kind kind) { return kind > Kind::Screen && kind < Kind::VideoObject; }

/// Every userdata that a script can reach is one of these.
struct Handle {
    std::uint64_t serial = 0;
    Kind kind = Kind::Screen;
    void* object = nullptr;  ///< For a VideoObject, that base.
    Lifetime lifetime;
    std::shared_ptr<void> owned;  ///< The object, if it is the script's own.

    /// The object, or an Error if it is gone.
    void* get() const {
        if (lifetime.expired()) fail();
        return object;
    }
    [[noreturn]] void fail() const;
};

/// One object is always the same userdata, so a script can compare them and use them as keys.
void push_handle(lua_State* lua, Kind kind, void* object, const Lifetime& lifetime, std::shared_ptr<void> owned = {});

/// Those that objects of the class have.
std::span<const Register> registers_of(Kind kind);

/// Makes the classes and the globals.
void open_api(lua_State* lua);

}  // namespace hblank::lua
