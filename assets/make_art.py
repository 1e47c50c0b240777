"""Draws sea.png: a sunken temple that repeats from left to right."""

import math
from pathlib import Path

import numpy as np
from pixel_art import Canvas, Mask, Palette, sprite
from scenery import left_edge, top_edge

palette = Palette()
WATER = palette.add("080c2c 0c1a4a 0e2e68 104684 14649a 1c86ac 34acbc 6cd2c8 b8f2dc")
STONE = palette.add("101e44 1a3a5e 2a6078 4a8f90 86c2a8 d4eec4")
SAND = palette.add("141c48 26386a 42608a 6c94a0 a8c8b0")
CORAL = palette.add("3c1a58 7c2a72 c8487c ff8480 ffc8a0")
KELP = palette.add("06202e 0a4044 127050 48a850 a8d860")
GOLD = palette.add("a04030 f08828 ffd858")

random = np.random.default_rng(3)
sea = Canvas(256, 240, wrap="x")
X, Y = sea.x, sea.y
EVERYWHERE = Y >= 0


def water() -> None:
    slant = (X + Y * 0.32) * math.tau / 256
    shafts = np.sin(slant * 5) + 0.7 * np.sin(slant * 9 + 1) + 0.5 * np.sin(slant * 2 + 4)
    light = np.clip(shafts - 0.3, 0, 0.7) * np.clip(1 - Y / 200, 0, 1) * 0.26
    sea.shade(EVERYWHERE, WATER, 0.8 - Y / 330 + light, 0.55)
    ripples = abs(sea.noise(2, 26, 4) - 0.5)
    sea.paint(ripples < 0.2 - Y / 130, WATER[7])
    sea.paint(ripples < 0.11 - Y / 130, WATER[8])
    for seed, top, height, color in ((5, 182, 78, WATER[3]), (8, 205, 66, WATER[2])):
        reef = Y > top - height * sea.noise(seed, 36, 400, 4)[0] ** 1.5 - 5 * sea.noise(seed, 8, 5)
        sea.paint(reef & (sea.pixels > color), color)


def whale(x: int, y: int) -> None:
    along = np.clip((X - x) / 92, 0, 1)
    spine = y + 7 * np.sin(along * 4.6 + 2.6) * along
    girth = 17 * along**0.42 * (1 - along) ** 0.95 * 1.55 + 1.2
    body = (X >= x) & (X <= x + 92) & (abs(Y - spine - girth * 0.15) < girth)
    fins = sea.polygon([(x + 26, y + 9), (x + 38, y + 9), (x + 46, y + 21), (x + 53, y + 26), (x + 38, y + 22)])
    tail = [(88, 4), (96, 1), (105, -5), (103, 2), (99, 7), (103, 11), (105, 17), (96, 11), (88, 8)]
    fins |= sea.polygon([(x + dx, y + dy) for dx, dy in tail])
    sea.paint(body | fins, WATER[3])
    belly = body & ~fins & (Y > spine + 3 + along * 7)
    sea.paint(belly, np.where((Y - spine - girth).astype(int) % 3 == 0, WATER[3], WATER[4]))
    sea.paint(top_edge(sea, body | fins), WATER[7])
    sea.paint(sea.line([(x + 1, y + 1), (x + 12, y + 3), (x + 19, y + 2)]) | sea.rect(x + 21, y - 1, 2, 1), WATER[1])


def block(x: float, y: float, width: int, height: int, level: float = 0.6) -> None:
    shape = sea.rect(x, y, width, height)
    sea.step(sea.moved(shape, 0, 2) & ~shape, STONE, -2)
    sea.shade(shape, STONE, level + 0.25 * (sea.noise(4, 6, 3) - 0.5) - (Y - 100) / 700)
    sea.step(top_edge(sea, shape), STONE, 2)
    sea.step(top_edge(sea, shape, -1) | left_edge(sea, shape, -1), STONE, -1)


def column(x: int, top: int, broken: bool = False) -> None:
    across = sea.offsets(x, 0)[0]
    crack = (abs(across * 5 % 7 - 3) + across * 0.7) * broken
    shaft = (abs(across + 0.5) < 7) & (Y > top + crack) & (Y < 200)
    flutes = 0.17 * (across % 3 == 0) + 0.2 * ((Y + x) % 19 == 0)
    sea.shade(shaft, STONE, 0.88 - abs(across + 3.5) * 0.062 - flutes - (Y - 100) / 480)
    sea.paint(top_edge(sea, shaft), STONE[5])
    block(x - 9, 192, 18, 4)
    if not broken:
        block(x - 8, top + 3, 16, 3)
        block(x - 10, top, 20, 4, 0.7)


def temple() -> None:
    sea.shade(sea.rect(76, 126, 76, 70), WATER, 0.04 + (Y - 126) / 420, 0.7)
    glow = 1 - np.hypot(X - 114, Y - 172) / 26
    sea.shade(glow > 0.15, WATER, 0.1 + glow * 0.95, 0.9)
    block(108, 184, 13, 12, 0.5)
    orb = sea.ellipse(114, 175, 6.5)
    sea.shade(orb, [*GOLD, STONE[5]], 1.15 - np.hypot(X - 112, Y - 173) / 9)
    for x in (70, 95, 134, 159):
        column(x, 126)
    column(188, 158, broken=True)
    column(41, 174, broken=True)
    for x in range(57, 160, 23):
        block(x, 116, 23, 10, 0.55)
        sea.step(sea.rect(x + 8, 118, 7, 6) & ((X - x) % 3 == 2), STONE, -2)
    block(53, 112, 122, 4, 0.7)
    lost = sea.polygon([(136, 80), (139, 98), (145, 100), (143, 105), (152, 108), (153, 112), (190, 112), (190, 80)])
    gable = sea.polygon([(53, 111), (114, 86), (175, 111)]) & ~lost
    sea.shade(gable, STONE, 0.62 + 0.2 * (sea.noise(6, 5, 3) - 0.5))
    inner = sea.polygon([(72, 109), (114, 92), (156, 109)]) & ~lost
    sea.paint(inner, STONE[2])
    sea.paint(top_edge(sea, inner, 2), STONE[1])
    fan = sea.ellipse(114, 108, 11, 11) & (Y < 109)
    sea.paint(fan, np.where((np.arctan2(109 - Y, X - 114) * 4.1).astype(int) % 2, STONE[3], STONE[4]))
    sea.paint(top_edge(sea, gable), STONE[5])
    for step in range(3):
        block(30 - step * 6, 196 + step * 5, 172 + step * 12, 5, 0.62)
    moss = sea.holding(STONE) & (sea.noise(9, 13, 11, 3) > 0.66)
    sea.paint(moss, np.array(KELP)[np.clip(sea.pixels.astype(int) - STONE[0], 0, 3)])


def floor() -> None:
    sand = Y > 204 + 14 * sea.noise(11, 60, 400, 2)[0]
    dunes = 0.13 * (np.sin(Y * 1.3 + 14 * sea.noise(12, 30, 12)) > 0.6)
    sea.shade(sand, SAND, 0.85 - (Y - 206) / 42 - dunes, 0.5)
    sea.paint(top_edge(sea, sand), SAND[4])


def kelp(x: int, height: int, dark: bool) -> None:
    def stem(y: float) -> float:
        return x + 3 * math.sin(y / 11 + x)

    shape = sea.line([(stem(y), y) for y in range(240 - height, 240, 3)], 2)
    for leaf, y in enumerate(range(240 - height, 236, 7)):
        side, at = (1 if leaf % 2 else -1), stem(y + 6)
        shape |= sea.polygon([(at, y + 7), (at + side * 6, y + 2), (at + side * 8, y - 7), (at + side * 2, y - 1)])
    sea.shade(shape, KELP, (0.28 if dark else 0.72) - (Y - 240 + height) / height * 0.45, 0.4)
    sea.step(shape & ~sea.moved(shape, 1, 1), KELP, 1)


def branch(x: float, y: float, angle: float, length: float, width: int) -> Mask:
    end = (x + length * math.sin(angle), y - length * math.cos(angle))
    shape = sea.line([(x, y), end], max(width, 2))
    for turn in (-0.6, 0.55) if width > 1 else ():
        shape |= branch(
            *end, angle * 0.8 + turn * random.uniform(0.7, 1.3), length * random.uniform(0.6, 0.95), width - 1
        )
    return shape


def coral(x: int, y: int, size: int) -> None:
    shape = branch(x, y, -0.45, size, 4) | branch(x, y, 0.5, size * 0.85, 3)
    sea.paint(sea.moved(shape, 1, 1), CORAL[0])
    sea.shade(shape, CORAL, 0.2 + (y - Y) / (size * 5), 0.4)
    sea.step(top_edge(sea, shape), CORAL, 1)


def rock(x: int, y: int, radius: int) -> None:
    dx, dy = sea.offsets(x, y)
    shape = np.hypot(dx, dy * 1.5) < radius * (0.8 + 0.4 * sea.noise(x, 9))
    sea.shade(shape, [WATER[0], *SAND[:3]], 0.15 - (dy * 1.3 + dx * 0.4) / radius + 0.5 * (sea.noise(y, 5, 3) - 0.5))
    sea.paint(top_edge(sea, shape), SAND[3])


def life() -> None:
    key = {"r": GOLD[0], "o": GOLD[1], "y": GOLD[2], "k": WATER[0], "w": STONE[5]}
    fish = sprite("....oyy... o..yywyyy. ooooowooko r..rowoor. ....rr....", key)
    for x, y in ((18, 66), (34, 58), (38, 73), (53, 65), (56, 50), (70, 58), (24, 83)):
        sea.stamp(fish, x, y)
    for x, y in ((196, 128), (210, 137), (186, 141)):
        sea.stamp(fish, x, y, flip=True)
    for x, y in random.normal((205, 100), (15, 6), (22, 2)):
        sea.paint(sea.rect(int(x), int(y), 3, 1), WATER[7])
    for y, radius in ((82, 1.5), (71, 2.3), (57, 1.5), (46, 3.2), (31, 2.3)):
        x = 98 + y % 7
        sea.paint(sea.ellipse(x, y, radius) & ~sea.ellipse(x, y, radius - 1), WATER[8])


water()
whale(126, 52)
temple()
floor()
life()
for x, height, dark in ((2, 150, True), (232, 120, True), (245, 172, False), (16, 112, False), (219, 66, False)):
    kelp(x, height, dark)
coral(48, 230, 13)
coral(196, 232, 11)
coral(150, 226, 6)
for x, y, radius in ((44, 238, 24), (8, 240, 24), (204, 240, 25), (238, 242, 22), (150, 230, 10), (82, 241, 13)):
    rock(x, y, radius)
sea.save(Path(__file__).parent / "sea.png", palette)
