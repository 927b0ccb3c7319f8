//! A known solution goes along with the cells that an edit moves.

use egui::{Key, Modifiers};
use llk_core::level::Size;
use llk_core::{Budget, Cell, Gravity, Grid, Level, Move, Pos, deal};

use crate::driver::{CTRL, Editor, edit, level};

const NONE: Modifiers = Modifiers::NONE;

fn saved(editor: &mut Editor) -> Level {
    editor.keys(CTRL, Key::S);
    Level::from_ron(&std::fs::read_to_string(editor.home.path("level.ron")).unwrap()).unwrap()
}

/// Dealt, with a margin of one hole.
fn solved(side: u8, gravity: Gravity) -> Level {
    let is_inside = |pos: Pos| (1..=side).contains(&pos.row) && (1..=side).contains(&pos.col);
    let size = Size::clamped(usize::from(side) + 2, usize::from(side) + 2);
    let mut layout = Level::new(Grid::from_fn(size, |pos| if is_inside(pos) { Cell::DEALT } else { Cell::Hole }));
    layout.rules.gravity = gravity;
    deal(&layout, 1, &Budget::default()).unwrap()
}

/// The kind that each move removes. A new search would find another order.
fn order(level: &Level) -> Vec<Cell> {
    let mut board = level.board();
    let play = |&next: &Move| {
        let cell = board.cell(next.0).unwrap();
        board.play(next).unwrap();
        cell
    };
    level.valid_solution().expect("the file has its solution").iter().map(play).collect()
}

#[test]
fn a_large_level_keeps_its_solution_through_every_reshaping() {
    let start = solved(30, Gravity::Off);
    let mut editor = edit(&start);
    let turns = [(NONE, Key::X), (NONE, Key::Z), (NONE, Key::Y), (Modifiers::SHIFT, Key::Z), (CTRL, Key::ArrowUp)];
    let others = [(CTRL, Key::K), (CTRL, Key::J), (CTRL, Key::Z), (CTRL, Key::A), (NONE, Key::Z)];
    for (modifiers, key) in turns.into_iter().chain(others) {
        editor.keys(modifiers, key);
        editor.expect("Solvable");
        assert!(order(&saved(&mut editor)) == order(&start), "after {key:?}");
    }
}

#[test]
fn gravity_turns_with_the_whole_grid() {
    use Gravity::*;
    let cases = [
        (Down, Key::Z, Left),
        (Down, Key::Y, Up),
        (Down, Key::X, Down),
        (Right, Key::X, Left),
        (InVertical, Key::Z, InHorizontal),
        (ShearHorizontal, Key::Z, ShearVertical),
        (Outward, Key::X, Outward),
    ];
    for (before, key, after) in cases {
        let start = solved(6, before);
        let mut editor = edit(&start);
        editor.key(key);
        let turned = saved(&mut editor);
        assert_eq!((turned.rules.gravity, order(&turned)), (after, order(&start)), "{before:?}");
        editor.keys(CTRL, Key::Z);
        assert_eq!(*editor.app().level(), start);
    }
}

#[test]
fn a_found_solution_is_carried_and_is_no_edit() {
    let start = solved(6, Gravity::Off);
    let mut editor = edit(&Level::new(start.grid));
    editor.expect("Solvable");
    assert!(!editor.is_enabled("Undo"));
    let found = saved(&mut editor);
    editor.key(Key::X);
    editor.key(Key::X);
    editor.keys(CTRL, Key::N);
    assert!(!editor.shows("Save your changes?"));
    editor.key(Key::Escape);
    editor.key(Key::Z);
    assert_eq!(order(&saved(&mut editor)), order(&found));

    let mut editor = edit(&level("1 2 2 1"));
    editor.key(Key::X);
    assert!(!editor.is_enabled("Undo"));
}

#[test]
fn a_dragged_selection_takes_the_solution_along() {
    let start = solved(6, Gravity::Down);
    let mut editor = edit(&start);
    editor.key(Key::S);
    editor.drag(&[(1, 1), (6, 6)]);
    editor.drag(&[(3, 3), (2, 3), (4, 4)]);
    let moved = saved(&mut editor);
    assert!(moved.grid != start.grid && order(&moved) == order(&start));
}

#[test]
fn a_stale_solution_is_not_saved() {
    let mut editor = edit(&solved(4, Gravity::Off));
    editor.drag_with(egui::PointerButton::Secondary, &[(1, 1)]);
    assert_eq!(saved(&mut editor).solution, None);
}
