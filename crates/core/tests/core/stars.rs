//! What earns the third star.

use std::time::Duration;

use llk_core::level::Style;
use llk_core::{Game, Level, Move, Pos};

const SLOW: Duration = Duration::from_secs(1_000);

/// The stars for a win at time `at`, on a game that was restarted first.
fn stars(style: Style, at: Duration, takes_a_move_back: bool) -> u8 {
    let mut level = Level::new("1 1 2 2".parse().unwrap());
    (level.style, level.rules.time_limit) = (style, None);
    let mut game = Game::new(&level, 0, Duration::ZERO).unwrap();
    game.restart(Duration::ZERO);
    let pair = |col| Move(Pos::new(0, col), Pos::new(0, col + 1));
    game.play(pair(0), at).unwrap();
    if takes_a_move_back {
        game.undo(at).unwrap();
        game.redo(at).unwrap();
    }
    game.play(pair(2), at).unwrap();
    game.score(at).stars
}

#[test]
fn the_third_star_is_for_speed_or_for_no_undo_and_never_for_both() {
    let cases = [(Duration::ZERO, false), (Duration::ZERO, true), (SLOW, false), (SLOW, true)];
    assert_eq!(cases.map(|(at, undoes)| stars(Style::Classic, at, undoes)), [3, 3, 2, 2]);
    assert_eq!(cases.map(|(at, undoes)| stars(Style::Puzzle, at, undoes)), [3, 2, 3, 2]);
}
