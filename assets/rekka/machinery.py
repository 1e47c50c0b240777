"""Machine parts, and walls packed with them."""

from collections.abc import Callable

import numpy as np
from pixel_art import Canvas, Ramp

from colors import GOLD, INK, RED, ROCK, STEEL, glow
from relief import Relief


def pipe(length: int, bore: int, ramp: Ramp, level: float) -> Canvas:
    """Upright, with a flange every 32 pixels."""
    art = Relief(bore + 2, length)
    across = (art.x + 0.5) / art.width
    shine = level + np.interp(across, (0, 0.3, 0.45, 0.8, 1), (-1, 1.9, 0.4, -1.6, -0.8))
    art.tone(art.rect(1, 0, bore, length), ramp, shine, 0.4)
    for y in range(5, length - 4, 32):
        flange = art.rect(0, y, art.width, 4)
        art.seat(flange, 1)
        art.tone(flange, STEEL, shine + (art.y == y))
    return art


def conduit(length: int, bore: int) -> Canvas:
    """An upright glass tube, down which light flows."""
    art = Relief(bore + 4, length)
    off = np.abs(art.x + 0.5 - art.width / 2)
    art.tone(art.x >= 0, STEEL, np.where(art.x < 2, 4.0, 2.0))
    art.lamp(art.rect(2, 0, bore, length), 3.2 - 5.6 * off / bore, (art.y + off * 1.5) / 4)
    for y in range(12, length - 5, 32):
        art.plate(art.rect(0, y, art.width, 5), STEEL, 3)
    return art


def girder(length: int, depth: int, ramp: Ramp, level: int) -> Canvas:
    """A level truss that can be seen through."""
    art = Relief(length, depth + 2)
    zigzag = np.abs(art.x % 32 - 16) / 16 * (depth - 4) + 3
    art.plate((np.abs(art.y - zigzag) < 2.3) & art.rect(0, 2, length, depth - 2), ramp, level - 1)
    for y in (1, depth - 3):
        art.plate(art.rect(0, y, length, 4), ramp, level)
    for x in range(12, length, 32):
        art.plate(art.rect(x, 1, 9, 6), STEEL, 3)
        art.rivet(x + 4, 3, STEEL[6])
    return art


def _panel(art: Relief) -> None:
    art.plate(art.box(5, 5, art.width - 10, art.height - 10, 3), STEEL, 3.3 - 1.6 * art.y / art.height)
    for x in range(8, art.width - 11, 6):
        art.lamp(art.rect(x, 8, 3, 2), 2, art.x * 0 + x // 6)


def _vent(art: Relief) -> None:
    hole = art.rect(5, 5, art.width - 10, art.height - 10)
    art.lamp(hole, 2.4 - 4 * np.abs(art.x / art.width - 0.5), art.y / 5)
    art.tone(hole & (art.y % 5 < 3), STEEL, 4 - 2 * (art.y % 5))


def _turbine(art: Relief) -> None:
    x, y, size = art.width / 2, art.height / 2, min(art.width, art.height) / 2 - 2
    turn = np.arctan2(art.y - y, art.x - x) * 8 / np.pi + art.radius(x, y) / 4
    art.bulge(art.oval(x, y, size), STEEL, 3, 3, 2)
    art.lamp(art.oval(x, y, size - 4), 3.2 - 2.4 * art.radius(x, y) / (size - 4), turn)
    art.paint(art.oval(x, y, size - 4) & (turn % 2 < 0.7), INK)
    art.bulge(art.oval(x, y, size / 3.5), STEEL, 3, 3)


def _pipes(art: Relief) -> None:
    art.paint(art.rect(2, 2, art.width - 4, art.height - 4), INK)
    for number, x in enumerate(range(3, art.width - 9, 9)):
        art.stamp(pipe(art.height - 4, 6, ROCK if number % 2 else STEEL, 3), x, 2)


def _tank(art: Relief) -> None:
    body = art.box(4, 3, art.width - 8, art.height - 6, 4)
    art.bulge(body, ROCK, 3, 8, 2)
    for y in (8, art.height - 11):
        art.bulge(art.rect(3, y, art.width - 6, 3), STEEL, 3, 2)


def _hatch(art: Relief) -> None:
    frame = art.rect(3, 3, art.width - 6, art.height - 6)
    art.paint(frame, np.where((art.x + art.y) % 8 < 4, GOLD[2], INK))
    door = art.rect(8, 8, art.width - 16, art.height - 16)
    teeth = art.x + 2 * (art.y // 4 % 2) - art.width / 2
    art.plate(door & (teeth < 0), STEEL, 2)
    art.plate(door & (teeth > 0), STEEL, 2)


_MODULES: tuple[Callable[[Relief], None], ...] = (_panel, _vent, _pipes, _tank, _hatch, _turbine, _vent, _pipes)


def wall(rng: np.random.Generator, width: int, height: int) -> Canvas:
    """Both sizes are multiples of 8, and at least 24."""
    if height > 56 and height >= width:
        cut = 8 * int(rng.integers(3, height // 8 - 2))
        return Canvas.of(np.vstack([wall(rng, width, part).pixels for part in (cut, height - cut)]))
    if width > 48:
        cut = 8 * int(rng.integers(3, width // 8 - 2))
        return Canvas.of(np.hstack([wall(rng, part, height).pixels for part in (cut, width - cut)]))
    art = Relief(width, height, INK)
    art.plate(art.rect(0, 0, width - 1, height - 1), STEEL, 2)
    for x, y in ((2, 2), (width - 4, 2), (2, height - 4), (width - 4, height - 4)):
        art.rivet(x, y, STEEL[5])
    square = width >= 32 and abs(width - height) <= 8 and rng.random() < 0.5
    (_turbine if square else _MODULES[int(rng.integers(len(_MODULES)))])(art)
    return art


def reactor(size: int) -> Canvas:
    """A round well of light, held by eight clamps."""
    art = Relief(size, size)
    middle = size / 2
    radius, turn = art.radius(middle, middle), np.arctan2(art.y + 0.5 - middle, art.x + 0.5 - middle) * 4 / np.pi
    art.plate(radius < middle - 2, STEEL, 2, 3)
    art.lamp((radius < middle - 8) & (radius > middle - 11), 1, turn * 4)
    art.bulge((radius < middle - 14) & (radius > middle - 22), STEEL, 3, 4)
    art.lamp(radius < middle - 23, 3.3 - 3 * radius / (middle - 23), radius / 2 + turn * 3)
    clamps = (np.abs(turn % 1 - 0.5) * radius < 4.5) & (radius > middle - 27) & (radius < middle - 3)
    art.plate(clamps, RED, 1.8, 2, 2)
    art.paint(clamps & (np.abs(radius - middle + 12) < 1.5), glow(2, turn))
    return art
