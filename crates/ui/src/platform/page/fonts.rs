//! In a page eframe draws the letters that the built-in fonts lack with the browser's own.

use std::sync::Arc;

use egui::Context;
use egui::epaint::text::FontProvider;

use super::host::Host;

pub fn providers() -> Vec<Arc<dyn FontProvider>> {
    Vec::new()
}

pub fn install(_: &Context, _: &Host) {}
