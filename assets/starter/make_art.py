"""A sunset at sea and a sailing boat, for the ROM that `hblank new` makes."""

from pathlib import Path

import numpy as np

from pixel_art import Canvas, Palette

HORIZON = 136
SUN_X = 160

palette = Palette()
SKY = palette.add("1c1c50 30266c 553080 8a3c88 c4527e ee7870 fca468 ffd488")
SUN = palette.add("ffd060 ffe890 fffad0")
CLOUD = palette.add("402a70 74387e b85080 ffb080")
LAND = palette.add("241c50 3c2866 62347a")
WATER = palette.add("10163c 182054 282a6c 48327c 7c4088 b85884")
WOOD = palette.add("140e28 4c2438 8c4440")
SAIL = palette.add("a878a0 e8b0b0 fff0d8")


def draw_sky(scene: Canvas) -> None:
    sky = scene.y < HORIZON
    dx, dy = scene.offsets(SUN_X, HORIZON - 18)
    glow = 0.25 * np.exp(-np.hypot(dx / 70, dy / 40))
    scene.shade(sky, SKY, 0.8 * scene.y / HORIZON + glow, dither=0.4)
    scene.shade(sky & scene.ellipse(SUN_X, HORIZON - 20, 25), SUN, (HORIZON - scene.y) / 44, dither=0.4)
    random = np.random.default_rng(1)
    scene.pixels[random.integers(0, 40, 28), random.integers(0, scene.width, 28)] = SAIL[0]

    clouds = (scene.noise(4, 64, 9, octaves=3) > 0.63) & (scene.y > 30) & (scene.y < HORIZON - 24)
    scene.shade(clouds, CLOUD[:3], (scene.y - 30) / 80)
    scene.paint(clouds & ~scene.moved(clouds, 0, -1), np.where(scene.y > 64, CLOUD[3], CLOUD[2]))


def draw_islands(scene: Canvas) -> None:
    for seed, x, half_width, height, color in ((2, 72, 44, 18, 2), (3, 30, 46, 34, 0), (5, 226, 26, 13, 1)):
        dx, _ = scene.offsets(x, 0)
        profile = height * (1 - abs(dx) / half_width) * (0.6 + 0.7 * scene.noise(seed, 14, 240, octaves=2)[0])
        scene.paint((scene.y < HORIZON) & (HORIZON - scene.y < profile), LAND[color])


def draw_water(scene: Canvas) -> None:
    water = scene.y >= HORIZON
    nearness = (scene.y - HORIZON) / (scene.height - HORIZON)
    swell = scene.noise(7, 24, 2)
    scene.shade(water, WATER, 0.85 - 0.85 * nearness + 0.4 * (swell - 0.5))
    dx, _ = scene.offsets(SUN_X, 0)
    glitter = 1 - abs(dx) / (24 + 22 * nearness.clip(0)) - 0.3 * nearness - 0.9 * scene.noise(8, 14, 1.5)
    scene.shade(water & (glitter > 0), SKY[4:] + SUN[1:], glitter * 1.6)


def draw_boat() -> Canvas:
    boat = Canvas(40, 44)
    boat.shade(boat.polygon([(18, 3), (18, 32), (3, 32), (9, 16)]), SAIL, boat.x / 18, dither=0.3)
    boat.shade(boat.polygon([(22, 6), (30, 18), (36, 32), (22, 30)]), SAIL, (boat.x - 18) / 12, dither=0.3)
    boat.paint(boat.rect(19, 1, 2, 35), WOOD[1])
    boat.paint(boat.polygon([(13, 1), (18, 0), (18, 2)]), SKY[5])
    boat.shade(boat.polygon([(2, 35), (38, 34), (32, 42), (7, 42)]), WOOD, (42 - boat.y) / 7)
    return boat


def main() -> None:
    folder = Path(__file__).parent
    scene = Canvas(256, 240, wrap="x")
    draw_sky(scene)
    draw_islands(scene)
    draw_water(scene)
    scene.save(folder / "sea.png", palette)
    draw_boat().save(folder / "boat.png", palette)


if __name__ == "__main__":
    main()
