"""What the proofs share: a folder to work in, art, and the hblank command."""

from __future__ import annotations

import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
HBLANK = Path(os.environ.get("HBLANK", ROOT / "build/hblank"))
PATIENCE = 600  # Seconds. Only a failing proof waits for it.
ON_A_DISPLAY = ["xvfb-run", "-a", "timeout", str(PATIENCE // 2)]

Pixels = NDArray[Any]


def run(folder: Path, *words: object) -> str:
    done = subprocess.run([str(word) for word in words], cwd=folder, capture_output=True, text=True, timeout=PATIENCE)
    if done.returncode != 0:
        raise AssertionError(f"{words[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def read_rgba(path: Path) -> Pixels:
    with Image.open(path) as image:
        return np.array(image.convert("RGBA"))


def write_noise(path: Path, seed: int, clear: float) -> None:
    """128x128 pixels of 15 colours, so that any slip shows. Entry 0 is clear, and has that part of the pixels."""
    random = np.random.default_rng(seed)
    indices = random.integers(1, 16, (128, 128), np.uint8) * (random.random((128, 128)) >= clear)
    image = Image.fromarray(indices.astype(np.uint8), "P")
    image.putpalette([channel for i in range(32) for channel in (i * 32 % 256, i // 2 * 32 % 256, i * 96 % 256)])
    image.save(path, transparency=0)


class Bench:
    """Has back.png, which is opaque, and front.png. A source is hblank's arguments, or the text of a Lua ROM."""

    def __init__(self, folder: Path, source: str) -> None:
        self.folder = folder
        write_noise(folder / "back.png", 1, 0)
        write_noise(folder / "front.png", 2, 0.5)
        if "\n" in source:
            (folder / "rom.lua").write_text(source)
        self.source = ["rom.lua"] if "\n" in source else source.split()

    def bake(self, target: str, *options: str) -> int:
        """Into the folder `proof`. Gives the first frame."""
        report = run(self.folder, HBLANK, "bake", *self.source, *options, "--for", target, "-o", "proof")
        return int(report.split("Frames ")[1].split("..")[0])

    def render(self, frame: int, *options: str) -> Pixels:
        run(self.folder, HBLANK, "render", *self.source, *options, "--frame", frame, "-o", "render.png")
        return read_rgba(self.folder / "render.png")


class Proof(unittest.TestCase):
    def bench(self, source: str) -> Bench:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return Bench(Path(folder.name), source)

    def check_lines(self, actual: Pixels, expected: Pixels, dots: int = 0) -> None:
        """Each line may have so many wrong dots. On failure, both pictures are left in failed-pictures."""
        self.assertEqual(actual.shape, expected.shape)
        wrong = np.flatnonzero((actual != expected).any(axis=2).sum(axis=1) > dots)
        if wrong.size == 0:
            return
        folder = HBLANK.parent / "failed-pictures"
        folder.mkdir(exist_ok=True)
        Image.fromarray(actual).save(folder / f"{self.id()}.actual.png")
        Image.fromarray(expected).save(folder / f"{self.id()}.expected.png")
        self.fail(f"{wrong.size} lines differ, starting with {wrong[:8].tolist()}; see {folder}")
