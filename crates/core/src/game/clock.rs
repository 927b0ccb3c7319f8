//! A stopwatch that is told the time.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    pub fn stopped_at(elapsed: Duration) -> Self {
        Self { banked: elapsed, running_since: None }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(&self, now: Duration) -> Duration {
        self.banked.saturating_add(self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since)))
    }

    pub fn advance(&mut self, time: Duration) {
        self.banked = self.banked.saturating_add(time);
    }

    pub fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Duration) {
        *self = Self::stopped_at(self.elapsed(now));
    }
}

pub(super) fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
