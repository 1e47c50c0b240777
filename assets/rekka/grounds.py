"""Each stage's ground, and the structure that hangs over it. All of them wrap both ways."""

import numpy as np

from colors import BONE, GOLD, INK, PINK, RED, ROCK, STEEL, TEAL, glow
from fields import cells, grown, inset, lit, noise, scatter, shifted
from machinery import conduit, girder, pipe, reactor, wall
from relief import Pixels, Relief, both

WIDTH = 256


def lava(rng: np.random.Generator) -> Pixels:
    art = Relief(WIDTH, 512)

    def rough(across: float, down: float) -> np.typing.NDArray[np.float64]:
        return noise(rng, art.width, art.height, across, down)

    points = scatter(rng, art.width, art.height, 150, 17)
    _, _, border = cells(points, art.x + 2.5 * rough(12, 12), art.y + 2.5 * rough(12, 12))
    course = 128 + 44 * np.sin(art.y * np.pi / 128) + 20 * np.sin(art.y * np.pi * 3 / 256 + 1) + 14 * rough(30, 30)
    river = np.exp(-(((art.x - course) / 30) ** 2))
    crust = border > 1.1 + 8.5 * river + np.maximum(0, 2.2 * rough(50, 70))
    shore = inset(~crust, 9)
    heat = 0.55 + 0.3 * shore + 0.5 * river + 0.35 * rough(7, 16) + 0.25 * art.checker
    art.paint(~crust, glow(heat, art.y / 8 + 3.5 * rough(12, 24) + shore * 0.6))

    depth = inset(crust, 5)
    height = depth * 0.9 + 1.1 * rough(5, 4) + 2 * np.abs(rough(16, 14))
    art.shade(crust, ROCK, 2.2 + 2.6 * lit(height), 0.3)
    _, _, crack = cells(scatter(rng, art.width, art.height, 220, 10), art.x + rough(6, 6), art.y + rough(6, 6))
    art.paint((depth > 2) & (crack < 0.5) & (rough(30, 30) > 0), glow(0, art.y / 8))
    art.paint(crust & ~shifted(crust, 0, -2), RED[1])
    art.paint(crust & ~shifted(crust, 0, -1), RED[2])
    return art.pixels


def foundry(rng: np.random.Generator) -> Pixels:
    """Banks of machinery on both sides of the lava, joined by bridges."""
    art = Relief(WIDTH, 768)
    for y in (70, 440):
        art.paste(girder(WIDTH, 24, STEEL, 4), 0, y)
    for y, bore in ((250, 10), (265, 6), (640, 14)):
        art.paste(pipe(WIDTH, bore, STEEL, 3.4).T, 0, y, 3)
    for x in (-34, 22):
        art.paste(pipe(art.height, 9, STEEL, 3.2), x, 0, 2)
    art.paste(wall(rng, 40, art.height), -20, 0, 2)
    for x, y, width, height in ((16, 30, 48, 104), (192, 190, 48, 120), (16, 380, 56, 112), (184, 570, 56, 120)):
        art.plate(art.box(x - 4, y - 4, width + 7, height + 7, 4), STEEL, 3, 2, 3)
        art.paste(wall(rng, width, height), x, y)
    return art.pixels


def shaft(rng: np.random.Generator) -> Pixels:
    art = Relief(WIDTH, 512)
    half = wall(rng, 104, art.height)
    art.paste(np.hstack([half, wall(rng, 48, art.height), np.roll(half, 256, 0)]), 0, 0)
    art.paint(art.box(106, 0, 44, art.height), INK)
    for x in (107, 140):
        art.paste(pipe(art.height, 7, ROCK, 3), x, 0)
    art.paste(conduit(art.height, 16), 118, 0, 2)
    for x in (42, 204):
        art.paste(conduit(art.height, 6), x, 0, 3)
    art.paste(pipe(art.height, 14, STEEL, 3), -8, 0, 3)
    for y in (60, 316):
        art.paste(conduit(WIDTH, 6).T, 0, y + 43, 3)
        art.paste(reactor(96), 80, y, 4)
    return art.pixels


def gantries() -> Pixels:
    art = Relief(WIDTH, 768)
    for y in (100, 480):
        art.paste(girder(WIDTH, 28, RED, 2), 0, y)
    art.paste(pipe(WIDTH, 12, GOLD, 2).T, 0, 300, 1)
    art.paste(girder(art.height, 24, RED, 2).T, -13, 0)
    return art.pixels


def _eye(size: int) -> Pixels:
    art = Relief(2 * size + 12, 2 * size + 4)
    x, y = art.width / 2, art.height / 2
    art.bulge(art.oval(x, y, size + 4, size), TEAL, 3, 6)
    opening = art.oval(x, y - size * 0.6, size * 1.15) & art.oval(x, y + size * 0.6, size * 1.15)
    art.lamp(opening, 3.4 - 2.2 * art.radius(x, y) / size, art.radius(x, y) / 2)
    art.paint(art.oval(x, y, size / 7, size / 2), INK)
    art.darken(opening & ~shifted(opening, 0, 2))
    return art.pixels


def flesh(rng: np.random.Generator) -> Pixels:
    art = Relief(WIDTH, 512)
    points = scatter(rng, art.width, art.height, 130, 20)
    warp = noise(rng, art.width, art.height, 28, 28)
    owner, centre, border = cells(points, art.x + 5 * warp, art.y + 5 * np.roll(warp, 99, 0))
    swell = border - centre**2 / 190
    body = swell > 0.5
    art.paint(~body, glow(0.2 + 0.55 * inset(~body, 5), art.y / 8 + 4 * warp))
    dome = np.sqrt(np.maximum(inset(body, 12), 0)) * 3.6 + 0.35 * np.sin(centre * 1.3)
    art.shade(body, TEAL, 1.9 + 2.3 * lit(dome), 0.4)
    art.shade(body & (owner % 5 == 0), PINK[:4], 1.2 + 1.9 * lit(dome), 0.4)
    art.paint(grown(~body) & body, INK)
    for x, y in scatter(rng, art.width, art.height, 11, 80):
        art.paste(_eye(int(rng.integers(13, 23))), int(x), int(y), 3)
    return art.pixels


def ribs() -> Pixels:
    art = Relief(WIDTH, 384)
    for number, y in enumerate(range(0, art.height, 64)):
        rib = Relief(WIDTH, 80)
        reach = (84, 52, 66)[number % 3]
        for step in range(5, -1, -1):
            joint = np.zeros_like(rib.x, dtype=bool)
            for t in np.linspace(step / 6, (step + 1) / 6, 10):
                joint |= rib.oval(4 + reach * t**0.8, 22 - 36 * t + 82 * t * t, 9 * (1 - t) ** 0.8 + 0.8)
            rib.bulge(both(joint), BONE, 2.6, 6, 2)
        art.paste(rib.pixels, 0, y)
    bone = Relief(48, 36)
    bone.bulge(bone.pair(0, 4, 10, 2, 21, 9, 14, 14, 11, 24, 0, 32), BONE, 2.6, 6)
    bone.lamp(bone.oval(24, 14, 5, 6), 1, bone.radius(24, 14))
    for y in range(art.height - 24, -1, -24):
        art.paste(bone.pixels, -24, y, 1)
    return art.pixels


def flames(rng: np.random.Generator) -> Pixels:
    """Tongues of fire on black, behind the title and the boss."""
    art = Relief(WIDTH, 512, INK)
    sway = (9 * noise(rng, art.width, art.height, 50, 44)).astype(int)
    rows, columns = np.indices(sway.shape)
    broad = noise(rng, art.width, art.height, 30, 110) + 0.4 * noise(rng, art.width, art.height, 9, 44)
    heat = (1 - np.abs(broad) * 1.7)[rows, (columns + sway) % art.width]
    heat = np.maximum(heat, 0) ** 2 * 2.9 + 0.5 * noise(rng, art.width, art.height, 60, 90) + 0.16 * art.checker
    art.paint(heat > 0.1, glow(heat - 0.45, -art.y / 16 + heat * 2.5))
    return art.pixels
