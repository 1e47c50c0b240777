// The playground's part of the site's program: one script, which is handed over to each new version of itself.

#include <emscripten/emscripten.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/files.hpp"
#include "effects/parameter_text.hpp"
#include "lua/description.hpp"
#include "lua/rom.hpp"
#include "web/canvas_player.hpp"
#include "web/site.hpp"

namespace hblank::web {
namespace {

/// The page keeps the user's files here.
constexpr const char* rom_folder = "/rom";
constexpr const char* script_name = "main.lua";
/// The work of one of the display's frames. The editor waits for it.
constexpr double milliseconds_a_turn = 10;

Transport& transport() { return player().transport(); }

std::shared_ptr<Console> console_for(const std::string& script) {
    return std::make_shared<Console>(lua::rom_type({lua::Script{script_name, script}}),
                                     RomContext{.folders = {rom_folder}});
}

/// A new version must run from frame 0 to where the old one is. With no threads it does so in turns, while the old one
/// plays on. That takes seconds after a long run, so a draft goes ahead of it, with its handlers muted on the way.
/// A handler's writes end with their frame, so the two differ only if a handler keeps something of its own.
class Versions {
public:
    void open(std::string script) {
        tuned_.clear();
        good_.clear();
        player().take_other(console_for(""));
        edit(std::move(script));
    }

    void edit(std::string script) {
        error_.clear();
        begin(std::move(script));
    }

    void take_turn() {
        if (!exact_) return;
        try {
            if (draft_) return advance_draft();
            if (advance(exact_)) {
                good_ = script_;
                shows_draft_ = false;
            } else if (std::exchange(wants_draft_, false)) {
                draft_ = make();
            }
        } catch (const std::exception& error) {
            fail(error.what());
        }
    }

    /// Shows at once. A value that is `kept` goes to later versions too, for a script that does not hold it.
    void tune(const std::string& name, const std::string& value, bool kept) {
        set(transport().rom(), name, value);
        kept ? void(tuned_[name] = value) : void(tuned_.erase(name));
        // Or a move of the debugger's slider would be replayed over it. One with no name is passed over.
        InputLog log = transport().console().log();
        for (Tuning& tuning : log.tunings) {
            if (tuning.setting.name == name) tuning.setting.name.clear();
        }
        transport().console().replay(std::move(log));
    }

    bool busy() const { return exact_ != nullptr; }

    std::string error() const {
        const std::optional<Stop>& stop = transport().stop();
        return error_.empty() && !busy() && stop && stop->is_error ? stop->message : error_;
    }

private:
    static void set(Rom& rom, const std::string& name, const std::string& value) {
        for (const Parameter& tunable : rom.tunables()) {
            if (tunable.name == name) set_parameter(tunable, value);
        }
    }

    static void mute(Console& console, bool muted) {
        for (Handler& handler : console.rom().handlers()) handler.muted = muted;
    }

    std::shared_ptr<Console> make() {
        std::shared_ptr<Console> console = console_for(script_);
        for (auto value = tuned_.begin(); value != tuned_.end();) {
            try {
                set(console->rom(), value->first, value->second);
                ++value;
            } catch (const Error&) {  // The script has made it another kind of value.
                value = tuned_.erase(value);
            }
        }
        return console;
    }

    void begin(std::string script) {
        script_ = std::move(script);
        draft_.reset();
        wants_draft_ = true;
        last_goal_ = transport().reload_frame();
        try {
            exact_ = make();
        } catch (const std::exception& error) {
            fail(error.what());
        }
    }

    void fail(const std::string& message) {
        if (error_.empty()) error_ = message;
        exact_.reset();
        if (std::exchange(shows_draft_, false)) begin(good_);
    }

    void advance_draft() {
        try {
            if (advance(draft_)) shows_draft_ = true;
        } catch (const Error&) {  // It may have lacked what a handler keeps. The exact run will tell.
            draft_.reset();
        }
    }

    /// Runs it for one turn. If that is far enough it takes over, and `next` is left empty.
    bool advance(std::shared_ptr<Console>& next) {
        const int goal = transport().reload_frame();
        if (next->rom().frame() > transport().cursor().frame) {  // The debugger has gone back.
            begin(script_);
            return false;
        }
        // However slow it is, it must gain on the one that plays.
        const int least = next->rom().frame() + 2 * std::clamp(goal - std::exchange(last_goal_, goal), 0, 8);
        const double deadline = emscripten_get_now() + milliseconds_a_turn;
        next->replay(transport().console().log());
        while (next->rom().frame() < goal) {
            if (next->rom().frame() > least && emscripten_get_now() > deadline) return false;
            if (next == draft_) mute(*next, true);  // A scene may have added more.
            next->seek(next->rom().frame() + 1);
        }
        mute(*next, false);
        return player().reload(std::exchange(next, {}));
    }

    std::string script_;
    std::string good_;  ///< The last script whose exact run arrived.
    std::string error_;
    std::map<std::string, std::string> tuned_;
    std::shared_ptr<Console> exact_;
    std::shared_ptr<Console> draft_;
    int last_goal_ = 0;
    bool wants_draft_ = false;
    bool shows_draft_ = false;
};

Versions versions;

using Json = nlohmann::json;

/// A script's words need not be UTF-8.
const char* answer_json(const Json& value) {
    return answer(value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

Json describe(const Parameter& tunable) {
    // In the order of Parameter::value.
    constexpr std::array kinds{"number", "integer", "flag", "choice", "color", "lines"};
    Json choices = Json::array();
    if (const auto* choice = std::get_if<Choice>(&tunable.value)) {
        for (const std::string_view name : choice->names) choices.emplace_back(name);
    }
    return {{"name", tunable.name},
            {"kind", kinds.at(tunable.value.index())},
            {"value", parameter_text(tunable)},
            {"low", tunable.low},
            {"high", tunable.high},
            {"choices", choices},
            {"help", tunable.help}};
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE const char* hblank_start_playground() {
    return error_of([] {
        Tools tools = site_tools(nullptr);
        tools.stays_at_quit = true;
        WindowOptions options;
        options.title = "hblank";
        start_player(console_for(""), options, tools);
        // After a reload, an error in the script pauses it and does not end the run.
        player().reload(console_for(""));
    });
}

/// Plays the script from frame 0.
EMSCRIPTEN_KEEPALIVE const char* hblank_open_script(const char* script) {
    return error_of([&] {
        versions.open(script);
        versions.take_turn();
    });
}

/// Goes on with this script from the same frame and line, once it has got there.
EMSCRIPTEN_KEEPALIVE const char* hblank_edit_script(const char* script) {
    return error_of([&] { versions.edit(script); });
}

/// For each of the display's frames. Gives the Progress of page/playground/live.ts.
EMSCRIPTEN_KEEPALIVE const char* hblank_follow_script() {
    versions.take_turn();
    const std::string error = versions.error();
    const std::optional<lua::Place> place = lua::place_in(error);
    return answer_json({{"busy", versions.busy()},
                        {"version", transport().generation()},
                        {"error", error},
                        {"line", place && place->file == script_name ? place->line : 0},
                        {"stopped", transport().stop() && transport().stop()->is_error}});
}

EMSCRIPTEN_KEEPALIVE const char* hblank_tunables() {
    Json all = Json::array();
    for (const Parameter& tunable : transport().rom().tunables()) all.push_back(describe(tunable));
    return answer_json(all);
}

EMSCRIPTEN_KEEPALIVE const char* hblank_tune(const char* name, const char* value, int kept) {
    return error_of([&] { versions.tune(name, value, kept != 0); });
}

/// The files that the ROM has read, a line each.
EMSCRIPTEN_KEEPALIVE const char* hblank_files_read() {
    std::string lines;
    for (const std::string& path : transport().rom().loader().files()) {
        if (std::error_code missing; fs::is_regular_file(path, missing)) lines += path + '\n';
    }
    return answer(lines);
}

EMSCRIPTEN_KEEPALIVE const char* hblank_api() { return answer(lua::api_as_json()); }

/// What `hblank new --lua` gives an editor, as a JSON object of files.
EMSCRIPTEN_KEEPALIVE const char* hblank_editor_files() {
    return answer_json({{".luarc.json", lua::editor_settings}, {lua::definitions_file, lua::api_as_definitions()}});
}
}

}  // namespace hblank::web
