#!/usr/bin/env python3
"""Plays exported pages in Chromium, from file://. Usage: run.py FOLDER_WITH_LLK [TEST...]

Needs the page (`cargo xtask page`), Chromium, ImageMagick, and the Python package playwright.
"""

from __future__ import annotations

import itertools
import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

sys.path.insert(1, str(Path(__file__).parent.parent / "windows"))

from browser import Tab, chromium, new_tab
from desktop import wait_for
from playwright.sync_api import Browser
from tiles import MAIN_BUTTON, TILE_FACE, Cells, shows_dialog, win_by_hints

TITLE = "</title><script>document.title = 'run'</script> & 猫"
FIXED = f"""Level(title: "{TITLE}", faces: {{1: ["</script>", "猫"], 2: ["🎂"]}}, grid: ["1 2 3 4", "1 2 3 4"])"""
DEALT = 'Level(title: "Dealt", grid: ["? ? ? ?", "? ? ? ?"])'


@dataclass
class Bench:
    browser: Browser
    programs: Path
    folder: Path

    def llk(self, *args: str | Path) -> str:
        return subprocess.check_output([self.programs / "llk", *args], text=True, cwd=self.folder).strip()

    def file(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text)
        return self.folder / name

    def export(self, text: str | None) -> Path:
        self.llk("export", *([self.file("cargo.ron", text)] if text else []), "-o", "page.html")
        return self.folder / "page.html"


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


def win_reload_and_find_the_record(bench: Bench) -> None:
    tab, page = new_tab(bench.browser), bench.export(FIXED)
    assert page.stat().st_size <= 5_000_000
    tab.open(page)
    cells = find_board(tab)
    assert TITLE in tab.page.title(), tab.page.title()
    match_columns(tab, cells, range(2, 4))

    # The unfinished game comes back, paused.
    wait_for("the saved game", lambda: tab.stored("games").count("Match") == 2)
    tab.page.reload()
    wait_for("the pause card", lambda: shows_dialog(tab))
    tab.page.keyboard.press("Enter")
    left = wait_for("the tiles", lambda: tab.look().points(TILE_FACE))
    assert {cells.at(point)[1] for point in left} == {0, 1}, "other tiles came back"
    match_columns(tab, cells, range(2))
    record = wait_for("the record", lambda: tab.stored("progress"))

    tab.page.reload()
    find_board(tab)
    assert tab.stored("progress") == record and "stars: 3" in record, record
    tab.assert_quiet()


def deal_and_hint_in_workers(bench: Bench) -> None:
    tab = new_tab(bench.browser)
    tab.open(bench.export(DEALT))
    find_board(tab)
    win_by_hints(tab, pairs=4, columns=4)
    assert tab.page.workers
    tab.assert_quiet()


def win_by_touch_on_a_phone(bench: Bench) -> None:
    for width, height in ((390, 844), (844, 390)):
        tab = new_tab(bench.browser, width, height, by_touch=True)
        tab.open(bench.export(FIXED))
        cells = find_board(tab)
        match_columns(tab, cells, range(4))
        wait_for("the record", lambda: tab.stored("progress"))
        tab.assert_quiet()


def the_empty_page_opens_links_files_and_pasted_codes(bench: Bench) -> None:
    tab, page = new_tab(bench.browser), bench.export(None)
    named = {title: bench.file(f"{title}.ron", DEALT.replace("Dealt", title)) for title in ("Link", "File", "Pasted")}

    def shows(title: str) -> None:
        wait_for(f"the level {title}", lambda: tab.look() and title in tab.page.title())

    tab.open(page, "#" + quote(bench.llk("code", named["Link"]), safe=""))
    shows("Link")
    find_board(tab)
    with tab.page.expect_file_chooser() as chooser:
        tab.page.keyboard.press("Control+o")
    chooser.value.set_files(named["File"])
    shows("File")
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.page.evaluate("code => navigator.clipboard.writeText(code)", "Try this: " + bench.llk("code", named["Pasted"]))
    tab.page.keyboard.press("Control+v")
    shows("Pasted")
    tab.assert_quiet()


def a_seed_deals_the_same_board_as_on_the_desktop(bench: Bench) -> None:
    """A day's level relies on this, and WebAssembly's integers are narrower."""
    tab = new_tab(bench.browser)
    tab.open(bench.export(DEALT))
    find_board(tab)
    grid = json.dumps(["? ? ? ? ? ? ? ? ? ?"] * 5 + ["? ? ?* o ? ? o ?* ? ?"])
    deals = ("difficulty: Normal", "difficulty: Hard, depth: 2", "difficulty: Easy, kinds: 9")
    for rules, deal in itertools.product(("", "gravity: Down", "gravity: Inward", "outside: false"), deals):
        level = f"Level(rules: ({rules}), deal: ({deal}), grid: {grid})"
        message = f"(Deal(level: {json.dumps(level)}, seed: 20261225), (secs: 600, nanos: 0))"
        answer = tab.page.evaluate("message => new Promise(done => host.startSearch(message, done))", message)
        on_the_desktop = bench.llk("deal", bench.file("layout.ron", level), "--seed", "20261225", "--limit-ms", "600000")
        assert json.loads(answer.removeprefix("Dealt(").removesuffix(")")).strip() == on_the_desktop, level


def pinch_zooms_a_large_board(bench: Bench) -> None:
    tab = new_tab(bench.browser, 390, 844, by_touch=True)
    tab.open(bench.export(f"Level(deal: (kinds: 4), grid: {json.dumps(['?' * 24] * 24)})"))
    before = wait_for("the tiles", lambda: tiles(tab))
    touch = tab.page.context.new_cdp_session(tab.page)
    for step in range(8):
        fingers = [{"id": 0, "x": 195, "y": 400 - 20 * step}, {"id": 1, "x": 195, "y": 460 + 20 * step}]
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": fingers})
        tab.look()
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    wait_for("the tiles to fill the screen", lambda: tiles(tab) > 1.5 * before)
    tab.assert_quiet()


def a_chinese_phone_gets_chinese_in_its_own_pixels(bench: Bench) -> None:
    tab = new_tab(bench.browser, 390, 844, by_touch=True, locale="zh-CN", scale=2)
    tab.open(bench.export(None))
    wait_for("the Chinese title", lambda: tab.page.screenshot() and tab.page.title() == "连连看")
    wait_for("a canvas of twice the pixels", lambda: tab.page.evaluate("canvas.width") == 780)
    tab.assert_quiet()


def without_webgl_it_says_so(bench: Bench) -> None:
    tab = new_tab(bench.browser)
    tab.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    tab.open(bench.export(FIXED))
    wait_for("the notice", lambda: "needs WebGL" in tab.notice())


def without_storage_it_says_so_and_goes_on(bench: Bench) -> None:
    tab = new_tab(bench.browser)
    tab.page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })")
    tab.open(bench.export(FIXED))
    wait_for("the message", lambda: shows_dialog(tab))

    def goes_on() -> bool:
        tab.page.keyboard.press("Enter")
        tab.page.wait_for_timeout(500)
        return not shows_dialog(tab)

    wait_for("the message and the pause to end", goes_on)
    match_columns(tab, find_board(tab), range(4))
    tab.assert_quiet()


EVERY_TEST = (
    win_reload_and_find_the_record,
    deal_and_hint_in_workers,
    win_by_touch_on_a_phone,
    the_empty_page_opens_links_files_and_pasted_codes,
    a_seed_deals_the_same_board_as_on_the_desktop,
    pinch_zooms_a_large_board,
    a_chinese_phone_gets_chinese_in_its_own_pixels,
    without_webgl_it_says_so,
    without_storage_it_says_so_and_goes_on,
)


def main() -> int:
    programs, failed = Path(sys.argv[1]).resolve(), 0
    tests = [test for test in EVERY_TEST if test.__name__ in sys.argv[2:] or not sys.argv[2:]]
    with chromium() as browser:
        for test in tests:
            with tempfile.TemporaryDirectory() as folder:
                try:
                    test(Bench(browser, programs, Path(folder)))
                    print(f"ok {test.__name__}")
                except AssertionError as error:
                    failed += 1
                    browser.contexts[-1].pages[0].screenshot(path=(picture := programs / f"{test.__name__}.png"))
                    print(f"FAILED {test.__name__}: {error}; see {picture}")
                for context in browser.contexts:
                    context.close()
    print(f"page: {len(tests) - failed} passed, {failed} failed")
    return min(failed, 1)


if __name__ == "__main__":
    sys.exit(main())
