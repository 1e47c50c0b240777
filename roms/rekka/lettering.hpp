#pragma once

#include <hblank/text.hpp>

#include "art.hpp"
#include "tuning.hpp"

namespace rekka {

/// What is written over the field: the title screen, and announcements.
class Lettering {
public:
    Lettering(hblank::Rom& rom, const Tuning& tuning);

    void show_title(int best_score);
    /// The headline has up to 16 letters, and the note up to 32.
    void announce(std::string_view headline, std::string_view note, int frames);
    void step();

private:
    void tear_logo(int line);
    void burn_headline(int line);

    const Tuning& tuning_;
    hblank::Plane& logo_;
    hblank::Text headline_;
    hblank::Text notes_;
    hblank::Handler& logo_handler_;
    hblank::Handler& headline_handler_;
    int centred_ = 0;  ///< The scroll that centres the headline.
    int age_ = 0;
    int frames_left_ = 0;
};

}  // namespace rekka
