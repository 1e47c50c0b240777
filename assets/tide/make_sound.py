"""Makes all of tide's sound into this folder: a jig in D, the same as a lullaby, and effects in its key."""

from functools import cache
from pathlib import Path

import numpy as np

from synth import RATE, Sound, Track, clock, glide, held, noise, notes, pitch, save, shaped, sine, tone

QUAVER = 7350  # In samples. A bar of six lasts a second.

# Each bar is a chord, and six quavers of the tune: a note, - to hold it, or . for a rest.
SCORE = """
D   D5  -   A4  D5  E5  F#5
D   A5  -   F#5 D5  -   F#5
G   G5  -   B5  B5  A5  G5
A   E5  -   C#5 A4  -   .
D   D5  -   A4  D5  E5  F#5
Bm  B5  -   F#5 D5  E5  F#5
Em  G5  F#5 E5  B4  -   D5
A   E5  -   -   -   .   A4
D   D5  -   A4  D5  E5  F#5
D   A5  -   F#5 D5  -   F#5
G   G5  -   B5  B5  A5  G5
A   E5  -   A5  C#6 -   A5
Bm  D6  -   B5  F#5 -   B5
G   B5  A5  G5  D5  -   G5
A   E5  F#5 G5  A5  -   C#5
D   D5  -   -   -   .   .
Bm  B4  D5  F#5 B5  -   F#5
F#m A5  -   F#5 C#5 -   .
G   B4  D5  G5  B5  -   G5
D   A5  -   F#5 D5  -   .
Em  E5  G5  B5  E6  -   D6
Bm  D6  C#6 B5  F#5 -   A5
G   B5  -   G5  D5  E5  G5
A   A5  G5  F#5 E5  C#5 A4
"""
BARS = [line.split() for line in SCORE.strip().splitlines()]


def triad(chord: str, octave: int) -> list[float]:
    """From a root that lies between that octave's G and the one below."""
    root = chord.removesuffix("m") + str(octave - (chord[0] in "AB"))
    return [pitch(root, shift) for shift in (0, 3 if chord.endswith("m") else 4, 7)]


def struck(hertz: float, seconds: float, partials: dict[float, float]) -> Sound:
    """Each partial is a multiple of the pitch, and its level. The higher ones die sooner."""
    steady = hertz + 0 * clock(seconds)
    waves = [shaped(sine(steady * times), seconds / 4 / times**0.6) * level for times, level in partials.items()]
    return np.asarray(np.sum(waves, axis=0))


@cache
def whistle(hertz: float, quavers: int) -> Sound:
    time = clock((quavers - 0.15) * QUAVER / RATE)
    wavering = hertz * (1 + 0.006 * np.clip(time / 0.18 - 1, 0, 1) * np.sin(2 * np.pi * 5.5 * time))
    return shaped(sine(wavering) + 0.45 * tone(wavering, 0.5, 6000) + 0.15 * sine(2 * wavering), 0.15, 0.6)


@cache
def squeeze(chord: str) -> Sound:
    """Two reeds for each note, a hair apart."""
    reeds = [tone(hertz * apart + 0 * clock(0.14), 0.3, 3500) for hertz in triad(chord, 4) for apart in (0.998, 1.002)]
    return shaped(np.sum(reeds, axis=0), 0.08, 0.4)


def jig() -> Sound:
    track = Track(6 * len(BARS), QUAVER)
    drum = shaped(sine(pitch("D2") + 110 * np.exp(-clock(0.2) / 0.02)), 0.06)
    jingle = shaped(noise(0.14, 4500, 9000), 0.035)
    for bar, (chord, *quavers) in enumerate(BARS):
        start = 6 * bar
        for at, length, note in held(quavers):
            for delay, level in ((0, 0.3), (2, 0.05)):
                track.add(start + at + delay, whistle(pitch(note), length), level)
            if bar >= 8:
                track.add(start + at, struck(pitch(note, -12), 0.6, {1: 1, 2: 0.5, 3: 0.3, 4: 0.15}), 0.12)
        root, _, fifth = triad(chord, 2)
        for at, hertz in ((0, root), (3, fifth)):
            track.add(start + at, struck(hertz, 0.5, {1: 1, 2: 0.7, 3: 0.35, 4: 0.2}), 0.34)
            track.add(start + at + 2, squeeze(chord), 0.1)
        for at, level in enumerate((0.45, 0, 0, 0.3, 0.2 * (bar % 4 == 3), 0.2 * (bar % 2))):
            track.add(start + at, drum, level)
            track.add(start + at, jingle, 0.22 if at == 3 else 0.07)
    return track.samples


def lullaby() -> Sound:
    """The second eight bars at half the speed, on a musical box, over surf."""
    track = Track(6 * 8, 2 * QUAVER)
    for bar, (chord, *quavers) in enumerate(BARS[8:16]):
        for at, _, note in held(quavers):
            track.add(6 * bar + at, struck(pitch(note), 2, {1: 1, 2: 0.2, 4: 0.12}), 0.4)
        root, third, fifth = triad(chord, 3)
        for at, hertz in enumerate((root, fifth, 2 * root, 2 * third, 2 * root, fifth)):
            track.add(6 * bar + at, struck(hertz, 1.6, {1: 1, 2: 0.3, 3: 0.1}), 0.18)
        if bar % 2 == 0:
            track.add(6 * bar, noise(5, 250, 1800) * np.sin(np.pi * (clock(5) / 5) ** 0.7) ** 2, 0.16)
    return track.samples


def main() -> None:
    splash = shaped(noise(0.8, 500, 4500), 0.16) + 0.5 * shaped(sine(glide("D5", "D3", 0.8)), 0.1)
    bell = struck(pitch("D5"), 2, {0.5: 0.4, 1: 1, 1.5: 0.4, 2: 0.6, 3: 0.3, 4: 0.2})
    # The peaks leave room for the most that the game plays at once.
    for name, sound, peak in (
        ("jig", jig(), 0.33),
        ("lullaby", lullaby(), 0.3),
        ("jump", shaped(tone(glide("D4", "D5", 0.13), 0.5, 4000), 0.08), 0.06),
        ("pearl", notes("A5 D6 A6", 0.04, 0.16), 0.07),
        ("stomp", shaped(sine(glide("A4", "A2", 0.15)) + 0.5 * noise(0.15, 800, 3000), 0.05), 0.13),
        ("hurt", notes("A5 F#5 D5 B4 F#4", 0.06, 0.3), 0.1),
        ("splash", splash, 0.17),
        ("bell", bell, 0.2),
        ("pause", notes("D6 A5", 0.07, 0.2), 0.08),
    ):
        save(Path(__file__).with_name(f"{name}.ogg"), sound, peak)


if __name__ == "__main__":
    main()
