// The program of the site: the built-in ROMs and the user's art, with the debugger and the tuning view.
// The playground's part is in playground.cpp.

#include "web/site.hpp"

#include <emscripten/emscripten.h>
#include <nlohmann/json.hpp>

#include <utility>

#include "app/tools.hpp"
#include "base/files.hpp"
#include "base/words.hpp"
#include "console/saves.hpp"
#include "roms/built_in.hpp"
#include "setup/art_rom.hpp"
#include "sources/setup_file.hpp"
#include "sources/source.hpp"
#include "tuning/tuning_view.hpp"
#include "web/canvas_player.hpp"

namespace hblank::web {
namespace {

constexpr const char* downloads = "/saved";

class Demos : public SourceFeed {
public:
    std::string name() const override { return Path(options_.source).filename().string(); }
    bool busy() const override { return false; }
    void reload() override {}
    void open(const std::string& source) override { open_at(source, 0, {}); }
    const SourceOptions& options() const override { return options_; }
    void follow(const std::string& setup_file) override { options_ = {.source = setup_file, .in_window = true}; }

    void open_demo(int step) override {
        const std::vector<BuiltInRom> roms = built_in_roms();
        const int count = static_cast<int>(roms.size());
        const int place = find_name(roms, options_.source);
        if (place < 0 && step == 0) return open_files(options_);
        open(roms[(place + step + count) % count].name);
    }

    std::optional<Arrival> poll(Console& /*playing*/, int /*frame*/) override {
        return next_ ? std::optional(Arrival{take()}) : std::nullopt;
    }

    void open_at(const std::string& demo, int frame, const std::string& recording) {
        const std::optional<InputLog> replay = read_any_recording(recording);
        RomContext context;
        give_saves(context, demo, replay);
        auto console = std::make_shared<Console>(built_in_rom(demo), context);
        if (replay) console->replay(*replay);
        console->run_to(frame);
        next_ = std::move(console);
        next_options_ = {.source = demo};
    }

    void open_files(const SourceOptions& options) {
        const SourceOptions whole = resolved(options);
        if (!is_art(source_kind(whole.source))) throw Error(whole.source + ": only art can be opened here");
        next_ = open_art(whole);
        next_options_ = options;
    }

    std::shared_ptr<Console> take() {
        options_ = next_options_;
        return std::move(next_);
    }

private:
    SourceOptions options_;
    SourceOptions next_options_;
    std::shared_ptr<Console> next_;
};

Demos demos;
std::optional<Tuner> tuner;
std::shared_ptr<Capture> capture;

}  // namespace

Tools site_tools(Feed* feed) {
    // Screenshots and GIFs are written in the working folder, where the page finds them.
    fs::create_directory(downloads);
    fs::current_path(downloads);
    Tools tools = developer_tools(feed);
    capture = tools.capture;
    return tools;
}

extern "C" {

/// The demo that plays next, and the first one before hblank_start(). `recording` is a file, or empty.
EMSCRIPTEN_KEEPALIVE const char* hblank_open(const char* demo, int frame, const char* recording) {
    return error_of([&] { demos.open_at(demo, frame, recording); });
}

/// A set-up, or layers from the back, as a JSON list of files.
EMSCRIPTEN_KEEPALIVE const char* hblank_open_art(const char* files) {
    return error_of([&] {
        const std::vector<std::string> names = nlohmann::json::parse(files);
        demos.open_files({.source = names.at(0), .layers = {names.begin() + 1, names.end()}, .in_window = true});
    });
}

EMSCRIPTEN_KEEPALIVE const char* hblank_start() {
    return error_of([] {
        const std::shared_ptr<Console> first = demos.take();
        if (!first) throw Error("The demo could not be opened.");
        tuner.emplace(demos).on_written = [](const Path& file) {
            write_file(downloads / file.filename(), read_file(file));
        };
        Tools tools = site_tools(&*tuner);
        tools.make_tuning_view = [](SdlWindow& window, Transport& transport) {
            return make_tuning_view(window, transport, *tuner);
        };
        start_player(first, {}, tools);
    });
}

EMSCRIPTEN_KEEPALIVE const char* hblank_state() {
    Transport& transport = player().transport();
    const bool debugging = transport.history() != nullptr;
    const bool art = tuner && tuner->plays_art();
    const nlohmann::json state{
        {"demo", tuner ? demos.name() : ""}, {"frame", debugging ? transport.cursor().frame : transport.rom().frame()},
        {"playing", transport.playing()},    {"debugging", debugging},
        {"recording", capture->recording()}, {"art", art},
        {"tuning", player().tuning()},       {"unsaved", art && tuner->draft().unsaved()}};
    return answer(state.dump());
}

/// What the debugger has copied since the last call. In a browser, SDL's clipboard is its own.
EMSCRIPTEN_KEEPALIVE const char* hblank_take_clipboard() {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    SDL_SetClipboardText("");
    return answer(text.get());
}
}

}  // namespace hblank::web
