#include "lettering.hpp"

#include <algorithm>

#include "field.hpp"

namespace rekka {
namespace {

using hblank::Ink;

constexpr hblank::Lines headline_lines{68, 83};
constexpr int note_row = 11;

}  // namespace

Lettering::Lettering(hblank::Rom& rom, const Tuning& tuning)
    : tuning_(tuning),
      headline_(rom, {.name = "headline", .columns = 16, .rows = 1, .edge = hblank::TextEdge::outline}),
      notes_(rom, {.name = "notes", .edge = hblank::TextEdge::outline}),
      handler_(rom.add_handler("headline", [this](int line) { burn_headline(line); }, headline_lines)) {
    hblank::Plane& large = headline_.plane();
    large.scale_x = large.scale_y = 2;
    large.lines = headline_lines;
    large.scroll_y = -headline_lines.first / 2;
}

void Lettering::burn_headline(int line) {
    const int row = line - headline_lines.first;
    const double apart = std::max(1 - std::min(age_, frames_left_) / 14.0, 0.0);
    headline_.plane().scroll_x = centred_ + (row / 2 % 2 == 0 ? 100 : -100) * apart * apart;
    headline_.set_ink(Ink::plain, hblank::rgb(255, 330 - 17 * row, 290 - 44 * row));
}

void Lettering::announce(std::string_view headline, std::string_view note, int frames) {
    age_ = 0;
    frames_left_ = frames;
    headline_.clear();
    headline_.print(0, 0, headline);
    centred_ = (static_cast<int>(headline.size()) - headline_.columns()) * hblank::glyph_side / 2;
    headline_.plane().scroll_x = centred_;
    notes_.clear();
    notes_.print_centered(note_row, note);
    notes_.plane().lines = {note_row * hblank::glyph_side - 1,
                            note_row * hblank::glyph_side + hblank::Font().measure(note).height};
}

void Lettering::step() {
    ++age_;
    frames_left_ = std::max(frames_left_ - 1, 0);
    notes_.plane().visible = headline_.plane().visible = frames_left_ > 0;
    handler_.enabled = frames_left_ > 0 && tuning_.raster;
}

}  // namespace rekka
