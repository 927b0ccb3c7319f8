//! How long a search may go on.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

use crate::threads;

/// Stops a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// The limits of a search. The default has none, and uses every core.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    time: Option<Duration>,
    threads: Option<NonZeroUsize>,
    cancel: Option<Cancel>,
}

impl Budget {
    /// Each call that is given the budget may take this long.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// With one thread, all searching is done on the caller's.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }

    /// At most one `part`th of the time, and at most `most`.
    pub(crate) fn with_share_of_time(self, part: u32, most: Duration) -> Self {
        Self { time: Some(self.time.map_or(most, |time| most.min(time / part))), ..self }
    }

    pub(crate) fn start(&self) -> Meter {
        Meter {
            deadline: self.time.and_then(|time| Instant::now().checked_add(time)),
            cancels: self.cancel.iter().cloned().collect(),
            threads: self.threads,
            spent: 0,
            allowed: u64::MAX,
            next_look: 0,
        }
    }
}

/// A search had to stop before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// Its share of steps is used up. This depends on nothing but the search itself.
    Steps,
    /// The time is up, or it was cancelled.
    Interrupted,
}

/// A running budget. It counts steps, each about the cost of looking at one tile.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    deadline: Option<Instant>,
    cancels: Vec<Cancel>,
    threads: Option<NonZeroUsize>,
    spent: u64,
    allowed: u64,
    next_look: u64,
}

impl Meter {
    /// Reading the clock costs several steps; this many take about 0.1 ms.
    const STEPS_BETWEEN_LOOKS: u64 = 5_000;

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.spent += steps as u64;
        if self.spent >= self.next_look {
            if self.cancels.iter().any(Cancel::is_cancelled) || self.deadline.is_some_and(|end| Instant::now() >= end) {
                return Err(Stop::Interrupted);
            }
            self.next_look = self.spent + Self::STEPS_BETWEEN_LOOKS;
        }
        if self.spent > self.allowed { Err(Stop::Steps) } else { Ok(()) }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// How many threads the search may use.
    pub fn threads(&self) -> usize {
        self.threads.map_or_else(threads::available, NonZeroUsize::get)
    }

    /// A meter for another thread, which also stops at `finished`.
    pub fn fork(&self, finished: &Cancel) -> Self {
        let mut fork = self.clone();
        fork.cancels.push(finished.clone());
        fork
    }

    /// Takes over the steps that a fork has spent.
    pub fn join(&mut self, fork: &Self) {
        self.spent = fork.spent;
    }

    /// Runs `work` for at most `steps`. `Ok(None)` means that they ran out, and that this meter has not.
    pub fn within<T>(
        &mut self,
        steps: u64,
        work: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        let outer = self.allowed;
        self.allowed = outer.min(self.spent.saturating_add(steps));
        let result = work(self);
        self.allowed = outer;
        match result {
            Err(Stop::Steps) if self.spent <= outer => Ok(None),
            other => other.map(Some),
        }
    }
}
