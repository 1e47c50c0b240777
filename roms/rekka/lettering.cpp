#include "lettering.hpp"

#include <algorithm>
#include <climits>

#include "field.hpp"

namespace rekka {
namespace {

using hblank::Ink;

constexpr int logo_top = 22;
constexpr hblank::Lines logo_lines{logo_top - 8, logo_top + 103};
constexpr hblank::Lines headline_lines{68, 83};
constexpr int note_row = 11;

}  // namespace

Lettering::Lettering(hblank::Rom& rom, const Tuning& tuning)
    : tuning_(tuning),
      logo_(rom.add_plane(load_picture(rom, "logo"))),
      headline_(rom, {.name = "headline", .columns = 16, .rows = 1, .edge = hblank::TextEdge::outline}),
      notes_(rom, {.name = "notes", .edge = hblank::TextEdge::outline}),
      logo_handler_(rom.add_handler(
          "torn logo", [this](int line) { tear_logo(line); }, logo_lines)),
      headline_handler_(rom.add_handler("headline", [this](int line) { burn_headline(line); }, headline_lines)) {
    logo_.set_edge(hblank::Edge::clear);
    logo_.scroll_y = -logo_top;
    logo_.lines = logo_lines;

    hblank::Plane& large = headline_.plane();
    large.set_edge(hblank::Edge::clear);
    large.scale_x = large.scale_y = 2;
    large.lines = headline_lines;
    large.scroll_y = -headline_lines.first / 2;
}

// The logo waves like a flag, and now and then a rip runs down it.
void Lettering::tear_logo(int line) {
    const int strip = line / 7;
    const double wrench = std::max(sine(age_ / 110.0 - strip * 0.016 - 0.1) - 0.6, 0.0);
    const double tear = (strip % 2 == 0 ? 1 : -1) * (1 + 22 * wrench);
    logo_.scroll_x = tuning_.tear * (tear + 3 * sine(age_ / 70.0 + line / 64.0));
    logo_.scroll_y = -logo_top + tuning_.tear * 2.5 * sine(age_ / 90.0 + line / 120.0);
}

void Lettering::burn_headline(int line) {
    const int row = line - headline_lines.first;
    const double apart = std::max(1 - std::min(age_, frames_left_) / 14.0, 0.0);
    headline_.plane().scroll_x = centred_ + (row / 2 % 2 == 0 ? 100 : -100) * apart * apart;
    headline_.set_ink(Ink::plain, hblank::rgb(255, 330 - 17 * row, 290 - 44 * row));
}

void Lettering::show_title(int best_score) {
    announce("", "", INT_MAX);
    logo_.visible = true;
    notes_.plane().lines = field_lines;
    notes_.print_centered(16, "PRESS Z OR ENTER", Ink::plain);
    const auto control = [this](int column, int row, std::string_view key, std::string_view use) {
        notes_.print(notes_.print(column, row, key, Ink::yellow) + 1, row, use);
    };
    control(3, 20, "←→↑↓", "MOVE");
    control(15, 20, "Z", "FIRE");
    control(23, 20, "X", "BOMB");
    control(4, 22, "C", "RASTER EFFECTS ON/OFF");
    if (best_score > 0) notes_.print_number(notes_.print(9, 1, "BEST ", Ink::cyan), 1, best_score, 8, Ink::cyan);
}

void Lettering::announce(std::string_view headline, std::string_view note, int frames) {
    age_ = 0;
    frames_left_ = frames;
    logo_.visible = false;
    headline_.clear();
    headline_.print(0, 0, headline);
    centred_ = (static_cast<int>(headline.size()) - headline_.columns()) * hblank::glyph_side / 2;
    headline_.plane().scroll_x = centred_;
    notes_.clear();
    notes_.print_centered(note_row, note);
    notes_.plane().lines = {note_row * hblank::glyph_side - 1, (note_row + 1) * hblank::glyph_side};
}

void Lettering::step() {
    ++age_;
    frames_left_ = std::max(frames_left_ - 1, 0);
    notes_.plane().visible = frames_left_ > 0;
    headline_.plane().visible = frames_left_ > 0 && !logo_.visible;
    headline_handler_.enabled = headline_.plane().visible && tuning_.raster;
    logo_handler_.enabled = logo_.visible && tuning_.raster;
}

}  // namespace rekka
