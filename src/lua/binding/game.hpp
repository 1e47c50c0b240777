#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "lua/binding/handle.hpp"
#include "lua/rom.hpp"

namespace hblank::lua {

inline constexpr std::size_t most_video_memory = 512 * megabyte;

/// A ROM that a script drives.
class Game final : public Rom, public Sandbox {
public:
    /// Runs the script of that name, which is among `scripts` or else a file.
    Game(const std::string& main, std::vector<Script> scripts);

    static Game& of(lua_State* lua) { return static_cast<Game&>(Sandbox::of(lua)); }

    void on_vblank() override;

    /// What a script has assigned to on_vblank and on_hblank.
    struct Handlers {
        std::shared_ptr<Kept> on_vblank;
        std::shared_ptr<Kept> on_hblank;
        Handler* hblank = nullptr;
    };
    Handlers& own_handlers() { return handlers_; }
    /// Expires with what is being added now.
    Lifetime lifetime() const { return life_; }

    /// Pushes a script as a function.
    void push_script(lua_State* lua, const std::string& name);
    /// Stops the script if video memory has grown past its limit.
    void count_video_memory();
    /// What to add to the message of a call that has failed: why a file that exists was not found.
    std::string take_refusal();

    /// The screen's size was given from outside.
    const bool is_size_fixed;
    /// The fields of the tunables that are not numbers, by name.
    std::map<std::string, std::shared_ptr<void>> tunable_fields;

private:
    void check_handler_names(lua_State* lua);

    std::vector<Script> scripts_;
    std::shared_ptr<const void> life_ = std::make_shared<char>();
    Handlers handlers_;
    int counted_objects_ = 0;
    std::size_t video_bytes_ = 0;
};

}  // namespace hblank::lua
