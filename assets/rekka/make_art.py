#!/usr/bin/env python3
"""Draws all of rekka's pictures into this folder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

import boss
import colors
import grounds
import lettering
import ships
import weapons
from relief import Pixels


def save(name: str, pixels: Pixels, glow: Sequence[int] = colors.FIRE) -> None:
    image = Image.fromarray(pixels, "P")
    image.putpalette(b"".join(color.to_bytes(3, "big") for color in colors.palette(glow)))
    image.save(Path(__file__).with_name(f"{name}.png"), transparency=colors.CLEAR, optimize=True)


def main() -> None:
    seeded = np.random.default_rng
    save("lava", grounds.lava(seeded(1)))
    save("foundry", grounds.foundry(seeded(2)))
    save("shaft", grounds.shaft(seeded(3)), colors.SPARK)
    save("gantries", grounds.gantries(), colors.SPARK)
    save("flesh", grounds.flesh(seeded(4)), colors.VENOM)
    save("ribs", grounds.ribs(), colors.VENOM)
    save("inferno", grounds.flames(seeded(5)))
    save("void", grounds.flames(seeded(6)), colors.VOID)
    save("boss", boss.boss())
    save("logo", lettering.logo())
    save("panel", lettering.panel())
    save("player", ships.player())
    save("enemies", ships.enemies())
    save("gunship", ships.gunship())
    save("bullets", weapons.bullets())
    save("shots", weapons.shots())
    save("items", weapons.items())
    save("blast", weapons.explosion(seeded(7), 32))
    save("big_blast", weapons.explosion(seeded(8), 64))


if __name__ == "__main__":
    main()
