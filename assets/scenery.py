"""Clouds, mountains, trees and rocks for the demos' landscapes. The light comes from the top left."""

from __future__ import annotations

import numpy as np

from pixel_art import Canvas, Mask, Ramp


def top_edge(canvas: Canvas, mask: Mask, depth: int = 1) -> Mask:
    return mask & ~canvas.moved(mask, 0, depth)


def left_edge(canvas: Canvas, mask: Mask, depth: int = 1) -> Mask:
    return mask & ~canvas.moved(mask, depth, 0)


def stars(canvas: Canvas, seed: int, count: int, bottom: int, dim: int, bright: int) -> None:
    random = np.random.default_rng(seed)
    for number in range(count):
        star = canvas.rect(int(random.integers(canvas.width)), int(bottom * random.random() ** 1.6), 1, 1)
        if number % 12 == 0:
            canvas.paint(canvas.grown(star), dim)
        canvas.paint(star, bright if number % 3 == 0 else dim)


def moon(canvas: Canvas, x: int, y: int, radius: int, ramp: Ramp) -> None:
    disc = canvas.ellipse(x, y, radius + 0.4)
    canvas.paint(disc, ramp[-1])
    for dx, dy, size in (
        (-0.3, -0.35, 0.24),
        (0.1, -0.45, 0.16),
        (0.4, -0.05, 0.26),
        (-0.5, 0.1, 0.13),
        (0.1, 0.5, 0.1),
    ):
        canvas.paint(canvas.ellipse(x + dx * radius, y + dy * radius, size * radius, size * radius * 0.8), ramp[-2])
    canvas.paint(disc & ~canvas.ellipse(x - radius * 0.12, y - radius * 0.1, radius), ramp[-2])


def cumulus(canvas: Canvas, seed: int, x: float, base: int, width: float, height: float, ramp: Ramp) -> None:
    """A heap of puffs on a flat base, in four colours."""
    random = np.random.default_rng(seed)
    puffs = []
    for along in np.linspace(-1, 1, int(width / (2 + height / 5))):
        reach = height * (1 - 0.72 * abs(along) ** 1.4)
        radius = max(2.0, reach * random.uniform(0.2, 0.36))
        puffs.append((x + along * width / 2, base - (reach - radius) * random.uniform(0.55, 1), radius))
        puffs.append((x + along * width / 2 - 3, base - reach * random.uniform(0.3, 0.5), radius))
        puffs.append((x + along * width / 2 + 2, base - radius * random.uniform(0, 0.8), radius * 0.9))
    whole = np.zeros_like(canvas.solid())
    for px, py, radius in sorted(puffs, key=lambda puff: float(puff[1])):
        puff = canvas.ellipse(px, py, radius * 1.3, radius) & (canvas.y <= base)
        high = int(base - py > height * 0.2)
        canvas.paint(puff & (~whole | (canvas.y > py)), ramp[high])
        canvas.paint(
            puff & canvas.ellipse(px - radius * 0.2, py - radius * 0.3, radius * 1.3, radius * 0.85), ramp[high + 1]
        )
        if high:
            canvas.paint(
                puff & canvas.ellipse(px - radius * 0.4, py - radius * 0.5, radius * 1.1, radius * 0.7), ramp[3]
            )
        whole |= puff
    canvas.paint(canvas.ellipse(x + 3, base, width * 0.58, 1.4), ramp[0])


def stratus(canvas: Canvas, seed: int, x: float, y: int, width: float, ramp: Ramp) -> None:
    """A long thin cloud in three colours, lit from below by a low sun."""
    random = np.random.default_rng(seed)
    cloud = canvas.ellipse(x, y, width / 2, 1.3)
    for _ in range(int(width / 9)):
        along = random.uniform(-0.3, 0.3)
        rise = random.uniform(-2, 5) * (1 - abs(along) * 2)
        cloud |= canvas.ellipse(
            x + along * width, round(y - rise), width * random.uniform(0.08, 0.2), random.uniform(1.2, 2.6)
        )
    canvas.paint(cloud, ramp[0])
    canvas.paint(cloud & ~canvas.moved(cloud, 2, -3), ramp[1])
    canvas.paint(cloud & ~canvas.moved(cloud, 0, -1), ramp[2])


def mountain(canvas: Canvas, seed: int, x: int, top: int, base: int, slope: float, rock: Ramp, snow: Ramp = ()) -> Mask:
    """A peak with gullies that fan out from its summit. Both ramps have four colours."""
    dx, dy = canvas.offsets(x, top)
    crags = canvas.noise(seed, 16, canvas.height, 3) - 0.5
    shape = (dy >= (abs(dx) / slope) ** 0.93 * 1.25 + crags * np.minimum(abs(dx), 13)) & (canvas.y <= base)
    zigzag = (canvas.noise(seed + 1, 30, 7, 2) - 0.5) * np.minimum(dy, 16)
    fan = (dx + zigzag * 0.8) / (np.maximum(dy, 0) + 7) / slope
    folds = np.random.default_rng(seed).random(36) * 0.6 + np.arange(36) % 2 * 0.4
    gully = np.interp(fan, np.linspace(-2.5, 2.5, 36), folds)
    crease = gully + (canvas.noise(seed + 2, 4, 5) - 0.5) * 0.4
    lit = np.where(fan < 0.05, 2 + (crease > 0.4) - (crease < 0.24), 0 + (crease > 0.6))
    canvas.shade(shape, rock, lit / 3)
    if snow:
        canvas.shade(shape & (dy < (base - top) * (0.16 + 0.5 * crease)), snow, lit / 3)
    return np.asarray(shape)


def pine(canvas: Canvas, x: int, base: int, height: int, ramp: Ramp) -> None:
    """In three colours."""
    dx, dy = canvas.offsets(x, base - height)
    tier = 3 + height // 12
    reach = dy * 0.2 + dy % tier * 0.55 * np.minimum(1, (dy + 2) / 9)
    tree = (dy >= 0) & (dy <= height) & (abs(dx) <= reach)
    canvas.paint(tree, ramp[0])
    canvas.paint(tree & (dx < reach * 0.3) & ((dy + dx // 2 % 2) % tier > 0), ramp[1])
    canvas.paint(tree & (dx < -reach * 0.35) & (dy % tier > tier * 0.3), ramp[2])


def foliage(canvas: Canvas, seed: int, x: float, y: float, width: float, height: float, ramp: Ramp) -> None:
    """A crown of leaf clumps, with radii `width` and `height`."""
    random = np.random.default_rng(seed)
    canvas.paint(canvas.ellipse(x, y, width * 0.9, height * 0.9), ramp[0])
    spots = random.uniform(-1, 1, (int(width * height / 2.2) + 4, 2))
    for across, down in sorted(spots[np.hypot(*spots.T) < 1], key=lambda spot: -float(spot[1])):
        px, py, radius = round(x + across * width), round(y + down * height), random.uniform(1.6, 3)
        light = np.clip(0.48 - 0.42 * down - 0.2 * across + random.uniform(-0.12, 0.12), 0, 0.999)
        tone = int(light * (len(ramp) - 1))
        canvas.paint(canvas.ellipse(px, py, radius * 1.25, radius), ramp[tone])
        canvas.paint(canvas.ellipse(px - 0.5, py - 1, radius, radius * 0.6), ramp[tone + 1])


def rocks(canvas: Canvas, seed: int, mask: Mask, size: int, ramp: Ramp, light: float = 0.5) -> None:
    """Fills the mask with boulders about `size` across."""
    random = np.random.default_rng(seed)
    grid = [(x, y) for x in range(0, canvas.width, size) for y in range(0, canvas.height, size * 2 // 3)]
    centers = [(x + random.uniform(0, size), y + random.uniform(0, size * 0.6)) for x, y in grid if mask[y, x]]
    number, dx, dy, crack = canvas.cells(centers)
    facet = np.digitize((dx * 0.6 + dy) / size, [-0.18, 0.2])
    canvas.shade(mask, ramp, light + (1 - facet) * 0.24 + random.uniform(-0.12, 0.12, len(centers))[number])
    canvas.paint(mask & (crack < 1.1), ramp[0])
