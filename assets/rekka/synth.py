"""Tones, noise and envelopes, and a way to save them. Times are in seconds."""

import subprocess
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


def save(name: str, sound: Sound, peak: float) -> None:
    """As Ogg Vorbis, beside this file. It is mono and lean, so that the game is small on the web. It needs ffmpeg."""
    samples = (sound * peak / np.abs(sound).max()).astype("<f4")
    source = ["-f", "f32le", "-ar", str(RATE), "-ac", "1", "-i", "-"]
    codec = ["-ar", "22050", "-c:a", "libvorbis", "-q:a", "1", "-fflags", "+bitexact", "-flags:a", "+bitexact"]
    file = Path(__file__).with_name(f"{name}.ogg")
    subprocess.run(["ffmpeg", "-v", "error", "-y", *source, *codec, file], input=samples.tobytes(), check=True)
