//! The page as the player's window.

use std::path::PathBuf;

use egui::Context;
use wasm_bindgen::prelude::*;

use super::script;

/// Wakes the player whenever the page has something for it.
pub fn listen(ctx: &Context) {
    let ctx = ctx.clone();
    script::on_news(Closure::<dyn Fn()>::new(move || ctx.request_repaint()).into_js_value());
}

/// A file that was dropped or chosen, a code that was typed in, or one in the address.
pub fn arrived_file(_: &Context) -> Option<PathBuf> {
    script::next_arrival().map(PathBuf::from)
}

/// A page may not read the clipboard unasked, so the browser asks `question`, and the answer arrives as a file.
pub fn ask_for_paste(_: &Context, question: &str) {
    script::ask_for_text(question);
}

pub fn set_title(_: &Context, title: &str) {
    script::set_title(title);
}

pub fn set_full_screen(_: &Context, is_wanted: bool) {
    script::set_full_screen(is_wanted);
}
