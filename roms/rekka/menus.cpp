#include "menus.hpp"

#include <algorithm>
#include <climits>

namespace rekka {
namespace {

using hblank::Button;
using hblank::Ink;

constexpr double fade_frames = 16;
constexpr int logo_top = 22;

}  // namespace

bool Menu::step(bool pressed, int patience) {
    wants_game_ = wants_game_ || pressed;
    if (wants_game_ || frame() >= patience) ++leaving_;
    screen().screen_brightness = std::min(is_first_ ? 1 : frame() / fade_frames, 1 - leaving_ / fade_frames);
    scenery_.step(0);
    return leaving_ >= fade_frames;
}

Title::Title() : Menu(Place::title) {
    play_music(music_file);
    logo_.set_edge(hblank::Edge::clear);
    logo_.scroll_y = -logo_top;
    logo_.lines = handler_.lines = {logo_top - 8, logo_top + 103};

    notes_.print_centered(16, "PRESS Z OR ENTER");
    const auto control = [this](int column, int row, std::string_view key, std::string_view use) {
        notes_.print(notes_.print(column, row, key, Ink::yellow) + 1, row, use);
    };
    control(3, 19, "←→↑↓", "MOVE");
    control(15, 19, "Z", "FIRE");
    control(23, 19, "X", "BOMB");
    control(4, 21, "C", "RASTER EFFECTS ON/OFF");
    control(10, 23, "ENTER", "PAUSE");
    if (game_.best > 0) notes_.print_number(notes_.print(9, 1, "BEST ", Ink::cyan), 1, game_.best, 8, Ink::cyan);
}

void Title::on_vblank() {
    // Someone who has just played gets longer to start again.
    const bool unattended = game_.player.is_demo;
    if (step(unattended ? game_.stirred() : game_.confirmed(), unattended ? 135 : 15 * second)) {
        game_.start(!wants_game_);
    }
    handler_.enabled = game_.tuning.raster;
    status_bar_.show({.lives = game_.tuning.lives, .bombs = game_.tuning.bombs}, {.raster = game_.tuning.raster});
}

// The logo waves like a flag, and now and then a rip runs down it.
void Title::tear_logo(int line) {
    const int strip = line / 7;
    const double wrench = std::max(sine(frame() / 110.0 - strip * 0.016 - 0.1) - 0.6, 0.0);
    const double tear = (strip % 2 == 0 ? 1 : -1) * (1 + 22 * wrench);
    logo_.scroll_x = game_.tuning.tear * (tear + 3 * sine(frame() / 70.0 + line / 64.0));
    logo_.scroll_y = -logo_top + game_.tuning.tear * 2.5 * sine(frame() / 90.0 + line / 120.0);
}

GameOver::GameOver() : Menu(Place::lair) {
    play_sound("rekka/game_over.ogg");
    const std::string verdict = game_.best > game_.best_before ? "A NEW BEST: " : "BEST: ";
    lettering_.announce("GAME OVER", verdict + std::to_string(game_.best) + "\n\n\nZ OR ENTER TO PLAY AGAIN", INT_MAX);
}

void GameOver::on_vblank() {
    // A player who is still hammering the keys should see that the game is over.
    if (step(game_.confirmed() && frame() > second, 6 * second)) wants_game_ ? game_.start(false) : go_to<Title>();
    lettering_.step();
    status_bar_.show(game_.player, {.raster = game_.tuning.raster});
}

Pause::Pause() {
    play_sound("rekka/pause.ogg");
    play_music(music_file, {.volume = 0.25, .fade = 10});
    lettering_.announce("PAUSE", "ENTER TO PLAY ON\n\nTAB TO GIVE UP", INT_MAX);
}

void Pause::on_vblank() {
    lettering_.step();
    if (pad().pressed(Button::select)) go_to<Title>();
    if (!pad().pressed(Button::start)) return;
    play_music(music_file, {.fade = 10});
    pop();
}

}  // namespace rekka
