//! Dialogs that both programs use.

use std::collections::VecDeque;

use egui::{Align, Context, Frame, Id, Key, Label, Layout, Modal, ScrollArea, Ui};

use crate::theme::{GAP, GAP_SMALL};
use crate::tr;
use crate::widgets::{plain_button, primary_button};

/// Shows a dialog over everything else. Returns what `add_contents` does, and whether Esc was pressed.
pub fn modal<R>(ctx: &Context, title: &str, width: f32, add_contents: impl FnOnce(&mut Ui) -> R) -> (R, bool) {
    let modal = Modal::new(Id::unique(("dialog", title))).frame(Frame::window(&ctx.global_style()));
    let response = modal.show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 60.0).max(100.0));
        ui.heading(title);
        ui.add_space(GAP_SMALL);
        add_contents(ui)
    });
    let listening = response.is_top_modal && !response.any_popup_open;
    (response.inner, listening && ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape)))
}

/// The row of buttons that ends a dialog. They run from the right.
pub fn buttons<R>(ui: &mut Ui, add_buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(GAP);
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), add_buttons).inner).inner
}

/// Whether Enter was pressed with no widget to take it, which chooses a dialog's main button.
pub fn enter_pressed(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer() == Some(ui.layer_id()))
        && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter))
}

/// How a dialog ended.
pub enum Reply {
    Waiting,
    Cancelled,
    /// The index of the button; 0 is the main one.
    Chose(usize),
}

/// A dialog that ends in a row of `choices` and Cancel.
pub fn ask(ctx: &Context, title: &str, width: f32, choices: &[String], add_contents: impl FnOnce(&mut Ui)) -> Reply {
    let (reply, escaped) = modal(ctx, title, width, |ui| {
        add_contents(ui);
        buttons(ui, |ui| {
            let mut reply = Reply::Waiting;
            for (index, label) in choices.iter().enumerate() {
                let clicked = match index {
                    0 => primary_button(ui, label).clicked() || enter_pressed(ui),
                    _ => plain_button(ui, label).clicked(),
                };
                if clicked {
                    reply = Reply::Chose(index);
                }
            }
            if plain_button(ui, &tr!("cancel")).clicked() { Reply::Cancelled } else { reply }
        })
    });
    if escaped { Reply::Cancelled } else { reply }
}

/// [`ask`] with nothing but the text of the question.
pub fn question(ctx: &Context, title: &str, text: &str, choices: &[String]) -> Reply {
    ask(ctx, title, 440.0, choices, |ui| {
        ui.label(text);
    })
}

/// A dialog that only needs closing. Returns whether it is still open.
pub fn sheet(ctx: &Context, title: &str, width: f32, add_contents: impl FnOnce(&mut Ui)) -> bool {
    let (closed, escaped) = modal(ctx, title, width, |ui| {
        let height = (ctx.content_rect().height() - 170.0).max(60.0);
        ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink([false, true])
            .show(ui, add_contents);
        buttons(ui, |ui| primary_button(ui, &tr!("close")).clicked() || enter_pressed(ui))
    });
    !(closed || escaped)
}

pub fn about(ctx: &Context) -> bool {
    sheet(ctx, &tr!("about-title", version = env!("CARGO_PKG_VERSION")), 420.0, |ui| {
        for paragraph in
            [tr!("about-game"), tr!("about-licence"), tr!("about-art"), tr!("about-icons"), tr!("about-fonts")]
        {
            ui.add(Label::new(paragraph).selectable(true));
        }
    })
}

/// Messages that wait to be read, one at a time.
#[derive(Default)]
pub struct Messages(VecDeque<(String, String)>);

impl Messages {
    pub fn push(&mut self, title: String, text: String) {
        let message = (title, text);
        if !self.0.contains(&message) {
            self.0.push_back(message);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn show(&mut self, ctx: &Context) {
        if let Some((title, text)) = self.0.front()
            && !sheet(ctx, title, 460.0, |ui| {
                ui.add(Label::new(text).selectable(true));
            })
        {
            self.0.pop_front();
        }
    }
}
