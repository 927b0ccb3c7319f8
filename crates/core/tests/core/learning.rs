//! Hints that say why, the move that lost a game, and shuffles that keep a depth.

use std::time::Duration;

use llk_core::game::{Assurance, Harm, Outlook, Question, Reason, Refusal};
use llk_core::level::Depth;
use llk_core::{Budget, Game, Gravity, Level, Pos, Prop, deal};

use crate::support::{at, is_within, level, mv, rectangle, seeded, special, start, through_text, with_gravity};
use crate::twin::Twin;

const NOW: Duration = Duration::ZERO;

/// By way of text, as in a web worker.
fn settle(game: &mut Game, question: &Question) {
    let question: Question = ron::from_str(&ron::to_string(question).unwrap()).unwrap();
    let answer = ron::to_string(&question.answer(&Budget::default())).unwrap();
    game.accept(ron::from_str(&answer).unwrap(), NOW).unwrap();
}

fn use_prop(game: &mut Game, prop: Prop) {
    let question = game.ask(prop, NOW).unwrap();
    settle(game, &question);
}

fn restored(game: &Game) -> Game {
    let mut game = through_text(game, NOW);
    game.resume(NOW);
    game
}

#[test]
fn a_hint_gives_the_plainest_reason_and_keeps_it_when_saved() {
    for (rows, reason, moves) in [
        ("1 1 1 1 2 2", Reason::LastPair, 1),
        ("1 1 1 1", Reason::WholeKind { tiles: 4 }, 2),
        ("1 2 2 1 # 2 1 1 2", Reason::Group { kinds: 2 }, 4),
    ] {
        let mut level = level(rows);
        level.rules.outside = false;
        let mut game = start(&level);
        use_prop(&mut game, Prop::Hint);
        assert_eq!((game.hint().unwrap().reason, game.hint_moves().len()), (Some(reason), moves));
        let later = restored(&game);
        assert_eq!((later.hint(), later.hint_moves()), (game.hint(), game.hint_moves()));
    }
    let mut falling = start(&with_gravity(level("1 1 / 2 2"), Gravity::Down));
    use_prop(&mut falling, Prop::Hint);
    assert_eq!(falling.hint().unwrap().reason, None);
}

#[test]
fn the_moves_of_a_safe_hint_leave_the_board_solvable() {
    let (random, mut reasons) = (&mut seeded(4), 0);
    for round in 0..416 {
        let mut level = special(random, (4, 4), round);
        level.rules.gravity = Gravity::Off;
        level.rules.gravity_turns = false;
        let Some(mut game) = Game::new(&level, 0, NOW).filter(|_| Twin::new(&level).is_solvable()) else { continue };
        while game.board().tile_count() > 0 {
            use_prop(&mut game, Prop::Hint);
            assert_eq!(game.hint().unwrap().assurance, Assurance::Safe, "{}", level.grid);
            reasons += usize::from(game.hint().unwrap().reason.is_some());
            for next in game.hint_moves().to_vec() {
                game.play(next, NOW).unwrap();
                assert_eq!(game.outlook(), Outlook::Winnable);
            }
        }
        assert!(game.dealt_level().valid_solution().is_some());
    }
    assert!(reasons > 200, "only {reasons}");
}

#[test]
fn shuffles_and_hints_keep_to_the_depth_after_a_restore() {
    let mut layout = rectangle(6, 8);
    layout.deal.depth = Some(Depth::ALL[0]);
    layout.rules.shuffle_limit = None;
    let mut game = restored(&start(&deal(&layout, 1, &Budget::default()).unwrap()));
    assert_eq!(game.dealt_level().deal.depth, layout.deal.depth);
    for _ in 0..8 {
        use_prop(&mut game, Prop::Shuffle);
        assert!(is_within(&Level::new(game.board().to_grid()), 1));
    }
    while game.board().tile_count() > 0 {
        use_prop(&mut game, Prop::Hint);
        let hint = game.hint().unwrap();
        assert!(matches!(hint.reason, Some(Reason::LastPair | Reason::WholeKind { .. })), "{hint:?}");
        game.play(hint.pair, NOW).unwrap();
    }
}

#[test]
fn the_mistake_names_its_pair_and_the_tiles_that_it_trapped() {
    let mut game = start(&level("4 4 5 5 / 1 3 2 1 / 1 3 1 2 / 6 6 7 7"));
    for next in [mv(0, 0, 0, 1), mv(1, 0, 2, 0), mv(0, 2, 0, 3)] {
        assert_eq!(game.mistake(), None);
        game.play(next, NOW).unwrap();
    }
    let question = game.ask_outlook();
    settle(&mut game, &question);
    game.play(mv(3, 0, 3, 1), NOW).unwrap();
    let mistake = game.mistake().unwrap();
    let crossed = [(1, 2), (1, 3), (2, 2), (2, 3)].map(|(row, col)| Pos::new(row, col));
    assert_eq!((mistake.moves_ago, mistake.pair, mistake.harm), (3, mv(1, 0, 2, 0), Harm::Traps(crossed.to_vec())));
    game.rewind(NOW).unwrap();
    assert_eq!(game.mistake(), None);
}

#[test]
fn a_dead_end_knows_which_props_must_refuse() {
    let mut game = start(&with_gravity(level("1 2* . / 3 # 1 / 3 . 2"), Gravity::Down));
    for next in [mv(1, 0, 2, 0), mv(2, 0, 1, 2)] {
        game.play(next, NOW).unwrap();
    }
    let question = game.ask_outlook();
    settle(&mut game, &question);
    for prop in [Prop::Bomb, Prop::Shuffle] {
        assert_eq!(game.check(prop, NOW), Err(Refusal::CannotHelp(prop)));
    }
    game.rewind(NOW).unwrap();
    assert_eq!([Prop::Bomb, Prop::Shuffle].map(|prop| game.check(prop, NOW)), [Ok(()); 2]);
}

#[test]
fn rewind_says_why_it_refuses() {
    let mut timed = level("1 3 2 1 / 1 3 1 2");
    (timed.rules.time_limit, timed.rules.time_bonus) = (10.try_into().ok(), 5);
    let mut game = start(&timed);
    assert_eq!(game.rewind(NOW), Err(Refusal::NoMistake(Outlook::Unknown)));
    let question = game.ask_outlook();
    settle(&mut game, &question);
    assert_eq!(game.rewind(NOW), Err(Refusal::NoMistake(Outlook::Winnable)));
    for next in [mv(0, 0, 1, 0), mv(0, 1, 1, 1)] {
        game.play(next, NOW).unwrap();
    }
    let question = game.ask_outlook();
    settle(&mut game, &question);
    assert_eq!(game.check_rewind(NOW), Ok(2));
    assert_eq!((game.check_rewind(at(12)), game.check(Prop::Undo, at(12))), (Err(Refusal::BonusSpent), Ok(())));
    assert_eq!(game.check(Prop::Undo, at(17)), Err(Refusal::BonusSpent));
}
