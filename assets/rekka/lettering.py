"""The logo and the status bar."""

import numpy as np
from pixel_art import Canvas, Mask, sprite

from colors import BLUE, GOLD, INK, RED, STEEL, WHITE
from relief import Relief, inset, lit

# Outlines as x, y, x, y... in a box of 40 by 56. Blades reach beyond it.
_R = (-9, 0, 29, 0, 38, 9, 38, 24, 30, 32, 44, 72, 17, 36, 13, 36, 13, 54, 0, 66, 0, 10)
_R_HOLE = (14, 11, 23, 11, 25, 14, 25, 21, 22, 25, 14, 25)
_E = (0, 0, 38, 0, 30, 11, 13, 11, 13, 22, 32, 22, 25, 33, 13, 33, 13, 44, 37, 44, 30, 56, 0, 56)
_K = (0, 0, 13, -9, 13, 21, 27, 0, 44, -10, 24, 27, 42, 64, 25, 54, 16, 35, 13, 39, 13, 56, 0, 56)
_A = (0, 56, 11, 0, 29, -9, 42, 72, 26, 54, 25, 44, 15, 44, 13, 56)
_A_HOLE = (20, 15, 23, 33, 17, 33)


def logo() -> Canvas:
    art = Relief(256, 96)

    def shape(outline: tuple[int, ...], left: int) -> Mask:
        corners = zip(outline[::2], outline[1::2])
        return art.polygon([(left + x + (28 - y) * 0.22, y + 14) for x, y in corners])

    face = shape(_R, 21) & ~shape(_R_HOLE, 21) | shape(_A, 194) & ~shape(_A_HOLE, 194)
    face |= shape(_E, 66) | shape(_K, 107) | shape(_K, 151)
    side = face.copy()
    for step in range(1, 6):
        side |= art.moved(face, step // 2, step)
    art.paint(art.grown(art.grown(art.grown(side))), INK)
    art.paint(art.grown(art.grown(side)), RED[4])
    art.paint(art.grown(side), INK)
    art.tone(side, RED, 1.6 + lit(inset(side, 2)))
    art.paint(art.grown(face), INK)
    horizon = 41 + np.abs(art.x % 22 - 11) / 4
    light = 3.2 * lit(inset(face, 2))
    art.tone(face, (*STEEL[3:], WHITE), 4.6 - (art.y - 14) / 9 + light, 0.6)
    art.tone(face & (art.y > horizon), (*RED[2:5], *GOLD[3:], WHITE), (art.y - horizon) / 5.5 + 0.4 + light, 0.6)
    return art


def panel() -> Canvas:
    """Windows for the score, lives, bombs and gauge, over a slot for the controls."""
    art = Relief(256, 24, INK)
    art.plate(art.rect(0, 1, 256, 23), STEEL, 4.6 - art.y / 9)
    for x, width in ((5, 94), (103, 28), (135, 28), (167, 84)):
        art.paint(art.box(x, 3, width, 11, 1), INK)
    art.paint(art.box(5, 15, 246, 10, 1), STEEL[1])
    art.paint(art.rect(170, 6, 78, 5), STEEL[2])
    inks = {"#": WHITE, "b": BLUE[4], "r": RED[3], "R": RED[4], "g": GOLD[4]}
    art.stamp(sprite("....# ....# ...#g r..#g r.b## #bb## bb.## b...b", inks, mirror=True), 106, 4)
    art.stamp(sprite(".......g ..RRR.#. .R#RRR.. R#RRRRr. RRRRRRr. RRRRRrr. .RRRrr.. ..rrr...", inks), 139, 4)
    return art
