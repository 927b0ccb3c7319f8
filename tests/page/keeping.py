"""The browser's storage: what goes into it, what it had before, several tabs, and no room or no leave to store."""

from __future__ import annotations

import base64
import subprocess
from pathlib import Path

from bench import FIXED, Bench, await_moves, await_title, find_board, go_on, match_columns
from browser import Tab, new_tab
from desktop import wait_for
from tiles import TILE_FACE, shows_dialog

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures/v2/player"
PHOTO_COLOUR = "ff00ff"


def photo_level(title: str) -> str:
    """It is 1.5 MB long, and kind 4 has a picture of one colour."""

    def face(*making: str) -> str:
        png = subprocess.check_output(["convert", "-size", "192x192", *making, "-strip", "png24:-"])
        return f'"data:image/png;base64,{base64.b64encode(png).decode()}"'

    noise = ", ".join(face("xc:", "-seed", str(seed + len(title) * 100), "+noise", "Random") for seed in range(10))
    faces = f"{{4: [{face(f'xc:#{PHOTO_COLOUR}')}], 9: [{noise}]}}"
    return f'Level(title: "{title}", win_message: "Secret", faces: {faces}, grid: ["1 2 3 4", "1 2 3 4"])'


def shows_photo(tab: Tab) -> bool:
    return len(tab.look().points(PHOTO_COLOUR)) > 1000


def photos_are_stored_only_when_kept_and_then_once(bench: Bench) -> None:
    tab = new_tab(bench.browser)
    tab.open(bench.export(photo_level("Carried")))
    for count, title in enumerate(("Carried", "First chosen", "Second chosen", "And the third chosen")):
        if count:
            tab.choose(bench.file("chosen.ron", photo_level(title)))
        await_title(tab, title)
        match_columns(tab, find_board(tab), range(1))
        await_moves(tab, count + 1)
        assert title not in tab.stored("") and tab.stored("").count("Secret") == count
        tab.page.reload()
        await_title(tab, title)
        go_on(tab)
        wait_for("the photo after a reload", lambda: shows_photo(tab))
        tab.page.keyboard.press("Control+s")
        wait_for("the kept level", lambda: title in tab.stored("levels"))
    assert tab.stored("").count("base64") == 4 * 11 and not tab.page.evaluate("localStorage.length")
    tab.assert_quiet()

    later = tab.another()
    tab.page.close()
    later.open(bench.export(None))
    go_on(later)
    wait_for("the photo in a new tab", lambda: shows_photo(later))
    later.assert_quiet()


def put_into_local_storage(tab: Tab, files: dict[str, str], modified: int) -> None:
    """As a page of release 0.1 does."""
    for name, text in files.items():
        tab.page.evaluate("([key, value]) => localStorage.setItem(key, value)", [f"lianliankan:/kept/{name}", f"{modified}\n{text}"])


def progress_with(key: str) -> dict[str, str]:
    return {"progress.ron": f'(version: 1, data: (records: {{"{key}": (stars: 2, time_ms: 5, score: 6)}}))'}


def what_older_pages_have_stored_comes_over_whole(bench: Bench) -> None:
    files = {str(path.relative_to(FIXTURES)): path.read_text() for path in FIXTURES.rglob("*") if path.is_file()}
    tab = new_tab(bench.browser)
    tab.open(bench.file("older.html", "An older page"))
    put_into_local_storage(tab, files | progress_with("first"), 1000)
    tab.open(bench.export(None))
    wait_for("a saved game", lambda: not tab.notice() and " – " in tab.page.title())
    for name, text in files.items():
        assert tab.stored(f"/kept/{name}") == text, name

    # Such a page still finds its own files, and what is won there later counts here too.
    assert tab.page.evaluate("localStorage.length") == len(files) + 1
    put_into_local_storage(tab, progress_with("second"), 2000)
    tab.page.reload()
    wait_for("both records", lambda: all(key in tab.stored("/kept/progress") for key in ("first", "second")))
    tab.assert_quiet()


def a_game_has_one_tab_and_is_taken_over_on_purpose(bench: Bench) -> None:
    older = new_tab(bench.browser)
    older.open(page := bench.export(FIXED))
    cells = find_board(older)
    match_columns(older, cells, range(3, 4))
    older.page.keyboard.press("p")
    await_moves(older, 1)

    newer = older.another()
    newer.open(page)
    go_on(newer)
    match_columns(newer, cells, range(2, 3))
    await_moves(newer, 2)

    older.page.bring_to_front()
    go_on(older)
    left = wait_for("the tiles", lambda: older.look().points(TILE_FACE))
    assert {cells.at(point)[1] for point in left} == {0, 1}, "the older game came back"
    wait_for("the other tab to stop", lambda: shows_dialog(newer))
    match_columns(older, cells, range(2))
    wait_for("the record", lambda: older.stored("progress"))
    assert not older.stored("games")
    older.assert_quiet()
    newer.assert_quiet()


def a_tab_hears_what_another_keeps(bench: Bench) -> None:
    listening = new_tab(bench.browser)
    listening.open(bench.export(None))
    wait_for("Home", lambda: shows_dialog(listening))
    keeping = listening.another()
    keeping.open(bench.export(FIXED))
    find_board(keeping)
    keeping.page.keyboard.press("Control+s")
    wait_for("the kept level", lambda: listening.page.evaluate("host.paths().some(path => path.includes('/levels/'))"))


def a_full_storage_is_reported_and_costs_no_game(bench: Bench) -> None:
    tab = new_tab(bench.browser)
    address = bench.serve(bench.export(photo_level("Large")))
    quota = {"origin": address.rsplit("/", 1)[0], "quotaSize": 500_000}
    tab.page.context.new_cdp_session(tab.page).send("Storage.overrideQuotaForOrigin", quota)
    tab.open(address)
    cells = find_board(tab)
    match_columns(tab, cells, range(1))
    tab.page.keyboard.press("Control+s")
    go_on(tab)
    assert not tab.stored("levels") and not tab.page.evaluate("host.paths().some(path => path.includes('/levels/'))")
    wait_for("the photo", lambda: shows_photo(tab))
    match_columns(tab, cells, range(1, 3))
    await_moves(tab, 3)
    tab.assert_quiet()


def without_storage_it_says_so_and_goes_on(bench: Bench) -> None:
    tab = new_tab(bench.browser)
    for name in ("localStorage", "indexedDB"):
        tab.page.add_init_script(f"Object.defineProperty(window, '{name}', {{ get() {{ throw new Error('denied') }} }})")
    tab.open(bench.export(FIXED))
    go_on(tab)
    match_columns(tab, find_board(tab), range(4))
    tab.assert_quiet()


TESTS = (
    photos_are_stored_only_when_kept_and_then_once,
    what_older_pages_have_stored_comes_over_whole,
    a_game_has_one_tab_and_is_taken_over_on_purpose,
    a_tab_hears_what_another_keeps,
    a_full_storage_is_reported_and_costs_no_game,
    without_storage_it_says_so_and_goes_on,
)
