//! Every use of threads. Nothing here depends on one starting, so a search also runs in a web worker, where none can.

use std::num::NonZeroUsize;
use std::thread;

/// How many threads can run at once: one where the platform does not say.
pub(crate) fn available() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// Runs `own` on this thread and `helper(1)`, `helper(2)`, … on others, `threads` in all, and waits for them.
/// Returns the result of `own`, and those of the helpers.
pub(crate) fn side_by_side<T: Send>(
    threads: usize,
    own: impl FnOnce() -> T,
    helper: impl Fn(usize) -> T + Sync,
) -> (T, Vec<T>) {
    if threads <= 1 {
        return (own(), Vec::new());
    }
    thread::scope(|scope| {
        let helper = &helper;
        // A thread that cannot be started is only help that is missed.
        let start = |number| thread::Builder::new().spawn_scoped(scope, move || helper(number)).ok();
        let started: Vec<_> = (1..threads).filter_map(start).collect();
        let result = own();
        let joined =
            started.into_iter().map(|handle| handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        (result, joined.collect())
    })
}

/// Frees something large without waiting for it. Even a search on one thread needs this to stop in time.
pub(crate) fn discard(value: impl Send + 'static) {
    // If no thread can start, the value is freed here after all.
    let _ = thread::Builder::new().spawn(move || drop(value));
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    /// Reports the thread that frees it.
    struct Witness(mpsc::Sender<thread::ThreadId>);

    impl Drop for Witness {
        fn drop(&mut self) {
            self.0.send(thread::current().id()).unwrap();
        }
    }

    #[test]
    fn one_thread_has_no_helpers() {
        assert_eq!(side_by_side(1, || 0, |number| number), (0, vec![]));
        assert_eq!(side_by_side(3, || 0, |number| number), (0, vec![1, 2]));
    }

    #[test]
    fn what_is_discarded_is_freed_on_another_thread() {
        let (sender, receiver) = mpsc::channel();
        discard(Witness(sender));
        assert_ne!(receiver.recv().unwrap(), thread::current().id());
    }
}
