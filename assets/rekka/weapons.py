"""Bullets, shots, items and explosions."""

import numpy as np
from pixel_art import Canvas, Field, Ramp, sheet, sprite

from colors import BLUE, GOLD, INK, ORANGE, PINK, RED, ROCK, STEEL, VIOLET, WHITE
from relief import Relief, lit


def _hot(art: Relief, distance: Field, ramp: Ramp) -> Canvas:
    """White in the middle and outlined, so that it shows on any ground. The distance is 1 at the rim."""
    art.paint(art.grown(distance <= 1), INK)
    for reach, color in ((1, ramp[-2]), (0.68, ramp[-1]), (0.48, WHITE)):
        art.paint(distance <= reach, color)
    return art


def bullets() -> Canvas:
    """Two rows of needles, each turning half a circle from "right" towards "down"; then the round ones."""
    needles, rounds = [], []
    for step in range(32):
        art, turn = Relief(12, 12), step * np.pi / 16
        x, y = art.x - 5.5, art.y - 5.5
        along, across = x * np.cos(turn) + y * np.sin(turn), y * np.cos(turn) - x * np.sin(turn)
        needles.append(_hot(art, np.hypot(along / 5.3, across / 2.2), PINK if step < 16 else (ORANGE, GOLD[4])))
    for ramp, size in ((PINK, 3.1), (VIOLET, 3.1), ((ORANGE, GOLD[4]), 3.1), (PINK, 5.0)):
        art = Relief(12, 12)
        rounds.append(_hot(art, art.radius(6, 6) / size, ramp))
    return sheet(needles + rounds, 16)


def shots() -> Canvas:
    """A twin bolt, bolts that lean left and right, and a wingman's crescent."""
    art = [Relief(16, 24) for _ in range(4)]
    x, y = art[0].x - 7.5, art[0].y
    length = np.where(y < 6, (6 - y) / 5.5, (y - 6) / 17)
    shapes = [np.hypot((np.abs(x) - 3.5) / 2.7, length)]
    shapes += [np.hypot((x + lean * (y - 10) * 0.22) / 2.7, length) for lean in (-1, 1)]
    shapes += [np.hypot(x / 7, (y - 7 - x * x / 6) / 3.6)]
    for frame, distance in zip(art, shapes):
        frame.tone(distance <= 1, (*BLUE[2:], WHITE), 5.1 - 4.3 * distance - np.maximum(y - 9, 0) / 9)
    return sheet(art)


def items() -> Canvas:
    """Power and bomb, each dim then bright."""
    frames = []
    for ramp, letter in ((BLUE, "### ##.# ##.# ### ## ##"), (RED, "### ##.# ### ##.# ##.# ###")):
        for bright in (0, 1):
            art = Relief(16, 16)
            art.plate(art.box(1, 1, 14, 14, 3), GOLD if bright else STEEL, 6 - 2 * bright)
            art.plate(art.box(4, 3, 8, 10, 1) | art.rect(3, 4, 10, 8), ramp, 2.6 + 0.6 * bright, 1, 0)
            art.stamp(sprite(letter, {"#": WHITE}), 6, 5)
            frames.append(art)
    return sheet(frames)


def spark() -> Canvas:
    """Blue, like all that cannot hurt the player."""
    frames = [Relief(12, 12) for _ in range(5)]
    for art, size in zip(frames, (2.1, 2.5, 2.1, 1.7, 1.1)):
        reach = np.sqrt(abs(art.x - 6)) + np.sqrt(abs(art.y - 6))
        art.tone(reach < size, (*BLUE[3:], WHITE), 1.2 * size - reach + 0.6)
    return sheet(frames)


def explosion(rng: np.random.Generator, size: int) -> Canvas:
    """Twelve frames: a star, billows of fire that hollow out, and smoke."""
    fire = (ROCK[2], ROCK[3], RED[2], RED[3], RED[4], ORANGE, GOLD[4], GOLD[5], WHITE)
    middle = size / 2
    puffs = [(turn * 2.4, np.sqrt((turn + 0.3) / 13), rng.uniform(0.8, 1.2)) for turn in range(13)]
    grain = Relief(size, size).rough(size, size / 8, size / 8)
    frames = []
    for t in np.linspace(0, 1, 12):
        art = Relief(size, size)
        radius, spread = art.radius(middle, middle), middle * (0.45 + 0.55 * t**0.35)
        height = np.zeros_like(radius)
        for turn, out, girth in puffs:
            flung = out * spread * 0.66
            to_puff = art.radius(middle + np.cos(turn) * flung, middle + np.sin(turn) * flung)
            height = np.maximum(height, np.sqrt(np.maximum((spread * 0.32 * girth) ** 2 - to_puff**2, 0)))
        thick = height / (spread * 0.32)
        cloud = (height > 0) & (thick + 0.4 * grain + 0.5 * radius / spread > 3.1 * t - 1.55)
        art.paint(art.grown(cloud), RED[1] if t < 0.6 else INK)
        art.tone(cloud, fire, 7.6 - 8.2 * t + 2.4 * thick + 1.5 * lit(height) - 2.4 * radius / spread, 0.4)
        if t == 0:
            dx, dy = np.abs(art.x + 0.5 - middle), np.abs(art.y + 0.5 - middle)
            art.paint(np.sqrt(dx) + np.sqrt(dy) < np.sqrt(middle) * (1.15 + t), WHITE)
        elif t < 0.3:
            art.paint(np.abs(radius - middle * (0.7 + t)) < 0.6, GOLD[5])
        frames.append(art)
    return sheet(frames)
