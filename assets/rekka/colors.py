"""The palette. Every picture has the same ramps, and differs only in the colours of its glow."""

import numpy as np
from pixel_art import Field, Palette, Ramp

INK = 1

# Three rings of eight entries, dim to hot, which the game cycles: see roms/rekka/art.hpp.
RING = 8
GLOW = 2
RINGS = 3

_fixed: list[int] = []


def _ramp(*colors: int) -> Ramp:
    first = GLOW + RING * RINGS + len(_fixed)
    _fixed.extend(colors)
    return (INK, *range(first, first + len(colors)))


STEEL = _ramp(0x16142A, 0x272846, 0x3F4468, 0x606C92, 0x8E9CBC, 0xC4D0E4, 0xFFFFFF)
ROCK = _ramp(0x1C0A14, 0x30141C, 0x4C2024, 0x70342C, 0x9C5438)
RED = _ramp(0x3C0818, 0x780C20, 0xC01824, 0xF84830, 0xFFA078)
GOLD = _ramp(0x482410, 0x8C5010, 0xD89018, 0xFFD038, 0xFFF8B0)
BLUE = _ramp(0x0A1038, 0x142878, 0x1C58D0, 0x30A8FF, 0x98F0FF)
TEAL = _ramp(0x04181C, 0x083030, 0x105048, 0x208058, 0x58C060, 0xC8F880)
PINK = _ramp(0x240C3C, 0x4C1468, 0x9C1484, 0xFF2CA8, 0xFFA8E0)
VIOLET = _ramp(0xA050FF, 0xD8B8FF)
BONE = _ramp(0x241C28, 0x483840, 0x786460, 0xB09C84, 0xE8DCB8)
WHITE = STEEL[-1]
(ORANGE,) = _ramp(0xFF8820)[1:]

# Eight shades each, dark to bright.
FIRE = (0x300410, 0x580810, 0x880C0C, 0xC02008, 0xE84808, 0xFF7C10, 0xFFB428, 0xFFEC80)
SPARK = (0x060824, 0x0A1040, 0x0E1860, 0x122084, 0x182CA8, 0x2038C8, 0x2C48E0, 0x4060F0)
VENOM = (0x04180C, 0x083010, 0x105010, 0x247810, 0x48A410, 0x7CD018, 0xB8F030, 0xF0FF98)
VOID = (0x08041C, 0x100834, 0x1C0C54, 0x2C1478, 0x40209C, 0x5838C4, 0x7864E8, 0xB0B0FF)


# Takes the place of STEEL behind the ship, which is of steel itself.
GLOOM = (0x0A0E20, 0x141C34, 0x1E2C4C, 0x2A4064, 0x3A587C, 0x4C7094, 0x6088AC)


def palette(glow: tuple[int, ...], steel: tuple[int, ...] = ()) -> Palette:
    """Each ring swells and dies away over four neighbouring shades of the glow."""
    swell = (0, 0, 1, 2, 3, 2, 1, 1)
    rings = [glow[2 * ring + step] for ring in range(RINGS) for step in swell]
    colors = Palette()
    colors.add(" ".join(f"{color:06x}" for color in (0x08040C, *rings, *steel, *_fixed[len(steel) :])))
    return colors


def glow(ring: int | Field, phase: Field) -> Field:
    """Entries of a ring. When it cycles, light flows towards higher phases."""
    whole = np.clip(np.floor(ring), 0, RINGS - 1)
    return np.asarray(GLOW + whole * RING + np.floor(phase) % RING, dtype=np.uint8)


def _darker() -> Field:
    table = np.arange(256, dtype=np.uint8)
    for ramp in (STEEL, ROCK, RED, GOLD, BLUE, TEAL, PINK, BONE):
        table[list(ramp[1:])] = ramp[:-1]
    table[GLOW + RING : GLOW + RING * RINGS] -= RING
    return table


DARKER = _darker()
