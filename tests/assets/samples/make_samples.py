"""Makes the pictures beside it, and has Tiled convert and draw features.tmx. Needs Pillow and tiled."""

import os
import shlex
import struct
import struct
import subprocess
import zlib
from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent


def tiles() -> Image.Image:
    """12x8, with the index (x + 5y) % 13. Entry i is (20i, 255 - 20i, 7i)."""
    image = Image.new("P", (12, 8))
    image.putpalette([channel for i in range(13) for channel in (20 * i, 255 - 20 * i, 7 * i)])
    image.putdata([(x + 5 * y) % 13 for y in range(8) for x in range(12)])
    return image


def corner() -> Image.Image:
    """32x16 and blue, with a red top left quarter."""
    image = Image.new("RGB", (32, 16), "blue")
    image.paste("red", (0, 0, 16, 8))
    return image


def save_pictures() -> None:
    for name in ("tiles.png", "tiles.bmp", "tiles.tga"):
        tiles().save(HERE / name)
    tiles().save(HERE / "tiles.gif", optimize=False, transparency=3)
    tiles().save(HERE / "soft.png", transparency=bytes([0, 128, 0]))
    rgba = tiles().convert("RGBA")
    rgba.putpixel((1, 0), (1, 2, 3, 128))
    rgba.save(HERE / "rgba.png")
    rgba.save(HERE / "rgba.tga", compression="tga_rle")
    rgba.save(HERE / "rgba.webp", lossless=True)
    corner().convert("CMYK").save(HERE / "cmyk.jpg", quality=95)
    exif = Image.Exif()
    exif[0x0112] = 1
    corner().save(HERE / "exif.jpg", quality=95, subsampling=0, exif=exif)


def save_font() -> None:
    """The pages of letters.fnt, and the same font in BMFont's other two forms."""
    for number, rows in enumerate((".#..#.#.###..#..#.#.....", ".##......#.......##.....")):
        page = Image.new("RGBA", (8, 3))
        page.putdata([(255, 255, 255, 255 if pixel == "#" else 0) for pixel in rows])
        page.save(HERE / f"letters {number}.png")

    words = [shlex.split(line) for line in (HERE / "letters.fnt").read_text().splitlines()]
    lines = [(tag, dict(value.split("=") for value in values)) for tag, *values in words]

    def elements(wanted: str) -> str:
        found = [" ".join(f'{key}="{value}"' for key, value in values.items()) for tag, values in lines if tag == wanted]
        return "".join(f"<{wanted} {values} />\n" for values in found)

    lists = "".join(f"<{tag}s>\n{elements(tag)}</{tag}s>\n" for tag in ("page", "char", "kerning"))
    (HERE / "letters.xml").write_text(f"<font>\n{elements('info')}{elements('common')}{lists}</font>\n")

    def records(wanted: str, layout: str) -> bytes:
        return b"".join(struct.pack(layout, *map(int, values.values())) for tag, values in lines if tag == wanted)

    blocks = (
        # BMFont leaves a charset in a Unicode font, where it means nothing.
        struct.pack("<hBBH8B", -3, 0x40, 162, 100, 1, 0, 0, 0, 0, 1, 1, 0) + b"Two Pages\0",
        records("common", "<5H5B"),
        b"letters 0.png\0letters 1.png\0",
        records("char", "<I4H3h2B"),
        records("kerning", "<IIh"),
    )
    body = b"".join(struct.pack("<BI", kind, len(block)) + block for kind, block in enumerate(blocks, 1))
    (HERE / "letters.bin").write_bytes(b"BMF\3" + body)


def gif_frame(left: int, indices: list[int], delay: int, disposal: int) -> bytes:
    """One row. Each 3-bit code follows a clear code, so that none grows."""
    codes = [code for index in indices for code in (4, index)] + [5]
    data = sum(code << 3 * place for place, code in enumerate(codes)).to_bytes((3 * len(codes) + 7) // 8, "little")
    control = struct.pack("<3sBHBB", b"!\xf9\x04", disposal << 2 | 1, delay, 3, 0)
    return control + struct.pack("<c4H3B", b",", left, 0, len(indices), 1, 0, 2, len(data)) + data + b"\0"


def save_animations() -> None:
    """Four pixels of red, green, blue or clear."""
    head = b"GIF89a" + struct.pack("<2H3B", 4, 1, 0x81, 0, 0) + bytes.fromhex("ff0000 00ff00 0000ff 000000")
    parts = gif_frame(0, [0] * 4, 5, 1), gif_frame(1, [1], 0, 2), gif_frame(2, [2, 3], 10, 3), gif_frame(0, [1], 20, 0)
    (HERE / "disposal.gif").write_bytes(head + b"".join(parts) + b";")
    frames = [Image.new("RGBA", (4, 1)) for _ in range(3)]
    for x, color in enumerate(((255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255))):
        frames[x].putpixel((x, 0), color)
    frames[0].save(HERE / "moving.webp", save_all=True, append_images=frames[1:], duration=[17, 16, 17], lossless=True)


def save_aseprite() -> None:
    """Indexed, with every kind of chunk that hblank reads, for the fuzzer to start from."""

    def chunk(kind: int, form: str, *fields: int, rest: bytes = b"") -> bytes:
        data = struct.pack("<" + form, *fields) + rest
        return struct.pack("<IH", len(data) + 6, kind) + data

    def layer(name: str, flags: int, kind: int, level: int, mode: int) -> bytes:
        return chunk(0x2004, "3H4xHB3xH", flags, kind, level, mode, 200, 1, rest=name.encode() + bytes(4))

    def cel(number: int, kind: int, z_index: int, form: str, *fields: int, rest: bytes = b"") -> bytes:
        head = number, number - 1, 0, 255 - z_index, kind, z_index
        return chunk(0x2005, "H2hBHh5x" + form, *head, *fields, rest=rest)

    pixels = bytes(range(4)) * 2
    packed = zlib.compress(pixels)
    masks = 0x1FFFFFFF, 1 << 31, 1 << 30, 1 << 29
    first = [
        chunk(0x0011, "H5B", 1, 0, 1, 63, 0, 0),
        chunk(0x2019, "3I8x", 4, 0, 3, rest=b"".join(bytes((0, 0, 80 * i, 9, 200, 255)) for i in range(4))),
        chunk(0x2023, "3I3H14xHI", 0, 6, 2, 2, 2, 1, 0, len(packed), rest=packed),
        *(layer("a", 9, 0, 0, 0), layer("b", 1, 1, 0, 1), layer("c", 1, 0, 1, 13), layer("d", 1, 2, 1, 0)),
        layer("e", 1, 0, 0, 16),
        chunk(0x2018, "H8x2HBH10xH", 1, 0, 1, 2, 3, 1, rest=b"t"),
        cel(0, 0, 0, "2H", 4, 2, rest=pixels),
        cel(2, 2, 0, "2H", 2, 4, rest=packed),
        cel(3, 3, 0, "3H4I10x", 2, 1, 32, *masks, rest=zlib.compress(struct.pack("<2I", 1, 0xA0000001))),
    ]
    second = [cel(2, 1, 1, "H", 0), cel(3, 1, 0, "H", 0), cel(4, 0, 0, "2H", 1, 1, rest=b"\2")]
    body = b"".join(chunk(0xF1FA, "2H6x", len(chunks), 100, rest=b"".join(chunks)) for chunks in (first, second))
    header = struct.pack("<I5HI", len(body) + 128, 0xA5E0, 2, 6, 4, 8, 3)
    (HERE / "layers.aseprite").write_bytes(header.ljust(128, b"\0") + body)


def ask_tiled() -> None:
    # tmxrasterizer cannot read templates, so it gets the object that pool.tx stands for.
    plain = HERE / "plain.tmx"
    plain.write_text((HERE / "features.tmx").read_text().replace('template="pool.tx"', 'gid="4" width="8" height="4"'))
    for command in (
        ["tiled", "--export-map", "json", "features.tmx", "features.tmj"],
        ["tmxrasterizer", "--no-smoothing", "--hide-layer", "marks", plain.name, "features.png"],
    ):
        subprocess.run(command, cwd=HERE, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True)
    plain.unlink()


if __name__ == "__main__":
    save_pictures()
    save_font()
    save_animations()
    save_aseprite()
    ask_tiled()
