//! Games without their countdown.

use llk_core::{Challenge, Status};

use crate::support::{at, level, mv, start, through_text};

#[test]
fn a_game_goes_on_from_the_moment_that_its_time_was_up_and_is_saved_so() {
    let mut timed = level("1 1 2 2");
    timed.rules.time_bonus = 10;
    let mut game = start(&timed);
    game.play(mv(0, 0, 0, 1), at(5)).unwrap();
    game.relax(at(900));
    assert_eq!((game.status(at(930)), game.elapsed(at(930))), (Status::Playing, at(240)));
    let mut game = through_text(&game, at(930));
    assert_eq!((game.status(at(0)), game.elapsed(at(0)), game.time_left(at(0))), (Status::Paused, at(240), None));
    game.resume(at(0));
    game.undo(at(1)).unwrap();
    assert!(!game.is_retry());
    game.restart(at(2));
    let game = through_text(&game, at(2));
    assert_eq!((game.is_relaxed(), game.is_retry(), game.time_left(at(2))), (false, true, Some(at(200))));
}

#[test]
fn a_relaxed_win_earns_nothing_for_speed_and_makes_no_challenge() {
    let pair = level("1 1");
    let outcome = |is_relaxed: bool| {
        let mut game = start(&pair);
        if is_relaxed {
            game.relax(at(0));
        }
        game.play(mv(0, 0, 0, 1), at(1)).unwrap();
        // Too late to change anything.
        game.relax(at(2));
        let score = game.score(at(2));
        (score.stars, score.time_bonus, Challenge::new(&pair, &game, "").is_some())
    };
    assert_eq!([false, true].map(outcome), [(3, 398, true), (2, 0, false)]);
}

#[test]
fn relaxing_neither_ends_a_pause_nor_costs_an_untimed_game_anything() {
    let mut pair = level("1 1");
    let mut game = start(&pair);
    game.pause(at(3));
    game.relax(at(9));
    assert_eq!((game.status(at(9)), game.elapsed(at(9)), game.is_relaxed()), (Status::Paused, at(3), true));
    pair.rules.time_limit = None;
    let mut game = start(&pair);
    game.relax(at(0));
    assert!(!game.is_relaxed());
}
