//! What the player is taught: reasons, rewinding, and boards that need no guess.

use egui::Key;
use llk_core::{Depth, Level, Move, Pos};

use crate::driver::{CTRL, Home, level, play};

#[test]
fn a_hint_says_why_and_its_order_stays_while_it_is_followed() {
    let mut level = level("1 2 2 1 # 2 1 1 2");
    level.rules.outside = false;
    let mut player = play(&level);
    player.key(Key::H);
    player.expect("2 kinds can all go together");
    let first = player.game().hint().unwrap().pair;
    let tiles = [first.0, first.1].map(|pos| (pos.row, pos.col));
    player.click("Show the order");
    player.expect(", pair 1");
    player.click_tiles(&tiles);
    assert!(player.shows(", pair 4") && !player.shows(", pair 1"));
    player.key(Key::U);
    assert!(!player.shows(", pair 4"));
}

#[test]
fn a_dead_board_offers_rewind_which_shows_the_mistake() {
    let mut player = play(&level("1 3 2 1 / 1 3 1 2"));
    player.click_tiles(&[(0, 0), (1, 0), (0, 1), (1, 1)]);
    player.click("Rewind");
    player.expect("Went back 2 moves. The pair marked with a cross traps the 4 tiles");
    player.expect("row 1, column 0, losing move");
    player.expect("row 0, column 2, trapped");
    player.click_tiles(&[(0, 1), (1, 1)]);
    assert!(!player.shows("trapped"));
}

#[test]
fn quick_play_deals_without_guessing_and_then_another_board() {
    let mut player = Home::new().player(None);
    for choice in ["Quick play", "No guessing", "Depth 1", "Start"] {
        player.click(choice);
    }
    let first = player.game().dealt_level();
    assert_eq!(first.deal.depth, Some(Depth::ALL[0]));
    assert!(!player.shows("than asked for"));
    player.key(Key::H);
    player.expect("all 4 tiles of this kind can go");
    player.keys(CTRL, Key::N);
    assert_ne!(player.game().dealt_level().grid, first.grid);
}

#[test]
fn a_deal_that_misses_its_depth_says_so() {
    for (rows, depth, text) in [
        ("? ? ? ?", Depth::ALL[2], "simpler than asked for: depth 1"),
        ("1 2 2 1 # 2 1 1 2 # ? ?", Depth::ALL[0], "may take a guess"),
    ] {
        let mut level = level(rows);
        level.rules.outside = false;
        level.deal.depth = Some(depth);
        let mut player = play(&level);
        player.wait(10.0);
        player.expect(text);
    }
}

/// A puzzle, and a first move after which most of its tiles block each other.
pub fn wide_trap() -> (Level, Move) {
    (level("1 6 5 2 3 4/6 5 2 5 1 3/6 4 3 4 6 1/2 2 4 3 1 5"), Move(Pos::new(1, 0), Pos::new(2, 0)))
}

#[test]
fn rewinding_from_a_wide_trap_marks_only_the_tiles_that_lost_their_partners() {
    let (puzzle, Move(a, b)) = wide_trap();
    let mut player = play(&puzzle);
    player.click_tiles(&[(a.row, a.col), (b.row, b.col)]);
    while let Some(&Move(a, b)) = player.game().board().legal_moves().first() {
        player.click_tiles(&[(a.row, a.col), (b.row, b.col)]);
    }
    player.click("Rewind");
    assert_eq!(player.texts().iter().filter(|text| text.ends_with(", trapped")).count(), 2);
}
