//! `--limit-ms`, which covers all the searches that one file needs.

use std::time::{Duration, Instant};

use llk_core::Budget;

/// A [`Budget`] gives each search its whole time. This gives each what the others have left.
pub struct Limit {
    budget: Budget,
    time: Duration,
}

/// The limit of one file, while it runs.
pub struct Countdown<'a> {
    limit: &'a Limit,
    start: Instant,
}

impl Limit {
    pub fn new(budget: Budget, time: Duration) -> Self {
        Self { budget, time }
    }

    pub fn start(&self) -> Countdown<'_> {
        Countdown { limit: self, start: Instant::now() }
    }
}

impl Countdown<'_> {
    pub fn left(&self) -> Budget {
        self.limit.budget.clone().with_time(self.limit.time.saturating_sub(self.start.elapsed()))
    }
}
