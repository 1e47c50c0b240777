"""Makes a Tiled map and its tileset from a plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from string import ascii_lowercase
from xml.etree.ElementTree import Element

import numpy as np

import actors
import plans
from colors import palette
from grounds import TILE, Plan, backing, ground, runs
from pixel_art import Canvas, Field, Ramp, sheet
from tiled import add, write

HERE = Path(__file__).parent
COLUMNS = 16
VIEW = 208  # The lines above the status bar.

# A class of thing: its mark, its frames, and which of them show for how many milliseconds.
THINGS = {
    "pearl": ("*", [actors.pearl(glint) for glint in (0, 2, 4)], [(0, 700), (1, 70), (2, 100), (1, 70)]),
    "crab": ("C", [actors.crab(step) for step in range(2)], [(0, 160), (1, 160)]),
    "gull": ("G", [actors.gull(beat) for beat in range(4)], [(0, 140), (1, 90), (2, 140), (3, 90)]),
    "bell": ("B", [actors.bell(swing) for swing in (0, 1, -1)], [(0, 200), (1, 300), (0, 200), (2, 300)]),
}
FRAMES = [frame for _, frames, _ in THINGS.values() for frame in frames]


@dataclass
class Level:
    name: str
    title: str
    sky: Canvas
    distance: Canvas
    texture: Field
    stone: Ramp
    turf: Ramp
    rise: float
    """Of the water, in pixels a second."""
    water: str
    """Its tint, as RRGGBB."""


def _tileset(name: str, tiles: Sequence[Canvas]) -> Element:
    """Saves the picture."""
    picture, side = sheet(tiles, min(COLUMNS, len(tiles))), tiles[0].width
    picture.save(HERE / f"{name}.png", palette)
    counts = {"tilecount": picture.pixels.size // side**2, "columns": picture.width // side}
    root = add(None, "tileset", version="1.8", name=name, tilewidth=side, tileheight=side, **counts)
    add(root, "image", source=f"{name}.png", width=picture.width, height=picture.height)
    return root


def write_things() -> None:
    root = _tileset("things", FRAMES)
    root.set("objectalignment", "bottom")
    for kind, (_, frames, steps) in THINGS.items():
        first = FRAMES.index(frames[0])
        animation = add(add(root, "tile", id=first, type=kind), "animation")
        for frame, milliseconds in steps:
            add(animation, "frame", tileid=first + frame, duration=milliseconds)
    write(root, HERE / "things.tsx")


def _add_views(root: Element, level: Level, lowest_camera: int) -> None:
    """Tiled's parallax is about the middle of the screen. The offsets give every level the same horizon."""
    for number, (name, art, parallax) in enumerate((("sky", level.sky, 0), ("distance", level.distance, 0.25)), 1):
        file = f"{level.name}_{name}.png"
        art.save(HERE / file, palette)
        offset = {"offsetx": (parallax - 1) * 128, "offsety": VIEW - art.height - 114 + lowest_camera // 20}
        layer = add(root, "imagelayer", id=number, name=name, **offset, parallaxx=parallax, parallaxy=0.05, repeatx=1)
        add(layer, "image", source=file, width=art.width, height=art.height)


def _add_tiles(root: Element, level: Level, plan: Plan) -> None:
    numbers: dict[bytes, int] = {}
    for number, paint in enumerate((backing, ground), 3):
        pixels = paint(plan, level.texture, level.stone, level.turf).pixels
        cells = pixels.reshape(len(plan), TILE, -1, TILE).swapaxes(1, 2)
        tiles = [[numbers.setdefault(c.tobytes(), len(numbers)) if c.any() else None for c in row] for row in cells]
        rows = (",".join("0" if tile is None else str(tile + len(FRAMES) + 1) for tile in row) for row in tiles)
        layer = add(root, "layer", id=number, name=paint.__name__, width=len(plan[0]), height=len(plan))
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"
    ledges = {tiles[y // TILE][x // TILE] or 0 for x, y, _ in runs(plan, "[=^]")}
    tileset = _tileset(level.name, [Canvas.of(np.frombuffer(cell, np.uint8).reshape(TILE, TILE)) for cell in numbers])
    for tile in sorted(ledges):
        add(tileset, "tile", id=tile, type="ledge")
    write(tileset, HERE / f"{level.name}.tsx")


def _add_objects(root: Element, plan: Plan) -> None:
    def feet(marks: str) -> list[tuple[int, int]]:
        return [(x + TILE // 2, y + TILE) for mark in marks for x, y, _ in runs(plan, f"[{mark}]")]

    things = add(root, "objectgroup", id=5, name="things")
    for mark, frames, _ in THINGS.values():
        for x, y in feet(mark):
            gid = FRAMES.index(frames[0]) + 1
            add(things, "object", id=len(things) + 3, gid=gid, x=x, y=y, width=actors.CELL, height=actors.CELL)
    guides = add(root, "objectgroup", id=6, name="guides")
    [(x, y)] = feet("@")
    add(guides, "object", id=1, name="start", x=x - 5, y=y - 18, width=10, height=18)
    points = " ".join(f"{x},{y}" for x, y in feet(ascii_lowercase))
    add(add(guides, "object", id=2, name="route", x=0, y=0), "polyline", points=points)
    root.attrib |= {"nextlayerid": "7", "nextobjectid": str(len(things) + 3)}


def write_level(level: Level) -> None:
    plan = getattr(plans, level.name.upper()).split()
    size = {"width": len(plan[0]), "height": len(plan), "tilewidth": TILE, "tileheight": TILE}
    root = add(None, "map", version="1.8", orientation="orthogonal", renderorder="right-down", **size)
    properties = add(root, "properties")
    add(properties, "property", name="rise", type="float", value=level.rise)
    add(properties, "property", name="title", value=level.title)
    add(properties, "property", name="water", type="color", value=f"#ff{level.water}")
    add(root, "tileset", firstgid=1, source="things.tsx")
    add(root, "tileset", firstgid=len(FRAMES) + 1, source=f"{level.name}.tsx")
    _add_views(root, level, len(plan) * TILE - VIEW)
    _add_tiles(root, level, plan)
    _add_objects(root, plan)
    write(root, HERE / f"{level.name}.tmx")
