//! The time and the date.

use std::time::Duration;

use egui::Context;

/// The time of this frame, since the window opened. It stands still while the window is hidden.
pub fn now(ctx: &Context) -> Duration {
    Duration::try_from_secs_f64(ctx.time()).unwrap_or_default()
}

/// As `2026-12-25`, where the user is.
pub fn today() -> String {
    #[cfg(target_arch = "wasm32")]
    return super::script::today();
    #[cfg(not(target_arch = "wasm32"))]
    jiff::Zoned::now().date().to_string()
}

/// Holds up a task. Never for the UI thread.
#[cfg(not(target_arch = "wasm32"))]
pub fn sleep(time: Duration) {
    std::thread::sleep(time);
}
