"""The boss, Cinder King. The game opens its jaw by repeating one row: see roms/rekka/boss.cpp."""

import numpy as np
from pixel_art import Canvas, Mask

from colors import BONE, GOLD, INK, RED, STEEL, glow
from relief import Relief, both

MIDDLE = 112


def _limb(art: Relief, path: tuple[complex, complex, complex], girth: float, joints: int) -> list[Mask]:
    """The joints of a pair of curved, tapering limbs, from the tip. Points are x + y * 1j, from the middle."""
    masks = []
    for joint in range(joints - 1, -1, -1):
        mask = np.zeros_like(art.x, dtype=bool)
        for t in np.linspace(joint / joints, (joint + 1) / joints, 8):
            point = (1 - t) ** 2 * path[0] + 2 * t * (1 - t) * path[1] + t * t * path[2]
            mask |= art.oval(MIDDLE + point.real, point.imag, girth * (1 - t) ** 0.75 + 0.7)
        masks.append(both(mask))
    return masks


def _wings(art: Relief) -> None:
    for path in ((16 + 100j, 44 + 130j, 20 + 172j), (32 + 88j, 66 + 122j, 46 + 164j)):
        for number, joint in enumerate(_limb(art, path, 7, 10)):
            art.bulge(joint, RED if number < 2 else STEEL, 3.4, 5, 2)
    for x, y in ((96, 56), (86, 66)):
        art.plate(art.pair(x - 22, y, x + 2, y - 6, x + 13, y + 12, x + 10, y + 58, x + 1, y + 26, x - 20, y + 20),
                  STEEL, 6.4 - art.y / 40, 3, 3)  # fmt: skip
    barrel = art.pair(63, 84, 76, 84, 76, 118, 63, 118)
    art.bulge(barrel, STEEL, 4, 6, 2)
    art.darken(barrel & (art.y % 4 == 0))
    art.bulge(art.pair(61, 113, 78, 113, 78, 121, 75, 125, 64, 125, 61, 121), GOLD, 3, 4, 2)
    art.lamp(art.pair(66, 121, 73, 121, 73, 125, 66, 125), 2, art.y)
    art.plate(art.pair(30, 48, 62, 44, 90, 52, 96, 68, 82, 96, 56, 98, 30, 84), RED, 4.6 - art.y / 36, 4, 3)
    art.paint(art.pair(84, 58, 87, 59, 90, 68, 80, 89, 78, 88, 87, 68), GOLD[4])
    art.bulge(both(art.oval(MIDDLE + 68, 72, 15)), STEEL, 4.2, 4, 2)
    radius = np.minimum(art.radius(MIDDLE + 68, 72), art.radius(MIDDLE - 68, 72))
    art.lamp(radius < 10, 3.6 - radius / 4, radius)
    art.paint(art.pair(68, 66, 69, 72, 68, 78, 67, 72), INK)


def _jaws(art: Relief) -> None:
    off = np.abs(art.x + 0.5 - MIDDLE)
    art.bulge(art.pair(0, 84, 34, 80, 33, 116, 22, 134, 9, 138, 0, 150), STEEL, 4, 6, 3)
    art.lamp(art.pair(0, 90, 25, 90, 25, 114, 17, 124, 0, 126), 3.3 - off / 9, off / 2)
    for x, y, length in ((4, 127, 10), (12, 126, 10), (21, 122, 9)):
        art.bulge(art.pair(x - 3, y, x, y - length, x + 3, y - 1), BONE, 4.4, 2, 0)
    art.plate(art.pair(0, 131, 7, 130, 0, 143), RED, 3, 2)
    for x, length in ((3, 8), (10, 9), (17, 8), (24, 13)):
        art.bulge(art.pair(x - 3, 96, x + 3, 96, x, 97 + length), BONE, 4.6, 2, 0)


def _head(art: Relief) -> None:
    off = np.abs(art.x + 0.5 - MIDDLE)
    for joint in _limb(art, (28 + 42j, 92 + 48j, 72 + 3j), 12, 9):
        art.bulge(joint, BONE, 3.5, 7, 3)
    for joint in _limb(art, (14 + 28j, 34 + 22j, 30 + 3j), 7, 4):
        art.bulge(joint, BONE, 3.5, 5, 2)
    art.bulge(art.pair(0, 18, 20, 21, 37, 36, 42, 62, 36, 84, 27, 96, 0, 97), STEEL, 4.2, 12, 4)
    art.plate(art.pair(20, 77, 44, 62, 51, 70, 40, 86, 36, 102, 29, 88), STEEL, 5, 3, 2)
    art.paint(art.pair(5, 66, 36, 46, 38, 62, 28, 74, 12, 75), INK)
    eye = art.pair(9, 68, 34, 54, 34, 61, 26, 70, 14, 72)
    art.paint(eye, glow(3.6 - np.abs(off - 22) / 6, off / 3))
    art.paint(eye & (np.abs(off - 22.5) < 1.2), INK)
    art.plate(art.pair(2, 57, 22, 42, 47, 32, 39, 50, 4, 69), RED, 3.2, 3, 2)
    art.paint(art.pair(1, 77, 6, 86, 4, 88, 1, 85), INK)
    for x in (11, 16, 21):
        art.darken(art.pair(x, 82 + x // 5, x, 94))
    art.plate(art.pair(0, 5, 5, 20, 13, 34, 8, 52, 0, 68), GOLD, 3.2, 3, 3)
    art.lamp(art.pair(0, 26, 6, 36, 0, 52), 2, art.radius(MIDDLE, 37) / 2)


def boss() -> Canvas:
    art = Relief(2 * MIDDLE, 176)
    _wings(art)
    _jaws(art)
    _head(art)
    return art
