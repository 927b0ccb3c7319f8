//! Dialogs that both programs use.

use std::collections::VecDeque;

use egui::{Align, Context, Frame, Id, Key, Label, Layout, Modal, Ui, vec2};

use crate::theme::{GAP, GAP_LARGE, GAP_SMALL};
use crate::widgets::{plain_button, primary_button};
use crate::{layout, tr};

/// Shows a dialog over everything else. Returns what `add_contents` does, and whether Esc was pressed.
/// It is never larger than the window: what does not fit scrolls.
pub fn modal<R>(ctx: &Context, title: &str, width: f32, add_contents: impl FnOnce(&mut Ui) -> R) -> (R, bool) {
    titled(ctx, title, width, |ui, height| layout::scroll_beyond(ui, height, add_contents))
}

/// The same, ending in [`buttons`] that stay in view while the contents scroll.
fn with_buttons<R>(
    ctx: &Context,
    title: &str,
    width: f32,
    add_contents: impl FnOnce(&mut Ui),
    add_buttons: impl FnOnce(&mut Ui) -> R,
) -> (R, bool) {
    titled(ctx, title, width, |ui, height| {
        let id = ui.unique_id().with("height of the buttons");
        let known = ui.data(|data| data.get_temp(id)).unwrap_or(layout::FINGER + GAP_LARGE);
        layout::scroll_beyond(ui, height - known, add_contents);
        let top = ui.cursor().top();
        let inner = buttons(ui, add_buttons);
        let taken = ui.cursor().top() - top;
        ui.data_mut(|data| data.insert_temp(id, taken));
        inner
    })
}

/// `add_contents` gets the height that is left under the title.
fn titled<R>(ctx: &Context, title: &str, width: f32, add_contents: impl FnOnce(&mut Ui, f32) -> R) -> (R, bool) {
    let frame = Frame::window(&ctx.global_style());
    let room = ctx.content_rect().shrink(GAP).size() - frame.total_margin().sum();
    let response = Modal::new(Id::unique(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(room.x).max(100.0));
        let top = ui.cursor().top();
        ui.heading(title);
        ui.add_space(GAP_SMALL);
        let height = room.y - (ui.cursor().top() - top);
        add_contents(ui, height)
    });
    let listening = response.is_top_modal && !response.any_popup_open;
    (response.inner, listening && ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape)))
}

/// The row of buttons that ends a dialog. They run from the right.
pub fn buttons<R>(ui: &mut Ui, add_buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(GAP);
    let row = vec2(ui.available_width(), layout::control_height(ui, 30.0));
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center).with_main_wrap(true), add_buttons).inner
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
    let (reply, escaped) = with_buttons(ctx, title, width, add_contents, |ui| {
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
    let close = |ui: &mut Ui| primary_button(ui, &tr!("close")).clicked() || enter_pressed(ui);
    let (closed, escaped) = with_buttons(ctx, title, width, add_contents, close);
    !(closed || escaped)
}

pub fn about(ctx: &Context) -> bool {
    sheet(ctx, &tr!("about-title", version = env!("CARGO_PKG_VERSION")), 420.0, |ui| {
        for paragraph in
            [tr!("about-game"), tr!("about-licence"), tr!("about-art"), tr!("about-icons"), tr!("about-fonts")]
        {
            ui.add(Label::new(paragraph).selectable(!layout::uses_touch(ctx)));
        }
        // The downloads have them in a file beside the programs.
        #[cfg(target_arch = "wasm32")]
        if plain_button(ui, &tr!("about-licences")).clicked() {
            crate::platform::window::show_licences(&tr!("about-licences"), &tr!("close"));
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
                ui.add(Label::new(text).selectable(!layout::uses_touch(ctx)));
            })
        {
            self.0.pop_front();
        }
    }
}
