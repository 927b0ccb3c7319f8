//! What takes the place of the canvas for a level that cannot be read.

use egui::{CentralPanel, RichText, ScrollArea, TextEdit, Ui};
use llk_core::BrokenLevel;
use llk_ui::theme::{self, GAP};
use llk_ui::{tr, words};

/// The text may hold megabytes of pictures.
const MOST_CHARS_SHOWN: usize = 4_000;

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
