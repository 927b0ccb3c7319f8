//! How a level is judged, and how it looks. Neither changes a verdict or a record's id.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, VariantArray};

use super::Copies;
use crate::{Level, Rules};

/// What earns the third star. The first is for winning, and the second for using no hint, bomb or shuffle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
pub enum Style {
    /// Speed.
    #[default]
    Classic,
    /// No undo or rewind, and par where the level has one.
    Puzzle,
    /// No wrong pair.
    Lesson,
}

/// What lies behind the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, EnumIter)]
pub enum Backdrop {
    #[default]
    Sea,
    Felt,
    Wood,
    Dusk,
}

/// The pictures for the kinds that have no faces of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, EnumIter)]
pub enum TileSet {
    #[default]
    Animals,
    Food,
    Mahjong,
}

impl Level {
    /// Sets the style, with the rules that suit it. A puzzle and a lesson have no clock, bombs or shuffles. A level that
    /// becomes classic gets the usual ones back, unless its author has chosen others since.
    pub fn change_style(&mut self, style: Style) {
        let aids = |rules: &Rules| (rules.time_limit, rules.bomb_limit, rules.shuffle_limit);
        let none = (None, Some(0), Some(0));
        let rules = &mut self.rules;
        if style != Style::Classic {
            (rules.time_limit, rules.bomb_limit, rules.shuffle_limit) = none;
        } else if self.style != Style::Classic && aids(rules) == none {
            (rules.time_limit, rules.bomb_limit, rules.shuffle_limit) = aids(&Rules::default());
        }
        // With more copies, a word would match itself.
        if style == Style::Lesson && self.faces.iter().all(|(_, faces)| faces.len() <= 2) {
            (self.deal.copies, self.deal.kinds) = (Copies::PAIR, None);
        }
        self.style = style;
    }
}
