"""Draws two patterns whose first 12 colours cycle, a monster, and the frames of a battle screen."""

import math
from pathlib import Path

import numpy as np
from pixel_art import Canvas, Field, Mask, Palette, Ramp

HERE = Path(__file__).parent


def save_pattern(name: str, art: Canvas, rings: Field, colors: str) -> None:
    palette = Palette()
    art.paint(art.y >= 0, np.array(palette.add(colors))[np.floor(rings).astype(int) % 12])
    art.save(HERE / name, palette)


def patterns() -> None:
    art = Canvas(128, 128, wrap="xy")
    stars = [art.offsets(x, x) for x in (0, 64)]
    reach = np.min([(abs(dx) ** 0.8 + abs(dy) ** 0.8) ** 1.25 for dx, dy in stars], axis=0)
    save_pattern(
        "diamonds.png",
        art,
        reach / 3.2,
        "10062c 1c0844 300c5c 4c1070 701880 982484 c03c80 701880 4c1070 300c5c 1c0844 10062c",
    )
    art = Canvas(64, 64, wrap="xy")
    rings = np.zeros((64, 64))
    for row in range(-1, 5):
        away = np.hypot(art.offsets(row % 2 * 32, 0)[0], art.y - row * 32 - 32)
        rings = np.where(away < 40, away / 3.34, rings)
    save_pattern(
        "scales.png", art, rings, "000000 000000 000000 000410 001428 003040 085858 20886c 003040 000410 000000 000000"
    )


palette = Palette()
INK, WHITE = palette.add("0c0618 fffcf0")
CAP = palette.add("480c34 8c1838 d03038 f86840 ffa860")
FLESH = palette.add("54345c 98687c d0a498 f4dcb8 fffcf0")
EYE = palette.add("105050 28a060 b0e848")
FRAME = palette.add("181038 5c54a8 b8b8f0")


def solid(art: Canvas, shape: Mask, ramp: Ramp, level: float | Field) -> None:
    art.paint(art.grown(shape), INK)
    art.shade(shape, ramp, level, 0.35)


def ball(art: Canvas, x: float, y: float, radius_x: float, radius_y: float) -> Field:
    """The light on a ball, from the top left."""
    dx, dy = (art.x - x) / radius_x, (art.y - y) / radius_y
    return np.asarray(0.2 + 0.6 * np.sqrt(np.clip(1 - dx**2 - dy**2, 0, 1)) - 0.28 * dx - 0.28 * dy)


def tendril(art: Canvas, x: float, y: float, angle: float, curl: float, length: int) -> None:
    shape = art.x < 0
    for step in range(length):
        shape |= art.ellipse(x, y, 1 + 4.2 * (1 - step / length))
        angle += curl * step / length
        x, y = x + math.cos(angle), y + math.sin(angle)
    solid(art, shape, FLESH, 0.5)
    art.step(shape & ~art.moved(shape, 1, 2), FLESH, 1)
    art.step(shape & ~art.moved(shape, -1, -2), FLESH, -1)


def monster() -> Canvas:
    """A toadstool with one eye."""
    art = Canvas(120, 116)
    out, y = abs(art.x - 59.5), art.y
    for side, turn in ((1, 0), (-1, math.pi)):
        tendril(art, 59.5 + side * 18, 76, turn + side * 0.6, -side * 0.19, 48)
        tendril(art, 59.5 + side * 16, 99, turn + side * 0.7, -side * 0.13, 36)
        tendril(art, 59.5 + side * 7, 100, turn + side * 1.3, -side * 0.16, 17)
    solid(art, art.ellipse(59.5, 46, 51, 11), FLESH, np.where(np.arctan2(y - 34, out) * 24 % 2 < 1, 0, 0.25))
    stalk = (out < np.interp(y, [44, 60, 84, 96, 103, 106], [17, 19, 25, 24, 18, 8])) & (y > 44) & (y < 106)
    solid(art, stalk, FLESH, ball(art, 59.5, 78, 27, 42) - np.clip(58 - y, 0, 20) / 16)

    cap = art.ellipse(59.5, 42, 56, 39) & (y < 46 - 5 * np.cos(out / 20) + np.sin(out / 2.2))
    light = ball(art, 59.5, 40, 57, 41)
    solid(art, cap, CAP, light - 0.06)
    for x, top, wide, high in (
        (38, 18, 10, 6.5),
        (72, 12, 8, 4),
        (86, 29, 10, 7),
        (58, 31, 7, 5),
        (17, 35, 6, 6),
        (107, 40, 3.5, 4),
        (36, 36, 3.5, 2.5),
    ):
        spot = art.ellipse(x, top, wide, high) & cap
        art.step(art.moved(spot, 1, 2), CAP, -1)
        art.shade(spot, FLESH, light + 0.1, 0.35)

    eye = art.ellipse(59.5, 67, 14, 11) & (y > 62 - out * 0.35)
    solid(art, eye, FLESH[2:], ball(art, 59.5, 69, 16, 12) + 0.25)
    solid(art, art.ellipse(59.5, 68, 7) & eye, EYE, (y - 62) / 11)
    art.paint(art.ellipse(59.5, 68, 2, 5.5) | (abs(y - 61 + out * 0.35) < 1.3) & (out < 17), INK)
    art.paint(art.rect(55, 64, 2, 2), WHITE)
    lip = 87 - (out / 8) ** 2
    mouth = (y > lip) & (y < 99 - (out / 4.3) ** 2)
    solid(art, mouth, [INK, *CAP[:3]], (y - 90) / 9)
    art.paint(mouth & (y < lip + 6 - abs(out % 6 - 3) * 1.8), WHITE)
    return art


def frames() -> Canvas:
    art = Canvas(256, 240)
    art.paint((art.y < 40) | (art.y >= 188), INK)
    for box in ((1, 1, 254, 37), (8, 192, 112, 23), (136, 192, 112, 23)):
        x, y, width, height = box
        for inset, color in enumerate((FRAME[1], WHITE, FRAME[1], FRAME[0])):
            art.paint(
                art.grown(art.rect(x + inset + 1, y + inset + 1, width - 2 * inset - 2, height - 2 * inset - 2)), color
            )
    return art


patterns()
monster().save(HERE / "monster.png", palette)
frames().save(HERE / "frames.png", palette)
