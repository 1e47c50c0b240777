"""Draws all of rekka's pictures into this folder."""

from pathlib import Path

import numpy as np
from pixel_art import Canvas

import boss
import colors
import grounds
import lettering
import ships
import weapons


def save(name: str, art: Canvas, glow: tuple[int, ...] = colors.FIRE, steel: tuple[int, ...] = ()) -> None:
    art.save(Path(__file__).with_name(f"{name}.png"), colors.palette(glow, steel))


def main() -> None:
    seeded = np.random.default_rng
    save("lava", grounds.lava(seeded(1)))
    save("foundry", grounds.foundry(seeded(2)))
    save("shaft", grounds.shaft(seeded(3)), colors.SPARK, colors.GLOOM)
    save("gantries", grounds.gantries(), colors.SPARK, colors.GLOOM)
    save("flesh", grounds.flesh(seeded(4)), colors.VENOM)
    save("ribs", grounds.ribs(), colors.VENOM)
    save("inferno", grounds.flames(10))
    save("void", grounds.flames(20), colors.VOID)
    save("boss", boss.boss())
    save("logo", lettering.logo())
    save("panel", lettering.panel())
    save("player", ships.player())
    save("enemies", ships.enemies())
    save("gunship", ships.gunship())
    save("bullets", weapons.bullets())
    save("shots", weapons.shots())
    save("items", weapons.items())
    save("spark", weapons.spark())
    save("blast", weapons.explosion(seeded(7), 32))
    save("big_blast", weapons.explosion(seeded(8), 64))


if __name__ == "__main__":
    main()
