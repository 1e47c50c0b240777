"""A desert temple, its sorcerer, and every slice of its column at every angle."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from pixel_art import CLEAR, Canvas, Palette, sheet, sprite
from scenery import left_edge, moon, stars, top_edge

ANGLES = 128  # Slices in half a turn, after which the column looks the same.
PATTERN = 32  # Lines after which its carving repeats.
FLOOR = 192

palette = Palette()
RUNE = palette.add("30a8c8 58e8e0 d0fff4 58e8e0")  # roms/twister.cpp cycles these four.
GOLD = palette.add("40202c 7c4028 b87028 e8a838 ffdc70 fffad0")
LAPIS = palette.add("100c30 181c58 20348c 2c58c0 5088e4")
RUBY = palette.add("28082c 581038 901c40 cc3848 f47060")
WALL = palette.add("120a20 241430 3a2040 583050 804860 b07070")
SKY = palette.add("0c1440 142460 1c3c80 2c609c 4c90b0 90c8c0")
DUNE = palette.add("283868 485888 8088a8")
MOON = palette.add("c8dcd8 f8fff0")

GLYPHS = (
    """...aa... ..a..a.. ..a..a.. ...aa... aaaaaaaa ...aa... ...aa... ...aa... ..aaaa..""",
    """..aaaa.. .a....a. a..aa..a a..aa..a .a....a. ..aaaa.. ...a.a.. ...a..aa ...a....""",
)


def face(enamel: list[int], glyph: str) -> Canvas:
    """One side of the column, flat and fully lit."""
    art = Canvas(40, PATTERN, enamel[3], wrap="y")
    diamond = abs(art.x - 19.5) + abs(art.y - 15.5)
    art.paint(diamond < 14, enamel[1])
    art.paint(abs(diamond - 15) < 1.5, np.where(art.y < 16, GOLD[4], GOLD[3]))
    art.paint(abs(diamond - 24) < 1.5, enamel[4])
    art.stamp(sprite(glyph, {"a": RUNE[0]}), 16, 11)
    art.paint(art.pixels == RUNE[0], RUNE[0] + art.y // 3 % 4)
    for inset, color in enumerate((GOLD[5], GOLD[4], GOLD[4], GOLD[3], enamel[0])):
        art.paint((art.x == inset) | (art.x == 39 - inset), color)
    return art


def column() -> Canvas:
    """Row `line * ANGLES + angle` is that line of the carving, turned to that angle."""
    faces = (face(LAPIS, GLYPHS[0]), face(RUBY, GLYPHS[1]))
    art = Canvas(72, PATTERN * ANGLES)
    line, angle = np.divmod(art.y, ANGLES)
    for side in range(4):
        normal = angle * np.pi / ANGLES + side * np.pi / 2
        left, right = (35.5 + 33 * np.sin(normal + corner) for corner in (-np.pi / 4, np.pi / 4))
        seen = (art.x >= left) & (art.x < right)
        texel = ((art.x - left) / np.maximum(right - left, 1) * 40).astype(int).clip(0, 39)
        art.paint(seen, faces[side % 2].pixels[line, texel])
        light = np.cos(normal + 0.45) + (art.x + line) % 2 * 0.05
        for limit in (0.9, 0.55, 0.15):
            for ramp in (GOLD, LAPIS, RUBY):
                art.step(seen & (light < limit), ramp, -1)
    art.paint((art.moved(art.solid(), 1, 0) | art.moved(art.solid(), -1, 0)) & ~art.solid(), WALL[0])
    return art


def night() -> Canvas:
    art = Canvas(256, 240)
    art.shade(art.y >= 0, SKY, (art.y - 30) / 125, 0.5)
    stars(art, 5, 170, 130, SKY[4], MOON[1])
    moon(art, 52, 76, 11, MOON)
    for x, top in ((222, 128), (200, 112), (36, 134)):
        pyramid = art.y - top >= abs(art.x - x) * 0.95
        art.paint(pyramid, np.where(art.x - x < (art.y - top) * 0.25, DUNE[2] - (art.y % 4 == 0), DUNE[0]))
    for row, shift in ((150, 0), (159, 2)):
        dune = art.y > row + 4 * np.sin(art.x / 15 + shift)
        art.paint(dune, DUNE[1])
        art.paint(dune & (art.y < row + 3 + 7 * np.sin(art.x / 15 + shift + 0.6)), DUNE[2])
    return art


def hall() -> Canvas:
    art = Canvas(256, 240)
    across = abs(art.x - 127.5)
    glow = 0.62 - np.hypot(across, (art.y - 140) * 0.45) / 250
    course = art.y // 10
    block = np.random.default_rng(1).random((24, 16))[course, (art.x + course % 2 * 11) // 22]
    art.shade(art.y < FLOOR, WALL, glow + block * 0.1 - 0.1, 0.3)
    art.step((art.y % 10 == 9) | ((art.x + course % 2 * 11) % 22 == 0), WALL, -1)
    art.shade((across < 44) & (art.y < FLOOR), WALL[:3], across / 55, 0.6)
    from_arch = np.hypot(abs(across - 80) + 14, np.minimum(art.y - 78, 0)) - 14
    frame = (from_arch < 31) & (art.y < 176)
    art.paint(art.grown(frame), WALL[0])
    art.paint(frame, np.where(art.y // 6 % 2 == 0, WALL[4], RUBY[1]))
    art.paint(frame & (from_arch < 25), GOLD[2])
    art.paint((from_arch < 24) & (art.y < 170), night().pixels)
    art.shade((abs(across - 80) < 34) & (abs(art.y - 172) < 3), WALL, 1 - (art.y - 170) / 6)
    frieze = (abs(art.y - 15) < 7) & (across > 44)
    art.paint(frieze, LAPIS[1])
    art.paint(frieze & ((abs(art.y - 15) == 6) | (abs(art.x % 12 - 6) + abs(art.y - 15) == 4)), GOLD[1])
    depth = np.maximum(art.y - 150, 1)
    tile_x, tile_y = across / depth * 2.4 + 0.5, 620 / depth
    art.shade(art.y >= FLOOR, WALL, 0.85 - np.hypot(across, (art.y - 208) * 3) / 210, 0.4)
    art.step(
        (art.y >= FLOOR) & ((tile_x % 1 < 2.6 / depth) | (np.floor(tile_y) != np.floor(620 / (depth + 1)))), WALL, -1
    )
    art.paint(art.y == FLOOR, WALL[0])
    ring = np.hypot(across, (art.y - 209) * 4.6)
    art.paint(abs(ring - 78) < 2.2, RUNE[0] + (np.arctan2((art.y - 209) * 4.6, art.x - 127.5) * 10.2).astype(int) % 4)
    return art


def mounts() -> Canvas:
    """The capital and the base, which hide the column's ends."""
    art = Canvas(256, 240)
    across = art.x - 127.5
    for top, height, half, ramp in (
        (207, 10, 58, WALL), (200, 8, 50, WALL), (192, 8, 42, LAPIS), (187, 5, 39, GOLD), (198, 3, 45, GOLD),
        (0, 9, 54, WALL), (11, 10, 43, LAPIS), (8, 4, 49, GOLD), (20, 5, 39, GOLD),
    ):  # fmt: skip
        drum = (abs(across) < half) & (art.y >= top) & (art.y < top + height)
        art.paint(art.grown(drum), WALL[0])
        art.shade(drum, ramp, 0.85 - abs(across + half * 0.35) / half * 0.5, 0.4)
        art.step(top_edge(art, drum), ramp, 1)
        art.step(drum & (art.y == top + height - 1), ramp, -1)
        if ramp is LAPIS:
            stud = abs(np.arcsin(np.clip(across / half, -1, 1)) * 4 % 1 - 0.5) * 9 + abs(art.y - top - height / 2 + 1)
            art.shade(drum & (stud < 2.6), GOLD, 0.9 - stud / 6)
    return art


def sorcerer(frame: int) -> Canvas:
    art = Canvas(56, 80)
    sway = np.sin(frame * np.pi / 2 + art.y / 5) * (art.y - 30).clip(0) / 22
    x = art.x - sway
    cape = (art.y > 28) & (art.y < 74 + np.sin(x / 2) * 1.5) & (x > 19 - (art.y - 28) * 0.36) & (x < 24)
    art.shade(cape, RUBY[:4], 0.55 + np.sin((x - 22) / (art.y - 20).clip(1) * 24) * 0.3)
    art.paint(art.line([(43, 14), (41, 78)], 2), GOLD[1])
    robe = art.polygon([(20, 28), (29, 28), (31, 48), (35, 77), (16, 77), (19, 48)])
    art.shade(robe, LAPIS[1:], (art.x - 15) / 18 + np.sin((art.x - 25) / (art.y - 25).clip(1) * 36) * 0.2)
    art.paint(robe & ((art.y == 74) | (art.y == 75) | (abs(art.y - 47.5) < 1)), GOLD[3])
    art.paint(art.ellipse(27, 24, 4, 4), GOLD[4])
    beard = art.polygon([(23, 22), (25, 26), (32, 26), (32, 34), (29, 43), (25, 33), (21, 28), (20, 22)])
    art.paint(beard, np.where((art.x + art.y // 4) % 3 == 0, MOON[0], MOON[1]))
    art.paint(art.rect(28, 23, 1, 2), WALL[0])
    sleeve = art.polygon([(21, 31), (24, 30), (30, 36), (38, 33), (38, 45), (27, 42), (21, 37)])
    art.paint(art.grown(sleeve), LAPIS[1])
    art.shade(sleeve, LAPIS[2:], 1.1 - (art.y - 31) / 12)
    art.paint(sleeve & (art.x > 36) | art.ellipse(41.5, 36, 2.6, 2), GOLD[4])
    hat = art.polygon([(19, 19), (20, 11), (18, 6), (12, 7), (18, 2), (24, 7), (31, 19)]) | art.ellipse(25, 20, 12, 2)
    art.paint(hat, LAPIS[2])
    art.paint(hat & ~art.moved(hat, -3, 1), LAPIS[4])
    art.paint(hat & (abs(art.y - 16.5) < 1) | left_edge(art, art.ellipse(43, 10, 6.4) & (art.y > 8), 2), GOLD[3])
    art.paint(art.ellipse(43, 9, 3.6), RUNE[1])
    art.paint(art.ellipse(43, 9, 1.6 + frame % 2), MOON[1])
    art.outline(WALL[0])
    art.paint((art.pixels == CLEAR) & art.ellipse(25, 77, 19, 2.5), WALL[1])
    return art


def main() -> None:
    here = Path(__file__).parent
    column().save(here / "column.png", palette)
    hall().save(here / "hall.png", palette)
    mounts().save(here / "mounts.png", palette)
    sheet([sorcerer(frame) for frame in range(4)]).save(here / "sorcerer.png", palette)


if __name__ == "__main__":
    main()
