//! What users have stored keeps opening. The files in `tests/fixtures` are never to be changed.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;
use llk_core::{Difficulty, Gravity, Level, Prop};

use crate::driver::{CTRL, Home, level};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1").join(name)
}

pub fn home_with(names: &[&str]) -> Home {
    let home = Home::new();
    for name in names {
        let copy = home.path("data").join(name);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(fixture(name), copy).unwrap();
    }
    home
}

fn home_with_data_folder(name: &str) -> Home {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            if entry.path().is_dir() {
                copy(&entry.path(), &to.join(entry.file_name()));
            } else {
                fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
            }
        }
    }
    let home = Home::new();
    copy(&fixture(name), &home.path("data"));
    home
}

#[test]
fn a_level_and_its_share_code() {
    let read = Level::load(&fixture("level.ron")).unwrap();
    assert_eq!((&*read.title, &*read.author, &*read.description), ("小门 \"gate\"", "Lianliankan", "Two\nlines"));
    let rules = read.rules;
    assert_eq!(
        (rules.time_limit, rules.time_bonus, rules.gravity, rules.outside),
        (90.try_into().ok(), 2, Gravity::Down, false)
    );
    assert_eq!(
        [rules.hint_limit, rules.bomb_limit, rules.shuffle_limit, rules.undo_limit],
        [Some(4), None, Some(2), Some(9)]
    );
    assert_eq!((u32::from(read.deal.copies), read.deal.difficulty), (6, Difficulty::Easy));
    assert_eq!(read.grid, level("1 1 2 2 . / 8 8 999 999 # / 3 3 4 4 .").grid);
    assert_eq!(read.valid_solution().map(<[_]>::len), Some(6));
    assert_eq!(llk_core::import(&fs::read(fixture("code.txt")).unwrap()).unwrap().level, read);
}

#[test]
fn progress_and_settings() {
    let home = home_with(&["progress.ron", "settings.ron", "level.ron"]);
    let mut player = home.player(Some(&home.path("data")));
    player.expect("3 of 3 stars, best time 0:12, best score 555");
    assert_eq!(player.harness.ctx.theme(), egui::Theme::Light);
    player.key(Key::M);
    player.key(Key::M);
    assert_eq!(fs::read(home.path("data/settings.ron")).unwrap(), fs::read(fixture("settings.ron")).unwrap());
}

#[test]
fn a_saved_game() {
    let mut player = home_with(&["games/0000000000000001.ron"]).player(None);
    player.expect("小门");
    player.expect("1:02");
    assert_eq!(
        [Prop::Hint, Prop::Shuffle, Prop::Undo].map(|prop| player.game().left(prop)),
        [Some(3), Some(1), Some(8)]
    );
    player.click("Resume");
    assert_eq!((player.tiles_left(), player.game().hint().is_some()), (10, true));
    player.click("Redo");
    assert_eq!((player.tiles_left(), player.game().used(Prop::Bomb)), (8, 1));
}

#[test]
fn what_was_received_kept_and_left_unfinished_in_version_2() {
    let home = home_with_data_folder("../v2/player");
    let mut player = home.player(Some(&home.path("data/levels")));
    player.keys(CTRL, Key::H);
    for text in ["Challenge · Ann", "Kept in My levels", "Pack of 2 levels · Mei", "Bud"] {
        player.expect(text);
    }
    player.click("Spring");
    player.click("Leaf");
    assert_eq!(player.tiles_left(), 2);
    player.keys(CTRL, Key::M);
    player.click("Photos");
    player.expect("Ann: 10 tiles left");
    drop(player);

    // With nothing else to take them from, the pictures come from the saved game.
    fs::remove_dir_all(home.path("data/received")).unwrap();
    fs::remove_file(home.path("data/games/0000000000000001.ron")).unwrap();
    let mut player = home.player(None);
    assert!(!player.app().play_screen().unwrap().level().faces.is_empty());
    player.click("Resume");
    player.win_by_hints();
    player.expect("Well done");
    player.keys(CTRL, Key::F);
    assert_eq!(player.node("Your name (optional)").value().as_deref(), Some("Bo"));
}

#[test]
fn daily_attempts_the_best_ten_and_the_choices_of_quick_play() {
    let mut player = home_with_data_folder("../v2/days").player(None);
    player.keys(CTRL, Key::D);
    player.expect("1-day streak");
    let days = ["Monday 21 December", "Tuesday 22 December"].map(|day| player.node(day).value().unwrap());
    assert_eq!(days, ["2 of 3 stars", "Not won"]);
    player.menu("Levels", "Records");
    for text in ["3:07", "33 kinds", "Hard"] {
        player.expect(text);
    }
    player.keys(CTRL, Key::K);
    player.expect("Relaxed");
    player.click("Start");
    let dealt = player.game().dealt_level();
    assert_eq!((player.tiles_left(), dealt.grid.kind_counts().len()), (144, 33));
    assert_eq!((dealt.rules.gravity, dealt.rules.time_limit), (Gravity::Left, None));
}

#[test]
fn a_recovery_copy_and_the_editors_workspace() {
    let mut editor = home_with(&["recovery/0000000000000001.ron", "editor.ron"]).editor(None);
    editor.expect("levels/gate.ron");
    editor.click("Recover");
    assert_eq!(*editor.app().level(), Level::load(&fixture("level.ron")).unwrap());
    editor.expect("no levels in this folder");
    editor.menu("File", "Open recent");
    editor.expect("heart.ron");
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_and_never_overwritten() {
    for (text, said, kept) in [
        ("(version: 1, data: (records", "is damaged", "damaged-1"),
        ("(version: 2, more: 1)", "newer release", "newer-1"),
    ] {
        let home = Home::new();
        fs::create_dir_all(home.path("data/games")).unwrap();
        let names = ["games/a.ron", "progress.ron", "recent.ron", "settings.ron"];
        for name in &names {
            fs::write(home.path("data").join(name), text).unwrap();
        }
        let mut player = home.player(None);
        for _ in names {
            player.expect(said);
            player.click("Close");
        }
        player.key(Key::M);
        player.keys(CTRL, Key::P);
        player.win_by_hints();
        assert!(
            names.iter().all(|name| fs::read_to_string(home.path(&format!("data/{name}.{kept}"))).unwrap() == text)
        );
    }
}

#[test]
fn a_repeated_level_and_the_steps_of_its_game_in_version_3() {
    let mut player = home_with_data_folder("../v3/player").player(None);
    player.click("Resume");
    player.expect("Rounds, 2 of 2");
    assert_eq!(player.game().board().to_grid(), level(". . . 2 4 4 2 3 3").grid);
    player.click("Redo");
    assert_eq!((player.tiles_left(), player.game().used(Prop::Bomb)), (4, 1));
    player.key(Key::Escape);
    player.expect("1 of 2 won");
}

#[test]
fn attempts_results_and_the_address_of_the_page_in_version_3() {
    let pack = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v3/results/class.ron");
    let mut player = home_with_data_folder("../v3/results/player").player(Some(&pack));
    player.keys(CTRL, Key::I);
    player.click("Cy, 1 Trap: Won in 3:20, without the clock, 1 attempt");
    player.expect("1 hint · 1 bomb · 1 shuffle · 3 moves undone · 1 wrong pair");
    player.key(Key::Escape);
    player.key(Key::Escape);
    player.click("Send my results…");
    let sent = player.copy(crate::driver::key(egui::Modifiers::NONE, Key::Enter));
    assert!(include_str!("../fixtures/v3/results/chat.txt").ends_with(&format!("Cy: {sent}\n")), "{sent}");
    player.keys(CTRL, Key::Comma);
    player.expect("https://example.org/play.html");
}
