"""Renders the demos' loops into docs/pictures. `./dev pictures [NAME...]` runs this."""

from __future__ import annotations

import argparse
import subprocess
import sys
from pathlib import Path

PICTURES = Path(__file__).resolve().parent / "pictures"
LIMIT = 11_000_000  # Bytes, for the whole folder.

# Twice the size costs lossless WebP only a fifth more, and stays sharp in a browser.
LOOP = "--fps 20 --scale 2"

# A file's name, and what to render. Where a demo can repeat in two seconds, the settings make it do so.
RECIPES = {
    "rekka.gif": "rekka --frames 1134..1249 --fps 30",
    "rekka_shaft.png": "rekka --frame 2200",
    "rekka_maw.png": "rekka --frame 3700",
    "rekka_boss.png": "rekka --frame 4800",
    "tide.gif": "tide --frames 1470..1589 --fps 20",
    "wave.webp": f"wave --frames 0..119 {LOOP}",
    "strips.webp": f"strips --frames 0..71 {LOOP}",
    "underwater.webp": f"underwater --frames 0..119 {LOOP}",
    "depth.webp": f"depth --frames 0..95 {LOOP}",
    "road.webp": f"road --frames 110..259 {LOOP}",
    "tunnel.webp": f"tunnel --frames 0..119 --set spin=2.1333 --set speed=2.1333 {LOOP}",
    "flame.webp": f"flame --frames 0..119 {LOOP}",
    "battle.webp": f"battle --frames 135..224 {LOOP}",
    "floor.webp": f"floor --frames 30..119 {LOOP}",
    "split.webp": f"split --frames 60..179 {LOOP}",
    "copper.webp": f"copper --frames 0..119 --set speed=3 {LOOP}",
    "iris.webp": f"iris --frames 140..379 {LOOP}",
    "twister.webp": f"twister --frames 0..119 {LOOP}",
    "falls.webp": f"assets/falls/falls.toml {LOOP}",
    "trance.webp": f"assets/trance/trance.toml {LOOP}",
    "falls-still.png": "assets/falls/falls.aseprite --scale 2",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hblank", help="the hblank command")
    parser.add_argument("names", nargs="*", help="the pictures to remake, such as road; the default is all")
    arguments = parser.parse_args()

    files = {Path(file).stem: file for file in RECIPES}
    if unknown := set(arguments.names) - set(files):
        parser.error(f"no picture is named {', '.join(sorted(unknown))}; there are {', '.join(files)}")
    hblank = str(Path(arguments.hblank).resolve())
    for name in arguments.names or files:
        command = [hblank, "render", *RECIPES[files[name]].split(), "-o", str(PICTURES / files[name])]
        if subprocess.run(command, check=False, cwd=PICTURES.parent.parent).returncode != 0:
            sys.exit(f"could not make {files[name]}")

    total = sum(file.stat().st_size for file in PICTURES.rglob("*") if file.is_file())
    print(f"docs/pictures holds {total / 1e6:.2f} MB")
    if total >= LIMIT:
        sys.exit(f"that is over the limit of {LIMIT / 1e6:.0f} MB: shorten a loop")


if __name__ == "__main__":
    main()
