#pragma once

#include <string>

#include <hblank/rom.hpp>

namespace rekka {

inline hblank::Bitmap& load_picture(hblank::Rom& rom, const std::string& name) {
    return rom.load_bitmap("rekka/" + name + ".png");
}

/// Every sheet has the same colours, and sprites that share one palette are drawn fastest.
inline hblank::Tileset& load_sheet(hblank::Rom& rom, const std::string& name, hblank::Size tile) {
    hblank::Palette& shared = load_picture(rom, "panel").palette();
    hblank::Bitmap& bitmap = rom.add_bitmap(hblank::load_image(rom.loader().find("rekka/" + name + ".png")), &shared);
    hblank::Tileset& sheet = rom.add_tileset(bitmap, {.tile = tile});
    bitmap.name = sheet.name = name;
    return sheet;
}

/// Whatever glows is drawn in entries 2 to 25: three rings of eight, dim to hot.
inline void cycle_glow(hblank::Palette& palette, int steps) {
    for (int first = 2; first < 26; first += 8) palette.cycle(first, first + 7, steps);
}

inline constexpr const char* music_file = "rekka/music.ogg";

/// Sprites lie in front of the boss, which is plane 2, and behind the lettering.
inline constexpr double sprite_depth = 2;

}  // namespace rekka
