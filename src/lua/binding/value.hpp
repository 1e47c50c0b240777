#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "lua/binding/handle.hpp"

namespace hblank::lua {

using Choices = std::span<const std::string_view>;

/// A value that a script gave. Reading it as what it is not is an Error that names it. It runs no metamethod.
class Value {
public:
    Value(lua_State* lua, int index, std::string_view name) : lua_(lua), index_(index), name_(name) {}

    int index() const { return index_; }
    int type() const { return lua_type(lua_, index_); }
    bool given() const { return type() > LUA_TNIL; }
    bool is_text() const { return type() == LUA_TSTRING; }
    bool is_table() const { return type() == LUA_TTABLE; }
    /// Null unless it is one of hblank's objects.
    Handle* handle() const;
    bool is(Kind kind) const { return handle() != nullptr && handle()->kind == kind; }

    /// A tunable will do for these.
    double number() const;
    /// Rounded down.
    int whole() const;
    /// Of a palette.
    int entry() const;
    bool flag() const;
    Color color() const;
    std::size_t choice(Choices names) const;
    /// A number will do.
    std::string text() const;
    /// These take a table with the fields' names, or with the values in order. One number is a square.
    Size size() const;
    Point point() const;
    Rect rect() const;
    Lines lines() const;

    double number(double otherwise) const { return given() ? number() : otherwise; }
    int whole(int otherwise) const { return given() ? whole() : otherwise; }
    bool flag(bool otherwise) const { return given() ? flag() : otherwise; }
    Color color(Color otherwise) const { return given() ? color() : otherwise; }
    std::string text(const char* otherwise) const { return given() ? text() : otherwise; }
    template <class Enum>
    Enum choice(Choices names, Enum otherwise) const {
        return given() ? static_cast<Enum>(choice(names)) : otherwise;
    }

    template <class T>
    T& as() const {
        if constexpr (std::is_base_of_v<VideoObject, T>) {
            return static_cast<T&>(*static_cast<VideoObject*>(object(kind_of<T>)));
        } else {
            return *static_cast<T*>(object(kind_of<T>));
        }
    }
    template <class T>
    T* as_or_null() const {
        return given() ? &as<T>() : nullptr;
    }
    std::shared_ptr<Sandbox::Kept> function() const;

    /// A field of a table, or of nil. It stays on the stack until the call ends.
    Value operator[](const char* key) const;
    /// The same, or else the item at that place.
    Value part(const char* key, int place) const;
    /// An Error if the table has a string for a key that is not among these.
    void allow_only(const std::vector<std::string_view>& keys) const;

    /// Calls `take(item)` for each item of a list. Nil has none.
    void each(const std::function<void(Value item)>& take) const;
    std::vector<std::string> texts() const;
    std::vector<int> wholes() const;
    std::vector<Color> colors() const;

    [[noreturn]] void refuse(std::string_view wanted) const;

private:
    void* object(Kind kind) const;
    /// Pushes the value of a tunable.
    std::optional<Value> tuned() const;

    lua_State* lua_;
    int index_;
    std::string_view name_;
};

// The other way: each of these pushes one value.

inline void push(lua_State* lua, bool flag) { lua_pushboolean(lua, flag ? 1 : 0); }
inline void push(lua_State* lua, int whole) { lua_pushinteger(lua, whole); }
inline void push(lua_State* lua, std::int64_t whole) { lua_pushinteger(lua, whole); }
inline void push(lua_State* lua, double number) { lua_pushnumber(lua, number); }
inline void push(lua_State* lua, std::string_view text) { push_text(lua, text); }
/// A colour is the integer 0xTTRRGGBB, where TT is 255 less its alpha, so that 0xff8000 is opaque.
void push(lua_State* lua, Color color);
void push(lua_State* lua, Size size);
void push(lua_State* lua, Point point);
void push(lua_State* lua, Position position);
void push(lua_State* lua, Rect rect);
void push(lua_State* lua, Lines lines);
void push(lua_State* lua, const Parameter& parameter);
/// Nil for null.
void push(lua_State* lua, const VideoObject* object);
inline void push(lua_State* lua, const VideoObject& object) { push(lua, &object); }

/// Sets a field of the table that is on top.
template <class T>
void set_field(lua_State* lua, const char* key, const T& value) {
    push(lua, value);
    lua_setfield(lua, -2, key);
}

void assign(const Parameter& parameter, Value value);

/// As Vram::peek() and poke() code a register's value.
std::int64_t register_code(const Register& its, Value value);
void push_register(lua_State* lua, const Register& its, std::int64_t code);

}  // namespace hblank::lua
