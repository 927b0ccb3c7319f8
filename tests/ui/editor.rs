//! The editor's brushes, fields, verdict and play-test.

use std::num::NonZeroU32;
use std::time::Duration;

use egui::{Key, PointerButton};
use llk_core::{Difficulty, Gravity};
use llk_ui::theme::RED;

use crate::driver::{CTRL, Editor, edit, level};

pub fn fill_in(editor: &mut Editor, field: &str, text: &str) {
    editor.click(field);
    editor.keys(CTRL, Key::A);
    for letter in text.chars() {
        editor.type_text(&letter.to_string());
    }
    editor.key(Key::Tab);
}

#[test]
fn each_brush_paints_without_gaps_and_a_right_drag_erases() {
    let mut editor = edit(&level(". . . . . / . . . . . / . . . . ."));
    editor.drag(&[(0, 0), (0, 4)]);
    editor.click("Wall");
    editor.drag(&[(1, 4), (1, 0)]);
    editor.click("Picture 8: ladybird");
    editor.drag(&[(2, 0), (2, 4)]);
    editor.click("Hole");
    editor.drag(&[(0, 0)]);
    editor.drag_with(PointerButton::Secondary, &[(0, 2), (2, 2)]);
    editor.expect_grid(". ? . ? ? / # # . # # / 8 8 . 8 8");
    editor.keys(CTRL, Key::Z);
    editor.expect_grid(". ? ? ? ? / # # # # # / 8 8 8 8 8");
}

#[test]
fn the_verdict_follows_each_edit_and_marks_problems_on_their_cells() {
    let mut editor = edit(&level("1 2 . / 2 1 ."));
    editor.expect("Unsolvable");
    editor.drag(&[(0, 0), (1, 0)]);
    editor.expect("Solvable");
    editor.drag_with(PointerButton::Secondary, &[(0, 0), (1, 0)]);
    editor.expect("Picture 1 (fox) is on an odd number of tiles (1)");
    assert_eq!(editor.frames(RED).len(), 2);

    let editor = edit(&level("? # ? . / # ? # . / ? # ? ?"));
    editor.expect("Walls seal in the tile at row 1, column 1");
    assert!(matches!(editor.frames(RED)[..], [frame] if frame.contains(editor.cell((1, 1)))));
}

#[test]
fn every_field_can_be_set_and_each_is_one_undo_step() {
    let original = level("? ?");
    let mut editor = edit(&original);
    editor.expect("The player gets 1 bomb, 3 shuffles.");
    editor.show_everything();
    // Letters that are tool keys must reach the field.
    for (field, text) in [
        ("Title", "be fox"),
        ("Author", "me"),
        ("Time limit", "90"),
        ("Time bonus", "2"),
        ("Bombs", "7"),
        ("Tiles of each picture", "6"),
    ] {
        fill_in(&mut editor, field, text);
    }
    for toggle in [
        "Limit: Hints",
        "Limit: Shuffles",
        "Limit: Undos",
        "Lines may go round",
        "Gravity",
        "Left",
        "Difficulty",
        "Hard",
    ] {
        editor.click(toggle);
    }
    let mut expected = original.clone();
    expected.title = "be fox".to_owned();
    expected.author = "me".to_owned();
    let rules = &mut expected.rules;
    rules.time_limit = NonZeroU32::new(90);
    rules.time_bonus = 2;
    rules.gravity = Gravity::Left;
    rules.outside = false;
    rules.hint_limit = Some(3);
    rules.bomb_limit = Some(7);
    rules.shuffle_limit = None;
    rules.undo_limit = Some(3);
    expected.deal.copies = 6.try_into().unwrap();
    expected.deal.difficulty = Difficulty::Hard;
    assert_eq!(*editor.app().level(), expected);
    for _ in 0..12 {
        editor.keys(CTRL, Key::Z);
    }
    assert_eq!((editor.app().level(), editor.is_enabled("Undo")), (&original, false));
    for _ in 0..12 {
        editor.keys(CTRL, Key::Y);
    }
    assert_eq!(*editor.app().level(), expected);
}

#[test]
fn a_resize_keeps_its_anchor_and_undoes_cleanly() {
    let mut editor = edit(&level("1 2 / 3 4"));
    editor.keys(CTRL, Key::R);
    fill_in(&mut editor, "Rows", "3");
    fill_in(&mut editor, "Columns", "1");
    editor.click("Bottom right");
    editor.expect("Cells cut off: 2");
    editor.click("Resize");
    editor.expect_grid(". / 2 / 4");
    editor.keys(CTRL, Key::Z);
    editor.expect_grid("1 2 / 3 4");
}

#[test]
fn a_play_test_runs_in_place_and_changes_nothing() {
    let mut editor = edit(&level("1 1 2 2"));
    editor.key(Key::F5);
    editor.click_tiles(&[(0, 0), (0, 1), (0, 2), (0, 3)]);
    editor.expect("Board cleared!");
    editor.key(Key::Escape);
    assert!(editor.app().play_screen().is_none() && !editor.is_enabled("Undo"));
    editor.expect_grid("1 1 2 2");
}

#[test]
fn an_idle_editor_asks_for_no_frames() {
    let mut editor = edit(&level("1 1"));
    editor.click("Title");
    editor.send([egui::Event::PointerGone]);
    editor.wait(5.0);
    assert_eq!(editor.repaint_delay(), Duration::MAX);
}

#[test]
fn the_panels_hide_and_stay_hidden_and_a_small_board_takes_the_room() {
    let home = crate::driver::Home::new();
    let path = home.save("level.ron", &level("1 1 2 2/3 3 4 4"));
    let mut editor = home.editor(Some(&path));
    let cell = |editor: &crate::driver::Editor| editor.app().geometry().unwrap().cell();
    let between_panels = cell(&editor);
    editor.menu("View", "Left panel");
    editor.keys(crate::driver::CTRL, Key::CloseBracket);
    assert!(cell(&editor) > 2.0 * between_panels && !editor.shows("Style"));
    eframe::App::on_exit(editor.harness.state_mut(), None);
    drop(editor);

    let mut editor = home.editor(Some(&path));
    assert!(cell(&editor) > 2.0 * between_panels);
    editor.menu("View", "Right panel");
    editor.expect("Style");
}
