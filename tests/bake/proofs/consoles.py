"""Builds a ROM around baked tables, and runs it in an emulator.

Each function takes a folder with the bake, `proof`, and the planes' PNGs from the front. Those share a palette of 16
colours, and repeat to fill 256x256. It gives the screen, with the machine's own number of bits in each channel.
"""

from __future__ import annotations

import ctypes
import sysconfig
from ctypes import CFUNCTYPE, c_bool, c_char_p, c_size_t, c_uint, c_void_p
from pathlib import Path
from typing import Callable

import numpy as np
from PIL import Image

from bench import HERE, ON_A_DISPLAY, Pixels, read_rgba, run

MAP_BYTES = 2048


def write_art(
    folder: Path, planes: list[str], order: str, first_tile: int, pack_tile: Callable[[Pixels], bytes], gap: int = 0
) -> Pixels:
    """vram.bin has two maps, `gap` bytes apart, and then the tiles from `first_tile`. Gives the palette."""
    tiles = {pack_tile(np.zeros((8, 8), np.uint8)): first_tile}
    maps = np.full((2, 32, 32), first_tile, order + "u2")
    for cells, plane in zip(maps, planes):
        with Image.open(folder / f"{plane}.png") as image:
            indices = np.array(image)
            palette: Pixels = np.array((image.getpalette() or [])[:48], np.uint8).reshape(16, 3)
        for row, column in np.ndindex(32, 32):
            tile = np.roll(indices, (-8 * row, -8 * column), (0, 1))[:8, :8]
            cells[row, column] = tiles.setdefault(pack_tile(tile), first_tile + len(tiles))
    start = maps[0].tobytes() + bytes(gap) + maps[1].tobytes()
    (folder / "vram.bin").write_bytes(start + bytes(4096 if first_tile == 0 else 0) + b"".join(tiles))
    palette[0] = 0
    return palette


def write_colors(folder: Path, levels: Pixels, shifts: list[int], order: str) -> None:
    (folder / "colors.bin").write_bytes((levels.astype(int) << shifts).sum(axis=1).astype(order + "u2").tobytes())


class Game(ctypes.Structure):
    _fields_ = [("path", c_char_p), ("data", c_char_p), ("size", c_size_t), ("meta", c_char_p)]


def run_libretro(core_name: str, rom: Path) -> Pixels:
    """The picture after some frames, with five bits a channel."""
    core = ctypes.CDLL(f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}/libretro/{core_name}_libretro.so")
    set_pixel_format, get_log_interface = 10, 27
    pictures: list[Pixels] = []
    ignore = CFUNCTYPE(c_size_t)(lambda: 0)

    def answer(question: int, data: int) -> bool:
        if question == get_log_interface:
            c_void_p.from_address(data).value = ctypes.cast(ignore, c_void_p).value
        return question in (set_pixel_format, get_log_interface)

    def show(data: int, width: int, height: int, pitch: int) -> None:
        wide = pitch >= 4 * width  # XRGB8888, or else RGB565.
        rows = np.frombuffer(ctypes.string_at(data, pitch * height), "u4" if wide else "u2").reshape(height, -1)
        pictures.append((rows[:, :width, None] >> np.array([19, 11, 3] if wide else [11, 6, 0]) & 31).astype(np.uint8))

    callbacks = {
        "environment": CFUNCTYPE(c_bool, c_uint, c_void_p)(answer),
        "video_refresh": CFUNCTYPE(None, c_void_p, c_uint, c_uint, c_size_t)(show),
        **dict.fromkeys(["audio_sample", "audio_sample_batch", "input_poll", "input_state"], ignore),
    }
    for name, callback in callbacks.items():
        getattr(core, f"retro_set_{name}")(callback)
    core.retro_init()
    data = rom.read_bytes()
    assert core.retro_load_game(ctypes.byref(Game(bytes(rom), data, len(data), None))) & 0xFF
    for _ in range(8):
        core.retro_run()
    core.retro_unload_game()
    core.retro_deinit()
    return pictures[-1]


def link_with_gnu(folder: Path, tools: str, program: str, planes: list[str], frame: int, *places: str) -> Path:
    symbols = [f"--defsym=FRAME={frame}", f"--defsym=PLANES={len(planes)}"]
    cpu = "-m68000" if "m68k" in tools else "-mcpu=arm7tdmi"
    run(folder, f"{tools}-as", cpu, *symbols, HERE / program, "-o", "main.o")
    run(folder, f"{tools}-as", cpu, "proof/raster_proof.s", "-o", "tables.o")
    run(folder, f"{tools}-ld", *places, "main.o", "tables.o", "-o", "rom.elf")
    run(folder, f"{tools}-objcopy", "-O", "binary", "rom.elf", "rom.bin")
    return folder / "rom.bin"


def snes(folder: Path, planes: list[str], frame: int) -> Pixels:
    def pack(tile: Pixels) -> bytes:
        bits = np.stack([np.packbits(tile >> plane & 1, axis=1)[:, 0] for plane in range(4)], axis=1)
        return bytes(bits[:, :2].flat) + bytes(bits[:, 2:].flat)

    write_colors(folder, write_art(folder, planes, "<", 0, pack) >> 3, [0, 5, 10], "<")
    run(folder, "ca65", f"-DFRAME={frame}", f"-DPLANES={len(planes)}", HERE / "snes.s", "-o", "main.o")
    run(folder, "ca65", "proof/raster_proof.s", "-o", "tables.o")
    run(folder, "ld65", "-C", HERE / "snes.cfg", "main.o", "tables.o", "-o", "rom.sfc")
    return run_libretro("bsnes_mercury_accuracy", folder / "rom.sfc")[:, ::2]  # It draws each pixel twice.


def gba(folder: Path, planes: list[str], frame: int) -> Pixels:
    palette = write_art(folder, planes, "<", 256, lambda tile: bytes((tile[:, ::2] | tile[:, 1::2] << 4).flat))
    write_colors(folder, palette >> 3, [0, 5, 10], "<")
    return run_libretro("mgba", link_with_gnu(folder, "arm-none-eabi", "gba.s", planes, frame, "-Ttext=0x08000000"))


def megadrive(folder: Path, planes: list[str], frame: int) -> Pixels:
    palette = write_art(folder, planes, ">", 320, lambda tile: bytes((tile[:, ::2] << 4 | tile[:, 1::2]).flat), 6144)
    write_colors(folder, palette >> 5, [1, 5, 9], ">")
    rom = link_with_gnu(folder, "m68k-linux-gnu", "megadrive.s", planes, frame, "-Ttext=0", "-Tbss=0xFF0000")
    run(folder, *ON_A_DISPLAY, "sh", HERE / "blastem.sh", rom)
    top, left = 11, 13  # The border.
    picture = read_rgba(folder / "blastem.png")[top : top + 224, left : left + 256, :3]
    levels = np.array([0, 49, 87, 119, 146, 174, 206, 255])
    nearest: Pixels = np.abs(picture[..., None] - levels).argmin(axis=3).astype(np.uint8)
    return nearest
