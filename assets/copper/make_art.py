"""Draws a chrome logo, a field of stars and a city at night. The sky is left clear for the bars."""

from pathlib import Path

import numpy as np
from pixel_art import Canvas, Palette, Points, sprite

HERE = Path(__file__).parent
palette = Palette()
INK, WHITE = palette.add("080618 ffffff")
CHROME_SKY = palette.add("1c2c8c 2c5cd0 54a0f0 a4dcfc f0fcff")
CHROME_GROUND = palette.add("2c1030 7c2c3c d06840 fcb860 fff0b0")
CITY = palette.add("080618 120e30 201a4c 342868 54388c")
LIGHTS = palette.add("a85858 fcb860 fff0b0 48d8e8 f84890")
random = np.random.default_rng(8)

LETTERS: dict[str, list[Points]] = {
    "H": [[(0, 0), (0, 32)], [(20, 0), (20, 32)], [(0, 16), (20, 16)]],
    "B": [
        [(0, 0), (0, 32)],
        [(0, 0), (15, 0), (19, 4), (19, 11), (14, 16), (20, 21), (20, 28), (16, 32), (0, 32)],
        [(0, 16), (14, 16)],
    ],
    "L": [[(0, 0), (0, 32), (19, 32)]],
    "A": [[(0, 32), (0, 7), (7, 0), (20, 0), (20, 32)], [(0, 20), (20, 20)]],
    "N": [[(0, 32), (0, 0), (2, 0), (18, 32), (20, 32), (20, 0)]],
    "K": [[(0, 0), (0, 32)], [(20, 0), (20, 4), (9, 16), (20, 28), (20, 32)], [(0, 16), (9, 16)]],
}


def draw_logo() -> Canvas:
    """Each letter is a path drawn with a square pen, then slanted."""
    logo = Canvas(224, 54)
    path = logo.x < 0
    for place, letter in enumerate("HBLANK"):
        for stroke in LETTERS[letter]:
            path |= logo.line([(9 + place * 35 + x, 8 + y) for x, y in stroke])
    upright = np.any([logo.moved(path, dx, dy) for dx in range(-4, 5) for dy in range(-4, 4)], axis=0)
    face = np.array([np.roll(row, (44 - y) // 5 - 1) for y, row in enumerate(upright)])
    for depth in (5, 4, 3, 2, 1):
        logo.paint(logo.grown(logo.moved(face, depth // 2, depth)), CITY[4] if depth < 4 else CITY[3])
    logo.paint(logo.grown(face), INK)
    horizon = 25 + 1.6 * np.sin(logo.x / 9) + np.sin(logo.x / 3.7)
    logo.shade(face & (logo.y < horizon), CHROME_SKY, (logo.y - 5) / 19, 0.7)
    logo.shade(face & (logo.y >= horizon), CHROME_GROUND, (logo.y - horizon) / 17, 0.7)
    logo.paint(face & ~logo.moved(face, -1, 0), CHROME_SKY[0])
    logo.paint(face & ~(logo.moved(face, 0, 1) & logo.moved(face, 1, 0)), WHITE)
    logo.outline(INK)
    glint = sprite(
        "....b ....b ....w ...bw bbwww ...bw ....w ....b ....b", {"w": WHITE, "b": CHROME_SKY[3]}, mirror=True
    )
    for x, y in ((7, 0), (142, 0), (93, 31)):
        logo.stamp(glint, x, y)
    return logo


def draw_stars() -> Canvas:
    stars = Canvas(256, 176, wrap="x")
    chance = random.random(stars.x.shape) * (1 + stars.y / 60)
    stars.paint(chance < 0.007, CITY[4])
    stars.paint(chance < 0.003, CHROME_SKY[2])
    stars.paint(stars.grown(chance < 0.0004), CHROME_SKY[1])
    stars.paint(chance < 0.0008, WHITE)
    return stars


def tower(city: Canvas, left: int, width: int, height: int, shade: int) -> None:
    top = city.height - height
    shape = city.rect(left, top, width, height)
    roof = random.integers(4)
    if roof < 2:
        shape |= city.rect(left + 3, top - 5, width - 6, 5)
    if roof == 0:
        shape |= city.rect(left + width // 2, top - 15, 1, 10)
        city.paint(city.rect(left + width // 2, top - 16, 1, 1), LIGHTS[4])
    if roof == 2:
        shape |= city.polygon([(left, top), (left + width - 1, top - 8), (left + width - 1, top)])
    city.paint(shape, CITY[shade])
    city.paint(shape & ~(city.moved(shape, 2, 0) & city.moved(shape, 0, 1)), CITY[shade + 1])
    panes = city.rect(left + 4, top + 3, width - 6, height) & ((city.x - left) % 3 > shade // 2) & (city.y % 4 == 0)
    awake = city.noise(left + height, 5, 3)
    city.paint(panes, CITY[shade + 1])
    city.paint(panes & (awake > 0.55), LIGHTS[0])
    city.paint(panes & (awake > 0.62 + shade / 12), LIGHTS[1 + left % 3])
    if shade == 0 and roof == 3:
        sign = city.rect(left + width - 5, top + 4, 4, 17)
        city.paint(sign, np.where((city.y % 4 == 1) | ((city.x * 3 + city.y) % 5 == 0), INK, LIGHTS[3 + left % 2]))


def draw_city(shade: int, low: int, high: int) -> Canvas:
    city = Canvas(512, 96, wrap="x")
    left = 0
    while left < city.width:
        width = int(random.integers(15, 30)) - shade * 2
        tower(city, left, width, int(random.integers(low, high)), shade)
        left += width + int(random.integers(-2, 4))
    city.paint(city.y > city.height - low + 4, np.where(city.solid(), city.pixels, CITY[shade]))
    city.paint(city.y > 74, np.where(city.y < 77, CITY[2], CITY[0]))
    city.paint((city.y == 72) | (city.y > 72) & (city.y < 75) & (city.x % 8 == 0), CITY[3])
    return city


draw_logo().save(HERE / "logo.png", palette)
draw_stars().save(HERE / "stars.png", palette)
draw_city(2, 46, 78).save(HERE / "far.png", palette)
draw_city(0, 32, 58).save(HERE / "near.png", palette)
