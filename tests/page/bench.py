"""What the page's tests share: levels, exporting and serving them, and playing a board of two rows."""

from __future__ import annotations

import functools
import subprocess
import threading
from contextlib import ExitStack
from dataclasses import dataclass
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from browser import SITE, Tab
from desktop import wait_for
from playwright.sync_api import Browser
from tiles import MAIN_BUTTON, TILE_FACE, Cells, shows_dialog

TITLE = "</title><script>document.title = 'run'</script> & 猫"
FIXED = f"""Level(title: "{TITLE}", faces: {{1: ["</script>", "猫"], 2: ["🎂"]}}, grid: ["1 2 3 4", "1 2 3 4"])"""
DEALT = 'Level(title: "Dealt", grid: ["? ? ? ?", "? ? ? ?"])'


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@dataclass
class Bench:
    browser: Browser
    programs: Path
    folder: Path
    cleanup: ExitStack

    def llk(self, *args: str | Path) -> str:
        return subprocess.check_output([self.programs / "llk", *args], text=True, cwd=self.folder).strip()

    def file(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def export(self, text: str | None) -> Path:
        self.llk("export", *([self.file("cargo.ron", text)] if text else []), "-o", "page.html")
        return self.folder / "page.html"

    def serve(self, page: Path) -> str:
        """Its address on a plain http site."""
        server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=page.parent))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.cleanup.callback(server.server_close)
        self.cleanup.callback(server.shutdown)
        return f"http://{SITE}:{server.server_port}/{page.name}"


def tiles(tab: Tab) -> int:
    return len(tab.look().points(TILE_FACE))


def find_board(tab: Tab) -> Cells:
    wait_for("the clock", lambda: any(y < 140 for _, y in tab.look().points(MAIN_BUTTON)))
    return Cells.around(wait_for("the tiles", lambda: tab.look().points(TILE_FACE)), columns=4)


def match_columns(tab: Tab, cells: Cells, columns: range) -> None:
    for col in columns:
        before = tiles(tab)
        tab.click(cells.centre(0, col))
        tab.click(cells.centre(1, col))
        wait_for("the pair to go", lambda: tiles(tab) < before - cells.side**2 / 2)


def await_title(tab: Tab, title: str) -> None:
    wait_for(f"the level {title}", lambda: tab.look() and title in tab.page.title())


def await_moves(tab: Tab, count: int) -> None:
    wait_for(f"a saved game of {count} moves", lambda: tab.stored("games").count("Match") == count)


def go_on(tab: Tab) -> None:
    """Answers the cards and dialogs that cover the board, each with its main button."""
    wait_for("a card", lambda: shows_dialog(tab))

    def is_uncovered() -> bool:
        tab.page.keyboard.press("Enter")
        tab.page.wait_for_timeout(500)
        return not shows_dialog(tab)

    wait_for("the cards to go", is_uncovered)
