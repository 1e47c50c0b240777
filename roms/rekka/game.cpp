#include "game.hpp"

#include <algorithm>

#include "waves.hpp"

namespace rekka {
namespace {

using hblank::Button;

constexpr int boss_stage = 3;
constexpr int warp_frames = 50;
constexpr int boss_points = 50'000;

struct Heading {
    std::string_view headline;
    std::string_view note;
};
constexpr std::array<Heading, 4> headings{{
    {"MAGMA RIFT", "STAGE 1"},
    {"REACTOR SHAFT", "STAGE 2"},
    {"THE MAW", "STAGE 3"},
    {"WARNING", "THE CINDER KING WAKES"},
}};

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
    add_tunables(tuning_.parameters());
    show_title();
}

void Game::on_vblank() {
    for (const hblank::Parameter& parameter : tunables()) check_range(parameter);
    read_keys();
    ++age_;
    advance();
    scenery_.step(warp());
    battle_.bullets.pace = tuning_.bullet_speed / 100 * (1 + 0.2 * std::min(round_, 5));
    // The autopilot needs no gentle start.
    battle_.step(controls(), std::min(stage_ + round_ + (demo_ ? 1 : 0), 5));
    lettering_.step();
    show_status();
}

void Game::read_keys() {
    const hblank::Pad& keys = pad();
    if (keys.pressed(Button::x)) tuning_.raster = !tuning_.raster;

    if (demo_) handover_frame_ = frame();
    const bool confirmed = keys.pressed(Button::start) || keys.pressed(Button::a);
    const bool stirred = confirmed || keys.pressed(Button::b) || keys.x() != 0 || keys.y() != 0;
    if (phase_ == Phase::game_over) {
        // A player who is still hammering the keys should see that the game is over.
        if (confirmed && age_ > second) start_game(false);
    } else if (phase_ == Phase::title) {
        if (confirmed || (demo_ && stirred)) start_game(false);
    } else if (demo_ && stirred) {
        keys.pressed(Button::start) ? start_game(false) : take_over();
    }
}

void Game::take_over() {
    demo_ = false;
    round_ = 0;
    battle_.bullets.cancel(battle_.blasts);
    battle_.reset_player();
    battle_.ship.shield = 3 * second;
    lettering_.announce("YOUR TURN", "HOLD Z TO FIRE", 2 * second);
}

Controls Game::controls() {
    if (demo_) return autopilot_.fly(battle_, tuning_.ship_speed, frame());
    return {pad().x(), pad().y(), pad().held(Button::a), pad().pressed(Button::b) && frame() != handover_frame_};
}

void Game::enter(Phase phase) {
    phase_ = phase;
    age_ = 0;
}

void Game::show_title() {
    enter(Phase::title);
    battle_.clear();
    scenery_.show(Scene::title);
    lettering_.show_title(best_score_);
}

void Game::start_game(bool demo) {
    demo_ = demo;
    round_ = 0;
    random_ = Random(tuning_.seed + 100 * games_++);
    battle_.clear();
    battle_.reset_player();
    battle_.ship.power = std::min(tuning_.stage + 1, Ship::full_power);
    battle_.ship.launch();
    start_stage(tuning_.stage - 1);
}

void Game::start_stage(int stage) {
    stage_ = stage;
    enter(stage == boss_stage ? Phase::boss : Phase::stage);
    scenery_.show(static_cast<Scene>(stage));
    lettering_.announce(headings[stage].headline, headings[stage].note, stage == boss_stage ? 130 : 90);
    if (stage == boss_stage) battle_.boss.appear();
}

void Game::advance() {
    if (battle_.lives == 0 && phase_ != Phase::title && phase_ != Phase::game_over) {
        enter(Phase::game_over);
        lettering_.announce("GAME OVER", "Z OR ENTER TO PLAY AGAIN", 6 * second);
    }
    switch (phase_) {
        case Phase::title:
            if (age_ > (demo_ ? 150 : 15 * second)) start_game(true);
            break;
        case Phase::stage:
            send_waves(stage_, age_, battle_.enemies, random_);
            if (age_ >= stage_frames || (age_ > stage_frames - 2 * second && battle_.enemies.count() == 0)) {
                enter(Phase::warp);
            }
            break;
        case Phase::warp:
            battle_.sweep(age_ * 8);
            if (age_ >= warp_frames) start_stage((stage_ + 1) % (boss_stage + 1));
            break;
        case Phase::boss:
        case Phase::victory:
            advance_boss();
            break;
        case Phase::game_over:
            if (age_ >= 6 * second) show_title();
            break;
    }
}

void Game::advance_boss() {
    if (battle_.boss.destroyed()) {
        battle_.boss.remove();
        battle_.earn(boss_points);
        ++round_;
        enter(Phase::victory);
        lettering_.announce("THE KING FALLS", demo_ ? "" : "NOW AGAIN, FASTER", 3 * second);
    } else if (phase_ == Phase::victory && age_ >= 3 * second) {
        demo_ ? show_title() : enter(Phase::warp);
    }
}

double Game::warp() const {
    if (phase_ == Phase::warp) return static_cast<double>(age_) / warp_frames;
    const bool arriving = phase_ == Phase::stage || phase_ == Phase::boss;
    return arriving ? std::max(1 - age_ / 36.0, 0.0) : 0;
}

void Game::show_status() {
    if (!demo_) best_score_ = std::max(best_score_, battle_.score);
    double gauge = phase_ == Phase::stage ? static_cast<double>(age_) / stage_frames : 0;
    if (phase_ == Phase::warp) gauge = 1;
    if (battle_.boss.present()) gauge = battle_.boss.health();
    status_bar_.show({
        .score = battle_.score,
        .multiplier = battle_.multiplier(),
        .lives = phase_ == Phase::title ? tuning_.lives : battle_.lives,
        .bombs = phase_ == Phase::title ? tuning_.bombs : battle_.bombs,
        .gauge = gauge,
        .raster = tuning_.raster,
        .invite = demo_ && phase_ != Phase::title && frame() / (3 * second) % 2 == 1,
    });
}

}  // namespace rekka

HBLANK_ROM(rekka::Game)
