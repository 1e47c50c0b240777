"""Draws two patterns that tile, for a battle's background. Entries 1 to 16 of each cycle."""

from pathlib import Path

import numpy as np
from pixel_art import Canvas, Field, Palette

HERE = Path(__file__).parent


def paint_rings(art: Canvas, palette: Palette, rings: Field, colors: str) -> None:
    ramp = np.array(palette.add(colors))
    art.paint(art.y >= 0, ramp[np.floor(rings).astype(int) % len(ramp)])


def eyes() -> None:
    """Eyes in a brick pattern, each in rings that spread from its lids."""
    art, palette = Canvas(256, 240, wrap="xy"), Palette()
    _, dx, dy, _ = art.cells([(x + row % 2 * 64, row * 60) for row in range(4) for x in (0, 128)])
    lid = np.hypot(dx, abs(dy) + 24) - 39
    paint_rings(
        art,
        palette,
        lid / 1.7,
        "0c0630 140c50 1c1878 1830a0 1058b8 0888c0 10b8b8 60e8c0 "
        "10b8b8 0878b0 1c1878 38107c 701888 b82880 701888 240858",
    )
    ink, *white = palette.add("080420 a878c0 e0c0e0 fff4e8")
    iris = palette.add("a01840 e84828 fc9820 ffe060")
    away = np.hypot(dx, dy)
    art.paint(lid < 2.5, ink)
    art.shade(lid < 0, white, -lid / 6 + dy / 30)
    art.paint((away < 13.5) & (lid < 0), ink)
    art.shade(away < 12, iris, 0.5 + dy / 20 + 0.14 * np.cos(np.arctan2(dy, dx) * 12))
    art.paint(np.hypot(dx * 2.2, dy) < 9, ink)
    art.paint(np.hypot(dx + 5, dy + 5) < 2.3, white[2])
    art.save(HERE / "eyes.png", palette)


def lattice() -> None:
    """Black is clear when it is added."""
    art, palette = Canvas(256, 240, wrap="xy"), Palette()
    across, down = abs(art.x % 64 - 31.5) / 32, abs(art.y % 80 - 39.5) / 40
    paint_rings(
        art,
        palette,
        (across + down) * 16,
        "000000 000000 000000 000000 000000 180010 400820 801828 "
        "c04820 e89030 801828 280418 000000 000000 000000 000000",
    )
    art.save(HERE / "lattice.png", palette)


eyes()
lattice()
