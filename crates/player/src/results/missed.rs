//! The words that a class has missed: what each was mistaken for, and by whom.

use egui::{Label, RichText, ScrollArea, Ui, Vec2, vec2};
use llk_core::results::{MissedWord, Table};
use llk_ui::view::show_word_pair;
use llk_ui::{layout, tr};

use super::wording;

const TILE: Vec2 = vec2(130.0, 56.0);
const NARROW_TILE: Vec2 = vec2(80.0, 56.0);

fn with_count(name: String, count: usize) -> String {
    if count > 1 { format!("{name} ×{count}") } else { name }
}

pub fn show(ui: &mut Ui, table: &Table, missed: &[MissedWord]) {
    let tile = if layout::is_narrow(ui.ctx()) { NARROW_TILE } else { TILE };
    ScrollArea::vertical().id_salt("missed words").auto_shrink(false).show_rows(
        ui,
        tile.y,
        missed.len(),
        |ui, rows| {
            for word in &missed[rows] {
                let people =
                    word.people.iter().map(|(&row, &count)| with_count(wording::name(&table.rows[row]), count));
                let others = word.mistaken_for.iter().map(|(other, count)| with_count(other.name(), *count));
                let (names, others) = (people.collect::<Vec<_>>().join(", "), others.collect::<Vec<_>>().join(", "));
                ui.horizontal(|ui| {
                    show_word_pair(ui, &word.word, tile);
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 2.0;
                        ui.add_space(6.0);
                        ui.add(Label::new(tr!("missed-by", count = word.people.len(), names = names)).truncate());
                        ui.add(Label::new(RichText::new(tr!("missed-for", words = others)).weak()).truncate());
                    });
                });
            }
        },
    );
}
