//! The background work of one window: how much there is, and what has gone wrong in it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Context, Id};

#[derive(Default)]
struct Ledger {
    started: usize,
    running: usize,
    panics: Vec<String>,
}

/// Clones share one ledger.
#[derive(Clone, Default)]
pub struct Activity(Arc<Mutex<Ledger>>);

impl Activity {
    pub fn of(ctx: &Context) -> Self {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Self>(Id::NULL).clone())
    }

    pub fn is_busy(&self) -> bool {
        self.0.lock().running > 0
    }

    /// How many pieces of work were ever started.
    pub fn started(&self) -> usize {
        self.0.lock().started
    }

    pub(super) fn report_failure(&self, said: &str) {
        self.0.lock().panics.push(said.to_owned());
    }

    /// What each piece of work that has panicked since the last call said.
    pub fn take_panics(&self) -> Vec<String> {
        std::mem::take(&mut self.0.lock().panics)
    }
}

/// One piece of work. It counts as running until this is dropped.
pub(super) struct Ticket {
    ctx: Context,
    activity: Activity,
}

impl Ticket {
    pub fn new(ctx: &Context) -> Self {
        let activity = Activity::of(ctx);
        let mut ledger = activity.0.lock();
        ledger.started += 1;
        ledger.running += 1;
        drop(ledger);
        Self { ctx: ctx.clone(), activity }
    }

    /// `None` if `work` panics, which the window then hears of.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let payload = match panic::catch_unwind(AssertUnwindSafe(work)) {
            Ok(result) => return Some(result),
            Err(payload) => payload,
        };
        let said = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        self.activity.report_failure(said.unwrap_or_default());
        self.ctx.request_repaint();
        None
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.activity.0.lock().running -= 1;
    }
}
