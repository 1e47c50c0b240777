"""The wall of a mine tunnel, drawn flat, with a trestle and a miner's cart."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from pixel_art import Canvas, Palette, sheet, sprite
from scenery import foliage, left_edge, top_edge

palette = Palette()
# These five give light, so roms/tunnel.cpp does not dim them.
CRYSTAL = palette.add("1c6c9c 30c0d0 b8fff0")
FIRE = palette.add("f07828 ffdc70")
STONE = palette.add("140c24 302448 483c64 645880 887ca0 b8acc0")
LIT = palette.add("1c2448 28486c 3c7090 60a0ac")
WOOD = palette.add("24101c 542828 88482c c07c40 f0b868")
IRON = palette.add("0c0818 282c44 4c5874 8494ac d0dce4")
MOSS = palette.add("142c30 245040 448048 84b058")
SKIN = palette.add("c06850 f8b888")
RED = palette.add("781c30 d03838")


def draw_bricks(wall: Canvas) -> None:
    random = np.random.default_rng(1)
    grain = wall.noise(2, 5, 3)
    for y in range(0, 256, 16):
        joints = np.sort((np.arange(0, 256, 32) + random.integers(-6, 7, 8) + y // 16 % 2 * 16 + 8))
        for left, right in zip(joints, [*joints[1:], joints[0] + 256]):
            brick = wall.rect(left + 1, y + 1, right - left - 4, 15) | wall.rect(left, y + 2, right - left - 2, 13)
            wall.paint(brick, STONE[int(random.choice([2, 3, 3]))])
            wall.step(brick & (grain + (wall.y - y) / 50 > 0.86), STONE, -1)
            wall.step(top_edge(wall, brick, 2) | left_edge(wall, brick), STONE, 1)
            wall.paint(brick & ~wall.moved(brick, -1, -2), STONE[1])
            if random.random() < 0.25:
                x = left + random.integers(6, 18)
                wall.paint(wall.line([(x, y), (x + 3, y + 5), (x + 1, y + 8), (x + 5, y + 12)]), STONE[1])


def draw_crystals(wall: Canvas, x: int, y: int) -> None:
    dx, dy = wall.offsets(x, y - 6)
    glow = wall.dithered((30 - np.hypot(dx, dy)) / 7)
    for stone, lit in zip(STONE[1:], LIT):
        wall.paint(glow & (wall.pixels == stone), lit)
    wall.paint(wall.ellipse(x, y, 14, 6), STONE[0])
    for lean, height, foot in ((-11, 11, -6), (12, 13, 6), (-5, 19, -2), (4, 24, 2), (-1, 10, 0)):
        base, tip = (x + foot, y + 3), (x + foot + lean, y - height)
        neck = (x + foot + lean * 0.75, y - height * 0.72)
        shard = wall.polygon(
            [(base[0] - 2, base[1]), (neck[0] - 3, neck[1]), tip, (neck[0] + 3, neck[1]), (base[0] + 2, base[1])]
        )
        wall.paint(wall.grown(shard), LIT[0])
        wall.paint(shard, CRYSTAL[0])
        wall.paint(left_edge(wall, shard, 4), CRYSTAL[1])
        wall.paint(wall.line([tip, neck]), CRYSTAL[2])


def draw_furnace(wall: Canvas, x: int, y: int) -> None:
    dx, dy = wall.offsets(x, y)
    from_arch = np.hypot(dx, np.minimum(dy, 0))
    frame = (from_arch < 19) & (dy < 19)
    joint = np.where(dy < 0, np.arctan2(dy, dx) * 2.23 % 1 < 0.14, dy % 7 == 0)
    wall.paint(wall.grown(frame), STONE[0])
    wall.paint(frame, np.where(joint, STONE[1], np.where(from_arch < 15, WOOD[3], STONE[4])))
    opening = (from_arch < 13) & (dy < 15)
    wall.shade(opening, [WOOD[0], RED[0], *FIRE], (dy + 11) / 24 + (wall.noise(3, 3, 10) - 0.5) * 0.5)
    wall.paint(opening & (((dx + 1) % 6 < 2) | (abs(dy - 1.5) < 1)), IRON[0])


def draw_rib(wall: Canvas, x: int) -> None:
    wall.step(wall.rect(x - 2, 0, 21, 256), STONE, -1)
    rib = wall.rect(x, 0, 14, 256)
    wall.shade(rib, WOOD, 0.75 - (wall.x - x) / 34 + (wall.noise(4, 1, 26) - 0.5) * 0.35)
    wall.paint(wall.grown(rib) & ~rib, WOOD[0])
    for y in range(8, 256, 32):
        plate = wall.rect(x - 1, y, 16, 7)
        wall.paint(wall.moved(plate, 0, 2), WOOD[0])
        wall.paint(plate, IRON[2])
        wall.paint(top_edge(wall, plate), IRON[3])
        for rivet in (2, 10):
            wall.paint(wall.rect(x + rivet, y + 3, 2, 2), IRON[0])
            wall.paint(wall.rect(x + rivet, y + 2, 2, 2) & (wall.x + wall.y < x + y + rivet + 4), IRON[4])


def tunnel_wall() -> Canvas:
    wall = Canvas(256, 256, STONE[0], wrap="xy")
    draw_bricks(wall)
    for x, y in ((50, 50), (218, 116), (134, 170), (48, 226), (132, 20)):
        draw_crystals(wall, x, y)
    for x, y in ((134, 84), (50, 138), (218, 212), (220, 30)):
        draw_furnace(wall, x, y)
    for seed, (x, y) in enumerate(((24, 82), (108, 226), (190, 162), (70, 178), (236, 66), (154, 130))):
        foliage(wall, seed, x, y, 9, 3, MOSS)
        for dx in (-6, -1, 4):
            wall.paint(wall.rect(x + dx, y + 3, 2, 5 + (x + dx * 3) % 9), MOSS[1 + (dx == -1)])
    for x in (0, 85, 170):
        draw_rib(wall, x)
    return wall


def trestle() -> Canvas:
    art = Canvas(96, 64, wrap="x")
    beams = [
        art.line([(0, 14), (48, 62)], 4),
        art.line([(96, 14), (48, 62)], 4),
        art.rect(-4, 8, 8, 56),
        art.rect(0, 8, 96, 7),
    ]
    for beam in beams:
        art.paint(art.grown(beam), IRON[0])
        art.paint(beam, WOOD[1])
        art.paint(top_edge(art, beam) | left_edge(art, beam), WOOD[2])
        art.paint(beam & (art.noise(5, 9, 2) > 0.72), WOOD[0])
    sleepers = (art.x % 12 < 7) & (art.y > 2) & (art.y < 8)
    art.shade(sleepers, WOOD, 0.8 - (art.y - 3) / 8)
    for row, color in enumerate((IRON[4], IRON[2], IRON[0])):
        art.paint(art.y == row, color)
    art.paint(art.rect(-1, 10, 2, 2), IRON[3])
    return art


MINER = """
    .......ooooooo........
    .....ooyyyyyyyoo......
    ....oyyYYYyyyyyyooo...
    ...oyyYYyyyyyyyoiWWo..
    ...oyyYyyyyyyyyoiWWo..
    ..owyyyyyyyyyyyyooo...
    .owwwwwwwwwwwwwwwwwo..
    ..oohhssSSSSSSSSooo...
    ...ohhsSSSWoSSWoSo....
    ...ohSsSSSWoSSWoSSo...
    ...ohSshSSSSSSSSSSSo..
    ....ohhhhSShhhhssSo...
    ....ohHHHhhHHHHhhho...
    ...orhHHHHHHooHHHho...
    ..orRRhHHHHHHHHHho....
    .orRRRRhHHHHHHHhooooo.
    .orRRRRRhhHHHHhRRoSSSo
    .orRRRrRRRhhhhRRRoSSSo
    .orrRRRrrrrrrrrrroosso
"""


def cart(frame: int) -> Canvas:
    art = Canvas(64, 56)
    key = {
        "o": IRON[0],
        "y": WOOD[4],
        "Y": IRON[4],
        "w": WOOD[3],
        "i": IRON[3],
        "W": CRYSTAL[2],
        "s": SKIN[0],
        "S": SKIN[1],
    }
    key |= {"h": WOOD[2], "H": FIRE[0], "r": RED[0], "R": RED[1]}
    art.paint(art.line([(19, 28), (12, 10)], 2), WOOD[3])
    art.paint(art.line([(4, 16), (8, 11), (13, 9), (20, 9)], 2), IRON[3])
    for x, y in ((13, 27), (23, 25), (18, 24)):
        gem = art.polygon([(x - 4, y + 3), (x - 3, y - 2), (x, y - 5), (x + 4, y), (x + 3, y + 3)])
        art.paint(gem, CRYSTAL[0])
        art.paint(left_edge(art, gem, 4), CRYSTAL[1])
        art.paint(top_edge(art, gem) & (art.x <= x), CRYSTAL[2])
    tub = art.polygon([(8, 30), (55, 30), (50, 48), (13, 48)])
    art.shade(tub, WOOD, 0.8 - (art.y - 30) / 45 - (art.y % 5 == 2) * 0.3)
    art.paint(tub & (~art.moved(tub, 3, 0) | ~art.moved(tub, -3, -2) | (abs(art.x - 31.5) < 2)), IRON[2])
    art.shade(art.rect(6, 28, 52, 4), IRON[1:], 1 - (art.y - 28) / 3.5)
    art.paint((abs(art.x - 31.5) < 1) & (art.y % 5 == 0) & (art.y > 32) & tub, IRON[4])
    for x in (20, 43):
        for radius, color in ((7.4, IRON[0]), (6.4, IRON[3]), (4.8, IRON[0])):
            art.paint(art.ellipse(x, 49, radius), color)
        for angle in np.arange(3) * np.pi / 3 + frame * np.pi / 12:
            dx, dy = 5 * np.cos(angle), 5 * np.sin(angle)
            art.paint(art.line([(x - dx, 49 - dy), (x + dx, 49 + dy)]), IRON[2])
        art.paint(art.ellipse(x, 49, 1.5), WOOD[4])
    art.outline(IRON[0])
    art.stamp(sprite(MINER, key), 28, 10 + frame // 2)
    return art


def main() -> None:
    here = Path(__file__).parent
    tunnel_wall().save(here / "wall.png", palette)
    trestle().save(here / "trestle.png", palette)
    sheet([cart(frame) for frame in range(4)]).save(here / "cart.png", palette)


if __name__ == "__main__":
    main()
