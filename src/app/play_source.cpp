#include "app/play_source.hpp"

#include <utility>

#include "app/player.hpp"
#include "app/reloader.hpp"

namespace hblank {

void play_source(SourceOptions source, WindowOptions window) {
    source.in_window = true;
    // A reload takes its input from the run so far, and not from the file again.
    window.replay = std::exchange(source.replay, {});
    Reloader reloader(std::move(source));
    Player(reloader.open_now(), std::move(window), &reloader).play();
}

}  // namespace hblank
