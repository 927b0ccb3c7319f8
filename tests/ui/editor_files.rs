//! Opening and saving, and never losing work.

use std::fs;

use egui::{Key, Modifiers, PointerButton, ViewportEvent};
use llk_core::Level;

use crate::driver::{CTRL, Home, edit, level};

#[test]
fn save_asks_for_a_name_once_adds_the_extension_and_writes_the_solution() {
    let home = Home::new();
    let mut editor = home.editor(None);
    editor.click("Kind 1: fox");
    editor.drag(&[(0, 0), (0, 1)]);
    editor.keys(CTRL, Key::S);
    editor.choose_file(&home.path("v1.2"));
    assert!(Level::load(&home.path("v1.2.ron")).unwrap().valid_solution().is_some());
    editor.drag(&[(1, 0)]);
    editor.keys(CTRL, Key::S);
    assert_eq!(Level::load(&home.path("v1.2.ron")).unwrap(), *editor.app().level(), "a draft saves too");
}

#[test]
fn save_as_asks_before_it_replaces_a_file() {
    let mut editor = edit(&level("? ?"));
    let other = editor.home.save("other.ron", &level("# #"));
    editor.keys(CTRL | Modifiers::SHIFT, Key::S);
    editor.choose_file(&other);
    assert_eq!(Level::load(&other).unwrap(), level("# #"));
    editor.click("Replace");
    assert_eq!(Level::load(&other).unwrap(), level("? ?"));
}

#[test]
fn erasing_counts_as_unsaved_work_which_nothing_drops_without_asking() {
    let mut editor = edit(&level("? ? ?"));
    let other = editor.home.save("other.ron", &level("# #"));
    editor.drag_with(PointerButton::Secondary, &[(0, 0)]);
    for key in [Key::N, Key::O, Key::Q] {
        editor.keys(CTRL, key);
        editor.expect("Save your changes?");
        editor.click("Cancel");
    }
    editor.window().events.push(ViewportEvent::Close);
    editor.settle();
    editor.expect("Save your changes?");
    editor.key(Key::Escape);
    editor.expect_grid(". ? ?");
    editor.drop_file(&other);
    editor.click("Save changes");
    editor.expect_grid("# #");
    assert_eq!(Level::load(&editor.home.path("level.ron")).unwrap(), level(". ? ?"));
}

#[test]
fn undoing_back_to_the_saved_state_leaves_nothing_to_ask() {
    let mut editor = edit(&level("? ? ."));
    editor.drag(&[(0, 2)]);
    editor.keys(CTRL, Key::Z);
    editor.keys(CTRL, Key::O);
    editor.choose_file(&editor.home.save("other.ron", &level("# #")));
    editor.expect_grid("# #");
}

#[test]
fn a_failed_save_says_why_and_keeps_the_work() {
    let mut editor = edit(&level("? ? ."));
    let path = editor.home.path("level.ron");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    editor.drag(&[(0, 2)]);
    editor.keys(CTRL, Key::N);
    editor.click("Save changes");
    editor.expect("read-only");
    editor.expect_grid("? ? ?");
    assert_eq!(Level::load(&path).unwrap(), level("? ? ."));
}

#[test]
fn a_bad_file_is_explained_and_the_open_level_stays() {
    let mut editor = edit(&level("? ?"));
    fs::write(editor.home.path("bad.ron"), r#"Level(grid: ["1 1", "1"])"#).unwrap();
    editor.drop_file(&editor.home.path("bad.ron"));
    editor.expect("row 1 has 1 cells");
    editor.expect_grid("? ?");
}
