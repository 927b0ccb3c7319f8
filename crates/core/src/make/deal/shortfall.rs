//! Where a deal is not what its level asks for.

use std::fmt;

use crate::level::Depth;
use crate::solver::budget::{Meter, Stop};
use crate::solver::groups::{self, Reasoning};
use crate::solver::playout::Playout;
use crate::{Board, Budget, Difficulty, Level, random};

/// A way in which a deal misses what `deal` in its level asks for. As text it also says what would help.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortfall {
    /// Random play wins this share of games, from 0 to 1, which is above the band.
    TooEasy {
        win_rate: f64,
    },
    TooHard {
        win_rate: f64,
    },
    /// It needs only groups of so many kinds.
    TooShallow {
        depth: Depth,
    },
    /// The fixed tiles or the layout need larger groups.
    TooDeep,
    /// A depth is asked for where things slide, or with goals.
    NoDepth,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooEasy { win_rate } => write!(
                f,
                "the deal is easier than asked for: random play wins {:.0}%; a thicker shape, 4 copies of a kind, a greater depth or outside: false would help",
                100.0 * win_rate
            ),
            Self::TooHard { win_rate } => write!(
                f,
                "the deal is harder than asked for: random play wins {:.0}%; fewer kinds, walls or fixed tiles would help",
                100.0 * win_rate
            ),
            Self::TooShallow { depth } => {
                write!(f, "the deal has only depth {depth}; a thicker shape and 4 copies of a kind would help")
            }
            Self::TooDeep => {
                write!(
                    f,
                    "no deal was found within the depth; a greater depth, or more tiles left to the dealer as ?, would help"
                )
            }
            Self::NoDepth => {
                write!(
                    f,
                    "there is no depth where things slide, or with targets, fuses or a move limit, so it is ignored"
                )
            }
        }
    }
}

/// How a level from [`deal`](crate::deal()) misses its difficulty and depth. What is not known in time is left out.
///
/// ```
/// use llk_core::{Budget, Difficulty, Level, Shortfall, deal, shortfalls};
///
/// let mut layout = Level::new("? ? ? ?".parse()?);
/// layout.deal.difficulty = Difficulty::Hard;
/// let dealt = deal(&layout, 0, &Budget::default())?;
/// assert_eq!(shortfalls(&dealt, &Budget::default()), [Shortfall::TooEasy { win_rate: 1.0 }]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn shortfalls(dealt: &Level, budget: &Budget) -> Vec<Shortfall> {
    if dealt.needs_dealing() {
        return Vec::new();
    }
    let (board, meter) = (dealt.board(), &mut budget.start());
    let found = [of_depth(&board, dealt.deal.depth, meter), of_difficulty(&board, dealt.deal.difficulty, meter)];
    found.into_iter().filter_map(|found| found.ok()?).collect()
}

fn of_depth(board: &Board, wanted: Option<Depth>, meter: &mut Meter) -> Result<Option<Shortfall>, Stop> {
    let Some(wanted) = wanted else { return Ok(None) };
    if !groups::is_sound_for(board.features()) {
        return Ok(Some(Shortfall::NoDepth));
    }
    Ok(match Reasoning::new(board, wanted, meter)?.depth() {
        None => Some(Shortfall::TooDeep),
        Some(depth) => (depth < wanted).then_some(Shortfall::TooShallow { depth }),
    })
}

fn of_difficulty(board: &Board, wanted: Difficulty, meter: &mut Meter) -> Result<Option<Shortfall>, Stop> {
    const GAMES: u32 = 1_000;
    /// About half a second. Large boards get fewer games.
    const MOST_STEPS: u64 = 30_000_000;
    let (least, most) = match wanted {
        Difficulty::Any => return Ok(None),
        Difficulty::Easy => (0.8, 1.0),
        Difficulty::Normal => (0.3, 0.7),
        Difficulty::Hard => (0.0, 0.1),
    };
    let (mut playout, mut random, mut wins, mut games) = (Playout::new(board), random::seeded(0), 0, 0);
    meter.within(MOST_STEPS, |meter| {
        while games < GAMES {
            wins += u32::from(playout.wins(&mut random, meter)?);
            games += 1;
        }
        Ok(())
    })?;
    let win_rate = f64::from(wins) / f64::from(games);
    Ok(if win_rate > most {
        Some(Shortfall::TooEasy { win_rate })
    } else {
        (win_rate < least).then_some(Shortfall::TooHard { win_rate })
    })
}
