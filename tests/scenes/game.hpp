#pragma once

#include <functional>
#include <memory>

#include "hblank/console.hpp"
#include "hblank/hblank.hpp"

namespace hblank::test {

inline Image flat(Color color, Size size = {8, 8}) {
    return {.size = size, .colors = std::vector<Color>(static_cast<std::size_t>(size.width) * size.height, color)};
}

struct Stage;

/// Goes on a stage each time that A has been held for `pace` frames. Start pauses.
struct Game : Rom {
    int pace;
    int walked = 0;
    int stages_alive = 0;
    std::function<void()> extra;
    std::function<void(Stage&)> in_stage;

    explicit Game(int frames_a_stage = 5);
    void on_vblank() override {
        if (extra) extra();
    }
};

struct Pause : Scene {
    Pause() { add_plane(add_bitmap(flat(white)), "menu").lines = {0, 1}; }
    void on_vblank() override {
        if (pad().pressed(Button::start)) pop();
    }
};

struct Stage : Scene {
    int number;
    Game& game = rom<Game>();
    Plane& ground = add_plane(add_bitmap(flat(rgb(number * 40, 0, 0))), "ground");
    Sprite& hero =
        add_sprite(add_tileset(add_bitmap(flat(rgb(0, 255, 0), {4, 2})), {{2, 2}}, {{"walk", {{0, 50}, {1, 50}}}}));
    Running<Wave>& wave = add_effect(ground, Wave{});
    double& gravity = tunable("gravity", 1, 0, 2);

    explicit Stage(int which) : number(which) {
        ++game.stages_alive;
        game.walked = 0;
        hero.play("walk");
    }
    ~Stage() override { --game.stages_alive; }

    void on_vblank() override {
        if (pad().held(Button::a) && ++game.walked == game.pace) go_to<Stage>(number + 1);
        if (pad().pressed(Button::start)) push<Pause>();
        if (game.in_stage) game.in_stage(*this);
    }
    void on_hblank(int at) override { ground.scroll_y = at + frame(); }
};

inline Game::Game(int frames_a_stage) : Rom({8, 8}), pace(frames_a_stage) { go_to<Stage>(1); }

inline std::shared_ptr<Console> new_game(int pace = 5) {
    return std::make_shared<Console>(rom_type_at<Game>({}, pace));
}

inline std::string scene_of(const Console& console) { return console.rom().scenes().back().text(); }

}  // namespace hblank::test
