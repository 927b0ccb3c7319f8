"""Words and emoji on tiles. The browser draws the words; Hebrew and Arabic need fonts-noto-core."""

from __future__ import annotations

import colorsys
import itertools
import os
import shutil

from bench import Bench, find_board
from browser import FLAGS, Tab, new_tab
from desktop import Point, wait_for
from tiles import Cells

# From crates/ui/src/art/lettering.rs, and Twemoji's red and green squares.
INK, RED, GREEN = "241c12", "dd2e44", "78b159"


def start(bench: Bench, tab: Tab, faces: str) -> Cells:
    """Four kinds, each in a column of two tiles."""
    tab.open(bench.export(f'Level(faces: {{{faces}}}, grid: ["1 2 3 4", "1 2 3 4"])'))
    wait_for("the tiles to settle", lambda: find_board(tab) == find_board(tab))
    return find_board(tab)


def points(tab: Tab, cells: Cells, cell: tuple[int, int], colour: str) -> list[Point]:
    return [point for point in tab.look().points(colour) if cells.at(point) == cell]


def ink(tab: Tab, cells: Cells, cell: tuple[int, int]) -> list[Point]:
    """Every dark pixel on the face of a tile."""
    picture, (x, y) = tab.look(), cells.centre(*cell)
    across, down = round(0.44 * cells.side), round(0.3 * cells.side)
    face = itertools.product(range(x - across, x + across), range(y - down, y + down))
    return [(x, y) for x, y in face if picture.rgb[3 * (y * picture.width + x) + 1] < 0x90]


def stretches(dots: list[Point]) -> int:
    """How many times the ink starts, from left to right."""
    columns = {x for x, _ in dots}
    return sum(x - 1 not in columns for x in columns)


def has_mark(tab: Tab, cells: Cells, cell: tuple[int, int]) -> bool:
    """The badge with a kind's number has a strong, dark colour."""
    picture = tab.look()
    x, y = round(cells.left + (cell[1] + 0.77) * cells.side), round(cells.top + (cell[0] + 0.68) * cells.side)
    red, green, blue = picture.rgb[3 * (y * picture.width + x) :][:3]
    _, lightness, saturation = colorsys.rgb_to_hls(red / 255, green / 255, blue / 255)
    return abs(lightness - 0.36) < 0.03 and abs(saturation - 0.62) < 0.05


def words_are_joined_ordered_and_accented(bench: Bench) -> None:
    tab = new_tab(bench.browser)
    cells = start(bench, tab, '1: ["سلم"], 2: ["לא🟥", "no🟥"], 3: ["за́мок"], 4: ["замо́к"]')
    wait_for("the words", lambda: all(ink(tab, cells, cell) for cell in [(0, 0), (1, 1), (0, 2), (0, 3)]))
    assert stretches(ink(tab, cells, (0, 0))) == 1

    def is_red_left_of_the_word(cell: tuple[int, int]) -> bool:
        return max(points(tab, cells, cell, RED))[0] < min(points(tab, cells, cell, INK))[0]

    assert is_red_left_of_the_word((0, 1)) and not is_red_left_of_the_word((1, 1))
    castle, lock = (min(ink(tab, cells, (0, col)), key=lambda dot: dot[1])[0] - cells.centre(0, col)[0] for col in (2, 3))
    assert castle < 0 < lock, (castle, lock)
    assert not any(has_mark(tab, cells, (row, col)) for row in range(2) for col in range(4))
    tab.assert_quiet()


def no_letter_that_has_a_font_is_taken_for_a_box(bench: Bench) -> None:
    tab = new_tab(bench.browser)
    tab.open(bench.export(None))
    # Latin with accents, Greek, Cyrillic, Hebrew, Arabic, Devanagari and Thai.
    spans = [(0xA1, 0x24F), (0x3A3, 0x4FF), (0x5D0, 0x5EA), (0x620, 0x669), (0x900, 0x97F), (0xE01, 0xE3A)]
    letters = [chr(number) for first, last in spans for number in range(first, last + 1)]
    unassigned = ["\u0379", "\U00050001"]
    lacking = tab.page.evaluate("(all) => all.filter((letter) => !faces.hasEveryLetter(letter))", letters + unassigned)
    assert lacking == unassigned, lacking


def with_one_font_emoji_show_and_no_two_kinds_look_the_same(bench: Bench) -> None:
    fonts = bench.folder / "fonts"
    fonts.mkdir()
    shutil.copy("/usr/share/fonts/truetype/noto/NotoSans-Regular.ttf", fonts)
    settings = bench.file("fonts.conf", f"<fontconfig><dir>{fonts}</dir><cachedir>{fonts}</cachedir></fontconfig>")
    environment = {**os.environ, "FONTCONFIG_FILE": str(settings)}
    browser = bench.browser.browser_type.launch(executable_path=shutil.which("chromium"), args=FLAGS, env=environment)
    bench.cleanup.callback(browser.close)
    tab = new_tab(browser)
    cells = start(bench, tab, '1: ["🟥", "a 🟩"], 2: ["แมว", "cat"], 3: ["café"], 4: ["cafe\\u{301}\\u{200b}"]')
    wait_for("the emoji", lambda: points(tab, cells, (0, 0), RED) and points(tab, cells, (1, 0), GREEN))
    marks = [[False, True, False, True]] * 2
    wait_for("the marks", lambda: [[has_mark(tab, cells, (row, col)) for col in range(4)] for row in range(2)] == marks)
    tab.assert_quiet()


TESTS = (
    words_are_joined_ordered_and_accented,
    no_letter_that_has_a_font_is_taken_for_a_box,
    with_one_font_emoji_show_and_no_two_kinds_look_the_same,
)
