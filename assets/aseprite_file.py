"""Saves canvases as the layers of an indexed Aseprite file of one frame."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Mapping
from pathlib import Path

from pixel_art import Canvas, Palette


def _chunk(kind: int, data: bytes) -> bytes:
    return struct.pack("<IH", len(data) + 6, kind) + data


def _layer(name: str, level: int, is_group: bool) -> bytes:
    visible_and_editable = 3
    text = name.encode()
    return _chunk(0x2004, struct.pack("<3H6xB3xH", visible_and_editable, is_group, level, 255, len(text)) + text)


def save_aseprite(path: Path, palette: Palette, layers: Mapping[str, Canvas | None]) -> None:
    """From the back. A group has no canvas, and comes before its members, which are named as in "land/sky"."""
    count = len(palette.colors)
    entries = b"".join(bytes((0, 0, *color)) for color in palette.colors)
    chunks = [_chunk(0x2019, struct.pack("<3I8x", count, 0, count - 1) + entries)]
    chunks += [_layer(name.split("/")[-1], name.count("/"), art is None) for name, art in layers.items()]
    for number, art in enumerate(layers.values()):
        if art is not None:
            size = art.width, art.height
            head = struct.pack("<H4xBH7x2H", number, 255, 2, *size)
            chunks.append(_chunk(0x2005, head + zlib.compress(art.pixels.tobytes(), 9)))
    frame = _chunk(0xF1FA, struct.pack("<2H2xI", len(chunks), 100, len(chunks)) + b"".join(chunks))
    header = struct.pack("<I5HIH12xH2B", len(frame) + 128, 0xA5E0, 1, *size, 8, 1, 100, count, 1, 1)
    path.write_bytes(header.ljust(128, b"\0") + frame)
