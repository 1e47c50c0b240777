"""Islands seen from straight above, the sky round them, and a biplane from behind."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from pixel_art import CLEAR, Canvas, Field, Mask, Palette, sheet, sprite
from scenery import cumulus, mountain

SIZE = 1024
SKY_HEIGHT = 88

palette = Palette()
SURF = palette.add("f4fff8 a8f0e0 60dcd0 60dcd0")  # roms/floor.cpp cycles these four.
SEA = palette.add("1858b0 1c70c4 2490d0 34b8d4 60dcd0")
SAND = palette.add("d8b878 f8e4a4")
GRASS = palette.add("3c9444 58ac44 80c44c")
TREE = palette.add("144448 1c6840 348c3c 70b840")
ROCK = palette.add("544c6c 786878 a08c84 ccb898 fff8ec")
CROP = palette.add("c89038 f0c850 9c6c44 b88450 8868c0 b090dc")
RED = palette.add("501430 a02034 e04038 ff8860")
DARK = palette.add("1c1830")[0]
SKY = palette.add("2868d0 3c88e4 5ca8f0 88c8f8 b0e0fc d4f0fc")
CLOUD = palette.add("a4c8f0 c4dcf8 e8f2fc ffffff")
FAR = palette.add("84b0dc 90bce4 acd0e8 c0dcec")
BLUR = palette.add("ffffff50 10204860")

KEY = {
    "o": TREE[0],
    "d": TREE[1],
    "m": TREE[2],
    "l": TREE[3],
    "r": RED[1],
    "R": RED[2],
    "P": RED[3],
    "w": ROCK[4],
    "g": ROCK[3],
}
CROWN = sprite("..mmm... .mllmd.. mlllmmd. mllmmddo mmmmddoo .dddddoo ..doooo. ...ooo..", KEY)
HOUSE = sprite("PPPPPPPP. PRRRRRRRo RRRRRRRRo rrrrrrrro rrrrrrrro wwowwowwo wwowwwwwo .oooooooo", KEY)
BOAT = sprite(
    "ww............ ..w.rRRRRRr... ...rgwwgggRRr. .w.rgwwgogggRP ...rgwwgggRRr. ..w.rRRRRRr... ww............", KEY
)


def heights(ground: Canvas) -> Field:
    """Below 0 is sea."""
    islands = (
        (512, 250, 210),
        (790, 520, 170),
        (500, 790, 190),
        (230, 540, 150),
        (60, 90, 130),
        (520, 520, 50),
        (900, 900, 80),
        (850, 200, 50),
    )
    domes = [1 - np.hypot(*ground.offsets(x, y)) / radius for x, y, radius in islands]
    return np.asarray(np.max(domes, axis=0).clip(-0.5) * 0.8 + (ground.noise(1, 110, octaves=4) - 0.55) * 0.9)


def draw_sea(ground: Canvas, height: Field) -> None:
    ground.shade(height < 0, SEA, 1.08 + height * 2.3, 0.3)
    random = np.random.default_rng(2)
    crest = Canvas(SIZE, SIZE, wrap="xy")
    wave = sprite("...aaa.... .aa...aa.. a.......aa", {"a": 1})
    for x, y in random.integers(SIZE, size=(2600, 2)):
        crest.stamp(wave, x, y)
    ground.step(crest.solid(), SEA, 1)
    reach = height > 0
    for ring in range(8):
        wider = ground.grown(reach)
        ground.paint(wider & ~reach, SURF[0 if ring == 0 else 3 - ring // 2])
        reach = wider
    for x, y in random.integers(SIZE, size=(160, 2)):
        if -0.3 < height[y, x] < -0.13:
            ground.stamp(BOAT, x, y)


def draw_farms(ground: Canvas, lowland: Mask) -> Mask:
    """Whole fields and villages, on a grid, wherever they fit. Returns what they cover."""
    random = np.random.default_rng(3)
    farmed = ground.noise(4, 130) > 0.42
    covered = np.zeros_like(lowland)
    for y in range(0, SIZE - 24, 22):
        for x in range(y % 3 * 9, SIZE - 30, 28):
            area = np.s_[y : y + 23, x : x + 29]
            if not (lowland[area].all() and farmed[y, x]):
                continue
            plot = Canvas(29, 23, SAND[1])
            inside = plot.rect(2, 2, 26, 20)
            kind = int(random.integers(7))
            if kind < 5:
                rows = (plot.x if random.random() < 0.5 else plot.y) // 2 % 2
                plot.shade(inside, (CROP[:2], CROP[:2], CROP[2:4], CROP[4:], GRASS[::2])[kind], rows)
            else:
                plot.paint(inside, GRASS[2])
                for house, spot in zip(
                    (HOUSE, HOUSE, HOUSE, CROWN), random.permutation([(4, 3), (17, 4), (5, 13), (17, 13)])
                ):
                    plot.stamp(house, *spot)
            ground.stamp(plot, x, y)
            covered[area] = True
    return covered


def islands() -> Canvas:
    ground = Canvas(SIZE, SIZE, wrap="xy")
    height = heights(ground)
    draw_sea(ground, height)
    ground.shade(height >= 0, SAND, height * 60)
    ground.shade(height > 0.06, GRASS, ground.noise(5, 26, octaves=3) * 1.6 - 0.25, 0.3)
    ground.paint((height > 0.06) & ~ground.moved(height > 0.06, 0, -2), TREE[1])
    relief = height - abs(ground.noise(6, 40, octaves=2) - 0.5) * 0.35
    slope = relief - np.roll(relief, (2, 2), (0, 1))
    ground.shade(relief > 0.5, ROCK, 0.4 + slope * 11 + (relief > 0.68) * 0.4)
    farms = draw_farms(ground, (height > 0.07) & (height < 0.48))
    wooded = (ground.noise(7, 50, octaves=2) + height * 0.5 > 0.62) & (height > 0.08) & (relief < 0.52) & ~farms
    random = np.random.default_rng(8)
    for y in range(0, SIZE, 5):
        for x in range(0, SIZE, 6):
            if wooded[y, x] or (0.07 < height[y, x] < 0.4 and not farms[y, x] and random.random() < 0.03):
                ground.stamp(CROWN, x - int(random.integers(2, 6)), y - int(random.integers(2, 6)))
    return ground


def sky() -> Canvas:
    """All the way round: 2 pi times the ROM's lens, so that it turns with the ground."""
    art = Canvas(1004, SKY_HEIGHT, wrap="x")
    art.shade(art.y >= 0, SKY, art.y / 84, 0.45)
    low = ((60, 82, 130, 46), (330, 82, 100, 30), (560, 82, 150, 54), (840, 82, 120, 38))
    high = ((200, 36, 50, 14), (430, 28, 64, 16), (700, 44, 40, 10), (950, 30, 56, 14))
    for seed, (x, base, width, height) in enumerate(low + high):
        cumulus(art, seed, x, base, width, height, CLOUD)
    for x, top in ((170, 66), (205, 74), (440, 70), (410, 78), (690, 72), (935, 70)):
        mountain(art, x, x, top, SKY_HEIGHT, 2.2, FAR)
    art.paint(art.dithered((art.y - 80) / 6), SKY[5])
    return art


def biplane(bank: float, spin: int) -> Canvas:
    art = Canvas(80, 48)
    dx, dy = art.offsets(39.5, 24)
    x, y = dx * np.cos(bank) + dy * np.sin(bank), dy * np.cos(bank) - dx * np.sin(bank)
    across = abs(x)
    art.paint(
        (abs(across - 24) < 0.7) & (abs(y + 3) < 7) | (abs(across - 14 - y) < 0.6) & (abs(y + 3) < 7) & (across > 6),
        DARK,
    )
    art.paint((abs(across - y * 0.7) < 0.9) & (y > 5) & (y < 13) | (np.hypot((across - 9) * 1.7, y - 13) < 3.6), DARK)
    for middle, span in ((3, 30), (-9, 35)):
        down = y - middle + across / 22
        wing = (across / span) ** 8 + (down / 2.9) ** 2 < 1
        art.shade(wing, RED, 0.62 - down / 5.5)
        art.shade(wing & (abs(across - span + 9) < 2.5), ROCK[2:], 0.8 - down / 4)
    art.shade(np.hypot(x, y - 2) < 6.4, RED, 1 - np.hypot(x + 2, y + 1) / 10)
    art.shade(np.hypot(x, y + 5) < 3.2, [DARK, CROP[2], CROP[0]], 0.9 - np.hypot(x + 1, y + 7) / 6)
    art.paint((abs(y + 2 - np.sin(x + spin * 3) * x / 8) < 0.9) & (x > -3) & (x < 9), ROCK[4])
    art.shade((across / 13) ** 4 + ((y - 7) / 1.9) ** 2 < 1, CROP[:2], 7.9 - y)
    art.shade((across < 1.2) & (y > -2) & (y < 9), [CROP[0], ROCK[4]], 0.5 - x)
    art.outline(RED[0])
    blade = np.sin(np.arctan2(y, x) * 2 + spin * np.pi) > -0.2
    art.paint((art.pixels == CLEAR) & (np.hypot(x, y) < 16) & blade, BLUR[0])
    return art


def shadow() -> Canvas:
    art = Canvas(48, 12)
    art.paint(art.ellipse(23.5, 4, 23, 2.4) | art.ellipse(23.5, 5, 3, 5.5) | art.ellipse(23.5, 10, 9, 1.2), BLUR[1])
    return art


def main() -> None:
    here = Path(__file__).parent
    islands().save(here / "islands.png", palette)
    sky().save(here / "sky.png", palette)
    sheet([biplane(bank * 0.11, spin) for bank in range(-3, 4) for spin in (0, 1)]).save(here / "biplane.png", palette)
    shadow().save(here / "shadow.png", palette)


if __name__ == "__main__":
    main()
