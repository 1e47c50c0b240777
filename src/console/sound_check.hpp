#pragma once

#include <string_view>

#include "base/files.hpp"

namespace hblank {

inline constexpr std::size_t largest_sound_file = 256 * megabyte;

/// An Error that says why, unless the bytes are a whole WAV, Ogg Vorbis or MP3 file. It decodes nothing.
/// With it a game fails alike with and without an audio device, and on every system: SDL2_mixer plays what there is
/// of a damaged file, and some builds of it take formats that a packed game does not.
void check_sound(std::string_view bytes);

}  // namespace hblank
