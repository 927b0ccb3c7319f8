//! Coming back to the level in hand when a page is reloaded. Without that, it would open its link or its own level.

use egui::Context;
use llk_ui::stored::Stored;
use serde::{Deserialize, Serialize};

use super::PlayerApp;
use crate::library::at_hand::AtHand;
use crate::library::pick::Pick;
use crate::library::puzzle::RecordKey;
use crate::library::source::Source;

/// It is stored in the tab's folder.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct InHand {
    level: Option<(Source, RecordKey)>,
}

impl Stored for InHand {
    const FILE: &str = "in-hand.ron";
}

impl PlayerApp {
    pub(super) fn note_level_in_hand(&mut self) {
        let Some(tab) = &self.shell.host.tab_folder else { return };
        let level = self.current.as_ref().map(|current| (&current.pick.source, &current.pick.puzzle.key));
        if self.in_hand.level.as_ref().map(|(source, key)| (source, key)) == level {
            return;
        }
        self.in_hand.level = level.map(|(source, key)| (source.clone(), key.clone()));
        let (tab, in_hand) = (tab.clone(), self.in_hand.clone());
        self.shell.store.write(move |folder| folder.at(&tab).update(|stored: &mut InHand| stored.clone_from(&in_hand)));
    }

    /// Returns whether the page had a level in hand before it was reloaded.
    pub(super) fn return_to_level_in_hand(&mut self, ctx: &Context) -> bool {
        let Some(tab) = &self.shell.host.tab_folder else { return false };
        let Some((source, key)) = self.shell.store.folder().at(tab).load::<InHand>().level else { return false };
        let pick = match &source {
            Source::Challenge(code) => {
                self.paste(ctx, code.clone());
                return true;
            }
            // Its board was dealt for that game alone.
            Source::Quick => {
                self.resume_latest_game(ctx);
                return true;
            }
            Source::Daily(_) => source.day().map(Pick::of_day),
            Source::Campaign(_) => {
                let mut levels = self.campaign.levels().chain(self.puzzle_book.levels());
                levels.find(|(place, ..)| place.is_same_place(&source)).map(|(place, level, _)| (place, level).into())
            }
            Source::File(_) | Source::Shared | Source::Pack { .. } => {
                let level = AtHand::new(&self.shell.host).level_with(&source, &key);
                level.map(|level| Pick::new(source, level))
            }
        };
        let Some(pick) = pick else { return false };
        self.start(ctx, pick);
        true
    }
}
