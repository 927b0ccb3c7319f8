//! A guest's own attempts, and how much of each the host has.

use std::time::Duration;

use llk_core::results::AttemptData;

use crate::limits::{MOST_DEEDS_OF_A_MESSAGE, MOST_MESSAGE_BYTES, PULSE};
use crate::protocol::{Part, Place};

/// How many deeds, and how much playing time. `None` is nothing at all, not even the deal.
type Extent = Option<(usize, u32)>;

struct Own {
    place: Place,
    data: AttemptData,
    sent: Extent,
    confirmed: Extent,
    /// When what is unconfirmed counts as lost.
    due: Duration,
    /// The host takes no more of it.
    is_final: bool,
}

fn extent_of(data: &AttemptData) -> Extent {
    Some((data.deeds.len(), data.tenths))
}

impl Own {
    fn new(place: Place, data: AttemptData, at_host: Extent) -> Self {
        Self { place, data, sent: at_host, confirmed: at_host, due: Duration::ZERO, is_final: false }
    }

    fn next_part(&mut self, now: Duration) -> Option<Part> {
        if self.sent > self.confirmed && now >= self.due {
            self.sent = self.confirmed;
        }
        if self.is_final || self.sent >= extent_of(&self.data) {
            return None;
        }
        if self.sent <= self.confirmed {
            self.due = now + PULSE;
        }
        let from = self.sent.map_or(0, |(deeds, _)| deeds);
        // The deal of the largest board takes a quarter of a message, and so does a shuffle of it.
        let mut weight = 0;
        let unsent = self.data.deeds[from..].iter().take(MOST_DEEDS_OF_A_MESSAGE).take_while(|deed| {
            weight += deed.weight();
            weight <= MOST_MESSAGE_BYTES / 2
        });
        let deeds: Vec<_> = unsent.cloned().collect();
        let tenths = if from + deeds.len() == self.data.deeds.len() { self.data.tenths } else { 0 };
        let opening = self.sent.is_none().then(|| (self.place, self.data.dealt.clone()));
        self.sent = Some((from + deeds.len(), tenths));
        Some(Part { id: self.data.id, opening, from, deeds, tenths })
    }
}

/// In the order in which they were made.
#[derive(Default)]
pub struct Outbox(Vec<Own>);

impl Outbox {
    pub fn attempts(&self) -> impl DoubleEndedIterator<Item = (Place, &AttemptData)> {
        self.0.iter().map(|own| (own.place, &own.data))
    }

    /// Those of which the host lacks something.
    pub fn unsent(&self) -> impl Iterator<Item = (Place, &AttemptData)> {
        self.0.iter().filter(|own| own.confirmed < extent_of(&own.data)).map(|own| (own.place, &own.data))
    }

    pub fn has_unsent(&self) -> bool {
        self.unsent().next().is_some()
    }

    /// Whether the host has yet to confirm something that it would take.
    pub fn is_sending(&self) -> bool {
        self.0.iter().any(|own| !own.is_final && own.confirmed < extent_of(&own.data))
    }

    pub fn note(&mut self, place: Place, data: AttemptData) {
        match self.0.iter_mut().find(|own| own.data.id == data.id) {
            Some(own) if data.deeds.starts_with(&own.data.deeds) => {
                own.data = AttemptData { tenths: data.tenths.max(own.data.tenths), ..data };
            }
            Some(_) => {}
            None => self.0.push(Own::new(place, data, None)),
        }
    }

    /// Starts afresh from what the host has. Returns whether that has something new, which was played in another window
    /// or before a reload. Where the two differ, the host's counts.
    pub fn reconcile(&mut self, at_host: Vec<(Place, AttemptData)>) -> bool {
        let (mut ours, mut has_news) = (std::mem::take(&mut self.0), false);
        for (place, theirs) in at_host {
            let own = ours.iter().position(|own| own.data.id == theirs.id).map(|index| ours.remove(index).data);
            let own = own.filter(|own| own.deeds.starts_with(&theirs.deeds));
            has_news |= own.is_none();
            let extent = extent_of(&theirs);
            self.0.push(Own::new(place, own.unwrap_or(theirs), extent));
        }
        self.0.extend(ours.into_iter().map(|own| Own::new(own.place, own.data, None)));
        has_news
    }

    pub fn confirm(&mut self, id: u64, (deeds, tenths): (usize, u32), is_final: bool, now: Duration) {
        let Some(own) = self.0.iter_mut().find(|own| own.data.id == id) else { return };
        own.is_final |= is_final;
        // Nothing is what the host has of an attempt that it does not know.
        let extent = Some((deeds, tenths)).filter(|&extent| extent != (0, 0) && deeds <= own.data.deeds.len());
        if extent > own.confirmed {
            (own.confirmed, own.sent, own.due) = (extent, own.sent.max(extent), now + PULSE);
        }
    }

    pub fn next_part(&mut self, now: Duration) -> Option<(Place, Part)> {
        self.0.iter_mut().find_map(|own| Some((own.place, own.next_part(now)?)))
    }
}
