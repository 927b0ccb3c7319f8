//! What the player does in a page, where other pages can read the data folder and each tab has a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;
use llk_core::{Level, Status};
use llk_player::PlayerApp;

use crate::driver::{CTRL, Home, LEVELS, Player};
use crate::receiving::{titled, with_photo};

/// Opening a tab of the same name again is a reload.
fn open_tab(home: &Home, name: &str, open: Option<&Path>) -> Player {
    let mut host = home.host();
    host.tab_folder = Some(home.path(name));
    home.start(|ctx| PlayerApp::new(ctx, host, LEVELS, open))
}

fn carry(home: &Home, tab: &str, level: &Level) -> PathBuf {
    home.save(&format!("{tab}/carried/level.ron"), level)
}

fn all_text_in(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { all_text_in(&path) } else { fs::read_to_string(path).unwrap() }).collect()
}

fn gift() -> Level {
    let mut gift = with_photo("For Mei", "1 1 2 2 3 3");
    gift.win_message = "Happy birthday".to_owned();
    gift
}

#[test]
fn photos_and_words_stay_in_the_tab_until_they_are_kept() {
    for is_carried in [true, false] {
        let home = Home::new();
        let file = if is_carried { carry(&home, "tab", &gift()) } else { home.save("opened.ron", &gift()) };
        open_tab(&home, "tab", Some(&file)).click_tiles(&[(0, 0), (0, 1)]);
        let shared = all_text_in(&home.path("data"));
        assert!(["base64", "For Mei", "birthday"].iter().all(|secret| !shared.contains(secret)), "{shared}");
        // A tab cannot reach the files of another, and forgets an opened one when it is reloaded.
        fs::rename(&file, home.path("out of reach")).unwrap();
        assert!(open_tab(&home, "other tab", None).app().play_screen().is_none());
        if is_carried {
            carry(&home, "tab", &gift());
        }

        let mut reloaded = open_tab(&home, "tab", is_carried.then_some(&file));
        assert_eq!((reloaded.app().play_screen().unwrap().level(), reloaded.tiles_left()), (&gift(), 4));
        reloaded.keys(CTRL, Key::S);
        drop(reloaded);
        fs::remove_dir_all(home.path("tab")).unwrap();
        let later = open_tab(&home, "later tab", None);
        assert_eq!((later.app().play_screen().unwrap().level(), later.tiles_left()), (&gift(), 4));
        assert_eq!(all_text_in(&home.path("data")).matches("base64").count(), 1);
    }
}

#[test]
fn a_reload_returns_to_the_level_in_hand_and_a_new_tab_to_the_pages_own() {
    let home = Home::new();
    let own = titled("Own", "1 1");
    let file = carry(&home, "tab", &own);
    let mut player = open_tab(&home, "tab", Some(&file));
    player.keys(CTRL, Key::B);
    player.click("Round the well");
    let mut player = open_tab(&home, "tab", Some(&file));
    player.expect("Round the well");
    player.key(Key::H);
    let pair = player.game().hint().unwrap().pair;
    player.click_tiles(&[pair.0, pair.1].map(|pos| (pos.row, pos.col)));
    let reloaded = open_tab(&home, "tab", Some(&file));
    assert_eq!((reloaded.status(), reloaded.tiles_left()), (Status::Paused, player.tiles_left()));
    assert_eq!(*open_tab(&home, "new", Some(&carry(&home, "new", &own))).app().play_screen().unwrap().level(), own);
}
