#include "lua/sandbox/sandbox.hpp"

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <set>
#include <utility>

#include "base/words.hpp"
#include "lua/rom.hpp"
#include "ppu/scoped_value.hpp"

namespace hblank::lua {
namespace {

constexpr int steps_between_looks = 1000;
constexpr std::int64_t least_debt = 8 * megabyte;
constexpr int object_weight = 96;
/// The last resort, for work that no count sees, such as comparing long strings.
constexpr int most_seconds = 8;

/// Comes before each block of Lua's memory.
struct BlockHeader {
    std::uint64_t serial = 0;
    std::int64_t weight = 0;
};

/// Real sizes depend on the size of a pointer, and a table's on where its keys happen to fall. Lua's own use of
/// userdata does too.
std::int64_t weight_of_new(std::size_t type, std::size_t size) {
    if (type == LUA_TSTRING) return static_cast<std::int64_t>(size - 2 * sizeof(void*));
    if (type == LUA_TTHREAD) return bytes_a_step * steps_between_looks;  // It may run that far uncounted.
    return type == LUA_TTABLE || type == LUA_TFUNCTION ? object_weight : 0;
}

std::string past_memory() {
    return "the script needs more memory than the limit of " + std::to_string(most_memory / megabyte) + " MB";
}

std::string past_steps(std::int64_t limit) {
    std::string what =
        std::to_string(limit / 1'000'000) + " million steps " + (limit == steps_a_frame ? "in one frame" : "to start");
    if (limit == steps_apart) what = std::to_string(limit) + " steps for one line of an effect";
    return "the script ran past the limit of " + what + ". Does a loop never end?";
}

/// A history names places after their ROM has gone.
const char* lasting(const std::string& name) {
    static std::mutex mutex;
    static std::set<std::string> names;
    const std::scoped_lock lock(mutex);
    return names.insert(name).first->c_str();
}

/// For a message of Lua's that ends as in "(global 'add_plain')".
std::string suggest_global(lua_State* lua, std::string_view message) {
    constexpr std::string_view opening = "a nil value (global '";
    const std::size_t at = message.find(opening);
    if (at == std::string_view::npos || !message.ends_with("')")) return {};
    const std::string_view name = message.substr(at + opening.size(), message.size() - at - opening.size() - 2);
    if (std::ranges::count(split("io os debug package dofile loadfile"), name) > 0) {
        return "; a ROM has no access to the machine";
    }
    lua_pushglobaltable(lua);
    return nearest_hint(name, names_in(lua, lua_gettop(lua)));
}

}  // namespace

std::string with_place(CodePlace place, std::string_view cause) {
    return (place.line > 0 ? place.file + (":" + std::to_string(place.line)) + ": " : "") + std::string(cause);
}

Sandbox::Kept::Kept(lua_State* lua) : state_(of(lua).state_), place_(luaL_ref(lua, LUA_REGISTRYINDEX)) {}

Sandbox::Kept::~Kept() {
    const std::shared_ptr<lua_State> state = state_.lock();
    if (state && lua_checkstack(state.get(), 2) != 0) luaL_unref(state.get(), LUA_REGISTRYINDEX, place_);
}

Sandbox::Sandbox(const Paths& folders) : confinement_(folders) {
    lua_State* lua = lua_newstate(allocate, this);
    if (lua == nullptr) throw Error("there is not enough memory to start Lua");
    state_.reset(lua, lua_close);
    running_ = lua;
    *static_cast<Sandbox**>(lua_getextraspace(lua)) = this;
    // Lua would collect at moments that depend on real sizes, and a weak table would show that.
    lua_gc(lua, LUA_GCSTOP);
    lua_sethook(lua, on_count, LUA_MASKCOUNT, steps_between_looks);
    run(open_library);
    most_debt_ = least_debt;
}

Sandbox::~Sandbox() { running_ = nullptr; }

void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size) {
    Sandbox& self = *static_cast<Sandbox*>(sandbox);
    BlockHeader* old = block == nullptr ? nullptr : static_cast<BlockHeader*>(block) - 1;
    const std::size_t others = self.bytes_ - (old == nullptr ? 0 : old_size);
    if (size == 0) {
        if (old != nullptr) self.weight_ -= old->weight;
        self.bytes_ = others;
        std::free(old);
        return nullptr;
    }
    // The limit itself is tested at the next instruction, when the garbage can be collected first.
    const bool fits = size <= 4 * most_memory - others;
    auto* header = static_cast<BlockHeader*>(fits ? std::realloc(old, sizeof(BlockHeader) + size) : nullptr);
    if (header == nullptr) {
        // Lua's stack cannot be read while it is being moved, but it is never so large.
        self.note_stop(past_memory(), size > most_memory / 4 ? self.place() : CodePlace{});
        return nullptr;
    }
    self.bytes_ = others + size;
    if (old == nullptr) {
        const std::int64_t weight = weight_of_new(old_size, size);  // For a new block, Lua gives the type there.
        *header = {weight > 0 && old_size != LUA_TSTRING ? ++self.serials_ : 0, weight};
        self.weight_ += weight;
        self.credit_ -= weight / bytes_a_step;
    }
    if (self.bytes_ > most_memory || self.credit_ < -steps_between_looks) self.interrupt();
    return header + 1;
}

void Sandbox::interrupt() {
    if (running_ != nullptr) lua_sethook(running_, on_count, LUA_MASKCOUNT, 1);
}

void Sandbox::on_count(lua_State* lua, lua_Debug* /*where*/) {
    guarded(lua, [lua] {
        of(lua).credit_ -= steps_between_looks;
        of(lua).settle();
        if (lua_gethookcount(lua) == 1) lua_sethook(lua, on_count, LUA_MASKCOUNT, steps_between_looks);
        return 0;
    });
}

void Sandbox::allow(std::int64_t steps) {
    allowed_ = steps;
    spent_ = 0;
    seconds_ = 0;
}

void Sandbox::settle() {
    if (stopped()) stop({});
    const std::int64_t steps = steps_between_looks - std::exchange(credit_, steps_between_looks);
    spent_ += steps;
    if (spent_ > allowed_) stop(past_steps(allowed_));
    debt_ += steps * bytes_a_step;
    if (debt_ > most_debt_ || bytes_ > most_memory) collect();
    if (bytes_ > most_memory) stop(past_memory());
    check_clock();
}

void Sandbox::check_clock() {
    const std::clock_t now = std::clock();
    if (last_look_ != 0 && now > last_look_) seconds_ += static_cast<double>(now - last_look_) / CLOCKS_PER_SEC;
    last_look_ = now;
    if (seconds_ > most_seconds) {
        stop("the script ran past the limit of " + std::to_string(most_seconds) + " seconds. Does a loop never end?");
    }
}

void Sandbox::collect() {
    lua_gc(running_, LUA_GCCOLLECT);
    if (allowed_ != steps_apart) spent_ += weight_ / object_weight;
    debt_ = 0;
    most_debt_ = std::max(least_debt, 4 * weight_);
}

void Sandbox::expect_memory(double bytes) {
    if (bytes > most_memory) stop(past_memory());
}

void Sandbox::note_stop(const std::string& cause, CodePlace at) {
    if (!stopped()) stop_message_ = with_place(at, cause);
    credit_ = -1;
    interrupt();
}

void Sandbox::stop(const std::string& cause) {
    note_stop(cause, stopped() ? CodePlace{} : place());
    throw Error(stop_message_);
}

int Sandbox::switch_with(lua_State* lua, lua_CFunction function) {
    constexpr int most_switches = 32;  // Lua 5.4.4 loses count of the C stack when one closes another.
    luaL_checktype(lua, 1, LUA_TTHREAD);
    if (switches_ == most_switches)
        throw Error("coroutines are nested more than " + std::to_string(switches_) + " deep");
    struct Switch {
        Sandbox& sandbox;
        lua_State* from;
        ~Switch() {
            --sandbox.switches_;
            sandbox.running_ = from;
            if (sandbox.stopped()) sandbox.interrupt();
        }
    };
    const Switch back{*this, lua};
    ++switches_;
    running_ = lua_tothread(lua, 1);
    return function(lua);
}

std::uint64_t Sandbox::new_serial() {
    credit_ -= object_weight / bytes_a_step;
    return ++serials_;
}

std::uint64_t Sandbox::serial_of(lua_State* lua, int index) {
    const void* object = lua_topointer(lua, index);
    if (lua_type(lua, index) == LUA_TUSERDATA) return *static_cast<const std::uint64_t*>(object);
    if (lua_isthread(lua, index)) object = lua_getextraspace(lua_tothread(lua, index));
    if (lua_iscfunction(lua, index) != 0) {
        // One with no upvalue is a bare pointer. Scripts meet only the few that ipairs and utf8.codes give.
        if (lua_getupvalue(lua, index, 1) == nullptr) {
            lua_rawgetp(lua, LUA_REGISTRYINDEX, object);
            const lua_Integer known = lua_tointeger(lua, -1);
            lua_pop(lua, 1);
            if (known != 0) return known;
            lua_pushinteger(lua, static_cast<lua_Integer>(++serials_));
            lua_rawsetp(lua, LUA_REGISTRYINDEX, object);
            return serials_;
        }
        lua_pop(lua, 1);
    }
    return (static_cast<const BlockHeader*>(object) - 1)->serial;
}

void Sandbox::load(lua_State* lua, const std::string& name, std::string_view text) {
    scripts_.emplace(name, lasting(name));
    spend(std::ssize(text));
    // A first line such as "#!/usr/bin/env hblank" is passed over.
    if (text.starts_with('#')) text.remove_prefix(std::min(text.find('\n'), text.size()));
    if (luaL_loadbufferx(lua, text.data(), text.size(), ("@" + name).c_str(), "t") == LUA_OK) return;
    if (!place_in(text_at(lua, -1))) lua_pushfstring(lua, "%s:1: %s", name.c_str(), lua_tostring(lua, -1));
    lua_error(lua);
}

CodePlace Sandbox::place_of(const lua_Debug& info, int line) const {
    const auto script = scripts_.find(info.source[0] == '@' ? info.source + 1 : "");
    return script == scripts_.end() ? CodePlace{} : CodePlace{script->second, line};
}

CodePlace Sandbox::place() const {
    constexpr int most_levels = 16;
    for (lua_State* thread : {running_, state_.get()}) {
        lua_Debug info;
        for (int level = 0; thread != nullptr && level < most_levels && lua_getstack(thread, level, &info) != 0;
             ++level) {
            lua_getinfo(thread, "Sl", &info);
            if (const CodePlace found = place_of(info, info.currentline); found.line > 0) return found;
        }
    }
    return {};
}

CodePlace Sandbox::place_of_function(lua_State* lua, int index) const {
    lua_Debug info;
    lua_pushvalue(lua, index);
    lua_getinfo(lua, ">S", &info);
    return place_of(info, info.linedefined);
}

int Sandbox::describe_error(lua_State* lua) {
    constexpr std::size_t longest = 2000;
    if (of(lua).stopped()) return 1;
    std::string message(push_as_text(lua, 1).substr(0, longest));
    if (message.starts_with("hblank:")) message.erase(0, message.find(' ') + 1);  // A place in the library's own Lua.
    message += suggest_global(lua, message);
    const auto place = place_in(message);
    push_text(lua, place && message.starts_with(place->file) ? message : with_place(of(lua).place(), message));
    return 1;
}

void Sandbox::enter() {
    if (stopped()) throw Error(stop_message_);
    if (lua_checkstack(running_, 4) == 0) throw Error("Lua's stack is full");
    last_look_ = 0;
    lua_pushcfunction(running_, describe_error);
}

void Sandbox::finish_call(int top) {
    lua_State* lua = running_;
    const Confinement::Inside inside(confinement_);
    if (lua_pcall(lua, 1, 0, top + 1) == LUA_OK && !stopped()) return lua_settop(lua, top);
    std::string message = stop_message_;
    if (!stopped()) message = lua_type(lua, -1) == LUA_TSTRING ? text_at(lua, -1) : "the script failed";
    lua_settop(lua, top);
    throw Error(message);
}

void Sandbox::call(const Kept& function, int argument) {
    const int top = lua_gettop(running_);
    enter();
    function.push(running_);
    lua_pushinteger(running_, argument);
    finish_call(top);
}

void Sandbox::run(const std::function<void(lua_State*)>& work) {
    using Work = std::function<void(lua_State*)>;
    const int top = lua_gettop(running_);
    enter();
    const lua_CFunction do_work = [](lua_State* lua) {
        const Work& given = *static_cast<const Work*>(lua_touserdata(lua, 1));
        lua_pop(lua, 1);
        return guarded(lua, [&] { return given(lua), 0; });
    };
    lua_pushcfunction(running_, do_work);
    lua_pushlightuserdata(running_, const_cast<Work*>(&work));
    finish_call(top);
}

void Sandbox::run_apart(const std::function<void(lua_State*)>& work) {
    const ScopedValue allowed(allowed_, steps_apart);
    const ScopedValue spent(spent_, std::int64_t{0});
    const ScopedValue seconds(seconds_, 0.0);
    run(work);
}

}  // namespace hblank::lua
