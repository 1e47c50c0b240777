"""Draws all of tide's pictures and maps into this folder."""

import numpy as np

import actors
import lettering
import views
from colors import BASALT, GRANITE, GRASS, MOSS, SANDSTONE, palette
from grounds import boulders, lighthouse, masonry
from maps import HERE, Level, write_level, write_things
from pixel_art import Canvas, sheet
from scenery import foliage, top_edge


def title() -> Canvas:
    """The lighthouse on its rock, and a ledge for the cat."""
    art = Canvas(256, 240)
    art.stamp(lighthouse(116, 19), 138, 34)
    rough = art.noise(3, 9, 7) * 8
    crag = (art.y > 141 + rough * 0.4) & (art.x > 176 + rough - (art.y - 141) * 0.45)
    crag |= (art.y >= 156) & (abs(art.x - 30) < 19 + rough + (art.y - 156) * 0.25)
    stones = np.tile(boulders(), (8, 4))[: art.height]
    sunward = crag & ~(art.moved(crag, 9, 0) & art.moved(crag, -9, 0) | (abs(art.x - 128) > 112))
    art.shade(crag, GRANITE, stones * (0.7 + 0.4 * sunward))
    turf = top_edge(art, crag, 3) | top_edge(art, crag, 6) & (art.noise(4, 3, 9) > 0.5)
    art.shade(turf & (art.y < 164), GRASS[:4], 0.35 + top_edge(art, crag, 2) * 0.5)
    for x, y, width in ((240, 140, 12), (190, 143, 6), (12, 154, 6)):
        foliage(art, x, x, y, width, width / 2, GRASS[:4])
    return art


def main() -> None:
    pictures = {
        "cat": sheet(actors.cat()),
        "sparks": sheet([draw(age) for draw in (actors.burst, actors.splash) for age in range(4)]),
        "water": views.water(),
        "font": lettering.font(),
        "logo": lettering.logo(),
        "bar": lettering.bar(),
        "board": lettering.board((3, 250)),
        "title": title(),
    }
    for name, picture in pictures.items():
        picture.save(HERE / f"{name}.png", palette)
    write_things()
    write_level(Level("cove", "GULL COVE", views.day(), views.headlands(), boulders(), SANDSTONE, GRASS, 4, "90d8f8"))
    write_level(Level("harbour", "OLD HARBOUR", views.dusk(), views.town(), masonry(), GRANITE, (), 5, "a080d8"))
    write_level(Level("light", "THE LIGHT", views.night(), views.skerries(), boulders(), BASALT, MOSS, 8, "6090d0"))


if __name__ == "__main__":
    main()
