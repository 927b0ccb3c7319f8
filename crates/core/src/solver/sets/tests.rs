//! The diagram against a walk over every position.

use std::collections::HashSet;

use super::*;
use crate::board::{Pair, Tile};
use crate::random::seeded;
use crate::solver::head_start::HeadStart;
use crate::solver::samples::{shuffled, special_boards, varied_boards};
use crate::{Board, Budget, Gravity, Rules};

/// Each position as the tiles that are left.
fn walk(board: &Board, met: &mut HashSet<Vec<Tile>>) {
    if met.insert(board.tiles().collect()) {
        for next in board.legal_moves() {
            let mut after = board.clone();
            after.play(next).expect("a legal move");
            walk(&after, met);
        }
    }
}

fn list(search: &Saturation, set: SetId, left: &[Tile], found: &mut HashSet<Vec<Tile>>) {
    if set == SetId::END {
        let mut tiles = left.to_vec();
        tiles.sort_unstable();
        found.insert(tiles);
    }
    for branch in search.diagram.branches(set) {
        let state = &search.strips[branch.state];
        let here = (0..)
            .zip(search.strips.tiles(state.depth.into()))
            .filter(|&(bit, _): &(u32, _)| state.gone >> bit & 1 == 0);
        let left: Vec<_> = left.iter().copied().chain(here.map(|(_, &tile)| tile)).collect();
        list(search, branch.rest, &left, found);
    }
}

fn sets_for(board: &Board) -> Option<Sets> {
    Sets::is_sound_for(board.features()).then(|| {
        Sets::start(Job { board, head_start: &HeadStart::default(), worker: 0, solve_plain: crate::solver::search })
    })?
}

/// Stops and resumes the search all the time. Returns whether the board can be won.
fn check(board: &Board) -> Option<bool> {
    let (mut sets, mut meter) = (sets_for(board)?, Budget::default().start());
    let mut expected = HashSet::new();
    walk(board, &mut expected);
    let play = |line: &[Pair]| {
        let mut after = board.clone();
        for &pair in line {
            after.play(after.move_of(pair)).expect("a legal move");
        }
        after
    };
    let mut steps = 50;
    let can_win = loop {
        let mut leads = Leads::default();
        match sets.take_turn(steps, &mut leads, &mut meter).expect("no limit") {
            Finding::Win(line) => break play(&line).tile_count() == 0,
            Finding::NoWin => break false,
            Finding::Undecided => {
                assert_eq!(leads.new.len(), LUCK_OF_LEADS.len(), "each position is traced");
                assert!(leads.new.iter().all(|line| play(line).tile_count() > 0));
            }
        }
        steps += steps / 2;
    };
    assert_eq!(can_win, expected.contains(&Vec::new()));
    let mut reached = SetId::EMPTY;
    sets.saturation.reach(&mut reached, &mut meter).expect("no limit");
    let mut found = HashSet::new();
    list(&sets.saturation, reached, &[], &mut found);
    if !board.is_still() {
        found.insert(board.tiles().collect());
    }
    assert!(found == expected, "{} of {}\n{}", found.len(), expected.len(), board.to_grid());
    Some(can_win)
}

#[test]
fn the_diagram_holds_exactly_the_positions_that_moves_reach() {
    let boards = varied_boards((4, 5), 130, 1).chain(varied_boards((5, 4), 130, 2));
    let verdicts: Vec<_> = boards.filter_map(|board| check(&board)).collect();
    let wins = verdicts.iter().filter(|&&can_win| can_win).count();
    assert!(wins > 20 && verdicts.len() - wins > 20, "both verdicts are common: {wins} of {}", verdicts.len());
}

#[test]
fn the_diagram_follows_stones_and_gaps() {
    let checked = special_boards((4, 5), 1_248, 0.0, 1).filter_map(|board| Some((check(&board)?, board.is_still())));
    let mut counts = [[0; 2]; 2];
    for (can_win, is_still) in checked {
        counts[usize::from(can_win)][usize::from(is_still)] += 1;
    }
    assert!(counts.as_flattened().iter().all(|&count| count >= 10), "{counts:?}");
}

/// Many holes make long links of every shape, and pairs keep the positions few.
#[test]
fn links_are_followed_through_many_strips() {
    let (mut random, mut checked) = (seeded(3), 0);
    for (round, gravity) in Gravity::ALL.into_iter().cycle().take(780).enumerate() {
        let rules = Rules { gravity, outside: round % 2 == 0, ..Rules::default() };
        let others = [["."; 28].as_slice(), &["#"; 6]].concat();
        checked += usize::from(check(&shuffled((7, 8), 2, &others, &rules, &mut random)).is_some());
    }
    assert!(checked > 500, "only {checked} were checked");
}

#[test]
fn strips_may_be_as_long_as_a_mask_and_kinds_may_share_a_slot() {
    let mut random = seeded(4);
    for gravity in [Gravity::Left, Gravity::Right, Gravity::InHorizontal].into_iter().cycle().take(12) {
        let rules = Rules { gravity, ..Rules::default() };
        assert!(check(&shuffled((6, 30), 2, &[], &rules, &mut random)).is_some());
        assert!(sets_for(&shuffled((6, 31), 2, &[], &rules, &mut random)).is_none());
    }
}

/// On two columns nothing can slide sideways, so of the two pulls only the second is left.
#[test]
fn strips_follow_the_axis_along_which_tiles_have_room_to_slide() {
    let mut random = seeded(6);
    for gravity in [Gravity::Inward, Gravity::Outward].into_iter().cycle().take(40) {
        let rules = Rules { gravity, outside: false, ..Rules::default() };
        for size in [(8, 2), (2, 8)] {
            assert!(check(&shuffled(size, 4, &[], &rules, &mut random)).is_some());
        }
    }
}
