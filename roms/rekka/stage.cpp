#include "stage.hpp"

#include <algorithm>

#include "menus.hpp"
#include "waves.hpp"

namespace rekka {
namespace {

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

}  // namespace

Stage::Stage(int number) : number_(number) {
    // The debugger can come straight here from a game that was over.
    if (player_.lives == 0) game_.reset_player(player_.is_demo);
    play_music(music_file);
    const auto [headline, note] = headings.at(number - 1);
    lettering_.announce(headline, note, number == boss_stage ? 130 : 90);
    battle_.ship.launch();
    if (number != boss_stage) return;
    battle_.boss.appear();
    play_sound("rekka/warning.ogg");
}

void Stage::on_vblank() {
    const Controls controls = read_keys();
    advance();
    scenery_.step(warp());
    screen().screen_brightness = 1 - warp() * warp();
    battle_.bullets.pace = game_.tuning.bullet_speed / 100 * (1 + 0.2 * std::min(player_.round, 5));
    // The autopilot needs no gentle start.
    battle_.step(controls, std::min(number_ - 1 + player_.round + (player_.is_demo ? 1 : 0), 5));
    lettering_.step();
    show_status();
}

Controls Stage::read_keys() {
    using enum hblank::Button;
    if (!player_.is_demo) {
        if (pad().pressed(start) && player_.lives > 0 && warp() < 0.6) push<Pause>();
        return {pad().x(), pad().y(), pad().held(a), pad().pressed(b)};
    }
    if (!game_.stirred()) return autopilot_.fly(battle_, game_.tuning.ship_speed, game_.frame());
    pad().pressed(start) ? game_.start(false) : take_over();
    return {pad().x(), pad().y()};  // The key that ends the demo wastes no bomb.
}

void Stage::take_over() {
    const int power = player_.power;
    game_.reset_player(false);
    player_.power = power;
    battle_.bullets.cancel(battle_.blasts);
    battle_.ship.shield = 3 * second;
    lettering_.announce("YOUR TURN", "HOLD Z TO FIRE", 2 * second);
}

void Stage::advance() {
    if (warp_at_) {
        if (player_.lives > 0) battle_.sweep((frame() - *warp_at_) * 8);
        if (frame() >= *warp_at_ + warp_frames) leave();
    } else if (player_.lives == 0) {
        stop_music(2 * second);
        warp_at_ = frame() + second;
    } else if (battle_.boss.destroyed()) {
        battle_.boss.remove();
        battle_.earn(boss_points);
        ++player_.round;
        lettering_.announce("THE KING FALLS", player_.is_demo ? "" : "NOW AGAIN, FASTER", 3 * second);
        warp_at_ = frame() + 3 * second;
    } else if (number_ != boss_stage) {
        send_waves(number_ - 1, frame(), battle_.enemies, game_.random);
        const bool cleared = frame() > stage_frames - 2 * second && battle_.enemies.count() == 0;
        if (cleared || frame() >= stage_frames) warp_at_ = frame();
    }
}

void Stage::leave() {
    if (player_.lives == 0) return go_to<GameOver>();
    if (number_ == boss_stage && player_.is_demo) return go_to<Title>();
    go_to<Stage>(number_ % boss_stage + 1);
}

double Stage::warp() const {
    const double leaving = warp_at_ ? static_cast<double>(frame() - *warp_at_) / warp_frames : 0;
    return std::clamp(std::max(1 - frame() / 36.0, leaving), 0.0, 1.0);
}

void Stage::show_status() {
    const double way = std::min(static_cast<double>(frame()) / stage_frames, 1.0);
    status_bar_.show(player_, {.multiplier = battle_.multiplier(),
                               .gauge = number_ == boss_stage ? battle_.boss.health() : way,
                               .raster = game_.tuning.raster,
                               .invite = player_.is_demo && game_.frame() / (3 * second) % 2 == 1});
    watch("bullets", battle_.bullets.count());
    watch("shield", battle_.ship.shield);
    watch("boss", battle_.boss.health());
    watch("shock wave", battle_.shock_wave.running() ? battle_.shock_wave.front() : 0);
}

}  // namespace rekka
