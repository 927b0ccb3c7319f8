//! The parts of a level that can be given to every other level of its pack.

use std::sync::Arc;

use llk_core::Level;

use super::document::Document;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Style,
    Clock,
    Props,
    Gravity,
    Links,
    MoveLimit,
    Look,
    Faces,
}

impl Aspect {
    /// The style comes first, since it sets rules that a later one may set otherwise.
    pub const ALL: [Self; 8] =
        [Self::Style, Self::Clock, Self::Props, Self::Gravity, Self::Links, Self::MoveLimit, Self::Look, Self::Faces];

    fn copy(self, from: &Level, to: &mut Level) {
        let (own, rules) = (from.rules, &mut to.rules);
        match self {
            Self::Style if to.style != from.style => to.change_style(from.style),
            Self::Style => {}
            Self::Clock => (rules.time_limit, rules.time_bonus) = (own.time_limit, own.time_bonus),
            Self::Props => {
                (rules.hint_limit, rules.bomb_limit) = (own.hint_limit, own.bomb_limit);
                (rules.shuffle_limit, rules.undo_limit) = (own.shuffle_limit, own.undo_limit);
            }
            Self::Gravity => (rules.gravity, rules.gravity_turns) = (own.gravity, own.gravity_turns),
            Self::Links => (rules.outside, rules.link_turns) = (own.outside, own.link_turns),
            Self::MoveLimit => rules.move_limit = own.move_limit,
            Self::Look => (to.backdrop, to.tile_set) = (from.backdrop, from.tile_set),
            Self::Faces => to.faces.clone_from(&from.faces),
        }
    }
}

impl Document {
    /// Each readable level that differs from the one in hand in any of `aspects`: its index, and what it would become.
    pub fn with_aspects(&self, aspects: &[Aspect]) -> Vec<(usize, Level)> {
        let mut changed = Vec::new();
        for (index, part) in self.parts().iter().enumerate().filter(|(_, part)| part.broken.is_none()) {
            let mut level = Level::clone(&part.level);
            for aspect in aspects {
                aspect.copy(self.level(), &mut level);
            }
            if level != *part.level {
                changed.push((index, level));
            }
        }
        changed
    }

    /// Gives every level these aspects of the one in hand, as one step. Returns how many have changed.
    pub fn spread(&mut self, aspects: &[Aspect]) -> usize {
        let changed = self.with_aspects(aspects);
        let count = changed.len();
        self.rearrange(|state| {
            for (index, level) in changed {
                Arc::make_mut(&mut state.contents.parts[index]).level = Arc::new(level);
            }
        });
        count
    }
}
