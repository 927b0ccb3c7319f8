//! Depth, ways and the move map against brute force.

use std::collections::{BTreeSet, HashMap, HashSet};

use llk_core::level::Depth;
use llk_core::measure::Figures;
use llk_core::solver::Cancel;
use llk_core::{Budget, Fate, Figure, Gravity, Level, Move, Pos, figures, move_map, rate};
use rand::seq::IndexedRandom;

use crate::support::{level, mv, rectangle, seeded, special, with_gravity};
use crate::twin::Twin;

type Pairings = BTreeSet<BTreeSet<(Pos, Pos)>>;

fn pairings(twin: &Twin, known: &mut HashMap<Twin, Pairings>) -> Pairings {
    if twin.tiles().is_empty() {
        return [BTreeSet::new()].into();
    }
    if !known.contains_key(twin) {
        let mut found = Pairings::new();
        for Move(a, b) in twin.moves() {
            for mut rest in pairings(&twin.after(Move(a, b)), known) {
                rest.insert((a, b));
                found.insert(rest);
            }
        }
        known.insert(twin.clone(), found);
    }
    known[twin].clone()
}

/// The position after some group of at most `size` kinds, of which those in `group` have begun to go.
fn after_a_group(twin: &Twin, group: &BTreeSet<u16>, size: usize, seen: &mut HashSet<Twin>) -> Option<Twin> {
    let kind = |pos| twin.at(pos).kind().unwrap().number();
    if !group.is_empty() && twin.tiles().into_iter().all(|pos| !group.contains(&kind(pos))) {
        return Some(twin.clone());
    }
    twin.moves().into_iter().find_map(|next| {
        let (wider, then) = (group | &[kind(next.0)].into(), twin.after(next));
        (wider.len() <= size && seen.insert(then.clone())).then(|| after_a_group(&then, &wider, size, seen))?
    })
}

fn depth(mut twin: Twin) -> Figure<Depth> {
    let mut size = 1;
    while !twin.tiles().is_empty() && size <= 4 {
        match after_a_group(&twin, &BTreeSet::new(), size, &mut HashSet::new()) {
            Some(cleared) => twin = cleared,
            None => size += 1,
        }
    }
    Depth::try_from(size as u32).map_or(Figure::Beyond, Figure::Exactly)
}

#[test]
fn depth_and_ways_agree_with_brute_force_among_ice_stones_and_gaps() {
    let (random, mut counts, mut depths) = (&mut seeded(1), HashSet::new(), HashSet::new());
    for round in 0..600 {
        let mut level =
            with_gravity(special(random, if round % 5 == 4 { (2, 5) } else { (4, 4) }, round), Gravity::Off);
        level.rules.gravity_turns = false;
        let (found, twin) = (figures(&level, &Budget::default()).unwrap(), Twin::new(&level));
        let ways = pairings(&twin, &mut HashMap::new()).len() as u32;
        let expected = if ways > Figures::MOST_WAYS { Figure::Beyond } else { Figure::Exactly(ways) };
        assert_eq!((found.ways, found.depth), (expected, depth(twin)), "{}", level.to_ron());
        counts.insert(ways.min(101));
        depths.insert(format!("{:?}", found.depth));
    }
    assert!([0, 1, 2, 101].iter().all(|ways| counts.contains(ways)) && depths.len() >= 4, "{counts:?} {depths:?}");
}

#[test]
fn the_move_map_agrees_with_brute_force_along_a_game_under_every_rule() {
    let (random, mut traps) = (&mut seeded(2), 0);
    for round in 0..416 {
        let level = special(random, (3, 4), round);
        let (mut twin, mut played) = (Twin::new(&level), Vec::new());
        let fate = |twin: &Twin| if twin.is_solvable() { Fate::Winning } else { Fate::Losing };
        loop {
            let (map, moves) = (move_map(&level, &played, &Budget::default()).unwrap(), twin.moves());
            assert_eq!((map.fate(), map.moves().len()), (fate(&twin), moves.len()), "{}", level.to_ron());
            for &next in &moves {
                assert_eq!(map.fate_of(next), Some(fate(&twin.after(next))), "{played:?} {}", level.to_ron());
            }
            traps += usize::from(map.fate() == Fate::Winning && map.count(Fate::Losing) > 0);
            let Some(&next) = moves.choose(random) else { break };
            twin = twin.after(next);
            played.push(next);
        }
    }
    assert!(traps > 30, "{traps}");
}

#[test]
fn what_is_not_known_is_not_guessed() {
    let cancel = Cancel::default();
    cancel.cancel();
    let trap = level("1 3 2 1/1 3 1 2");
    let found = figures(&trap, &Budget::default().with_cancel(cancel)).unwrap();
    assert_eq!((found.depth, found.ways, found.openings.fate()), (Figure::Unknown, Figure::Unknown, Fate::Unknown));
    let sliding = figures(&with_gravity(trap.clone(), Gravity::Down), &Budget::default()).unwrap();
    assert_eq!((sliding.depth, sliding.ways), (Figure::Undefined, Figure::Undefined));
    assert_eq!(move_map(&trap, &[mv(0, 0, 0, 1)], &Budget::default()), None);
    assert_eq!(figures(&rectangle(2, 2), &Budget::default()), None);
}

#[test]
fn the_rating_tells_finding_pairs_from_dead_ends_and_allows_for_thinking() {
    let rated = |level: &Level| rate(level, &Budget::default()).unwrap();
    let mut pairs = rectangle(9, 16);
    pairs.deal.copies = 2.try_into().unwrap();
    let (pairs, fours) = (rated(&pairs), rated(&rectangle(9, 16)));
    assert_eq!((pairs.spread(), pairs.finding()), ((1.0, 1.0), llk_core::Difficulty::Hard));
    assert!(fours.seconds_a_pair() < pairs.seconds_a_pair());
    assert!(fours.spread().0 < fours.win_rate() && fours.win_rate() < fours.spread().1);

    let mut deep = rectangle(6, 8);
    deep.deal.depth = Some(Depth::ALL[2]);
    let deep = rated(&deep);
    assert!(f64::from(deep.suggested_time_limit) > 1.25 * 24.0 * deep.seconds_a_pair() + 10.0);
}
