"""Baked tables make a real console's emulator draw what `hblank render` does, line by line."""

from __future__ import annotations

from typing import Callable, NamedTuple

import numpy as np

import consoles
from bench import Pixels, Proof, run

STRICT_C = ["-std=c99", "-fsyntax-only", "-Wall", "-Werror", "-xc"]
WAVE = "back.png --edge wrap --effect wave"

TWO_PLANES = """
local back, front = add_plane("back.png"), add_plane("front.png")
function on_vblank() back.scroll_y = -3 * frame() end
function on_hblank(line)
  back.scroll_x = line // 40 * frame() * 7
  front.scroll_x = -line * line / 90 - frame()
  front.scroll_y = 20 * math.sin(line / 9 + frame()) * math.min(line // 2, 1)
end
"""

COLORS = """
local front = add_plane("front.png")
function on_vblank() front:palette():cycle(8, 15, frame()) end
function on_hblank(line)
  if line % 2 == 0 then backdrop = rgb(line, 255 - line, frame() * 30) end
  front:palette()[1 + line % 5] = rgb(line * 40 % 256, frame() * 20, line)
end
"""

# As much as the Mega Drive's interrupt may write, in colours that the art lacks. The scroll must keep up.
BUSY = """
local back = add_plane("back.png")
function on_hblank(line)
  back.scroll_y = line * 5 % 13
  for i = 0, 1 do back:palette()[16 + (line * 3 + i) % 7] = rgb(line * 32 % 256, line % 3 * 64, 200) end
end
"""

WINDOWS = """
local back, front = add_plane("back.png"), add_plane("front.png")
function on_hblank(line)
  front.windows_0_left, front.windows_0_right = 2 * line - 40, 300 - line - frame()
  front.windows_0_invert = line > 50
  back.windows_1_left, back.windows_1_right = 2 * line - 60, 310 - line
  back.visible = (line + frame()) % 11 > 1
end
"""


class Machine(NamedTuple):
    target: str
    size: str
    bits: int
    draw: Callable[..., Pixels]
    first_column: int = 0  # Of those that are compared.
    dots: int = 0  # Pixels of a line that may differ.


SNES = Machine("snes", "256x224", 5, consoles.snes)
MEGADRIVE = Machine("megadrive", "256x224", 3, consoles.megadrive)
GBA = Machine("gba", "240x160", 5, consoles.gba)


class Consoles(Proof):
    def check(self, machines: list[Machine], source: str, planes: list[str], frames: list[int], *options: str) -> None:
        for machine in machines:
            with self.subTest(machine.target):
                bench = self.bench(source)
                first = bench.bake(machine.target, "--size", machine.size, *options)
                run(bench.folder, "gcc", *STRICT_C, "-include", "proof/raster_proof.h", "/dev/null")
                for frame in frames:
                    expected = bench.render(first + frame, "--size", machine.size)
                    scale = 8 - machine.bits
                    on_black = expected[..., :3] * (expected[..., 3:] > 0)
                    actual = machine.draw(bench.folder, planes, frame) << scale
                    part = np.s_[:, machine.first_column :]
                    self.check_lines(actual[part], (on_black >> scale << scale)[part], machine.dots)

    def test_a_wave_slides_along_one_table(self) -> None:
        self.check([SNES, MEGADRIVE, GBA], WAVE, ["back"], [0, 31, 71])

    def test_one_frame_of_a_wave(self) -> None:
        self.check([SNES, MEGADRIVE, GBA], WAVE, ["back"], [0], "--frame", "13")

    def test_a_wave_on_both_axes(self) -> None:
        self.check([SNES, MEGADRIVE, GBA], WAVE + ":axis=xy,step=7", ["back"], [5, 40])

    def test_strips_are_runs(self) -> None:
        self.check([SNES, MEGADRIVE, GBA], "back.png --edge wrap --effect strips:amplitude=40", ["back"], [9])

    def test_two_planes_from_a_handler_over_several_banks(self) -> None:
        self.check([SNES, MEGADRIVE, GBA], TWO_PLANES, ["front", "back"], [1, 72, 199], "--frames", "0..199")

    def test_the_backdrop_and_palette(self) -> None:
        # An interrupt's colours land some way into the line, and each leaves a dot.
        late = MEGADRIVE._replace(first_column=200, dots=2)
        self.check([SNES, late, GBA], COLORS, ["front"], [0, 5], "--frames", "0..7")

    def test_a_full_line_of_writes(self) -> None:
        self.check([SNES, MEGADRIVE._replace(dots=2), GBA], BUSY, ["back"], [0], "--frame", "0")

    def test_windows_and_gaps(self) -> None:
        self.check([SNES, GBA], WINDOWS, ["front", "back"], [0, 5], "--frames", "0..7")

    def test_an_iris(self) -> None:
        self.check([SNES, GBA], "back.png --edge wrap --effect iris", ["back"], [20, 45])
