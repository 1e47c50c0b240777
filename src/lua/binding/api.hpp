#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lua/binding/game.hpp"
#include "lua/binding/value.hpp"

namespace hblank::lua {

class Call;

/// The one description of something that a script can use. Types are written as lua-language-server has them.
///
///     "touches(a: Sprite, b: Sprite|Plane): boolean"     a function
///     "Sprite:move_to(x: number, y: number)"             a method
///     "Level.name: string"                               a field; one of Rom is a global
///     "Palette.[integer]: Color"                         a field for each number, which is c[1]
///     "white: Color"                                     a global with this first value
///     "Size = {width: integer, height: integer}"         a type, with nothing to run
///
/// A call with too many arguments is refused, and so is a table with a field that its type lacks.
struct Entry {
    std::string_view signature;
    std::string_view help;
    void (*run)(Call& c) = nullptr;
};

std::span<const Entry> video_entries();
std::span<const Entry> sprite_entries();
std::span<const Entry> raster_entries();
std::span<const Entry> level_entries();
std::span<const Entry> game_entries();

/// An Entry, with its signature taken apart.
struct Member {
    enum class Form : std::uint8_t { function, field, type };
    struct Argument {
        std::string_view name;
        std::string_view type;
        std::vector<std::string_view> keys;  ///< If it takes a table with named fields.
    };

    const Entry* entry = nullptr;
    Form form = Form::function;
    std::string_view owner = {};
    std::string_view name = {};
    std::string_view type = {};  ///< All that follows the name.
    std::vector<Argument> arguments = {};
    bool adds = false;  ///< It may take video memory.
};

const std::vector<Member>& members();
/// The strings of a type such as `"wrap"|"clamp"`.
Choices choices_of(std::string_view type);

/// A script's use of a Member.
class Call {
public:
    Call(lua_State* state, const Member& member, bool assigns = false)
        : lua(state), game(Game::of(state)), member_(member), assigns_(assigns), given_(lua_gettop(state)) {}

    lua_State* const lua;
    Game& game;

    /// The arguments count from 1, after a method's object.
    Value operator[](int place) const;
    int argument_count() const { return given_ - (member_.owner.empty() ? 0 : 1); }
    template <class T>
    T& self() const {
        return Value(lua, 1, "the object").as<T>();
    }
    /// That of this call's object, or else of what is being added.
    Lifetime lifetime() const { return member_.owner.empty() ? game.lifetime() : (*this)[0].handle()->lifetime; }

    /// Each gives one more result.
    template <class T>
    void give(const T& value) {
        push(lua, value);
        gave();
    }
    void gave(int count = 1) { results_ += count; }
    /// An object that lasts for lifetime().
    template <class T>
    void give_part(T& object) {
        push_handle(lua, kind_of<T>, &object, lifetime());
        gave();
    }
    /// The same for one that becomes the script's.
    template <class T>
    void give_own(T object, const Lifetime& lasts) {
        const auto owned = std::make_shared<T>(std::move(object));
        push_handle(lua, kind_of<T>, owned.get(), lasts, owned);
        gave();
    }
    template <class T>
    void give_own(T object) {
        give_own(std::move(object), lifetime());
    }
    /// A list of whatever `give_item(item)` gives for each.
    template <class Items, class Give>
    void give_list(Items&& items, const Give& give_item) {
        lua_newtable(lua);
        for (lua_Integer place = 0; auto&& item : items) {
            give_item(item);
            lua_rawseti(lua, -2, ++place);
            gave(-1);
            game.spend(4);
        }
        gave();
    }
    template <class Items>
    void give_list(Items&& items) {
        give_list(items, [this](const auto& item) { this->give(item); });
    }

    /// What a field is being assigned, if it is. A field that never asks cannot be assigned.
    std::optional<Value> assigned();
    /// Reads or assigns a field.
    void access(decltype(Parameter::value) field);
    void access(std::string& field);

    /// Runs the member, and gives the number of its results.
    int run();

private:
    void check_arguments() const;

    const Member& member_;
    bool assigns_;
    int given_;
    int results_ = 0;
};

}  // namespace hblank::lua
