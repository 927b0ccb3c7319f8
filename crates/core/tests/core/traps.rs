//! Whatever is said of the tiles of a lost position is checked by playing every game from it.

use std::collections::HashSet;
use std::path::Path;

use llk_core::format::find_level_files;
use llk_core::game::Harm;
use llk_core::{Board, Budget, Explanation, Gravity, Level, Move, Pos, explain, move_map};

use crate::support::{at, level, mv, seeded, special, start};

/// A set of cells, on a board of at most 64.
fn mask(board: &Board, cells: &[Pos]) -> u64 {
    cells.iter().fold(0, |mask, pos| mask | 1 << (pos.row * board.size().cols() + pos.col))
}

/// The cells that each game has emptied when it has no move left. Nothing may slide.
fn every_ending(start: &Board) -> Vec<u64> {
    let (mut endings, mut seen, mut waiting) = (Vec::new(), HashSet::new(), vec![(start.clone(), 0)]);
    while let Some((board, gone)) = waiting.pop() {
        let moves = board.legal_moves();
        if moves.is_empty() {
            endings.push(gone);
        }
        for next in moves {
            let gone = gone | mask(&board, &[next.0, next.1]);
            if seen.insert(gone) {
                let mut after = board.clone();
                after.play(next).unwrap();
                waiting.push((after, gone));
            }
        }
    }
    endings
}

fn can_all_go(board: &Board, endings: &[u64], tiles: &[Pos]) -> bool {
    let tiles = mask(board, tiles);
    endings.iter().any(|gone| gone & tiles == tiles)
}

fn is_true(explanation: &Explanation, board: &Board, endings: &[u64]) -> bool {
    match explanation {
        Explanation::Blockers(tiles) | Explanation::WalledOff(tiles) => !can_all_go(board, endings, tiles),
        Explanation::BestAttempt { left, .. } => !can_all_go(board, endings, left),
        Explanation::OutOfReach(_) => board.has_goals(),
    }
}

/// `None` unless `first` loses.
fn harm_of(level: &Level, first: Move) -> Option<Harm> {
    let mut game = start(level);
    game.play(first, at(0)).unwrap();
    game.accept(game.ask_outlook().answer(&Budget::default()), at(0)).unwrap();
    Some(game.mistake()?.harm)
}

/// Checks what the player and the move map say of each losing first move, and returns the player's part.
fn check_first_moves(level: &Level) -> Vec<Harm> {
    let mut harms = Vec::new();
    for first in level.board().legal_moves() {
        let Some(harm) = harm_of(level, first) else { continue };
        let mut board = level.board();
        board.play(first).unwrap();
        let endings = every_ending(&board);
        let is_proved = match &harm {
            Harm::Traps(tiles) => tiles.iter().all(|&tile| !can_all_go(&board, &endings, &[tile])),
            Harm::Jams(tiles) => !can_all_go(&board, &endings, tiles),
            Harm::WrongPartners | Harm::Unexplained => {
                endings.iter().all(|gone| (gone.count_ones() as usize) < board.tile_count())
            }
        };
        assert!(is_proved && harm.tiles().len() <= Harm::MOST_TILES, "{harm:?} after {first} on\n{}", level.grid);
        let why = move_map(level, &[first], &Budget::default()).unwrap().explain(&Budget::default()).unwrap();
        assert!(is_true(&why, &board, &endings), "{why:?} after {first} on\n{}", level.grid);
        harms.push(harm);
    }
    harms
}

#[test]
fn what_is_said_of_each_losing_first_move_of_the_book_is_true() {
    let book = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../levels/puzzles");
    let mut harms = Vec::new();
    for path in find_level_files(&book).unwrap() {
        let level = Level::load(&path).unwrap();
        if level.rules.gravity == Gravity::Off {
            harms.extend(check_first_moves(&level));
        }
    }
    let traps = harms.iter().filter(|harm| matches!(harm, Harm::Traps(_))).count();
    let jams = harms.iter().filter(|harm| matches!(harm, Harm::Jams(_))).count();
    assert!(traps > 30 && jams > 0, "{traps} traps and {jams} jams among {}", harms.len());
}

#[test]
fn it_is_true_among_walls_stones_and_ice_too() {
    let (random, mut mistakes, mut unsolvable) = (&mut seeded(19), 0, 0);
    // Every fifth round has one kind only, and far too many games.
    for round in (0..2_000).filter(|round| round % 5 != 4) {
        let mut level = special(random, (4, 5), round);
        (level.rules.gravity, level.rules.gravity_turns) = (Gravity::Off, false);
        let (board, endings) = (level.board(), every_ending(&level.board()));
        if endings.iter().any(|gone| gone.count_ones() as usize == board.tile_count()) {
            mistakes += check_first_moves(&level).len();
        } else {
            let why = explain(&level, &Budget::default()).unwrap();
            assert!(is_true(&why, &board, &endings), "{why:?} on\n{}", level.grid);
            unsolvable += 1;
        }
    }
    assert!(mistakes > 30 && unsolvable > 100, "only {mistakes} mistakes and {unsolvable} unsolvable boards");
}

#[test]
fn tiles_that_a_wall_parts_are_not_said_to_block_each_other() {
    let mut parted = level("1 1 1 # 1");
    parted.rules.outside = false;
    let all = [0, 1, 2, 4].map(|col| Pos::new(0, col));
    assert_eq!(explain(&parted, &Budget::default()), Some(Explanation::WalledOff(all.to_vec())));
}

#[test]
fn where_tiles_slide_no_tile_is_blamed() {
    let mut falling = level("1 2* . / 3 # 1 / 3 . 2");
    falling.rules.gravity = Gravity::Down;
    assert_eq!(harm_of(&falling, mv(1, 0, 2, 0)), Some(Harm::Unexplained));
}
