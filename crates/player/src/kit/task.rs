//! Work on another thread, so that the UI thread never waits.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use egui::{Context, Id};
use llk_core::{Budget, Cancel};

/// Counts the tasks that were ever started. Each running task holds a clone.
#[derive(Clone, Default)]
pub(super) struct Running(Arc<AtomicUsize>);

impl Running {
    pub fn start(ctx: &Context) -> Self {
        let running = running(ctx);
        running.0.fetch_add(1, Ordering::Relaxed);
        running
    }
}

fn running(ctx: &Context) -> Running {
    ctx.data_mut(|data| data.get_temp_mut_or_default::<Running>(Id::NULL).clone())
}

/// Whether any task of this window is still at work.
pub fn is_busy(ctx: &Context) -> bool {
    // The context holds one, and this call another.
    Arc::strong_count(&running(ctx).0) > 2
}

/// How many tasks this window has started.
pub fn started(ctx: &Context) -> usize {
    running(ctx).0.load(Ordering::Relaxed)
}

/// A result that is on its way. Dropping the task cancels its budget, so a stale result can never arrive.
pub struct Task<T> {
    results: mpsc::Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(ctx: &Context, work: impl FnOnce(Budget) -> T + Send + 'static) -> Self {
        Self::stream(ctx, |budget, send| {
            send(work(budget));
        })
    }

    /// For work with several results. `send` returns false once nobody is listening.
    pub fn stream(ctx: &Context, work: impl FnOnce(Budget, &dyn Fn(T) -> bool) + Send + 'static) -> Self {
        let (sender, results) = mpsc::channel();
        let cancel = Cancel::default();
        // A searching thread may hold 56 MB, and one more would take the window's own core.
        let budget = Budget::default().with_cancel(cancel.clone()).with_threads(NonZeroUsize::MIN);
        let (ctx, running) = (ctx.clone(), Running::start(ctx));
        thread::spawn(move || {
            work(budget, &|result| sender.send(result).inspect(|()| ctx.request_repaint()).is_ok());
            drop(running);
        });
        Self { results, cancel }
    }

    pub fn poll(&self) -> Option<T> {
        self.results.try_recv().ok()
    }
}

/// Takes the result of a finished task, and empties its slot.
pub fn finished<T: Send + 'static>(slot: &mut Option<Task<T>>) -> Option<T> {
    let result = slot.as_ref()?.poll()?;
    *slot = None;
    Some(result)
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
