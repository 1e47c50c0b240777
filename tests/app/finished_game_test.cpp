#include <SDL.h>
#include <doctest/doctest.h>

#include "app/tools.hpp"
#include "sources/reloader.hpp"
#include "support/files.hpp"

using namespace hblank;

TEST_CASE("a finished game has none of the developer's keys, and keeps those for the look") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const test::TempFolder folder;
    Reloader reloader({.source = "wave"});
    Player player(reloader.open_now(), {.title = "Sea", .scale = 1, .developer_keys = false, .icon = "sea.png"},
                  developer_tools(&reloader));
    const Fence files_go_here(fs::canonical(folder.path()), folder.path());
    Player::Seconds now{};
    const auto press = [&](SDL_Keycode key) {
        player.handle({.key = {SDL_KEYDOWN, 0, 0, SDL_PRESSED, 0, 0, 0, {SDL_GetScancodeFromKey(key), key, 0, 0}}});
        player.iterate(now += Player::Seconds(1.0 / frames_per_second));
    };

    player.handle({.drop = {SDL_DROPFILE, 0, SDL_strdup("road"), 0}});
    for (const SDL_Keycode key : {SDLK_ESCAPE, SDLK_p, SDLK_PAUSE, SDLK_PERIOD, SDLK_SLASH, SDLK_F1, SDLK_F2, SDLK_F9,
                                  SDLK_F12, SDLK_PAGEUP, SDLK_PAGEDOWN}) {
        CAPTURE(key);
        press(key);
        CHECK(player.transport().playing());
        CHECK_FALSE((player.done() || player.view().shows_help || reloader.busy()));
    }
    CHECK(folder.names().empty());
    CHECK(std::string(SDL_GetWindowTitle(&player.window().handle())) == "Sea");
    CHECK(reloader.name() == "wave");

    press(SDLK_F11);
    CHECK(player.window().fullscreen());
    const SDL_KeyboardEvent f3{SDL_KEYDOWN, 0, 0, SDL_PRESSED, 0, 0, 0, {SDL_SCANCODE_F3, SDLK_F3, 0, 0}};
    CHECK(action_of(f3, in_finished_game) == Action::crt);
}
