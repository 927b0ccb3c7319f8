"""Chromium, with real mouse and touch events, screenshots, and a list of all that a page asks for."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from desktop import Point, Screenshot
from playwright.sync_api import Browser, Page, sync_playwright

# Software WebGL, since a build machine has no graphics card.
FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]


class Tab:
    def __init__(self, page: Page, width: int, by_touch: bool) -> None:
        self.page, self.width, self.by_touch = page, width, by_touch
        self.requests: list[str] = []
        self.errors: list[str] = []
        page.context.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        # What the page's policy blocks is never requested, and shows only here.
        page.on("console", lambda message: self.errors.append(message.text) if message.type == "error" else None)

    def open(self, path: Path, after: str = "") -> None:
        self.page.goto(path.as_uri() + after)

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
        return "".join(value for key, value in self.page.evaluate("Object.entries(localStorage)") if name in key)

    def notice(self) -> str:
        return self.page.inner_text("#notice") if self.page.is_visible("#notice") else ""

    def assert_quiet(self) -> None:
        """Nothing but the page itself and its workers was asked for, and nothing went wrong."""
        own = self.page.url.split("#")[0]
        others = [url for url in self.requests if url.split("#")[0] != own and not url.startswith(("blob:", "data:"))]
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
