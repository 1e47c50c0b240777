// How a script reaches an object's members: its functions and fields from the entries, and its registers and
// parameters from their own tables.
#include "lua/binding/handle.hpp"

#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "lua/binding/api.hpp"
#include "ppu/fields.hpp"

namespace hblank::lua {
namespace {

/// The registry holds each class's metatable under its place in class_names. That holds the userdata that exist.
const void* key_of_class(Kind kind) { return &class_names[static_cast<std::size_t>(kind)]; }
constexpr int cache_in_metatable = 1;

/// The stack has the object, the key and, if it is assigned, the value.
struct Access {
    lua_State* lua;
    const Handle& handle;
    bool assigns;

    Value value(std::string_view name) const { return {lua, 3, name}; }
};

/// An effect is given bare registers, which are in no video memory.
std::int64_t use_bare_register(Game& game, PlaneRegisters& bare, int index, std::optional<std::int64_t> code) {
    detail::PlaneState state{bare};
    const Field<detail::PlaneState>& field = fields<detail::PlaneState>()[index];
    if (code) field.set(state, *code, game);
    bare = state;
    return field.get(state);
}

void use_register(lua_State* lua, const Handle& handle, int index, const Value* value) {
    Game& game = Game::of(lua);
    const Register& its = registers_of(handle.kind)[index];
    void* object = handle.get();
    if (value != nullptr) game.mark_writes();
    if (handle.kind == Kind::PlaneRegisters) {
        const auto code = value != nullptr ? std::optional(register_code(its, *value)) : std::nullopt;
        return push_register(lua, its, use_bare_register(game, *static_cast<PlaneRegisters*>(object), index, code));
    }
    Address address{Device::screen, 0, index};
    if (is_video_object(handle.kind)) {
        address = {static_cast<Device>(handle.kind), static_cast<VideoObject*>(object)->id(), index};
    }
    if (value == nullptr) return push_register(lua, its, game.peek(address));
    game.poke(address, register_code(its, *value));
}

/// `name` is a register's, or the beginning of several, as "windows_0" is. False if it is neither.
bool use_registers(lua_State* lua, const Handle& owner, const std::string& name, const Value* value) {
    const std::span<const Register> all = registers_of(owner.kind);
    if (const int index = find_name(all, name); index >= 0) return use_register(lua, owner, index, value), true;
    Names parts;
    for (const Register& its : all) {
        if (!its.name.starts_with(name + "_")) continue;
        const std::string_view part = split(its.name.substr(name.size()), "_")[0];
        if (parts.empty() || parts.back() != part) parts.push_back(part);
    }
    if (parts.empty()) return false;
    if (value == nullptr) {
        const auto group = std::make_shared<RegisterGroup>(RegisterGroup{&owner, name + "_"});
        push_handle(lua, Kind::Registers, group.get(), owner.lifetime, group);
        lua_pushvalue(lua, 1);
        return lua_setiuservalue(lua, -2, 1) != 0;
    }
    if (!value->is_table()) value->refuse("a table of " + one_of(parts));
    value->allow_only(parts);
    for (int place = 0; const std::string_view part : parts) {
        const std::string key(part);
        const Value given = value->part(key.c_str(), ++place);
        if (given.given()) use_registers(lua, owner, (name + "_").append(key), &given);
    }
    return true;
}

[[noreturn]] void refuse_name(lua_State* lua, const Handle& handle, const std::string& name, const Names& names) {
    Sandbox::of(lua).spend(10'000);
    throw Error(std::string(class_name(handle.kind)) + " has no '" + printable(name) + "'" + nearest_hint(name, names));
}

/// For a key that is not among the class's members.
int use_other(const Access& access) {
    lua_State* lua = access.lua;
    const std::string name = Value(lua, 2, "the key").text();
    const Value value = access.value(name);
    const Handle* owner = &access.handle;
    std::string whole = name;
    Names names;
    if (owner->kind == Kind::Effect) {
        const Parameters& parameters = static_cast<RunningEffect*>(owner->get())->parameters;
        if (const int found = find_name(parameters, name); found >= 0) {
            return access.assigns ? (assign(parameters[found], value), 0) : (push(lua, parameters[found]), 1);
        }
        names = names_of(parameters);
    } else if (owner->kind == Kind::Registers) {
        const RegisterGroup& group = *static_cast<RegisterGroup*>(owner->get());
        owner = group.owner;
        whole = group.prefix + name;
        names = names_of(registers_of(owner->kind));
    }
    Sandbox::of(lua).spend(100);
    if (use_registers(lua, *owner, whole, access.assigns ? &value : nullptr)) return 1;
    for (const std::string_view member : names_in(lua, lua_upvalueindex(1))) names.push_back(member);
    refuse_name(lua, *owner, whole, names);
}

/// __index and __newindex. The upvalues are the class's members by name, and a Handle to stand for the globals.
template <bool Assigns>
int use_member(lua_State* lua) {
    const auto* own = static_cast<Handle*>(lua_touserdata(lua, 1));
    const Handle& handle = own != nullptr ? *own : *static_cast<Handle*>(lua_touserdata(lua, lua_upvalueindex(2)));
    if (lua_type(lua, 2) == LUA_TNUMBER) {
        lua_pushliteral(lua, "[integer]");
    } else {
        lua_pushvalue(lua, 2);
    }
    const int type = lua_rawget(lua, lua_upvalueindex(1));
    if (type == LUA_TFUNCTION && !Assigns) return 1;
    return guarded(lua, [&] {
        if (type == LUA_TNUMBER) {
            const auto index = static_cast<int>(lua_tointeger(lua, -1));
            const Value value(lua, 3, registers_of(handle.kind)[index].name);
            return use_register(lua, handle, index, Assigns ? &value : nullptr), 1;
        }
        if (type == LUA_TLIGHTUSERDATA) return Call(lua, *static_cast<Member*>(lua_touserdata(lua, -1)), Assigns).run();
        if (type == LUA_TFUNCTION) throw Error(std::string(text_at(lua, 2)) + " is a function, and cannot be assigned");
        if (own != nullptr) return use_other({lua, handle, Assigns});
        if (Assigns) lua_settop(lua, 3), lua_rawset(lua, 1);
        return 0;
    });
}

int call_member(lua_State* lua) {
    return guarded(lua,
                   [lua] { return Call(lua, *static_cast<Member*>(lua_touserdata(lua, lua_upvalueindex(1)))).run(); });
}

void push_member(lua_State* lua, const Member& member) {
    lua_pushlightuserdata(lua, const_cast<Member*>(&member));
    if (member.form == Member::Form::function) lua_pushcclosure(lua, call_member, 1);
}

int release_handle(lua_State* lua) {
    Handle& handle = *static_cast<Handle*>(lua_touserdata(lua, 1));
    handle.lifetime.reset();
    handle.owned.reset();
    return 0;
}

/// The operands, with the value of each tunable in its place.
void push_operands(lua_State* lua) {
    lua_settop(lua, 2);
    for (const int index : {1, 2}) {
        const Value operand(lua, index, "a tunable");
        operand.is(Kind::Tunable) ? push(lua, operand.as<Parameter>()) : lua_pushvalue(lua, index);
    }
}

/// A tunable stands for its value in arithmetic. The upvalue is the operation, or below 0 a comparison.
int work_on_tunable(lua_State* lua) {
    guarded(lua, [lua] { return push_operands(lua), 0; });
    const auto operation = static_cast<int>(lua_tointeger(lua, lua_upvalueindex(1)));
    if (operation < 0) return lua_pushboolean(lua, lua_compare(lua, 3, 4, -operation)), 1;
    operation == LUA_OPBNOT ? lua_concat(lua, 2) : lua_arith(lua, operation);
    return 1;
}

void add_arithmetic(lua_State* lua) {
    constexpr std::array<std::pair<const char*, int>, 11> operations{{{"__add", LUA_OPADD},
                                                                      {"__sub", LUA_OPSUB},
                                                                      {"__mul", LUA_OPMUL},
                                                                      {"__div", LUA_OPDIV},
                                                                      {"__idiv", LUA_OPIDIV},
                                                                      {"__mod", LUA_OPMOD},
                                                                      {"__pow", LUA_OPPOW},
                                                                      {"__unm", LUA_OPUNM},
                                                                      {"__lt", -LUA_OPLT},
                                                                      {"__le", -LUA_OPLE},
                                                                      {"__concat", LUA_OPBNOT}}};
    for (const auto& [event, operation] : operations) {
        lua_pushinteger(lua, operation);
        lua_pushcclosure(lua, work_on_tunable, 1);
        lua_setfield(lua, -2, event);
    }
    set_field(lua, "__name", std::string_view("a tunable: use its .value"));  // For the library's messages.
}

int handle_as_text(lua_State* lua) {
    const Handle& handle = *static_cast<Handle*>(lua_touserdata(lua, 1));
    if (handle.kind == Kind::Tunable && !handle.lifetime.expired()) {
        push(lua, *static_cast<Parameter*>(handle.object));
        return push_as_text(lua, -1), 1;
    }
    return push_text(lua, std::string(class_name(handle.kind)) + ": " + std::to_string(handle.serial)), 1;
}

void push_members(lua_State* lua, Kind kind) {
    lua_newtable(lua);
    for (const Member& member : members()) {
        if (member.owner != class_name(kind) && (member.owner != "VideoObject" || !is_video_object(kind))) continue;
        push_text(lua, member.name);
        push_member(lua, member);
        lua_rawset(lua, -3);
    }
    for (int index = 0; const Register& its : registers_of(kind))
        set_field(lua, std::string(its.name).c_str(), index++);
}

void make_class(lua_State* lua, Kind kind) {
    lua_newtable(lua);
    set_field(lua, "__metatable", class_name(kind));
    set_field(lua, "__name", class_name(kind));
    if (kind == Kind::Tunable) add_arithmetic(lua);
    push_members(lua, kind);
    kind == Kind::Rom ? push_handle(lua, Kind::Screen, &Game::of(lua), Game::of(lua).lifetime()) : lua_pushnil(lua);
    constexpr std::array<luaL_Reg, 3> access{{{"__index", use_member<false>}, {"__newindex", use_member<true>}}};
    luaL_setfuncs(lua, access.data(), 2);
    if (kind == Kind::Rom) {
        lua_pushglobaltable(lua);
        lua_insert(lua, -2);
        lua_setmetatable(lua, -2);
        return lua_pop(lua, 1);
    }
    constexpr std::array<luaL_Reg, 3> events{{{"__gc", release_handle}, {"__tostring", handle_as_text}}};
    luaL_setfuncs(lua, events.data(), 0);
    lua_newtable(lua);
    lua_newtable(lua);
    set_field(lua, "__mode", std::string_view("v"));
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, -2, cache_in_metatable);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, key_of_class(kind));
}

}  // namespace

void Handle::fail() const {
    if (kind == Kind::PlaneRegisters || kind == Kind::PaletteColors)
        throw Error("an effect's registers and colours last only while it runs");
    throw Error("this " + std::string(class_name(kind)) + " is gone: the scene that added it has ended");
}

void push_handle(lua_State* lua, Kind kind, void* object, const Lifetime& lifetime, std::shared_ptr<void> owned) {
    luaL_checkstack(lua, LUA_MINSTACK, nullptr);
    const int top = lua_gettop(lua);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, key_of_class(kind));
    lua_rawgeti(lua, top + 1, cache_in_metatable);
    lua_rawgetp(lua, top + 2, object);
    // One that has gone may have left its address to this.
    if (const auto* known = static_cast<Handle*>(lua_touserdata(lua, -1));
        known == nullptr || known->lifetime.expired()) {
        new (lua_newuserdatauv(lua, sizeof(Handle), 1))
            Handle{Sandbox::of(lua).new_serial(), kind, object, lifetime, std::move(owned)};
        lua_pushvalue(lua, top + 1);
        lua_setmetatable(lua, -2);
        lua_pushvalue(lua, -1);
        lua_rawsetp(lua, top + 2, object);
    }
    lua_replace(lua, top + 1);
    lua_settop(lua, top + 1);
}

std::span<const Register> registers_of(Kind kind) {
    if (kind == Kind::Rom) return registers(Device::screen);
    if (kind == Kind::PlaneRegisters) return registers(Device::plane).first(find_register(Device::plane, "depth"));
    return kind < Kind::VideoObject ? registers(static_cast<Device>(kind)) : std::span<const Register>();
}

void open_api(lua_State* lua) {
    for (std::size_t kind = 0; kind < class_names.size(); ++kind) make_class(lua, static_cast<Kind>(kind));
    for (const Member& member : members()) {
        if (!member.owner.empty() || member.form == Member::Form::type) continue;
        lua_settop(lua, 0);
        member.form == Member::Form::function ? push_member(lua, member) : static_cast<void>(Call(lua, member).run());
        lua_setglobal(lua, std::string(member.name).c_str());
    }
}

}  // namespace hblank::lua
