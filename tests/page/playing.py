"""Playing in the page: by mouse and by touch, with workers, and in Chinese."""

from __future__ import annotations

import itertools
import json

from bench import DEALT, FIXED, TITLE, Bench, await_moves, find_board, go_on, match_columns, tiles
from browser import new_tab
from desktop import wait_for
from tiles import TILE_FACE, win_by_hints


def win_reload_and_find_the_record(bench: Bench) -> None:
    tab, page = new_tab(bench.browser), bench.export(FIXED)
    assert page.stat().st_size <= 6_000_000
    tab.open(page)
    cells = find_board(tab)
    assert TITLE in tab.page.title(), tab.page.title()
    match_columns(tab, cells, range(2, 4))

    # The unfinished game comes back, paused.
    await_moves(tab, 2)
    tab.page.reload()
    go_on(tab)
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


def taps_of_two_thumbs_count_when_they_overlap(bench: Bench) -> None:
    tab = new_tab(bench.browser, 390, 844, by_touch=True)
    tab.open(bench.export(FIXED))
    cells = find_board(tab)
    first, second = ({"id": row, "x": cells.centre(row, 0)[0], "y": cells.centre(row, 0)[1]} for row in range(2))
    touch = tab.page.context.new_cdp_session(tab.page)
    for change, thumbs in (("Start", [first]), ("Start", [first, second]), ("End", [first]), ("End", [])):
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{change}", "touchPoints": thumbs})
    await_moves(tab, 1)
    tab.assert_quiet()


def a_seed_deals_the_same_board_as_on_the_desktop(bench: Bench) -> None:
    """Whoever shares a deal is to have the same luck, and WebAssembly's integers are narrower."""
    tab = new_tab(bench.browser)
    tab.open(bench.export(DEALT))
    find_board(tab)
    grid = json.dumps(["? ? ? ? ? ? ? ? ? ?"] * 5 + ["? ? ?* o ? ? o ?* ? ?"])
    deals = ("difficulty: Normal", "difficulty: Hard, depth: 2", "difficulty: Easy, kinds: 9")
    all_rules = ("", "gravity: Down", "gravity: Inward", "outside: false")
    levels = [f"Level(rules: ({it}), deal: ({deal}), grid: {grid})" for it, deal in itertools.product(all_rules, deals)]
    with_goals = grid.replace("?*", "?!").replace("o", "?@6")
    levels += [f"Level(rules: (move_limit: 8, {it}), grid: {with_goals})" for it in ("gravity: Down", "link_turns: 1")]
    for level in levels:
        message = f"(Deal(level: {json.dumps(level)}, seed: 20261225), (secs: 600, nanos: 0))"
        answer = tab.page.evaluate("message => new Promise(done => host.startSearch(message, done))", message)
        on_the_desktop = bench.llk("deal", bench.file("layout.ron", level), "--seed", "20261225", "--limit-ms", "600000")
        dealt, _ = json.JSONDecoder().raw_decode(answer.removeprefix("Dealt("))
        assert dealt.strip() == on_the_desktop, level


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


TESTS = (
    win_reload_and_find_the_record,
    deal_and_hint_in_workers,
    win_by_touch_on_a_phone,
    taps_of_two_thumbs_count_when_they_overlap,
    a_seed_deals_the_same_board_as_on_the_desktop,
    pinch_zooms_a_large_board,
    a_chinese_phone_gets_chinese_in_its_own_pixels,
)
