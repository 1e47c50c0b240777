"""Seamless fields of numbers, from which the grounds and flames are shaped."""

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]


def noise(rng: np.random.Generator, width: int, height: int, across: float, down: float) -> Field:
    """Smooth, about -1 to 1, with features of about that many pixels."""
    fy, fx = np.fft.fftfreq(height)[:, None], np.fft.fftfreq(width)[None, :]
    spectrum = np.fft.fft2(rng.normal(size=(height, width))) * np.exp(-2 * ((fx * across) ** 2 + (fy * down) ** 2))
    field = np.fft.ifft2(spectrum).real
    return np.asarray((field - field.mean()) / (2 * field.std()))


def scatter(rng: np.random.Generator, width: int, height: int, count: int, apart: float) -> Field:
    """Up to `count` points as rows of x and y, none nearer to another than `apart`."""
    size = np.array([width, height])
    points = rng.random((1, 2)) * size
    for point in rng.random((count * 8, 2)) * size:
        if len(points) < count and np.hypot(*((points - point + size / 2) % size - size / 2).T).min() > apart:
            points = np.vstack([points, point])
    return points


def cells(points: Field, x: Field, y: Field) -> tuple[NDArray[np.int64], Field, Field]:
    """For each pixel: its nearest point, the distance to it, and the distance to that cell's border."""
    height, width = x.shape

    def squared(point: Field) -> Field:
        dx, dy = (x - point[0] + width / 2) % width - width / 2, (y - point[1] + height / 2) % height - height / 2
        return np.asarray(dx * dx + dy * dy)

    first, second = np.full(x.shape, 1e9), np.full(x.shape, 1e9)
    owner = np.zeros(x.shape, dtype=np.int64)
    for number, point in enumerate(points):
        distance = squared(point)
        owner[distance < first] = number
        second = np.minimum(second, np.maximum(first, distance))
        first = np.minimum(first, distance)
    return owner, np.sqrt(first), (np.sqrt(second) - np.sqrt(first)) / 2


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    return np.roll(mask, (dy, dx), (0, 1))


def grown(mask: Mask) -> Mask:
    return mask | shifted(mask, 1, 0) | shifted(mask, -1, 0) | shifted(mask, 0, 1) | shifted(mask, 0, -1)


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
