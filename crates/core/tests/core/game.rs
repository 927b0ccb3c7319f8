//! The clock, props and undo.

use std::time::Duration;

use llk_core::game::{Assurance, Outlook, Refusal};
use llk_core::{Budget, Change, Game, Gravity, Prop, Status, deal};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{at, level, mv, rectangle, seeded, shuffled, start, with_gravity};
use crate::twin::Twin;

const START: Duration = Duration::ZERO;

fn use_prop(game: &mut Game, prop: Prop) -> Result<Change, Refusal> {
    let answer = game.ask(prop, START)?.answer(&Budget::default());
    game.accept(answer, START)
}

fn outlook(game: &mut Game) -> Outlook {
    game.accept(game.ask_outlook().answer(&Budget::default()), START).unwrap();
    game.outlook()
}

fn win_by_hints(game: &mut Game) {
    while game.status(START) != Status::Won {
        let Ok(Change::Hinted(hint)) = use_prop(game, Prop::Hint) else { panic!("no hint") };
        assert_eq!(hint.assurance, Assurance::Safe);
        game.play(hint.pair, START).unwrap();
    }
}

#[test]
fn the_clock_stops_for_a_pause_and_a_win_and_restarts_full() {
    let mut game = start(&level("1 1 2 2"));
    game.pause(at(10));
    assert_eq!(game.play(mv(0, 0, 0, 1), at(11)), Err(Refusal::NotPlaying));
    game.resume(at(500));
    assert_eq!(game.time_left(at(505)), Some(at(185)));
    game.play(mv(0, 0, 0, 1), at(505)).unwrap();
    game.play(mv(0, 2, 0, 3), at(506)).unwrap();
    game.resume(at(600));
    assert_eq!((game.status(at(9000)), game.time_left(at(9000))), (Status::Won, Some(at(184))));
    game.restart(at(9000));
    assert_eq!((game.board().tile_count(), game.time_left(at(9000))), (4, Some(at(200))));
}

#[test]
fn time_out_loses_for_good() {
    let mut game = start(&level("1 1"));
    assert_eq!((game.status(at(199)), game.status(at(200))), (Status::Playing, Status::TimeUp));
    game.pause(at(201));
    game.resume(at(202));
    assert_eq!(game.play(mv(0, 0, 0, 1), at(203)), Err(Refusal::NotPlaying));
}

#[test]
fn undo_takes_back_the_time_bonus_but_never_loses_the_game() {
    let mut level = level("1 1 2 2");
    level.rules.time_bonus = 30;
    let mut game = start(&level);
    game.play(mv(0, 0, 0, 1), at(1)).unwrap();
    assert_eq!(game.time_left(at(1)), Some(at(229)));
    game.undo(at(1)).unwrap();
    assert_eq!(game.time_left(at(1)), Some(at(199)));
    game.redo(at(1)).unwrap();
    assert_eq!(game.undo(at(210)), Err(Refusal::BonusSpent));
}

#[test]
fn undo_and_redo_restore_exactly() {
    let random = &mut seeded(6);
    for gravity in Gravity::ALL {
        let mut level = with_gravity(rectangle(5, 6), gravity);
        level.rules.bomb_limit = Some(50);
        level.rules.shuffle_limit = Some(50);
        let mut game = start(&deal(&level, 1, &Budget::default()).unwrap());
        let state = |game: &Game| (game.board().clone(), game.left(Prop::Bomb), game.left(Prop::Shuffle));
        let mut states = vec![state(&game)];
        while game.board().tile_count() > 6 {
            match game.board().legal_moves().choose(random).filter(|_| random.random_bool(0.7)) {
                Some(&next) => game.play(next, START),
                None => use_prop(&mut game, *[Prop::Bomb, Prop::Shuffle].choose(random).unwrap()),
            }
            .unwrap();
            states.push(state(&game));
        }
        for expected in states.iter().rev().skip(1) {
            game.undo(START).unwrap();
            assert_eq!(state(&game), *expected);
        }
        assert_eq!(game.undo(START), Err(Refusal::CannotHelp(Prop::Undo)));
        for expected in &states[1..] {
            game.redo(START).unwrap();
            assert_eq!(state(&game), *expected);
        }
    }
}

#[test]
fn hints_alone_win_under_every_gravity_also_after_a_bomb_or_a_shuffle() {
    for (seed, gravity) in (0..).zip(Gravity::ALL) {
        for prop in [None, Some(Prop::Bomb), Some(Prop::Shuffle)] {
            let mut level = deal(&with_gravity(rectangle(6, 8), gravity), seed, &Budget::default()).unwrap();
            level.solution = None;
            let mut game = start(&level);
            if let Some(prop) = prop {
                use_prop(&mut game, prop).unwrap();
            }
            win_by_hints(&mut game);
        }
    }
}

#[test]
fn a_bomb_leaves_the_board_solvable_whenever_any_pair_does() {
    let random = &mut seeded(7);
    let mut rescues = 0;
    for round in 0..130 {
        let level = shuffled(random, (4, 4), [2, 4][round % 2], Gravity::ALL[round % 13]);
        let twin = Twin::new(&level);
        let possible = twin.matching_pairs().into_iter().any(|pair| twin.after(pair).is_solvable());
        let Ok(Change::Bombed(pair)) = use_prop(&mut start(&level), Prop::Bomb) else { panic!("no bomb") };
        assert_eq!(twin.at(pair.0), twin.at(pair.1));
        assert_eq!(twin.after(pair).is_solvable(), possible, "{}", level.to_ron());
        rescues += usize::from(possible && !twin.is_solvable());
    }
    assert!(rescues > 5, "only {rescues} lost boards were rescued");
}

#[test]
fn a_shuffle_keeps_the_tiles_and_the_cells_and_frees_a_stuck_board() {
    let level = level("1 2 . / 2 1 #");
    let mut game = start(&level);
    assert!(game.is_stuck());
    assert_eq!(use_prop(&mut game, Prop::Shuffle), Ok(Change::Shuffled));
    let grid = game.board().to_grid();
    assert_eq!(grid.kind_counts(), level.grid.kind_counts());
    assert!(grid.iter().all(|(pos, cell)| cell.is_tile() == level.grid[pos].is_tile()));
    assert_eq!((game.is_stuck(), game.left(Prop::Shuffle)), (false, Some(2)));
}

#[test]
fn a_prop_that_cannot_help_is_not_spent() {
    let mut level = level("1 # 1");
    level.rules.outside = false;
    level.rules.hint_limit = Some(2);
    level.rules.bomb_limit = Some(0);
    let mut game = start(&level);
    assert_eq!(use_prop(&mut game, Prop::Hint), Err(Refusal::CannotHelp(Prop::Hint)));
    assert_eq!(use_prop(&mut game, Prop::Shuffle), Err(Refusal::CannotHelp(Prop::Shuffle)));
    assert_eq!(use_prop(&mut game, Prop::Bomb), Err(Refusal::NoneLeft(Prop::Bomb)));
    assert_eq!((game.left(Prop::Hint), game.left(Prop::Shuffle)), (Some(2), Some(3)));
}

#[test]
fn repeating_a_hint_is_free_and_an_old_answer_is_refused() {
    let mut level = level("1 1 2 2");
    level.rules.hint_limit = Some(1);
    let mut game = start(&level);
    let first = use_prop(&mut game, Prop::Hint);
    assert_eq!((use_prop(&mut game, Prop::Hint), game.left(Prop::Hint)), (first, Some(0)));
    let late = game.ask(Prop::Bomb, START).unwrap();
    game.play(mv(0, 0, 0, 1), START).unwrap();
    assert_eq!(game.accept(late.answer(&Budget::default()), START), Err(Refusal::Outdated));
    assert_eq!(use_prop(&mut game, Prop::Hint), Err(Refusal::NoneLeft(Prop::Hint)));
}

#[test]
fn a_hint_without_time_is_legal_and_says_that_it_is_unproved() {
    let mut game = start(&level("1 3 2 1 / 1 3 1 2"));
    let answer = game.ask(Prop::Hint, START).unwrap().answer(&Budget::default().with_time(Duration::ZERO));
    let Ok(Change::Hinted(hint)) = game.accept(answer, START) else { panic!("no hint") };
    assert_eq!(hint.assurance, Assurance::Unproved);
    assert!(game.board().link(hint.pair).is_ok());
}

#[test]
fn the_game_tells_which_move_lost_it() {
    let mut game = start(&level("4 4 5 5 / 1 3 2 1 / 1 3 1 2 / 6 6 7 7"));
    for next in [mv(0, 0, 0, 1), mv(1, 0, 2, 0), mv(0, 2, 0, 3), mv(3, 0, 3, 1)] {
        game.play(next, START).unwrap();
    }
    assert!(!game.is_stuck());
    assert_eq!(outlook(&mut game), Outlook::Lost { moves_ago: Some(3) });
    game.rewind(START).unwrap();
    assert_eq!((game.board().tile_count(), game.outlook()), (14, Outlook::Winnable));
    win_by_hints(&mut game);
    assert_eq!(outlook(&mut start(&level("1 2 3 / 2 1 3"))), Outlook::Lost { moves_ago: None });
}

#[test]
fn quick_matches_make_a_combo_and_a_win_adds_the_bonuses() {
    let mut game = start(&level("1 1 2 2 3 3 4 4"));
    for (pair, seconds) in [(0, 1), (1, 3), (2, 6), (3, 10)] {
        game.play(mv(0, 2 * pair, 0, 2 * pair + 1), at(seconds)).unwrap();
    }
    let score = game.score(at(99));
    assert_eq!(
        (score.pairs, score.time_bonus, score.prop_bonus, score.stars),
        (10 + 15 + 20 + 10, 2 * 190, 25 * (5 + 1 + 3), 3)
    );

    game.restart(START);
    use_prop(&mut game, Prop::Bomb).unwrap();
    while let Some(&next) = game.board().legal_moves().first() {
        game.play(next, at(140)).unwrap();
    }
    assert_eq!((game.score(at(140)).pairs, game.score(at(140)).stars), (10 + 15 + 20, 1));
}

#[test]
fn undo_and_redo_farm_neither_score_nor_luck() {
    let mut game = start(&level("1 1 2 2 3 3 4 4 5 5 6 6"));
    for pair in 0..3 {
        game.play(mv(0, 2 * pair, 0, 2 * pair + 1), at(10 * u64::from(pair))).unwrap();
    }
    for _ in 0..3 {
        game.undo(at(30)).unwrap();
    }
    assert_eq!(game.score(at(30)).pairs, 0);
    game.redo(at(30)).unwrap();
    for pair in 1..4 {
        game.play(mv(0, 2 * pair, 0, 2 * pair + 1), at(30)).unwrap();
    }
    assert_eq!(game.score(at(30)).pairs, 40);
    let bombed = use_prop(&mut game, Prop::Bomb);
    for _ in 0..10 {
        game.undo(at(30)).unwrap();
        assert_eq!((use_prop(&mut game, Prop::Bomb), game.left(Prop::Bomb)), (bombed.clone(), Some(0)));
    }
}

#[test]
fn a_bomb_neither_takes_nor_spoils_the_points_of_an_undone_match() {
    let mut game = start(&level("1 1 2 2 3 3"));
    use_prop(&mut game, Prop::Bomb).unwrap();
    game.undo(START).unwrap();
    game.play(mv(0, 0, 0, 1), START).unwrap();
    assert_eq!(game.score(START).pairs, 10);
    game.undo(START).unwrap();
    use_prop(&mut game, Prop::Bomb).unwrap();
    assert_eq!(game.score(START).pairs, 0);
}

#[test]
fn a_saved_game_comes_back_whole_and_a_damaged_one_is_refused() {
    let mut game = start(&deal(&with_gravity(rectangle(4, 6), Gravity::Inward), 1, &Budget::default()).unwrap());
    for prop in [Prop::Shuffle, Prop::Bomb] {
        game.play(game.board().legal_moves()[0], START).unwrap();
        use_prop(&mut game, prop).unwrap();
    }
    game.undo(START).unwrap();
    use_prop(&mut game, Prop::Hint).unwrap();
    let text = ron::to_string(&game.save(at(42))).unwrap();
    let mut restored = Game::restore(&ron::from_str(&text).unwrap()).unwrap();
    assert_eq!((restored.status(at(9_000)), restored.time_left(at(9_000))), (Status::Paused, Some(at(158))));
    let state = |game: &Game| {
        (
            game.board().clone(),
            game.hint(),
            game.score(START),
            [Prop::Hint, Prop::Bomb, Prop::Shuffle, Prop::Undo].map(|prop| game.used(prop)),
        )
    };
    restored.resume(START);
    assert_eq!(state(&restored), state(&game));
    assert_eq!(restored.redo(START), game.redo(START));
    for (good, bad) in [("TakeBack(", "TakeBack(9"), ("Match((", "Match((99"), ("Shuffle([", "Shuffle([9")] {
        assert!(Game::restore(&ron::from_str(&text.replacen(good, bad, 1)).unwrap()).is_none(), "{bad}");
    }
}
