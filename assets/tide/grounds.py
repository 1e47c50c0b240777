"""Paints a level's plan. Textures repeat every few cells, so that the picture cuts into few tiles."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from colors import BEAM, BLUE, GOLD, GRASS, INK, PINK, PLASTER, RED, SANDSTONE, TEAL, WHITE, WOOD
from pixel_art import Canvas, Field, Mask, Ramp
from scenery import foliage, left_edge, top_edge

TILE = 16
Plan = Sequence[str]


def runs(plan: Plan, pattern: str) -> Iterator[tuple[int, int, int]]:
    """The x, y and width, in pixels, of each match."""
    for row, marks in enumerate(plan):
        for found in re.finditer(pattern, marks):
            yield found.start() * TILE, row * TILE, len(found[0]) * TILE


def _blank(plan: Plan) -> Canvas:
    return Canvas(len(plan[0]) * TILE, len(plan) * TILE)


def _marked(plan: Plan, marks: str) -> Mask:
    return np.array([[mark in marks for mark in row] for row in plan]).repeat(TILE, 0).repeat(TILE, 1)


def _repeated(art: Canvas, texture: Field) -> Field:
    return np.asarray(texture[art.y % texture.shape[0], art.x % texture.shape[1]])


def _inset(mask: Mask, most: int) -> Field:
    """How far each pixel is from the open air, up to `most`. Beyond the map there is none."""
    depth = np.zeros(mask.shape)
    for step in range(most):
        depth += mask
        wide = np.pad(mask, 1, "edge")
        mask = mask & wide[:-2, 1:-1] & wide[2:, 1:-1] & wide[1:-1, :-2] & wide[1:-1, 2:]
        if step % 2:
            mask = mask & wide[:-2, :-2] & wide[2:, 2:] & wide[2:, :-2] & wide[:-2, 2:]
    return depth


def boulders() -> Field:
    """How light each pixel of the texture is."""
    art = Canvas(64, 32, wrap="xy")
    centers = [
        (6, 4),
        (23, 6),
        (38, 2),
        (53, 7),
        (13, 15),
        (33, 15),
        (47, 19),
        (62, 18),
        (5, 26),
        (22, 24),
        (36, 26),
        (53, 29),
    ]
    number, dx, dy, crack = art.cells(centers)
    slope = dx * 0.5 + dy
    bevel = (crack < 4.5) * np.where(slope < 0, 0.22, -0.2)
    grain = (art.noise(1, 5, 2) > 0.75) * -0.14
    return np.where(crack < 1.2, 0.1, 0.62 + number % 3 * 0.07 - slope / 60 + bevel + grain)


def masonry() -> Field:
    art = Canvas(64, 32, wrap="xy")
    along = art.x + art.y // 8 % 2 * 8
    block = np.random.default_rng(2).random((4, 4))[art.y // 8, along // 16 % 4]
    bevel = ((art.y % 8 == 0) | (along % 16 == 0)) * 0.2 - (art.y % 8 == 6) * 0.15
    grain = (art.noise(1, 3, 2) > 0.75) * -0.16
    return np.where((art.y % 8 == 7) | (along % 16 == 15), 0.15, 0.52 + block * 0.24 + bevel + grain)


def _planks(width: int) -> Canvas:
    art = Canvas(width, TILE)
    art.shade(art.y < 6, WOOD, np.array([1, 0.75, 0.75, 0.5, 0.5, 0] + [0] * 10)[art.y])
    art.paint((art.y < 5) & (art.x % 8 == 7), WOOD[1])
    art.paint((art.y == 2) & (art.x % 8 == 3), WOOD[1])
    art.paint(art.rect(2, 6, width - 4, 2), WOOD[1])
    art.paint(art.rect(2, 8, width - 4, 1) | (art.y < 6) & (art.x % (width - 1) == 0), WOOD[0])
    return art


def _arch(height: int, stone: Ramp) -> Canvas:
    """A recess in a wall, with a lantern."""
    art = Canvas(5 * TILE, height)
    dx, up = art.x - 39.5, np.maximum(32 - art.y, 0)
    radius = np.hypot(dx, up)
    along = np.where(up > 0, np.arctan2(up, abs(dx)) * 23, 32 - art.y) % 8
    art.shade(radius < 31, stone, np.where((along < 1.2) | (radius > 30), 0.1, 0.7 + (radius > 28) * 0.2))
    glow = np.clip(0.5 - np.hypot(dx, art.y - 24) / 60, 0.1, 1)
    art.shade(radius < 23, stone, glow * (radius < 21) * (art.y % 4 > 0) * ((art.x + art.y // 4 * 4) % 8 > 0), 0.6)
    art.paint(art.rect(39, 10, 1, 9) | art.rect(36, 19, 7, 9), INK)
    art.shade(art.rect(37, 21, 5, 6), GOLD[1:], 1 - abs(art.x - 39) / 2.5)
    return art


def _roof(width: int) -> Canvas:
    art = Canvas(width, TILE)
    roof = abs(art.x - width / 2 + 0.5) < width / 2 - 3 + art.y / 4
    art.shade(roof, RED, 0.95 - art.x % 4 * 0.17 - (art.y % 4 == 2) * 0.3)
    art.paint(roof & (art.y < 3), np.array([SANDSTONE[5], RED[3], RED[0]])[art.y % 3])
    art.paint(roof & ((art.y == 15) | left_edge(art, roof) | ~art.moved(roof, -1, 0)), RED[0])
    return art


def ground(plan: Plan, texture: Field, stone: Ramp, turf: Ramp) -> Canvas:
    """All that can be stood on. With no turf, the stone has a kerb."""
    art = _blank(plan)
    cells, light = _marked(plan, "#A"), _repeated(art, texture)
    top = top_edge(art, cells, 12)
    depth = _inset(cells, 16)
    rock = cells & (depth > (light < 0.2) * 2 + (light < 0.5) * bool(turf)) | top_edge(art, cells, 4)
    art.shade(rock, stone, light * (1.12 - 0.5 * (depth / 16) ** 2))
    art.paint(rock & (_inset(rock, 2) == 1), stone[0])
    down = art.y % TILE
    if turf:
        fringe = np.array([5, 7, 8, 6, 4, 5, 7, 9, 8, 6, 5, 4, 6, 8, 7, 5])[art.x % TILE]
        art.step(top & (down < fringe + 3), stone, -2)
        art.shade(top & (down < fringe), turf, 1.02 - down / fringe * 0.85 - (art.x + down * 3) % 5 // 4 * 0.15)
        art.paint(top & (down == fringe), turf[0])
    else:
        art.shade(top & (down < 8), stone, np.array([1, 1, 0.8, 0.8, 0.8, 0.6, 0, 0.2] * 2)[down])
        art.paint(top & (down < 6) & (art.x % TILE == 15), stone[2])
    for x, y, _ in runs(plan, "A"):
        art.stamp(_arch(art.height - y, stone), x - 2 * TILE, y)
    for draw, pattern in ((_planks, "=+"), (_roof, r"\^+")):
        for x, y, width in runs(plan, pattern):
            art.stamp(draw(width), x, y)
    return art


def _trestle(width: int, height: int) -> Canvas:
    art = Canvas(width, height)
    across = (art.x - 6) / (width - 13)
    brace = np.minimum(abs(across * 28 - (art.y - 8) % 32), abs(28 - across * 28 - (art.y - 8) % 32))
    art.paint((brace < 1.1) & (abs(across - 0.5) < 0.5) & (art.y > 7), WOOD[1])
    for x in (4, width - 8):
        art.shade(art.rect(x, 0, 4, height), WOOD[:4], np.array([0.7, 1, 0.7, 0])[art.x % 4] - (art.y < 12) * 0.4)
        art.paint(art.rect(x - 1, 8, 6, height) & np.isin(art.y % 32, (4, 6)), WOOD[4])
    return art


def _struts(wall: Mask) -> Canvas:
    """For planks on a wall, which is behind these of their columns."""
    art = Canvas(len(wall), 5 * TILE)
    left, right = np.flatnonzero(wall)[[0, -1]]
    for tip, foot in ((4, max(left + 3, 14)), (art.width - 6, min(right - 4, art.width - 16))):
        end = (foot, 10 + abs(foot - tip) * 0.8)
        strut = art.line([(tip, 8), end], 3) | art.line([(foot, 8), (foot, end[1] + 3)], 3)
        art.paint(strut, WOOD[1])
        art.paint(top_edge(art, strut) | left_edge(art, strut), WOOD[2])
    return art


def _window(art: Canvas, x: int, y: int, lit: bool, shutter: Ramp = ()) -> None:
    art.paint(art.rect(x - 1, y, 10, 13) | art.rect(x + 1, y - 1, 6, 1), WOOD[0])
    art.shade(art.rect(x, y + 1, 8, 11), GOLD[1:] if lit else BLUE[:2], (art.y - y) / 10, 0.5)
    art.paint(art.rect(x, y + 5, 8, 1) | art.rect(x + 4, y, 1, 12), WOOD[1])
    art.paint(art.rect(x - 2, y + 13, 12, 1), WHITE[2])
    if shutter:
        art.paint(art.rect(x - 5, y, 4, 13) | art.rect(x + 9, y, 4, 13), np.where(art.y % 2, shutter[0], shutter[1]))
    if shutter and not lit:
        foliage(art, 1, x + 4, y + 12, 4, 1.5, [GRASS[1], GRASS[2], PINK[1]])


def _house(width: int, height: int, number: int) -> Canvas:
    """From one cell above its roof."""
    wall, shutter = ((SANDSTONE[2:], TEAL), (BLUE, WOOD[1:]), (TEAL, RED), (PLASTER, BLUE))[number % 4]
    art = Canvas(width, height)
    walls = art.rect(3, 2 * TILE, width - 6, height)
    worn = _repeated(art, Canvas(32, 32).noise(number, 11, 8)) > 0.7
    joints = (art.y % 4 == 3) | ((art.x + art.y // 4 * 4) % 8 == 0)
    art.paint(walls, np.where(worn & joints, wall[1], wall[2]))
    art.step(left_edge(art, walls, 2), wall, 1)
    art.step(walls & ((art.y < 35 + art.x % 4 // 2) | (art.x > width - 9) | (art.y % 32 == 0)), wall, -1)
    art.paint(walls & ((art.x == 3) | (art.x == width - 4)), wall[0])
    for y in range(42, height - 20, 32):
        for x in (16, width - 26):
            _window(art, x, y, (x + y // 32 + number) % 3 > 0, shutter)
    door = art.ellipse(width / 2 - 1, height - 14, 6.5) | art.rect(width / 2 - 7, height - 14, 13, 14)
    art.paint(art.grown(door), wall[0])
    art.paint(door, np.where(art.x % 3, shutter[1], shutter[0]))
    art.paint(art.rect(width / 2 + 2, height - 9, 2, 2), GOLD[2])
    art.shade(art.rect(width - 26, 5, 9, 11), SANDSTONE[1:5], 0.9 - (art.x - width + 26) / 12 - (art.y % 3 == 0) * 0.3)
    art.paint(art.rect(width - 27, 3, 11, 2), SANDSTONE[5])
    return art


def lighthouse(height: int, radius: int) -> Canvas:
    """Its lamp stands on a gallery, which is `radius` * 1.25 from the top."""
    art = Canvas(radius * 8, height)
    unit = radius / 16
    dx, down = art.x - art.width / 2 + 0.5, (art.y - radius * 1.25) / unit
    spread = abs(down + 7.5) / (2.2 + abs(dx) / unit / 9)
    art.shade((spread < 1) & art.dithered(4 - abs(dx) / radius), BEAM, 1.15 - spread * 0.7 - abs(dx) / radius / 5, 0.7)
    half = radius * (0.72 + 0.28 * (art.y // TILE * TILE if radius > 32 else art.y) / height)
    tower = (down >= 0) & (abs(dx) < half)
    turned = np.arcsin(np.clip(dx / half, -1, 1))
    course = max(3, radius // 7)
    joints = (art.y % course == 0) | ((turned * radius + art.y // course * course) % (2 * course) < 1)
    light = 0.8 - abs(turned + 0.6) * 0.48 - joints * 0.13 - (down < 4) * 0.35
    art.shade(tower, WHITE, light, 0.35)
    art.shade(tower & ((down + np.cos(turned) * -2) // 18 % 2 == 1), RED, light - 0.05, 0.35)
    glass = (abs(dx) < 7 * unit) & (down < 0) & (down > -12)
    art.shade(glass, [*GOLD[1:], WHITE[3]], 1.25 - np.hypot(dx / unit, down + 7.5) / 7, 0.6)
    art.paint(glass & (abs(abs(dx) % (4.4 * unit) - 2.2 * unit) < 0.6), WOOD[1])
    dome = (np.hypot(dx / unit / 8, (down + 12) / 5.5) < 1) & (down <= -12) | (abs(dx) < unit * 0.7) & (down < -12)
    dome |= (abs(dx) < 9 * unit) & (abs(down + 12) < 0.7) | glass & (down > -3)
    art.shade(dome, RED, 0.8 - abs(dx / unit + 3) / 13 - (abs(down + 11.7) < 0.4) * 0.4, 0.4)
    rail = (abs(dx) < 15 * unit) & (down < 1) & (down > -4)
    art.paint(rail & (top_edge(art, rail) | (abs(dx) // 1 % round(unit * 2 + 1) == 0) | (down > 0)), INK)
    for y in range(round(radius * 1.7), height - 20, round(36 * unit)):
        if radius > 32:
            _window(art, art.width // 2 - 4, y, True)
        else:
            art.paint(art.rect(art.width / 2 - 2, y, 3, 5), GOLD[2])
    return art


def _tree(leaves: Ramp) -> Canvas:
    """Bent by the wind."""
    art = Canvas(80, 64)
    trunk = art.line([(38, 64), (37, 52), (42, 40), (50, 24)], 5) | art.polygon([(32, 64), (37, 54), (44, 64)])
    trunk |= art.line([(39, 46), (30, 38), (24, 32)], 2) | art.line([(44, 38), (56, 38), (64, 34)], 2)
    art.paint(trunk, WOOD[1])
    art.paint(left_edge(art, trunk, 2), WOOD[3])
    for seed, crown in enumerate(((22, 30, 12, 5), (64, 31, 11, 5), (46, 17, 21, 9))):
        foliage(art, seed, crown[0], crown[1], crown[2], crown[3], leaves)
    return art


def _bush(leaves: Ramp) -> Canvas:
    art = Canvas(48, TILE)
    foliage(art, 3, 24, 13, 14, 8, leaves)
    for x, y in ((16, 9), (23, 6), (30, 10), (21, 12)):
        art.paint(art.grown(art.rect(x, y, 1, 1)), PINK[1])
        art.paint(art.rect(x, y, 1, 1), GOLD[3])
    return art


def _lamp() -> Canvas:
    art = Canvas(48, 64)
    art.shade(art.ellipse(24, 25, 15), BEAM, 1.2 - np.hypot(art.x - 24, art.y - 25) / 11)
    art.paint(art.rect(23, 30, 3, 34) | art.rect(22, 56, 5, 8) | art.rect(20, 35, 9, 1), INK)
    art.paint(art.polygon([(19, 21), (24, 16), (29, 21), (27, 30), (21, 30)]), INK)
    art.shade(art.polygon([(21, 22), (27, 22), (26, 28), (22, 28)]), [GOLD[2], WHITE[3]], 1 - abs(art.x - 24) / 3)
    art.paint(art.rect(23, 36, 1, 27), BLUE[1])
    return art


def _barrels() -> Canvas:
    art = Canvas(48, 32)
    for x, y in ((17, 24), (31, 24), (24, 10)):
        barrel = art.ellipse(x, y, 6.6, 13) & (abs(art.y - y) < 8)
        art.paint(art.grown(barrel), WOOD[0])
        light = 0.85 - abs(art.x - x + 2) / 10
        art.shade(barrel, WOOD[1:], light - ((art.x - x) % 3 == 0) * 0.2)
        art.shade(barrel & (abs(art.y - y) == 4), [BLUE[0], *WHITE[:2]], light)
    return art


def _hut() -> Canvas:
    art = Canvas(48, 48)
    walls = art.polygon([(5, 48), (5, 20), (24, 6), (42, 20), (42, 48)])
    art.paint(walls, np.where((art.x - 1) // 4 % 2, BLUE[2], WHITE[3]))
    eaves = art.line([(2, 22), (23, 5), (24, 5), (45, 22)], 4)
    for ramp in (BLUE, WHITE):
        art.step(art.moved(eaves, 0, 4) | (art.x > 38), ramp, -1)
    art.paint(eaves, RED[2])
    art.paint(top_edge(art, eaves), RED[3])
    art.paint(art.rect(10, 27, 13, 21), WOOD[0])
    art.paint(art.rect(11, 28, 11, 20), np.where(art.x % 4 == 2, WOOD[2], WOOD[3]))
    art.paint(art.rect(19, 38, 2, 2), GOLD[3])
    buoy = art.ellipse(32, 32, 5.4) & ~art.ellipse(32, 32, 2.4)
    art.paint(art.grown(buoy), BLUE[0])
    art.paint(buoy, np.where((art.x > 32) == (art.y > 32), RED[2], WHITE[3]))
    art.outline(INK)
    return art


def _drop(plan: Plan, x: int, y: int, width: int) -> int:
    """From there down to rock under the whole width, or to the end of the map."""
    below = [set(row[x // TILE : (x + width) // TILE]) == {"#"} for row in plan[y // TILE :]]
    return [*below, True].index(True) * TILE


def backing(plan: Plan, texture: Field, stone: Ramp, turf: Ramp) -> Canvas:
    """All that stands behind the cat."""
    art = _blank(plan)
    for x, y, _ in runs(plan, "I"):
        art.stamp(lighthouse(_drop(plan, x, y, TILE) + 4 * TILE, 64), x + TILE // 2 - 256, y - 4 * TILE)
    for number, (x, y, width) in enumerate(runs(plan, r"\^+")):
        art.stamp(_house(width, _drop(plan, x, y, width) + TILE, number), x, y - TILE)
    walls = art.solid() & ~art.holding(BEAM)
    light, cave = _repeated(art, texture), _marked(plan, ":")
    cave = np.any([art.moved(cave, dx, dy) for dx in (-6, 6) for dy in (-6, 6)], axis=0)
    art.shade(cave & (_inset(_marked(plan, ":#"), 4) > (light < 0.5) * 3), stone, light * 0.36)
    for x, y, width in runs(plan, "=+"):
        wall = walls[y + TILE, x : x + width]
        art.stamp(_struts(wall) if wall.sum() > 12 else _trestle(width, _drop(plan, x, y, width)), x, y)
    leaves = turf or GRASS
    for mark, prop in {"T": _tree(leaves), "U": _bush(leaves), "L": _lamp(), "K": _barrels(), "H": _hut()}.items():
        for x, y, _ in runs(plan, mark):
            behind = art.pixels.copy()
            art.stamp(prop, x + (TILE - prop.width) // 2, y + TILE - prop.height)
            art.paint(art.holding(BEAM) & (behind != 0), behind)
    if turf:
        rock = _marked(plan, "#")
        blades = np.array(
            [0, 2, 4, 1, 3, 0, 0, 0, 1, 0, 0, 2, 1, 0, 0, 0, 0, 0, 3, 5, 2, 0, 0, 0, 0, 1, 0, 0, 2, 0, 0, 0]
        )
        tufts = art.moved(rock, 0, -TILE) & ~rock & (TILE - art.y % TILE <= blades[art.x % 32])
        art.paint(tufts, np.where(art.x % 2, turf[2], turf[3]))
    return art
