#pragma once

#include <map>
#include <memory>
#include <set>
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

    /// What the ROM, and each scene, has of its own.
    struct Part {
        std::shared_ptr<Kept> on_vblank;
        std::shared_ptr<Kept> on_hblank;
        Handler* hblank = nullptr;
    };
    /// The scene whose code is running, as VideoObject::scene() counts them.
    int running_scene() const { return running_handler() != nullptr ? running_handler()->scene : adding_scene(); }
    Part& running_part() { return *parts_.at(running_scene()).lock(); }
    /// Expires with that scene, or by default with what is being added now.
    Lifetime lifetime(int scene) const { return parts_.at(scene); }
    Lifetime lifetime() const { return lifetime(adding_scene()); }

    /// Makes a type of scene for each function of the global `scenes`, and gives their names.
    std::vector<std::string_view> find_scenes(lua_State* lua);
    /// Puts the line of Lua that is running on the writes from now on.
    void mark_writes() {
        if (wants_places()) note_place(place());
    }

    /// A file of the ROM's own, which may be empty.
    std::string read(const std::string& name);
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
    /// The modules that have been required and have not yet returned.
    std::set<std::string> loading;
    /// By what they were loaded with. They are in neither Lua's memory nor video memory.
    std::map<std::string, Font> fonts;

private:
    class ScriptedScene;

    /// For the ROM or the scene that is being made. It ends when its owner lets go.
    std::shared_ptr<Part> add_part(const std::string& name_of_hblank);
    void run_vblank(const Part& part);
    void check_handler_names(lua_State* lua);

    std::vector<Script> scripts_;
    std::set<std::string, std::less<>> scene_names_;
    std::vector<std::weak_ptr<Part>> parts_;  ///< By scene.
    std::shared_ptr<Part> own_part_ = add_part("on_hblank");
    int counted_objects_ = 0;
    std::size_t video_bytes_ = 0;
};

}  // namespace hblank::lua
