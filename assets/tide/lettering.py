"""The font, the logo and the status bar."""

import numpy as np

from actors import HEAD, KEY, pearl
from colors import BLUE, FOAM, GINGER, GOLD, INK, WHITE, WOOD
from pixel_art import Canvas, sheet, sprite
from scenery import left_edge, top_edge

# Each block is a row of characters, and then their pictures side by side.
GLYPHS = """
A       B       C       D       E       F       G       H       I       J       K       L       M
..###.. #####.. ..####. #####.. ######. ######. ..####. ###.### ####... ..####. ###.### ####... ##...##
.##.##. .##.##. .##..#. .##.##. .##..#. .##..#. .##..#. .##..#. .##.... ...##.. .##..#. .##.... ###.###
##...## .##.##. ##..... .##..## .##.... .##.... ##..... .##..#. .##.... ...##.. .##.#.. .##.... #######
##...## .####.. ##..... .##..## .####.. .####.. ##..... .#####. .##.... ...##.. .###... .##.... #.##.##
####### .##..## ##..... .##..## .##.... .##.... ##.#### .##..#. .##.... ...##.. .####.. .##.... #.#..##
##...## .##..## ##..... .##..## .##.... .##.... ##...#. .##..#. .##.... ...##.. .##.##. .##.... #....##
##...## .##..## .##..#. .##.##. .##..#. .##.... .##..#. .##..#. .##.... ##.##.. .##.##. .##..#. #....##
###.### ######. ..###.. #####.. ######. ####... ..####. ###.### ####... .###... ###..## ######. ##..###

N       O       P       Q       R       S       T       U       V       W       X       Y       Z
##..### ..###.. ######. ..###.. #####.. .#####. ######. ###.### ###.### ##...## ###.### ###..## ######.
.##..#. .##.##. .##..## .##.##. .##.##. ##...#. #.##.#. .##..#. .##..#. ##....# .##..#. .##..#. #...##.
.###.#. ##...## .##..## ##...## .##.##. ###.... ..##... .##..#. .##..#. ##....# ..###.. .##..#. ...##..
.#####. ##...## .##..## ##...## .##.##. .####.. ..##... .##..#. .##..#. ##.#..# ..##... ..###.. ..###..
.#.###. ##...## .#####. ##...## .####.. ...###. ..##... .##..#. ..###.. ##.##.# ...##.. ...##.. ..##...
.#..##. ##...## .##.... ##.#.## .##.##. ....##. ..##... .##..#. ..###.. ####### ..###.. ...##.. .##....
.#...#. .##.##. .##.... .##.##. .##.##. #...##. ..##... .##..#. ...#... ###.### .#..##. ...##.. ##...#.
###..#. ..###.. ####... ..##.## ###..## #####.. .####.. ..###.. ...#... .#...#. ###.### ..####. ######.

0       1       2       3       4       5       6       7       8       9       :       .       !
.####.. ..##... .####.. .####.. ...##.. ######. ..###.. ######. .####.. .####.. ....... ....... ##.....
##..##. ####... ##..##. #...##. ..###.. ##..... .##.... #...##. ##..##. ##..##. ##..... ....... ##.....
##..##. ..##... ....##. ....##. .#.##.. #####.. ##..... ....##. ##..##. ##..##. ##..... ....... ##.....
##..##. ..##... ...###. ..###.. #..##.. ....##. #####.. ...##.. .####.. ##..##. ....... ....... ##.....
##..##. ..##... ..###.. ....##. #..##.. ....##. ##..##. ...##.. ##..##. .#####. ....... ....... ##.....
##..##. ..##... .##.... ....##. ######. ....##. ##..##. ..##... ##..##. ....##. ##..... ....... .......
##..##. ..##... ##...#. #...##. ...##.. #...##. ##..##. ..##... ##..##. ...##.. ##..... ##..... ##.....
.####.. ######. ######. .####.. ..####. .####.. .####.. ..##... .####.. .###... ....... ##..... ##.....

<       >       -       ,       '       ?       /
....... ....... ....... ....... ##..... .####.. ....##.
...#... ...#... ....... ....... ##..... ##..##. ....##.
..##... ...##.. ....... ....... .#..... ....##. ...##..
.###### ######. ....... ....... #...... ...##.. ..###..
####### ####### #####.. ....... ....... ..##... ..##...
.###### ######. ....... ##..... ....... ....... .##....
..##... ...##.. ....... ##..... ....... ..##... ##.....
...#... ...#... ....... .#..... ....... ..##... ##.....
"""


def font() -> Canvas:
    """ASCII from the space to Z, in cells of 8x10."""
    cells = [Canvas(8, 10) for _ in range(ord(" "), ord("Z") + 1)]
    for block in GLYPHS.strip().split("\n\n"):
        for character, *rows in zip(*(line.split() for line in block.splitlines())):
            cell = cells[ord(character) - ord(" ")]
            cell.stamp(sprite(" ".join(rows), {"#": WHITE[3]}), 0, 1)
            cell.step(cell.y > 5, WHITE, -1)
    return sheet(cells, 16)


def logo() -> Canvas:
    """Brass letters, half full of water."""
    art = Canvas(156, 62)
    letters = art.rect(4, 4, 40, 9) | art.polygon([(4, 4), (4, 20), (7, 20), (12, 10)])
    letters |= art.polygon([(43, 4), (43, 20), (40, 20), (35, 10)])
    for x in (18, 53, 77, 120):
        flare = np.clip(abs(art.y - 28.5) - 16, 0, 6) ** 2 / 9
        letters |= (abs(art.x - x - 5.5) < 6 + flare) & (abs(art.y - 28.5) < 25)
    letters |= art.ellipse(89, 28.5, 24, 25) & ~art.ellipse(89, 28.5, 12, 17) & (art.x > 86)
    letters |= art.rect(120, 4, 30, 8) | art.rect(120, 46, 31, 8) | art.rect(120, 24, 22, 8)
    letters |= art.polygon([(149, 4), (149, 18), (147, 18), (142, 10)])
    letters |= art.polygon([(150, 53), (150, 38), (148, 38), (142, 47)])
    for depth in range(1, 5):
        art.paint(art.moved(letters, depth // 2, depth), BLUE[0])
    art.paint(art.grown(letters), INK)
    under = art.y - 34 + 5 * abs(np.sin(art.x / 7.5)) * -1
    art.shade(letters, [GINGER[1], *GOLD[2:], WHITE[3]], 1 - (art.y - 3) / 36, 0.6)
    art.shade(letters & (under > 0), BLUE[1:], 1.1 - under / 17, 0.6)
    art.paint(letters & (abs(under) < 1.1), FOAM[1])
    art.paint(letters & ~art.moved(letters, -1, -1), np.where(under > 0, BLUE[1], GOLD[1]))
    art.paint(top_edge(art, letters) | left_edge(art, letters), np.where(under > 0, BLUE[3], WHITE[3]))
    for x, y in ((22, 44), (26, 48), (60, 45), (81, 47), (84, 42), (104, 42), (125, 46)):
        art.paint(art.grown(art.rect(x, y, 1, 1)) & ~art.rect(x, y, 1, 1), FOAM[0])
    art.outline(INK)
    return art


def board(*frames: tuple[int, int]) -> Canvas:
    """Planks under a rope, with a brass frame at each x and width."""
    art = Canvas(256, 32)
    art.shade(art.y >= 0, WOOD[:4], 0.2 + art.noise(1, 30, 1.5) * 0.5 - (art.y % 9 == 4) * 0.4)
    art.shade(art.y < 5, WOOD[1:], 1.1 - (art.x + art.y) % 5 / 5 - abs(art.y - 1.5) / 6)
    art.paint((art.y == 0) | (art.y == 5), INK)
    for x, width in frames:
        for inset, color in enumerate((INK, GOLD[1], INK, BLUE[0])):
            plate = art.rect(x + inset + 1, 8 + inset, width - 2 * inset - 2, 22 - 2 * inset)
            plate |= art.rect(x + inset, 9 + inset, width - 2 * inset, 20 - 2 * inset)
            art.paint(plate, color)
            art.paint(top_edge(art, plate) & (inset == 1), GOLD[3])
    return art


def bar() -> Canvas:
    """For the lives, the pearls, the time and the best time."""
    art = board((3, 41), (47, 43), (93, 78), (174, 79))
    art.stamp(sprite(HEAD, KEY), 10, 13)
    art.stamp(pearl(0), 43, -5)
    return art
