//! Targets, fuses, move limits and link turns on random boards, alone and mixed with every other rule, held to the twin.

use std::collections::{BTreeSet, HashSet};

use llk_core::board::State;
use llk_core::game::Refusal;
use llk_core::level::{Fuse, LinkTurns, Marks};
use llk_core::make::give_more_moves;
use llk_core::measure::par;
use llk_core::{
    Budget, Cell, Change, Explanation, Fate, Figure, Game, Grid, Level, Move, Pos, Prop, Verdict, deal, explain, fix,
    move_map, solve,
};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{Random, at, seeded, special, through_text};
use crate::twin::Twin;

/// Over 31 rounds each mix of the five rules comes once, and 31 has no factor in common with the rounds of `special`.
fn with_goals(random: &mut Random, sides: (usize, usize), round: usize) -> Level {
    let [has_targets, has_fuses, has_limit, has_turns, has_backs] =
        [1, 2, 4, 8, 16].map(|bit| (round % 31 + 1) & bit != 0);
    let mut level = special(random, sides, round);
    let tiles: Vec<Pos> = level.grid.places(Cell::is_tile).collect();
    let pairs = tiles.len() / 2;
    let mut mark = |is_wanted: bool, change: &dyn Fn(&mut Marks, &mut Random)| {
        for _ in 0..usize::from(is_wanted) * random.random_range(1..=3) {
            let cell = &mut level.grid[*tiles.choose(random).unwrap()];
            let mut marks = cell.marks();
            change(&mut marks, random);
            *cell = cell.with_marks(marks);
        }
    };
    mark(has_targets, &|marks, _| marks.is_target = true);
    mark(has_fuses, &|marks, random| marks.fuse = Fuse::new(random.random_range(1..=pairs) as u16));
    mark(has_backs, &|marks, _| marks.is_face_down = true);
    if has_limit {
        let least = if has_targets { 2 } else { pairs - 1 }.clamp(1, pairs);
        level.rules.move_limit = (random.random_range(least..=pairs + 1) as u32).try_into().ok();
    }
    if has_turns {
        level.rules.link_turns = *[LinkTurns::NONE, LinkTurns::ONE, LinkTurns::THREE].choose(random).unwrap();
    }
    level
}

fn levels(seed: u64, sides: (usize, usize), count: usize) -> impl Iterator<Item = Level> {
    let mut random = seeded(seed);
    (0..count).map(move |round| with_goals(&mut random, sides, round))
}

fn ordered(Move(a, b): Move) -> (Pos, Pos) {
    (a.min(b), a.max(b))
}

fn without_kinds(grid: &Grid) -> Grid {
    Grid::from_fn(grid.size(), |pos| grid[pos].with_kind(None))
}

#[test]
fn the_board_agrees_with_its_twin_to_the_end_of_a_game() {
    let (random, mut endings) = (&mut seeded(1), HashSet::new());
    for level in levels(1, (4, 6), 620) {
        let (mut board, mut twin) = (level.board(), Twin::new(&level));
        loop {
            let moves: BTreeSet<_> = twin.moves().into_iter().map(ordered).collect();
            assert_eq!(
                board.legal_moves().into_iter().map(ordered).collect::<BTreeSet<_>>(),
                moves,
                "{}",
                level.to_ron()
            );
            assert_eq!(board.is_won(), twin.is_won());
            for pos in twin.tiles() {
                let left = |cell: Cell| cell.marks().fuse.map(|fuse| u32::from(fuse.removals()));
                let (own, other) = (board.cell(pos).unwrap(), twin.at(pos));
                assert_eq!(left(own), left(other).map(|length| length - twin.removals));
                assert_eq!(own.with_marks(Marks { fuse: other.marks().fuse, ..own.marks() }), other);
            }
            let Some(&next) = twin.moves().choose(random) else { break };
            let turns = board.play(next).unwrap().points().len() - 2;
            assert_eq!(turns, twin.best_link(next).unwrap().0);
            twin = twin.after(next);
        }
        endings.insert(format!("{:?}", board.state()).chars().take(9).collect::<String>());
        assert_ne!(board.state(), State::Open);
    }
    assert_eq!(endings.len(), 4, "{endings:?}");
}

#[test]
fn verdicts_and_the_fates_of_first_moves_agree_with_brute_force() {
    let mut verdicts = [0; 2];
    for (round, level) in levels(2, (4, 4), 1_240).enumerate() {
        let twin = Twin::new(&level);
        match solve(&level, &Budget::default()) {
            Verdict::Solvable(solution) => assert!(twin.is_cleared_by(&solution.moves), "{}", level.to_ron()),
            verdict => assert_eq!((verdict, twin.is_solvable()), (Verdict::Unsolvable, false), "{}", level.to_ron()),
        }
        verdicts[usize::from(twin.is_solvable())] += 1;
        if round % 5 == 0 {
            for &(next, fate) in move_map(&level, &[], &Budget::default()).unwrap().moves() {
                assert_eq!(fate, if twin.after(next).is_solvable() { Fate::Winning } else { Fate::Losing });
            }
        }
    }
    assert!(verdicts.iter().all(|&count| count > 300), "{verdicts:?}");
}

/// The fewest moves and the sets of pairs that make them, breadth first. A second twin follows where each tile began.
fn shortest_wins(level: &Level) -> Option<(u32, u32)> {
    let mut named = level.clone();
    for (number, pos) in (1..).zip(level.grid.places(Cell::is_tile)) {
        named.grid[pos] = level.grid[pos].with_kind(llk_core::Kind::new(number));
    }
    let mut layer = HashSet::from([(Twin::new(level), Twin::new(&named), BTreeSet::new())]);
    for moves in 0.. {
        let ways: HashSet<_> = layer.iter().filter(|(twin, ..)| twin.is_won()).map(|(.., pairs)| pairs).collect();
        if !ways.is_empty() || layer.is_empty() {
            return (!ways.is_empty()).then_some((moves, ways.len() as u32));
        }
        let mut following = HashSet::new();
        for (twin, names, pairs) in &layer {
            for next in twin.moves() {
                let mut pairs = pairs.clone();
                pairs.insert(BTreeSet::from([names.at(next.0).kind(), names.at(next.1).kind()]));
                following.insert((twin.after(next), names.after(next), pairs));
            }
        }
        layer = following;
    }
    None
}

#[test]
fn par_and_its_ways_agree_with_brute_force() {
    let mut pars = BTreeSet::new();
    for level in levels(3, (3, 4), 930).filter(|level| level.grid.marks().is_target) {
        let found = match par(&level, &Budget::default()) {
            Figure::Exactly(par) => {
                assert!(Twin::new(&level).is_cleared_by(&par.solution));
                Some((par.moves(), if let Figure::Exactly(ways) = par.ways { ways } else { 101 }))
            }
            _ => None,
        };
        assert_eq!(found, shortest_wins(&level).map(|(moves, ways)| (moves, ways.min(101))), "{}", level.to_ron());
        pars.extend(found.map(|(moves, _)| moves));
    }
    assert!(pars.len() >= 5, "{pars:?}");
}

#[test]
fn a_deal_keeps_the_marks_on_their_cells_and_can_be_won() {
    let (random, mut deals) = (&mut seeded(4), 0);
    for (seed, level) in (0..).zip(levels(4, (4, 4), 310)) {
        let mut layout = level.clone();
        for pos in level.grid.places(Cell::is_tile).filter(|_| seed % 2 == 0 || random.random_bool(0.6)) {
            layout.grid[pos] = level.grid[pos].with_kind(None);
        }
        let Ok(dealt) = deal(&layout, seed, &Budget::default()) else {
            // With every tile a `?`, the board that it was made from is one of the deals.
            assert!(seed % 2 == 1 || !Twin::new(&level).is_solvable(), "{}", layout.to_ron());
            continue;
        };
        assert_eq!(without_kinds(&dealt.grid), without_kinds(&level.grid));
        assert!(dealt.grid.kind_counts().values().all(|count| count % 2 == 0) && !dealt.needs_dealing());
        assert!(Twin::new(&dealt).is_cleared_by(dealt.solution.as_ref().unwrap()), "{}", dealt.to_ron());
        deals += 1;
    }
    assert!(deals > 180, "{deals}");
}

#[test]
fn what_is_said_of_an_unsolvable_level_is_true_and_each_remedy_works() {
    let [mut blamed, mut fixed, mut lengthened] = [0; 3];
    for level in levels(5, (4, 4), 620).filter(|level| !Twin::new(level).is_solvable()) {
        if let Explanation::OutOfReach(goals) = explain(&level, &Budget::default()).unwrap() {
            let mut easier = level.clone();
            easier.rules.move_limit = goals.move_limit.and_then(|limit| limit.try_into().ok());
            for (pos, cell) in level.grid.iter() {
                let fuse = cell.marks().fuse.filter(|_| goals.fuses.contains(&pos));
                easier.grid[pos] =
                    cell.with_marks(Marks { is_target: goals.targets.contains(&pos), fuse, ..cell.marks() });
            }
            assert!(!Twin::new(&easier).is_solvable(), "{goals:?} {}", level.to_ron());
            blamed += 1;
        }
        if let Some(longer) = give_more_moves(&level, &Budget::default()) {
            assert!(Twin::new(&longer).is_cleared_by(longer.solution.as_ref().unwrap()), "{}", level.to_ron());
            assert!(level.grid.iter().all(|(pos, cell)| cell.kind() == longer.grid[pos].kind()));
            for pos in longer.grid.places(Cell::is_tile).filter(|&pos| longer.grid[pos] != level.grid[pos]) {
                let (mut shorter, marks) = (longer.clone(), longer.grid[pos].marks());
                let fuse = Fuse::new(marks.fuse.unwrap().removals() - 1);
                shorter.grid[pos] = longer.grid[pos].with_marks(Marks { fuse, ..marks });
                assert!(!Twin::new(&shorter).is_solvable(), "the fuse at {pos} is too long in {}", longer.to_ron());
            }
            lengthened += 1;
        }
        let mut layout = level.clone();
        layout.grid = without_kinds(&level.grid);
        match fix(&level, &Budget::default()) {
            Ok(fix) => {
                assert!(
                    Twin::new(&fix.level).is_cleared_by(fix.level.solution.as_ref().unwrap()),
                    "{}",
                    level.to_ron()
                );
                assert_eq!(without_kinds(&fix.level.grid), layout.grid);
                fixed += 1;
            }
            Err(_) => assert_eq!(solve(&layout, &Budget::default()), Verdict::Unsolvable, "{}", level.to_ron()),
        }
    }
    assert!(blamed > 80 && fixed > 80 && lengthened > 30, "{blamed} {fixed} {lengthened}");
}

fn use_prop(game: &mut Game, prop: Prop) -> Result<Change, Refusal> {
    // As text, since that is how a page asks.
    let question: llk_core::game::Question = ron::from_str(&ron::to_string(&game.ask(prop, at(0))?).unwrap()).unwrap();
    game.accept(question.answer(&Budget::default()), at(0))
}

#[test]
fn props_keep_the_goal_within_reach_and_a_saved_game_replays() {
    let (random, mut shuffles) = (&mut seeded(6), 0);
    for level in levels(6, (4, 4), 465) {
        let (mut game, mut twin) = (Game::new(&level, 0, at(0)).unwrap(), Twin::new(&level));
        if let Some(&next) = twin.moves().choose(random) {
            game.play(next, at(0)).unwrap();
            twin = twin.after(next);
        }
        let pairs = twin.matching_pairs();
        match use_prop(&mut game, Prop::Bomb) {
            Ok(Change::Bombed(pair)) => {
                assert_eq!(twin.after(pair).is_solvable(), pairs.iter().any(|&pair| twin.after(pair).is_solvable()));
            }
            _ => assert_eq!(pairs, []),
        }
        let before = without_kinds(&game.board().to_grid());
        if use_prop(&mut game, Prop::Shuffle).is_ok() {
            assert_eq!(without_kinds(&game.board().to_grid()), before);
            assert_eq!(through_text(&game, at(0)).board(), game.board());
            while let Ok(Change::Hinted(hint)) = use_prop(&mut game, Prop::Hint) {
                game.play(hint.pair, at(0)).unwrap();
            }
            assert!(game.board().is_won(), "{}", level.to_ron());
            shuffles += 1;
        }
    }
    assert!(shuffles > 120, "{shuffles}");
}
