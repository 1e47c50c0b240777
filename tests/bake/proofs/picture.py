"""usage: picture.py FILE. One frame of a wave, as Godot and the three emulators draw it."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from bench import ROOT, Bench, Pixels
from engines import draw_godot
from test_consoles import GBA, MEGADRIVE, SNES

FRAME, GAP = 20, 8


def shot(folder: Path, number: int) -> Pixels:
    bench = Bench(folder, "sea.png --edge wrap --effect wave:amplitude=8")
    with Image.open(ROOT / "assets/sea.png") as sea:
        few = sea.convert("RGB").crop((0, 0, 256, 160 if number == 3 else 224))
    if number == 0:
        few.save(folder / "sea.png")
        bench.bake("godot")
        return draw_godot(folder, ["sea"], few.size, [FRAME])[0][..., :3]

    # The proofs' ROMs have one palette of 15 colours.
    machine = [SNES, MEGADRIVE, GBA][number - 1]
    few = few.quantize(15, Image.Quantize.MAXCOVERAGE)
    art = Image.fromarray(np.array(few) + 1, "P")
    art.putpalette([0, 0, 0, *(few.getpalette() or [])[:45]])
    art.save(folder / "sea.png")
    bench.bake(machine.target, "--size", machine.size)
    return np.array(machine.draw(folder, ["sea"], FRAME) * (255 / (2**machine.bits - 1)), np.uint8)


def main() -> None:
    sheet = Image.new("RGBA", (4 * 256 + 3 * GAP - 16, 224))
    for number in range(4):
        with tempfile.TemporaryDirectory() as folder:
            sheet.paste(Image.fromarray(shot(Path(folder), number)), (number * (256 + GAP), 0))
    sheet.save(sys.argv[1], optimize=True)


if __name__ == "__main__":
    main()
