#pragma once

#include <hblank/scene.hpp>

#include "game.hpp"
#include "lettering.hpp"
#include "scenery.hpp"
#include "status_bar.hpp"

namespace rekka {

/// Words over flames. It fades in, waits for a key or for its time to run out, and fades away.
class Menu : public hblank::Scene {
protected:
    explicit Menu(Place place) : scenery_(*this, game_.tuning, place) {}

    /// True once it has faded away. `pressed` says whether the player wants a game.
    bool step(bool pressed, int patience);

    Game& game_ = rom<Game>();
    Scenery scenery_;
    bool wants_game_ = false;

private:
    bool is_first_ = game_.frame() == 0;
    int leaving_ = 0;  ///< Frames since it began to fade away.
};

class Title : public Menu {
public:
    Title();
    void on_vblank() override;

private:
    void tear_logo(int line);

    hblank::Plane& logo_ = add_plane(load_picture(*this, "logo"));
    hblank::Text notes_{*this, {.name = "notes", .edge = hblank::TextEdge::outline}};
    hblank::Handler& handler_ = add_handler("torn logo", [this](int at) { tear_logo(at); });
    StatusBar status_bar_{*this, scenery_.ground};
};

class GameOver : public Menu {
public:
    GameOver();
    void on_vblank() override;

private:
    Lettering lettering_{*this, game_.tuning};
    StatusBar status_bar_{*this, scenery_.ground};
};

/// Over a stage, which stands still.
class Pause : public hblank::Scene {
public:
    Pause();
    void on_vblank() override;

private:
    hblank::Plane& veil_ = add_plane(add_bitmap({.size = {1, 1}, .colors = {hblank::rgb(0, 0, 16, 150)}}), "veil");
    Lettering lettering_{*this, rom<Game>().tuning};
};

}  // namespace rekka
