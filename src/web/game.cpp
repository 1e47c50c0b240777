// The program of a packed game in a browser. The page has put its files in /data.

#include "packed/game.hpp"

#include <emscripten/emscripten.h>

#include "web/canvas_player.hpp"

extern "C" EMSCRIPTEN_KEEPALIVE const char* hblank_start() {
    using namespace hblank;
    return web::error_of([] {
        const PackedGame game = open_packed_game("/data", start_linked_rom);
        web::start_player(game.console, game.window);
    });
}
