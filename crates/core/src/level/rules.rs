//! The settings of a level: how it is played, and how it is dealt.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::Gravity;

/// How a level is played. For each limit, `None` is no limit and 0 forbids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// Seconds; `None` for untimed.
    pub time_limit: Option<NonZeroU32>,
    /// Seconds gained for each pair.
    pub time_bonus: u32,
    pub hint_limit: Option<u32>,
    pub bomb_limit: Option<u32>,
    pub shuffle_limit: Option<u32>,
    pub undo_limit: Option<u32>,
    pub gravity: Gravity,
    /// Each removal after the first slides things a quarter turn further: down, left, up, right.
    /// It needs a gravity that [can turn](Gravity::can_turn).
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gravity_turns: bool,
    /// Links may use the ring of cells around the grid.
    pub outside: bool,
    /// The game is lost if it is not won after so many removals.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub move_limit: Option<NonZeroU32>,
    #[serde(skip_serializing_if = "LinkTurns::is_usual")]
    pub link_turns: LinkTurns,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            time_limit: NonZeroU32::new(200),
            time_bonus: 0,
            hint_limit: None,
            bomb_limit: Some(1),
            shuffle_limit: Some(3),
            undo_limit: None,
            gravity: Gravity::Off,
            gravity_turns: false,
            outside: true,
            move_limit: None,
            link_turns: LinkTurns::default(),
        }
    }
}

/// The most turns that a link may have: 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct LinkTurns(u8);

/// A number that is not a valid [`LinkTurns`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("link_turns is {0}, but must be from 0 to 3")]
pub struct LinkTurnsError(u32);

impl LinkTurns {
    pub const NONE: Self = Self(0);
    pub const ONE: Self = Self(1);
    pub const TWO: Self = Self(2);
    pub const THREE: Self = Self(3);
    pub const ALL: [Self; 4] = [Self::NONE, Self::ONE, Self::TWO, Self::THREE];

    pub fn is_usual(&self) -> bool {
        *self == Self::TWO
    }
}

impl Default for LinkTurns {
    fn default() -> Self {
        Self::TWO
    }
}

impl TryFrom<u32> for LinkTurns {
    type Error = LinkTurnsError;

    fn try_from(count: u32) -> Result<Self, LinkTurnsError> {
        Self::ALL.into_iter().find(|&turns| u32::from(turns) == count).ok_or(LinkTurnsError(count))
    }
}

impl From<LinkTurns> for u32 {
    fn from(turns: LinkTurns) -> Self {
        turns.0.into()
    }
}

/// The rules that decide which moves are legal, what they do, and when a game ends. A board holds them whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mechanics {
    pub gravity: Gravity,
    pub turns: bool,
    pub outside: bool,
    pub link_turns: LinkTurns,
    /// 0 for a position in which the moves have run out.
    pub move_limit: Option<u32>,
}

impl Mechanics {
    pub fn of(rules: &Rules) -> Self {
        // Every field is named, so that a new rule does not compile until it is taken in or left out.
        let Rules {
            gravity,
            gravity_turns,
            outside,
            move_limit,
            link_turns,
            time_limit: _,
            time_bonus: _,
            hint_limit: _,
            bomb_limit: _,
            shuffle_limit: _,
            undo_limit: _,
        } = *rules;
        Self {
            gravity,
            turns: gravity_turns && gravity.can_turn(),
            outside,
            link_turns,
            move_limit: move_limit.map(u32::from),
        }
    }
}

/// How `?` cells get their kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DealRules {
    pub copies: Copies,
    pub difficulty: Difficulty,
    /// So many kinds are dealt beside the fixed ones, in counts as equal as pairs allow. It overrides `copies`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kinds: Option<NonZeroU32>,
    /// Every deal and shuffle is at most this deep, and exactly so where one is found. Ignored where things slide.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<Depth>,
}

/// How many kinds a player has to think about at once: 1 to 4.
///
/// A group is a set of kinds whose tiles can all be removed while every other tile stays. A board's depth is the least N
/// such that it can be won by one group after another, each of at most N kinds. Only a board on which nothing slides
/// has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Depth(u8);

/// A number that is not a valid [`Depth`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("depth is {0}, but must be from 1 to 4")]
pub struct DepthError(u32);

impl Depth {
    pub const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];
    pub(crate) const LEAST: Self = Self(1);
    pub(crate) const MOST: Self = Self(4);

    pub(crate) const fn kinds(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<u32> for Depth {
    type Error = DepthError;

    fn try_from(kinds: u32) -> Result<Self, DepthError> {
        Self::ALL.into_iter().find(|&depth| u32::from(depth) == kinds).ok_or(DepthError(kinds))
    }
}

impl From<Depth> for u32 {
    fn from(depth: Depth) -> Self {
        depth.0.into()
    }
}

impl std::fmt::Display for Depth {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// How many tiles of each kind are dealt: even, and 2 or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Copies(u32);

/// A number that is not a valid [`Copies`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("copies is {0}, but must be even and 2 or more")]
pub struct CopiesError(u32);

impl Copies {
    pub const PAIR: Self = Self(2);
}

impl Default for Copies {
    fn default() -> Self {
        Self(4)
    }
}

impl TryFrom<u32> for Copies {
    type Error = CopiesError;

    fn try_from(count: u32) -> Result<Self, CopiesError> {
        if count >= 2 && count.is_multiple_of(2) { Ok(Self(count)) } else { Err(CopiesError(count)) }
    }
}

impl From<Copies> for u32 {
    fn from(copies: Copies) -> Self {
        copies.0
    }
}

/// The share of games that picking uniformly among the legal pairs wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
pub enum Difficulty {
    #[default]
    Any,
    /// At least 80%.
    Easy,
    /// 30 to 70%.
    Normal,
    /// At most 10%.
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().expect("of its own length");
}
