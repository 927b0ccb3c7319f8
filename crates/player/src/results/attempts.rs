//! A list of attempts, each with a button to watch it.

use egui::{Align, Label, Layout, RichText, Ui};
use llk_core::results::{Attempt, Ending};
use llk_ui::command::Icon;
use llk_ui::{theme, tr, widgets};

use super::wording;

/// `lead` is what stands before the ending. Returns whether Watch was chosen.
pub fn line(ui: &mut Ui, lead: &str, attempt: &Attempt) -> bool {
    let (palette, summary) = (theme::palette(ui.ctx()), &attempt.summary);
    let colour = match summary.ending {
        Ending::Won => palette.good,
        Ending::Lost => palette.bad,
        Ending::Left => palette.text,
    };
    let row =
        ui.allocate_ui_with_layout([ui.available_width(), 36.0].into(), Layout::right_to_left(Align::Center), |ui| {
            let name = tr!("attempt-watch", attempt = lead);
            let button = ui.add(egui::Button::new(widgets::icon(Icon::Play, 15.0)).min_size([32.0, 32.0].into()));
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add(
                    Label::new(RichText::new(format!("{lead} · {}", wording::ending(summary))).color(colour)).wrap(),
                );
                ui.add(Label::new(RichText::new(wording::helps(summary)).small().weak()).wrap());
            });
            button.accessible_name(&name).on_hover_text(name).clicked()
        });
    row.inner
}
