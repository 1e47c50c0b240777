"""A canvas on which shapes are stacked as lit, outlined solids."""

import numpy as np
from pixel_art import Canvas, Field, Mask, Ramp

from colors import DARKER, INK, glow


def inset(mask: Mask, limit: int) -> Field:
    """How far inside the mask each pixel is, up to the limit."""
    depth = np.where(mask, float(limit), 0.0)
    for _ in range(limit):
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)):
            depth = np.minimum(depth, np.roll(depth, (dy, dx), (0, 1)) + np.hypot(dx, dy))
    return depth


def lit(height: Field) -> Field:
    """How much a surface faces the light, which is at the top left: about -1 to 1."""
    dx = (np.roll(height, -1, 1) - np.roll(height, 1, 1)) / 2
    dy = (np.roll(height, -1, 0) - np.roll(height, 1, 0)) / 2
    return np.asarray((0.8 * dx + 1.1 * dy) / np.sqrt(1 + dx * dx + dy * dy))


def both(mask: Mask) -> Mask:
    return mask | mask[:, ::-1]


def turned(art: Canvas) -> Canvas:
    return Canvas.of(art.pixels.T)


class Relief(Canvas):
    """A level counts steps along a ramp. Centres lie between pixels, so that even sizes come out symmetric."""

    def box(self, x: float, y: float, width: float, height: float, corner: int) -> Mask:
        """A rectangle with its corners cut off."""
        dx, dy = self.offsets(x + (width - 1) / 2, y + (height - 1) / 2)
        return self.rect(x, y, width, height) & (abs(dx) + abs(dy) < (width + height) / 2 - corner)

    def radius(self, x: float, y: float) -> Field:
        return np.asarray(np.hypot(*self.offsets(x - 0.5, y - 0.5)))

    def oval(self, x: float, y: float, across: float, down: float | None = None) -> Mask:
        return self.ellipse(x - 0.5, y - 0.5, across, down)

    def pair(self, *corners: float) -> Mask:
        """A polygon and its mirror image. The corners are x, y, x, y and so on, with x from the middle."""
        return both(self.polygon([(self.width // 2 + x, y) for x, y in zip(corners[::2], corners[1::2])]))

    def rough(self, seed: int, across: float, down: float) -> Field:
        """Noise from about -1 to 1."""
        return np.asarray(self.noise(seed, across * 1.3, down * 1.3, 2) * 3 - 1.5)

    def checker(self) -> Field:
        return np.asarray((self.x + self.y) % 2 - 0.5)

    def tone(self, mask: Mask, ramp: Ramp, level: Field, dither: float = 0) -> None:
        self.shade(mask, ramp, (level + dither * self.checker()) / (len(ramp) - 1))

    def darken(self, mask: Mask) -> None:
        self.paint(mask, DARKER[self.pixels])

    def seat(self, mask: Mask, shadow: int) -> None:
        """The outline and cast shadow of something about to be drawn."""
        rim = self.grown(mask)
        self.darken(self.moved(rim, (shadow + 1) // 2, shadow) | self.moved(rim, shadow // 2, (shadow + 1) // 2))
        self.paint(rim, INK)

    def plate(self, mask: Mask, ramp: Ramp, level: float | Field, bevel: int = 1, shadow: int = 1) -> None:
        """Flat, with a bevelled edge."""
        self.seat(mask, shadow)
        self.tone(mask, ramp, np.maximum(level + 2.2 * lit(inset(mask, bevel)), 1), 0.2)

    def bulge(self, mask: Mask, ramp: Ramp, level: float | Field, depth: int, shadow: int = 1) -> None:
        """Rounded and glossy."""
        self.seat(mask, shadow)
        light = lit(np.sqrt(depth**2 - (depth - inset(mask, depth)) ** 2))
        self.tone(mask, ramp, np.maximum(level + 2.0 * light + 0.6 * (light > 0.7), 1), 0.3 if depth > 4 else 0)

    def lamp(self, mask: Mask, ring: int | Field, phase: Field) -> None:
        self.paint(self.grown(mask), INK)
        self.paint(mask, glow(ring, phase))

    def rivet(self, x: int, y: int, color: int) -> None:
        self.paint(self.rect(x, y, 1, 1), color)
        self.paint(self.rect(x + 1, y + 1, 1, 1), INK)

    def mount(self, part: Canvas, x: int, y: int, shadow: int) -> None:
        """Stamps a part with an outline and a shadow."""
        layer = Canvas(self.width, self.height, wrap=self.wrap)
        layer.stamp(part, x, y)
        self.seat(layer.solid(), shadow)
        self.stamp(layer, 0, 0)
