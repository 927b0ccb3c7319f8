//! The right panel: the verdict, and under it the level's fields or its folder.

use std::path::Path;

use egui::{Panel, ScrollArea, Ui};
use llk_core::Level;
use llk_ui::theme::GAP;
use llk_ui::tr;

use super::verdict::VerdictCard;
use super::{fields, folder};
use crate::action::{Action, Actions};
use crate::files::folder::FolderList;

#[derive(Clone, Copy)]
pub enum Tab<'a> {
    Level(&'a Level),
    /// `open` is the document's file.
    Folder {
        list: &'a FolderList,
        open: Option<&'a Path>,
    },
}

pub fn show(ui: &mut Ui, width: &mut f32, tab: Tab<'_>, card: &VerdictCard<'_>) -> Actions {
    let mut actions = Actions::default();
    let panel = Panel::right("inspector").default_size(*width).size_range(264.0..=420.0).show(ui, |ui| {
        ui.add_space(GAP / 2.0);
        ui.horizontal(|ui| {
            for (is_folder, name) in [(false, tr!("tab-level")), (true, tr!("tab-folder"))] {
                if ui.selectable_label(matches!(tab, Tab::Folder { .. }) == is_folder, name).clicked() {
                    actions.push(Action::ShowFolder(is_folder));
                }
            }
        });
        match tab {
            Tab::Folder { list, open } => {
                card.headline(ui, &mut actions);
                actions.append(folder::show(ui, list, open));
            }
            Tab::Level(level) => {
                card.show(ui, &mut actions);
                ui.add_space(GAP / 2.0);
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| actions.append(fields::show(ui, level)));
            }
        }
    });
    *width = panel.response.rect.width();
    actions
}
