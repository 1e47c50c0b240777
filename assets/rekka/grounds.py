"""Each stage's ground, and the structure that hangs over it. All of them wrap both ways."""

import numpy as np
from pixel_art import Canvas, Field, Points

from colors import BONE, GOLD, INK, PINK, RED, ROCK, STEEL, TEAL, glow
from machinery import conduit, girder, pipe, reactor, wall
from relief import Relief, both, inset, lit, turned

WIDTH = 256


def _scatter(rng: np.random.Generator, art: Canvas, count: int, apart: float) -> Points:
    """Up to `count` points, none nearer to another than `apart`."""
    size = np.array([art.width, art.height])
    points = rng.random((1, 2)) * size
    for point in rng.random((count * 8, 2)) * size:
        if len(points) < count and np.hypot(*((points - point + size / 2) % size - size / 2).T).min() > apart:
            points = np.vstack([points, point])
    return [(x, y) for x, y in points]


def _warped(field: Field, dx: Field, dy: Field) -> Field:
    y, x = np.indices(field.shape)
    return np.asarray(field[np.rint(y + dy).astype(int) % len(y), np.rint(x + dx).astype(int) % len(y[0])])


def lava(rng: np.random.Generator) -> Canvas:
    art = Relief(WIDTH, 512, wrap="xy")
    border = art.cells(_scatter(rng, art, 150, 17))[3] / 2
    border = _warped(border, 2.5 * art.rough(1, 12, 12), 2.5 * art.rough(2, 12, 12))
    course = 128 + 44 * np.sin(art.y * np.pi / 128) + 20 * np.sin(art.y * np.pi * 3 / 256 + 1)
    course += 14 * art.rough(3, 30, 30)
    river = np.exp(-(((art.x - course) / 30) ** 2))
    crust = border > 1.1 + 8.5 * river + np.maximum(0, 2.2 * art.rough(4, 50, 70))
    shore = inset(~crust, 9)
    heat = 0.55 + 0.3 * shore + 0.5 * river + 0.35 * art.rough(5, 7, 16) + 0.25 * art.checker()
    art.paint(~crust, glow(heat, art.y / 8 + 3.5 * art.rough(6, 12, 24) + shore * 0.6))

    depth = inset(crust, 5)
    height = depth * 0.9 + 1.1 * art.rough(7, 5, 4) + 2 * np.abs(art.rough(8, 16, 14))
    art.tone(crust, ROCK, 2.2 + 2.6 * lit(height), 0.3)
    crack = art.cells(_scatter(rng, art, 160, 10))[3] / 2
    art.paint((depth > 2) & (crack < 0.5) & (art.rough(9, 30, 30) > 0), glow(0, art.y / 8))
    art.paint(crust & ~art.moved(crust, 0, -2), RED[1])
    art.paint(crust & ~art.moved(crust, 0, -1), RED[2])
    return art


def foundry(rng: np.random.Generator) -> Canvas:
    """Banks of machinery on both sides of the lava, joined by bridges."""
    art = Relief(WIDTH, 768, wrap="xy")
    for y in (70, 440):
        art.stamp(girder(WIDTH, 24, STEEL, 4), 0, y)
    for y, bore in ((250, 10), (265, 6), (640, 14)):
        art.mount(turned(pipe(WIDTH, bore, STEEL, 3.4)), 0, y, 3)
    for x in (-34, 22):
        art.mount(pipe(art.height, 9, STEEL, 3.2), x, 0, 2)
    art.mount(wall(rng, 40, art.height), -20, 0, 2)
    for x, y, width, height in ((16, 30, 48, 104), (192, 190, 48, 120), (16, 380, 56, 112), (184, 570, 56, 120)):
        art.plate(art.box(x - 4, y - 4, width + 7, height + 7, 4), STEEL, 3, 2, 3)
        art.stamp(wall(rng, width, height), x, y)
    return art


def shaft(rng: np.random.Generator) -> Canvas:
    art = Relief(WIDTH, 512, wrap="xy")
    half = wall(rng, 104, art.height)
    art.stamp(half, 0, 0)
    art.stamp(half, 152, 256)
    art.paint(art.rect(104, 0, 48, art.height), INK)
    for x in (107, 140):
        art.stamp(pipe(art.height, 7, ROCK, 3), x, 0)
    art.mount(conduit(art.height, 16), 118, 0, 2)
    for x in (42, 204):
        art.mount(conduit(art.height, 6), x, 0, 3)
    art.mount(pipe(art.height, 14, STEEL, 3), -8, 0, 3)
    for y in (60, 316):
        art.mount(turned(conduit(WIDTH, 6)), 0, y + 43, 3)
        art.mount(reactor(96), 80, y, 4)
    return art


def gantries() -> Canvas:
    art = Relief(WIDTH, 768, wrap="xy")
    for y in (100, 480):
        art.stamp(girder(WIDTH, 28, RED, 2), 0, y)
    art.mount(turned(pipe(WIDTH, 12, GOLD, 2)), 0, 300, 1)
    art.stamp(turned(girder(art.height, 24, RED, 2)), -13, 0)
    return art


def _eye(size: int) -> Canvas:
    art = Relief(2 * size + 12, 2 * size + 4)
    x, y = art.width / 2, art.height / 2
    art.bulge(art.oval(x, y, size + 4, size), TEAL, 3, 6)
    opening = art.oval(x, y - size * 0.6, size * 1.15) & art.oval(x, y + size * 0.6, size * 1.15)
    art.lamp(opening, 3.4 - 2.2 * art.radius(x, y) / size, art.radius(x, y) / 2)
    art.paint(art.oval(x, y, size / 7, size / 2), INK)
    art.darken(opening & ~art.moved(opening, 0, 2))
    return art


def flesh(rng: np.random.Generator) -> Canvas:
    art = Relief(WIDTH, 512, wrap="xy")
    warp = art.rough(1, 28, 28)
    owner, dx, dy, gap = art.cells(_scatter(rng, art, 130, 20))
    centre = np.hypot(dx, dy)
    swell = gap / 2 - centre**2 / 190
    body = swell > 0.5
    art.paint(~body, glow(0.2 + 0.55 * inset(~body, 5), art.y / 8 + 4 * warp))
    dome = np.sqrt(np.maximum(inset(body, 12), 0)) * 3.6 + 0.35 * np.sin(centre * 1.3)
    art.tone(body, TEAL, 1.9 + 2.3 * lit(dome), 0.4)
    art.tone(body & (owner % 5 == 0), PINK[:4], 1.2 + 1.9 * lit(dome), 0.4)
    art.paint(art.grown(~body) & body, INK)
    art.pixels = _warped(art.pixels, 5 * warp, 5 * art.rough(2, 28, 28))
    for x, y in _scatter(rng, art, 11, 80):
        art.mount(_eye(int(rng.integers(13, 23))), int(x), int(y), 3)
    return art


def ribs() -> Canvas:
    art = Relief(WIDTH, 384, wrap="xy")
    for number, y in enumerate(range(0, art.height, 64)):
        rib = Relief(WIDTH, 80)
        reach = (84, 52, 66)[number % 3]
        for step in range(5, -1, -1):
            joint = np.zeros_like(rib.x, dtype=bool)
            for t in np.linspace(step / 6, (step + 1) / 6, 10):
                joint |= rib.oval(4 + reach * t**0.8, 22 - 36 * t + 82 * t * t, 9 * (1 - t) ** 0.8 + 0.8)
            rib.bulge(both(joint), BONE, 2.4, 6, 2)
        art.stamp(rib, 0, y)
    bone = Relief(48, 36)
    bone.bulge(bone.pair(0, 4, 10, 2, 21, 9, 14, 14, 11, 24, 0, 32), BONE, 2.1, 6)
    bone.lamp(bone.oval(24, 14, 5, 6), 1, bone.radius(24, 14))
    for y in range(art.height - 24, -1, -24):
        art.mount(bone, -24, y, 1)
    return art


def flames(seed: int) -> Canvas:
    """Tongues of fire on black, behind the title and the boss."""
    art = Relief(WIDTH, 512, INK)
    broad = art.rough(seed, 26, 110) + 0.4 * art.rough(seed + 1, 9, 44)
    heat = _warped(1 - np.abs(broad) * 1.7, 11 * art.rough(seed + 2, 50, 36), 0 * broad)
    heat = np.maximum(heat, 0) ** 2 * 2.9 + 0.5 * art.rough(seed + 3, 60, 90) + 0.16 * art.checker()
    art.paint(heat > 0.1, glow(heat - 0.45, -art.y / 16 + heat * 2.5))
    return art
