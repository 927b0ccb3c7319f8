#!/usr/bin/env python3
"""Uses the real programs in real windows, as a person would. Usage: run.py FOLDER_WITH_THE_PROGRAMS [TEST...]

It sees only pixels, window titles and files. Needs Xvfb, xdotool, ImageMagick and zenity.
"""

from __future__ import annotations

import base64
import re
import sys
import tempfile
from pathlib import Path

from desktop import Desktop, Point, desktop, wait_for
from giving import give_a_pack_and_get_a_challenge, wait_for_field, win
from tiles import DEALT_TILE, MAIN_BUTTON, SOLVABLE, TILE_FACE, Cells, shows_dialog, win_by_hints

# It stands in for the built page, which tests/page plays.
PAGE_SOURCE = Path(__file__).resolve().parents[2] / "crates/page/page.html"
HEART = [
    "................",
    "....???..???....",
    "...??????????...",
    "...????..????...",
    "...????..????...",
    "....????????....",
    ".....??????.....",
    "......????......",
    ".......??.......",
]


def on_canvas(screen: Desktop, colour: str) -> list[Point]:
    return [(x, y) for x, y in screen.look().points(colour) if 200 < x < 1010]


def says_solvable(screen: Desktop) -> bool:
    return any(x > 1010 for x, _ in screen.look().points(SOLVABLE))


def paint_heart(screen: Desktop) -> None:
    screen.focus("Lianliankan editor")
    # A tool's key leaves the start page, and filling the grid shows where its cells are.
    screen.key("f")
    screen.click((600, 420))
    wait_for("the filled grid to be solvable", lambda: says_solvable(screen))
    cells = Cells.around(on_canvas(screen, DEALT_TILE), len(HEART[0]))
    screen.key("ctrl+z", "b")
    wait_for("the empty grid to be a draft", lambda: not says_solvable(screen))
    for row, text in enumerate(HEART):
        for run in re.finditer(r"\?+", text.replace("????..????", "?" * 10)):
            screen.drag(cells.centre(row, run.start()), cells.centre(row, run.end() - 1))
    for row in (3, 4):
        screen.drag(cells.centre(row, 7), cells.centre(row, 8), button=3)
    wait_for("the verdict Solvable", lambda: says_solvable(screen))


def saved_rows(path: Path) -> list[str]:
    return [row.replace(" ", "") for row in re.findall(r'^ {8}"(.*)",$', path.read_text(), re.M)]


def win_the_heart(screen: Desktop, clock_above: int) -> None:
    """In a player that has just been told to open it."""
    screen.focus("^heart ")
    wait_for("the picture of holes", lambda: shows_dialog(screen))
    screen.key("Return")
    wait_for("the clock", lambda: any(y < clock_above for _, y in screen.look().points(MAIN_BUTTON)))
    win_by_hints(screen, pairs="".join(HEART).count("?") // 2, columns=10)
    wait_for("the record of the win", (screen.data / "progress.ron").exists)


def design_save_and_win(screen: Desktop) -> None:
    heart = screen.home / "heart.ron"
    editor = screen.start("llk-editor")
    paint_heart(screen)
    screen.key("ctrl+s")
    screen.focus("^Save the level$")
    # The editor stops waiting, and the dialog that is still open must count all the same.
    screen.focus("Lianliankan editor")
    screen.key("Escape")
    screen.focus("zenity", by="--class")
    screen.key("ctrl+a")
    screen.enter(str(heart.with_suffix("")))
    screen.focus(r"heart\.ron ")
    assert saved_rows(heart) == HEART, heart.read_text()
    screen.key("ctrl+q")
    assert editor.wait(60) == 0

    # With no PATH there is no zenity, so the built-in dialog has to take over.
    screen.start("llk-player", PATH="")
    screen.focus("Lianliankan")
    screen.key("ctrl+o")
    wait_for("the built-in file dialog", lambda: len(screen.look().points("111a21")) > 100_000)
    screen.enter(str(heart))
    win_the_heart(screen, clock_above=80)


def kill_and_recover(screen: Desktop) -> None:
    level = screen.home / "level.ron"
    level.write_text(original := f"Level(grid: {['.' * 16] * 9})".replace("'", '"'))
    editor = screen.start("llk-editor", str(level))
    paint_heart(screen)

    def copies() -> str:
        return "".join(path.read_text() for path in screen.data.glob("recovery/*.ron"))

    wait_for("a recovery copy of the whole heart", lambda: copies().count("?") == "".join(HEART).count("?"))
    editor.kill()
    editor.wait()

    screen.start("llk-editor")
    screen.focus("Lianliankan editor")
    wait_for("the offer to recover", lambda: shows_dialog(screen))
    screen.key("Return")
    screen.focus(r"level\.ron\*")
    assert level.read_text() == original
    screen.key("ctrl+s")
    wait_for("the heart to be saved", lambda: saved_rows(level) == HEART)


def start_both_and_play_the_campaign(screen: Desktop) -> None:
    editor = screen.start("llk-editor")
    screen.focus("Lianliankan editor")
    screen.key("ctrl+q")
    assert editor.wait(60) == 0
    screen.start("llk-player")
    screen.focus("Lianliankan")
    screen.key("Return")
    screen.focus("First links")
    wait_for("the home screen to go", lambda: not shows_dialog(screen))
    win_by_hints(screen, pairs=5, columns=4)


def export_a_web_page(screen: Desktop) -> None:
    (level := screen.home / "gift.ron").write_text('Level(title: "A gift", grid: ["? ? ? ?"])')
    screen.start("llk-editor", str(level), LLK_PAGE=str(PAGE_SOURCE), LLK_FILE_DIALOG="built-in")
    screen.focus(r"gift\.ron")
    wait_for("the verdict", lambda: says_solvable(screen))
    screen.key("ctrl+shift+w")
    wait_for("the file dialog", lambda: shows_dialog(screen))
    screen.xdotool("sleep", "0.5", "key", "Return")
    wait_for("the page", (page := screen.home / "gift.html").exists)
    assert "<title>A gift</title>" in page.read_text()


def a_new_levels_page_goes_where_it_can_be_found(screen: Desktop) -> None:
    screen.start("llk-editor", LLK_PAGE=str(PAGE_SOURCE), LLK_FILE_DIALOG="built-in")
    screen.focus("Lianliankan editor")
    screen.key("f")
    screen.click((600, 420))
    wait_for("the verdict", lambda: says_solvable(screen))
    screen.key("ctrl+shift+w")
    wait_for("the file dialog", lambda: shows_dialog(screen))
    screen.xdotool("sleep", "0.5", "key", "Return")
    wait_for("the page in the home folder", (screen.home / "level.html").exists)


def export_a_challenge(screen: Desktop) -> None:
    level = screen.home / "race.ron"
    level.write_text('Level(title: "Race", faces: {1: ["cat"]}, rules: (time_limit: None), grid: ["1 1 2 2"])')
    screen.start("llk-player", str(level), LLK_PAGE=str(PAGE_SOURCE), LLK_FILE_DIALOG="built-in")
    screen.focus("^Race ")
    wait_for("the tiles", lambda: screen.look().points(TILE_FACE))
    win(screen)
    screen.key("ctrl+f")
    wait_for_field(screen)
    # From the name to the second button.
    screen.key("Tab", "Tab", "space")
    wait_for("the name to be remembered", (screen.data / "player.ron").exists)
    wait_for_field(screen)
    screen.xdotool("sleep", "0.5", "key", "Return")
    wait_for("the page", (page := screen.home / "race.html").exists)
    cargo = re.search(r'data-faces="([^"]+)"[^>]*>([^<]+)', page.read_text())
    assert cargo and b'"cat"' in base64.b64decode(cargo[1]) and base64.b64decode(cargo[2]).startswith(b"LLK3"), cargo


def main() -> int:
    programs, failed = Path(sys.argv[1]).resolve(), 0
    every = (
        design_save_and_win,
        kill_and_recover,
        export_a_web_page,
        a_new_levels_page_goes_where_it_can_be_found,
    export_a_challenge,
        start_both_and_play_the_campaign,
        give_a_pack_and_get_a_challenge,
    )
    tests = [test for test in every if test.__name__ in sys.argv[2:] or not sys.argv[2:]]
    for test in tests:
        with tempfile.TemporaryDirectory() as home, desktop(programs, Path(home)) as screen:
            try:
                test(screen)
                print(f"ok {test.__name__}")
            except AssertionError as error:
                failed += 1
                screen.save_screenshot(picture := programs / f"{test.__name__}.png")
                print(f"FAILED {test.__name__}: {error}; see {picture}")
    print(f"windows: {len(tests) - failed} passed, {failed} failed")
    return min(failed, 1)


if __name__ == "__main__":
    sys.exit(main())
