// The program of the site: the built-in ROMs, with the debugger. The playground's part is in playground.cpp.

#include "web/site.hpp"

#include <emscripten/emscripten.h>
#include <fmt/format.h>

#include <utility>

#include "app/tools.hpp"
#include "base/files.hpp"
#include "base/words.hpp"
#include "console/saves.hpp"
#include "roms/built_in.hpp"
#include "web/canvas_player.hpp"

namespace hblank::web {
namespace {

class Demos : public Feed {
public:
    std::string name() const override { return name_; }
    bool busy() const override { return false; }
    void reload() override {}
    void open(const std::string& source) override { open_at(source, 0, {}); }

    void open_demo(int step) override {
        const std::vector<BuiltInRom> roms = built_in_roms();
        const int count = static_cast<int>(roms.size());
        open(roms[(find_name(roms, name_) + step + count) % count].name);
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
        next_name_ = demo;
    }

    std::shared_ptr<Console> take() {
        name_ = next_name_;
        return std::move(next_);
    }

private:
    std::string name_;
    std::string next_name_;
    std::shared_ptr<Console> next_;
};

Demos demos;
std::shared_ptr<Capture> capture;

}  // namespace

Tools site_tools(Feed* feed) {
    // Screenshots and GIFs are written in the working folder, where the page finds them.
    fs::create_directory("/saved");
    fs::current_path("/saved");
    Tools tools = developer_tools(feed);
    capture = tools.capture;
    return tools;
}

extern "C" {

/// The demo that plays next, and the first one before hblank_start(). `recording` is a file, or empty.
EMSCRIPTEN_KEEPALIVE const char* hblank_open(const char* demo, int frame, const char* recording) {
    return error_of([&] { demos.open_at(demo, frame, recording); });
}

EMSCRIPTEN_KEEPALIVE const char* hblank_start() {
    return error_of([] {
        const std::shared_ptr<Console> first = demos.take();
        if (!first) throw Error("The demo could not be opened.");
        start_player(first, {}, site_tools(&demos));
    });
}

EMSCRIPTEN_KEEPALIVE const char* hblank_state() {
    Transport& transport = player().transport();
    const bool debugging = transport.history() != nullptr;
    return answer(fmt::format(R"({{"demo": "{}", "frame": {}, "playing": {}, "debugging": {}, "recording": {}}})",
                              demos.name(), debugging ? transport.cursor().frame : transport.rom().frame(),
                              transport.playing(), debugging, capture->recording()));
}

/// What the debugger has copied since the last call. In a browser, SDL's clipboard is its own.
EMSCRIPTEN_KEEPALIVE const char* hblank_take_clipboard() {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    SDL_SetClipboardText("");
    return answer(text.get());
}
}

}  // namespace hblank::web
