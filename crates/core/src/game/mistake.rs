//! The move that lost a game, and what it did.

use super::step::Step;
use super::trap::Trap;
use super::{Game, Outlook};
use crate::board::Tile;
use crate::{Move, Pos};

/// The move that lost a game. Its cells are those of the position that [`Game::rewind`] returns to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// 1 when it was the last move.
    pub moves_ago: usize,
    pub pair: Move,
    /// It names tiles only once an answer to [`Game::ask_outlook`] has found them.
    pub harm: Harm,
}

/// What a losing move is proved to do. Tiles are listed in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Harm {
    /// After it, no order of moves removes any of these tiles.
    Traps(Vec<Pos>),
    /// After it, every order of moves leaves at least one of these tiles. Some of them may still go.
    Jams(Vec<Pos>),
    /// Every win gives its two tiles other partners. That holds of any losing move on a board without gravity and goals.
    WrongPartners,
    /// Tiles slide or there are goals, and nothing is known but that it loses.
    Unexplained,
}

impl Harm {
    /// Marks on more tiles than this no longer show why a board is lost.
    pub const MOST_TILES: usize = Trap::MOST_TILES;

    pub fn tiles(&self) -> &[Pos] {
        match self {
            Self::Traps(tiles) | Self::Jams(tiles) => tiles,
            Self::WrongPartners | Self::Unexplained => &[],
        }
    }
}

impl Game {
    /// `None` unless a move is proved to be at fault: see [`Outlook::Lost`].
    pub fn mistake(&self) -> Option<Mistake> {
        let Outlook::Lost { moves_ago: Some(moves_ago) } = self.outlook() else { return None };
        let depth = self.history.depth() - moves_ago;
        let Step::Match(pair) = self.history.done()[depth] else { return None };
        let board = self.history.board_at(depth);
        let places = |tiles: &[Tile]| {
            let mut places: Vec<Pos> = tiles.iter().map(|&tile| board.place(tile)).collect();
            places.sort_unstable();
            places
        };
        let harm = match self.history.trap_at(depth + 1) {
            _ if board.tiles_slide() || board.has_goals() => Harm::Unexplained,
            Some(Trap::NoneCanGo(tiles)) => Harm::Traps(places(tiles)),
            Some(Trap::NotAllCanGo(tiles)) => Harm::Jams(places(tiles)),
            Some(Trap::Wide) | None => Harm::WrongPartners,
        };
        Some(Mistake { moves_ago, pair: board.move_of(pair), harm })
    }
}
