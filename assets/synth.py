"""What the make_sound.py scripts share: tones, noise, envelopes, a track and a way to save it. Times are in seconds."""

import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Sound = NDArray[np.float64]

RATE = 44100
_STEPS = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def pitch(note: str, shift: int = 0) -> float:
    """In hertz, for a name such as F#5, moved by some semitones. A4 is 440."""
    return float(440 * 2 ** ((_STEPS[note[0]] + note.count("#") + shift) / 12 + int(note[-1]) - 4))


def clock(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def tone(hertz: Sound, width: float = 0, top: float | Sound = 9000) -> Sound:
    """A sawtooth, or with a width a pulse. It is a sum of sines that fade out towards `top` hertz, so none aliases."""
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    wave = np.zeros_like(hertz)
    for n in range(1, int(np.max(top) / np.min(hertz)) + 1):
        partial = np.sin(n * phase) - (np.sin(n * (phase + 2 * np.pi * width)) if width else 0)
        wave += partial / n * np.clip(2 - 2 * n * hertz / top, 0, 1)
    return wave / 2


def sine(hertz: Sound) -> Sound:
    return np.asarray(np.sin(2 * np.pi * np.cumsum(hertz) / RATE))


def noise(seconds: float, low: float, high: float) -> Sound:
    """Always the same, between two frequencies, with a peak of 1."""
    white = np.random.default_rng(int(low + high)).standard_normal(len(clock(seconds)))
    hertz = np.fft.rfftfreq(len(white), 1 / RATE) + 1e-9
    band = np.fft.irfft(np.fft.rfft(white) / (1 + (low / hertz) ** 4) / (1 + (hertz / high) ** 4), len(white))
    return np.asarray(band / np.abs(band).max())


def shaped(wave: Sound, decay: float, sustain: float = 0) -> Sound:
    """It dies away towards `sustain`, and both ends are ramped so that it cannot click."""
    time = np.arange(len(wave)) / RATE
    ends = np.minimum(np.minimum(time / 0.002, (time[-1] - time) / 0.012), 1)
    return np.asarray(wave * ends * (sustain + (1 - sustain) * np.exp(-time / decay)))


def glide(start: str, end: str, seconds: float) -> Sound:
    return np.geomspace(pitch(start), pitch(end), len(clock(seconds)))


def notes(names: str, seconds: float, last: float) -> Sound:
    """Each lasts `seconds`, but for the last."""
    *first, final = names.split()
    lengths = [(name, seconds) for name in first] + [(final, last)]
    return np.concatenate([shaped(tone(glide(name, name, length), 0.25), length / 2) for name, length in lengths])


def held(steps: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """The start, length and name of each note in a bar, where - holds a note and . is a rest."""
    for at, note in enumerate(steps):
        if note not in "-.":
            yield at, next((end for end in range(at + 1, len(steps)) if steps[end] != "-"), len(steps)) - at, note


class Track:
    """What runs past its end comes round to the start, so the loop has no seam."""

    def __init__(self, steps: int, step: int) -> None:
        """A step is so many samples."""
        self.step = step
        self.samples: Sound = np.zeros(steps * step)

    def add(self, step: int, sound: Sound, level: float) -> None:
        places = (step * self.step + np.arange(len(sound))) % len(self.samples)
        self.samples[places] += sound * level


def save(file: Path, sound: Sound, peak: float) -> None:
    """As Ogg Vorbis. It is mono and lean, so that the game is small on the web. It needs ffmpeg."""
    samples = (sound * peak / np.abs(sound).max()).astype("<f4")
    source = ["-f", "f32le", "-ar", str(RATE), "-ac", "1", "-i", "-"]
    codec = ["-ar", "22050", "-c:a", "libvorbis", "-q:a", "1", "-fflags", "+bitexact", "-flags:a", "+bitexact"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", *source, *codec, file], input=samples.tobytes(), check=True)
