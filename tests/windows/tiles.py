"""Finding the board in a screenshot, and playing it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Protocol

from desktop import Point, Screenshot, wait_for

# From crates/ui/src/theme.rs and art/sprite.rs.
DEALT_TILE, TILE_FACE, HINT, SOLVABLE, MAIN_BUTTON = "5cc2b3", "fbf1d9", "1f74f0", "6bd98f", "4fcdb9"


class Screen(Protocol):
    def look(self) -> Screenshot: ...
    def click(self, at: Point, button: int = 1) -> None: ...


@dataclass
class Cells:
    left: float
    top: float
    side: float

    @staticmethod
    def around(faces: list[Point], columns: int) -> Cells:
        """From the faces of tiles that span `columns` columns; a face starts 4% into its cell."""
        xs, top = [x for x, _ in faces], min(y for _, y in faces)
        side = (max(xs) - min(xs)) / (columns - 0.08)
        return Cells(min(xs) - 0.04 * side, top - 0.04 * side, side)

    def centre(self, row: int, col: int) -> Point:
        return round(self.left + (col + 0.5) * self.side), round(self.top + (row + 0.5) * self.side)

    def at(self, point: Point) -> tuple[int, int]:
        return int((point[1] - self.top) // self.side), int((point[0] - self.left) // self.side)


def shows_dialog(screen: Screen) -> bool:
    """Each dialog and card has one main button, below the time bar of the same colour."""
    points = {(x, y) for x, y in screen.look().points(MAIN_BUTTON) if y > 120 and 200 < x < 1010}
    # The ring around a hovered tile has that colour too, and is thin.
    return sum((x + 6, y) in points and (x, y + 6) in points for x, y in points) > 200


def win_by_hints(screen: Screen, pairs: int, columns: int) -> None:
    cells = Cells.around(wait_for("the tiles", lambda: screen.look().points(TILE_FACE)), columns)

    def hinted() -> list[tuple[int, int]]:
        blue = Counter(map(cells.at, screen.look().points(HINT))).most_common(2)
        return [cell for cell, _ in blue] if len(blue) == 2 and blue[1][1] > 100 else []

    for _ in range(pairs):
        screen.click((20, 400), button=3)
        for cell in wait_for("a hint", hinted):
            screen.click(cells.centre(*cell))
        wait_for("the pair to go", lambda: not hinted())
    wait_for("the result", lambda: shows_dialog(screen) and not screen.look().points(TILE_FACE))
