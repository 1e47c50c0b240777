#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "hblank/ppu.hpp"
#include "hblank/sampler.hpp"

// Art as text: each character is the palette entry of its own code, whose red channel is that code too. '.' is clear.
namespace hblank::test {

using Text = std::vector<std::string>;

inline Color letter(char code) { return rgb(code, 0, 0); }

inline Bitmap& add_art(Vram& vram, const Text& rows) {
    Image image{.size = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
    for (const std::string& row : rows) image.indices.insert(image.indices.end(), row.begin(), row.end());
    for (char code = 0; code < 127; ++code) image.palette.push_back(code == '.' ? transparent : letter(code));
    return vram.add_bitmap(image);
}

inline Sprite& add_sprite(Vram& vram, const Text& rows) {
    Bitmap& art = add_art(vram, rows);
    return vram.add_sprite(vram.add_tileset(art, {art.size()}));
}

/// Draws the rest of the frame, and gives it as rows joined by '/'. Black is '.'.
inline std::string drawn(Ppu& ppu) {
    ppu.draw_frame();
    std::string text;
    for (int y = 0; y < ppu.height(); ++y) {
        if (y > 0) text += '/';
        for (const Color color : ppu.picture().row(y)) text += color.r == 0 ? '.' : static_cast<char>(color.r);
    }
    return text;
}

/// Counts the pixels that are drawn otherwise than the sampler says.
class SamplerCheck : public Observer {
public:
    explicit SamplerCheck(const Ppu& ppu) : ppu_(ppu) {}

    void on_line(int line) override {
        for (int x = 0; x < ppu_.width(); ++x) {
            if (ppu_.picture().at(x, line) == sample_pixel(ppu_, x, line) || wrong++ > 0) continue;
            first_wrong =
                "frame " + std::to_string(ppu_.frame()) + " at " + std::to_string(x) + "," + std::to_string(line);
        }
    }

    int wrong = 0;
    std::string first_wrong;

private:
    const Ppu& ppu_;
};

}  // namespace hblank::test
