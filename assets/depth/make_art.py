"""An alpine valley as one flat picture, and a steam train.

The picture is cut into bands that scroll apart, so each band stands before colours that are the same
all the way across: plain sky, or the mist at the foot of the band behind.
"""

from __future__ import annotations

from pathlib import Path

import numpy as np

from pixel_art import Canvas, Palette, sheet
from scenery import cumulus, foliage, left_edge, mountain, pine, top_edge

# The first row of each band. roms/depth.cpp has the same numbers.
LOW_CLOUDS, PEAKS, FOREST, LAKE, VIADUCT, TREETOPS = 30, 46, 106, 138, 176, 212

palette = Palette()
SKY = palette.add("2f62c4 3b7ad6 4f96e4 6cb2ee 92ccf4 bce2f6")
CLOUD = palette.add("8fb0e6 b9d0f2 e2ecfa fffdf4")
FAR = palette.add("86b2e4 90bce8 a4ccf0 b4d8f4")
ROCK = palette.add("4c64ac 5c78bc 8092c8 a4aad4")
SNOW = palette.add("8ca8e4 a8c0f0 e4e8f8 fffaf0")
HILL = palette.add("4a8ca4 5ea4a8 84c0ac")
PINE = palette.add("235868 2f7a70 58a474")
WATER = palette.add("1f4c94 2864b0 3480c4 4c9fd8 78c2e8 d8f2fa")
STONE = palette.add("40385c 6c5868 9c7c74 cca688 f2d8ac")
LEAF = palette.add("0e2434 14403c 23663c 4a9038 90c044 d4e468")
AUTUMN = palette.add("381c34 742c34 b84c2c ec8830 fcc850")
IRON = palette.add("12142c 282c4c 4a5478 8c9cb8")
RED = palette.add("5c1830 a82838 e44c40")


def draw_sky(land: Canvas) -> None:
    land.shade(land.y < LAKE, SKY, land.y / 100, 0.4)
    for seed, (x, width, height) in enumerate(((50, 84, 25), (190, 46, 15), (310, 96, 26), (432, 54, 18))):
        cumulus(land, seed, x, LOW_CLOUDS - 3, width, height, CLOUD)
    for seed, x in enumerate((10, 120, 175, 262, 370, 440)):
        cumulus(land, seed + 10, x, PEAKS - 3 - seed % 2, 24 + seed * 7 % 20, 9 + seed % 3, CLOUD)


def draw_peaks(land: Canvas) -> None:
    for x in range(20, 512, 57):
        mountain(land, x, x, 68 + x % 11, FOREST - 1, 1.5, FAR)
    for x, top in ((30, 62), (160, 60), (98, 48), (226, 72), (372, 63), (310, 51), (452, 55)):
        mountain(land, x, x, top, FOREST - 1, 1.3, ROCK, SNOW)
    for tone, row in ((FAR[1], 94), (SKY[4], 98), (SKY[5], 102)):
        bank = land.y > row + 4 - 7 * abs(np.sin(land.x * np.pi / 32 + land.noise(row, 40, 240) * 7)) * land.noise(
            row + 1, 30, 240
        )
        land.paint(bank & (land.y < FOREST), tone)


def draw_castle(land: Canvas, x: int, base: int) -> None:
    for dx, width, height in ((4, 22, 10), (12, 7, 18), (0, 5, 14), (21, 5, 16), (28, 5, 9)):
        wall = land.rect(x + dx, base - height, width, height)
        land.paint(wall, CLOUD[1])
        land.paint(left_edge(land, wall, width // 2 + 1), CLOUD[3])
        middle, top = x + dx + width // 2, base - height
        roof = (
            land.polygon([(x + dx - 1, top), (middle, top - 7), (x + dx + width, top)])
            if width < 9
            else land.rect(x + dx, top - 3, width, 3)
        )
        land.paint(roof, np.where(land.x > middle, RED[1], RED[2]))
        land.paint(wall & (land.y % 5 < 2) & (land.y > top + 1) & ((land.x - middle) % 4 == 0), ROCK[0])


def draw_forest(land: Canvas) -> None:
    random = np.random.default_rng(4)
    for x in range(0, 512, 3):
        pine(land, x, LAKE - 1, int(20 + 5 * np.sin(x * np.pi / 64) + random.integers(5)), HILL)
    for x in (170, 410):
        draw_castle(land, x, LAKE - 6)
    for x in random.permutation(np.arange(0, 512, 4)):
        clearing = min(abs(x - 186), abs(x - 426)) < 24
        pine(land, int(x), LAKE - 2, int(random.integers(4, 8) if clearing else random.integers(9, 19)), PINE)
    land.paint(land.y == LAKE - 2, LEAF[4])
    land.paint(land.y == LAKE - 1, STONE[4])


def draw_lake(land: Canvas) -> None:
    """Only dashes one line high, since every line slides past its neighbours."""
    random = np.random.default_rng(5)
    for y in range(LAKE, VIADUCT):
        near = (y - LAKE) / (VIADUCT - LAKE)
        tone = int(np.clip(4.4 - near * 3.2 + (y % 2) * 0.5, 1, 4))
        land.paint(land.y == y, HILL[0] if y < LAKE + 5 and y != LAKE + 3 else WATER[tone])
        for color, count in ((WATER[tone - 1], 9), (WATER[min(tone + 1, 4)], 9), (WATER[5], 4)):
            for x in random.integers(512, size=count):
                land.paint(land.rect(int(x), y, int(2 + (4 + near * 16) * random.random()), 1), color)


def draw_viaduct(land: Canvas) -> None:
    down = land.y - VIADUCT
    land.shade(down >= 0, [WATER[2], WATER[1], WATER[0]], down / 30, 0.6)
    across = land.x % 64 - 31.5
    from_arch = np.hypot(across, np.minimum(down - 33, 0))
    wall = (down >= 0) & (land.y < TREETOPS) & (from_arch > 23)
    block = (land.x + down // 4 * 4) // 8 % 64
    tones = np.random.default_rng(6).random((64, 64))[block, down // 4 % 64]
    land.shade(wall, STONE, 0.66 + tones * 0.25 - down / 130)
    land.step(wall & ((down % 4 == 3) | ((land.x + down // 4 * 4) % 8 == 0)), STONE, -1)
    ring = wall & (from_arch < 28)
    land.paint(ring, np.where(np.arctan2(33 - down, across) * 6.05 % 1 < 0.22, STONE[2], STONE[4]))
    land.paint(
        (down > 0) & (land.y < TREETOPS) & (from_arch <= 23) & (np.hypot(across + 4, np.minimum(down - 34, 0)) > 23),
        STONE[0],
    )
    for row, color in enumerate((IRON[3], IRON[0], STONE[4], STONE[3], STONE[1])):
        land.paint(down == row, color)
    land.paint((down == 5) & (land.x % 4 < 2), STONE[1])
    random = np.random.default_rng(8)
    for x in random.permutation(np.arange(0, 512, 4)):
        by_pier = abs(x % 64 - 32) > 18
        pine(
            land,
            int(x),
            TREETOPS + 2,
            int(random.integers(8, 13) + by_pier * random.integers(10)),
            [LEAF[1], PINE[0], PINE[1]],
        )
    land.paint(land.y >= TREETOPS, LEAF[1])


def draw_treetops(land: Canvas) -> None:
    trees = Canvas(512, 240 - TREETOPS, wrap="x")
    random = np.random.default_rng(7)
    for x in range(0, 512, 9):
        pine(trees, x + int(random.integers(5)), 28, int(random.integers(18, 28)), [LEAF[0], LEAF[2], LEAF[3]])
    for x in random.permutation(np.arange(0, 512, 27)):
        foliage(trees, x, x, random.integers(16, 25), 17, 11, AUTUMN if x % 4 == 1 else LEAF)
    land.stamp(trees, 0, TREETOPS)


def draw_wheel(art: Canvas, x: int, radius: int, turn: float) -> None:
    y = art.height - 1 - radius
    art.paint(art.ellipse(x, y, radius + 0.4), IRON[0])
    art.paint(art.ellipse(x, y, radius - 0.6), RED[1])
    for angle in (turn, turn + np.pi / 2):
        dx, dy = np.cos(angle) * (radius - 1), np.sin(angle) * (radius - 1)
        art.paint(art.line([(x - dx, y - dy), (x + dx, y + dy)]), IRON[0])
    art.paint(art.rect(x, y, 1, 1), IRON[3])


def draw_coach(art: Canvas, x: int, turn: float) -> None:
    art.paint(art.rect(x, 52, 50, 2), IRON[0])
    art.shade(art.rect(x + 1, 38, 44, 15), RED, 1 - (art.y - 46) / 8)
    art.paint(art.rect(x + 1, 38, 44, 8), STONE[4])
    for window in range(x + 4, x + 42, 7):
        art.paint(art.rect(window, 40, 4, 5), IRON[1])
        art.paint(art.rect(window, 40, 2, 2), WATER[4])
    art.paint(art.rect(x + 1, 47, 44, 1), AUTUMN[4])
    art.shade(art.rect(x, 36, 46, 2) | art.rect(x + 3, 34, 40, 2), IRON, 1 - (art.y - 34) / 4)
    for wheel in (7, 14, 32, 39):
        draw_wheel(art, x + wheel, 3, turn)


def draw_engine(art: Canvas, x: int, turn: float) -> None:
    art.paint(art.ellipse(x + 10, 42, 9, 4), IRON[0])
    art.shade(art.rect(x, 42, 20, 11), LEAF[1:5], 0.9 - (art.y - 42) / 12)
    art.paint(art.rect(x + 2, 45, 16, 1), AUTUMN[4])
    chimney = art.rect(x + 58, 33, 4, 8) | art.polygon([(x + 56, 30), (x + 63, 30), (x + 61, 34), (x + 58, 34)])
    art.paint(chimney, IRON[0])
    art.paint(left_edge(art, chimney), IRON[2])
    art.shade(art.ellipse(x + 46, 39, 3, 4), AUTUMN[2:], 0.6 - (art.x - x - 46) / 4)
    boiler = art.rect(x + 35, 39, 29, 11) | art.ellipse(x + 63, 44, 3, 5.4)
    roundness = 1 - abs(art.y - 41) / 8
    art.shade(boiler, LEAF[1:5], roundness)
    art.shade(boiler & (art.x > x + 55), IRON[:3], roundness)
    art.shade(boiler & ((art.x - x) % 7 == 6) & (art.x < x + 56), AUTUMN[2:], roundness)
    art.shade(art.rect(x + 23, 35, 13, 16), LEAF[1:5], 0.9 - (art.y - 38) / 18)
    art.paint(art.rect(x + 26, 37, 7, 6), IRON[0])
    art.paint(art.rect(x + 28, 39, 3, 3), STONE[4])
    art.paint(art.rect(x + 28, 38, 4, 1), WATER[2])
    art.paint(art.rect(x + 21, 33, 17, 2), IRON[1])
    art.paint(art.rect(x + 64, 37, 3, 3), AUTUMN[4])
    art.paint(art.rect(x, 52, 66, 2), IRON[0])
    art.paint(art.rect(x + 22, 50, 45, 1) | art.polygon([(x + 65, 51), (x + 71, 58), (x + 65, 58)]), RED[2])
    for wheel, radius in ((5, 3), (14, 3), (29, 5), (40, 5), (51, 5), (61, 3)):
        draw_wheel(art, x + wheel, radius, turn)
    art.paint(art.rect(x + 29 + round(3 * np.cos(turn)), 54 + round(3 * np.sin(turn)), 23, 1), CLOUD[2])


def train(phase: float) -> Canvas:
    art = Canvas(176, 60)
    for age in (np.arange(13, -1, -1) + phase) / 14:
        x, y = 160 - 125 * age**1.35, 29 - 19 * age**0.5
        radius = 1.5 + 7 * np.sin(np.pi * age**0.9) ** 0.8 * (1 - age * 0.35)
        y += 3.5 * age**0.5 * np.sin(age * 26)
        for dx, dy, size in ((0.6, 0.3, 0.7), (-0.7, 0.2, 0.75), (0, -0.2, 0.9)):
            for inset, color in enumerate(CLOUD[1:]):
                art.paint(
                    art.ellipse(
                        x + dx * radius - inset * 0.6,
                        y + dy * radius - inset * 0.8,
                        max(0.5, radius * size - inset * 0.8),
                    ),
                    color,
                )
    for x in (2, 52):
        draw_coach(art, x, phase * 2 * np.pi)
    draw_engine(art, 101, phase * 2 * np.pi)
    return art


def main() -> None:
    here = Path(__file__).parent
    land = Canvas(512, 240, wrap="x")
    for draw in (draw_sky, draw_peaks, draw_forest, draw_lake, draw_viaduct, draw_treetops):
        draw(land)
    land.save(here / "valley.png", palette)
    sheet([train(step / 8) for step in range(8)], 1).save(here / "train.png", palette)


if __name__ == "__main__":
    main()
