//! What takes the place of the canvas for a level that cannot be read.

use egui::{CentralPanel, Panel, RichText, ScrollArea, TextEdit, Ui};
use llk_core::format::BrokenLevel;
use llk_ui::theme::{self, GAP};
use llk_ui::{tr, words};

use crate::files::workspace::Layout;

/// The text may hold megabytes of pictures.
const MOST_CHARS_SHOWN: usize = 4_000;

/// Empty panels where the tools and the fields were, so that the pack's levels do not move under the pointer.
pub fn keep_margins(ui: &mut Ui, layout: &Layout) {
    if !layout.hides_palette {
        Panel::left("no palette")
            .resizable(false)
            .exact_size(layout.palette_width)
            .show(ui, |ui| ui.take_available_space());
    }
    if !layout.hides_inspector {
        Panel::right("no inspector")
            .resizable(false)
            .exact_size(layout.inspector_width)
            .show(ui, |ui| ui.take_available_space());
    }
}

/// The status line, with nothing to count.
pub fn status(ui: &mut Ui, remark: Option<&str>) {
    Panel::bottom("status").show(ui, |ui| {
        ui.horizontal(|ui| ui.add(egui::Label::new(remark.unwrap_or_default()).truncate()));
    });
}

pub fn show(ui: &mut Ui, broken: &BrokenLevel) {
    CentralPanel::default().show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add_space(GAP);
            let heading = ui.label(RichText::new(tr!("broken-title")).size(20.0).color(theme::palette(ui.ctx()).bad));
            ui.label(words::read_error(broken.cause()));
            ui.weak(tr!("broken-advice"));
            ui.add_space(GAP);
            let mut start: String = broken.text().chars().take(MOST_CHARS_SHOWN).collect();
            if start.len() < broken.text().len() {
                start.push('…');
            }
            ui.add(TextEdit::multiline(&mut start).code_editor().interactive(false).desired_width(f32::INFINITY))
                .labelled_by(heading.id);
        });
    });
}
