"""What lies behind each level, and the water in front. All of it repeats from side to side."""

import numpy as np

from colors import (
    AURORA,
    BASALT,
    CHALK,
    CLOUD,
    DAY,
    DAY_SEA,
    DOWNS,
    DUSK,
    DUSK_SEA,
    FOAM,
    GOLD,
    HAZE,
    MOON,
    NIGHT,
    RED,
    SHOAL,
    WATER,
    WHITE,
)
from pixel_art import Canvas, Mask, Ramp
from scenery import cumulus, foliage, left_edge, moon, mountain, stars, stratus, top_edge

HEIGHT = 240
HORIZON = 150


def _sea(art: Canvas, ramp: Ramp, glitter: Ramp = (), light: int = 0) -> None:
    """Its waves grow towards the eye. With `glitter`, a path of light lies under the column `light`."""
    down = art.y - HORIZON
    waves = np.where(down < 14, art.noise(1, 7, 1), np.where(down < 44, art.noise(2, 14, 1.3), art.noise(3, 24, 2)))
    art.shade(down >= 0, ramp, 0.8 - np.sqrt(abs(down) / 190) + (waves > 0.72) * 0.25 - (waves < 0.2) * 0.2, 0.3)
    if glitter:
        shine = 1 - abs(art.x - light) / (16 + abs(down) * 0.5) + (art.noise(4, 7, 1) - 0.62) * 1.9
        art.shade((down >= 0) & (shine > 0.2), glitter, shine)


def day() -> Canvas:
    art = Canvas(256, HEIGHT, wrap="x")
    art.shade(art.y >= 0, DAY, (art.y / HORIZON) ** 1.5, 0.5)
    for seed, (x, base, width, height) in enumerate(
        ((186, 140, 130, 66), (40, 146, 90, 26), (52, 72, 70, 20), (224, 52, 44, 11))
    ):
        cumulus(art, seed + 3, x, base, width, height, CLOUD)
    _sea(art, DAY_SEA)
    return art


def dusk() -> Canvas:
    art = Canvas(256, HEIGHT, wrap="x")
    halo = 0.08 * art.ellipse(84, 130, 40) + 0.07 * art.ellipse(84, 130, 56)
    art.shade(art.y >= 0, DUSK, (art.y / 160) ** 1.3 + halo, 0.5)
    stars(art, 2, 30, 50, DUSK[3], DUSK[7])
    art.shade(art.ellipse(84, 130, 27), [DUSK[7], WHITE[3]], (150 - art.y) / 24, 0.6)
    for seed, (x, y, width, tone) in enumerate(
        ((190, 54, 120, 2), (40, 72, 100, 3), (160, 98, 110, 4), (56, 122, 80, 4), (226, 126, 70, 5))
    ):
        stratus(art, seed + 20, x, y, width, [DUSK[tone - 1], DUSK[tone], DUSK[tone + 2]])
    _sea(art, DUSK_SEA, DUSK[5:], 84)
    return art


def night() -> Canvas:
    art = Canvas(256, HEIGHT, wrap="x")
    halo = 0.12 * art.ellipse(52, 84, 28) + 0.1 * art.ellipse(52, 84, 38)
    art.shade(art.y >= 0, NIGHT, (art.y / 165) ** 1.5 + halo, 0.5)
    turn = art.x * np.pi / 128
    for seed, hem in enumerate((62 + 16 * np.sin(turn + 3.6) + 6 * np.sin(3 * turn), 108 + 10 * np.sin(2 * turn + 1))):
        glow = (1 - (hem - art.y) / (14 + 44 * art.noise(seed, 3, HEIGHT))) * (0.5 - 0.5 * np.sin(turn + 0.3 + seed))
        art.shade((art.y < hem) & art.dithered(glow * 4 - 0.3), AURORA, glow * (1 - seed * 0.3), 0.8)
    stars(art, 5, 130, 140, NIGHT[5], MOON[1])
    moon(art, 52, 84, 20, MOON)
    cumulus(art, 8, 30, 112, 76, 16, NIGHT[3:])
    cumulus(art, 9, 170, 147, 120, 24, NIGHT[2:6])
    _sea(art, NIGHT[1:6], [NIGHT[5], NIGHT[6], *MOON], 52)
    return art


def _cliff(art: Canvas, seed: int, x: int, base: int, width: int, height: int, rock: Ramp, turf: Ramp) -> Mask:
    """It stands in the sea, with turf on top."""
    across, down = art.offsets(x, base - height)
    lean = abs(across + (art.noise(seed, 30, 6, 2) - 0.5) * 9) / (width / 2 * (0.78 + 0.22 * down / height).clip(0.1))
    shape = (lean < 1) & (down > lean**2 * 5 + art.noise(seed, 26, HEIGHT) * 9 + across * 0.06) & (art.y <= base)
    if width > 80:
        shape &= ~art.ellipse(x + width / 5, base, width / 7 + 5 * art.noise(seed, 5).mean(), height * 0.55)
    folds = art.noise(seed + 1, 5, 30, 2)
    strata = np.sin(art.y * 0.8 + art.noise(seed + 2, 20) * 7) > 0.85
    art.shade(shape, rock, 0.5 - across / width * 0.6 + (folds - np.roll(folds, 2, 1)) * 1.5 - strata * 0.15)
    art.step(shape & ~art.moved(shape, -4, 0), rock, -1)
    art.step(left_edge(art, shape, 2), rock, 1)
    art.step(shape & (art.y > base - 4 - folds * 4), rock, -2)
    cap = shape & (down < 20) & (top_edge(art, shape, 3) | top_edge(art, shape, 7) & (folds > 0.5))
    art.shade(cap, turf, 0.3 + top_edge(art, shape, 2) * 0.5 - across / width * 0.5)
    surf = art.ellipse(x, base + 1, width * 0.6, 2.4) & (art.noise(seed, 5, 1) > 0.4)
    art.paint(surf, rock[-1])
    return np.asarray(shape)


def _boat(art: Canvas, x: int, y: int, size: int, hull: int, sail: Ramp) -> None:
    art.paint(
        art.polygon(
            [(x - size * 0.6, y - size / 6), (x + size * 0.7, y - size / 5), (x + size * 0.45, y), (x - size / 2, y)]
        ),
        hull,
    )
    art.paint(
        art.polygon(
            [
                (x - 1, y - size * 1.3),
                (x - 1, y - size * 0.3),
                (x - size * 0.6, y - size * 0.3),
                (x - size * 0.4, y - size),
            ]
        ),
        sail[1],
    )
    art.paint(
        art.polygon([(x + 2, y - size * 1.2), (x + size * 0.65, y - size * 0.3), (x + 2, y - size * 0.3)]), sail[0]
    )
    art.paint(art.line([(x, y), (x, y - size * 1.45)]), hull)
    art.paint(art.ellipse(x, y + 2, size * 0.5, size / 4) & (art.y > y) & (art.y % 2 == y % 2), hull)


def headlands() -> Canvas:
    art = Canvas(384, HEIGHT, wrap="x")
    hills = (art.y < HORIZON) & (art.y > HORIZON + 22 - 46 * art.noise(6, 70, HEIGHT, 3))
    art.paint(hills, CHALK[2])
    art.paint(top_edge(art, hills, 2), DOWNS[3])
    for seed, (x, base, width, height) in enumerate(
        ((150, 160, 16, 36), (96, 164, 92, 58), (176, 166, 20, 26), (322, 168, 56, 50), (284, 172, 18, 34))
    ):
        _cliff(art, seed, x, base, width, height, CHALK, DOWNS)
    for x, y in ((74, 108), (86, 107), (326, 120)):
        foliage(art, x, x, y, 7, 4, DOWNS)
    _boat(art, 226, 164, 13, CHALK[0], CLOUD[2:])
    _boat(art, 14, 158, 8, CHALK[0], RED[2:])
    return art


def town() -> Canvas:
    art = Canvas(384, HEIGHT, wrap="x")
    random = np.random.default_rng(4)
    mountain(art, 3, 330, 96, HORIZON, 2.0, [HAZE[3], HAZE[3], HAZE[4], HAZE[4]])
    art.paint(art.rect(243, 72, 11, 50) | art.polygon([(242, 72), (248, 50), (254, 72)]), HAZE[2])
    art.paint(left_edge(art, art.holding(HAZE[2:3])), DUSK[5])
    art.paint(art.ellipse(248, 79, 2.4), GOLD[3])
    for row in range(6):
        x = 228 - row * 13
        while x < 268 + row * 17:
            width, top = int(random.integers(11, 18)), 102 + row * 10 + int(random.integers(-4, 4))
            art.paint(art.rect(x, top, width, 166 - top), HAZE[2 - row // 4])
            art.paint(art.rect(x, top, 4, 166 - top), HAZE[4 - row // 2 + int(random.integers(2)) * (row > 1)])
            roof = art.polygon([(x - 1, top), (x + 3, top - 5), (x + width - 3, top - 5), (x + width, top)])
            art.paint(roof | art.rect(x + width - 6, top - 8, 2, 3), HAZE[1 - row // 3])
            art.paint(left_edge(art, roof), DUSK[5])
            for window in range(x + 6, x + width - 2, 4):
                art.paint(art.rect(window, top + 3, 2, 2), GOLD[2] if random.random() < 0.5 else HAZE[0])
            x += width
    art.paint(art.rect(140, 163, 232, 6), np.where(art.y == 163, HAZE[3], HAZE[0]))
    art.paint(art.ellipse(258, 169, 112, 16) & (art.y > 168) & (art.noise(5, 9, 1) > 0.4), HAZE[1])
    for x, y, size in ((40, 162, 16), (112, 176, 26)):
        _boat(art, x, y, size, HAZE[0], HAZE[1:3])
    return art


def skerries() -> Canvas:
    art = Canvas(384, HEIGHT, wrap="x")
    for seed, (x, top) in enumerate(((200, 118), (250, 104), (300, 124))):
        mountain(art, seed, x, top, HORIZON, 1.5, [NIGHT[1], NIGHT[2], NIGHT[3], NIGHT[3]], NIGHT[3:])
    for seed, (x, base, width, height) in enumerate(
        ((132, 162, 18, 34), (156, 168, 26, 52), (340, 170, 84, 46), (20, 166, 14, 20))
    ):
        _cliff(art, seed + 7, x, base, width, height, [BASALT[1], *NIGHT[2:6]], AURORA[:2])
    return art


def water() -> Canvas:
    """Half clear. Its surface is its top row."""
    art = Canvas(256, HEIGHT, wrap="x")
    slant = (art.x + art.y * 0.5) * np.pi / 128
    shafts = (np.sin(slant * 5) + np.sin(slant * 3) > 0.7) * np.clip(art.y / 60, 0, 0.16)
    glints = (art.noise(1, 12, 1.2) > 0.62 + art.y / 60) * 0.3
    art.shade(art.y >= 0, WATER, 1 - np.sqrt(art.y / 110) + shafts + glints, 0.6)
    for x, y in ((30, 40), (44, 46), (26, 51), (150, 30), (163, 35), (200, 62), (110, 66), (96, 72)):
        art.paint(art.ellipse(x, y, 4.5, 1.8) | art.polygon([(x + 3, y), (x + 7, y - 2), (x + 7, y + 2)]), SHOAL)
    froth = art.noise(2, 5, HEIGHT) * 3
    art.paint((art.y < 1.5 + froth) | (art.noise(3, 6, 1) > 0.7 + art.y / 50), FOAM[0])
    art.paint(art.y < 0.3 + froth * 0.7, FOAM[1])
    return art
