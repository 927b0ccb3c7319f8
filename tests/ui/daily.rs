//! The calendar of daily levels.

use std::collections::HashSet;

use egui::Key;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use llk_core::{Budget, Figure, Grid, Status};
use llk_ui::platform::clock::pretend_today;

use crate::driver::{CTRL, Home, Player};
use crate::stored::home_with;

fn open_calendar_on(player: &mut Player, date: &str) {
    pretend_today(&player.harness.ctx, date.parse().unwrap());
    player.keys(CTRL, Key::D);
}

fn begin(home: &Home, date: &str) -> Player {
    let mut player = home.player(None);
    open_calendar_on(&mut player, date);
    player.click("Play this level");
    player
}

fn day(player: &Player, name: &str) -> String {
    player.harness.get_by_role_and_label(Role::Button, name).value().unwrap_or_default()
}

/// If this fails, players of two releases no longer get the same board on a day.
#[test]
fn a_date_gives_the_board_that_it_always_gave() {
    let mut themes = HashSet::new();
    for pinned in include_str!("../fixtures/v2/daily-boards.txt").split("\n\n") {
        let (date, rows) = pinned.split_once('\n').unwrap();
        let player = begin(&Home::new(), date);
        let (dealt, rows) = (player.game().dealt_level(), rows.parse::<Grid>().unwrap());
        assert!(dealt.grid == rows, "{date} deals\n{}", dealt.grid);
        themes.insert((dealt.rules, rows.size()));
    }
    assert_eq!(themes.len(), 7);
}

#[test]
fn sunday_is_a_puzzle_that_needs_no_guess() {
    for date in ["2026-11-29", "2026-12-06", "2026-12-13", "2026-12-20", "2026-12-27"] {
        let dealt = begin(&Home::new(), date).game().dealt_level();
        let depth = llk_core::figures(&dealt, &Budget::default()).unwrap().depth;
        assert!(matches!(depth, Figure::Exactly(depth) if u32::from(depth) == 2), "{date}: {depth:?}");
    }
}

#[test]
fn a_streak_grows_day_by_day_and_a_past_day_does_not_mend_it() {
    let home = Home::new();
    for (date, streak) in [("2026-12-27", "1-day streak"), ("2026-12-28", "2-day streak")] {
        let mut player = begin(&home, date);
        player.win_quickly();
        player.expect(streak);
    }
    let mut player = home.player(None);
    open_calendar_on(&mut player, "2026-12-29");
    player.expect("2-day streak");
    open_calendar_on(&mut player, "2026-12-30");
    player.expect("No current streak");
    player.key(Key::ArrowLeft);
    player.key(Key::Enter);
    player.expect("Daily 2026-12-29");
    player.win_quickly();
    player.key(Key::Escape);
    assert_eq!(day(&player, "Tuesday 29 December"), "3 of 3 stars");
    player.expect("No current streak");
    player.expect("Longest: 2");
}

#[test]
fn the_first_attempt_outlasts_the_program_and_midnight_even_without_a_move() {
    let home = Home::new();
    begin(&home, "2026-12-21").wait(20.0);
    let mut player = home.player(None);
    open_calendar_on(&mut player, "2026-12-22");
    player.click("Monday 21 December");
    player.click("Continue");
    assert_eq!((player.status(), player.game().elapsed(player.now()).as_secs()), (Status::Paused, 20));
    player.click("Resume");
    player.win_quickly();
    player.expect("1-day streak");
}

#[test]
fn a_restart_or_a_second_game_is_practice_and_earns_nothing() {
    for way in [Key::R, Key::N] {
        let home = Home::new();
        let mut player = begin(&home, "2026-12-21");
        assert!(!player.shows("ractice"));
        player.keys(CTRL, way);
        player.expect("This is the attempt that counts");
        player.click("Start over");
        player.key(Key::B);
        drop(player);
        let mut player = home.player(None);
        player.expect("Practice: Daily 2026-12-21");
        player.click("Resume");
        player.win_quickly();
        player.expect("This is practice");
        player.key(Key::Escape);
        assert_eq!(day(&player, "Monday 21 December"), "Not won");
    }
    let mut player = begin(&Home::new(), "2026-12-21");
    player.key(Key::B);
    player.win_quickly();
    player.key(Key::Escape);
    player.click("Practise");
    player.win_quickly();
    player.expect("3 of 3 stars");
    player.key(Key::Escape);
    assert_eq!(day(&player, "Monday 21 December"), "2 of 3 stars");
}

#[test]
fn a_first_attempt_whose_time_is_up_waits_to_be_finished_or_given_up() {
    for (choices, standing) in [(&["Keep playing"][..], "2 of 3 stars"), (&["Retry", "Start over"], "Not won")] {
        let home = Home::new();
        let mut player = begin(&home, "2026-12-21");
        player.wait(1_000.0);
        player.key(Key::Escape);
        assert!(player.shows("Continue"));
        drop(player);
        let mut player = home.player(None);
        player.wait(1.0);
        assert!(player.shows("Time is up") && !player.shows("Watch a solution"));
        for choice in choices {
            player.click(choice);
        }
        player.win_quickly();
        player.key(Key::Escape);
        assert_eq!(day(&player, "Monday 21 December"), standing);
    }
}

#[test]
fn the_calendar_ends_at_today_and_shows_the_records_of_version_1() {
    let mut player = home_with(&["progress.ron"]).player(None);
    open_calendar_on(&mut player, "2026-12-26");
    player.expect("1-day streak");
    player.key(Key::ArrowDown);
    player.expect("Today, Saturday 26 December");
    assert!(!player.is_enabled("Next month"));
    player.click("Friday 25 December");
    player.expect("Won in 3:20 with 900 points");
    player.click("Practise");
    player.expect("Practice: Daily 2026-12-25");
    player.key(Key::Escape);
    player.click("Previous month");
    player.expect("November 2026");
    player.click("Next month");
    player.expect("1-day streak");
}
