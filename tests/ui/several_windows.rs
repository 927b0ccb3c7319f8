//! One game in several windows: it has one owner, and what it earns is counted once.

use std::fs;

use egui::{Event, Key};
use llk_core::Status;

use crate::driver::{CTRL, Home, Player, level};

const FOUR_PAIRS: &str = "1 1 2 2 3 3 4 4";

fn take_pair(player: &mut Player, pair: u8) {
    player.click_tiles(&[(0, 2 * pair), (0, 2 * pair + 1)]);
}

fn bring_to_front(player: &mut Player) {
    player.send([Event::WindowFocused(true)]);
}

fn play_today(player: &mut Player, button: &str) {
    player.keys(CTRL, Key::D);
    player.click(button);
}

/// The first has made a move and paused, and the second shows that game.
fn two_on_one_game() -> (Player, Player) {
    let home = Home::new();
    let mut first = home.player(Some(&home.save("level.ron", &level(FOUR_PAIRS))));
    take_pair(&mut first, 0);
    first.key(Key::P);
    (first, home.player(None))
}

#[test]
fn resume_in_the_older_window_never_overwrites_the_newer_game() {
    let (mut older, mut newer) = two_on_one_game();
    newer.click("Resume");
    take_pair(&mut newer, 1);
    older.click("Resume");
    older.expect("has played this game since");
    assert_eq!(older.status(), Status::Paused);
    assert_eq!(older.home.player(None).tiles_left(), 4);

    older.click("Play it here");
    assert_eq!((older.status(), older.tiles_left()), (Status::Playing, 4));
    newer.wait(1.0);
    newer.expect("has played this game since");
    newer.click("Cancel");
    newer.expect("Continue: level");
}

#[test]
fn looking_at_a_game_takes_it_from_nobody() {
    let (mut first, mut second) = two_on_one_game();
    second.wait(5.0);
    second.key(Key::Escape);
    second.key(Key::Enter);
    second.keys(CTRL, Key::R);
    second.click("Cancel");
    assert_eq!(second.status(), Status::Paused);
    drop(second);
    first.click("Resume");
    take_pair(&mut first, 1);
    assert!(!first.shows("another window"));
    assert_eq!(first.status(), Status::Playing);
}

#[test]
fn a_game_that_has_ended_elsewhere_does_not_come_back() {
    let (mut first, mut second) = two_on_one_game();
    second.click("Resume");
    second.win_quickly();
    bring_to_front(&mut first);
    first.expect("finished or started over in another window");
    first.click("Close");
    assert!(!first.shows("Continue"));
    assert!(first.home.player(None).app().play_screen().is_none());
}

#[test]
fn a_game_that_ends_while_it_is_on_offer_says_so() {
    let (mut first, mut second) = two_on_one_game();
    second.click("Resume");
    bring_to_front(&mut first);
    second.win_quickly();
    first.click("Play it here");
    first.expect("finished or started over in another window");
}

#[test]
fn two_windows_cannot_each_begin_a_game_of_one_puzzle() {
    let home = Home::new();
    let file = home.save("level.ron", &level(FOUR_PAIRS));
    let (mut first, mut second) = (home.player(Some(&file)), home.player(Some(&file)));
    take_pair(&mut first, 0);
    take_pair(&mut first, 1);
    take_pair(&mut second, 3);
    second.click("Play it here");
    assert_eq!(second.tiles_left(), 4);
}

#[test]
fn a_day_has_one_first_attempt_and_another_window_does_not_lose_it() {
    let home = Home::new();
    let (mut first, mut second) = (home.player(None), home.player(None));
    play_today(&mut first, "Play this level");
    first.key(Key::B);
    play_today(&mut second, "Continue");
    assert_eq!((second.status(), second.tiles_left()), (Status::Paused, first.tiles_left()));
    second.key(Key::Escape);
    second.expect("You have begun your first attempt");

    first.win_by_hints();
    first.expect("1-day streak");
    bring_to_front(&mut second);
    second.click("Practise");
    second.expect("Practice: Daily");
}

#[test]
fn a_first_attempt_that_begins_late_sees_what_became_of_the_day() {
    let home = Home::of_newcomer();
    let (mut waiting, mut quick) = (home.player(None), home.player(None));
    // It stays on the picture of a new rule.
    play_today(&mut waiting, "Play this level");
    play_today(&mut quick, "Play this level");
    while quick.shows("Got it") {
        quick.click("Got it");
    }
    quick.keys(CTRL, Key::R);
    quick.click("Start over");
    bring_to_front(&mut waiting);
    waiting.expect("Practice: Daily");
}

#[test]
fn one_game_enters_the_best_ten_once() {
    let home = Home::new();
    let mut first = home.player(None);
    first.keys(CTRL, Key::K);
    first.click("Start");
    first.key(Key::B);
    let mut second = home.player(None);
    second.click("Resume");
    second.wait(5.0);
    second.win_quickly();
    // The first has not noticed yet, and clears its own board within one frame.
    first.win_quickly();
    first.expect("another window");
    assert_eq!(fs::read_to_string(home.path("data/best.ron")).unwrap().matches("stars").count(), 1);
}

#[test]
fn a_best_score_is_held_against_those_of_other_windows() {
    let home = Home::new();
    let file = home.save("level.ron", &level(FOUR_PAIRS));
    let (mut slow, mut fast) = (home.player(Some(&file)), home.player(Some(&file)));
    fast.win_quickly();
    let best = fast.game().score(fast.now()).total();
    slow.wait(60.0);
    slow.win_quickly();
    slow.expect(&format!("Your best is {best}."));
}
