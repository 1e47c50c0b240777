#include "game.hpp"

#include <algorithm>

#include "menus.hpp"
#include "stage.hpp"

namespace rekka {
namespace {

using hblank::Button;

/// `--set` takes any number, but the game holds only within the sliders' ranges.
void check_range(const hblank::Parameter& parameter) {
    double value = parameter.low;
    if (const auto* whole = std::get_if<int*>(&parameter.value)) value = **whole;
    if (const auto* real = std::get_if<double*>(&parameter.value)) value = **real;
    if (value >= parameter.low && value <= parameter.high) return;
    const auto text = [](double bound) { return std::to_string(static_cast<int>(bound)); };
    throw hblank::Error(parameter.name + " must be from " + text(parameter.low) + " to " + text(parameter.high));
}

}  // namespace

Game::Game() {
    description = "A fast vertical shooter over a torn, heaving, palette-cycled background";
    add_tunables(tuning.parameters());
    go_to<Title>();
}

void Game::on_vblank() {
    for (const hblank::Parameter& parameter : tunables()) check_range(parameter);
    const bool paused = scenes().size() > 1;
    if (pad().pressed(Button::x) && !paused) tuning.raster = !tuning.raster;
    if (!player.is_demo) best = std::max(best, player.score);
    // A record changes with every hit, which is too often to write a file.
    if (frame() % second == 0 && best > saved("best", 0)) save("best", best);
}

void Game::reset_player(bool is_demo) {
    const int power = std::min(tuning.stage + 1, Ship::full_power);
    player = {.is_demo = is_demo, .lives = tuning.lives, .bombs = tuning.bombs, .power = power};
    best_before = best;
}

void Game::start(bool is_demo) {
    reset_player(is_demo);
    random = Random(tuning.seed + 100 * games_++);
    go_to<Stage>(tuning.stage);
}

bool Game::confirmed() const { return pad().pressed(Button::start) || pad().pressed(Button::a); }

bool Game::stirred() const { return confirmed() || pad().pressed(Button::b) || pad().x() != 0 || pad().y() != 0; }

}  // namespace rekka

HBLANK_ROM(rekka::Game)
