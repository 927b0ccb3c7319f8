"""Chromium, with real mouse and touch events, screenshots, and a list of all that a page asks for."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from desktop import Point, Screenshot
from playwright.sync_api import Browser, Dialog, Page, sync_playwright

# Software WebGL, since a build machine has no graphics card.
FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
# A name for this computer. Unlike localhost it is no secure context, and so stands for any plain http site.
SITE = "game.test"
FLAGS.append(f"--host-resolver-rules=MAP {SITE} 127.0.0.1")

# As any other page of the same origin could read it.
READ_DATABASE = """async (name) => {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  if (!(await indexedDB.databases()).length) return "";
  const database = await done(indexedDB.open("lianliankan"));
  const store = database.transaction("files").objectStore("files");
  const [keys, files] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  return files.filter((_, at) => keys[at][0].includes(name)).map((file) => new TextDecoder().decode(file.bytes)).join("");
}"""


class Tab:
    def __init__(self, page: Page, width: int, by_touch: bool) -> None:
        self.page, self.width, self.by_touch = page, width, by_touch
        self.requests: list[str] = []
        self.errors: list[str] = []
        self.opened: set[str] = set()
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        # What the page's policy blocks is never requested, and shows only here.
        page.on("console", lambda message: self.errors.append(message.text) if message.type == "error" else None)
        page.on("dialog", self.refuse_dialog)

    def refuse_dialog(self, dialog: Dialog) -> None:
        self.errors.append(f"the browser's own {dialog.type}: {dialog.message}")
        dialog.dismiss()

    def open(self, place: Path | str, after: str = "") -> None:
        address = place.as_uri() if isinstance(place, Path) else place
        self.opened.add(address)
        self.page.goto(address + after)

    def another(self) -> Tab:
        """A new tab of the same browser, with the same storage."""
        return Tab(self.page.context.new_page(), self.width, self.by_touch)

    def choose(self, file: Path) -> None:
        with self.page.expect_file_chooser() as chooser:
            self.page.keyboard.press("Control+o")
        chooser.value.set_files(file)

    def click(self, at: Point, button: int = 1) -> None:
        if self.by_touch:
            self.page.touchscreen.tap(*at)
        else:
            self.page.mouse.click(*at, button="left" if button == 1 else "right")

    def look(self) -> Screenshot:
        rgb = subprocess.check_output(["convert", "png:-", "-depth", "8", "rgb:-"], input=self.page.screenshot())
        return Screenshot(rgb, self.width)

    def stored(self, name: str) -> str:
        """The text of the kept files whose paths have `name` in them."""
        return self.page.evaluate(READ_DATABASE, name)

    def notice(self) -> str:
        return self.page.inner_text("#notice") if self.page.is_visible("#notice") else ""

    def assert_quiet(self) -> None:
        """Nothing but the page itself and its workers was asked for, and nothing went wrong."""
        others = [url for url in self.requests if url.split("#")[0] not in self.opened]
        others = [url for url in others if not url.startswith(("blob:", "data:"))]
        assert self.requests and not others and not self.errors, (others, self.errors)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


def new_tab(
    browser: Browser, width: int = 1280, height: int = 800, by_touch: bool = False, locale: str = "en-US", scale: int = 1
) -> Tab:
    context = browser.new_context(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        has_touch=by_touch,
        is_mobile=by_touch,
        color_scheme="dark",
        locale=locale,
    )
    return Tab(context.new_page(), width, by_touch)
