"""Makes all of rekka's sound into this folder. The effects that have a pitch are in the music's key."""

from pathlib import Path

import numpy as np

import music
from synth import Sound, glide, noise, notes, save, shaped, sine, tone


def blast(seconds: float, depth: float) -> Sound:
    """A crack, and then a rumble below `depth` hertz."""
    crack = shaped(noise(seconds, 600, 5000), seconds / 14)
    rumble = shaped(noise(seconds, 40, depth), seconds / 3.5)
    return crack * 0.6 + rumble + 0.4 * shaped(sine(glide("B2", "E1", seconds)), seconds / 6)


def main() -> None:
    here = Path(__file__).parent
    # The peaks leave room for the most that the game plays at once.
    save(here / "music.ogg", music.loop(), 0.42)
    save(here / "shot.ogg", shaped(tone(glide("B6", "B5", 0.07), 0.5), 0.025), 0.06)
    save(here / "blast.ogg", blast(0.3, 1400), 0.22)
    save(here / "big_blast.ogg", blast(0.9, 600), 0.3)
    save(here / "bomb.ogg", blast(1.5, 350) + 0.3 * shaped(tone(glide("E6", "E2", 1.5), top=5000), 0.5), 0.36)
    save(here / "item.ogg", notes("E5 G5 B5 E6", 0.05, 0.2), 0.18)
    save(here / "lost.ogg", blast(1.1, 900) + 0.6 * shaped(tone(glide("B5", "B2", 1.1), 0.5), 0.4), 0.32)
    save(here / "warning.ogg", np.tile(shaped(tone(glide("E4", "B4", 0.45), 0.4), 1, 0.8), 4), 0.14)
    save(here / "pause.ogg", notes("B5 E6", 0.07, 0.2), 0.14)
    save(here / "game_over.ogg", notes("B4 G4 E4 C5 A4 F#4 D#4 E4", 0.2, 1.2), 0.2)


if __name__ == "__main__":
    main()
