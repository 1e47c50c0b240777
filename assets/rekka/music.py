"""Rekka's loop: 24 bars in E minor."""

from functools import cache

import numpy as np

from synth import RATE, Sound, Track, clock, held, noise, pitch, shaped, sine, tone

STEP = 3780  # Samples in a sixteenth note, which makes 175 beats a minute.
BAR = 16

# Each bar is a chord, and eight quavers of the tune: a note, - to hold it, or . for a rest.
SCORE = """
Em  E5 -  .  B4 E5 F#5 G5 -
Em  F#5 E5 - B4 -  -  D5 E5
C   G5 -  .  E5 G5 A5 B5 -
D   A5 -  F#5 - D5 -  F#5 -
Em  E5 -  .  B4 E5 F#5 G5 -
Em  B5 -  A5 G5 -  F#5 E5 -
C   G5 -  -  E5 -  -  C5 E5
B   D#5 - -  F#5 - -  B4 -
Am  A5 -  -  E5 -  -  A5 B5
Am  C6 -  B5 A5 -  E5 A5 -
Em  G5 -  -  E5 -  -  B4 E5
Em  G5 -  A5 B5 -  -  .  .
C   C6 -  -  G5 -  -  E5 G5
D   A5 -  -  D6 -  -  A5 -
B   B5 -  -  F#5 - -  D#5 F#5
B   B5 -  -  -  -  -  .  .
Em  E4 E4 .  E4 G4 .  E4 .
F   F4 F4 .  F4 A4 .  C5 A4
Em  E4 E4 .  E4 G4 .  B4 .
F   C5 -  A4 -  F4 -  A4 C5
Em  B4 B4 .  B4 E5 .  G5 .
G   D5 D5 .  D5 G5 .  B5 .
C   E5 -  G5 -  C6 -  B5 A5
B   B5 -  F#5 - D#5 - B4 D#5
"""
BARS = [line.split() for line in SCORE.strip().splitlines()]


@cache
def _bass(hertz: float) -> Sound:
    time = clock(0.92 * STEP / RATE)
    steady = hertz + 0 * time
    return shaped(tone(steady, top=700 + 2600 * np.exp(-time / 0.03)) + 0.5 * sine(steady), 0.06, 0.5)


@cache
def _pluck(hertz: float) -> Sound:
    return shaped(tone(hertz + 0 * clock(STEP / RATE), 0.5, 6000), 0.05)


@cache
def _lead(hertz: float, steps: int) -> Sound:
    time = clock((steps - 0.2) * STEP / RATE)
    wavering = hertz * (1 + 0.007 * np.clip(time / 0.15 - 1, 0, 1) * np.sin(2 * np.pi * 6 * time))
    return shaped(tone(wavering, 0.25) + 0.45 * tone(wavering / 2, top=4000), 0.12, 0.6)


def _harmony(track: Track, start: int, chord: str) -> None:
    third = 3 if chord.endswith("m") else 4
    root = chord[0] + ("1" if chord[0] in "AB" else "2")
    for step, shift in enumerate((0, 0, 12, 0, 0, 0, 12, 0, 0, 0, 12, 0, 0, 12, 7, 12)):
        track.add(start + step, _bass(pitch(root, shift)), 0.28 if step % 4 == 0 else 0.38)
        rung = (0, 7, 12, 12 + third, 19, 12 + third, 12, 7)[step % 8]
        track.add(start + step, _pluck(pitch(root, 24 + rung)), 0.15)


def _tune(track: Track, start: int, quavers: list[str]) -> None:
    for at, length, note in held(quavers):
        for delay, level in ((0, 0.36), (3, 0.09), (6, 0.03)):
            track.add(start + 2 * at + delay, _lead(pitch(note), 2 * length), level)


def _drums(track: Track) -> None:
    kit = {
        "k": (shaped(sine(pitch("E1") + 150 * np.exp(-clock(0.16) / 0.022)), 0.07), 0.7),
        "s": (shaped(noise(0.18, 900, 8000) + 0.4 * sine(pitch("G3") + 0 * clock(0.18)), 0.055), 0.62),
        "h": (shaped(noise(0.04, 7000, 13000), 0.012), 0.2),
        "o": (shaped(noise(0.12, 6000, 12000), 0.05), 0.22),
        "c": (shaped(noise(1.3, 3500, 11000), 0.35), 0.3),
    }
    for bar in range(len(BARS)):
        rows = ["k...k...k...k.k." if bar % 2 else "k...k...k...k...", "hhohhhohhhohhhoh"]
        rows.append({3: "....s.......s..s", 7: "....s...s.s.ssss"}.get(bar % 8, "....s.......s..."))
        rows.append("c" if bar % 8 == 0 else "")
        for row in rows:
            for step, drum in enumerate(row):
                if drum != ".":
                    track.add(bar * BAR + step, *kit[drum])


def loop() -> Sound:
    track = Track(len(BARS) * BAR, STEP)
    for number, (chord, *quavers) in enumerate(BARS):
        _harmony(track, number * BAR, chord)
        _tune(track, number * BAR, quavers)
    _drums(track)
    return track.samples
