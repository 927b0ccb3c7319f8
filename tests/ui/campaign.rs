//! The puzzle book, the pictures of new rules, and what was earned before the levels were retuned.

use std::fs;
use std::time::Duration;

use egui::Key;
use llk_core::{Level, Pos};

use crate::driver::{CTRL, Home, LEVELS, Player, level};

const OLD_PROGRESS: &str = include_str!("../fixtures/first-campaign/progress.ron");
const OLD_GAME: &str = include_str!("../fixtures/first-campaign/diamond-game.ron");

fn home_with(name: &str, text: &str) -> Home {
    let home = Home::new();
    let path = home.path("data").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
    home
}

fn play_first_puzzle(takes_a_move_back: bool) -> Player {
    let mut player = Home::new().player(None);
    player.click("Puzzle book");
    player.click("Four foxes");
    assert!(!player.shows("Star:"), "speed earns nothing here");
    player.expect("A star for no undo");
    player.wait(600.0);
    let cell = |pos: Pos| (pos.row, pos.col);
    for next in player.game().dealt_level().solution.unwrap() {
        player.click_tiles(&[cell(next.0), cell(next.1)]);
        if takes_a_move_back && player.tiles_left() == 6 {
            player.key(Key::U);
            player.keys(CTRL, Key::Y);
        }
    }
    player
}

#[test]
fn a_puzzles_stars_are_for_no_undo_and_not_for_speed() {
    play_first_puzzle(true).expect("2 of 3 stars");
    let mut player = play_first_puzzle(false);
    player.expect("3 of 3 stars");
    player.expect("one for no undo or rewind");
    player.wait(1.0);
    player.click("Next");
    player.expect("Round the well");
    player.key(Key::Escape);
    player.expect("Warming up");
    player.key(Key::Escape);
    player.expect("3 of 192 stars");
}

#[test]
fn every_record_of_the_first_campaign_is_kept() {
    let mut player = home_with("progress.ron", OLD_PROGRESS).player(None);
    // Tall enough for every card to be drawn.
    player.harness.set_size(egui::vec2(1600.0, 3400.0));
    let mut records = Vec::new();
    for shortcut in [Key::L, Key::B] {
        player.keys(CTRL, shortcut);
        let titles = LEVELS.iter().filter(|(path, _)| path.starts_with("puzzles/") == (shortcut == Key::B));
        for title in titles.map(|(_, text)| Level::from_ron(text).unwrap().title) {
            records.push((player.node(&title).value().unwrap(), title));
        }
    }
    let titles: Vec<_> = OLD_PROGRESS.lines().filter_map(|line| Some(line.split_once("// ")?.1)).collect();
    assert_eq!(titles.len(), 59);
    let mut retuned = 0;
    for (index, title) in titles.into_iter().enumerate() {
        let (stars, seconds, score) = (1 + index % 3, 10 + index, 1000 + index);
        // A time and a score say nothing about another board.
        let is_unchanged = LEVELS.iter().any(|(_, text)| {
            let level = Level::from_ron(text).unwrap();
            level.title == title && OLD_PROGRESS.contains(&level.record_id())
        });
        let record = if is_unchanged {
            format!("{stars} of 3 stars, best time {}:{:02}, best score {score}", seconds / 60, seconds % 60)
        } else {
            retuned += 1;
            format!("{stars} of 3 stars, won on an earlier version of this level")
        };
        assert!(records.contains(&(record, title.to_owned())), "{title}: {records:?}");
    }
    assert_eq!(retuned, 50);
}

#[test]
fn a_game_from_before_its_level_was_retuned_goes_on_and_its_win_counts() {
    let mut player = home_with("games/0000000000000001.ron", OLD_GAME).player(None);
    assert_eq!((player.tiles_left(), player.game().rules().time_limit), (30, 60.try_into().ok()));
    player.key(Key::Escape);
    player.click("Diamond");
    player.expect("has changed");
    player.click("Go on with the old one");
    player.key(Key::P);
    player.win_by_hints();
    player.key(Key::Escape);
    assert!(player.node("Diamond").value().unwrap().starts_with("2 of 3 stars"));
}

#[test]
fn a_new_rule_is_shown_once_and_before_the_clock_starts() {
    let home = Home::of_newcomer();
    let file = home.save("level.ron", &level("2* 1 1 # 2"));
    let mut player = home.player(Some(&file));
    for rule in ["New: Walls", "New: Ice"] {
        player.expect(rule);
        player.wait(30.0);
        player.key(Key::Enter);
    }
    assert!(player.game().elapsed(player.now()) < Duration::from_secs(1));
    drop(player);
    assert_eq!(home.player(Some(&file)).tiles_left(), 4);
    home.player(Some(&home.save("ring.ron", &level("1 1 2 / 3 . 2 / 3 4 4")))).expect("New: Holes");
}

#[test]
fn the_first_level_starts_at_once_for_a_newcomer() {
    let mut player = Home::of_newcomer().player(None);
    player.key(Key::Enter);
    assert_eq!(player.tiles_left(), 10);
}

#[test]
fn a_turned_board_does_not_name_the_side_of_an_upright_one() {
    let mut player = Home::new().player(None);
    player.harness.set_size(egui::vec2(1600.0, 3400.0));
    player.keys(CTRL, Key::L);
    player.click("Truck");
    player.expect("Tiles slide right");
    player.resize(crate::small_windows::UPRIGHT);
    assert!(player.shows("follow the arrows") && !player.shows("right"));
}

#[test]
fn the_book_opens_at_its_top_wherever_the_campaign_was_left() {
    let mut player = Home::new().player(None);
    player.keys(CTRL, Key::B);
    let top = player.node("Four foxes").rect();
    player.keys(CTRL, Key::L);
    player.node("Cheese").scroll_to_me();
    player.settle();
    player.wait(1.0);
    player.keys(CTRL, Key::B);
    assert_eq!(player.node("Four foxes").rect(), top);
}
