//! How to play: every rule, with its picture.

use egui::{Context, RichText};
use llk_core::Level;
use llk_ui::art::TileSet;
use llk_ui::theme::{GAP, GAP_LARGE};
use llk_ui::{dialogs, layout, tr};
use strum::IntoEnumIterator;

use crate::play::{Mechanic, Scene};

/// The mechanics of `level`, which is being played, come first. Returns whether it is still open.
pub fn show(ctx: &Context, level: Option<&Level>, set: TileSet) -> bool {
    let mut mechanics: Vec<Mechanic> = Mechanic::iter().collect();
    mechanics.sort_by_key(|mechanic| !level.is_some_and(|level| mechanic.is_used_by(level)));
    dialogs::sheet(ctx, &tr!("command-how-to-play"), 460.0, |ui| {
        Scene::of_linking().show(ui, &tr!("command-how-to-play"), set);
        let mahjong = (set == TileSet::Mahjong).then(|| tr!("mahjong-matching"));
        let paragraphs =
            [Some(tr!("how-to-play")), mahjong, Some(tr!("how-to-play-props")), Some(tr!("how-to-play-stars"))];
        for paragraph in paragraphs.into_iter().flatten() {
            ui.label(paragraph);
            ui.add_space(GAP);
        }
        ui.label(if layout::uses_touch(ctx) { tr!("how-to-play-touch") } else { tr!("how-to-play-keys") });
        for mechanic in mechanics {
            ui.add_space(GAP_LARGE);
            ui.label(RichText::new(mechanic.title()).size(18.0));
            Scene::of(mechanic).show(ui, &mechanic.title(), set);
            ui.label(mechanic.explanation());
        }
    })
}
