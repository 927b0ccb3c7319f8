//! The time and the date.

use std::time::Duration;

use egui::{Context, Id};
use jiff::civil::Date;

const PRETENDED_DATE: &str = "pretended date";

/// The time of this frame, since the window opened. It stands still while the window is hidden.
pub fn now(ctx: &Context) -> Duration {
    Duration::try_from_secs_f64(ctx.time()).unwrap_or_default()
}

/// Where the user is.
pub fn today(ctx: &Context) -> Date {
    if let Some(date) = ctx.data(|data| data.get_temp(Id::unique(PRETENDED_DATE))) {
        return date;
    }
    #[cfg(target_arch = "wasm32")]
    return super::script::today().parse().unwrap_or_default();
    #[cfg(not(target_arch = "wasm32"))]
    jiff::Zoned::now().date()
}

/// For tests, which must not depend on the day that they run.
pub fn pretend_today(ctx: &Context, date: Date) {
    ctx.data_mut(|data| data.insert_temp(Id::unique(PRETENDED_DATE), date));
}

/// Holds up a task. Never for the UI thread.
#[cfg(not(target_arch = "wasm32"))]
pub fn sleep(time: Duration) {
    std::thread::sleep(time);
}
