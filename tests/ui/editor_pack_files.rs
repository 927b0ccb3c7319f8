//! A pack's file, the files that it is made of, and what the editor remembers between runs.

use std::fs;
use std::path::Path;

use egui::Key;
use llk_core::{Level, Pack};

use crate::driver::{CTRL, Home, edit, level};
use crate::editor_packs::{CTRL_SHIFT, edit_pack, order, rename, three_levels, titled};

fn load(path: &Path) -> Pack {
    Pack::from_ron(&fs::read_to_string(path).unwrap()).unwrap()
}

#[test]
fn saving_writes_the_solutions_of_levels_that_were_never_in_hand() {
    let mut editor = edit_pack(&three_levels());
    editor.keys(CTRL, Key::S);
    let saved = load(&editor.home.path("pack.ron"));
    let is_solved: Vec<_> = saved.levels.iter().flatten().map(|level| level.valid_solution().is_some()).collect();
    assert_eq!(is_solved, [true, true, false]);
}

#[test]
fn a_pack_never_replaces_the_level_that_it_was_made_from() {
    let mut editor = edit(&titled("A", "? ?"));
    editor.keys(CTRL_SHIFT, Key::P);
    editor.keys(CTRL, Key::S);
    editor.choose_file(&editor.home.path("pack"));
    assert_eq!(Level::load(&editor.home.path("level.ron")).unwrap(), titled("A", "? ?"));
    assert_eq!(load(&editor.home.path("pack.ron")), Pack::new([titled("A", "? ?")]));
    editor.keys(CTRL, Key::Z);
    assert_eq!(editor.app().pack(), None);
    editor.keys(CTRL, Key::S);
    editor.expect("Save the level");
}

#[test]
fn a_folder_becomes_a_pack_in_one_step_and_bad_files_are_named() {
    let home = Home::new();
    home.save("Spring/10.ron", &titled("Last", "1 1"));
    home.save("Spring/2 gate.ron", &level("2 2"));
    fs::write(home.path("Spring/3.ron"), r#"Level(grid: ["1 1", "1"])"#).unwrap();
    let mut editor = home.editor(None);
    editor.keys(CTRL_SHIFT, Key::O);
    editor.choose_file(&home.path("Spring"));
    editor.expect("3.ron");
    editor.expect("row 1 has 1 cells");
    assert_eq!(order(&editor), "[2 gate] Last");
    assert_eq!(editor.app().pack().unwrap().title, "Spring");
    let mut other = home.editor(None);
    other.drop_file(&home.path("Spring"));
    assert_eq!(order(&other), "[2 gate] Last");
}

#[test]
fn levels_join_from_files_and_a_dropped_pack_asks_before_it_replaces_work() {
    let mut editor = edit_pack(&three_levels());
    let home = editor.home.clone();
    editor.drop_file(&home.save("d.ron", &titled("D", "4 4")));
    editor.begin_dropping(&home.save("f.ron", &titled("F", "4 4")));
    editor.drop_file(&home.save("e.ron", &titled("E", "4 4")));
    assert_eq!(order(&editor), "A D [E] F B C");
    Pack::new([titled("X", "1 1"), titled("Y", "1 1")]).save(&home.path("other.ron")).unwrap();
    editor.keys(CTRL_SHIFT, Key::M);
    editor.choose_file(&home.path("other.ron"));
    assert_eq!(order(&editor), "A D E [X] Y F B C");
    editor.drop_file(&home.path("other.ron"));
    editor.click("Discard");
    assert_eq!(order(&editor), "[X] Y");
}

#[test]
fn one_level_is_saved_by_itself_but_not_over_its_pack() {
    let mut editor = edit_pack(&three_levels());
    editor.key(Key::PageDown);
    editor.keys(CTRL_SHIFT, Key::E);
    editor.choose_file(&editor.home.path("b"));
    assert_eq!(Level::load(&editor.home.path("b.ron")).unwrap().title, "B");
    editor.keys(CTRL_SHIFT, Key::E);
    editor.choose_file(&editor.home.path("pack.ron"));
    editor.click("Replace");
    editor.expect("That file is the pack itself");
    assert_eq!(load(&editor.home.path("pack.ron")), three_levels());
}

#[test]
fn a_broken_level_shows_its_cause_takes_no_edit_and_is_saved_as_it_was() {
    let (home, broken) = (Home::new(), r#"Level(gird: ["1 1"])"#);
    fs::write(home.path("pack.ron"), format!(r#"Pack(levels: [{broken}, Level(title: "B", grid: ["1 1"])])"#)).unwrap();
    let mut editor = home.editor(Some(&home.path("pack.ron")));
    let place = editor.node("2. B: Solvable").rect();
    editor.key(Key::PageDown);
    assert_eq!(editor.node("2. B: Solvable").rect(), place, "the levels stay under the pointer");
    editor.click("1.: Cannot be read");
    editor.expect("line 1");
    editor.send([egui::Event::Paste("1 1".to_owned())]);
    assert!(!editor.is_enabled("Undo") && !editor.is_enabled("Play-test"));
    editor.keys(CTRL, Key::PageDown);
    editor.keys(CTRL, Key::S);
    assert_eq!(load(&home.path("pack.ron")).levels[1].as_ref().unwrap_err().text(), broken);
}

#[test]
fn a_pack_is_recovered_at_the_level_that_was_being_edited() {
    let mut editor = edit_pack(&three_levels());
    editor.key(Key::PageDown);
    rename(&mut editor, "New");
    editor.wait(1.5);
    let home = editor.home.clone();
    drop(editor);
    let mut editor = home.editor(None);
    editor.click("Recover");
    assert_eq!(order(&editor), "A [New] C");
    assert_eq!(load(&home.path("pack.ron")), three_levels());
    editor.keys(CTRL, Key::S);
    assert_eq!(load(&home.path("pack.ron")).levels[1].as_ref().unwrap().title, "New");
}

#[test]
fn a_stored_copy_of_a_pack_and_a_stored_author_keep_opening() {
    let home = Home::new();
    fs::create_dir_all(home.path("data/recovery")).unwrap();
    for name in ["recovery/0000000000000002.ron", "editor.ron"] {
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2").join(name);
        fs::copy(fixture, home.path("data").join(name)).unwrap();
    }
    let mut editor = home.editor(None);
    assert_eq!(editor.app().level().author, "小梅");
    editor.click("Recover");
    assert_eq!(order(&editor), "One ! [Three]");
    let pack = editor.app().pack().unwrap();
    assert_eq!((&*pack.title, &*pack.author, &*pack.description), ("春天", "小梅", "Two\nlines"));
}

#[test]
fn a_pack_that_another_program_changes_is_reloaded_or_asked_about() {
    let mut editor = edit_pack(&three_levels());
    editor.key(Key::PageDown);
    let mut changed = three_levels();
    changed.levels.pop();
    changed.save(&editor.home.path("pack.ron")).unwrap();
    editor.await_text("Reloaded");
    assert_eq!(order(&editor), "A [B]");
    rename(&mut editor, "Mine");
    three_levels().save(&editor.home.path("pack.ron")).unwrap();
    editor.await_text("Another program has changed");
    assert_eq!(order(&editor), "A [Mine]");
}

#[test]
fn the_typed_author_and_the_last_folder_are_there_in_the_next_run() {
    let home = Home::new();
    let mut editor = home.blank_editor();
    editor.click("All settings");
    editor.click("Author");
    editor.type_text("Mei");
    let mut friends = level("1 1");
    "A friend".clone_into(&mut friends.author);
    editor.drop_file(&home.save("gifts/friend.ron", &friends));
    editor.click("Discard");
    drop(editor);
    let mut editor = home.editor(None);
    assert_eq!(editor.app().level().author, "Mei");
    editor.keys(CTRL_SHIFT, Key::N);
    assert_eq!(editor.app().pack().unwrap().author, "Mei");
    editor.keys(CTRL, Key::O);
    editor.expect("friend.ron");
}
