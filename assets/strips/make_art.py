"""Draws the thunder god's mask in its ring of drums, and a storm that is larger than the screen."""

import math
from pathlib import Path

import numpy as np
from pixel_art import Canvas, Field, Mask, Palette, Points, Ramp

HERE = Path(__file__).parent
palette = Palette()
STORM = palette.add("08041c 120a38 1e1060 2c1c90 3438c0 3068e0 38a8f0 88e8fc ffffff")
RED = palette.add("38081c 70102c b01c30 e83c30 fc7848 ffb878")
GOLD = palette.add("582818 a05818 e09820 fcd048 fff8b0")
BONE = palette.add("584070 9880a8 d8c8d0 fffcf0")
INK = STORM[0]
random = np.random.default_rng(8)


def bolt(sky: Canvas, x: float, y: float, angle: float, steps: int, width: int) -> Mask:
    points, shape = [(x, y)], sky.x < 0
    for step in range(steps):
        turn = angle + (-1) ** step * random.uniform(0.15, 0.6)
        x, y = x + 17 * math.cos(turn), y + 17 * math.sin(turn)
        points.append((x, y))
        if width > 1 and step % 4 == 3:
            shape |= bolt(sky, x, y, angle + random.choice((-0.7, 0.7)), 3, 1)
    return shape | sky.line(points, width)


def storm() -> Canvas:
    """Rays, since long straight edges show a tear best."""
    sky = Canvas(320, 320)
    dx, dy = sky.offsets(159.5, 152)
    glow = np.clip(1.08 - np.hypot(dx, dy) / 190, 0, 1)
    ray = (np.arctan2(dy, dx) / math.tau * 20 + 0.25) % 1
    sky.shade(ray >= 0.5, STORM[:6], glow * 0.62 - 0.06, 0.5)
    sky.shade(ray < 0.5, STORM[:8], glow * 0.62 + 0.56 - abs(ray - 0.25) * 0.7, 0.5)
    for number in range(4):
        core = bolt(sky, 159.5, 152, (number + 0.5) * math.tau / 4, 14, 4)
        halo = sky.grown(sky.grown(core))
        sky.step(sky.grown(sky.grown(halo)), STORM[:8], 1)
        sky.paint(halo, GOLD[2])
        sky.paint(sky.grown(core), GOLD[3])
        sky.paint(core, STORM[8])
    return sky


art = Canvas(176, 176)
OUT, Y = abs(art.x - 87.5), art.y - 88


def both(points: Points) -> Mask:
    """A polygon and its mirror image, from the middle of the mask."""
    half = art.polygon([(88 + x, 88 + y) for x, y in points])
    return np.asarray(half | half[:, ::-1])


def oval(x: float, y: float, radius_x: float, radius_y: float) -> Mask:
    return np.asarray(np.hypot((OUT - x) / radius_x, (Y - y) / radius_y) <= 1)


def relief(shape: Mask, depth: int) -> Field:
    """The light on a shape that is rounded over so many pixels, from -1 to 1."""
    height, inner = np.zeros(shape.shape), shape
    for step in range(depth):
        height += inner * (1 - step / depth)
        inner = ~art.grown(~inner)
    for axis in (0, 1, 0, 1):
        height = (np.roll(height, 1, axis) + 2 * height + np.roll(height, -1, axis)) / 4
    down, across = np.gradient(height)
    return np.asarray(down + across * 0.55)


def carve(shape: Mask, ramp: Ramp, level: float | Field, depth: int, edge: int = INK) -> None:
    art.paint(art.grown(shape), edge)
    art.shade(shape, ramp, level + relief(shape, depth) * 0.55, 0.2)


def drums() -> None:
    away = np.hypot(OUT, Y)
    carve(abs(away - 73) < 2, RED, 0.5, 2)
    for number in range(8):
        angle = number * math.tau / 8
        x, y = 87.5 + round(73 * math.cos(angle)), 88 + round(73 * math.sin(angle))
        dx, dy = art.offsets(x, y)
        reach, turn = np.hypot(dx, dy), np.arctan2(dy, dx)
        carve(reach < 13, RED, 0.5, 3)
        art.paint((abs(reach - 11.3) < 0.8) & (np.cos(turn * 10) > 0.5), GOLD[3])
        carve(reach < 9, GOLD, 0.8, 2, RED[0])
        art.paint((reach < 7) & (reach > 1.2) & (np.cos(turn * 3 + reach * 0.9) > 0), RED[0])


def mane() -> None:
    for length, count, level in ((61, 13, 0.3), (52, 11, 0.62)):
        for number in range(count):
            angle = math.radians(-88 + 150 * number / (count - 1))
            steps = np.linspace(0.3, 1, 7)
            spine = [(length * t, angle - 0.4 * t**3 * math.cos(angle), 9 * (1 - t**4)) for t in steps]
            edges = [(reach, turn, side * wide) for side in (1, -1) for reach, turn, wide in spine[::side]]
            sides = [(r * math.cos(a) - w * math.sin(a), r * math.sin(a) + w * math.cos(a)) for r, a, w in edges]
            carve(both(sides), BONE, level, 3, STORM[1])


def face() -> None:
    horn = both([(12, -30), (17, -43), (25, -53), (29, -64), (28, -74), (35, -64), (37, -52), (34, -39), (28, -24)])
    carve(horn, GOLD, 0.68 - 0.25 * ((Y + OUT // 3) % 7 == 0), 4)
    carve(both([(32, -8), (46, -20), (45, -2), (40, 12), (32, 14)]), RED, 0.45, 3)
    head = both([(0, -36), (16, -35), (28, -28), (34, -14), (35, 2), (37, 14), (33, 30), (23, 44), (11, 52), (0, 53)])
    carve(head, RED, 0.52, 9)
    for y in (-29, -24):
        furrow = (abs(Y - y - 2 * np.cos(OUT / 4)) < 0.6) & (OUT < 13)
        art.step(furrow, RED, -2)
        art.step(art.moved(furrow, 0, 1), RED, 1)
    carve(oval(23, 12, 11, 8), RED, 0.62, 6, RED[1])

    mouth = both([(0, 21), (10, 20), (21, 17), (28, 18), (27, 28), (19, 39), (8, 42), (0, 41)])
    carve(art.grown(art.grown(art.grown(mouth))), RED, 0.6, 2, RED[0])
    art.paint(mouth, INK)
    art.shade(oval(0, 39, 11, 8) & mouth, RED, np.where(OUT < 1, 0.1, 0.4 - (Y - 32) / 50))
    for x in (0, 5, 10):
        carve(both([(x, 21), (x + 3, 21), (x + 3, 26), (x, 26)]), BONE, 0.9, 2)
        carve(both([(x, 38), (x + 3, 38), (x + 3, 41), (x, 41)]), BONE, 0.7, 2)
    carve(both([(14, 20), (20, 18), (19, 28), (16, 35)]), BONE, 0.9, 2)
    carve(both([(20, 37), (25, 31), (29, 22), (30, 9), (25, 20), (21, 27)]), BONE, 0.9, 2)

    art.paint(oval(17, -4, 13, 9), RED[0])
    carve(oval(17, -4, 10.5, 7), GOLD, 0.9, 3)
    art.paint(oval(15, -5, 4, 4), RED[3])
    art.paint(oval(15, -5, 2.4, 2.8), INK)
    carve(oval(7.5, 11, 6, 5) | oval(0, 9, 7, 7.5) | (OUT < 3.5) & (abs(Y + 1) < 9), RED, 0.68, 4, RED[0])
    art.paint(oval(7, 14, 2.6, 1.7), INK)
    brow = [(2, -6), (4, -14), (12, -18), (16, -25), (20, -21), (27, -28), (28, -22), (38, -27)]
    carve(both([*brow, (32, -15), (20, -11), (9, -6)]), BONE, 0.8, 3)


drums()
mane()
face()
art.save(HERE / "mask.png", palette)
storm().save(HERE / "storm.png", palette)
