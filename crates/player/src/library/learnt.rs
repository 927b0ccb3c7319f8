//! The mechanics that the player has been shown.

use std::collections::BTreeSet;

use llk_core::Level;
use llk_ui::stored::Stored;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use crate::play::Mechanic;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Learnt {
    /// Names, so that those of a later release pass through.
    mechanics: BTreeSet<String>,
}

impl Stored for Learnt {
    const FILE: &str = "learnt.ron";
}

impl Learnt {
    /// The first mechanic of `level` that has not been shown.
    pub fn first_new_in(&self, level: &Level) -> Option<Mechanic> {
        let mut unseen = Mechanic::iter().filter(|mechanic| !self.mechanics.contains(mechanic.key()));
        unseen.find(|mechanic| mechanic.is_used_by(level))
    }

    pub fn add(&mut self, mechanic: Mechanic) {
        self.mechanics.insert(mechanic.key().to_owned());
    }
}
