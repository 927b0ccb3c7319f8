//! What every screen between Home and a game has: the backdrop, a way back and a title.

use egui::{Button, CentralPanel, Frame, Label, Margin, Response, RichText, Ui, Vec2};
use llk_ui::command::{Command, Icon};
use llk_ui::layout::{self, FINGER};
use llk_ui::theme::{GAP, GAP_LARGE, GAP_SMALL};
use llk_ui::tr;
use llk_ui::widgets::{self, command_button};

use crate::command::AppCommand;

/// `note` follows the title where there is room. Returns whether Back was chosen.
pub fn show(ui: &mut Ui, title: &str, note: &str, add_contents: impl FnOnce(&mut Ui)) -> bool {
    let is_compact = layout::is_compact(ui.ctx());
    let margin = if is_compact {
        Margin { top: GAP_SMALL as i8, bottom: 0, ..Margin::same((GAP + GAP_SMALL) as i8) }
    } else {
        Margin::same(GAP_LARGE as i8)
    };
    widgets::paint_backdrop(ui.painter(), ui.available_rect_before_wrap());
    let panel = CentralPanel::default().frame(Frame::NONE.inner_margin(margin)).show(ui, |ui| {
        let heading = ui.horizontal(|ui| {
            let back = if is_compact {
                ui.set_max_width(ui.available_width() - FINGER);
                let arrow = Button::new(widgets::icon(AppCommand::Back.icon(), 20.0)).frame_when_inactive(false);
                AppCommand::Back.explain(ui.add_sized(Vec2::splat(FINGER), arrow))
            } else {
                command_button(ui, AppCommand::Back, true)
            };
            ui.add(Label::new(RichText::new(title).heading()).truncate());
            if !note.is_empty() && !layout::is_narrow(ui.ctx()) {
                ui.add(Label::new(RichText::new(note).weak()).truncate());
            }
            back.clicked()
        });
        add_contents(ui);
        heading.inner
    });
    panel.inner
}

pub fn remove_button() -> Button<'static> {
    Button::new(widgets::icon(Icon::Trash, 16.0).weak()).frame_when_inactive(false)
}

pub fn name_remove_button(button: Response, title: &str) -> Response {
    let name = tr!("remove-named", title = title);
    button.accessible_name(&name).on_hover_text(name)
}
