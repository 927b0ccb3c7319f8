//! A limit on how often something may happen.

use std::time::Duration;

/// Each use puts a moment further into the future, and there may be no use while that is too far ahead.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    each: Duration,
    most_ahead: Duration,
    paid_until: Duration,
}

impl Allowance {
    pub fn new(a_second: u32, at_once: u32) -> Self {
        let each = Duration::from_secs(1) / a_second;
        Self { each, most_ahead: each * at_once, paid_until: Duration::ZERO }
    }

    pub fn has_room(&self, now: Duration) -> bool {
        self.paid_until < now + self.most_ahead
    }

    /// It may go into debt, so that something costly is paid for afterwards.
    pub fn spend(&mut self, uses: f32, now: Duration) {
        self.paid_until = self.paid_until.max(now) + self.each.mul_f32(uses);
    }
}
