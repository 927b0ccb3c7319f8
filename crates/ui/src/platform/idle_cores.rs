//! Searching on several cores, while the window keeps its frames.

use std::num::NonZeroUsize;
use std::thread;

use llk_core::Budget;

/// Runs `search` with the threads that the window can spare. It waits, so it is for a [`Task`](super::Task).
pub fn on_idle_cores<T: Send>(budget: Budget, search: impl FnOnce(Budget) -> T + Send) -> T {
    // A thread cannot take its priority back, so the search gets one of its own.
    let search = || {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = if give_way_to_the_window() { cores } else { cores - 1 };
        search(budget.with_threads(NonZeroUsize::new(threads).unwrap_or(NonZeroUsize::MIN)))
    };
    thread::scope(|scope| scope.spawn(search).join()).unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Only Linux lowers the priority of this one thread, and of those that it starts. Returns whether it did.
fn give_way_to_the_window() -> bool {
    #[cfg(target_os = "linux")]
    return rustix::process::nice(10).is_ok();
    #[cfg(not(target_os = "linux"))]
    false
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_search_and_its_helpers_give_way_and_the_caller_does_not() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let before = niceness();
        let of_a_helper = on_idle_cores(Budget::default(), |_| thread::spawn(niceness).join().unwrap());
        assert_eq!((of_a_helper, niceness()), ((before + 10).min(19), before));
    }
}
