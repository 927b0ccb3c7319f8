//! The list of guests, from which the host can remove one.

use egui::{Align, Context, Label, Layout};
use llk_room::{GuestId, Order, View};
use llk_ui::dialogs::{self, Reply};
use llk_ui::tr;

use crate::screens::titled;

#[derive(Default)]
pub struct GuestList {
    pub is_open: bool,
    unconfirmed: Option<(GuestId, String)>,
}

impl GuestList {
    /// The host's `own` seat cannot be removed.
    pub fn show(&mut self, ctx: &Context, view: &View, own: Option<GuestId>) -> Option<Order> {
        if let Some((id, name)) = self.unconfirmed.clone() {
            let reply =
                dialogs::question(ctx, &tr!("remove-title", title = name), &tr!("guest-remove"), &[tr!("remove")]);
            self.unconfirmed.take_if(|_| !matches!(reply, Reply::Waiting));
            return matches!(reply, Reply::Chose(_)).then_some(Order::Remove(id));
        }
        let mut is_locked = view.is_locked;
        self.is_open = self.is_open
            && dialogs::sheet(ctx, &tr!("guests-title"), 400.0, |ui| {
                ui.checkbox(&mut is_locked, tr!("guests-lock"));
                for standing in view.standings.iter().filter(|standing| own != Some(standing.id)) {
                    let row = [ui.available_width(), 30.0].into();
                    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
                        if titled::name_remove_button(ui.add(titled::remove_button()), &standing.name).clicked() {
                            self.unconfirmed = Some((standing.id, standing.name.clone()));
                        }
                        if !standing.is_here {
                            ui.weak(tr!("guest-away"));
                        }
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            ui.add(Label::new(&standing.name).truncate())
                        });
                    });
                }
            });
        (is_locked != view.is_locked).then_some(Order::Lock(is_locked))
    }
}
