"""A canvas of palette indices on which shapes are stacked as lit, outlined solids. Its edges wrap."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from colors import CLEAR, DARKER, INK, Ramp, glow
from fields import Field, Mask, grown, inset, lit, shifted

Pixels = NDArray[np.uint8]


class Relief:
    def __init__(self, width: int, height: int, fill: int = CLEAR) -> None:
        self.width, self.height = width, height
        self.pixels: Pixels = np.full((height, width), fill, dtype=np.uint8)
        self.y, self.x = np.indices((height, width), dtype=np.float64)
        self.checker: Field = (self.x + self.y) % 2 - 0.5

    def box(self, x: float, y: float, width: float, height: float, corner: int = 0) -> Mask:
        dx = np.minimum(self.x - x, x + width - 1 - self.x)
        dy = np.minimum(self.y - y, y + height - 1 - self.y)
        return np.asarray((dx >= 0) & (dy >= 0) & (dx + dy >= corner))

    def radius(self, x: float, y: float) -> Field:
        return np.asarray(np.hypot(self.x + 0.5 - x, self.y + 0.5 - y))

    def oval(self, x: float, y: float, across: float, down: float | None = None) -> Mask:
        return np.asarray(np.hypot((self.x + 0.5 - x) / across, (self.y + 0.5 - y) / (down or across)) <= 1)

    def polygon(self, *corners: float) -> Mask:
        """The corners are x, y, x, y and so on."""
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon(corners, fill=1, outline=1)
        return np.array(image)

    def pair(self, *corners: float) -> Mask:
        """A polygon whose x counts outwards from the middle, and its mirror image."""
        return both(self.polygon(*(value + (0 if i % 2 else self.width // 2) for i, value in enumerate(corners))))

    def paint(self, mask: Mask, color: "int | Pixels") -> None:
        self.pixels = np.where(mask, color, self.pixels).astype(np.uint8)

    def darken(self, mask: Mask) -> None:
        self.paint(mask, DARKER[self.pixels])

    def shade(self, mask: Mask, ramp: Ramp, level: Field, dither: float = 0) -> None:
        steps = np.clip(np.rint(level + dither * self.checker), 0, len(ramp) - 1).astype(int)
        self.paint(mask, np.array(ramp, dtype=np.uint8)[steps])

    def seat(self, mask: Mask, shadow: int) -> None:
        """The outline and cast shadow of something about to be drawn."""
        rim = grown(mask)
        if shadow:
            self.darken(shifted(rim, (shadow + 1) // 2, shadow) | shifted(rim, shadow // 2, (shadow + 1) // 2))
        self.paint(rim, INK)

    def plate(self, mask: Mask, ramp: Ramp, level: "float | Field", bevel: int = 1, shadow: int = 1) -> None:
        """Flat, with a bevelled edge."""
        self.seat(mask, shadow)
        self.shade(mask, ramp, np.maximum(level + 2.2 * lit(inset(mask, bevel)), 1), 0.2)

    def bulge(self, mask: Mask, ramp: Ramp, level: "float | Field", depth: int, shadow: int = 1) -> None:
        """Rounded and glossy."""
        self.seat(mask, shadow)
        light = lit(np.sqrt(depth**2 - (depth - inset(mask, depth)) ** 2))
        self.shade(mask, ramp, np.maximum(level + 2.0 * light + 0.6 * (light > 0.7), 1), 0.3 if depth > 4 else 0)

    def lamp(self, mask: Mask, ring: "int | Field", phase: Field) -> None:
        self.paint(grown(mask), INK)
        self.paint(mask, glow(ring, phase))

    def rivet(self, x: int, y: int, ramp: Ramp, level: int) -> None:
        self.pixels[y % self.height, x % self.width] = ramp[level]
        self.pixels[(y + 1) % self.height, (x + 1) % self.width] = INK

    def paste(self, other: Pixels, x: int, y: int, shadow: int = 0) -> None:
        layer = np.zeros_like(self.pixels)
        layer[: other.shape[0], : other.shape[1]] = other
        layer = np.roll(layer, (y, x), (0, 1))
        if shadow:
            self.seat(layer != CLEAR, shadow)
        self.paint(layer != CLEAR, layer)


def both(mask: Mask) -> Mask:
    return mask | mask[:, ::-1]


def sheet(rows: Sequence[Sequence[Pixels]]) -> Pixels:
    return np.vstack([np.hstack(row) for row in rows])
