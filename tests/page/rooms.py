"""Rooms: `llk host` on loopback, and guests in Chromium on what is to them a plain http site."""

from __future__ import annotations

import os
import subprocess
import threading
from pathlib import Path

from bench import Bench, match_columns, tiles
from browser import SITE, Tab, new_tab
from desktop import wait_for
from tiles import TILE_FACE, Cells, shows_dialog

# The clock is only there to be looked at, since a slow machine must not lose by it.
LEVEL = 'Level(title: "Columns", rules: (time_limit: 3000), grid: ["1 2 3 4", "1 2 3 4"])'
# Keeps the page's socket where a test can reach it.
KEEP_SOCKET = "window.WebSocket = class extends WebSocket { constructor(url) { super(url); window.socket = this; } };"


class Room:
    def __init__(self, bench: Bench, *options: str) -> None:
        self.bench, self.said = bench, list[str]()
        command = [bench.programs / "llk", "host", bench.file("room.ron", LEVEL), "--bind", "127.0.0.1:0", *options]
        env = os.environ | {"LLK_DATA_DIR": str(bench.folder / "data")}
        self.host = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env)
        bench.cleanup.callback(self.host.wait)
        bench.cleanup.callback(self.host.kill)
        assert self.host.stdout
        self.address = self.host.stdout.readline().strip().replace("127.0.0.1", SITE)
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self) -> None:
        for line in self.host.stdout or []:
            self.said.append(line.strip())

    def type(self, line: str) -> None:
        print(line, file=self.host.stdin, flush=True)

    def await_line(self, start: str) -> str:
        return wait_for(f"the host to say {start}", lambda: next((it for it in self.said if it.startswith(start)), None))

    def join(self, name: str) -> Tab:
        tab = new_tab(self.bench.browser, 800, 600)
        tab.page.add_init_script(KEEP_SOCKET)
        tab.open(self.address)
        wait_for("the question for a name", lambda: not tab.notice() and shows_dialog(tab))
        assert not tab.page.evaluate("isSecureContext || 'socket' in window")
        tab.page.keyboard.type(name, delay=30)
        tab.page.keyboard.press("Enter")
        self.await_line(f"{name} has joined")
        return tab

    def results(self, *more: Path) -> str:
        saved = self.bench.folder / "data/results"
        return self.bench.llk("results", saved, *more, "--csv") if any(saved.glob("*.txt")) else ""


def find_board(tab: Tab) -> Cells:
    """The picture of the rule in the lobby has smaller tiles."""
    wait_for("the board", lambda: tiles(tab) > 20_000)
    return Cells.around(tab.look().points(TILE_FACE), columns=4)


def three_guests_race_while_one_reloads_and_one_sends_nonsense(bench: Bench) -> None:
    room = Room(bench, "--race")
    ann, bo, cy = (room.join(name) for name in ["Ann", "<b>Bo", "=Cy"])
    room.type("start")
    cells = find_board(ann)
    whole = tiles(ann)

    find_board(bo)
    match_columns(bo, cells, range(2))
    wait_for("the host to have Bo's moves", lambda: "<b>Bo,0" in room.results() and bo.page.evaluate("!socket.bufferedAmount"))
    bo.page.reload()
    wait_for("Bo's half of the board", lambda: 0.4 * whole < tiles(bo) < 0.6 * whole)

    find_board(cy)
    match_columns(cy, cells, range(1))
    wait_for("the host to have Cy's move", lambda: "Cy,0" in room.results())
    cy.page.evaluate("socket.send(Uint8Array.of(200, 1, 2, 3)); socket.send('hello')")
    wait_for("the host to hang up", lambda: cy.page.evaluate("socket.readyState == WebSocket.CLOSED"))

    match_columns(bo, cells, range(2, 4))
    wait_for("Bo's win", lambda: "<b>Bo,1" in room.results())
    match_columns(ann, cells, range(4))
    wait_for("Ann's win", lambda: "Ann,1" in room.results())
    room.type("end")
    assert room.await_line("1. <b>Bo: ").endswith("points in all: 3")
    assert room.await_line("2. Ann: ").endswith("points in all: 2")
    assert room.await_line("3. ") == "3. =Cy: 1 of 4 pairs; points in all: 1"
    for tab in [ann, bo]:
        tab.assert_quiet()


def start_the_level(tab: Tab) -> Cells:
    def has_started() -> bool:
        tab.page.keyboard.press("Enter")
        tab.page.wait_for_timeout(1000)
        return tiles(tab) > 20_000

    wait_for("the level", has_started)
    return find_board(tab)


def a_win_that_the_host_lacks_outlasts_a_reload(bench: Bench) -> None:
    room = Room(bench)
    ann = room.join("Ann")
    cells = start_the_level(ann)
    ann.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    match_columns(ann, cells, range(4))
    wait_for("the card", lambda: shows_dialog(ann))
    wait_for("the moves to be stored", lambda: ann.stored("player").count("Match(") == 4)
    assert "Ann,1" not in room.results()
    ann.page.reload()
    room.await_line("Ann has won 1 of 1")


def results_outlast_a_killed_host_and_the_guest_finishes_and_sends_the_rest(bench: Bench) -> None:
    room = Room(bench)
    ann = room.join("Ann")
    cells = start_the_level(ann)
    match_columns(ann, cells, range(1))
    wait_for("the first move", lambda: "Ann,0,this,left" in room.results())
    room.host.kill()
    match_columns(ann, cells, range(1, 4))

    # From the card to the levels, and from there to the question whether to leave, which offers to send the results.
    wait_for("the card", lambda: shows_dialog(ann))
    for key in ["Escape", "Escape", "Enter", "Enter"]:
        ann.page.wait_for_timeout(1000)
        ann.page.keyboard.press(key)
    ann.page.wait_for_selector("#dialog")
    by_hand = bench.file("chat.txt", ann.page.input_value("#dialog-text"))
    assert "Ann,0,this,left" in room.results()
    [row] = room.results(by_hand).splitlines()[1:]
    assert row.startswith("Ann,1,this,won,") and row.split(",")[5] == "1", row


TESTS = (
    three_guests_race_while_one_reloads_and_one_sends_nonsense,
    a_win_that_the_host_lacks_outlasts_a_reload,
    results_outlast_a_killed_host_and_the_guest_finishes_and_sends_the_rest,
)
