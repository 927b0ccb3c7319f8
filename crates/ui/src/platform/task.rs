//! Work on another thread, so that the UI thread never waits.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, TryRecvError};

use egui::Context;
use llk_core::Budget;
use llk_core::solver::Cancel;

use super::activity::Ticket;

/// A page has one thread. Its searches go to a worker as a [`Search`](super::Search), and all its other work is short.
fn start(work: impl FnOnce() + Send + 'static) {
    if cfg!(target_arch = "wasm32") {
        work();
    } else {
        std::thread::spawn(work);
    }
}

/// Results that are on their way. The default has none.
///
/// Dropping or replacing a task cancels its budget, so a stale result can never arrive. A task that panics stops
/// running without a result, and [`Activity`](super::Activity) has the report.
pub struct Task<T> {
    results: Option<mpsc::Receiver<T>>,
    has_one_result: bool,
    cancel: Cancel,
    /// Whatever must live for as long as the task does.
    #[cfg(target_arch = "wasm32")]
    held: Option<Box<dyn Send>>,
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self {
            results: None,
            has_one_result: true,
            cancel: Cancel::default(),
            #[cfg(target_arch = "wasm32")]
            held: None,
        }
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(ctx: &Context, work: impl FnOnce(Budget) -> T + Send + 'static) -> Self {
        let mut task = Self::stream(ctx, |budget, send| {
            send(work(budget));
        });
        task.has_one_result = true;
        task
    }

    /// For work with several results. `send` returns false once nobody is listening.
    pub fn stream(ctx: &Context, work: impl FnOnce(Budget, &dyn Fn(T) -> bool) + Send + 'static) -> Self {
        let (sender, results) = mpsc::channel();
        let mut task = Self::awaiting(results);
        task.has_one_result = false;
        // A searching thread may hold 56 MB, and one more would take the window's own core.
        let budget = Budget::default().with_cancel(task.cancel.clone()).with_threads(NonZeroUsize::MIN);
        let (ctx, ticket) = (ctx.clone(), Ticket::new(ctx));
        start(move || {
            ticket.run(|| work(budget, &|result| sender.send(result).inspect(|()| ctx.request_repaint()).is_ok()));
            drop(sender);
            ctx.request_repaint();
        });
        task
    }

    /// For a result that some other thread will send.
    pub(super) fn awaiting(result: mpsc::Receiver<T>) -> Self {
        let mut task = Self::default();
        task.results = Some(result);
        task
    }

    #[cfg(target_arch = "wasm32")]
    pub(super) fn holding(mut self, value: impl Send + 'static) -> Self {
        self.held = Some(Box::new(value));
        self
    }

    /// The next result, if it has come.
    pub fn poll(&mut self) -> Option<T> {
        let received = self.results.as_ref()?.try_recv();
        let has_ended = match received {
            Ok(_) => self.has_one_result,
            Err(error) => error == TryRecvError::Disconnected,
        };
        if has_ended {
            self.results = None;
        }
        received.ok()
    }

    /// Whether more may come, as of the last poll.
    pub fn is_running(&self) -> bool {
        self.results.is_some()
    }

    pub fn cancel(&mut self) {
        *self = Self::default();
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
