"""What the make_art.py scripts share: indexed canvases, palettes, shapes, noise and dithering.

A shape is a boolean mask over a canvas, so shapes combine with `&`, `|` and `~`, and are then
painted flat or shaded from a ramp. Run a script from the top of the checkout:

    PYTHONPATH=assets python3 assets/road/make_art.py
"""

from __future__ import annotations

import colorsys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

Mask = NDArray[np.bool_]
Field = NDArray[Any]
"""A number for each pixel, or anything that numpy can broadcast to that."""
Ramp = Sequence[int]
"""Palette indices, usually from dark to light."""
Points = Sequence[tuple[float, float]]

CLEAR = 0
"""The index of every palette's clear entry."""

BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


class Palette:
    """Colours in the order added, after the clear entry. A ROM may rely on that order."""

    def __init__(self) -> None:
        self.colors: list[tuple[int, ...]] = [(0, 0, 0, 0)]

    def add(self, colors: str) -> list[int]:
        """Adds RRGGBB or RRGGBBAA colours, separated by spaces, and returns their indices."""
        first = len(self.colors)
        self.colors += [(*bytes.fromhex(color), 255)[:4] for color in colors.split()]
        return list(range(first, len(self.colors)))

    def ramp(self, dark: str, light: str, count: int) -> list[int]:
        """Adds `count` colours whose hue turns the short way round from one RRGGBB to the other."""
        start, end = (np.array(colorsys.rgb_to_hsv(*bytes.fromhex(color))) for color in (dark, light))
        end[0] -= round(end[0] - start[0])
        steps = (colorsys.hsv_to_rgb(h % 1, s, v) for h, s, v in np.linspace(start, end, count))
        return self.add(" ".join(bytes(round(channel) for channel in step).hex() for step in steps))


class Canvas:
    """Palette indices, as `pixels[y, x]`. With `wrap`, what leaves one edge comes in at the other."""

    def __init__(self, width: int, height: int, fill: int = CLEAR, wrap: str = "") -> None:
        self.width = width
        self.height = height
        self.wrap = wrap
        """The axes that wrap: "", "x", "y" or "xy"."""
        self.pixels: NDArray[np.uint8] = np.full((height, width), fill, np.uint8)
        self.y: Field = np.indices((height, width))[0]
        self.x: Field = np.indices((height, width))[1]

    @staticmethod
    def of(pixels: Field) -> Canvas:
        """A copy of an array of indices, such as a flipped or cropped part of another canvas."""
        canvas = Canvas(pixels.shape[1], pixels.shape[0])
        canvas.pixels[:] = pixels
        return canvas

    def solid(self) -> Mask:
        return np.asarray(self.pixels != CLEAR)

    def holding(self, indices: Ramp) -> Mask:
        return np.isin(self.pixels, indices)

    def offsets(self, x: float, y: float) -> tuple[Field, Field]:
        """From a point to each pixel, the short way round on an axis that wraps."""
        dx, dy = self.x - x, self.y - y
        if "x" in self.wrap:
            dx = (dx + self.width / 2) % self.width - self.width / 2
        if "y" in self.wrap:
            dy = (dy + self.height / 2) % self.height - self.height / 2
        return dx, dy

    def rect(self, x: float, y: float, width: float, height: float) -> Mask:
        dx, dy = self.offsets(x + (width - 1) / 2, y + (height - 1) / 2)
        return np.asarray((abs(dx) < width / 2) & (abs(dy) < height / 2))

    def ellipse(self, x: float, y: float, radius_x: float, radius_y: float | None = None) -> Mask:
        dx, dy = self.offsets(x, y)
        return np.asarray((dx / radius_x) ** 2 + (dy / (radius_y or radius_x)) ** 2 <= 1)

    def polygon(self, points: Points) -> Mask:
        stencil = Image.new("1", (self.width, self.height))
        for copy in self._copies(points):
            ImageDraw.Draw(stencil).polygon(copy, fill=1)
        return np.array(stencil, bool)

    def line(self, points: Points, width: int = 1) -> Mask:
        stencil = Image.new("1", (self.width, self.height))
        for copy in self._copies(points):
            ImageDraw.Draw(stencil).line(copy, fill=1, width=width, joint="curve")
        return np.array(stencil, bool)

    def moved(self, mask: Mask, dx: int, dy: int) -> Mask:
        """`mask & ~moved(mask, 0, 1)` is a shape's top edge."""
        inside = self.rect(0 if "x" in self.wrap else dx, 0 if "y" in self.wrap else dy, self.width, self.height)
        return np.asarray(np.roll(mask, (dy, dx), (0, 1)) & inside)

    def grown(self, mask: Mask) -> Mask:
        """One pixel larger, up, down and sideways."""
        sides = [self.moved(mask, dx, dy) for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))]
        return np.asarray(np.any(sides, axis=0))

    def paint(self, mask: Mask, index: int | Field) -> None:
        self.pixels[:] = np.where(mask, index, self.pixels)

    def shade(self, mask: Mask, ramp: Ramp, level: float | Field, dither: float = 0) -> None:
        """Level 0 is the ramp's first colour and 1 its last. `dither` is the share of each band that is dithered."""
        threshold = BAYER[self.y % 4, self.x % 4] - 0.5
        step = np.floor(level * (len(ramp) - 1) + 0.5 + threshold * dither)
        self.paint(mask, np.array(ramp)[np.clip(step, 0, len(ramp) - 1).astype(int)])

    def step(self, mask: Mask, ramp: Ramp, steps: int) -> None:
        """Moves the pixels that hold a colour of the ramp along it, for a light or a cast shadow."""
        table = np.arange(256)
        table[list(ramp)] = np.array(ramp)[np.clip(np.arange(len(ramp)) + steps, 0, len(ramp) - 1)]
        self.paint(mask, table[self.pixels])

    def dithered(self, level: float | Field) -> Mask:
        """An ordered pattern that covers that share of the pixels."""
        return np.asarray(BAYER[self.y % 4, self.x % 4] < level)

    def outline(self, index: int) -> None:
        """Paints the clear pixels that touch the drawing."""
        self.paint(self.grown(self.solid()) & ~self.solid(), index)

    def stamp(self, art: Canvas, x: int, y: int, flip: bool = False) -> None:
        """Draws the solid pixels of `art` with its top left at x, y."""
        source = art.pixels[:, ::-1] if flip else art.pixels
        xs = (art.x + x) % self.width if "x" in self.wrap else art.x + x
        ys = (art.y + y) % self.height if "y" in self.wrap else art.y + y
        shown = (source != CLEAR) & (xs >= 0) & (xs < self.width) & (ys >= 0) & (ys < self.height)
        self.pixels[ys[shown], xs[shown]] = source[shown]

    def noise(self, seed: int, cell_x: float, cell_y: float | None = None, octaves: int = 1) -> Field:
        """Smooth noise from 0 to 1 with features about a cell in size. It tiles with the canvas."""
        random = np.random.default_rng(seed)
        total = np.zeros((self.height, self.width))
        for octave in range(octaves):
            columns = max(1, round(self.width / cell_x)) * 2**octave
            rows = max(1, round(self.height / (cell_y or cell_x))) * 2**octave
            grid = random.random((rows, columns))
            total += _stretch(_stretch(grid, self.height).T, self.width).T / 2**octave
        return total / (2 - 2.0 ** (1 - octaves))

    def cells(self, centers: Points) -> tuple[Field, Field, Field, Field]:
        """Cuts the canvas into stones: for each pixel, the nearest centre's number, the x and y
        offsets from it, and how much nearer it is than the next (0 on a crack)."""
        offsets = np.array([self.offsets(x, y) for x, y in centers], np.float32)
        distances = np.hypot(offsets[:, 0], offsets[:, 1])
        nearest = distances.argmin(axis=0)
        first, second = np.partition(distances, 1, axis=0)[:2]
        return nearest, offsets[nearest, 0, self.y, self.x], offsets[nearest, 1, self.y, self.x], second - first

    def save(self, path: Path, palette: Palette) -> None:
        """Writes an indexed PNG that keeps the palette's order and alpha."""
        image = Image.fromarray(self.pixels, "P")
        image.putpalette([channel for color in palette.colors for channel in color[:3]])
        image.save(path, optimize=True, transparency=bytes(color[3] for color in palette.colors))

    def _copies(self, points: Points) -> list[list[tuple[int, int]]]:
        xs = (-self.width, 0, self.width) if "x" in self.wrap else (0,)
        ys = (-self.height, 0, self.height) if "y" in self.wrap else (0,)
        return [[(round(x) + dx, round(y) + dy) for x, y in points] for dx in xs for dy in ys]


def _stretch(grid: Field, length: int) -> Field:
    """Resamples the rows smoothly, with the last one leading back to the first."""
    position = np.arange(length) * len(grid) / length
    row = position.astype(int)
    t = (position - row)[:, None]
    t = t * t * (3 - 2 * t)
    return np.asarray(grid[row] * (1 - t) + grid[(row + 1) % len(grid)] * t)


def sprite(drawing: str, key: Mapping[str, int], mirror: bool = False) -> Canvas:
    """One word of `drawing` for each row and one character for each pixel; "." is clear.
    With `mirror`, the drawing is the left half."""
    rows = drawing.split()
    width = max(len(row) for row in rows)
    pixels = np.array([[CLEAR if mark == "." else key[mark] for mark in row.ljust(width, ".")] for row in rows])
    return Canvas.of(np.hstack([pixels, pixels[:, ::-1]]) if mirror else pixels)


def sheet(frames: Sequence[Canvas], columns: int = 0) -> Canvas:
    """Frames in a grid of equal cells, each standing on the middle of its cell's bottom edge."""
    columns = columns or len(frames)
    width, height = max(frame.width for frame in frames), max(frame.height for frame in frames)
    grid = Canvas(width * columns, height * -(-len(frames) // columns))
    for number, frame in enumerate(frames):
        row, column = divmod(number, columns)
        grid.stamp(frame, column * width + (width - frame.width) // 2, (row + 1) * height - frame.height)
    return grid
