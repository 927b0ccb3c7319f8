#!/usr/bin/env python3
"""Times the page on the campaign's levels: the first board, and the longest that the page's own thread is busy after it.

Usage: measure.py FOLDER_WITH_LLK [N], for every Nth level. It needs what run.py needs, and an idle machine.
"""

from __future__ import annotations

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(1, str(Path(__file__).parent.parent / "windows"))

from browser import chromium, new_tab

# The first answer of a worker is the deal, and the frame after it shows the board.
WATCH = """
window.seen = { longest: 0 };
const Original = Worker;
window.Worker = class extends Original {
  constructor(address) {
    super(address);
    const shown = () => setTimeout(() => (seen.board ??= performance.now()));
    this.addEventListener("message", () => requestAnimationFrame(shown));
  }
};
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) if (task.startTime > seen.board) seen.longest = Math.max(seen.longest, task.duration);
}).observe({ type: "longtask" });
"""
# Past any rule's picture; then hints, a shuffle and a bomb.
KEYS = ["Enter", "Enter", "h", "s", "h", "b", "h"]


def main() -> None:
    programs, every = Path(sys.argv[1]).resolve(), int(sys.argv[2]) if sys.argv[2:] else 1
    levels = sorted((Path(__file__).resolve().parents[2] / "levels").rglob("*.ron"))[::every]
    boards, longest = [], []
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        for level in levels:
            subprocess.run([programs / "llk", "export", level, "-o", page := Path(folder) / "page.html"], check=True)
            tab = new_tab(browser, 844, 390)
            tab.page.add_init_script(WATCH)
            tab.open(page)
            tab.page.wait_for_function("() => seen.board")
            for key in KEYS:
                tab.page.keyboard.press(key)
                tab.page.wait_for_timeout(300)
            seen = tab.page.evaluate("seen")
            boards.append(seen["board"])
            longest.append(seen["longest"])
            print(f"{level.name}: board after {seen['board']:.0f} ms; longest task {seen['longest']:.0f} ms")
            tab.page.context.close()
    print(f"first board: median {statistics.median(boards):.0f} ms, slowest {max(boards):.0f} ms")
    print(f"longest task: {max(longest):.0f} ms (0 stands for under 50)")


if __name__ == "__main__":
    main()
