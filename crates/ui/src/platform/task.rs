//! Work on another thread, so that the UI thread never waits.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, TryRecvError};
use std::thread;

use egui::Context;
use llk_core::{Budget, Cancel};

use super::activity::Ticket;

/// Results that are on their way. The default has none.
///
/// Dropping or replacing a task cancels its budget, so a stale result can never arrive. A task that panics stops
/// running without a result, and [`Activity`](super::Activity) has the report.
pub struct Task<T> {
    results: Option<mpsc::Receiver<T>>,
    has_one_result: bool,
    cancel: Cancel,
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { results: None, has_one_result: true, cancel: Cancel::default() }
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
        let cancel = Cancel::default();
        // A searching thread may hold 56 MB, and one more would take the window's own core.
        let budget = Budget::default().with_cancel(cancel.clone()).with_threads(NonZeroUsize::MIN);
        let (ctx, ticket) = (ctx.clone(), Ticket::new(ctx));
        thread::spawn(move || {
            ticket.run(|| work(budget, &|result| sender.send(result).inspect(|()| ctx.request_repaint()).is_ok()));
            drop(sender);
            ctx.request_repaint();
        });
        Self { results: Some(results), has_one_result: false, cancel }
    }

    /// For a result that some other thread will send.
    pub(super) fn awaiting(result: mpsc::Receiver<T>) -> Self {
        Self { results: Some(result), has_one_result: true, cancel: Cancel::default() }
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
