//! Quick play's choices and its best ten, and games without a countdown.

use egui::{Event, Key};
use egui_kittest::kittest::Queryable;
use llk_core::{Gravity, Status};

use crate::driver::{CTRL, Home, Player, level, play};

fn quick_game(player: &mut Player, choices: &[&str]) {
    player.keys(CTRL, Key::K);
    for choice in choices.iter().chain(&["Start"]) {
        player.click(choice);
    }
}

fn best_ten(player: &mut Player) -> Vec<String> {
    player.menu("Levels", "Records");
    player.texts().into_iter().filter(|text| text.contains(" of 3 stars, Score")).collect()
}

fn toggle_relaxed(player: &mut Player) {
    player.keys(CTRL, Key::Comma);
    player.click("Relaxed: no countdown");
    player.click("Close");
}

#[test]
fn quick_play_remembers_its_choices_and_deals_at_most_36_kinds_unasked() {
    let home = Home::new();
    quick_game(&mut home.player(None), &["16 × 30", "Gravity", "Down"]);
    let mut player = home.player(None);
    quick_game(&mut player, &[]);
    let dealt = player.game().dealt_level();
    assert_eq!((player.tiles_left(), dealt.grid.kind_counts().len(), dealt.rules.gravity), (480, 36, Gravity::Down));
}

#[test]
fn quick_play_deals_no_more_kinds_than_mahjong_has() {
    let home = Home::new();
    std::fs::write(home.path("data/quick.ron"), "(version: 1, data: (size: (16, 30), kinds: Some(120)))").unwrap();
    let mut player = home.player(None);
    quick_game(&mut player, &[]);
    assert_eq!(player.game().dealt_level().grid.kind_counts().len(), 120);
    player.keys(CTRL, Key::Comma);
    player.click("Mahjong");
    player.click("Close");
    quick_game(&mut player, &[]);
    assert_eq!(player.game().dealt_level().grid.kind_counts().len(), 36);
}

#[test]
fn the_best_ten_are_kept_by_stars_and_then_by_time() {
    let home = Home::new();
    let mut player = home.player(None);
    for seconds in [50, 10, 40, 20, 30, 60, 70, 80, 90, 100, 1, 15] {
        quick_game(&mut player, &[]);
        if seconds == 1 {
            player.key(Key::H);
        }
        player.wait(seconds.into());
        player.win_quickly();
    }
    player.expect("Number 2 among your best on 6 × 14");
    drop(player);
    let mut player = home.player(None);
    let rows = best_ten(&mut player);
    let times: Vec<_> = rows.iter().map(|row| row.split([' ', ',']).nth(1).unwrap()).collect();
    assert_eq!(times, ["0:10", "0:15", "0:20", "0:30", "0:40", "0:50", "1:00", "1:10", "1:20", "1:30"]);
    player.click("8 × 18");
    player.expect("No game on 8 × 18");
    player.click("Play 8 × 18");
    player.click("Start");
    assert_eq!(player.tiles_left(), 144);
}

#[test]
fn a_retry_a_game_without_a_countdown_and_one_with_few_kinds_have_no_place() {
    let mut player = Home::new().player(None);
    quick_game(&mut player, &[]);
    player.keys(CTRL, Key::R);
    player.win_quickly();
    player.expect("Only the first try");
    player.click("New game");
    player.wait(500.0);
    player.wait(1.0);
    player.click("Keep playing");
    player.win_quickly();
    player.expect("Only timed games");
    player.keys(CTRL, Key::K);
    player.harness.get_by_role(egui::accesskit::Role::Slider).focus();
    player.settle();
    player.key(Key::ArrowLeft);
    player.click("Start");
    assert_eq!(player.game().board().to_grid().kind_counts().len(), 20);
    player.win_quickly();
    player.expect("at least 21 kinds");
    assert_eq!(best_ten(&mut player), [""; 0]);
}

#[test]
fn keep_playing_is_saved_and_its_win_takes_no_timed_record() {
    let home = Home::new();
    let file = home.save("data/levels/pairs.ron", &level("1 1 2 2"));
    let mut player = home.player(Some(&file));
    player.click_tiles(&[(0, 0), (0, 1)]);
    player.wait(300.0);
    player.wait(1.0);
    player.click("Keep playing");
    drop(player);
    let mut player = home.player(None);
    player.click("Resume");
    player.wait(300.0);
    player.win_quickly();
    player.expect("A relaxed game earns no star for speed");
    assert!(!player.shows("Challenge a friend") && !player.shows("best score on this level"));
    player.keys(CTRL, Key::F);
    assert!(!player.shows("Copy the message"));
    player.keys(CTRL, Key::M);
    player.expect("2 of 3 stars, won without the clock");
}

#[test]
fn relaxed_mode_lifts_each_countdown_and_leaves_a_timed_record_as_it_was() {
    let home = Home::new();
    let mut player = home.player(Some(&home.save("data/levels/pair.ron", &level("1 1"))));
    player.key(Key::H);
    player.wait(150.0);
    player.win_quickly();
    toggle_relaxed(&mut player);
    player.click("Retry");
    player.expect("Relaxed");
    assert!(!player.shows("Time left") && !player.shows("3:20"));
    player.win_quickly();
    player.keys(CTRL, Key::M);
    player.expect("2 of 3 stars, best time 2:30");
    toggle_relaxed(&mut player);
    player.click("pair");
    player.expect("3:20");
}

#[test]
fn a_challenge_keeps_its_clock_in_relaxed_mode() {
    let mut player = play(&level("1 1"));
    toggle_relaxed(&mut player);
    player.send([Event::Paste(include_str!("../fixtures/v2/challenge.txt").to_owned())]);
    player.click("Start");
    player.wait(5_000.0);
    assert_eq!(player.status(), Status::TimeUp);
}

#[test]
fn relaxed_mode_that_is_switched_off_again_before_play_goes_on_costs_nothing() {
    let mut player = play(&level("1 1 2 2"));
    toggle_relaxed(&mut player);
    toggle_relaxed(&mut player);
    player.click("Resume");
    assert!(player.game().time_left(player.now()).is_some());
}
