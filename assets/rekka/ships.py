"""The player's ship and the enemies. Each enemy has two frames, then a bright one for when it is hit."""

from collections.abc import Callable

import numpy as np
from pixel_art import Canvas, sheet, sprite

from colors import BLUE, BONE, GOLD, INK, PINK, RED, STEEL, TEAL, WHITE
from relief import Relief, both

# The left half of the player's ship.
_PLAYER = """
...........7
...........7
..........67
..........67
..........56
.........65g
.........6gy
....7....6Gg
....6...56Gg
....5...66oG
...r5..6756o
...R4.677456
...R46776467
..6R5776B467
..7R776BB457
.67776BBb356
677766Bb4645
776BB6554753
76Bb54.34642
6Bb4...23532
54......343.
4.......2o2.
"""
_INKS = {str(level): STEEL[level] for level in range(1, 8)} | {
    "B": BLUE[4], "b": BLUE[3], "R": RED[3], "r": RED[4],
    "y": GOLD[5], "g": GOLD[4], "G": GOLD[3], "o": GOLD[2],
}  # fmt: skip


def _player(bank: int, burn: int) -> Canvas:
    art = Relief(32, 32)
    half = sprite(_PLAYER, _INKS).pixels
    narrow = np.delete(half, (1, 5, 7), 1)
    left = narrow if bank < 0 else half
    right = narrow if bank > 0 else half
    art.stamp(Canvas.of(np.hstack([left, right[:, ::-1]])), 16 - left.shape[1], 3)
    art.darken((art.x < 16) if bank < 0 else (art.x >= (16 if bank else 19)))
    art.outline(INK)
    art.outline(GOLD[4])  # No shot or background has a gold edge.
    for size, color in ((1.0, BLUE[3]), (0.75, BLUE[5]), (0.45, WHITE)):
        art.paint(both(art.oval(13.5, 25, 2.4 * size, (7 - 2.5 * burn) * size)) & (art.y > 24), color)
    return art


def _shield(beat: int) -> Canvas:
    art = Relief(32, 32)
    radius = art.radius(16, 16)
    art.paint((radius < 15) & (radius > 13) & (art.checker() + beat == 0.5), BLUE[4])
    art.paint((radius < 16) & (radius > 14.8), WHITE if beat else BLUE[5])
    return art


def player() -> Canvas:
    """Banking left, level and right, each with two flames. Then the hit box, a wingman and a shield."""
    core, wingman = Relief(32, 32), Relief(32, 32)
    core.paint(core.rect(15, 15, 2, 2), WHITE)
    wingman.plate(wingman.pair(2, 9, 4, 14, 5, 21, 1, 18), STEEL, 6)
    wingman.bulge(wingman.oval(16, 16, 3), BLUE, 4, 3, 0)
    ships = [_player(bank, burn) for bank in (-1, 0, 1) for burn in (0, 1)]
    return sheet([*ships, core, wingman, _shield(0), _shield(1)])


def _jewel(art: Relief, x: float, y: float, size: float, beat: int) -> None:
    art.bulge(both(art.oval(x, y, size)), PINK, 3.6 + beat * 0.8, int(size), 0)
    art.paint(both(art.oval(x, y, size)) & art.oval(x - size / 3, y - size / 3, max(size / 3.5, 0.8)), WHITE)


def _dart(art: Relief, beat: int) -> None:
    art.paint(art.pair(1, 8, 2, 3 + 2 * beat, 3, 8), GOLD[4])
    art.plate(art.pair(2, 11, 10, 5, 11, 13, 8, 23, 7, 16, 2, 19), TEAL, 5)
    art.paint(art.pair(8, 9, 9, 8, 9, 14, 8, 16), WHITE)
    art.bulge(art.pair(0, 8, 3, 9, 3, 17, 0, 27), STEEL, 5.6, 3)
    _jewel(art, 16, 17, 2.2, beat)


def _saw(art: Relief, beat: int) -> None:
    radius = art.radius(16, 16)
    tooth = (np.arctan2(art.y - 15.5, art.x - 15.5) * 3 / np.pi + beat / 2) % 1
    art.plate(radius < 7.5 + 6 * tooth, STEEL, 5.6)
    art.bulge(radius < 7, GOLD, 3.4, 4)
    _jewel(art, 16, 16, 3.2, beat)


def _hornet(art: Relief, beat: int) -> None:
    art.plate(art.pair(3, 11, 13, 2 + 3 * beat, 14, 9 + 2 * beat, 5, 16), STEEL, 6)
    art.plate(art.pair(4, 15, 12, 15, 13, 21, 8, 29, 9, 21, 4, 20), RED, 3.6)
    body = art.oval(16, 10, 5, 8)
    art.bulge(body, GOLD, 3.8, 4)
    art.paint(body & (art.y % 4 == 1), INK)
    art.bulge(art.pair(0, 15, 5, 16, 5, 21, 0, 28), GOLD, 3.8, 3)
    _jewel(art, 13, 20, 1.9, beat)


def _crab(art: Relief, beat: int) -> None:
    art.plate(art.pair(6, 6, 12, 2, 11, 9, 14, 12, 6, 14), STEEL, 5)
    art.bulge(art.pair(8, 12, 13, 14, 14, 22, 8 + 2 * beat, 30, 10, 22, 7, 19), RED, 3.6, 3)
    art.bulge(art.pair(0, 18, 2, 18, 2, 27 - beat, 0, 27 - beat), STEEL, 5, 2)
    art.bulge(art.pair(0, 4, 6, 5, 9, 11, 7, 19, 0, 22), STEEL, 5.2, 4)
    _jewel(art, 16, 13, 4.2, beat)


def _skull(art: Relief, beat: int) -> None:
    art.bulge(art.pair(6, 9, 11, 7, 12, 1, 14, 8, 12, 13, 6, 15), RED, 3.6, 2)
    art.plate(art.pair(0, 23, 5, 21, 5, 26 + 2 * beat, 0, 28 + 2 * beat), BONE, 4)
    art.bulge(art.oval(16, 13, 9, 9) | art.pair(0, 15, 7, 17, 4, 23, 0, 23), BONE, 4.6, 4)
    art.paint(art.pair(1, 15, 7, 11, 6, 16, 3, 17) | art.pair(0, 18, 0, 19) | art.pair(1, 22, 1, 25), INK)
    art.paint(art.pair(3, 15, 5, 14, 5, 15), PINK[4 + beat])


def _carrier(art: Relief, beat: int) -> None:
    art.paint(art.pair(4, 8, 6, 1 + 3 * beat, 8, 8), GOLD[4])
    art.bulge(art.pair(4, 8, 9, 7, 11, 12, 10, 24, 5, 26), BLUE, 3.8, 3)
    art.plate(art.box(10, 9, 12, 15, 2), STEEL, 6)
    art.bulge(art.oval(16, 16.5, 4), GOLD, 3.8 + beat * 0.7, 3, 0)


def _gunship(art: Relief, beat: int) -> None:
    art.paint(art.pair(9, 9, 12, 1 + 3 * beat, 15, 9), GOLD[4])
    art.paint(art.pair(11, 9, 12, 5 + 2 * beat, 13, 9), WHITE)
    for x in (19, 25):
        art.bulge(art.pair(x, 28, x + 2, 28, x + 2, 47 - 2 * beat, x, 47 - 2 * beat), STEEL, 5, 2)
    art.plate(art.pair(6, 16, 24, 12, 33, 3, 37, 20, 34, 46, 30, 33, 6, 38), STEEL, 5.8 - art.y / 26, 2)
    art.plate(art.pair(19, 18, 26, 16, 32, 10, 34, 21, 32, 30, 19, 32), RED, 4.2 - art.y / 24)
    art.paint(art.pair(23, 19, 25, 18, 25, 29, 23, 30), GOLD[4])
    engine = art.pair(9, 9, 15, 9, 17, 14, 16, 38, 12, 44, 8, 38)
    art.bulge(engine, STEEL, 4.8, 4, 2)
    art.darken(engine & (art.y % 3 == 0) & (art.y < 24))
    art.bulge(art.pair(0, 6, 5, 9, 10, 24, 8, 40, 4, 54, 2, 45, 0, 45), RED, 3.2, 5, 2)
    art.plate(art.pair(0, 11, 2, 12, 3, 20, 0, 22), GOLD, 3.6)
    art.bulge(art.oval(40, 31, 8), STEEL, 5, 3)
    _jewel(art, 40, 31, 5.2, beat)


def _frames(draw: Callable[[Relief, int], None], width: int, height: int) -> list[Canvas]:
    frames = [Relief(width, height) for _ in range(2)]
    for beat, art in enumerate(frames):
        draw(art, beat)
    hit = Canvas.of(frames[0].pixels)
    for ramp in (STEEL, RED, GOLD, BLUE, TEAL, PINK, BONE):
        hit.step(hit.solid(), ramp[1:], 2)
    hit.paint(hit.pixels == INK, RED[4])
    return [*frames, hit]


def enemies() -> Canvas:
    kinds = (_dart, _saw, _hornet, _crab, _skull, _carrier)
    return sheet([frame for draw in kinds for frame in _frames(draw, 32, 32)], 3)


def gunship() -> Canvas:
    return sheet(_frames(_gunship, 80, 56))
