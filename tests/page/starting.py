"""What the page holds, and what it says when it cannot start."""

from __future__ import annotations

import base64
import gzip
import re
from pathlib import Path

from bench import FIXED, TITLE, Bench, await_title
from browser import new_tab
from desktop import wait_for


def notice_of(bench: Bench, html: str, before: str = "") -> str:
    tab = new_tab(bench.browser)
    tab.page.add_init_script(before)
    tab.open(bench.file("changed.html", html))
    return wait_for("a notice", lambda: tab.notice() not in ("", "Loading…") and tab.notice())


def module_of(html: str) -> str:
    return re.findall(r'<script id="module"[^>]*>([^<]*)<', html)[0]


def it_names_what_keeps_it_from_starting(bench: Bench) -> None:
    html = bench.export(FIXED).read_text()
    module = module_of(html)
    # Whole, and of a kind that no browser knows yet.
    future = base64.b64encode(gzip.compress(b"\0asm\x63\0\0\0")).decode()
    cases = (
        ("cut short", html[: len(html) // 2], ""),
        ("cut short", html[: html.rindex("start();")], ""),
        ("damaged", html.replace(module, module[:-4000] + module[-2000:]), ""),
        ("too old", html.replace(module, future), ""),
        ("too old", html.replace('"use strict";', "syntax of the future;"), ""),
        ("too old", html, "delete window.DecompressionStream"),
        ("needs WebGL", html, "HTMLCanvasElement.prototype.getContext = () => null"),
    )
    for expected, text, before in cases:
        assert expected in (said := notice_of(bench, text, before)), (expected, said)


def it_says_that_it_is_loading_until_all_has_arrived(bench: Bench) -> None:
    html = bench.export(FIXED).read_text()
    tab = new_tab(bench.browser)
    tab.page.evaluate("start => { document.open(); document.write(start) }", html[: len(html) // 2])
    assert tab.notice() == "Loading…", tab.notice()


def only_a_code_in_the_address_replaces_its_level(bench: Bench) -> None:
    for fragment in ("#_=_", "#wechat_redirect"):
        tab = new_tab(bench.browser)
        tab.open(bench.export(FIXED), fragment)
        await_title(tab, TITLE)
        tab.assert_quiet()


def it_holds_the_licences_and_no_path_of_its_builder(bench: Bench) -> None:
    html = bench.export(FIXED).read_text()
    for words in ("Attribution 4.0 International", "Apache License", "Permission is hereby granted", "UBUNTU FONT LICENCE"):
        assert words in html, words
    everything = html.encode() + gzip.decompress(base64.b64decode(module_of(html)))
    assert b"registry/src" in everything, "the module no longer names files, so this test can go"
    for folder in (Path.home() / ".cargo", Path.home() / ".rustup", Path(__file__).resolve().parents[2] / "crates"):
        assert bytes(folder) not in everything, folder


TESTS = (
    it_names_what_keeps_it_from_starting,
    it_says_that_it_is_loading_until_all_has_arrived,
    only_a_code_in_the_address_replaces_its_level,
    it_holds_the_licences_and_no_path_of_its_builder,
)
