#!/usr/bin/env python3
"""Plays exported pages in Chromium, from file:// and from loopback. Usage: run.py FOLDER_WITH_LLK [TEST...]

Needs the page (`cargo xtask page`), Chromium, ImageMagick, and the Python package playwright.
"""

from __future__ import annotations

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(1, str(Path(__file__).parent.parent / "windows"))

import exchanging
import faces
import keeping
import playing
import rooms
import starting
from bench import Bench
from browser import chromium
from playwright.sync_api import Error

EVERY_TEST = (*playing.TESTS, *starting.TESTS, *exchanging.TESTS, *keeping.TESTS, *faces.TESTS, *rooms.TESTS)


def main() -> int:
    programs, failed = Path(sys.argv[1]).resolve(), 0
    tests = [test for test in EVERY_TEST if test.__name__ in sys.argv[2:] or not sys.argv[2:]]
    with chromium() as browser:
        for test in tests:
            with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
                try:
                    test(Bench(browser, programs, Path(folder), cleanup))
                    print(f"ok {test.__name__}")
                except (AssertionError, Error) as error:
                    failed += 1
                    picture = programs / f"{test.__name__}.png"
                    for context in browser.contexts[-1:]:
                        context.pages[0].screenshot(path=picture)
                    print(f"FAILED {test.__name__}: {error}; see {picture}")
                for context in browser.contexts:
                    context.close()
    print(f"page: {len(tests) - failed} passed, {failed} failed")
    return min(failed, 1)


if __name__ == "__main__":
    sys.exit(main())
