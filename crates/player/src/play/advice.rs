//! What the board teaches: why a hint is safe, and what a rewound move did.

use egui::{Color32, Painter, Rect, vec2};
use llk_core::game::{Harm, Mistake, Reason};
use llk_core::{Board, Move, Pos};
use llk_ui::theme::{BLUE, RED};
use llk_ui::tr;
use llk_ui::view::{Geometry, marks};
use lucide_icons::Icon;

/// Marks that stay on the board, with a line to explain them.
pub enum Advice {
    /// The moves that are left of a hint's group, each with its number.
    Order(Vec<(usize, Move)>),
    Rewound(Mistake),
}

pub fn reason_text(reason: Reason) -> Option<String> {
    match reason {
        Reason::LastPair => Some(tr!("hint-last-pair")),
        Reason::WholeKind { tiles } => Some(tr!("hint-whole-kind", tiles = tiles)),
        Reason::Group { kinds } => Some(tr!("hint-group", kinds = kinds)),
    }
}

impl Advice {
    pub fn order(moves: &[Move]) -> Self {
        Self::Order((1..).zip(moves.iter().copied()).collect())
    }

    /// What is left of it after a match. An order stays for as long as the player takes its pairs.
    pub fn after(self, Move(a, b): Move) -> Option<Self> {
        let Self::Order(mut moves) = self else { return None };
        let played = moves.iter().position(|&(_, next)| next == Move(a, b) || next == Move(b, a))?;
        moves.remove(played);
        (!moves.is_empty()).then_some(Self::Order(moves))
    }

    pub fn text(&self) -> String {
        match self {
            Self::Order(_) => tr!("order-shown"),
            Self::Rewound(Mistake { moves_ago, harm, .. }) => {
                let harm = match harm {
                    Harm::Traps(tiles) => tr!("harm-traps", tiles = tiles.len()),
                    Harm::Jams(tiles) => tr!("harm-jams", tiles = tiles.len()),
                    Harm::WrongPartners => tr!("harm-partners"),
                    Harm::Unexplained => tr!("harm-unexplained"),
                };
                tr!("rewound", moves = *moves_ago, harm = harm)
            }
        }
    }

    /// `tile` is the name of the tile at `pos` for a screen reader. This adds the mark that it has.
    pub fn name_mark(&self, tile: String, pos: Pos) -> String {
        let has_it = |Move(a, b): Move| a == pos || b == pos;
        match self {
            Self::Order(moves) => match moves.iter().find(|&&(_, next)| has_it(next)) {
                Some(&(number, _)) => tr!("tile-in-order", tile = tile, number = number),
                None => tile,
            },
            Self::Rewound(mistake) if has_it(mistake.pair) => tr!("tile-fatal", tile = tile),
            Self::Rewound(mistake) => match &mistake.harm {
                Harm::Traps(tiles) if tiles.contains(&pos) => tr!("tile-trapped", tile = tile),
                Harm::Jams(tiles) if tiles.contains(&pos) => tr!("tile-jammed", tile = tile),
                Harm::Traps(_) | Harm::Jams(_) | Harm::WrongPartners | Harm::Unexplained => tile,
            },
        }
    }

    pub fn paint(&self, painter: &Painter, geometry: &Geometry, board: &Board) {
        match self {
            Self::Order(moves) => {
                for &(number, Move(a, b)) in moves {
                    for pos in [a, b] {
                        badge(painter, geometry.rect(pos), &number.to_string(), BLUE);
                    }
                }
            }
            Self::Rewound(Mistake { pair, harm, .. }) => {
                if let Ok(link) = board.link(*pair) {
                    marks::link(painter, geometry, &link, RED);
                }
                for pos in [pair.0, pair.1] {
                    badge(painter, geometry.rect(pos), &Icon::X.unicode().to_string(), RED);
                }
                // A lock would say of each tile that it cannot go.
                let sign = if matches!(harm, Harm::Traps(_)) { Icon::Lock.unicode() } else { '!' };
                for &pos in harm.tiles() {
                    badge(painter, geometry.rect(pos), &sign.to_string(), Color32::from_gray(40));
                }
            }
        }
    }
}

/// A disc in the tile's corner, which leaves the picture to be seen.
fn badge(painter: &Painter, cell: Rect, text: &str, colour: Color32) {
    let radius = (cell.height() * 0.2).clamp(7.0, 17.0);
    let centre = cell.left_top() + vec2(radius, radius);
    marks::disc(painter, centre, radius, text, colour);
}
