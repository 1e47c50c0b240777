"""A shrine on a lake at dusk, with what lies under the water, and a koi."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from pixel_art import Canvas, Palette, sheet
from scenery import foliage, left_edge, moon, mountain, pine, rocks, stars, stratus, top_edge

SHORE = 136  # The water at low tide.

palette = Palette()
SKY = palette.add("1a1646 2a1f5e 432a74 683585 97448c c85a8a ee7f86 fdad8a ffd6a0")
MOON = palette.add("f3d9b8 fff6dc")
PEAK = palette.add("45357c 513d88 69498f 7d5498")
SNOW = palette.add("8a72b8 a386c4 e6b4cf ffdfdc")
WOODS = palette.add("2b2558 372c68 493677")
STONE = palette.add("141230 262448 3b3a60 595578 857896 b7a2b0")
RED = palette.add("4c1434 8c1f38 cf3838 f56a46 ffa864")
BLOSSOM = palette.add("5e2460 9a3a7c d8609c f79ab8 ffd6de")
GLOW = palette.add("f59a3c ffe58a")
WEED = palette.add("12343c 1c5a4a 35885a 74bc6c")
WATER = palette.add("142c58 1a3c6c 205080 286890 3484a0 48a4b0")
SAND = palette.add("4c5c70 748484 a4b09c")


def draw_sky(scene: Canvas) -> None:
    halo = 0.09 * scene.ellipse(186, 38, 27) + 0.07 * scene.ellipse(186, 38, 36)
    scene.shade(scene.y < SHORE, SKY, (scene.y / 124) ** 1.35 + halo, 0.45)
    stars(scene, 1, 60, 60, SKY[4], MOON[1])
    moon(scene, 186, 38, 19, MOON)
    for seed, (x, y, width, tone) in enumerate(((214, 54, 90, 3), (112, 30, 70, 2), (60, 76, 70, 4), (236, 88, 80, 5))):
        stratus(scene, seed, x, y, width, SKY[tone:])
    mountain(scene, 5, 134, 52, SHORE, 1.55, PEAK, SNOW)
    scene.paint((scene.y < SHORE) & scene.holding(PEAK) & scene.dithered((scene.y - 104) / 16), SKY[4])
    stratus(scene, 9, 98, 98, 80, SKY[5:])
    random = np.random.default_rng(3)
    for x in range(0, 256, 3):
        pine(scene, x, SHORE, int(11 + 4 * np.sin(x / 17) + random.integers(6)), WOODS)


def draw_roof(scene: Canvas, x: int, y: int, reach: int) -> None:
    across = abs(scene.x - x) / reach
    roof = (across <= 1) & (scene.y <= y - 3 * across**4) & (scene.y >= y - 9 + 14 * across - 9.5 * across**2)
    scene.paint(roof, np.where((scene.x % 2 == 0) & (scene.x < x + 5), STONE[2], STONE[1]))
    scene.paint(top_edge(scene, roof), STONE[4])
    scene.paint(roof & ~scene.moved(roof, 0, -1), STONE[0])
    for side in (-1, 1):
        scene.paint(scene.rect(x + side * (reach - 1), y, 1, 2), GLOW[0])


def draw_shrine(scene: Canvas, x: int, base: int) -> None:
    for floor in range(2):
        y, half = base - floor * 17, 15 - floor * 5
        scene.paint(scene.rect(x - half, y - 11, half * 2 + 1, 11), RED[1])
        scene.paint(scene.rect(x - half, y - 11, 2, 11), RED[2])
        for window in range(-half + 3, half - 3, 5):
            scene.paint(scene.rect(x + window + 1, y - 7, 3, 5), GLOW[0])
            scene.paint(scene.rect(x + window + 1, y - 6, 2, 3), GLOW[1])
        scene.paint(scene.rect(x - half, y - 9, half * 2 + 1, 2), RED[0])
        scene.paint(scene.rect(x - half - 2, y - 2, half * 2 + 5, 1), RED[3])
        draw_roof(scene, x, y - 10, half + 10)
    scene.paint(scene.rect(x - 1, base - 39, 3, 3) | scene.rect(x, base - 43, 1, 4), GLOW[0])


def draw_torii(scene: Canvas, x: int, top: int, foot: int) -> None:
    across = abs(scene.x - x)
    for side in (-1, 1):
        from_post = scene.x - (x + side * (17 + (scene.y - top) / 26))
        post = (abs(from_post) < 3.2) & (scene.y > top + 4) & (scene.y < foot)
        scene.shade(post, RED[:4], 0.6 - from_post / 6)
        scene.shade(post & (scene.y > foot - 14), STONE[:4], 0.5 - from_post / 6)
        scene.shade(
            post & (scene.noise(2, 3, 6) * 90 < scene.y - 140) & (scene.y <= foot - 14), WEED, 0.5 - from_post / 7
        )
    for beam in (scene.rect(x - 27, top + 17, 55, 4), scene.rect(x - 2, top + 6, 5, 11)):
        scene.paint(beam, RED[2])
        scene.paint(top_edge(scene, beam), RED[3])
        scene.paint(beam & ~scene.moved(beam, 0, -1), RED[0])
    scene.paint(scene.rect(x - 1, top + 10, 3, 5), GLOW[1])
    down = scene.y - top + np.round(5 * (across / 35) ** 3)
    for row, color in enumerate((STONE[4], STONE[1], STONE[0], RED[3], RED[2], RED[2], RED[1], RED[0])):
        scene.paint((down == row) & (across < 36 - row * 0.7), color)


def draw_kelp(scene: Canvas, x: int, base: int, height: int, ramp: list[int]) -> None:
    stem = [(x + 2.5 * np.sin(up / 7 + x), base - up) for up in range(0, height, 4)]
    for number, (px, py) in enumerate(stem):
        side = 1 if number % 2 else -1
        scene.paint(
            scene.polygon([(px, py), (px + side * 4, py - 2), (px + side * 6, py - 8), (px + side, py - 4)]),
            ramp[1 + (side < 0)],
        )
    scene.paint(scene.line(stem), ramp[0])


def draw_statue(scene: Canvas, x: int, y: int) -> None:
    """A great stone head, sunk to its chin."""
    head = scene.ellipse(x, y, 17, 21) | scene.ellipse(x - 17, y + 4, 3, 10) | scene.ellipse(x + 17, y + 4, 3, 10)
    scene.shade(head, STONE[1:], 1.05 - np.hypot(scene.x - x + 6, (scene.y - y + 4) * 0.8) / 27, 0.25)
    hair = (scene.ellipse(x, y - 7, 18, 16) & ~scene.ellipse(x, y + 2, 16, 13) & (scene.y < y - 2)) | scene.ellipse(
        x, y - 23, 8, 6
    )
    curl = ((scene.x + scene.y // 3 * 2) % 4 < 2) & (scene.y % 3 < 2)
    scene.shade(hair, STONE[1:5], 0.2 + curl * 0.4 - (scene.x - x) / 60)
    scene.shade(top_edge(scene, hair, 3) & (scene.noise(4, 4) > 0.4), WEED, 0.6 + curl * 0.3)
    for side in (-1, 1):
        scene.paint(
            scene.line([(x + side * 2, y), (x + side * 4, y - 4), (x + side * 9, y - 5), (x + side * 13, y - 3)]),
            STONE[3 - (side > 0)],
        )
        scene.paint(
            scene.line([(x + side * 4, y + 1), (x + side * 7, y + 2), (x + side * 9, y + 2), (x + side * 12, y)]),
            STONE[1],
        )
    scene.paint(scene.line([(x + 2, y), (x + 3, y + 7), (x + 1, y + 9), (x - 3, y + 8)]), STONE[2])
    scene.paint(scene.line([(x - 5, y + 12), (x - 3, y + 13), (x + 3, y + 13), (x + 5, y + 12)]), STONE[1])
    scene.paint(scene.rect(x - 2, y + 16, 5, 1), STONE[2])
    scene.paint(scene.rect(x, y - 8, 2, 2), GLOW[1])


def draw_lake(scene: Canvas) -> None:
    shafts = np.sin((scene.x + scene.y * 0.45) / 7) + np.sin((scene.x + scene.y * 0.45) / 17) > 0.8
    scene.shade(scene.y >= SHORE, WATER, 0.95 - (scene.y - SHORE) / 115 + shafts * 0.2, 0.5)
    scene.paint(scene.y > 184 + 34 * scene.noise(7, 36, 240, 3), WATER[1])
    for x in (98, 108, 150, 160, 228):
        draw_kelp(scene, x, 220, 34 + x % 23, [WATER[1]] * 3)
    draw_statue(scene, 126, 205)
    draw_torii(scene, 196, 84, 226)
    bed = scene.y > 217 + 10 * scene.noise(8, 50, 240, 2)
    scene.shade(bed, SAND, 0.35 + 0.4 * np.sin(scene.y * 1.3 + scene.noise(9, 16, 9) * 9) - (scene.y - 226) / 40)
    scene.paint(top_edge(scene, bed), SAND[2])


def draw_island(scene: Canvas) -> None:
    rough = scene.noise(11, 9, 7) * 9
    island = (scene.y > 112 + rough * 0.3) & (
        scene.x < 62 + rough + np.minimum(scene.y - 112, 26) * 0.7 - 22 * np.sin(np.clip(scene.y - 140, 0, 100) / 30)
    )
    island |= scene.ellipse(256, 240, 30 + 4, 30) & (np.hypot(scene.x - 256, scene.y - 240) < 24 + rough)
    draw_shrine(scene, 45, 116)
    rocks(scene, 12, island, 13, STONE[:5], 0.45)
    moss = top_edge(scene, island, 5) & (top_edge(scene, island, 2) | (scene.noise(13, 3, 9) > 0.5))
    scene.paint(moss, WEED[1])
    scene.paint(top_edge(scene, island), WEED[2])
    trunk = scene.line([(10, 115), (13, 100), (7, 84), (12, 56)], 5) | scene.line([(9, 80), (20, 68), (34, 62)], 2)
    scene.paint(trunk, STONE[0])
    scene.paint(left_edge(scene, trunk), RED[0])
    for seed, (x, y, width, height) in enumerate(
        ((12, 44, 22, 10), (37, 57, 15, 6), (2, 64, 15, 7), (20, 72, 9, 4), (66, 113, 4, 3))
    ):
        foliage(scene, seed, x, y, width, height, RED)
    for x, height in ((62, 52), (74, 68), (86, 38), (166, 26), (232, 44), (246, 70)):
        draw_kelp(scene, x, 236, height, WEED[1:])
    for seed, (x, y) in enumerate(((52, 226), (104, 226), (148, 227), (222, 230))):
        foliage(scene, seed, x, y, 6, 3, RED[:4] if seed % 2 else BLOSSOM[:4])


def koi(phase: float) -> Canvas:
    fish = Canvas(32, 16)
    spine = 8 + np.sin(phase + fish.x / 6) * (30 - fish.x) / 16
    off = fish.y - spine
    fins = (abs(off) < (9 - fish.x) * 0.65) & (fish.x > 3 - abs(off) * 0.7) & (fish.x > 0)
    fins |= fish.polygon([(13, 6), (14, 2), (21, 5)]) | fish.polygon([(23, 10), (20, 14), (19, 11)])
    fish.paint(fins, np.where(fish.y % 2 == 0, RED[4], RED[3]))
    body = abs(off) < 3.9 * np.sin(np.pi * np.clip((fish.x - 5) / 26, 0, 1) ** 1.4) ** 0.7
    fish.paint(body, np.where(off > 1.6, SNOW[2], MOON[1]))
    patches = fish.ellipse(25, 5, 3, 2.4) | fish.ellipse(18, 6, 3.2, 3.6) | fish.ellipse(11, 7, 2, 3)
    fish.paint(body & patches, np.where(off > -1.5, RED[2], RED[3]))
    fish.paint(fish.rect(27, 8, 1, 1), STONE[0])
    return fish


def main() -> None:
    here = Path(__file__).parent
    scene = Canvas(256, 240)
    draw_sky(scene)
    draw_lake(scene)
    draw_island(scene)
    scene.save(here / "lake.png", palette)
    sheet([koi(step * np.pi / 3) for step in range(6)]).save(here / "koi.png", palette)


if __name__ == "__main__":
    main()
