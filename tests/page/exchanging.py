"""Links, files and the clipboard, and the clock behind the dialogs that they need."""

from __future__ import annotations

import re
from urllib.parse import quote

from bench import DEALT, FIXED, Bench, await_moves, await_title, find_board, go_on, match_columns
from browser import Tab, new_tab
from desktop import wait_for
from tiles import shows_dialog

IN_HAND = "new TextDecoder().decode(new Map(history.state?.tabFiles).get('/tab/in-hand.ron')?.bytes)"
PASTE_ON_HOME = (296, 658)


def code_of(bench: Bench, title: str) -> str:
    return bench.llk("code", bench.file("coded.ron", DEALT.replace("Dealt", title)))


def the_empty_page_opens_links_files_and_pasted_codes(bench: Bench) -> None:
    tab = new_tab(bench.browser)
    tab.open(bench.export(None), "#" + quote(code_of(bench, "Link"), safe=""))
    await_title(tab, "Link")
    find_board(tab)
    tab.choose(bench.file("file.ron", DEALT.replace("Dealt", "File")))
    await_title(tab, "File")
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.page.evaluate("code => navigator.clipboard.writeText(code)", "Try this: " + code_of(bench, "Pasted"))
    tab.page.keyboard.press("Control+v")
    await_title(tab, "Pasted")
    assert not tab.page.is_visible("#dialog")

    # A reload comes back to the level in hand, and a new link leaves it.
    wait_for("the tab to note its level", lambda: "Shared" in tab.page.evaluate(IN_HAND))
    tab.page.reload()
    await_title(tab, "Pasted")
    tab.page.evaluate("code => location.hash = code", code_of(bench, "Second link"))
    await_title(tab, "Second link")
    tab.assert_quiet()


def a_phone_pastes_into_a_dialog_of_the_pages_own(bench: Bench) -> None:
    tab = new_tab(bench.browser, 390, 844, by_touch=True)
    tab.open(bench.export(None))
    wait_for("Home", lambda: not tab.notice() and shows_dialog(tab))

    def opens_the_dialog() -> bool:
        # The first tap tells the player that a finger is in use, which puts Paste in the place of Open.
        tab.click((195, 40))
        tab.page.wait_for_timeout(300)
        tab.click(PASTE_ON_HOME)
        tab.page.wait_for_timeout(500)
        return tab.page.is_visible("#dialog")

    wait_for("the dialog", opens_the_dialog)
    tab.page.fill("#dialog-text", 'Level(\n  title: "Lines", // a comment ends with its line\n  grid: ["1 1"])')
    tab.page.tap("#accept")
    await_title(tab, "Lines")
    tab.assert_quiet()


def a_plain_http_site_shows_the_text_to_copy(bench: Bench) -> None:
    tab = new_tab(bench.browser)
    tab.open(bench.serve(bench.export(DEALT)))
    find_board(tab)
    assert not tab.page.evaluate("isSecureContext")
    tab.page.keyboard.press("Control+g")
    tab.page.wait_for_selector("#dialog")
    code = tab.page.input_value("#dialog-text")
    assert 'title: "Dealt"' in bench.llk("import", code)
    tab.page.click("#accept")
    tab.page.wait_for_selector("#dialog", state="hidden")

    reader = tab.another()
    reader.open(bench.file("reader.html", "<textarea autofocus></textarea>"))
    reader.page.press("textarea", "Control+v")
    assert reader.page.input_value("textarea") == code
    tab.assert_quiet()


def a_code_that_is_too_long_is_saved_as_a_file(bench: Bench) -> None:
    words = ", ".join(f'"{number * 0x9E3779B97F4A7C15 % 2**64:x}"' for number in range(1, 300))
    tab = new_tab(bench.browser)
    tab.open(bench.export(f'Level(title: "Wordy", faces: {{9: [{words}]}}, grid: ["1 2 3 4", "1 2 3 4"])'))
    find_board(tab)
    tab.page.keyboard.press("Control+g")
    wait_for("the question", lambda: shows_dialog(tab))
    with tab.page.expect_download() as download:
        tab.page.keyboard.press("Enter")
    assert download.value.suggested_filename == "wordy.ron"
    assert "solvable" in bench.llk("check", download.value.path())
    tab.assert_quiet()


def played_ms(tab: Tab) -> int:
    return int(re.findall(r"elapsed_ms: (\d+)", tab.stored("games"))[0])


def the_clock_stops_for_whatever_covers_the_game(bench: Bench) -> None:
    tab = new_tab(bench.browser)
    tab.open(bench.export(FIXED.replace("faces:", "rules: (time_limit: 3000), faces:")))
    match_columns(tab, find_board(tab), range(1))
    await_moves(tab, 1)

    with tab.page.expect_file_chooser() as chooser:
        tab.page.keyboard.press("Control+o")
    assert chooser.value.element.evaluate("input => input.isConnected"), "an iPhone would not report the choice"
    go_on(tab)

    # Back freezes the page, and Forward wakes it an hour later, with no frame between.
    tab.page.evaluate("""() => {
      dispatchEvent(new Event("pagehide"));
      const now = performance.now.bind(performance);
      performance.now = () => now() + 3_600_000;
    }""")
    go_on(tab)
    assert played_ms(tab) < 3_000_000

    tab.page.evaluate("canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
    wait_for("the notice", lambda: "Reload the page" in tab.notice())

    def stands_still() -> bool:
        before = played_ms(tab)
        tab.page.wait_for_timeout(2500)
        return played_ms(tab) == before

    wait_for("the clock to stop", stands_still, seconds=10)


TESTS = (
    the_empty_page_opens_links_files_and_pasted_codes,
    a_phone_pastes_into_a_dialog_of_the_pages_own,
    a_plain_http_site_shows_the_text_to_copy,
    a_code_that_is_too_long_is_saved_as_a_file,
    the_clock_stops_for_whatever_covers_the_game,
)
