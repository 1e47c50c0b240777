#include <SDL.h>

#include "app/player.hpp"
#include "app/reloader.hpp"
#include "app/workshop.hpp"
#include "export/formats/png.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

/// Closes the window once a dropped file has arrived.
class UntilArrival : public Reloader {
public:
    using Reloader::Reloader;

    std::optional<Arrival> poll(Console& playing, int frame) override {
        std::optional<Arrival> arrival = Reloader::poll(playing, frame);
        if (!arrival || arrival->is_reload) return {};
        last = *arrival;
        SDL_Event quit{SDL_QUIT};
        SDL_PushEvent(&quit);
        return arrival;
    }

    Arrival last;
};

void drop(UntilArrival& source, const std::string& file) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Player player(source.open_now(), {.scale = 1}, &source);
    SDL_Event event{SDL_DROPFILE};
    event.drop.file = SDL_strdup(file.c_str());
    SDL_PushEvent(&event);
    player.play();
}

}  // namespace

TEST_CASE("a dropped picture opens with the same effects, and a bad one leaves the old source playing") {
    const TempFolder folder;
    write_png(folder / "dropped.png", Canvas({5, 7}, white));
    UntilArrival source({.source = "wave", .effects = {"strips"}});

    drop(source, folder.write("bad.png", "nonsense"));
    CHECK(has(source.last.error, "bad.png"));
    CHECK(source.name() == "wave");

    drop(source, folder / "dropped.png");
    CHECK(source.name() == "dropped.png");
    REQUIRE(source.last.console);
    CHECK(source.last.console->rom().screen_size() == Size{5, 7});
    CHECK(source.last.console->rom().effects().size() == 1);
}
