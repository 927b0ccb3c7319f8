//! Targets, fuses, move limits, link turns and styles, by example.

use llk_core::board::{Loss, MoveError};
use llk_core::game::Refusal;
use llk_core::level::{Backdrop, Style};
use llk_core::measure::{brief, par};
use llk_core::results::{Attempt, Edition, Ending, PlayerResult, find_results};
use llk_core::{
    Budget, Challenge, Figure, Game, Gravity, Grid, Level, Opened, Pos, Prop, Status, deal, deal_puzzle, figures,
    harden, import, open,
};

use crate::support::{at, level, mv, start, through_text, with_gravity};

fn fenced(rows: &str, move_limit: u32) -> Level {
    let mut level = level(rows);
    (level.rules.outside, level.rules.move_limit) = (false, move_limit.try_into().ok());
    level
}

fn par_and_ways(level: &Level) -> (u32, Figure<u32>) {
    let Figure::Exactly(found) = par(level, &Budget::default()) else { panic!("{}", level.to_ron()) };
    (found.moves(), found.ways)
}

#[test]
fn marks_are_read_in_any_order_and_a_bad_one_is_named() {
    assert_eq!(level("7^@05!* ?！＠9 / ?^ 7").grid.to_string(), "7*!@5^ ?!@9\n?^     7");
    assert_eq!(level("?!?^*").grid, level("?! ?*^").grid);
    for (cell, cause) in [
        ("7@", "fuse"),
        ("7@0", "fuse"),
        ("?@1000", "fuse"),
        ("7!!", "not a cell"),
        ("7@2@3", "not a cell"),
        ("#!", "not a cell"),
        ("7!é", "not a cell"),
        ("7!5", "not a cell"),
    ] {
        let error = format!("1 1 {cell}").parse::<Grid>().unwrap_err().to_string();
        assert!(error.contains("row 0, column 2") && error.contains(cell) && error.contains(cause), "{error}");
    }
    for (rule, cause) in
        [("link_turns: 4", "0, 1, 2 or 3"), ("link_turns: -1", "0, 1, 2 or 3"), ("move_limit: 0", "move_limit")]
    {
        let error = Level::from_ron(&format!("Level(rules: ({rule}), grid: [\"1 1\"])")).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn each_new_thing_needs_version_3_and_only_rules_change_the_record() {
    let plain = level("? ?");
    let with = |change: fn(&mut Level)| {
        let mut level = plain.clone();
        change(&mut level);
        level
    };
    let rules = [
        level("?! ?"),
        level("?@1 ?@2"),
        level("?^ ?"),
        with(|it| it.rules.move_limit = 1.try_into().ok()),
        with(|it| it.rules.link_turns = 0.try_into().unwrap()),
    ];
    let looks = [with(|it| it.style = Style::Puzzle), with(|it| it.backdrop = Some(Backdrop::Sea))];
    for level in rules.iter().chain(&looks) {
        assert!(level.to_ron().contains("version: 3,"));
        assert_eq!(&Level::from_ron(&level.to_ron().replace("version: 3", "version: 1")).unwrap(), level);
        assert_eq!(&import(level.to_code().as_bytes()).unwrap().level, level);
        assert_eq!(level.record_id() == plain.record_id(), looks.contains(level));
    }
}

#[test]
fn what_version_3_first_stored_still_opens() {
    let text = include_str!("../../../../tests/fixtures/v3/level.ron");
    let level = Level::from_ron(text).unwrap();
    assert_eq!(level.to_ron(), text);
    assert_eq!(import(include_bytes!("../../../../tests/fixtures/v3/code.txt")).unwrap().level, level);
    assert_eq!(level.record_id(), "d8d62c538e7c9a8d");
}

#[test]
fn a_win_comes_before_a_loss_and_nothing_follows_either() {
    let mut game = start(&fenced("1! 1 2@1 2", 1));
    game.play(mv(0, 0, 0, 1), at(1)).unwrap();
    assert_eq!((game.status(at(1)), game.loss()), (Status::Won, None));
    assert_eq!(game.board().link(mv(0, 2, 0, 3)), Err(MoveError::GameOver));

    for (level, loss) in
        [(fenced("1@1 1 2 2", 0), Loss::Fuse(Pos::new(0, 0))), (fenced("1! 1 2 2", 1), Loss::MoveLimit)]
    {
        let mut game = start(&deal(&level, 0, &Budget::default()).unwrap());
        game.play(mv(0, 2, 0, 3), at(1)).unwrap();
        assert_eq!(game.loss(), Some(loss));
        assert_eq!(game.play(mv(0, 0, 0, 1), at(1)), Err(Refusal::Illegal(MoveError::GameOver)));
        for prop in [Prop::Hint, Prop::Bomb, Prop::Shuffle] {
            assert_eq!(game.check(prop, at(1)), Err(Refusal::CannotHelp(prop)));
        }
        game.rewind(at(2)).unwrap();
        assert_eq!((game.loss(), game.board()), (None, &level.board()));
    }
}

fn puzzle() -> Level {
    let mut level = fenced("1! 2 2 1 3 3", 0);
    level.change_style(Style::Puzzle);
    level
}

fn win_the_puzzle(wastes_a_move: bool) -> Game {
    let mut level = puzzle();
    let told = brief(&mut level, &Budget::default());
    assert_eq!((told.par, told.has_one_way), (Some(2), true));
    let mut game = start(&level);
    game.set_brief(told);
    game.restart(at(0));
    for next in [mv(0, 4, 0, 5), mv(0, 1, 0, 2), mv(0, 0, 0, 3)].into_iter().skip(usize::from(!wastes_a_move)) {
        game.play(next, at(900)).unwrap();
    }
    game
}

#[test]
fn the_star_for_par_is_the_same_in_a_saved_game_a_result_and_a_challenge() {
    let (level, edition) = (puzzle(), Edition::of_level(&puzzle()));
    assert_eq!((level.rules.time_limit, level.rules.bomb_limit, level.rules.shuffle_limit), (None, Some(0), Some(0)));
    for (wastes_a_move, stars) in [(false, 3), (true, 2)] {
        let game = win_the_puzzle(wastes_a_move);
        assert_eq!([&game, &through_text(&game, at(900))].map(|game| game.score(at(900)).stars), [stars; 2]);

        let attempt = Attempt::new(&edition.levels[0].played, &game, at(900)).unwrap();
        let code = PlayerResult::new(&edition, 1, "Ann", [attempt.into()]).to_code();
        let summary = find_results(&code).results[0].attempts[0].summary;
        assert_eq!((summary.ending, summary.stars, summary.tiles_left), (Ending::Won, stars, 0));

        let code = Challenge::new(&level, &game, "Ann").unwrap().to_code();
        let Ok(Opened::Challenge(challenge)) = open(code.as_bytes()) else { panic!() };
        assert_eq!((challenge.stars(game.brief()), challenge.tiles_left_at(at(0))), (stars, 1));
    }
}

#[test]
fn depth_and_ways_are_defined_with_other_links_and_not_with_goals() {
    let mut one_turn = level("1 1 / 2^ 2");
    one_turn.rules.link_turns = 1.try_into().unwrap();
    assert_eq!(figures(&one_turn, &Budget::default()).unwrap().ways, Figure::Exactly(1));
    for level in [fenced("1! 1", 0), fenced("1@9 1", 0), fenced("1 1", 9)] {
        let found = figures(&level, &Budget::default()).unwrap();
        assert_eq!((found.depth, found.ways), (Figure::Undefined, Figure::Undefined));
    }
}

#[test]
fn a_puzzle_is_dealt_to_its_move_limit_in_one_way_around_what_was_placed() {
    for gravity in [Gravity::Off, Gravity::Down] {
        let mut layout = with_gravity(level("? ? ? ? ? ? / ? 9! ? ? ? ? / ? ? ? ? 9 ? / ? ? ? ? ? ?"), gravity);
        layout.rules.move_limit = 5.try_into().ok();
        let dealt = deal_puzzle(&layout, 1, &Budget::default()).unwrap();
        assert_eq!(par_and_ways(&dealt), (5, Figure::Exactly(1)));
        assert!(layout.grid.iter().all(|(pos, cell)| cell.is_dealt() || dealt.grid[pos] == cell));
    }
}

#[test]
fn making_targets_harder_raises_par_and_leaves_the_marks_and_the_locks() {
    let easy = level("1 2 3 4 5 6 / 6 1! 1 2 3 4 / 5 6 1 2 3 4 / 5 6 2 3 4 5");
    let harder = harden(&easy, &[Pos::new(1, 1)], 0, &Budget::default()).unwrap().level;
    assert!(par_and_ways(&harder).0 > par_and_ways(&easy).0);
    assert_eq!(harder.grid[Pos::new(1, 1)], easy.grid[Pos::new(1, 1)]);
}

#[test]
fn a_deal_does_not_put_the_partner_beside_the_target() {
    let layout = level("? ? ? ? ? ? / ? ? ? ? ? ? / ? ? ?! ? ? ? / ? ? ? ? ? ? / ? ? ? ? ? ?");
    for seed in 0..20 {
        assert!(par_and_ways(&deal(&layout, seed, &Budget::default()).unwrap()).0 > 3, "seed {seed}");
    }
}

#[test]
fn a_generated_puzzle_has_a_depth_that_can_be_reasoned_out() {
    let dealt = deal_puzzle(&crate::support::rectangle(4, 6), 0, &Budget::default()).unwrap();
    let depth = figures(&dealt, &Budget::default()).unwrap().depth;
    assert!(matches!(depth, Figure::Exactly(depth) if u32::from(depth) <= 3), "{depth:?}");
}
