//! In a page eframe draws the letters that the built-in fonts lack with the browser's own.

use egui::Context;

use super::host::Host;

pub fn install(_: &Context, _: &Host) {}
