"""A private X display, with real mouse and key events and screenshots."""

from __future__ import annotations

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
Point = tuple[int, int]
# Large enough that the windows keep their usual size, 1280x800.
WIDTH, HEIGHT = 1280, 900


def wait_for(what: str, look: Callable[[], T | None], seconds: float = 30) -> T:
    """Polls until `look` gives something. The limit only keeps a broken run from hanging."""
    end = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > end:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.05)
    return found


@dataclass
class Screenshot:
    rgb: bytes
    width: int = WIDTH

    def points(self, colour: str) -> list[Point]:
        """Every pixel of exactly this colour."""
        needle, found = bytes.fromhex(colour), []
        at = self.rgb.find(needle)
        while at >= 0:
            if at % 3 == 0:
                found.append((at // 3 % self.width, at // 3 // self.width))
            at = self.rgb.find(needle, at + 1)
        return found


class Desktop:
    def __init__(self, programs: Path, home: Path, display: str, cleanup: ExitStack) -> None:
        self.programs, self.home, self.cleanup = programs, home, cleanup
        self.env = {
            "DISPLAY": display,
            "HOME": str(home),
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
        }
        self.data = home / ".local/share/lianliankan"

    def start(self, program: str, *args: str, **env: str) -> subprocess.Popen[bytes]:
        process = subprocess.Popen([self.programs / program, *args], env=self.env | env, cwd=self.home)
        self.cleanup.callback(process.wait)
        self.cleanup.callback(process.kill)
        return process

    def xdotool(self, *args: str | int) -> str:
        return subprocess.run(["xdotool", *map(str, args)], env=self.env, capture_output=True, text=True).stdout

    def focus(self, title: str, by: str = "--name") -> None:
        """Waits for a window whose title matches. With no window manager, keys are lost until it is focused."""
        window = wait_for(f"a window called {title}", lambda: self.xdotool("search", "--onlyvisible", by, title))
        self.xdotool("windowfocus", "--sync", window.split()[0], "sleep", "0.3")

    def click(self, at: Point, button: int = 1) -> None:
        self.xdotool("mousemove", *at, "click", "--delay", 20, button)

    def drag(self, start: Point, end: Point, button: int = 1) -> None:
        self.xdotool("mousemove", *start, "mousedown", button, "mousemove", *end, "mouseup", button, "sleep", "0.05")

    def key(self, *keys: str) -> None:
        self.xdotool("key", "--delay", 60, *keys)

    def enter(self, text: str) -> None:
        self.xdotool("type", "--delay", 20, text)
        self.xdotool("sleep", "0.5", "key", "Return")

    def look(self) -> Screenshot:
        return Screenshot(subprocess.check_output(["import", "-window", "root", "-depth", "8", "rgb:-"], env=self.env))

    def save_screenshot(self, path: Path) -> None:
        subprocess.run(["import", "-window", "root", path], env=self.env, check=True)


@contextmanager
def desktop(programs: Path, home: Path) -> Iterator[Desktop]:
    with ExitStack() as cleanup:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-nolisten", "tcp", "-noreset"]
        server = cleanup.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        cleanup.callback(server.terminate)
        assert server.stdout
        yield Desktop(programs, home, ":" + server.stdout.readline().strip(), cleanup)
