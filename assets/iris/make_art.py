"""Draws a painted tomb, and the wisp that lights it."""

from pathlib import Path

import numpy as np
from pixel_art import Canvas, Field, Mask, Palette, Ramp, sheet, sprite
from scenery import left_edge, top_edge

HERE = Path(__file__).parent
palette = Palette()
STONE = palette.add("24101c 4c2428 7c4434 ac6c40 d49c58 f0cc88")
GOLD = palette.add("6c3018 b86818 f0a820 ffe050 fffcd0")
LAPIS = palette.add("100c30 1c2468 2c4ca8 5084d8")
JADE = palette.add("104848 208878 58d0a8")
RED = palette.add("701828 c03830 f87858")
random = np.random.default_rng(4)
tomb = Canvas(256, 240)
X, Y = tomb.x, tomb.y
OUT = abs(X - 127.5)

SIGNS = [
    "..###.. .#...#. .#...#. ..###.. ####### ...#... ...#... ...#...",
    "....... .#####. #..#..# .#####. ..#.#.. ..#..#. ..#..## .......",
    ".##.... ###.... .###... .#####. ..##### ..#.#.. ..#.#.. .##.##.",
    "....... .#...#. #.#.#.# ...#... .#...#. #.#.#.# ...#... .......",
    "..###.. .#...#. #..#..# #..#..# .#...#. ..###.. ....... #######",
    "....##. ...###. ..####. ..####. ..####. ...###. .....#. ...###.",
    "##..... .#..... .#..##. .#.#..# .#.#..# ..#...# ......# .......",
    "#.....# .#.#.#. ..###.. ####### ..###.. .#####. #.###.# #.....#",
]
JACKAL = """
    ......k...k............. ......kk..kk............ ......kgk.kgk........... ......kgk.kgk...........
    ......kgkkkgk........... ......kkkkkkk........... ......kkkkkhhh.......... .....kkkkkkgwkhhh.......
    .....kkkkkkkkkkkkhhh.... .....kkkkkkkkkkkkkkk.... .....kkkkkkkkkkk........ .....kkkkkkkk...........
    .....gggggggg........... .....rjrjrjrj........... ....kgggggggg........... ....kkkkkkkkkh..........
    ...kkkkkkkkkkkh......... ...kkkkkkkkkkkh......... ..kkkkkkkkkkkkh......... ..kkkkkkkkkkkh..........
    .kkkkkkkkkkkkh.......... .kkkkhhkkkkkkh.......... kkkkkkkhkkkkkh.......... kkkkkkkkh.kkkh..........
    kkkkkkkkkh.kkh.......... kkkkkkkkkh.kkh.......... kkkkkkkkk..ggg.......... kkkkkkkk...kkh..........
    kkkkkkkkkhhkkkhh........ .kkkkkkkkkkkkkkk........
"""


def relief(shape: Mask, ramp: Ramp, level: float | Field, dither: float = 0) -> None:
    """Paints a shape that stands out from the wall, lit from the top left."""
    tomb.step(tomb.moved(shape, 2, 2) & ~shape, STONE, -1)
    tomb.paint(tomb.grown(shape), STONE[0])
    tomb.shade(shape, ramp, level, dither)
    tomb.step(top_edge(tomb, shape) | left_edge(tomb, shape), ramp, 1)
    tomb.step(top_edge(tomb, shape, -1) | left_edge(tomb, shape, -1), ramp, -1)


def wall() -> None:
    along = X + Y // 14 % 2 * 16
    tone = random.random((20, 12))[Y // 14, along // 32]
    tomb.shade(Y >= 0, STONE, 0.46 + tone * 0.14 + (tomb.noise(1, 7, 4, 2) - 0.5) * 0.2, 0.3)
    tomb.step(Y % 14 == 1, STONE, 1)
    tomb.step((Y % 14 == 0) | (along % 32 == 0), STONE, -1)
    for left in (39, 177):
        relief(tomb.rect(left, 56, 40, 82), STONE, 0.8 + (tomb.noise(2, 6) - 0.5) * 0.22)
        for column in range(3):
            tomb.paint(tomb.rect(left + 13 * column, 58, 1, 78) & (X > left), STONE[3])
            for row in range(7):
                ink = int(random.choice([STONE[1], STONE[1], RED[0], LAPIS[1], JADE[0]]))
                tomb.stamp(sprite(SIGNS[random.integers(8)], {"#": ink}), left + 3 + 13 * column, 60 + row * 11)
    for top in (4, 176):
        relief(tomb.rect(0, top, 256, 11), GOLD, 0.5)
        teeth = abs(X % 12 - 5.5) < (Y - top - 1) * 0.8
        tomb.paint(tomb.rect(0, top + 2, 256, 7), np.where(teeth, np.where(X // 12 % 2, RED[1], JADE[1]), LAPIS[1]))


def winged_sun() -> None:
    for reach, drop, ramp in ((88, 24, JADE), (72, 17, LAPIS[1:]), (54, 10, GOLD[1:4])):
        wing = (Y > 23) & (Y < 24 + drop * np.clip(1 - (OUT / reach) ** 3, 0, 1) - (OUT - Y * 0.8) % 5 * 0.4)
        relief(wing, ramp, np.where((OUT - Y * 0.8) % 5 < 1, 0, 0.5))
    relief(tomb.ellipse(127.5, 33, 13), GOLD, 0.6)
    relief(tomb.ellipse(127.5, 33, 9), RED, 1.1 - np.hypot(X - 124, Y - 29) / 12, 0.4)


def pillar(x: int) -> None:
    across = X - x
    half = 10 + np.clip((44 - Y) / 26, 0, 1) ** 2 * 8 + (Y > 190) * 3
    shape = (abs(across) < half) & (Y > 16) & (Y < 202)
    light = 1 - abs(across / half + 0.35) * 0.72
    relief(shape, STONE, light * 0.9 - 0.2 * (Y % 24 == 0), 0.4)
    petals = abs(across / half * 2.5 % 1 - 0.5) < (Y - 17) / 40
    tomb.shade(shape & (Y < 46) & petals, JADE, light - 0.1)
    for top in (46, 112, 172):
        for band, ramp in enumerate((GOLD, LAPIS, RED, LAPIS, GOLD)):
            tomb.shade(shape & (Y >= top + band * 3) & (Y < top + band * 3 + 3), ramp, light * 0.85)


def coffin() -> None:
    niche = (OUT < 40) & (Y > 54) & (Y < 200)
    relief(niche, STONE, 0.8)
    tomb.shade((OUT < 35) & (Y > 59) & (Y < 200), LAPIS[:2], (Y - 70) / 110, 0.8)
    shine = 0.85 - abs(X - 121) / 42
    body = (OUT < np.interp(Y, [104, 112, 128, 186, 196], [18, 27, 28, 15, 19])) & (Y > 104) & (Y < 199)
    relief(body, GOLD, shine, 0.3)
    feathers = body & (Y > 146) & (Y < 190) & (OUT > 5) & ((Y + OUT * 0.7) % 7 < 3)
    tomb.shade(feathers, LAPIS, shine)
    tomb.paint((OUT < 3) & (Y > 148) & (Y < 192) & (tomb.noise(5, 2) > 0.55), GOLD[0])
    for ring, ramp in enumerate((JADE, GOLD, RED, GOLD, LAPIS, GOLD)):
        tomb.shade(body & tomb.ellipse(127.5, 106, 26 - ring * 3), ramp, shine)
    for side in (1, -1):
        relief(tomb.line([(127.5 + side * 22, 144), (127.5 - side * 7, 134)], 6), GOLD, shine + 0.05)
        staff = tomb.line([(127.5 - side * 4, 142), (127.5 - side * 20, 120)], 2)
        tomb.paint(staff, np.where(Y % 4 < 2, LAPIS[1], GOLD[4]))

    cloth = (OUT < np.interp(Y, [64, 66, 72, 100, 106], [6, 13, 19, 30, 22])) & (Y > 63) & (Y < 107)
    cloth |= (abs(OUT - 14) < 5) & (Y > 100) & (Y < 122)
    relief(cloth, GOLD, shine + 0.05)
    stripes = np.where(Y < 78, np.arctan2(OUT, 92 - Y) * 24, Y + OUT * 0.1) % 6 < 3
    tomb.shade(cloth & stripes & ~(cloth & ~tomb.moved(cloth, 1, 1)), LAPIS, shine)
    relief(tomb.rect(125, 104, 6, 13), LAPIS, 0.3 + 0.4 * (Y % 2))
    face = (tomb.ellipse(127.5, 89, 13, 17)) & (Y > 76)
    relief(face, GOLD, 0.92 - np.hypot(X - 124, Y - 88) / 36, 0.3)
    features = """
        ...lllll.... .ll.....l... ............ ....kkkk...y kkkkwkkwk..y ....kkkk..oy ..........oy ..........oy
        .........ooy .........dod ............ ............ ........dddd .........oyy ..........oo
    """
    key = {"l": LAPIS[1], "k": LAPIS[0], "w": GOLD[4], "y": GOLD[4], "o": GOLD[1], "d": GOLD[0]}
    tomb.stamp(sprite(features, key, mirror=True), 116, 83)
    relief(tomb.ellipse(127.5, 72, 2.6, 5), JADE, 0.6)


def hoard(x: int, y: int, width: int, height: int) -> None:
    heap = (Y > y - height * np.exp(-(((X - x) / width) ** 2) * 2.2) + 3 * tomb.noise(x, 3)) & tomb.ellipse(
        x, y - 20, width * 1.3, 26
    )
    relief(heap, GOLD, 0.3 - (X - x) / width * 0.2)
    places = np.argwhere(heap)
    for top, left in sorted(places[random.choice(len(places), len(places) // 9)].tolist()):
        bright = int(left < x + random.normal(0, 12))
        tomb.stamp(
            sprite(".aa. abbb .cc.", {"a": GOLD[3 + bright], "b": GOLD[2 + bright], "c": GOLD[bright]}),
            left - 2,
            top - 1,
        )
    for top, left in places[random.choice(len(places), 4)].tolist():
        gem = (RED, JADE, LAPIS[1:])[left % 3]
        tomb.stamp(sprite(".wcb. ccbba .bba. ..a..", dict(zip("abcw", [*gem, GOLD[4]]))), left - 2, top - 2)


def floor() -> None:
    depth = 2400 / np.maximum(Y - 150, 1)
    joints = ((X - 127.5) * depth / 48 % 30 < 1.2) | np.isin(Y, (204, 212, 222, 235))
    tomb.shade(Y > 197, STONE, 0.25 + (Y - 198) / 130 + (tomb.noise(3, 14, 3) - 0.5) * 0.2 - 0.2 * joints, 0.4)


def guards() -> None:
    jackal = sprite(JACKAL, {"k": LAPIS[0], "h": LAPIS[2], "g": GOLD[2], "w": GOLD[4], "r": RED[1], "j": JADE[2]})
    for left, flip in ((49, False), (183, True)):
        plinth = left - 5 + 7 * flip
        relief(tomb.rect(plinth + 2, 176, 24, 26), GOLD, np.where((X % 6 < 2) & (Y > 180), 0.2, 0.5))
        relief(tomb.rect(plinth, 172, 28, 4), GOLD, 0.7)
        tomb.stamp(jackal, left, 142, flip)


def wisp(spread: int) -> Canvas:
    art = Canvas(23, 23)
    for side in (-1, 1):
        art.paint(
            art.polygon(
                [(11, 11), (11 + side * 5, 3 + spread), (11 + side * 10, 1 + spread * 2), (11 + side * 8, 9 + spread)]
            ),
            JADE[2],
        )
        art.paint(art.polygon([(11, 12), (11 + side * 7, 14 + spread // 2), (11 + side * 5, 18)]), JADE[1])
    art.paint(art.ellipse(11, 12, 4.4), GOLD[3])
    art.paint(art.ellipse(11, 12, 3.2), GOLD[4])
    art.outline(LAPIS[0])
    return art


wall()
floor()
winged_sun()
pillar(17)
pillar(239)
coffin()
guards()
for heap in ((88, 208, 22, 18), (170, 209, 24, 22), (26, 226, 34, 30), (228, 228, 30, 24)):
    hoard(*heap)
tomb.save(HERE / "tomb.png", palette)
sheet([wisp(0), wisp(3)]).save(HERE / "wisp.png", palette)
