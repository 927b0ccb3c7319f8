//! Searches in web workers, so that the page never waits for one.

use std::sync::mpsc;
use std::time::Duration;

use egui::Context;
use llk_core::Budget;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::activity::Activity;
use super::script;
use super::task::Task;

/// Dropping it stops the worker, if it is still searching.
struct Running {
    number: u32,
}

impl Drop for Running {
    fn drop(&mut self) {
        script::cancel_search(self.number);
    }
}

pub(super) fn start<T: DeserializeOwned + Send + 'static>(
    ctx: &Context,
    search: &impl Serialize,
    time: Duration,
) -> Task<T> {
    let (sender, result) = mpsc::channel();
    let ctx = ctx.clone();
    let done = Closure::once_into_js(move |answer: Option<String>| {
        match answer.map(|answer| ron::from_str(&answer)) {
            // The task is still there, or this would have been cancelled.
            Some(Ok(found)) => _ = sender.send(found),
            _ => Activity::of(&ctx).report_failure("a web worker gave no answer"),
        }
        ctx.request_repaint();
    });
    let message = ron::to_string(&(search, time)).unwrap_or_default();
    let number = script::start_search(&message, done);
    Task::awaiting(result).holding(Running { number })
}

/// The worker's side.
pub(super) fn answer<S: DeserializeOwned, T: Serialize>(message: &str, run: fn(S, &Budget) -> T) -> Option<String> {
    let (search, time) = ron::from_str(message).ok()?;
    ron::to_string(&run(search, &Budget::default().with_time(time))).ok()
}
