#include "lua/binding/game.hpp"

#include <algorithm>
#include <utility>

#include "assets/file_log.hpp"
#include "base/words.hpp"
#include "console/activity.hpp"
#include "hblank/scene.hpp"
#include "lua/binding/value.hpp"
#include "platform/paths.hpp"
#include "ppu/video_bytes.hpp"

namespace hblank::lua {
namespace {

constexpr const char* main_script = "main.lua";
constexpr std::size_t largest_file = 16 * megabyte;

const RomContext& making_context() {
    if (current_activity().context == nullptr) throw Error("a Lua ROM needs a Console to run it");
    return *current_activity().context;
}

Paths readable_folders() {
    Paths folders(making_context().folders.begin(), making_context().folders.end());
    if (!platform::assets_folder().empty()) folders.push_back(platform::assets_folder());
    return folders;
}

RomType type_for(const std::string& main, const std::vector<Script>& scripts) {
    return {[main, scripts] { return std::unique_ptr<Rom>(new Game(main, scripts)); }};
}

}  // namespace

/// A function of `scenes` at work. The handlers that it assigns are the scene's.
class Game::ScriptedScene final : public Scene {
public:
    ScriptedScene(Game& game, const SceneCall& call) : game_(game), part_(game.add_part(call.name + ".on_hblank")) {
        game.allow(steps_to_start);
        game.counted_objects_ = -1;  // Others may have gone.
        game.run([&](lua_State* lua) {
            lua_getglobal(lua, "scenes");
            if (!Value(lua, 1, "scenes")[call.name.c_str()].given()) throw Error("it is no longer in `scenes`");
            luaL_checkstack(lua, static_cast<int>(call.arguments.size()), nullptr);
            for (const SceneArgument& argument : call.arguments) {
                std::visit([lua](const auto& value) { lua::push(lua, value); }, argument);
            }
            lua_call(lua, static_cast<int>(call.arguments.size()), 0);
            game.check_handler_names(lua);
        });
    }

    void on_vblank() override { game_.run_vblank(*part_); }

private:
    Game& game_;
    std::shared_ptr<Part> part_;
};

Game::Game(const std::string& main, std::vector<Script> scripts)
    : Sandbox(readable_folders()), is_size_fixed(making_context().screen.has_value()), scripts_(std::move(scripts)) {
    run([&](lua_State* lua) {
        open_api(lua);
        push_script(lua, main);
        lua_call(lua, 0, 0);
        check_handler_names(lua);
        find_scenes(lua);
    });
}

std::shared_ptr<Game::Part> Game::add_part(const std::string& name_of_hblank) {
    auto part = std::make_shared<Part>();
    parts_.resize(adding_scene());
    parts_.push_back(part);
    // It is added now so that it comes before any that the script adds.
    const auto run_hblank = [this, own = part.get()](int at) { call(*own->on_hblank, at); };
    part->hblank = &add_handler(name_of_hblank, run_hblank, {}, {});
    part->hblank->enabled = false;
    return part;
}

void Game::on_vblank() {
    allow(steps_a_frame);
    run_vblank(*own_part_);
}

void Game::run_vblank(const Part& part) {
    if (part.on_vblank) call(*part.on_vblank, clock(running_scene()));
}

Names Game::find_scenes(lua_State* lua) {
    if (lua_getglobal(lua, "scenes") != LUA_TTABLE) return {};
    Names names = names_in(lua, lua_gettop(lua));
    spend(10 * std::ssize(names));
    for (const std::string_view name : names) {
        if (scene_names_.contains(name)) continue;
        spend(std::ssize(name) + 100 * std::ssize(scene_names_));
        add_scene_type({*scene_names_.emplace(name).first, [this](const SceneCall& call) {
                            return std::unique_ptr<Scene>(new ScriptedScene(*this, call));
                        }});
    }
    return names;
}

/// A misspelt handler would never run, and nothing would say why.
void Game::check_handler_names(lua_State* lua) {
    static const Names handlers{"vblank", "hblank"};
    lua_pushglobaltable(lua);
    for (const std::string_view name : names_in(lua, lua_gettop(lua))) {
        if (name.size() < 7 || !same_word(name.substr(0, 2), "on")) continue;
        std::string hint = nearest_hint(name.substr(name[2] == '_' ? 3 : 2), handlers);
        if (hint.empty()) continue;
        const bool is_assigned =
            (hint.ends_with("vblank'") ? running_part().on_vblank : running_part().on_hblank) != nullptr;
        if (is_assigned || lua_getglobal(lua, std::string(name).c_str()) != LUA_TFUNCTION) continue;
        hint.insert(hint.find('\'') + 1, "on_");
        throw Error(with_place(place_of_function(lua, -1), "nothing calls " + printable(name) + hint));
    }
}

std::string Game::read(const std::string& name) {
    const std::string path = loader().find(name);
    spend(10'000);
    std::error_code unknown;
    if (fs::is_regular_file(path, unknown) && fs::file_size(path, unknown) == 0) return {};
    return failing_in(name, [&] { return read_file(path, largest_file); });
}

void Game::push_script(lua_State* lua, const std::string& name) {
    const int known = find_name(scripts_, name);
    const std::string bytes = known >= 0 ? scripts_[known].text : read(name);
    load(lua, name, failing_in(name, [&] { return utf8_text(bytes); }));
}

void Game::count_video_memory() {
    constexpr int bytes_a_video_step = 256;
    const int objects = palettes().count() + bitmaps().count() + maps().count() + tilesets().count() +
                        column_offsets().count() + displacements().count();
    if (std::exchange(counted_objects_, objects) == objects) return;
    const std::size_t before = std::exchange(video_bytes_, video_bytes(*this));
    if (video_bytes_ > most_video_memory) {
        stop("the script needs more video memory than the limit of " + std::to_string(most_video_memory / megabyte) +
             " MB");
    }
    spend(objects + static_cast<std::int64_t>(video_bytes_ - std::min(before, video_bytes_)) / bytes_a_video_step);
}

std::string Game::take_refusal() {
    if (!confinement().take_refusal()) return {};
    return ". A Lua ROM can read only what is in its own folder or the installed assets";
}

bool is_rom(const Path& path) {
    std::error_code missing;
    const Path found = assets::locate(path);
    if (!fs::is_directory(found, missing)) return extension_of(found) == ".lua";
    return fs::exists(assets::locate(found / main_script), missing);
}

Path main_script_of(const Path& rom) {
    std::error_code missing;
    const Path found = fs::absolute(assets::locate(rom));
    const Path script = fs::is_directory(found, missing) ? assets::locate(found / main_script) : found;
    const Path real = fs::weakly_canonical(script, missing);
    return missing ? script : real;
}

RomType rom_type(const Path& rom) { return type_for(main_script_of(rom).filename().string(), {}); }

RomType rom_type(std::vector<Script> scripts) { return type_for(scripts.at(0).name, scripts); }

std::optional<Place> place_in(std::string_view message) {
    const std::string lower = lower_case(message);
    for (std::size_t at = 0; (at = lower.find(".lua:", at)) != std::string::npos; ++at) {
        const std::size_t end = message.find(": ", at + 5);
        const auto line = parse_number<int>(message.substr(at + 5, end - at - 5));
        if (!line || end == std::string::npos) continue;
        const std::size_t before = message.rfind(": ", at);
        const std::size_t start = before == std::string::npos ? 0 : before + 2;
        return Place{std::string(message.substr(start, at + 4 - start)), *line};
    }
    return {};
}

}  // namespace hblank::lua
