//! A game belongs to its puzzle, and is there until it is won or given up.

use std::fs;

use egui::{Event, Key};
use llk_core::{Level, Pack, Status};

use crate::driver::{CTRL, Home, level, play};
use crate::receiving::{names_in, titled};

fn pack_of(home: &Home, levels: impl IntoIterator<Item = Level>) -> std::path::PathBuf {
    let mut pack = Pack::new(levels);
    pack.title = "Rounds".to_owned();
    pack.save(&home.path("pack.ron")).unwrap();
    home.path("pack.ron")
}

#[test]
fn leaving_a_days_level_at_once_forfeits_nothing() {
    let home = Home::new();
    let mut player = home.player(None);
    player.keys(CTRL, Key::D);
    player.click("Play this level");
    drop(player);
    // Release 0.1 had noted the attempt by then, and not yet saved the game.
    for loses_the_game in [false, true] {
        if loses_the_game {
            fs::remove_dir_all(home.path("data/games")).unwrap();
        }
        let mut player = home.player(None);
        assert_eq!(player.app().play_screen().is_none(), loses_the_game);
        player.keys(CTRL, Key::D);
        player.click("Continue");
        assert!(!player.shows("ractice"));
    }
}

#[test]
fn a_game_whose_time_is_up_waits_for_keep_playing() {
    let mut player = play(&level("1 1 2 2"));
    player.click_tiles(&[(0, 0), (0, 1)]);
    player.wait(1_000.0);
    let mut player = player.home.player(None);
    player.wait(1.0);
    player.click("Keep playing");
    assert_eq!((player.status(), player.tiles_left()), (Status::Playing, 2));
}

#[test]
fn a_half_played_level_goes_on_wherever_it_is_opened_from() {
    let (home, mut cake) = (Home::new(), titled("Cake", ". 1 1 2 2 3 3"));
    let mut player = home.player(Some(&home.save("cake.ron", &cake)));
    player.click_tiles(&[(0, 1), (0, 2)]);
    player.keys(CTRL, Key::S);
    fs::remove_file(home.path("cake.ron")).unwrap();
    drop(player);
    for list in [Key::H, Key::M] {
        let mut player = home.player(Some(&home.save("other.ron", &level("7 7"))));
        player.keys(CTRL, list);
        player.click("Cake");
        assert_eq!((player.status(), player.tiles_left()), (Status::Paused, 4));
    }
    cake.win_message = "Many happy returns".to_owned();
    cake.grid = level("1 1 2 2 3 3").grid;
    let mut player = home.player(Some(&pack_of(&home, [cake])));
    player.click("Continue: Cake");
    player.click("Resume");
    assert_eq!(player.tiles_left(), 4);
    player.win_by_hints();
    player.expect("Many happy returns");
    assert_eq!(names_in(&home, "data/games"), [""; 0]);
}

#[test]
fn a_packs_page_shows_the_game_in_progress() {
    let home = Home::new();
    let file = pack_of(&home, [titled("Bud", "1 1"), titled("Leaf", "1 1 2 2")]);
    let mut player = home.player(Some(&file));
    player.click("Leaf");
    player.click_tiles(&[(0, 0), (0, 1)]);
    let mut player = home.player(Some(&file));
    assert_eq!(["Bud", "Leaf"].map(|title| player.node(title).value().unwrap().contains("In progress")), [false, true]);
    player.expect("Continue: Leaf");
    player.key(Key::Enter);
    assert_eq!((player.status(), player.tiles_left()), (Status::Paused, 2));
}

#[test]
fn equal_layouts_in_a_pack_are_each_won_and_saved_on_their_own() {
    let home = Home::new();
    let file = pack_of(&home, ["Round 1", "Round 2", "Round 3"].map(|title| titled(title, "1 1 2 2")));
    let mut player = home.player(Some(&file));
    player.click("Play");
    player.win_by_hints();
    player.click("Next");
    player.click_tiles(&[(0, 0), (0, 1)]);
    player.key(Key::Escape);
    player.expect("1 of 3 won");
    player.click("Round 3");
    assert_eq!(player.tiles_left(), 4);
    let mut player = home.player(None);
    player.expect("Rounds, 2 of 3");
    player.key(Key::Escape);
    player.expect("Continue: Round 2");
}

#[test]
fn cropping_an_empty_margin_keeps_the_stars_even_those_of_release_0_1() {
    let (loose, tight) = (titled("Gate", ". 1 1 . / . . . ."), titled("Gate", "1 1"));
    for is_from_the_old_release in [false, true] {
        let home = Home::new();
        let mut player = home.player(Some(&pack_of(&home, [loose.clone()])));
        if is_from_the_old_release {
            let record = format!("\"{}\": (stars: 3, time_ms: 1000, score: 5)", loose.record_id());
            fs::write(home.path("data/progress.ron"), format!("(version: 1, data: (records: {{{record}}}))")).unwrap();
            player.send([Event::WindowFocused(true)]);
        } else {
            player.click("Play");
            player.win_quickly();
            player.key(Key::Escape);
        }
        player.expect("3 of 3 stars");
        home.player(Some(&pack_of(&home, [tight.clone()]))).expect("3 of 3 stars");
    }
}

#[test]
fn the_clock_waits_behind_a_menu() {
    for size in [egui::vec2(800.0, 600.0), crate::small_windows::UPRIGHT] {
        let mut player = play(&level("1 1 2 2"));
        player.resize(size);
        player.click(if size.x < 800.0 { "Menu" } else { "Game" });
        player.wait(1_000.0);
        player.click("Restart");
        assert_eq!(player.status(), Status::Playing);
        player.click_tiles(&[(0, 0), (0, 1)]);
        player.click(if size.x < 800.0 { "Menu" } else { "Game" });
        player.wait(1_000.0);
        player.key(Key::Escape);
        assert_eq!((player.status(), player.game().elapsed(player.now()).as_secs()), (Status::Playing, 0));
    }
}
