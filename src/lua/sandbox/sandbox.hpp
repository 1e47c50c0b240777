#pragma once

#include <lauxlib.h>
#include <lua.h>

#include <cstdint>
#include <ctime>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "hblank/handler.hpp"

namespace hblank::lua {

/// A step is one of Lua's instructions, or as much work in a library or in hblank.
inline constexpr std::int64_t steps_a_frame = 20'000'000;
inline constexpr std::int64_t steps_to_start = 100'000'000;
inline constexpr std::int64_t steps_apart = 100'000;
inline constexpr std::size_t most_memory = 128 * megabyte;
inline constexpr int bytes_a_step = 32;

/// A Lua state that reaches nothing of the machine, cannot run away, and does the same on every system.
class Sandbox {
public:
    /// While a script runs, no file outside these folders can be read.
    explicit Sandbox(const Paths& folders);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }

    /// Keeps a value from the collector. It may outlive its sandbox.
    class Kept {
    public:
        /// Pops the value.
        explicit Kept(lua_State* lua);
        Kept(const Kept&) = delete;
        Kept& operator=(const Kept&) = delete;
        ~Kept();

        void push(lua_State* lua) const { lua_rawgeti(lua, LUA_REGISTRYINDEX, place_); }

    private:
        std::weak_ptr<lua_State> state_;
        int place_;
    };

    /// These are the ways in. Any failure is an Error that starts "FILE:LINE: ".
    void run(const std::function<void(lua_State* lua)>& work);
    /// The same with steps of its own, for code that runs only when a picture is wanted.
    void run_apart(const std::function<void(lua_State* lua)>& work);
    void call(const Kept& function, int argument);

    /// Pushes a script as a function. Only these scripts have places.
    void load(lua_State* lua, const std::string& name, std::string_view text);
    /// The line of a script that is running. The file's name lasts as long as the program.
    CodePlace place() const;
    CodePlace place_of_function(lua_State* lua, int index) const;

    /// Starts the count of steps again.
    void allow(std::int64_t steps);
    /// Counts work, and may collect garbage. An Error past a limit.
    void spend(std::int64_t steps) {
        credit_ -= steps;
        if (credit_ < 0) settle();
    }
    void expect_memory(double bytes);
    /// Ends the script for good: it runs no further instruction, so nothing can catch this.
    [[noreturn]] void stop(const std::string& cause);
    bool stopped() const { return !stop_message_.empty(); }

    Confinement& confinement() { return confinement_; }

    void collect();
    /// The memory in use, by a measure that is the same on every system.
    std::int64_t weight() const { return weight_; }

    /// Tables, functions, coroutines and userdata are numbered as they are made. It stands in for an address.
    std::uint64_t serial_of(lua_State* lua, int index);
    /// A userdata's memory begins with one of these.
    std::uint64_t new_serial();

    /// Calls a function of the coroutine library that runs the coroutine in its first argument.
    int switch_with(lua_State* lua, lua_CFunction function);

private:
    static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size);
    static void on_count(lua_State* lua, lua_Debug* where);
    static int describe_error(lua_State* lua);

    void enter();
    void finish_call(int top);
    void settle();
    void check_clock();
    void interrupt();
    void note_stop(const std::string& cause, CodePlace at);
    CodePlace place_of(const lua_Debug& info, int line) const;

    Confinement confinement_;
    std::size_t bytes_ = 0;
    std::int64_t weight_ = 0;
    std::int64_t debt_ = 0;  ///< What has been made and done since the last collection, as a weight.
    std::int64_t most_debt_ = INT64_MAX;
    std::uint64_t serials_ = 0;
    std::int64_t allowed_ = steps_to_start;
    std::int64_t spent_ = 0;
    std::int64_t credit_ = 0;     ///< Steps until the limits are next looked at.
    std::clock_t last_look_ = 0;  ///< 0 until they are looked at in this call.
    double seconds_ = 0;
    std::string stop_message_;
    std::map<std::string, const char*, std::less<>> scripts_;  ///< Each name, and a copy that lasts.
    lua_State* running_ = nullptr;
    int switches_ = 0;
    std::shared_ptr<lua_State> state_;  ///< Last, since closing it uses the others.
};

/// Runs the body of a C function, and makes a Lua error of any exception.
template <class Body>
int guarded(lua_State* lua, const Body& body) {
    try {
        return body();
    } catch (const std::exception& error) {
        lua_settop(lua, 0);
        luaL_where(lua, 1);
        lua_pushstring(lua, error.what());
        lua_concat(lua, 2);
    }
    return lua_error(lua);
}

/// Of a string.
inline std::string_view text_at(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = lua_tolstring(lua, index, &size);
    return {text, size};
}

inline void push_text(lua_State* lua, std::string_view text) { lua_pushlstring(lua, text.data(), text.size()); }

/// Pushes what tostring() gives.
std::string_view push_as_text(lua_State* lua, int index);

/// As in "main.lua:12: " and the cause.
std::string with_place(CodePlace place, std::string_view cause);

/// The keys of a table that are strings, in order.
std::vector<std::string_view> names_in(lua_State* lua, int table);

// The parts of the standard library, as the sandbox changes them.

void open_library(lua_State* lua);
void open_arithmetic(lua_State* lua);
/// Pushes the two functions that `pairs` and `next` are made of.
void push_key_order(lua_State* lua);

enum class Search : std::uint8_t { plain, first, all };
/// Spends the steps that Lua's own search would take, from that place of the text. `anchors` is whether "^" does.
void spend_on_search(Sandbox& sandbox, std::string_view text, std::string_view pattern, std::size_t from, Search search,
                     bool anchors = true);

}  // namespace hblank::lua
