//! A spinner on standard error, when that is a terminal and the work takes long.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Quick work shows nothing.
const DELAY: Duration = Duration::from_millis(400);

static SPINNER: OnceLock<ProgressBar> = OnceLock::new();

pub fn start() {
    if !io::stderr().is_terminal() {
        return;
    }
    let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    let spinner = SPINNER.get_or_init(|| ProgressBar::hidden().with_style(style).with_message("working"));
    thread::spawn(|| {
        thread::sleep(DELAY);
        spinner.set_draw_target(ProgressDrawTarget::stderr());
        spinner.enable_steady_tick(Duration::from_millis(100));
    });
}

/// `name` must be printable.
pub fn working_on(name: &str) {
    if let Some(spinner) = SPINNER.get() {
        spinner.inc(1);
        spinner.set_message(format!("file {}: {name}", spinner.position()));
    }
}

/// Takes the spinner off the screen while `print` runs.
pub fn hidden<T>(print: impl FnOnce() -> T) -> T {
    match SPINNER.get() {
        Some(spinner) => spinner.suspend(print),
        None => print(),
    }
}

pub fn finish() {
    if let Some(spinner) = SPINNER.get() {
        spinner.finish_and_clear();
    }
}
