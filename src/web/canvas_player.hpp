#pragma once

#include <functional>
#include <memory>
#include <string>

#include "player/player.hpp"

// The Player on a page's canvas. The page calls the C functions named hblank_*, through page/engine.ts.
namespace hblank::web {

/// Makes the page's one Player, which lasts as long as the page.
void start_player(std::shared_ptr<Console> console, WindowOptions options, Tools tools = {});
Player& player();

/// Text for the page, which lasts until the next call.
const char* answer(std::string text);
/// Runs `work`, and answers with its error, or with nothing.
const char* error_of(const std::function<void()>& work);

}  // namespace hblank::web
