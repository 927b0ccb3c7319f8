//! The first attempt at each day's level, which is the one that counts. A win's figures are among the records.

use std::collections::BTreeMap;

use jiff::civil::Date;
use llk_ui::stored::Stored;
use serde::{Deserialize, Serialize};

use crate::library::progress::{Progress, Record};
use crate::library::puzzle::RecordKey;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Attempt {
    /// It was begun after its day.
    is_late: bool,
    /// Unless the day has a record, it was given up.
    is_over: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempts {
    /// By date, as `2026-12-25`.
    days: BTreeMap<String, Attempt>,
}

impl Stored for Attempts {
    const FILE: &str = "daily.ron";
}

impl Attempts {
    /// An attempt is late or not by when it was first noted, and once it is over it stays so.
    pub fn note(&mut self, day: Date, today: Date, is_over: bool) {
        self.days.entry(day.to_string()).or_insert(Attempt { is_late: today > day, is_over }).is_over |= is_over;
    }

    pub fn merge(&mut self, other: Self) {
        for (day, attempt) in other.days {
            self.days.entry(day).or_insert(attempt).is_over |= attempt.is_over;
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Unplayed,
    Begun,
    Lost,
    Won { record: Record, is_late: bool },
}

/// Attempts and records, read together.
#[derive(Clone, Copy)]
pub struct Diary<'a> {
    pub attempts: &'a Attempts,
    pub progress: &'a Progress,
}

impl Diary<'_> {
    pub fn standing(self, day: Date) -> Standing {
        let date = day.to_string();
        let attempt = self.attempts.days.get(&date);
        match (self.progress.records.get(&RecordKey::of_day(&date)), attempt) {
            // A record without an attempt is from a release that offered only the day's own level.
            (Some(&record), _) => Standing::Won { record, is_late: attempt.is_some_and(|attempt| attempt.is_late) },
            (None, Some(Attempt { is_over: true, .. })) => Standing::Lost,
            (None, Some(_)) => Standing::Begun,
            (None, None) => Standing::Unplayed,
        }
    }

    /// Whether its first attempt can still be won.
    pub fn is_open(self, day: Date) -> bool {
        matches!(self.standing(day), Standing::Unplayed | Standing::Begun)
    }

    fn is_won_on_its_day(self, day: Date) -> bool {
        matches!(self.standing(day), Standing::Won { is_late: false, .. })
    }

    /// The days in a row that were won on the day. A streak that reaches yesterday lasts while today can be won.
    pub fn streak(self, today: Date) -> usize {
        let backwards = std::iter::successors(Some(today), |day| day.yesterday().ok());
        backwards.skip(self.is_open(today).into()).take_while(|&day| self.is_won_on_its_day(day)).count()
    }

    pub fn longest_streak(self) -> usize {
        let days: Vec<Date> = self.days_won().filter(|&day| self.is_won_on_its_day(day)).collect();
        days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next)).map(<[Date]>::len).max().unwrap_or(0)
    }

    /// From the earliest.
    pub fn days_won(self) -> impl Iterator<Item = Date> {
        self.progress.records.keys().filter_map(RecordKey::day)
    }
}
