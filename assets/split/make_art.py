"""A town by night as a Tiled map and its tileset, two witches, and the status bar.

Each layer is painted as a picture and then cut into tiles, keeping one of each.
"""

from __future__ import annotations

from pathlib import Path

import numpy as np

from pixel_art import Canvas, Palette, sheet, sprite
from scenery import cumulus, foliage, left_edge, moon, pine, stars, top_edge
from tiled import add, write

TILE = 16
WIDTH, HEIGHT = 768, 144
TILESET_COLUMNS = 24

palette = Palette()
SKY = palette.add("101838 142848 183c58 205868 307878 58a088")
MOON = palette.add("e0dca8 fffcd8")
FAR = palette.add("1c3450 244860")
SLATE = palette.add("14142c 282850 3c4074 5c68a0 90a8cc")
CLAY = palette.add("30142c 5c2440 8c3c48 c06858 e8a078")
PLASTER = palette.add("584868 84708c b09ca8")
GLOW = palette.add("c85828 f8a038 ffe478")
LEAF = palette.add("0c2028 143c38 246048 489058")
PINK = palette.add("8c2060 e04888 ff98b8")
BLUE = palette.add("2050a8 38a0e8 98e8f8")
SKIN = palette.add("ffd0a8")[0]


def sky() -> Canvas:
    art = Canvas(256, HEIGHT, wrap="x")
    art.shade(art.y >= 0, SKY, art.y / 104, 0.5)
    stars(art, 1, 70, 80, SKY[4], MOON[1])
    art.step(art.ellipse(56, 50, 27), SKY, 1)
    moon(art, 56, 50, 19, MOON)
    cumulus(art, 1, 78, 72, 56, 13, SKY[2:])
    cumulus(art, 2, 190, 56, 64, 14, SKY[1:5])
    return art


def hills() -> Canvas:
    art = Canvas(384, HEIGHT, wrap="x")
    ridge = 92 + 9 * np.cos(np.arange(384) * np.pi / 96)
    art.paint(art.y > ridge, FAR[1])
    for dx, width, top in ((0, 40, 70), (-4, 7, 60), (9, 11, 50), (25, 7, 58), (37, 7, 66)):
        x = 76 + dx
        art.paint(art.rect(x, top, width, 40), FAR[1])
        if width < 12:
            art.paint(art.polygon([(x - 1, top), (x + width // 2, top - width * 1.6), (x + width, top)]), FAR[0])
            art.paint(art.rect(x + width // 2, top + 4, 1, 3), GLOW[1])
    for x in range(0, 384, 4):
        pine(art, x, 118, 14 + x % 64 * 7 % 11, [FAR[0]] * 3)
    art.paint(art.y > 112, FAR[0])
    return art


def draw_window(art: Canvas, x: int, y: int, lit: bool) -> None:
    art.paint(art.rect(x - 1, y - 1, 8, 10), CLAY[0])
    art.shade(art.rect(x, y, 6, 8), GLOW if lit else SLATE[1:3], 0.3 + (art.y - y) / 8)
    art.paint(art.rect(x, y + 3, 6, 1) | art.rect(x + 3, y, 1, 8), CLAY[1])
    art.paint(art.rect(x - 2, y + 9, 10, 1), PLASTER[2])


def draw_roof(art: Canvas, corners: list[tuple[float, float]], ramp: list[int]) -> None:
    roof = art.polygon(corners)
    shingle = (art.x + art.y // 4 % 2 * 2) % 4
    art.paint(art.moved(roof, 0, 2) & art.solid(), SLATE[0])
    art.paint(roof, np.where((art.y % 4 == 3) | (shingle == 0) & (art.y % 4 == 2), ramp[1], ramp[2]))
    art.paint(roof & (art.y % 4 == 0) & (shingle == 2), ramp[3])
    art.paint(left_edge(art, roof), ramp[0])
    art.paint(top_edge(art, roof) & ~left_edge(art, roof) | roof & ~art.moved(roof, -1, 0), ramp[4])


def house(columns: int, floors: int, ramp: list[int]) -> Canvas:
    width = columns * TILE
    art = Canvas(width, (floors + 2) * TILE)
    walls = art.rect(2, 32, width - 4, floors * TILE)
    art.paint(walls, np.where(art.y % 16 < 4, PLASTER[0], PLASTER[1]))
    timber = (art.y % 16 > 13) | ((art.x + 1) % 16 < 2) | (abs(art.x - width / 2 + 0.5) > width / 2 - 4)
    art.paint(walls & timber, CLAY[0])
    for floor in range(floors):
        for column in range(columns):
            draw_window(art, column * TILE + 5, 36 + floor * TILE, (column * 2 + floor + floors) % 3 > 0)
    art.paint(art.rect(width - 14, 2, 6, 14), np.where(art.y % 3 == 1, CLAY[1], CLAY[2]))
    art.paint(art.rect(width - 15, 1, 8, 2), PLASTER[2])
    draw_roof(art, [(0, 32), (9, 10), (width - 10, 10), (width - 1, 32)], ramp)
    if columns > 2:
        art.paint(art.polygon([(16, 22), (24, 13), (31, 22)]), ramp[4])
        art.paint(art.polygon([(18, 22), (24, 16), (29, 22), (29, 30), (18, 30)]), ramp[0])
        draw_window(art, 21, 21, True)
    return art


def clock_tower() -> Canvas:
    art = Canvas(32, 128)
    walls = art.rect(3, 40, 26, 88)
    art.paint(walls, np.where((art.y % 4 == 3) | ((art.x + art.y // 4 % 2 * 4) % 8 == 0), PLASTER[0], PLASTER[1]))
    art.step(walls & (art.x > 23), PLASTER, 1)
    art.paint(art.rect(1, 68, 30, 2), PLASTER[2])
    draw_roof(art, [(0, 42), (8, 30), (15, 6), (16, 6), (23, 30), (31, 42)], SLATE)
    art.paint(art.rect(15, 0, 1, 7) | art.rect(13, 2, 6, 1), GLOW[1])
    for radius, color in ((10.4, CLAY[0]), (9.4, GLOW[1]), (7.4, GLOW[2])):
        art.paint(art.ellipse(16, 56, radius), color)
    art.paint(art.line([(16, 50), (16, 56), (12, 53)]), CLAY[0])
    for y in (76, 92, 108):
        draw_window(art, 13, y, y != 92)
    return art


def tree() -> Canvas:
    art = Canvas(32, 64)
    art.paint(art.rect(14, 30, 4, 34), CLAY[0])
    foliage(art, 1, 16, 42, 12, 12, LEAF)
    foliage(art, 2, 16, 22, 11, 14, LEAF)
    return art


def town() -> Canvas:
    art = Canvas(WIDTH, HEIGHT)
    kinds = [
        house(3, 3, CLAY),
        house(2, 2, SLATE),
        house(4, 2, CLAY),
        house(3, 4, SLATE),
        house(2, 3, CLAY),
        tree(),
        clock_tower(),
    ]
    x = 0
    for kind in "0152463512045326151":
        art.stamp(kinds[int(kind)], x, HEIGHT - kinds[int(kind)].height)
        x += kinds[int(kind)].width
    return art


def star(frame: int) -> Canvas:
    art = Canvas(TILE, TILE)
    squeeze = (1, 0.7, 0.3, 0.7)[frame]
    corners = [(np.sin(n * np.pi / 5), -np.cos(n * np.pi / 5), 3 if n % 2 else 6.4) for n in range(10)]
    art.paint(art.polygon([(8 + x * radius * squeeze, 8 + y * radius) for x, y, radius in corners]), GLOW[2])
    art.paint(art.solid() & (art.x + art.y > 17), GLOW[1])
    art.paint(art.rect(7, 6, 2, 2) & art.solid(), MOON[1])
    art.outline(CLAY[1])
    return art


WITCH = """
    ..........dmm...............
    ...........dmmm.............
    ............dmmlm...........
    ............dmmmlm..........
    ............dmmmmlm.........
    ...........dyyyyyyym........
    ........ddmmmmmmmmmmllm.....
    ..........hHHHssssddd.......
    ........hhHHHHssosss........
    ......hhHHHhHHssosss........
    .......hh.hHHHhssss.........
    ...........hdmmmm...........
    ..........ddmmlmmm..........
    .........ddmmmmllmm.........
    yyH.....ddmmmmmdmllss.......
    .HyyyH.dddmmmmmmmddss....bb.
    yyyHyyrbbddmmmmmllbbbbbbbb..
    .HHyyHrbbbdddmmmmmm.........
    yyHHH.......ddddss..........
    .H.............sss..........
    ..............bbb...........
    ..............bbbb..........
"""


def witch(dress: list[int], hair: list[int], frame: int) -> Canvas:
    key = {"d": dress[0], "m": dress[1], "l": dress[2], "h": hair[0], "H": hair[1], "y": GLOW[2], "s": SKIN}
    art = Canvas(32, 24)
    art.stamp(sprite(WITCH, key | {"o": SLATE[0], "b": CLAY[3], "r": CLAY[1]}), 2, 1)
    art.pixels[:, :11] = np.roll(art.pixels[:, :11], frame, 0)
    art.outline(SLATE[0])
    return art


def bar(witches: list[Canvas]) -> Canvas:
    art = Canvas(256, 32, SLATE[0])
    for x, width, ramp in ((0, 96, PINK), (96, 64, GLOW), (160, 96, BLUE)):
        for inset, color in enumerate((ramp[0], ramp[1], SLATE[0], SLATE[1])):
            edge = inset + 1
            art.paint(
                art.rect(x + edge + 1, edge, width - 2 * edge - 2, 32 - 2 * edge)
                | art.rect(x + edge, edge + 1, width - 2 * edge, 30 - 2 * edge),
                color,
            )
    art.stamp(witches[0], 5, 4)
    art.stamp(witches[2], 219, 4, flip=True)
    art.stamp(star(0), 38, 8)
    art.stamp(star(0), 166, 8)
    return art


def write_map(here: Path) -> None:
    trail = Canvas(WIDTH, HEIGHT)
    for column in range(0, WIDTH // TILE, 3):
        trail.stamp(star(0), column * TILE, TILE * round(2.6 + 1.5 * np.sin(column * np.pi / 8)))
    layers = (("sky", sky(), 0.0), ("hills", hills(), 0.4), ("town", town(), 1.0), ("stars", trail, 1.0))

    numbers = {Canvas(TILE, TILE).pixels.tobytes(): 0} | {star(frame).pixels.tobytes(): frame + 1 for frame in range(3)}
    size = {"width": WIDTH // TILE, "height": HEIGHT // TILE}
    tile_size = {"tilewidth": TILE, "tileheight": TILE}
    root = add(None, "map", version="1.8", orientation="orthogonal", **size, **tile_size)
    tileset = add(root, "tileset", firstgid=1, name="town", columns=TILESET_COLUMNS, **tile_size)
    for number, (name, art, parallax) in enumerate(layers, 1):
        cells = np.tile(art.pixels, 3)[:, :WIDTH].reshape(-1, TILE, WIDTH // TILE, TILE).swapaxes(1, 2)
        rows = (",".join(str(numbers.setdefault(cell.tobytes(), len(numbers))) for cell in row) for row in cells)
        layer = add(root, "layer", id=number, name=name, parallaxx=parallax, **size)
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    tiles = sheet(
        [Canvas.of(np.frombuffer(cell, np.uint8).reshape(TILE, TILE)) for cell in list(numbers)[1:]], TILESET_COLUMNS
    )
    tiles.save(here / "tiles.png", palette)
    tileset.set("tilecount", str(tiles.pixels.size // TILE**2))
    add(tileset, "image", source="tiles.png", width=tiles.width, height=tiles.height)
    spin = add(add(tileset, "tile", id=0), "animation")
    for tile, duration in ((0, 300), (1, 100), (2, 100), (1, 100)):
        add(spin, "frame", tileid=tile, duration=duration)
    write(root, here / "town.tmx")


def main() -> None:
    here = Path(__file__).parent
    write_map(here)
    witches = [witch(dress, hair, frame) for dress, hair in ((PINK, GLOW), (BLUE, CLAY[3:])) for frame in (0, 1)]
    sheet(witches).save(here / "witches.png", palette)
    bar(witches).save(here / "bar.png", palette)


if __name__ == "__main__":
    main()
