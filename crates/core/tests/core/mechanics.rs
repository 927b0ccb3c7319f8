//! Ice, stones, gaps, turning gravity and a number of kinds, through the whole core.

use std::time::Duration;

use llk_core::board::MoveError;
use llk_core::game::Refusal;
use llk_core::level::Direction;
use llk_core::{
    Budget, Cause, Cell, Change, Game, Gravity, Grid, Level, Pos, Prop, Verdict, deal, explain, fix, import, solve,
};
use rand::seq::IndexedRandom;

use crate::support::{level, mv, rectangle, seeded, special, with_gravity};
use crate::twin::Twin;

const NOW: Duration = Duration::ZERO;

fn use_prop(game: &mut Game, prop: Prop) -> Result<Change, Refusal> {
    let answer = game.ask(prop, NOW)?.answer(&Budget::default());
    game.accept(answer, NOW)
}

fn turning(rows: &str, gravity: Gravity) -> Level {
    let mut level = with_gravity(level(rows), gravity);
    level.rules.gravity_turns = true;
    level
}

#[test]
fn tiles_go_then_ice_thaws_then_things_slide() {
    let mut board = with_gravity(level("o 3 2* / 2* 3* ~ / 1 1 ~"), Gravity::Down).board();
    assert_eq!(board.play(mv(0, 1, 1, 1)), Err(MoveError::Frozen));
    board.play(mv(2, 0, 2, 1)).unwrap();
    assert_eq!(board.to_grid(), level(". . 2* / o 3 ~ / 2 3 ~").grid);
}

#[test]
fn gravity_turns_after_each_removal_and_back_with_an_undo() {
    let mut game = Game::new(&turning("3 1 1 / ~ 2 2 / ~ ~ 3", Gravity::Right), 0, NOW).unwrap();
    game.play(mv(0, 1, 0, 2), NOW).unwrap();
    assert_eq!(game.board().to_grid(), level(". . 3 / ~ 2 2 / ~ ~ 3").grid);
    assert_eq!(game.board().gravity(), Gravity::Down);
    game.play(mv(1, 1, 1, 2), NOW).unwrap();
    assert_eq!(
        (game.board().cell(Pos::new(1, 2)).and_then(Cell::kind).is_some(), game.board().gravity()),
        (true, Gravity::Left)
    );
    game.undo(NOW).unwrap();
    assert_eq!(game.board().gravity(), Gravity::Down);
}

#[test]
fn indexing_a_grid_loses_nothing() {
    let mut grid = level("o ~ 7* ?*").grid;
    assert_eq!(Grid::from_fn(grid.size(), |pos| grid[pos]), grid);
    let frozen = &mut grid[Pos::new(0, 2)];
    *frozen = frozen.with_kind(None);
    assert_eq!(grid, level("o ~ ?* ?*").grid);
}

#[test]
fn a_ledge_is_where_a_hole_stops_things() {
    let board = with_gravity(level("1 ~ o . / . # . 1"), Gravity::Down).board();
    assert_eq!(board.ledges(), [(Pos::new(0, 0), Direction::Down), (Pos::new(0, 2), Direction::Down)]);
    assert_eq!(with_gravity(level("1 1 / . ."), Gravity::InVertical).board().ledges(), []);
}

#[test]
fn ice_that_cannot_thaw_and_a_gravity_that_cannot_turn_are_problems() {
    let causes =
        |level: &Level| level.problems().into_iter().map(|problem| (problem.cause, problem.cells)).collect::<Vec<_>>();
    let apart = level("1 1 2 ~ 3* 3* . / . . 2 . . . .");
    assert_eq!(causes(&apart), [(Cause::NeverThaws, vec![Pos::new(0, 4), Pos::new(0, 5)])]);
    assert_eq!(solve(&apart, &Budget::default()), Verdict::Unsolvable);
    assert_eq!(causes(&with_gravity(apart, Gravity::Right)), [], "a tile can slide up to it");

    let wrong = turning("1 1", Gravity::Inward);
    assert_eq!(causes(&wrong), [(Cause::GravityCannotTurn, vec![])]);
    assert!(matches!(solve(&wrong, &Budget::default()), Verdict::Invalid(_)));
    assert!(!wrong.is_same_puzzle(&with_gravity(level("1 1"), Gravity::Inward)));
}

#[test]
fn kinds_are_dealt_in_counts_as_equal_as_pairs_allow() {
    let counts = |kinds: u32| {
        let mut layout = level("? ? ? ? ? ? / ? ? ?* ? ? ? / ? ? ? 1 o o");
        layout.deal.kinds = kinds.try_into().ok();
        let dealt = deal(&layout, 0, &Budget::default()).unwrap();
        assert!(dealt.grid.get(Pos::new(1, 2)).unwrap().is_frozen());
        dealt.grid.kind_counts().into_values().collect::<Vec<_>>()
    };
    assert_eq!(counts(1), [2, 14]);
    assert_eq!(counts(3), [2, 6, 4, 4]);
    assert_eq!(counts(u32::MAX), [2; 8]);
}

#[test]
fn the_lowest_version_that_holds_a_level_is_written_and_any_is_read() {
    let mut with_kinds = rectangle(2, 2);
    with_kinds.deal.kinds = 2.try_into().ok();
    let newer = [level("? ?*"), level("1 1 o"), level("? ~ ?"), turning("1 1", Gravity::Up), with_kinds];
    for level in &newer {
        let text = level.to_ron();
        assert!(text.contains("version: 2,"), "{text}");
        assert_eq!(&Level::from_ron(&text.replace("version: 2", "version: 1")).unwrap(), level);
        assert_eq!(&import(level.to_code().as_bytes()).unwrap().level, level);
        let mut plain = Level::new(Grid::from_fn(level.grid.size(), |pos| match level.grid[pos] {
            Cell::Stone => Cell::Wall,
            Cell::Gap => Cell::Hole,
            cell => cell.with_ice(false),
        }));
        plain.rules.gravity = level.rules.gravity;
        assert!(plain.to_ron().contains("version: 1,") && plain.record_id() != level.record_id());
    }
    assert_eq!(level("?*o~? / ７＊ ｏ ～ 007*").grid, level("?* o ~ ? / 7* o ~ 7*").grid);
    for cell in ["#*", "o*", "~*", ".*", "*", "7**", "0*"] {
        for row in [format!("1 1 {cell}"), format!("? ? {cell}")] {
            let error = row.parse::<Grid>().unwrap_err().to_string();
            assert!(error.contains("row 0, column 2") && error.contains(cell.trim_start_matches("0*")), "{error}");
        }
    }
}

#[test]
fn what_version_2_first_stored_still_opens() {
    let text = include_str!("../../../../tests/fixtures/v2/level.ron");
    let level = Level::from_ron(text).unwrap();
    assert_eq!(level.to_ron(), text);
    assert_eq!(import(include_bytes!("../../../../tests/fixtures/v2/code.txt")).unwrap().level, level);
    assert_eq!(level.record_id(), "0dcab392ca262d11");
}

#[test]
fn props_leave_ice_and_stones_alone_and_a_saved_game_replays() {
    let (random, mut shuffles, mut bombs) = (&mut seeded(5), 0, 0);
    let fixtures = |game: &Game| {
        let is_fixture = |cell: &Cell| cell.is_frozen() || !cell.is_tile();
        game.board().size().positions().map(|pos| game.board().cell(pos).filter(is_fixture)).collect::<Vec<_>>()
    };
    for round in 0..416 {
        let level = special(random, (4, 5), round);
        let (mut game, mut twin) = (Game::new(&level, 0, NOW).unwrap(), Twin::new(&level));
        if let Some(&next) = twin.moves().choose(random).filter(|_| round % 3 > 0) {
            game.play(next, NOW).unwrap();
            twin = twin.after(next);
        }
        match use_prop(&mut game, Prop::Bomb) {
            Ok(Change::Bombed(pair)) => {
                let pairs = twin.matching_pairs();
                assert!(pairs.contains(&pair) || pairs.contains(&llk_core::Move(pair.1, pair.0)));
                assert_eq!(twin.after(pair).is_solvable(), pairs.iter().any(|&pair| twin.after(pair).is_solvable()));
                bombs += 1;
            }
            other => assert_eq!((other, twin.matching_pairs()), (Err(Refusal::CannotHelp(Prop::Bomb)), vec![])),
        }
        let (before, gravity) = (fixtures(&game), game.board().gravity());
        if use_prop(&mut game, Prop::Shuffle).is_ok() {
            assert_eq!((fixtures(&game), game.board().gravity()), (before, gravity));
            assert_eq!(Game::restore(&game.save(NOW)).unwrap().board(), game.board());
            while let Ok(Change::Hinted(hint)) = use_prop(&mut game, Prop::Hint) {
                game.play(hint.pair, NOW).unwrap();
            }
            assert_eq!(game.board().tile_count(), 0, "{}", level.to_ron());
            shuffles += 1;
        }
    }
    assert!(shuffles > 250 && bombs > 400, "{shuffles} shuffles and {bombs} bombs");
}

#[test]
fn a_fix_moves_only_kinds_and_every_unsolvable_level_is_explained() {
    let (random, mut fixes) = (&mut seeded(6), 0);
    let without_kinds = |grid: &Grid| {
        Grid::from_fn(grid.size(), |pos| match grid.get(pos).unwrap() {
            cell if cell.is_tile() => Cell::DEALT.with_ice(cell.is_frozen()),
            other => other,
        })
    };
    for round in 0..624 {
        let level = special(random, (4, 4), round);
        if Twin::new(&level).is_solvable() {
            continue;
        }
        assert!(explain(&level, &Budget::default()).is_some(), "{}", level.to_ron());
        let mut layout = level.clone();
        layout.grid = without_kinds(&level.grid);
        match fix(&level, &Budget::default()) {
            Ok(fixed) => {
                assert!(Twin::new(&fixed.level).is_cleared_by(fixed.level.solution.as_ref().unwrap()));
                assert_eq!(without_kinds(&fixed.level.grid), layout.grid);
                fixes += 1;
            }
            Err(_) => assert_eq!(solve(&layout, &Budget::default()), Verdict::Unsolvable),
        }
    }
    assert!(fixes > 40, "{fixes} fixes");
}
