//! Opening and saving, and never losing work.

use std::fs;

use egui::{Event, Key, Modifiers, PointerButton, ViewportEvent};
use llk_core::{Level, Pos};

use crate::driver::{CTRL, Home, edit, key, level};

#[test]
fn save_asks_for_a_name_once_adds_the_extension_and_writes_the_solution() {
    let home = Home::new();
    let mut editor = home.blank_editor();
    editor.click("Picture 1: fox");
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

#[test]
fn after_a_crash_the_work_is_offered_and_the_real_file_is_untouched() {
    let mut editor = edit(&level("? ? ."));
    let (home, path) = (editor.home.clone(), editor.home.path("level.ron"));
    editor.drag(&[(0, 2)]);
    editor.wait(1.5);
    drop(editor);
    let mut editor = home.editor(None);
    editor.click("Recover");
    editor.expect_grid("? ? ?");
    assert_eq!(Level::load(&path).unwrap(), level("? ? ."));
    editor.keys(CTRL, Key::S);
    assert_eq!(Level::load(&path).unwrap(), level("? ? ?"));
    drop(editor);
    assert!(!home.editor(None).shows("Recover"));
}

#[test]
fn recovered_work_still_notices_that_its_file_changed_meanwhile() {
    let mut editor = edit(&level("? ? ."));
    editor.drag(&[(0, 2)]);
    editor.wait(1.5);
    let home = editor.home.clone();
    drop(editor);
    home.save("level.ron", &level("1 1"));
    let mut editor = home.editor(None);
    editor.click("Recover");
    editor.await_text("Another program has changed");
}

#[test]
fn two_editors_keep_their_own_recovery_copies() {
    let home = Home::new();
    let editors = [0, 1].map(|col| {
        let mut editor = home.editor(None);
        assert!(!editor.shows("Recover"), "the copy of a running editor was offered");
        editor.click("Blank");
        editor.drag(&[(0, col)]);
        editor.wait(1.5);
        editor
    });
    drop(editors);
    let recovered = [(); 2].map(|()| {
        let mut editor = home.editor(None);
        editor.click("Recover");
        editor
    });
    let mut painted: Vec<_> = recovered.iter().flat_map(|editor| editor.app().level().grid.dealt_places()).collect();
    painted.sort_unstable();
    assert_eq!(painted, [Pos::new(0, 0), Pos::new(0, 1)]);
}

#[test]
fn a_change_outside_reloads_without_edits_and_asks_with_them() {
    let mut editor = edit(&level("? ?"));
    editor.home.save("level.ron", &level("# # . ."));
    editor.await_text("Reloaded");
    editor.expect_grid("# # . .");
    editor.drag(&[(0, 3)]);
    editor.home.save("level.ron", &level("1 1"));
    editor.await_text("you have unsaved edits");
    editor.settle();
    editor.expect_grid("# # . ?");
    editor.click("Reload");
    editor.expect_grid("1 1");
    editor.keys(CTRL, Key::Z);
    editor.expect_grid("# # . ?");
    fs::write(editor.home.path("level.ron"), "Level(").unwrap();
    editor.await_text("was not reloaded");
    editor.expect_grid("# # . ?");
    editor.keys(CTRL, Key::S);
    editor.expect("Saving replaces those changes");
}

#[test]
fn a_file_that_is_broken_and_then_mended_outside_reloads_without_a_question() {
    let mut editor = edit(&level("? ?"));
    fs::write(editor.home.path("level.ron"), "Level(").unwrap();
    editor.await_text("was not reloaded");
    editor.home.save("level.ron", &level("1 1"));
    editor.await_text("Reloaded");
    editor.expect_grid("1 1");
}

#[test]
fn dismissing_the_question_about_a_change_outside_makes_the_save_ask_again() {
    let mut editor = edit(&level("? ? ."));
    editor.drag(&[(0, 2)]);
    let path = editor.home.save("level.ron", &level("1 1"));
    editor.await_text("you have unsaved edits");
    editor.settle();
    editor.key(Key::Escape);
    editor.keys(CTRL, Key::S);
    assert_eq!(Level::load(&path).unwrap(), level("1 1"));
    editor.click("Save anyway");
    assert_eq!(Level::load(&path).unwrap(), level("? ? ?"));
}

#[test]
fn comments_and_locks_last_through_a_crash_and_a_save() {
    let home = Home::new();
    let level = "// mine\nLevel(title: \"a // b\", grid: [\"1 1\"])";
    for text in [level.to_owned(), format!("Pack(levels: [{level}]) // ours")] {
        fs::write(home.path("a.ron"), &text).unwrap();
        let mut editor = home.editor(Some(&home.path("a.ron")));
        editor.hover((0, 1));
        editor.key(Key::K);
        editor.wait(1.5);
        drop(editor);
        let mut editor = home.editor(None);
        editor.click("Recover");
        editor.keys(CTRL, Key::S);
        editor.expect("Saved");
        let saved = fs::read_to_string(home.path("a.ron")).unwrap();
        assert!(saved.contains("// mine") && saved.contains("// ours") == text.contains("// ours"), "{saved}");
        let editor = home.editor(Some(&home.path("a.ron")));
        assert_eq!(editor.app().level().annotations.locks, [llk_core::Pos::new(0, 1)].into());
    }
}

#[test]
fn a_link_opens_as_an_argument_and_a_long_code_offers_the_file() {
    let layout =
        llk_core::Level::new(llk_core::Grid::filled(llk_core::level::Size::clamped(40, 40), llk_core::Cell::DEALT));
    let mut large = llk_core::make::deal_unproved(&layout, 1);
    // An odd count keeps the editor from searching.
    large.grid.set(llk_core::Pos::new(0, 0), llk_core::Cell::Hole);
    let link = format!("https://example.org/#{}", large.to_code().replace('+', "%2B"));
    let mut editor = Home::new().editor(Some(link.as_ref()));
    assert_eq!(*editor.app().level(), large);
    editor.click("File");
    editor.click("Copy share code");
    editor.expect("too long for most chats");
    editor.click("Save as…");
    editor.choose_file(&editor.home.path("large.ron"));
    assert_eq!(llk_core::Level::load(&editor.home.path("large.ron")).unwrap(), large);
}

#[test]
fn a_pack_that_is_cut_short_is_reported_and_saving_closes_it() {
    let home = Home::new();
    fs::write(home.path("a.ron"), "Pack(levels: [Level(grid: [\"1 1\"]), Level(grid: [\"? ?\",").unwrap();
    let mut editor = home.editor(Some(&home.path("a.ron")));
    editor.expect("The pack is cut short");
    editor.key(Key::Escape);
    editor.keys(CTRL, Key::S);
    let saved = llk_core::Pack::from_ron(&fs::read_to_string(home.path("a.ron")).unwrap()).unwrap();
    assert!(saved.damage.is_none() && saved.levels[0].is_ok() && saved.levels[1].is_err());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_and_the_work_stays() {
    let mut editor = edit(&level("? ? ."));
    std::os::unix::fs::symlink("/dev/full", editor.home.path("full.ron")).unwrap();
    editor.drag(&[(0, 2)]);
    editor.keys(CTRL | Modifiers::SHIFT, Key::S);
    editor.choose_file(&editor.home.path("full.ron"));
    editor.click("Replace");
    editor.expect("The disk is full");
    editor.expect_grid("? ? ?");
}

#[test]
fn the_folder_list_has_verdicts_and_recent_files_and_panels_are_remembered() {
    let mut editor = edit(&level("1 1"));
    let home = editor.home.clone();
    home.save("stuck.ron", &level("1 2 / 2 1"));
    fs::write(home.path("broken.ron"), "?").unwrap();
    editor.key(Key::F9);
    editor.expect("level.ron: Solvable");
    editor.expect("broken.ron: Cannot be read");
    editor.click("stuck.ron: Unsolvable");
    editor.expect_grid("1 2 / 2 1");
    eframe::App::on_exit(editor.harness.state_mut(), None);
    drop(editor);
    let mut editor = home.blank_editor();
    editor.expect("no levels in this folder");
    editor.menu("File", "Open recent");
    editor.click("level.ron");
    editor.expect_grid("1 1");
}

#[test]
fn an_import_reports_its_guesses_and_never_saves_over_its_source() {
    let mut editor = edit(&level("."));
    let source = editor.home.path("mask.ron");
    fs::write(&source, "0110\r\n0100\r\n").unwrap();
    editor.drop_file(&source);
    editor.expect("Read as holes: 0");
    editor.click("Import");
    editor.expect_grid(". ? ? . / . ? . .");
    editor.keys(CTRL, Key::S);
    editor.expect("Save the level");
    assert_eq!(fs::read_to_string(&source).unwrap(), "0110\r\n0100\r\n");
}

#[test]
fn a_share_code_goes_from_the_editor_to_either_program_and_a_picture_is_exported() {
    let shared = level("? 7 # / 7 ? .");
    let mut editor = edit(&shared);
    let code = editor.copy(key(CTRL, Key::G));
    for text in [code, shared.to_ron()] {
        let (mut other, mut player) = (Home::new().editor(None), Home::new().player(None));
        other.send([Event::Paste(text.clone())]);
        player.send([Event::Paste(text)]);
        assert_eq!((other.app().level(), player.app().play_screen().unwrap().level()), (&shared, &shared));
    }
    editor.keys(CTRL, Key::E);
    editor.choose_file(&editor.home.path("shot"));
    assert!(fs::read(editor.home.path("shot.png")).unwrap().starts_with(b"\x89PNG"));
}
