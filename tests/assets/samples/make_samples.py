"""Makes the pictures beside it, and has Tiled convert and draw features.tmx. Needs Pillow and tiled."""

import os
import shlex
import struct
import subprocess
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
        struct.pack("<hBBH8B", -3, 0x40, 0, 100, 1, 0, 0, 0, 0, 1, 1, 0) + b"Two Pages\0",
        records("common", "<5H5B"),
        b"letters 0.png\0letters 1.png\0",
        records("char", "<I4H3h2B"),
        records("kerning", "<IIh"),
    )
    body = b"".join(struct.pack("<BI", kind, len(block)) + block for kind, block in enumerate(blocks, 1))
    (HERE / "letters.bin").write_bytes(b"BMF\3" + body)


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
    ask_tiled()
