"""Ann makes a pack, Bo plays it under his own data folder, and his challenge comes back to her."""

from __future__ import annotations

import subprocess
import time
from collections import Counter
from pathlib import Path

from desktop import Desktop, wait_for
from tiles import DEALT_TILE, MAIN_BUTTON, TILE_FACE, shows_dialog, win_by_hints

PHOTO, FOCUS = "ff00ff", "ecf1f3"
TITLES = ["Anchor", "Bridge", "Cake"]


def shows_photo(screen: Desktop) -> bool:
    return len(screen.look().points(PHOTO)) > 100


def is_undimmed(screen: Desktop) -> bool:
    """Whether the editor shows with no dialog over it. A pack's thumbnails have the colour of a dialog's button."""
    return bool(screen.look().points(DEALT_TILE))


def wait_for_field(screen: Desktop) -> None:
    """A bright outline shows that a dialog's field has the keyboard."""

    def shows_outline() -> bool:
        rows = Counter(y for _, y in screen.look().points(FOCUS))
        return max(rows.values(), default=0) > 300

    wait_for("a field", shows_outline)


def answer(screen: Desktop, text: str) -> None:
    wait_for_field(screen)
    screen.enter(text)


def win(screen: Desktop) -> None:
    win_by_hints(screen, pairs=2, columns=4)
    # The result card takes no key at first.
    time.sleep(0.7)


def build_pack(screen: Desktop, data: Path) -> Path:
    folder, photo, pack = screen.home / "Gift", screen.home / "photo.png", screen.home / "gift.ron"
    folder.mkdir()
    for title, row in zip(TITLES, ["1 1 2 2", "3 4 4 3", "? ? ? ?"]):
        (folder / f"{title}.ron").write_text(f'Level(rules: (time_limit: None), deal: (copies: 2), grid: ["{row}"])')
    # The tile shows around the disc, so that it is found as any other.
    disc = ["-size", "96x96", "xc:none", "-fill", f"#{PHOTO}", "-draw", "circle 48,48 48,24"]
    subprocess.run(["convert", *disc, f"PNG32:{photo}"], check=True)

    editor = screen.start("llk-editor", str(folder), LLK_DATA_DIR=str(data), LLK_FILE_DIALOG="built-in")
    screen.focus(r"^Gift\*")
    wait_for("the editor", lambda: is_undimmed(screen))
    screen.key("Next", "Next", "a")
    wait_for("the faces dialog", lambda: not is_undimmed(screen) and shows_dialog(screen))
    # Its first button is Add pictures.
    screen.key("Tab", "space")
    answer(screen, str(photo))
    wait_for("the photo among the faces", lambda: shows_photo(screen))
    screen.key("Escape")
    wait_for("the faces dialog to close", lambda: is_undimmed(screen))
    screen.key("ctrl+s")
    answer(screen, str(pack))
    screen.focus(r"^gift\.ron ")
    screen.key("ctrl+q")
    assert editor.wait(60) == 0
    return pack


def open_pack(screen: Desktop, pack: Path, data: Path) -> None:
    screen.start("llk-player", str(pack), LLK_DATA_DIR=str(data))
    wait_for("the pack in the recent list", (data / "recent.ron").exists)
    screen.focus("^Lianliankan$")


def give_a_pack_and_get_a_challenge(screen: Desktop) -> None:
    anns, bos = screen.home / "ann", screen.home / "bo"
    pack = build_pack(screen, anns)

    open_pack(screen, pack, bos)
    for title in TITLES:
        screen.key("Return")
        screen.focus(f"^{title} ")
        wait_for("the tiles", lambda: screen.look().points(TILE_FACE))
        if title == "Cake":
            wait_for("the photo on Bo's tiles", lambda: shows_photo(screen))
        else:
            assert not shows_photo(screen), f"the photo is in {title}"
        win(screen)
    screen.key("ctrl+s")
    wait_for("the pack in Bo's levels", lambda: list(bos.glob("levels/*.ron")))
    screen.key("ctrl+f")
    answer(screen, "Bo")
    wait_for("Bo's name to be remembered", lambda: any('"Bo"' in file.read_text() for file in bos.glob("player.ron")))

    # Bo's window stays, since under X11 the clipboard goes with it.
    open_pack(screen, pack, anns)
    screen.key("ctrl+v")
    wait_for("Bo's challenge in Ann's recent list", lambda: '"Bo"' in (anns / "recent.ron").read_text())
    wait_for("the invitation, below any thumbnail", lambda: any(y > 350 for _, y in screen.look().points(MAIN_BUTTON)))
    screen.key("Return")
    # The code has no room for the photo, which comes from Ann's pack.
    wait_for("the photo on Ann's tiles", lambda: shows_photo(screen))
    win(screen)
    wait_for("the record of Ann's win", (anns / "progress.ron").exists)
