"""Wayland: Weston in a window that fills a private X display, so that the same mouse, keys and screenshots serve."""

from __future__ import annotations

import subprocess
from dataclasses import dataclass

from desktop import HEIGHT, WIDTH, Desktop, Point, wait_for

SOCKET = "wayland-llk"
# Of an active window, from the crate sctk-adwaita.
BAR, INK = "ebebeb", "2f2f2f"
BAR_HEIGHT, BUTTONS_WIDTH = 35, 120


@dataclass
class TitleBar:
    # The pixels of the title's letters, from the bar's left edge and the highest of them.
    title: frozenset[Point]
    close_button: Point


class Weston(Desktop):
    def __init__(self, screen: Desktop) -> None:
        super().__init__(screen.programs, screen.home, screen.env["DISPLAY"], screen.cleanup)
        self.env["XDG_RUNTIME_DIR"] = str(self.home)
        command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--idle-time=0"]
        command += [f"--width={WIDTH}", f"--height={HEIGHT}", f"--socket={SOCKET}", f"--log={self.home}/weston.log"]
        weston = self.cleanup.enter_context(subprocess.Popen(command, env=self.env))
        self.cleanup.callback(weston.terminate)
        self.focus("weston", by="--class")
        wait_for("Weston's socket", (self.home / SOCKET).exists)
        # Weston's pointer follows only the movements of the display's, so the two are lined up in the corner.
        self.xdotool("sleep", "1", "mousemove", WIDTH - 1, HEIGHT - 1, "sleep", "0.3", "mousemove", 0, 0)

    def start(self, program: str, *args: str, **env: str) -> subprocess.Popen[bytes]:
        return super().start(program, *args, DISPLAY="", WAYLAND_DISPLAY=SOCKET, **env)

    def title_bar(self) -> TitleBar | None:
        """`None` unless there is a bar with letters in it."""
        picture = self.look()
        bar = picture.points(BAR)
        if len(bar) < 10_000:
            return None
        # Nothing else has so much of this colour, so the middle point is in the bar.
        middle = bar[len(bar) // 2][1]
        bar = [(x, y) for x, y in bar if abs(y - middle) < BAR_HEIGHT]
        left, right, top = min(x for x, _ in bar), max(x for x, _ in bar), bar[0][1]
        ink = [(x, y) for x, y in picture.points(INK) if left < x < right - BUTTONS_WIDTH and 0 < y - top < BAR_HEIGHT]
        if len(ink) < 20:
            return None
        # Weston's panel may cover the top of the bar, so heights count from the letters.
        letters_top = ink[0][1]
        return TitleBar(frozenset((x - left, y - letters_top) for x, y in ink), (right - 17, letters_top + 6))
