"""Draws the jellyfish. The wave demo's picture is ../sea.png."""

from pathlib import Path

from pixel_art import Palette, sprite

palette = Palette()
key = dict(zip("dmplw", palette.add("5c2c8c a848b0 f078c8 ffb8e0 fff4fc")))
BELL = """
    ........llll .....lllwwww ...llwwwwlll ..plwwllllll .pllwlllpppl .plllllpmmpl pplllllpmmpl
    pppllllpppll ppppplllllll mppppppppppp mmpppppppppp dmmmpmmmpmmm lpddlpddlpdd .l.dmmdmpmdp
"""
TENTACLES = (".p...l..pl.m " * 2 + ".p...l..lp.m " * 2) * 3 + ".m...p..pl.. .m...p..lp.. " * 3
TIPS = ".....p..pm.. " * 3 + ".....m...p.. " * 4 + ".........m.. " * 4
sprite(BELL + TENTACLES + TIPS, key, mirror=True).save(Path(__file__).parent / "jellyfish.png", palette)
