#pragma once

#include <hblank/text.hpp>

#include "art.hpp"
#include "tuning.hpp"

namespace rekka {

/// An announcement over the field: a burning headline, and a note under it.
class Lettering {
public:
    Lettering(hblank::Rom& rom, const Tuning& tuning);

    /// The headline has up to 16 letters, and the note rows of up to 32.
    void announce(std::string_view headline, std::string_view note, int frames);
    void step();

private:
    void burn_headline(int line);

    const Tuning& tuning_;
    hblank::Text headline_;
    hblank::Text notes_;
    hblank::Handler& handler_;
    int centred_ = 0;  ///< The scroll that centres the headline.
    int age_ = 0;
    int frames_left_ = 0;
};

}  // namespace rekka
