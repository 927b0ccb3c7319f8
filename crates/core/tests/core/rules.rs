//! Links, gravity and problems.

use llk_core::board::MoveError;
use llk_core::level::Size;
use llk_core::{Board, Cause, Cell, Gravity, Grid, Kind, Level, Move, Pos};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{level, mv, seeded, shuffled, special, with_gravity};
use crate::twin::Twin;

fn corners(level: &Level, next: Move) -> Vec<(i8, i8)> {
    level.board().link(next).unwrap().points().iter().map(|point| (point.row, point.col)).collect()
}

fn assert_same_links(board: &Board, twin: &Twin) {
    for pair in twin.matching_pairs() {
        let found = board.link(pair).ok().map(|link| {
            let points: Vec<_> = link.points().iter().map(|p| (i32::from(p.row), i32::from(p.col))).collect();
            let mut path = vec![points[0]];
            for &(row, col) in &points[1..] {
                while let Some(&at) = path.last().filter(|&&at| at != (row, col)) {
                    assert!(at.0 == row || at.1 == col, "a segment is slanted");
                    path.push((at.0 + (row - at.0).signum(), at.1 + (col - at.1).signum()));
                }
            }
            assert!(path[1..path.len() - 1].iter().all(|&at| twin.is_open(at)), "the link crosses something");
            (points.len() - 2, path.len() - 1)
        });
        assert_eq!(found, twin.best_link(pair), "{pair} on\n{}", board.to_grid());
    }
    let mut moves: Vec<_> = board.legal_moves().into_iter().map(|Move(a, b)| (a.min(b), a.max(b))).collect();
    moves.sort_unstable();
    assert_eq!(moves, twin.moves().into_iter().map(|Move(a, b)| (a, b)).collect::<Vec<_>>());
}

#[test]
fn links_and_slides_agree_with_the_cell_by_cell_rules() {
    let random = &mut seeded(1);
    for round in 0..260 + 832 {
        let sides = (random.random_range(1..=7), random.random_range(2..=7));
        // 30 copies reach the move listing for large kinds.
        let level = if round < 260 {
            shuffled(random, sides, [2, 4, 8, 30][round % 4], Gravity::ALL[round % 13])
        } else {
            special(random, sides, round)
        };
        let (mut board, mut twin) = (level.board(), Twin::new(&level));
        loop {
            assert!(board.size().positions().all(|pos| board.cell(pos) == Some(twin.at(pos))), "{}", level.to_ron());
            assert_same_links(&board, &twin);
            let Some(&next) = board.legal_moves().choose(random) else { break };
            board.play(next).unwrap();
            twin = twin.after(next);
        }
    }
}

#[test]
fn links_reach_the_corners_of_the_largest_board() {
    let mut level = Level::new(Grid::filled(Size::new(60, 60).unwrap(), Cell::Wall));
    for (row, col) in [(0, 0), (0, 59), (59, 0), (59, 59)] {
        level.grid[Pos::new(row, col)] = Cell::fixed(Kind::FIRST);
    }
    assert_eq!(corners(&level, mv(59, 0, 59, 59)), [(59, 0), (60, 0), (60, 59), (59, 59)]);
    assert_eq!(corners(&level, mv(0, 59, 59, 59)), [(0, 59), (0, 60), (59, 60), (59, 59)]);
    assert_eq!(level.board().legal_moves().len(), 4);
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let level = level("1 2 ? / 2 1 ?");
    let mut board = level.board();
    assert_eq!(board.play(mv(0, 0, 1, 1)), Err(MoveError::NoLink));
    assert_eq!(board.play(mv(0, 0, 0, 1)), Err(MoveError::DifferentKinds));
    assert_eq!(board.play(mv(0, 2, 1, 2)), Err(MoveError::DifferentKinds));
    assert_eq!(board.play(mv(0, 0, 0, 0)), Err(MoveError::NotTwoTiles));
    assert_eq!(board.play(mv(0, 0, 255, 255)), Err(MoveError::NotTwoTiles));
    assert_eq!(board, level.board());
}

#[test]
fn holes_and_walls_stop_sliding_tiles() {
    let mut board = with_gravity(level("2 3 4 / . # 5 / 1 1 6"), Gravity::Down).board();
    board.play(mv(2, 0, 2, 1)).unwrap();
    assert_eq!(board.to_grid(), level("2 3 4 / . # 5 / . . 6").grid);
}

fn problems(level: &Level) -> Vec<(Cause, Vec<(u8, u8)>)> {
    let cells = |cells: &[Pos]| cells.iter().map(|pos| (pos.row, pos.col)).collect();
    level.problems().iter().map(|problem| (problem.cause, cells(&problem.cells))).collect()
}

#[test]
fn problems_name_their_cells() {
    let odd = |kind, count| Cause::OddKind { kind: Kind::new(kind).unwrap(), count };
    assert_eq!(problems(&level(". #")), [(Cause::NoTiles, vec![])]);
    assert_eq!(problems(&level("? ? ?")), [(Cause::OddTotal { count: 3 }, vec![(0, 1)])]);
    assert_eq!(problems(&level("1 1 1 2")), [(odd(1, 3), vec![(0, 0), (0, 1), (0, 2)]), (odd(2, 1), vec![(0, 3)])]);
    assert_eq!(problems(&level("1 2 ? ?")), []);
    let sealed = level("? # ? . / # ? # . / ? # ? ?");
    assert_eq!(problems(&sealed), [(Cause::SealedIn, vec![(1, 1)])]);
    assert!(!sealed.problems()[0].is_invalid());
    let mut split = level("? ? ? # ? ? ? ? ?");
    split.rules.outside = false;
    assert_eq!(problems(&split), [(Cause::OddRegion, vec![(0, 0), (0, 1), (0, 2)])]);
}
