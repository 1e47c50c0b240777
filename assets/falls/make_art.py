"""Draws falls.aseprite: a waterfall at dusk. Entries 1 to 12 are the water's, and 13 to 20 the fireflies'."""

from pathlib import Path

import numpy as np
from aseprite_file import save_aseprite
from pixel_art import Canvas, Field, Palette, Points, sprite
from scenery import foliage, left_edge, pine, stars, stratus, top_edge

palette = Palette()
WATER = palette.add("90a4e4 7488d4 90a4e4 a8c0f0 90a4e4 b0ccf4 c4e0fc e0f4ff ffffff ffffff e0f4ff b0ccf4")
SPARK = palette.add("e8ff7800 e8ff7800 e8ff7800 b0d85060 d8f070c0 fcffb0 d8f070c0 b0d85060")
SKY = palette.add("140e38 241650 40206c 682c80 983c84 cc5478 f07868 fca060 ffcc78")
SUN = palette.add("ffe49c fff8d8")
ROCK = palette.add("0c0a22 181434 28204c 3c2c60 5c3c70 90506c d87868 fcb078")
LEAF = palette.add("080c20 0e1c34 14343c 28543c 687838 d0a048")
MAPLE = palette.add("300c30 681838 a82c3c e05438 fc9848")
MIST = palette.add("c8c0f038 d0d0f870 e0e4ffb0 f4f4ffe8")
VEIL = palette.add("20185050 20185090")
random = np.random.default_rng(4)
SHORE = 164
"""The water line."""


def blank() -> Canvas:
    return Canvas(256, 240)


X, Y = blank().x, blank().y


def sky() -> Canvas:
    art = blank()
    away = np.hypot(X - 196, (Y - 104) * 1.3)
    art.shade(Y >= 0, SKY, Y / 150 + np.clip(1 - away / 110, 0, 1) ** 2 * 0.42, 0.6)
    stars(art, 3, 46, 44, SKY[3], SUN[1])
    art.paint(art.ellipse(196, 104, 17.4), SUN[0])
    art.paint(art.ellipse(196, 104, 15.4), SUN[1])
    clouds = (1, 168, 34, 84, 2), (2, 236, 52, 90, 3), (5, 176, 72, 70, 4), (7, 222, 97, 64, 6)
    for seed, x, y, width, first in clouds:
        stratus(art, seed, x, y, width, [SKY[first - 1], SKY[first + 1], SKY[min(first + 3, 8)]])
    for seed, foot, height, tone in ((12, 132, 30, 5), (4, 146, 32, 4), (9, 160, 26, 3)):
        ridge = foot - height * (1 - 2 * abs(art.noise(seed, 58, 999, 4)[0] - 0.5)) ** 2
        art.shade(Y > ridge, SKY, (tone + np.clip((Y - foot + 14) / 18, 0, 1)) / 8, 0.8)
    for x in range(150, 256, 3):
        pine(art, x, SHORE, int(random.integers(6, 14)), [SKY[1], SKY[2], SKY[2]])
    return art


def crag(art: Canvas, seed: int, points: Points, light: float | Field) -> None:
    """A polygon with ragged sides, of upright slabs that have the sun on their right."""
    shift = np.round((art.noise(seed, 999, 7, 2) - 0.5) * 7).astype(int)
    shape = art.polygon(points)[Y, np.clip(X + shift, 0, 255)]
    grid = [(x, y) for x in range(-9, 256, 10) for y in range(0, 200, 24)]
    spots = np.array([(x + random.uniform(0, 10), y + random.uniform(0, 26)) for x, y in grid])
    warped = X + (art.noise(seed, 20, 9) - 0.5) * 4
    dx, dy = warped - spots[:, 0, None, None], (Y - spots[:, 1, None, None]) * 0.4
    slab = np.maximum(abs(dx), abs(dy) + abs(dx) * 0.35).argmin(axis=0)
    grain = (art.noise(seed + 1, 3, 9) - 0.5) * 0.13
    tone = light + random.uniform(-0.07, 0.07, len(spots))[slab]
    art.shade(shape, ROCK, tone + dx[slab, Y, X] / 55 - dy[slab, Y, X] / 80 + grain)
    art.step(shape & (slab != np.roll(slab, -1, 1)), ROCK, 1)
    art.step(shape & (slab != np.roll(slab, 1, 1)), ROCK, -2)
    art.step(shape & (slab != np.roll(slab, 1, 0)), ROCK, 1)
    art.step(shape & (slab != np.roll(slab, -1, 0)), ROCK, -2)
    art.step(left_edge(art, shape, -3) & (X < 250), ROCK, 1)
    art.step(left_edge(art, shape, -1) & (X < 250), ROCK, 2)
    moss = top_edge(art, shape, 2) | top_edge(art, shape, 7) & (art.noise(seed, 2.5, 14) > 0.56)
    art.shade(moss, LEAF, light + 0.1 + 0.3 * top_edge(art, shape))


def shrine(art: Canvas, x: int, base: int) -> None:
    key = {"#": ROCK[0], "r": ROCK[2], "s": ROCK[6], "w": MAPLE[1], "o": MAPLE[4], "y": SUN[0]}
    hut = sprite(
        """...........# ...........# ..........s# ........ssrr .#...sssrrrr ..#ssrrrrrrr ...######### .......wwwww
        .......woywy .....ssrrrrr #..ssrrrrrrr .#srrrrrrrrr ..########## .....wwwwwww .....woywoyy .....wyywyyy
        .....woywyyy ....wwwwwwww ...#rrrrrrrr""",
        key,
        mirror=True,
    )
    art.stamp(hut, x - 12, base - hut.height)


def cliffs() -> Canvas:
    art = blank()
    points = [(30, 44), (70, 47), (112, 47), (126, 52), (130, SHORE), (30, SHORE)]
    crag(art, 1, points, 0.14)
    for x, base, height in ((6, 34, 30), (19, 35, 22), (30, 37, 28), (42, 40, 17), (52, 42, 12)):
        pine(art, x, base, height, LEAF[:3])
    points = [(-9, 30), (26, 34), (58, 40), (64, 52), (60, 96), (48, 120), (44, SHORE), (-9, SHORE)]
    crag(art, 2, points, 0.36 - Y / 900)
    shrine(art, 126, 44)
    points = [(108, 44), (140, 43), (146, 60), (143, 84), (154, 92), (156, 130), (112, 130), (110, 70)]
    crag(art, 3, points, 0.3 + (X - 108) / 170 - Y / 900)
    points = [(44, 112), (62, 107), (146, 107), (150, SHORE), (40, SHORE)]
    crag(art, 4, points, 0.2)
    points = [(136, 116), (160, 114), (167, 132), (178, 146), (184, SHORE), (132, SHORE)]
    crag(art, 5, points, 0.24 + (X - 132) / 190)
    points = [(-9, 104), (22, 110), (40, 124), (46, SHORE), (-9, SHORE)]
    crag(art, 6, points, 0.25)
    art.paint(art.line([(144, 86), (154, 78), (166, 74)], 2) | art.line([(154, 78), (156, 68)]), ROCK[0])
    crowns = [(156, 66, 10, 5), (169, 72, 10, 5), (16, 98, 17, 9), (34, 112, 11, 6)]
    for seed, (x, y, width, height) in enumerate(crowns):
        foliage(art, seed, x, y, width, height, MAPLE)
    crowns = [(6, 150, 17, 11), (28, 157, 14, 7), (158, 112, 9, 4), (170, 157, 13, 6), (46, 44, 12, 4)]
    for seed, (x, y, width, height) in enumerate(crowns):
        foliage(art, seed, x, y, width, height, LEAF[: 4 + (x > 40) + (x > 99)])
    return art


def cascade(art: Canvas, seed: int, left: int, right: int, top: int, bottom: int) -> None:
    """Each column runs through the water's entries, ever more slowly as the water gains speed."""
    strands = np.random.default_rng(seed).random(256)
    middle, fall = (left + right) / 2, np.clip(Y - top, 0, None)
    column = np.round(middle + (X - middle) / (1 + fall**0.5 / 50)).astype(int)
    lip = top + 2 * art.noise(seed, 7, 999)[0] + (abs(column - middle) / (right - middle)) ** 4 * 3
    shape = (column >= left) & (column <= right) & (Y > lip) & (Y < bottom)
    phase = fall**0.68 * (1.5 + 0.5 * strands[column // 3]) + strands[column // 2] * 9 + strands[column] * 3
    art.paint(shape, np.array(WATER)[phase.astype(int) % len(WATER)])
    art.paint(shape & (fall > 5) & (strands[column] < 0.07), VEIL[1])
    art.paint(top_edge(art, shape), SUN[1])


def water() -> Canvas:
    art = blank()
    cascade(art, 1, 70, 103, 44, 108)
    for seed, left, right in ((2, 57, 73), (3, 82, 112), (4, 122, 128)):
        cascade(art, seed, left, right, 105, SHORE)
    return art


def spray() -> Canvas:
    art = blank()
    billows = art.noise(3, 9, 6, 2) - 0.5
    for x, y, width, height in ((87, 106, 36, 13), (92, SHORE, 66, 24)):
        level = 1 - np.hypot((X - x) / width, np.where(Y > y, (Y - y) / 3, (Y - y) / height)) + billows * 0.55
        art.shade((level > 0.08) & (abs(X - x) < width * 1.2) & (Y < SHORE), MIST, level * 1.5 - 0.2, 0.5)
    return art


def bank() -> Canvas:
    """What is not reflected: the light on the lake, reeds, stones and a heron."""
    art = blank()
    glints = art.noise(6, 14, 1) > 0.6 + (Y - SHORE) / 30
    tones = np.where(abs(X - 92) < 52, MIST[2], np.where(X > 150, SKY[5], ROCK[4]))
    art.paint((Y >= SHORE) & (glints | (Y == SHORE)), tones)
    for x, y, width, height in ((250, 240, 50, 15), (203, 226, 19, 6), (4, 243, 56, 14)):
        stone = art.ellipse(x, y, width, height) & (Y < y + 3)
        art.shade(stone, ROCK, 0.3 - (Y - y + height) / 30 + (art.noise(x, 6, 3) - 0.5) * 0.2)
        art.paint(top_edge(art, stone) & (X > x - width / 2), ROCK[4])
    for root in (*random.uniform(0, 48, 24), *random.uniform(228, 256, 14)):
        tall, lean = random.uniform(14, 50) * (1 - min(root, 256 - root) / 80), random.uniform(-7, 7)
        stem = [(root + lean * t**2, 236 - tall * t) for t in np.linspace(0, 1, 6)]
        art.paint(art.line(stem), LEAF[int(random.integers(2))])
        if tall > 30:
            art.paint(art.rect(round(root + lean), round(236 - tall) - 3, 2, 7), ROCK[0])
    heron = sprite(
        """.....ww#...... oooww#ww##.... .....wws...#.. ......ws...... ......ws...... .....ws....... ....ws........
        ....ws........ ....wws....... ....wwwww..... ....swwwwww... ....sswgwwww.. .....ssggwwww. ......ssgggwws
        .......ssggggs ........#.#sgg ........#.#... ........#.#... ........#..#.. ........#.#... ........#.#...
        ........#.#... ........#.#... .......##.#...""",
        {"w": ROCK[0], "s": ROCK[1], "g": ROCK[2], "#": ROCK[0], "o": ROCK[0]},
    )
    art.stamp(heron, 194, 198)
    return art


def fireflies() -> Canvas:
    art = blank()
    for number in range(44):
        x = random.uniform(0, 70) if number % 3 else random.uniform(150, 256)
        dot = art.rect(round(x), round(random.uniform(140, 230)), 1, 1)
        art.paint(art.grown(dot) if number % 4 == 0 else dot, SPARK[number * 3 % 7])
    return art


LAYERS = {
    "land": None,
    "land/sky": sky(),
    "land/cliffs": cliffs(),
    "land/water": water(),
    "land/spray": spray(),
    "bank": bank(),
    "fireflies": fireflies(),
}
save_aseprite(Path(__file__).with_name("falls.aseprite"), palette, LAYERS)
