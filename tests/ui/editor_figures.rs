//! The editor as a puzzle tool: figures, the move map, Generate, Make harder, locks and times.

use egui::{Key, PointerButton, vec2};
use llk_core::{Budget, Difficulty, Gravity, Level, Move, Pos, deal};
use llk_ui::theme::RED;

use crate::driver::{CTRL, Editor, Home, edit, level};
use crate::learning::wide_trap;

const TRAP: &str = "1 3 2 1/1 3 1 2";
const LAYOUT: &str = "? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?";

fn play(editor: &mut Editor, first: (u8, u8), second: (u8, u8)) {
    editor.drag(&[first]);
    editor.drag(&[second]);
}

#[test]
fn the_move_map_plays_without_editing_and_says_why_a_move_loses() {
    let mut editor = edit(&level(TRAP));
    editor.expect("2 ways to win");
    editor.click("Move map");
    editor.expect("Losing moves: 1");
    play(&mut editor, (0, 0), (1, 0));
    assert!(!editor.shows("Solvable"));
    editor.expect("Lost. The 4 marked tiles block each other");
    assert_eq!(editor.frames(RED).len(), 4);
    editor.drag_with(PointerButton::Secondary, &[(0, 1)]);
    for (first, second) in [((0, 0), (0, 3)), ((0, 1), (1, 1)), ((1, 0), (1, 2)), ((0, 2), (1, 3))] {
        play(&mut editor, first, second);
    }
    editor.expect("The game is won.");
    editor.keys(CTRL, Key::Z);
    editor.expect("After 3 moves");
    editor.key(Key::Escape);
    editor.expect_grid(TRAP);
    assert!(!editor.is_enabled("Undo"));
}

#[test]
fn a_generated_puzzle_is_one_step() {
    let mut editor = edit(&level(LAYOUT));
    editor.key(Key::G);
    editor.click("Puzzle 6");
    editor.click("Use this one");
    assert!(editor.app().level().valid_solution().is_some());
    editor.keys(CTRL, Key::Z);
    editor.expect_grid(LAYOUT);
}

#[test]
fn locks_follow_a_flip_and_hold_against_making_harder_and_dealing() {
    let mut layout = level(LAYOUT);
    layout.deal.difficulty = Difficulty::Easy;
    let mut editor = edit(&deal(&layout, 1, &Budget::default()).unwrap());
    editor.key(Key::S);
    editor.drag(&[(0, 0), (0, 5)]);
    editor.key(Key::K);
    editor.key(Key::Escape);
    editor.key(Key::Y);
    let grid = |editor: &Editor| editor.app().level().grid.clone();
    let bottom = |editor: &Editor| [0, 1, 2, 3, 4, 5].map(|col| grid(editor)[Pos::new(3, col)]);
    let (before, locked) = (grid(&editor), bottom(&editor));
    editor.click("Make harder");
    assert_eq!(grid(&editor), before);
    editor.click("Apply");
    assert!(grid(&editor) != before && bottom(&editor) == locked);
    editor.keys(CTRL, Key::D);
    assert_eq!(bottom(&editor), locked);
    for _ in 0..4 {
        editor.keys(CTRL, Key::Z);
    }
    editor.keys(egui::Modifiers::SHIFT, Key::D);
    editor.expect_grid(LAYOUT);
}

#[test]
fn a_missed_request_is_named() {
    let mut thin = level("? ? ? ?");
    thin.deal.difficulty = Difficulty::Hard;
    let mut editor = edit(&thin);
    editor.expect("easier than you asked for");
    editor.show_everything();
    editor.click("No guessing");
    editor.click("2 pictures at a time");
    editor.expect("thinking about only 1 at a time");
    let mut sliding = level(TRAP);
    sliding.rules.gravity = Gravity::Down;
    let mut editor = edit(&sliding);
    editor.show_everything();
    editor.expect("Not with gravity");
}

#[test]
fn a_clock_out_of_reach_is_named_and_a_new_level_has_none() {
    let mut rushed = level(LAYOUT);
    rushed.rules.time_limit = 5.try_into().ok();
    let mut editor = edit(&rushed);
    editor.expect("out of reach");
    editor.click("Use");
    assert!(!editor.shows("out of reach"));

    let mut editor = Home::new().editor(None);
    editor.keys(CTRL, Key::N);
    for choice in ["Rectangle", "12 × 24", "Create"] {
        editor.click(choice);
    }
    assert!(editor.shows("Suggested time") && !editor.shows("out of reach"));
}

fn edit_with_locks(rows: &str, cells: &[(u8, u8)]) -> Editor {
    let mut editor = edit(&level(rows));
    for &cell in cells {
        editor.hover(cell);
        editor.key(Key::K);
    }
    editor
}

#[test]
fn redeal_and_generate_give_a_board_around_tiles_that_block_each_other() {
    const ROWS: &str = "1 2 3 4 5 6/2 1 4 3 5 6/1 4 5 2 3 3/4 6 2 5 1 6";
    const CORNER: [(u8, u8); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];
    let mut editor = edit_with_locks(ROWS, &CORNER);
    let mut last = level(ROWS).grid;
    for command in ["Choose other pictures", "Generate…"] {
        editor.menu("Puzzle", command);
        if command == "Generate…" {
            editor.click("Use this one");
        }
        let dealt = editor.app().level();
        assert!(dealt.grid != last && dealt.valid_solution().is_some());
        assert!(CORNER.iter().all(|&(row, col)| dealt.grid[Pos::new(row, col)] == last[Pos::new(row, col)]));
        last = dealt.grid.clone();
    }
}

#[test]
fn evening_out_leaves_locked_tiles_alone() {
    for (odd, lock, even) in [("1 1 1", 2, "1 . 1"), ("1 1 1 2", 3, "1 1 2 2"), ("1 2 3", 1, ". 2 2")] {
        let mut editor = edit_with_locks(odd, &[(0, lock)]);
        editor.click("Even it out");
        editor.expect_grid(even);
    }
    let mut editor = edit_with_locks("1 2", &[(0, 0), (0, 1)]);
    editor.click("Even it out");
    editor.expect("on an odd number of tiles is locked");
    editor.expect_grid("1 2");
}

#[test]
fn a_fix_goes_around_locked_tiles_or_says_that_it_cannot() {
    for (row, col) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let mut editor = edit_with_locks("1 2/2 1", &[(row, col)]);
        let locked = |editor: &Editor| editor.app().level().grid[Pos::new(row, col)];
        let before = locked(&editor);
        editor.click("Fix");
        editor.click("Apply");
        editor.expect("Solvable");
        assert_eq!(locked(&editor), before);
    }
    let mut editor = edit_with_locks("1 2/2 1", &[(0, 0), (1, 1)]);
    editor.click("Fix");
    editor.expect("Unlock some");
    editor.expect_grid("1 2/2 1");
}

#[test]
fn the_time_of_a_won_play_test_is_offered_with_half_as_much_again() {
    let mut warned = level("1 1 2 2");
    warned.deal.depth = 2.try_into().ok();
    let mut editor = edit(&warned);
    editor.expect("less thinking than No guessing allows");
    editor.key(Key::F5);
    editor.key(Key::Escape);
    assert!(!editor.shows("You took"));
    editor.key(Key::F5);
    editor.wait(55.0);
    editor.click_tiles(&[(0, 0), (0, 1), (0, 2), (0, 3)]);
    editor.key(Key::Escape);
    editor.expect("You took 5");
    assert!(editor.node("Use").rect().bottom() < 600.0 - 30.0, "both offers are in view");
    editor.click("Allow 90 s");
    assert_eq!(editor.app().level().rules.time_limit, 90.try_into().ok());
}

#[test]
fn the_fields_for_dealing_are_in_view_and_stay_still() {
    let mut rushed = level(TRAP);
    rushed.rules.time_limit = 1.try_into().ok();
    rushed.deal.difficulty = Difficulty::Hard;
    rushed.deal.depth = 4.try_into().ok();
    let mut editor = edit(&rushed);
    // The window as it opens on a screen of 1280x800.
    editor.harness.set_size(vec2(1280.0, 710.0));
    editor.settle();
    editor.expect("out of reach");
    let depth = editor.node("No guessing").rect();
    assert!(depth.bottom() < 710.0 - 40.0);
    for key in [Key::F4, Key::Escape, Key::H, Key::Escape] {
        editor.key(key);
        assert_eq!(editor.node("No guessing").rect(), depth);
    }
    editor.keys(CTRL, Key::A);
    editor.key(Key::Delete);
    assert_eq!(editor.node("No guessing").rect(), depth);
}

#[test]
fn a_finished_puzzle_that_is_too_deep_points_to_generate() {
    let (mut puzzle, _) = wide_trap();
    puzzle.deal.depth = 1.try_into().ok();
    let mut editor = edit(&puzzle);
    editor.expect("more thinking than No guessing allows. Try Generate.");
    assert!(!editor.shows("more random tiles"));
    editor.keys(CTRL, Key::D);
    assert!(editor.shows("· 1 picture at a time") && !editor.shows("more thinking"));
}

#[test]
fn a_wide_trap_is_shown_by_the_tiles_that_lost_their_partners() {
    let (puzzle, Move(a, b)) = wide_trap();
    let mut editor = edit(&puzzle);
    editor.key(Key::F4);
    play(&mut editor, (a.row, a.col), (b.row, b.col));
    editor.expect("Move 1 took two tiles");
    let others = puzzle.grid.iter().filter(|&(pos, cell)| cell == puzzle.grid[a] && pos != a && pos != b);
    let frames = editor.frames(RED);
    assert_eq!(frames.len(), 2);
    for ((pos, _), frame) in others.zip(frames) {
        assert!(frame.contains(editor.cell((pos.row, pos.col))));
    }
}

#[test]
fn a_loss_with_no_known_cause_marks_nothing() {
    let mut sliding = level("1 2 3/2 1 3");
    sliding.rules.gravity = Gravity::Down;
    let mut editor = edit(&sliding);
    editor.key(Key::F4);
    editor.expect("no small set of tiles");
    assert!(editor.frames(RED).is_empty());
    play(&mut editor, (0, 2), (1, 2));
    editor.expect("No move is left.");
}

#[test]
fn a_limit_that_a_play_test_has_met_is_not_out_of_reach() {
    let (mut puzzle, _) = wide_trap();
    puzzle.rules.time_limit = 20.try_into().ok();
    let mut editor = edit(&puzzle);
    editor.expect("out of reach");
    editor.key(Key::F5);
    let solution = editor.app().play_screen().unwrap().game().unwrap().dealt_level().solution.unwrap();
    for Move(a, b) in solution {
        editor.click_tiles(&[(a.row, a.col), (b.row, b.col)]);
    }
    editor.key(Key::Escape);
    assert!(editor.shows("You took") && !editor.shows("out of reach"));
}

#[test]
fn generating_afresh_keeps_a_puzzles_number_of_kinds() {
    let mut editor = edit(&level("1 1 2 2/3 3 4 4/5 5 5 5"));
    let before = editor.app().level().clone();
    editor.key(Key::G);
    editor.click("Use this one");
    let after = editor.app().level();
    assert!(after.grid != before.grid);
    assert_eq!((after.grid.kind_counts().len(), after.deal), (5, before.deal));
}

#[test]
fn partners_are_not_marked_once_some_of_them_have_gone() {
    let puzzle = Level::from_ron(include_str!("../../levels/puzzles/02-two-kinds/10-backs-to-the-wall.ron")).unwrap();
    let mut editor = edit(&puzzle);
    editor.key(Key::F4);
    let mut board = puzzle.board();
    let first = Move(Pos::new(0, 1), Pos::new(0, 6));
    let mut next = first;
    // Any other move will do until the last two of that kind link.
    while next == first || puzzle.grid[next.0] != puzzle.grid[first.0] {
        board.play(next).unwrap();
        play(&mut editor, (next.0.row, next.0.col), (next.1.row, next.1.col));
        let moves = board.legal_moves();
        next = *moves.iter().find(|other| puzzle.grid[other.0] == puzzle.grid[first.0]).unwrap_or(&moves[0]);
    }
    editor.expect("which are marked");
    play(&mut editor, (next.0.row, next.0.col), (next.1.row, next.1.col));
    editor.expect("had to pair with other tiles.");
}
