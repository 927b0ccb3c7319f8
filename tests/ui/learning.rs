//! What the player is taught: reasons, rewinding, and boards that need no guess.

use egui::Key;
use llk_core::level::Depth;
use llk_core::{Gravity, Level, Move, Pos};

use crate::driver::{CTRL, Home, Player, level, play};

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

fn rewound_after(puzzle: &Level, Move(a, b): Move) -> Player {
    let mut player = play(puzzle);
    player.click_tiles(&[(a.row, a.col), (b.row, b.col)]);
    player.key(Key::W);
    player
}

#[test]
fn no_tile_that_can_still_go_is_called_trapped() {
    let puzzle = Level::from_ron(include_str!("../../levels/puzzles/02-two-kinds/10-backs-to-the-wall.ron")).unwrap();
    let player = rewound_after(&puzzle, Move(Pos::new(0, 1), Pos::new(0, 6)));
    player.expect("traps the 10 tiles with a lock");
    player.expect("row 3, column 1, trapped");
    // The other two of the pair's kind link two moves later.
    assert!(!player.shows("row 1, column 3, trapped") && !player.shows("row 1, column 6, trapped"));
}

#[test]
fn tiles_that_cannot_all_go_get_no_lock() {
    let puzzle = Level::from_ron(include_str!("../../levels/puzzles/02-two-kinds/08-maypole.ron")).unwrap();
    let player = rewound_after(&puzzle, Move(Pos::new(4, 1), Pos::new(4, 2)));
    player.expect("tiles marked “!” cannot all go");
    assert!(player.shows(", among those that cannot all go") && !player.shows("trap"));
}

#[test]
fn rewind_says_why_there_is_nowhere_to_go_back_to() {
    let mut player = play(&level("1 1 2 2"));
    player.click_tiles(&[(0, 0), (0, 1)]);
    player.key(Key::W);
    player.expect("The board can still be won");

    let mut player = play(&level("1 2 3 / 2 1 3"));
    player.click("Try it with bombs and shuffles");
    player.click_tiles(&[(0, 2), (1, 2)]);
    player.key(Key::W);
    player.expect("no move is proved to be at fault");
}

#[test]
fn a_dead_end_offers_no_prop_that_must_refuse() {
    let mut icy = level("1 2* . / 3 # 1 / 3 . 2");
    icy.rules.gravity = Gravity::Down;
    let mut player = play(&icy);
    player.click_tiles(&[(1, 0), (2, 0), (2, 0), (1, 2)]);
    player.expect("No moves left");
    assert!(player.is_enabled("Rewind") && !player.is_enabled("Shuffle") && !player.is_enabled("Bomb"));
    player.key(Key::B);
    player.expect("no pair is free of ice");
}

#[test]
fn an_unsolvable_level_names_only_the_props_that_it_allows() {
    let mut crossed = level("1 2 / 2 1");
    crossed.rules.shuffle_limit = Some(0);
    play(&crossed).expect("A bomb still might");
}
