"""All that moves. Each faces right, and stands on the middle of the bottom edge of a square cell."""

import numpy as np

from colors import BLUE, FOAM, GINGER, GOLD, INK, PINK, RED, WHITE, WOOD
from pixel_art import Canvas, Points, sprite
from scenery import top_edge

CELL = 32
KEY = {"k": INK, "o": GINGER[0], "O": GINGER[1], "p": PINK[1], "s": WHITE[2], "w": WHITE[3], "g": WHITE[1]}
KEY |= {"d": GOLD[1], "y": GOLD[2], "Y": GOLD[3], "m": RED[1], "r": RED[2], "R": RED[3], "b": BLUE[1], "B": BLUE[2]}

HEAD = """
    .O.........O..
    .OO.......OO..
    .OpO.....OpO..
    .OppOOoOoOOO..
    oOOOOOoOoOOOO.
    oOOOOOOOOOOOO.
    oOOOOwkOOOwkO.
    ooOOOkkOwOkkO.
    oOOOwkkwpwkkww
    .ooswwwwkwwww.
    ..osswwwwwws..
"""
SHUT_EYES = """
    OOOOOOO
    kkOwOkk
    wwwpwww
"""
COAT = """
    ..bbBBBBBB..
    ..dybBYYYy..
    .ddyyyYYky..
    .dyyyyYYYyy.
    ddyyyyYYkyy.
    ddddyyyyyyyy
"""
CRAB = """
    .......ww.
    .......wk.
    ........m.
    ......RRRR
    ....rRRRRR
    ...rrRrrrr
    ...rrrrrkr
    ...mrrrrrk
    ....mmmmmm
"""
CLAWS = (".RR.R RRr.R Rr.Rr Rrrrr .rrm. ..mm.", "..RR. .RRkR RRrkr Rrrrr .rrm. ..mm.")
GULL = """
    ..............www.....
    .............wwwww....
    .............wwwkwyyy.
    ww.....wwwwwwwwwwwydr.
    swwwwwwwwwwwwwwwws....
    .sswwwwwwwwwwwwws.....
    ...ssswwwwwwwwss......
    ....OO.sssssss........
"""


def _cat(feet: Points, paw: tuple[int, int], tail: int, bob: int = 0, blink: bool = False) -> Canvas:
    art = Canvas(CELL, CELL)
    art.paint(art.line([(11, 25 + bob), (8, 25), (6, 23 + tail // 2), (6 - tail // 2, 19 + tail)], 2), GINGER[1])
    art.paint(art.solid() & (art.y < 21 + tail), WHITE[3])
    for hip, (x, y), boot in zip((17, 14), feet, (1, 2)):
        art.paint(art.line([(hip, 26), (x, y - 1)], 2), GINGER[boot - 1])
        art.paint(art.rect(x - 1, y - 2, 3, 2) | art.rect(x - 1, y - 1, 4, 2), RED[boot])
        art.paint(art.rect(x, y - 2, 1, 1), RED[boot + 1])
    art.stamp(sprite(COAT, KEY), 10, 21 + bob)
    art.paint(art.line([(12, 21 + bob), (9, 22 + bob - tail % 3)], 2), BLUE[2])
    art.stamp(sprite(HEAD, KEY), 9, 10 + bob)
    if blink:
        art.stamp(sprite(SHUT_EYES, KEY), 14, 16 + bob)
    art.paint(art.line([(14, 23 + bob), paw], 2), GOLD[0])
    art.paint(art.rect(*paw, 2, 2), WHITE[3])
    art.outline(INK)
    return art


def cat() -> list[Canvas]:
    """Two frames each of standing, four of running, and then rising, falling and hurt."""
    still = [(18, 30), (13, 30)]
    return [
        _cat(still, (13, 25), 0),
        _cat(still, (13, 25), 2, 1),
        _cat([(21, 29), (10, 29)], (18, 23), 4, -1),
        _cat([(18, 30), (13, 28)], (15, 25), 3),
        _cat([(11, 29), (20, 29)], (10, 23), 2, -1),
        _cat([(14, 28), (16, 30)], (13, 25), 3),
        _cat([(20, 27), (12, 30)], (10, 24), 6, -1),
        _cat([(20, 30), (14, 29)], (8, 19), -2, -1),
        _cat([(22, 28), (9, 28)], (7, 18), -2, 0, blink=True),
    ]


def crab(step: int) -> Canvas:
    half = Canvas(CELL // 2, CELL)
    for leg in range(3):
        lift = (leg + step) % 2
        half.paint(half.line([(12, 27), (7 + leg * 2, 27 + leg // 2), (5 + leg * 3 + lift, 30 - lift)]), RED[2 + lift])
    half.stamp(sprite(CRAB, KEY), 6, 19 + step)
    half.stamp(sprite(CLAWS[step], KEY), 5, 18)
    art = Canvas.of(np.hstack([half.pixels, half.pixels[:, ::-1]]))
    art.outline(INK)
    return art


def gull(beat: int) -> Canvas:
    art = Canvas(CELL, CELL)
    lift = (-11, -5, 7, 2)[beat]
    art.paint(art.polygon([(15, 21), (18, 21 + lift * 0.8), (20, 21)]), WHITE[0])
    art.stamp(sprite(GULL, KEY), 5, 17)
    wing = art.polygon([(12, 21), (11, 21 + lift * 0.5), (7, 21 + lift), (15, 21 + lift * 0.7), (18, 21)])
    art.paint(wing, WHITE[1])
    art.paint(wing & ~art.moved(wing, -1, 0), WHITE[2])
    art.paint(wing & (art.x < 10), BLUE[0])
    art.outline(INK)
    return art


def pearl(glint: int) -> Canvas:
    art = Canvas(CELL, CELL)
    art.shade(art.ellipse(15.5, 23.5, 4.2), [*PINK, WHITE[3]], 1.15 - np.hypot(art.x - 14, art.y - 22) / 5.5)
    art.paint(art.rect(17, 26, 1, 1) | art.rect(18, 25, 1, 1), FOAM[0])
    art.outline(RED[0])
    art.paint(art.rect(14 - glint, 22, glint * 2 + 1, 1) | art.rect(14, 22 - glint, 1, glint * 2 + 1), FOAM[1])
    return art


def bell(swing: int) -> Canvas:
    art = Canvas(CELL, CELL)
    for x in (3, 26):
        art.shade(art.rect(x, 4, 3, 28), WOOD[1:4], 1 - (art.x - x) / 2)
    roof = art.polygon([(1, 5), (6, 1), (25, 1), (30, 5)])
    art.paint(roof, np.where((art.x % 3 == 0) | (art.y == 5), RED[1], RED[2]))
    art.paint(top_edge(art, roof), RED[3])
    down = art.y - 8
    across = art.x - 15.5 - swing * down / 7
    reach = np.interp(down, [0, 1, 3, 8, 11, 12], [2, 3.5, 4.6, 5.2, 7.4, 7.4])
    art.paint(art.rect(15, 6, 2, 2) | art.line([(15 - swing, 21), (15 - swing * 2, 28)]), WOOD[4])
    art.paint(art.ellipse(15.5 - swing, 21.5, 1.8), GOLD[0])
    body = (down >= 0) & (down <= 12) & (abs(across) <= reach)
    art.shade(body, GOLD, 1 - abs(across / reach + 0.35) * 0.7 - (down == 10) * 0.35)
    art.outline(INK)
    return art


def burst(age: int) -> Canvas:
    art = Canvas(CELL, CELL)
    for ray in range(8):
        reach = (4 + age * 2.4) * (1 - ray % 2 * 0.3)
        x, y = round(16 + reach * np.sin(ray * np.pi / 4)), round(19 + reach * np.cos(ray * np.pi / 4))
        spark = art.rect(x, y, 1, 1)
        art.paint(art.grown(spark) & (age + ray % 2 < 3), GOLD[3])
        art.paint(spark, FOAM[1])
    art.outline(GINGER[1])
    return art


def splash(age: int) -> Canvas:
    art = Canvas(CELL, CELL)
    time = (age + 1) / 4.6
    for side, height in ((-1, 12), (-0.6, 22), (-0.15, 27), (0.3, 25), (0.7, 19), (1, 10)):
        for lag, color in ((0.2, FOAM[0]), (0.1, FOAM[0]), (0, FOAM[1])):
            t = max(time - lag, 0)
            art.paint(
                art.ellipse(16 + side * (3 + 12 * t), 31 - height * t * (2.6 - 2 * t), 2.4 - time - lag * 3), color
            )
    return art
