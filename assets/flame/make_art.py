"""Draws a burning castle, the knight who watches it, and the heat map that the ROM colours as fire."""

import math
from pathlib import Path

import numpy as np
from pixel_art import Canvas, Palette
from scenery import left_edge, top_edge

HERE = Path(__file__).parent
HEAT_LEVELS = 32
palette = Palette()
SMOKE = palette.add("0c0614 1c0a20 340e28 54142c 7c1c2c a82c28 d44c24")
GLOW = palette.add("f88428 ffc048 fff0a0")
STEEL = palette.add("06040c 181428 302c48 585878")
random = np.random.default_rng(6)


def tower(art: Canvas, x: int, top: int, half: int, roof: int) -> None:
    """With no roof, it has battlements."""
    across, y = art.x - x, art.y
    shape = (abs(across) <= half) & (y > top)
    crown = (abs(across) <= half + 2) & (y >= top) & (y < top + 6)
    if not roof:
        crown |= (abs(across) <= half + 2) & (y >= top - 4) & (y < top) & ((across + half + 2) % 6 < 4)
    mortar = (y % 5 == 0) | ((across + y // 5 * 4) % 8 == 0)
    light = (y - 70) / 250 + np.clip(across / half, -0.3, 1) ** 3 * 0.25
    art.shade(shape | crown, SMOKE, 0.08 + light - 0.14 * (mortar & (art.noise(x, 9) > 0.4)), 0.3)
    art.paint(shape & (y >= top + 6) & (y < top + 8), SMOKE[0])
    art.step(left_edge(art, shape | crown, -1) | top_edge(art, crown, -1), SMOKE, 2)
    art.paint(left_edge(art, shape | crown), SMOKE[0])
    if roof:
        cone = (
            (abs(across) <= (half + 3) * np.clip((y - top + roof) / roof, 0, 1) ** 1.35)
            & (y < top)
            & (y > top - roof - 5)
        )
        art.paint(cone, np.where((y % 3 == 0) & (across > 0), SMOKE[2], SMOKE[0]))
        art.paint(left_edge(art, cone, -1) & (y > top - roof), SMOKE[5])
        art.paint(art.polygon([(x, top - roof - 5), (x + 8, top - roof - 4), (x, top - roof - 1)]), SMOKE[0])
    for level in range(top + 13, 190, 21):
        for middle in (x,) if half < 14 else range(x - half + 8, x + half - 5, 11):
            window = art.rect(middle - 1, level + 1, 3, 7) | art.rect(middle, level, 1, 1)
            art.shade(window, [SMOKE[6], *GLOW], (y - level) / 8 + random.uniform(-0.3, 0.3))


def draw_castle() -> Canvas:
    art = Canvas(256, 240, wrap="x")
    glare = 1 - np.hypot(art.offsets(156, 0)[0] * 0.8, art.y - 190) / 210
    art.shade(art.y >= 0, [*SMOKE, GLOW[0]], glare * 1.35, 0.6)
    for row in range(3):
        puffs = [
            (x + random.uniform(-8, 8), 44 - row * 20 + 14 * math.sin(x / 41 + row) + random.uniform(-5, 5))
            for x in range(0, 256, 17)
        ]
        cloud = art.y < 34 - row * 20 + 14 * np.sin(art.x / 41 + row)
        for x, y in puffs:
            cloud |= art.ellipse(x, y - 6, random.uniform(12, 19), random.uniform(8, 12))
        art.paint(cloud, SMOKE[2 - row])
        art.paint(top_edge(art, cloud, -5) & art.dithered(0.5) | top_edge(art, cloud, -3), SMOKE[3 - row])
        art.paint(top_edge(art, cloud, -1), SMOKE[5 - row])
    art.paint(art.y > 176 - 50 * art.noise(4, 50, 999, 4)[0], SMOKE[3])
    for place in (
        (174, 72, 7, 24),
        (152, 66, 11, 32),
        (156, 104, 27, 0),
        (120, 98, 8, 24),
        (196, 106, 9, 26),
        (158, 146, 60, 0),
        (96, 128, 11, 0),
        (224, 130, 11, 0),
    ):
        tower(art, *place)
    return art


def draw_knight() -> Canvas:
    art = Canvas(256, 240)
    top = np.interp(art.x, [0, 30, 76, 90, 112, 170, 230, 256], [196, 191, 193, 206, 217, 222, 214, 208])
    ground = art.y > top + 4 * art.noise(2, 9, 999, 2)[0] - 3
    for x in random.integers(0, 256, 46):
        ground |= art.line([(x, top[0, x] + 2), (x + random.integers(-3, 1), top[0, x] - random.integers(2, 7))])
    for x, lean, height in ((128, 5, 26), (206, -7, 34), (240, 3, 22)):
        y = top[0, x] + 3
        ground |= art.line([(x, y), (x + lean, y - height)], 2)
        ground |= art.line(
            [(x + lean * 0.7 - 4, y - height * 0.7 - lean / 6), (x + lean * 0.7 + 5, y - height * 0.7 + lean / 6)], 2
        )
    art.shade(ground, STEEL[:3], 0.55 - (art.y - top) / 22 + (art.noise(3, 8, 3) - 0.5), 0.4)
    art.paint(top_edge(art, ground), SMOKE[4])

    body = art.polygon([(47, 143), (63, 143), (62, 156), (60, 163), (63, 172), (47, 172), (49, 160)])
    body |= art.ellipse(56, 135, 5.5, 6.5) | art.polygon([(58, 133), (64, 137), (59, 141)]) | art.ellipse(63, 146, 5, 4)
    body |= art.line([(51, 170), (48, 181), (45, 193)], 5) | art.line([(59, 170), (62, 180), (62, 192)], 5)
    body |= art.line([(64, 147), (68, 156), (75, 157)], 4) | art.rect(61, 189, 7, 4)
    art.paint(body, STEEL[0])
    art.paint(body & ~art.moved(body, -3, 1), STEEL[2])
    art.paint(left_edge(art, body, -1), GLOW[0])
    art.paint(art.rect(57, 134, 5, 1), GLOW[1])
    art.paint(art.rect(75, 151, 2, 11) | art.rect(70, 161, 12, 2) | art.rect(74, 163, 4, 31), STEEL[0])
    art.paint(art.rect(76, 163, 1, 29), GLOW[2])
    cape = art.polygon(
        [
            (57, 142),
            (49, 141),
            (36, 149),
            (22, 152),
            (10, 161),
            (20, 162),
            (12, 171),
            (25, 169),
            (22, 179),
            (34, 174),
            (37, 181),
            (48, 170),
            (55, 157),
        ]
    )
    folds = np.sin(np.arctan2(art.y - 138, 60 - art.x) * 19)
    art.shade(cape, [STEEL[0], *SMOKE[1:3]], 0.35 + folds * 0.55)
    plume = art.polygon([(57, 129), (53, 124), (45, 124), (36, 131), (44, 129), (41, 135), (51, 130)])
    art.paint(plume, SMOKE[1])
    art.paint(top_edge(art, cape | plume), SMOKE[6])
    return art


def save_heat() -> None:
    """Each pixel's index is its heat. The palette in the file is only for looking at it."""
    heat = Canvas(256, 256, wrap="xy")
    level = 0.4 * heat.noise(1, 26, 64) + 0.42 * heat.noise(2, 10, 34) + 0.18 * heat.noise(3, 5, 14)
    heat.shade(heat.y >= 0, range(HEAT_LEVELS), (level - level.min()) / np.ptp(level))
    colors = Palette()
    colors.ramp("400818", "ffe060", HEAT_LEVELS - 1)
    heat.save(HERE / "heat.png", colors)


draw_castle().save(HERE / "castle.png", palette)
draw_knight().save(HERE / "knight.png", palette)
save_heat()
