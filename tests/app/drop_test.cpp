#include <SDL.h>

#include "app/tools.hpp"
#include "export/formats/png.hpp"
#include "sources/reloader.hpp"
#include "support/workshop.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

/// A Player with a feed, in this process.
struct Browsing {
    explicit Browsing(SourceOptions options) : reloader(std::move(options)) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        player.emplace(reloader.open_now(), WindowOptions{.scale = 1}, developer_tools(&reloader));
    }

    /// Waits for whatever the event opens.
    void send(const SDL_Event& event) {
        player->handle(event);
        REQUIRE(eventually([&] {
            player->iterate(now += Player::Seconds(1.0 / frames_per_second));
            return !reloader.busy();
        }));
    }

    void drop(const std::string& file) { send({.drop = {SDL_DROPFILE, 0, SDL_strdup(file.c_str()), 0}}); }
    void press(SDL_Keycode key) { send({.key = {SDL_KEYDOWN, 0, 0, SDL_PRESSED, 0, 0, 0, {{}, key, 0, 0}}}); }
    Rom& rom() { return player->transport().rom(); }

    Reloader reloader;
    std::optional<Player> player;
    Player::Seconds now{};
};

}  // namespace

TEST_CASE("a dropped picture opens with the same effects, and a bad one leaves the old source playing") {
    const TempFolder folder;
    write_png(folder / "dropped.png", Canvas({5, 7}, white));
    Browsing window({.source = "wave", .effects = {"strips"}});

    window.drop(folder.write("bad.png", "nonsense"));
    CHECK(window.reloader.name() == "wave");

    window.drop(folder / "dropped.png");
    CHECK(window.reloader.name() == "dropped.png");
    CHECK(window.rom().screen_size() == Size{5, 7});
    CHECK(window.rom().effects().size() == 1);

    window.press(SDLK_PAGEDOWN);
    window.press(SDLK_PAGEUP);
    CHECK(window.reloader.name() == "dropped.png");
}

TEST_CASE("going to another demo and back keeps the tuned values") {
    Browsing window({.source = source_path("assets/sea.png"), .effects = {"wave"}});
    const auto amplitude = [&] { return window.rom().effects().at(0).effect->all_parameters().at(0); };
    *std::get<double*>(amplitude().value) = 3.5;
    window.player->transport().console().note_tuned(amplitude());

    for (int round = 0; round < 2; ++round) {
        window.press(SDLK_PAGEDOWN);
        CHECK(window.reloader.name() == "battle");
        window.press(SDLK_PAGEUP);
        CHECK(*std::get<double*>(amplitude().value) == 3.5);
    }
}

TEST_CASE("a still picture is not drawn again") {
    Browsing window({.source = source_path("assets/sea.png"), .edge = Edge::wrap});
    window.press(SDLK_F3);
    CHECK(window.player->transport().playing());
    CHECK_FALSE(window.player->view().needs_draw());
    Console& console = window.player->transport().console();
    InputLog log = console.log();
    log.frames.push_back({bit(Button::right), 0});
    console.replay(log);
    window.player->transport().tick();
    CHECK(window.player->view().needs_draw());
}
