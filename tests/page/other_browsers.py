#!/usr/bin/env python3
"""Wins a level in Firefox and in WebKit, in a real window, with a reload on the way.

Usage: other_browsers.py FOLDER_WITH_LLK

Needs the page, what tests/windows/run.py needs, Debian's firefox-esr and webkit2gtk-driver, and leave to run `unshare`,
which keeps the browsers off the network.
"""

from __future__ import annotations

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(1, str(Path(__file__).parent.parent / "windows"))

from desktop import HEIGHT, WIDTH, Desktop, desktop, wait_for
from tiles import TILE_FACE, Cells, shows_dialog

LEVEL = 'Level(title: "Columns", rules: (time_limit: 3000), grid: ["1 2 3 4", "1 2 3 4"])'
# Without these, Firefox covers the page with its welcome.
FIREFOX_SETTINGS = """
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("webgl.force-enabled", true);
user_pref("ui.systemUsesDarkTheme", 1);
"""


def firefox(home: Path) -> list[str | Path]:
    (profile := home / "profile").mkdir()
    (profile / "user.js").write_text(FIREFOX_SETTINGS)
    return ["firefox-esr", "--profile", profile, "--width", str(WIDTH), "--height", str(HEIGHT)]


def webkit(_: Path) -> list[str | Path]:
    return [next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")), f"--geometry={WIDTH}x{HEIGHT}", "--dark-mode"]


def match_column(screen: Desktop, cells: Cells, col: int) -> None:
    screen.click(cells.centre(0, col))
    screen.click(cells.centre(1, col))
    wait_for("the pair to go", lambda: all(cells.at(point)[1] != col for point in screen.look().points(TILE_FACE)))


def win(screen: Desktop, browser: list[str | Path]) -> None:
    (screen.home / "level.ron").write_text(LEVEL)
    subprocess.run([screen.programs / "llk", "export", "level.ron", "-o", "page.html"], cwd=screen.home, check=True)
    command = ["unshare", "--net", *browser, (screen.home / "page.html").as_uri()]
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(command, env=screen.env, stdout=quiet, stderr=quiet, start_new_session=True)
    screen.cleanup.callback(process.wait)
    screen.cleanup.callback(os.killpg, process.pid, signal.SIGKILL)

    wait_for("the tiles", lambda: len(screen.look().points(TILE_FACE)) > 10_000, seconds=120)
    screen.focus("Columns")
    cells = Cells.around(screen.look().points(TILE_FACE), columns=4)
    for col in (3, 2):
        match_column(screen, cells, col)

    # The game can only come back from the browser's storage.
    screen.key("F5")
    wait_for("the pause card", lambda: shows_dialog(screen), seconds=120)
    screen.key("Return")
    left = wait_for("the tiles", lambda: screen.look().points(TILE_FACE))
    assert {cells.at(point)[1] for point in left} == {0, 1}, "other tiles came back"
    for col in (1, 0):
        match_column(screen, cells, col)
    wait_for("the result", lambda: shows_dialog(screen))


def main() -> int:
    programs, failed = Path(sys.argv[1]).resolve(), 0
    for browser in (firefox, webkit):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, desktop(programs, Path(home)) as screen:
            try:
                win(screen, browser(Path(home)))
                print(f"ok {browser.__name__}")
            except AssertionError as error:
                failed += 1
                screen.save_screenshot(picture := programs / f"{browser.__name__}.png")
                print(f"FAILED {browser.__name__}: {error}; see {picture}")
    return min(failed, 1)


if __name__ == "__main__":
    sys.exit(main())
