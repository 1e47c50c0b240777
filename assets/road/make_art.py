"""A coast road at sunset: the sky, the far shore, one straight road, what stands beside it, and the car."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from pixel_art import CLEAR, Canvas, Palette, sheet
from scenery import foliage, left_edge, mountain, stars, stratus, top_edge

HORIZON = 128

palette = Palette()
# Seven colours of the ground, then the same seven for the dark stripes. roms/road.cpp cycles them.
ASPHALT, LANE, KERB, VERGE, GRASS, BEACH, SURF = palette.add("5c4a6c ffe8c8 ffe8d8 e8a068 3f8a58 f4b878 fff0d0")
palette.add("544264 544264 d83850 dc9060 347a54 ecac70 58b8c0")
SKY = palette.add("2c1c5c 4c2478 7c2c88 b43c84 e85c6c fc8c58 ffbc60 ffe490")
SUN = palette.add("fff8d0")[0]
SEA = palette.add("34589c 4878ac")
HILLS = palette.add("582c74 68347c 8c4484 b05884")
CITY = palette.add("3c2060 502870")
LEAF = palette.add("1c1838 1c3c4c 24684c 58983c c8c850")
BARK = palette.add("3c1c38 743848 c07050")
RED = palette.add("480c30 901438 dc2838 ff6848 ffb488")
TYRE = palette.add("100c20 28203c 50486c b0a8c8")


def sky() -> Canvas:
    art = Canvas(512, 240, wrap="x")
    art.shade(art.y < HORIZON, SKY, art.y / 122, 0.5)
    stars(art, 2, 50, 30, SKY[2], SKY[7])
    art.step(art.ellipse(150, 98, 44), SKY, 1)
    art.paint(art.ellipse(150, 98, 33), SKY[7])
    art.paint(art.ellipse(150, 97, 30), SUN)
    clouds = (
        (60, 40, 130),
        (230, 28, 100),
        (200, 72, 110),
        (104, 88, 80),
        (350, 56, 150),
        (460, 82, 100),
        (300, 96, 70),
    )
    for seed, (x, y, width) in enumerate(clouds):
        tone = y // 22
        stratus(art, seed, x, y, width, [SKY[tone], SKY[tone + 2], SKY[min(tone + 4, 7)]])
    for x, top in ((-20, 92), (28, 100), (66, 113), (420, 96), (376, 108)):
        mountain(art, x + 30, x, top, HORIZON, 2.1, HILLS[::-1] if x < 150 else HILLS)
    random = np.random.default_rng(3)
    for color, tallest in ((CITY[1], 34), (CITY[0], 20)):
        for x in range(198, 330, 7):
            height = int(4 + tallest * random.uniform(0.3, 1) * np.sin((x - 190) / 46))
            tower = art.rect(x, HORIZON - height, int(random.integers(5, 9)), height)
            art.paint(tower | art.rect(x + 2, HORIZON - height - 4, 1, 4 * (height > 22)), color)
            art.paint(left_edge(art, tower), HILLS[3])
            art.paint(tower & (art.x % 2 == 0) & (art.y % 3 == 0) & (random.random(tower.shape) < 0.3), SKY[6])
    art.shade(art.y >= HORIZON, [SKY[4], HILLS[3], SEA[1], SEA[0]], (art.y - HORIZON) / 16 + art.y % 2 * 0.2)
    glints = art.noise(4, 7, 1) - abs(art.x - 150) / (40 + (art.y - HORIZON) * 1.2).clip(1)
    art.paint((art.y >= HORIZON) & (glints > 0.1), SKY[6])
    art.paint((art.y >= HORIZON) & (glints > 0.4), SUN)
    return art


def road() -> Canvas:
    """Row r is the road as it looks r lines below the horizon. The sea is clear, to show the sky's own."""
    art = Canvas(1024, 128, GRASS)
    across = (art.x - 511.5) / (art.y + 1)
    for limit, color in ((-2.9, BEACH), (-3.5, SURF), (-3.75, CLEAR)):
        art.paint(across < limit, color)
    for limit, color in ((1.75, VERGE), (1.42, KERB), (1.26, ASPHALT)):
        art.paint(abs(across) < limit, color)
    art.paint(abs(abs(across) - 0.42) < 0.025, LANE)
    return art


def palm(lean: float) -> Canvas:
    art = Canvas(96, 144)
    art.paint(art.ellipse(48, 142, 18, 2), LEAF[1])
    up = (143 - art.y) / 112
    from_trunk = art.x - 48 - lean * np.sin(up * 2.4)
    trunk = (abs(from_trunk) < 4.2 - up * 2 + (art.y % 5 < 2) * 0.7) & (up < 1)
    art.shade(trunk, BARK, 0.45 - from_trunk / 5 - (art.y % 5 == 4) * 0.5)
    x, y = 48 + lean * np.sin(2.4), 31
    for number, degrees in enumerate((190, -12, 110, 60, 168, 10, 140, 35, 85)):
        dx, dy = np.cos(np.radians(degrees)), -np.sin(np.radians(degrees))
        length = 37 if dy < 0.5 else 22
        rib = [(x + dx * length * t, y + dy * length * t + 17 * t * t) for t in np.linspace(0, 1, 15)]
        tone = int(number > 3) + int(dy < -0.3)
        for step, (px, py) in enumerate(rib[1:]):
            leaf = 2 + 8 * np.sin((step + 1) / 4.9)
            art.paint(art.polygon([(px - 1, py), (px + 1, py), (px + dx * 3, py + leaf)]), LEAF[tone + step % 2])
        art.paint(art.line(rib), LEAF[tone + 2])
    for dx in (-3, 2):
        art.paint(art.ellipse(x + dx, y + 5, 2.5), BARK[0])
    foliage(art, 1, 48, 138, 10, 4, LEAF)
    return art


def bush() -> Canvas:
    art = Canvas(72, 36)
    foliage(art, 2, 26, 22, 20, 14, LEAF)
    foliage(art, 3, 48, 28, 17, 9, RED[:2] + SKY[3:6])
    return art


def car(turn: int, tread: int) -> Canvas:
    """From behind. In a turn, what is further ahead shifts further to that side."""
    art = Canvas(80, 44)

    def part(half_top: float, half_bottom: float, top: int, bottom: int, ahead: float = 0) -> list[tuple[float, float]]:
        x = 39.5 + turn * ahead
        return [(x - half_top, top), (x + half_top, top), (x + half_bottom, bottom), (x - half_bottom, bottom)]

    across = abs(art.x - 39.5)
    art.paint(art.ellipse(39.5 + turn * 2, 40, 37, 3.6), TYRE[1])
    art.paint(
        (abs(across - 24) < 6) & (art.y > 29) & (art.y < 42), np.where((art.y + tread) % 3 == 0, TYRE[1], TYRE[0])
    )
    art.paint(art.polygon(part(17.5, 22.5, 3, 15, 6)), TYRE[3])
    art.paint(art.polygon(part(16.5, 20.5, 4, 15, 6)), np.where((art.x + art.y) % 19 < 4, SKY[6], SEA[1]))
    art.paint(art.polygon(part(23.5, 29.5, 14, 30, 5)), RED[1])
    for side, hair in ((-1, BARK), (1, SKY[5:])):
        x = 39.5 + side * 10 + turn * 4
        art.paint(art.ellipse(x + side * 16, 13, 3, 1.6), RED[2])
        art.paint(art.ellipse(x, 16, 7, 4), SUN if side < 0 else SEA[0])
        head = art.ellipse(x, 8, 4, 4.6) | art.polygon(
            [(x - 3, 9), (x + 4, 7), (x + 7 + tread, 13 - tread), (x - 2, 15)]
        ) & (side > 0)
        art.shade(head, hair, 0.9 - (art.y - 4) / 8 + (art.x % 3 == 0) * -0.25)
        art.paint(art.rect(x - 4.5, 15, 10, 4), TYRE[1])
    deck = art.polygon(part(24.5, 30.5, 18, 24, 2))
    art.shade(deck, RED, 0.8 - (art.y - 19) / 16)
    art.paint(top_edge(art, deck), RED[4])
    art.paint(deck & (abs(art.x - 39.5 - turn * 2) < 13) & (art.y % 2 == 0) & (art.y > 19) & (art.y < 24), RED[1])
    art.shade(art.polygon(part(31.5, 29.5, 24, 36)), RED, 0.6 - (art.y - 26) / 20)
    art.paint((across < 31) & (art.y == 24), RED[4])
    art.paint((across < 28) & (art.y > 25) & (art.y < 31), TYRE[0])
    for inner, outer, color in ((13, 21, RED[3]), (22, 27, SKY[6])):
        art.paint((across > inner) & (across < outer) & (art.y > 26) & (art.y < 30), np.where(art.y == 27, SUN, color))
    art.paint((across < 6) & (art.y > 28) & (art.y < 34), SKY[7])
    art.paint((across < 5) & (art.y == 31) & (art.x % 3 > 0), TYRE[1])
    art.paint((across < 22) & (art.y > 34) & (art.y < 39), TYRE[0])
    art.paint((abs(abs(across - 14.5) - 2) < 1.1) & (art.y > 35) & (art.y < 38), TYRE[3])
    return art


def main() -> None:
    here = Path(__file__).parent
    sky().save(here / "sky.png", palette)
    road().save(here / "road.png", palette)
    sheet([palm(9), palm(-9), bush()]).save(here / "trees.png", palette)
    sheet([car(turn, tread) for turn in (-1, 0, 1) for tread in (0, 1)]).save(here / "car.png", palette)


if __name__ == "__main__":
    main()
