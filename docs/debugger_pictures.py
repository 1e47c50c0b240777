"""Remakes the pictures of the debugger and the tuning view in docs/pictures by driving the real window on a private display.

Usage: debugger_pictures.py HBLANK. It needs Xvfb, xdotool and Pillow.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageGrab

DOCS = Path(__file__).resolve().parent


class Window:
    """The debugger's window, which fills its display."""

    def __init__(self, display: str) -> None:
        self.display = display

    def xdotool(self, *words: object) -> None:
        environment = os.environ | {"DISPLAY": self.display}
        subprocess.run(["xdotool", *map(str, words)], env=environment, check=True, timeout=120, capture_output=True)

    def settled(self) -> Image.Image:
        """The display, once it shows something and has stopped changing."""
        last, same = Image.new("RGB", (1, 1)), 0
        for _ in range(600):
            time.sleep(0.2)
            now = ImageGrab.grab(xdisplay=self.display)
            same = same + 1 if now == last and now.getbbox() else 0
            if same == 3:
                return now
            last = now
        raise TimeoutError("the window never settled")

    def press(self, *keys: str) -> None:
        for key in keys:
            self.xdotool("key", key)
            self.settled()

    def click(self, x: int, y: int, button: int = 1) -> None:
        """Then moves the pointer to where it shows no tip."""
        for words in (("mousemove", x, y), ("click", button), ("mousemove", 1, 1)):
            self.xdotool(*words)
            self.settled()


@contextmanager
def running(*command: object, output: int | None = None, display: str = "") -> Iterator[subprocess.Popen[str]]:
    words = [str(word) for word in command]
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    with subprocess.Popen(words, stdout=output, text=True, env=environment) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def debugger(hblank: str, *arguments: object, verb: str = "debug", size: str = "1280x720") -> Iterator[Window]:
    with running("Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-noreset", "-screen", 0, f"{size}x24", output=subprocess.PIPE) as server:
        assert server.stdout is not None
        window = Window(":" + server.stdout.readline().strip())
        window.xdotool("mousemove", 1, 1)
        with running(hblank, verb, *arguments, display=window.display):
            window.xdotool("search", "--sync", "--onlyvisible", "--name", ".", "windowfocus")
            window.settled()
            yield window


def save(picture: Image.Image, name: str) -> None:
    picture.save(DOCS / "pictures" / name, optimize=True)
    print(name)


def main(hblank: str) -> None:
    with debugger(hblank, "rekka", "--frame", 1200) as window:
        window.click(30, 95 + 2 * 171)
        window.press("Down", "2")
        save(window.settled(), "debugger.png")

    with debugger(hblank, DOCS / "late_split.cpp", "--frame", 30) as window:
        window.click(50 + 2 * 96, 95 + 2 * 208)
        window.press("equal", "equal", "equal", "equal")
        save(window.settled(), "debugger-pixel.png")
        window.press("Down", "6")
        save(window.settled(), "debugger-write.png")

    with debugger(hblank, DOCS.parent / "assets/falls/falls.toml", "--line", 239, verb="run") as window:
        window.press("t")
        save(window.settled(), "tuning.png")


if __name__ == "__main__":
    main(sys.argv[1])
