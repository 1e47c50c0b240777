"""Draws a pagoda on a crag, and the moonlit sky behind it."""

from pathlib import Path

import numpy as np
from pixel_art import Canvas, Palette
from scenery import top_edge

HERE = Path(__file__).parent
palette = Palette()
NIGHT = palette.add("0c0820 1a0e36 2e1448 4c1a56 74225c a4305c d44c58")
MOON = palette.add("e8705c f89c68 ffc884 ffe8b4")
SLATE = palette.add("08061a 141634 202c50 34506c 5c8490")
RED = palette.add("380c28 701430 b42830 e85838")
LAMP = palette.add("f89030 ffd860 fff8c8")
BLOSSOM = palette.add("5c1c58 a43878 e86c98 ffb0c0")
random = np.random.default_rng(5)


def draw_sky() -> Canvas:
    sky = Canvas(256, 240, wrap="x")
    x, y = sky.x, sky.y
    away = np.hypot(x - 128, y - 96)
    sky.shade(y >= 0, NIGHT, 0.06 + y / 330 + np.clip(1 - (away - 66) / 60, 0, 1) ** 2 * 0.42, 0.6)
    stars = (random.random(x.shape) < 0.004) & (away > 100) & (y < 130)
    sky.paint(stars, np.where((x + y) % 3 == 0, MOON[3], NIGHT[5]))
    seas = np.clip((sky.noise(7, 30, 26, 3) - 0.5) * 4, 0, 0.4)
    sky.shade(away < 72, MOON, 1.12 - seas - (np.hypot(x - 118, y - 80) / 92) ** 3 * 0.9, 0.5)
    for left, top, length in ((-14, 70, 96), (176, 48, 84), (158, 122, 110), (8, 134, 84)):
        cloud = sky.ellipse(left + length / 2, top, length / 2, 3)
        cloud |= sky.ellipse(left + length * 0.4, top - 4, length / 4, 4)
        cloud |= sky.ellipse(left + length * 0.68, top + 5, length / 3, 2)
        sky.paint(cloud, NIGHT[3])
        sky.paint(cloud & ~sky.moved(cloud, 0, 2), NIGHT[4])
        sky.paint(cloud & ~sky.moved(cloud, 0, -1), NIGHT[6])
    for seed, foot, height, level in ((2, 190, 74, 0.52), (14, 214, 66, 0.34), (6, 238, 56, 0.17)):
        ridge = foot - height * (1 - 2 * abs(sky.noise(seed, 64, 999, 4)[0] - 0.5)) ** 2 * 0.7
        sky.shade(y > ridge, NIGHT, level + np.clip(y - foot + 26, 0, 30) / 100, 0.8)
    return sky


def storey(art: Canvas, top: int, half: int) -> None:
    """A roof whose ridge is at `top`, and the walls under it."""
    out, y = abs(art.x - 127.5), art.y - top
    wall = (out < half) & (y > 8) & (y < 30)
    art.shade(wall, RED, np.clip((y - 12) / 12, 0, 0.7))
    bay = half * 2 / 3
    panes = wall & (abs((out + bay / 2) % bay - bay / 2) < bay / 2 - 2) & (y > 16) & (y < 26)
    art.shade(panes, LAMP, (y - 16) / 11 - out / half * 0.3)
    art.paint(panes & ((out.astype(int) % 4 == 2) | (y == 20)), RED[1])
    rail = (out < half + 5) & (y > 23) & (y < 29) & ((y == 24) | (y == 28) | (out.astype(int) % 4 == 0))
    art.paint(rail, np.where(y == 24, RED[3], RED[1]))

    reach = half + 21
    lift = 7 * (out / reach) ** 4
    eave = 12 - lift
    slope = 11 * np.clip((out - half + 7) / 28, 0, 1) ** 0.62 - lift
    art.paint((out < reach - 7) & (y >= eave) & (y < eave + 3), np.where(out.astype(int) % 3 == 0, RED[2], RED[0]))
    roof = (out < reach) & (y >= slope - 1) & (y <= eave)
    art.shade(roof, SLATE, 0.25 + y / 30 - 0.25 * ((out - y * out / reach).astype(int) % 3 == 0))
    art.paint(top_edge(art, roof, -1), SLATE[4])
    art.paint(top_edge(art, roof), SLATE[0])
    art.paint((abs(out - reach + 3) < 0.6) & (y > 7) & (y < 12), SLATE[0])
    art.shade((abs(out - reach + 3) < 2) & (y > 11) & (y < 17), [RED[2], *LAMP[:2]], 1 - abs(y - 14) / 3)


def cherry(art: Canvas, x: int, side: int) -> None:
    trunk = art.line([(x, 222), (x + side * 2, 204), (x + side * 12, 190), (x + side * 13, 176)], 4)
    trunk |= art.line([(x + side * 3, 203), (x - side * 8, 190), (x - side * 11, 180)], 2)
    art.paint(trunk | art.line([(x + side * 10, 192), (x + side * 28, 186)], 2), SLATE[0])
    for dx, y, radius in ((12, 168, 15), (-8, 176, 13), (28, 180, 12), (8, 181, 10), (-17, 185, 8)):
        across, down = art.offsets(x + side * dx, y)
        petals = art.noise(y, 3, 2.5)
        puff = np.hypot(across, down * 1.6) < radius * (0.7 + 0.6 * petals)
        art.shade(puff, BLOSSOM, 0.45 - down / radius * 0.9 + (petals - 0.5) * 0.7)


def draw_pagoda() -> Canvas:
    art = Canvas(256, 240, wrap="x")
    out, y = abs(art.x - 127.5), art.y
    spire = (out < 1) & (y > 14) | (out < 2 + (y - 22) / 8) & (y > 22) & (y % 3 == 0) | art.ellipse(127.5, 48, 6, 4)
    art.paint(spire & (y < 52), np.where(art.x < 127, RED[2], RED[0]))
    for level in reversed(range(5)):
        storey(art, 50 + level * 29, 13 + level * 4)

    crag = y > 203 + np.clip(out - 52, 0, 99) * 0.22 + 7 * art.noise(3, 14, 999, 2)[0] * (out > 50)
    stones = [
        (px + random.uniform(-7, 7), py + random.uniform(-5, 5)) for px in range(0, 256, 16) for py in (208, 222, 236)
    ]
    _, dx, dy, crack = art.cells(stones)
    art.shade(crag, SLATE, np.where(crack < 1.2, 0, 0.5 - (dy + dx * 0.4) / 30 - (y - 203) / 110))
    art.paint(top_edge(art, crag), SLATE[4])
    base = (out < 40 + (y - 195) * 0.5) & (y >= 195) & (y < 207)
    art.shade(base, SLATE, np.where((y % 4 == 2) | ((art.x + y // 4 * 5) % 10 == 0), 0.25, 0.7))
    stairs = (out < 9 + (y - 195) * 0.3) & (y >= 195)
    art.shade(stairs, [*SLATE[:3], BLOSSOM[1], MOON[0], MOON[2]], np.where(y % 4 == 3, 1, 0.45) - (y - 195) / 90)
    cherry(art, 26, 1)
    cherry(art, 232, -1)
    return art


draw_sky().save(HERE / "sky.png", palette)
draw_pagoda().save(HERE / "pagoda.png", palette)
