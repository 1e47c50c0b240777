"""Makes all of rekka's sound into this folder. The effects that have a pitch are in the music's key."""

import numpy as np

import music
from synth import Sound, clock, noise, pitch, save, shaped, sine, tone


def glide(start: str, end: str, seconds: float) -> Sound:
    return np.geomspace(pitch(start), pitch(end), len(clock(seconds)))


def notes(names: str, seconds: float, last: float) -> Sound:
    """Each lasts `seconds`, but for the last."""
    *first, final = names.split()
    lengths = [(name, seconds) for name in first] + [(final, last)]
    return np.concatenate([shaped(tone(glide(name, name, length), 0.25), length / 2) for name, length in lengths])


def blast(seconds: float, depth: float) -> Sound:
    """A crack, and then a rumble below `depth` hertz."""
    crack = shaped(noise(seconds, 600, 5000), seconds / 14)
    rumble = shaped(noise(seconds, 40, depth), seconds / 3.5)
    return crack * 0.6 + rumble + 0.4 * shaped(sine(glide("B2", "E1", seconds)), seconds / 6)


def main() -> None:
    # The peaks leave room for the most that the game plays at once.
    save("music", music.loop(), 0.42)
    save("shot", shaped(tone(glide("B6", "B5", 0.07), 0.5), 0.025), 0.06)
    save("blast", blast(0.3, 1400), 0.22)
    save("big_blast", blast(0.9, 600), 0.3)
    save("bomb", blast(1.5, 350) + 0.3 * shaped(tone(glide("E6", "E2", 1.5), top=5000), 0.5), 0.36)
    save("item", notes("E5 G5 B5 E6", 0.05, 0.2), 0.18)
    save("lost", blast(1.1, 900) + 0.6 * shaped(tone(glide("B5", "B2", 1.1), 0.5), 0.4), 0.32)
    save("warning", np.tile(shaped(tone(glide("E4", "B4", 0.45), 0.4), 1, 0.8), 4), 0.14)
    save("pause", notes("B5 E6", 0.07, 0.2), 0.14)
    save("game_over", notes("B4 G4 E4 C5 A4 F#4 D#4 E4", 0.2, 1.2), 0.2)


if __name__ == "__main__":
    main()
