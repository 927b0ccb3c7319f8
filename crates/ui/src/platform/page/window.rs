//! The page as the player's window.

use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

use egui::Context;
use wasm_bindgen::prelude::*;

use super::script;
use super::task::Task;
use super::text_dialog::TextDialog;

/// Wakes the player whenever the page has something for it.
pub fn listen(ctx: &Context) {
    let ctx = ctx.clone();
    script::on_news(Closure::<dyn Fn()>::new(move || ctx.request_repaint()).into_js_value());
}

/// A file that was dropped or chosen.
pub fn arrived_file(_: &Context) -> Option<PathBuf> {
    script::next_file().map(PathBuf::from)
}

/// What was pasted into the dialog of [`ask_for_paste`], or a code in the address.
pub fn arrived_text() -> Option<String> {
    script::next_text()
}

/// A page may not read the clipboard unasked, so it shows a field to paste into.
pub fn ask_for_paste(_: &Context, dialog: &TextDialog) {
    script::ask_for_text(&dialog.title, &dialog.note, &dialog.accept, &dialog.cancel);
}

/// The result is whether `text` is on the clipboard. Where the browser refuses that, `dialog` shows it to be copied.
#[expect(clippy::needless_pass_by_value, reason = "the desktop hands it on")]
pub fn copy(ctx: &Context, text: String, dialog: &TextDialog) -> Task<bool> {
    let (sender, result) = mpsc::channel();
    let ctx = ctx.clone();
    let done = Closure::once_into_js(move |is_copied: bool| {
        if sender.send(is_copied).is_ok() {
            ctx.request_repaint();
        }
    });
    script::copy(&text, &dialog.title, &dialog.note, &dialog.accept, &dialog.cancel, done);
    Task::awaiting(result)
}

/// Hands a file to the browser, which saves it.
pub fn download(name: &str, bytes: &[u8]) {
    script::download(name, bytes);
}

pub fn show_licences(title: &str, close: &str) {
    script::show_licences(title, close);
}

/// Whether another tab has changed the stored files, or the user has come back from one.
pub fn may_have_missed_changes(ctx: &Context) -> bool {
    script::take_news_of_files() || ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true)))
}

/// When a dialog or another page covered the game, or it could no longer be drawn. No frame may have run since.
pub fn take_interruption() -> Option<Duration> {
    Duration::try_from_secs_f64(script::take_interruption()? / 1000.0).ok()
}

/// `None` where there is no full screen.
pub fn is_full_screen(_: &Context) -> Option<bool> {
    script::is_full_screen()
}

pub fn set_title(_: &Context, title: &str) {
    script::set_title(title);
}

pub fn set_full_screen(_: &Context, is_wanted: bool) {
    script::set_full_screen(is_wanted);
}
