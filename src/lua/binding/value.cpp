#include "lua/binding/value.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "base/words.hpp"
#include "effects/parameter_text.hpp"
#include "lua/binding/game.hpp"

namespace hblank::lua {
namespace {

/// Far more than any name or screen of text, so that C++'s copies of them stay small.
constexpr std::size_t longest_text = 16384;

struct ParameterPusher {
    lua_State* lua;

    void operator()(const auto* field) const { push(lua, *field); }
    void operator()(const Choice& choice) const { push(lua, choice.names[*choice.value]); }
};

struct ParameterSetter {
    Value value;

    void operator()(double* field) const { *field = value.number(); }
    void operator()(int* field) const { *field = value.whole(); }
    void operator()(bool* field) const { *field = value.flag(); }
    void operator()(Color* field) const { *field = value.color(); }
    void operator()(Lines* field) const { *field = value.lines(); }
    void operator()(const Choice& choice) const {
        *choice.value = static_cast<unsigned char>(value.choice(choice.names));
    }
};

}  // namespace

Handle* Value::handle() const { return static_cast<Handle*>(lua_touserdata(lua_, index_)); }

void Value::refuse(std::string_view wanted) const {
    std::string found = given() ? std::string("a ") + luaL_typename(lua_, index_) : "nil";
    if (handle() != nullptr) found = "this " + std::string(class_name(handle()->kind));
    if (is_text()) found = in_quotes(text_at(lua_, index_));
    if (type() == LUA_TNUMBER || type() == LUA_TBOOLEAN) found = push_as_text(lua_, index_);
    throw Error(std::string(name_) + " must be " + std::string(wanted) + ", not " + found);
}

std::optional<Value> Value::tuned() const {
    if (!is(Kind::Tunable)) return {};
    luaL_checkstack(lua_, LUA_MINSTACK, nullptr);
    push(lua_, as<Parameter>());
    return Value(lua_, lua_gettop(lua_), name_);
}

double Value::number() const {
    if (type() == LUA_TNUMBER) return lua_tonumber(lua_, index_);
    if (const auto value = tuned()) return value->number();
    refuse("a number");
}

int Value::whole() const {
    const double value = number();
    if (std::isnan(value)) refuse("a number");
    return static_cast<int>(std::clamp<double>(std::floor(value), -INT_MAX, INT_MAX));
}

int Value::entry() const {
    if (whole() < 0 || whole() >= Palette::size) refuse("from 0 to 255");
    return whole();
}

bool Value::flag() const {
    if (type() == LUA_TBOOLEAN) return lua_toboolean(lua_, index_) != 0;
    if (const auto value = tuned()) return value->flag();
    refuse("true or false");
}

Color Value::color() const {
    Color found;
    if (is_text()) {
        set_parameter({std::string(name_), &found}, text());
        return found;
    }
    if (const auto value = tuned()) return value->color();
    int is_whole = 0;
    const lua_Integer code = lua_tointegerx(lua_, index_, &is_whole);
    if (is_whole == 0 || code < 0 || code > UINT32_MAX) refuse("a colour, such as 0xff8000 or rgb(255, 128, 0)");
    found = rgb(static_cast<std::uint32_t>(code));
    found.a = static_cast<std::uint8_t>(~code >> 24);
    return found;
}

std::size_t Value::choice(Choices names) const {
    if (const auto value = tuned()) return value->choice(names);
    if (!is_text()) refuse(one_of(names));
    const std::string_view word = text_at(lua_, index_).substr(0, longest_text);
    for (const bool loosely : {false, true}) {
        for (std::size_t at = 0; at < names.size(); ++at) {
            if (loosely ? same_word(word, names[at]) : word == names[at]) return at;
        }
    }
    throw Error(std::string(name_) + " must be " + one_of(names) + ", not " + in_quotes(word) +
                nearest_hint(word, names_of(names)));
}

std::string Value::text() const {
    if (const auto value = tuned()) return value->text();
    if (!is_text() && type() != LUA_TNUMBER) refuse("a string");
    std::string copy(push_as_text(lua_, index_).substr(0, longest_text + 1));
    lua_pop(lua_, 1);
    if (copy.size() > longest_text) refuse("at most " + std::to_string(longest_text) + " bytes");
    Sandbox::of(lua_).spend(std::ssize(copy));
    return copy;
}

Size Value::size() const {
    if (!is_table()) return {whole(), whole()};
    return {part("width", 1).whole(), part("height", 2).whole()};
}

Point Value::point() const {
    if (!is_table()) refuse("a table such as {x, y}");
    return {part("x", 1).whole(), part("y", 2).whole()};
}

Rect Value::rect() const {
    if (!is_table()) refuse("a table such as {x, y, width, height}");
    return {part("x", 1).whole(), part("y", 2).whole(), part("width", 3).whole(), part("height", 4).whole()};
}

Lines Value::lines() const {
    if (!given()) return {};
    if (!is_table()) return {whole(), whole()};
    allow_only({"first", "last"});
    return {part("first", 1).whole(0), part("last", 2).whole(INT_MAX)};
}

void* Value::object(Kind kind) const {
    const Handle* held = handle();
    if (held == nullptr || (held->kind != kind && (kind != Kind::VideoObject || !is_video_object(held->kind)))) {
        refuse(kind == Kind::VideoObject ? "an object of video memory"
                                         : "of the class " + std::string(class_name(kind)));
    }
    return held->get();
}

std::shared_ptr<Sandbox::Kept> Value::function() const {
    if (type() != LUA_TFUNCTION) refuse("a function");
    lua_pushvalue(lua_, index_);
    return std::make_shared<Sandbox::Kept>(lua_);
}

Value Value::operator[](const char* key) const {
    if (given() && !is_table()) refuse("a table");
    if (!given()) return {lua_, index_, key};
    luaL_checkstack(lua_, LUA_MINSTACK, nullptr);
    lua_pushstring(lua_, key);
    lua_rawget(lua_, index_);
    return {lua_, lua_gettop(lua_), key};
}

Value Value::part(const char* key, int place) const {
    const Value named = (*this)[key];
    if (named.given() || !given()) return named;
    lua_rawgeti(lua_, index_, place);
    return {lua_, lua_gettop(lua_), key};
}

void Value::allow_only(const Names& keys) const {
    if (!is_table()) return;
    std::optional<std::string_view> first;
    std::int64_t count = 0;
    for (lua_pushnil(lua_); lua_next(lua_, index_) != 0; lua_pop(lua_, 1), ++count) {
        if (lua_type(lua_, -2) != LUA_TSTRING || std::ranges::count(keys, text_at(lua_, -2)) > 0) continue;
        first = std::min(text_at(lua_, -2), first.value_or(text_at(lua_, -2)));
    }
    Sandbox::of(lua_).spend(4 * count);
    if (!first) return;
    throw Error(std::string(name_) + " has no field '" + printable(*first) + "'; use " + one_of(keys) +
                nearest_hint(*first, keys));
}

void Value::each(const std::function<void(Value)>& take) const {
    if (!given()) return;
    if (!is_table()) refuse("a list");
    const std::string name = "each of " + std::string(name_);
    luaL_checkstack(lua_, LUA_MINSTACK, nullptr);
    const int top = lua_gettop(lua_);
    for (lua_Integer place = 1; lua_rawgeti(lua_, index_, place) != LUA_TNIL; ++place, lua_settop(lua_, top)) {
        Sandbox::of(lua_).spend(4);
        take({lua_, top + 1, name});
    }
    lua_settop(lua_, top);
}

std::vector<std::string> Value::texts() const {
    if (is_text()) return {text()};
    std::vector<std::string> all;
    each([&](Value item) { all.push_back(item.text()); });
    return all;
}

std::vector<int> Value::wholes() const {
    std::vector<int> all;
    each([&](Value item) { all.push_back(item.whole()); });
    return all;
}

std::vector<Color> Value::colors() const {
    std::vector<Color> all;
    each([&](Value item) { all.push_back(item.color()); });
    return all;
}

void push(lua_State* lua, Color color) {
    lua_pushinteger(lua, lua_Integer{255 - color.a} << 24 | color.r << 16 | color.g << 8 | color.b);
}

void push(lua_State* lua, Size size) {
    lua_createtable(lua, 0, 2);
    set_field(lua, "width", size.width);
    set_field(lua, "height", size.height);
}

void push(lua_State* lua, Point point) {
    lua_createtable(lua, 0, 2);
    set_field(lua, "x", point.x);
    set_field(lua, "y", point.y);
}

void push(lua_State* lua, Position position) {
    lua_createtable(lua, 0, 2);
    set_field(lua, "x", position.x);
    set_field(lua, "y", position.y);
}

void push(lua_State* lua, Rect rect) {
    push(lua, Point{rect.x, rect.y});
    set_field(lua, "width", rect.width);
    set_field(lua, "height", rect.height);
}

void push(lua_State* lua, Lines lines) {
    lua_createtable(lua, 0, 2);
    set_field(lua, "first", lines.first);
    set_field(lua, "last", lines.last);
}

void push(lua_State* lua, const Parameter& parameter) { std::visit(ParameterPusher{lua}, parameter.value); }

void push(lua_State* lua, const VideoObject* object) {
    if (object == nullptr) return lua_pushnil(lua);
    push_handle(lua, static_cast<Kind>(object->device()), const_cast<VideoObject*>(object), object->lifetime());
}

void assign(const Parameter& parameter, Value value) { std::visit(ParameterSetter{value}, parameter.value); }

std::int64_t register_code(const Register& its, Value value) {
    switch (its.type) {
        case RegisterType::fixed:
            return Fixed(value.number()).raw();
        case RegisterType::whole:
            return value.whole();
        case RegisterType::flag:
            return value.flag() ? 1 : 0;
        case RegisterType::choice:
            return static_cast<std::int64_t>(value.choice(its.choices));
        case RegisterType::color:
            return std::bit_cast<std::uint32_t>(value.color());
        default:
            return object_code(value.as_or_null<VideoObject>());
    }
}

void push_register(lua_State* lua, const Register& its, std::int64_t code) {
    switch (its.type) {
        case RegisterType::fixed:
            return push(lua, static_cast<double>(code) / Fixed::one);
        case RegisterType::whole:
            return lua_pushinteger(lua, code);
        case RegisterType::flag:
            return push(lua, code != 0);
        case RegisterType::choice:
            return push(lua, its.choices[static_cast<std::size_t>(code)]);
        case RegisterType::color:
            return push(lua, std::bit_cast<Color>(static_cast<std::uint32_t>(code)));
        default:
            return push(lua, Game::of(lua).object(code));
    }
}

}  // namespace hblank::lua
