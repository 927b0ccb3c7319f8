//! Telling everyone what has changed, in as few bytes as will do.

use std::time::Duration;

use crate::limits::PULSE;
use crate::protocol::News;
use crate::view::{Stage, View};

#[derive(Default)]
pub struct Teller {
    /// What everyone has been told, but for its clock.
    told: View,
    whole_told_at: Duration,
}

fn stop_clock(view: &mut View) {
    if let Some(Stage::Running { clock_ms }) = view.race.as_mut().map(|race| &mut race.stage) {
        *clock_ms = 0;
    }
}

impl Teller {
    pub fn serial(&self) -> u64 {
        self.told.serial
    }

    /// The next news is the whole view.
    pub fn forget(&mut self) {
        self.told = View { serial: self.told.serial, is_locked: !self.told.is_locked, ..View::default() };
    }

    /// `view` has the serial of the last news.
    pub fn news(&mut self, mut view: View, now: Duration) -> Option<News> {
        let mut pairs = Vec::new();
        for (told, standing) in self.told.standings.iter_mut().zip(&view.standings) {
            if let Some((told, lane)) = told.lane.as_mut().zip(standing.lane).filter(|(a, b)| a.pairs != b.pairs) {
                told.pairs = lane.pairs;
                pairs.push((standing.id, lane.pairs));
            }
        }
        let mut stopped = view.clone();
        stop_clock(&mut stopped);
        let is_whole_due = stopped != self.told || now >= self.whole_told_at + PULSE;
        if !is_whole_due && pairs.is_empty() {
            return None;
        }
        view.serial += 1;
        self.told = View { serial: view.serial, ..stopped };
        if !is_whole_due {
            return Some(News::Progress { serial: view.serial, pairs });
        }
        self.whole_told_at = now;
        Some(News::View(view))
    }
}
