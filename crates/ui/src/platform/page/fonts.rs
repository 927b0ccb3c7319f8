//! In a page eframe draws the letters that the built-in fonts lack with the browser's own, and the page brings its emoji.

pub(crate) mod typesetting;

use std::collections::HashMap;
use std::sync::LazyLock;

use egui::Context;
use wasm_bindgen::prelude::*;

use super::host::Host;

#[wasm_bindgen(js_namespace = faces)]
extern "C" {
    /// A line for each emoji that the export put into the page: its text, a tab and its SVG.
    #[wasm_bindgen(js_name = carriedEmoji)]
    fn carried_emoji() -> String;
}

pub fn install(_: &Context, _: &Host) {}

/// The SVG of an emoji, spelt without selectors. All of them are 8 MB, so a page has only its levels' own.
pub fn twemoji(spelling: &str) -> Option<&'static str> {
    static LINES: LazyLock<String> = LazyLock::new(carried_emoji);
    static CARRIED: LazyLock<HashMap<&str, &str>> =
        LazyLock::new(|| LINES.lines().filter_map(|line| line.split_once('\t')).collect());
    CARRIED.get(spelling).copied()
}
