//! Core's values in the user's words.

mod basics;
mod reading;

use std::time::Duration;

pub use basics::{file_name, io_error, lines, one_line};
use llk_core::board::Problem;
use llk_core::level::{Backdrop, Marks, TileSet};
use llk_core::{Board, Cause, Cell, Difficulty, Gravity, Grid, Level};
pub use reading::{damage, face_error, grid_error, load_error, notes, read_error, save_error};

use crate::art::Looks;
use crate::tr;

/// `3:20`, or `1:03:20`.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn gravity(gravity: Gravity) -> String {
    tr!(&format!("gravity-{gravity:?}"))
}

pub fn difficulty(difficulty: Difficulty) -> String {
    tr!(&format!("difficulty-{difficulty:?}"))
}

pub fn backdrop(backdrop: Backdrop) -> String {
    tr!(&format!("backdrop-{backdrop:?}").to_lowercase())
}

pub fn tile_set(set: TileSet) -> String {
    tr!(&format!("tiles-{set:?}").to_lowercase())
}

/// The name of a tile, followed by its marks.
pub fn with_marks(mut name: String, Marks { is_frozen, is_target, fuse, is_face_down }: Marks) -> String {
    if is_frozen {
        name = tr!("tile-frozen", name = name);
    }
    if is_target {
        name = tr!("tile-target", name = name);
    }
    if let Some(fuse) = fuse {
        name = tr!("tile-fuse", name = name, count = fuse.removals());
    }
    if is_face_down {
        name = tr!("tile-face-down", name = name);
    }
    name
}

/// What still has to go.
pub fn left_to_go(board: &Board) -> String {
    match board.target_count() {
        0 => tr!("tiles-left", count = board.tile_count()),
        _ => tr!("targets-left", count = board.targets_left()),
    }
}

pub fn title(level: &Level) -> String {
    Some(one_line(&level.title)).filter(|title| !title.is_empty()).unwrap_or_else(|| tr!("untitled"))
}

/// What can shut tiles in on this grid. A problem does not say which of them does.
fn barriers(grid: &Grid) -> String {
    let has = |barrier| grid.iter().any(|(_, cell)| cell == barrier);
    match (has(Cell::Wall), has(Cell::Stone)) {
        (_, false) => tr!("barriers-walls"),
        (false, true) => tr!("barriers-stones"),
        (true, true) => tr!("barriers-both"),
    }
}

pub fn problem(problem: &Problem, grid: &Grid, looks: &Looks) -> String {
    let first = problem.cells.first().copied().unwrap_or_default();
    match problem.cause {
        Cause::NoTiles => tr!("problem-no-tiles"),
        Cause::OddTotal { count } => tr!("problem-odd-total", count = count),
        Cause::OddKind { kind, count } => {
            tr!("problem-odd-kind", name = looks.kind_name(kind), kind = kind.number(), count = count)
        }
        Cause::SealedIn => tr!("problem-sealed", barriers = barriers(grid), row = first.row, col = first.col),
        Cause::OddRegion => {
            tr!(
                "problem-odd-region",
                barriers = barriers(grid),
                count = problem.cells.len(),
                row = first.row,
                col = first.col
            )
        }
        Cause::NeverThaws => {
            tr!("problem-never-thaws", count = problem.cells.len(), row = first.row, col = first.col)
        }
        Cause::GravityCannotTurn => tr!("problem-cannot-turn"),
    }
}

/// A file name from a title, with nothing in it that a file system treats specially.
pub fn file_stem(title: &str) -> String {
    let words: Vec<_> = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(60).collect();
    let is_windows_device =
        matches!(stem.trim_end_matches(char::is_numeric), "con" | "prn" | "aux" | "nul" | "com" | "lpt");
    if stem.is_empty() || is_windows_device { format!("{stem}level") } else { stem }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_never_becomes_a_path() {
        let cases = [
            ("../../etc/passwd", "etc-passwd"),
            ("My 心: v2?", "my-心-v2"),
            ("\u{1b}..", "level"),
            ("COM1", "com1level"),
        ];
        for (title, stem) in cases {
            assert_eq!(super::file_stem(title), stem);
        }
    }
}
