//! The one task that has the room. Everything reaches it as an event, and it waits for no guest.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use llk_core::format::SaveError;
use llk_core::solver::Cancel;
use llk_core::{Budget, Level};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, watch};

use super::saving::Saver;
use crate::host::{Connection, Output, Room};
use crate::limits::{MOST_BYTES_WAITING, TICK};
use crate::protocol;
use crate::view::View;

const SAVE_EVERY: Duration = Duration::from_secs(1);
const DEAL_TIME: Duration = Duration::from_secs(20);

/// What the host's own screen shows.
#[derive(Clone, Debug, Default)]
pub struct Status {
    pub view: View,
    /// How often the results have been written.
    pub saves: u64,
    /// Why they could not be, the last time.
    pub save_error: Option<Arc<SaveError>>,
}

/// A message, with its share of what may wait for a guest.
pub type Letter = (Bytes, OwnedSemaphorePermit);

pub enum Event {
    Connected(Connection, mpsc::UnboundedSender<Letter>),
    Message(Connection, Bytes),
    Gone(Connection),
    Dealt { round: u32, dealt: Option<Box<Level>>, seed: u64 },
}

/// Dropping it closes the connection.
struct Mailbox {
    letters: mpsc::UnboundedSender<Letter>,
    room_left: Arc<Semaphore>,
}

pub struct Hub {
    pub room: Room,
    opened: Instant,
    mailboxes: HashMap<Connection, Mailbox>,
    events: mpsc::Sender<Event>,
    saver: Saver,
    saved_at: Duration,
    is_save_due: bool,
    dealing: Cancel,
    status: watch::Sender<Status>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Hub {
    pub fn new(
        room: Room,
        events: mpsc::Sender<Event>,
        saver: Saver,
        status: watch::Sender<Status>,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> Self {
        let (opened, mailboxes, dealing) = (Instant::now(), HashMap::new(), Cancel::default());
        Self {
            room,
            opened,
            mailboxes,
            events,
            saver,
            saved_at: Duration::ZERO,
            is_save_due: false,
            dealing,
            status,
            wake,
        }
    }

    pub fn take(&mut self, event: Event) {
        let now = self.opened.elapsed();
        match event {
            Event::Connected(connection, letters) => {
                let room_left = Arc::new(Semaphore::new(MOST_BYTES_WAITING));
                self.mailboxes.insert(connection, Mailbox { letters, room_left });
                self.room.connect(connection, now);
            }
            Event::Message(connection, message) => self.room.receive(connection, &message, now),
            Event::Gone(connection) => self.room.disconnect(connection),
            Event::Dealt { round, dealt, seed } => self.room.take_deal(round, dealt.as_deref(), seed, now),
        }
        self.carry_out();
    }

    pub fn ticks() -> tokio::time::Interval {
        let mut ticks = tokio::time::interval(TICK);
        ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        ticks
    }

    pub fn tick(&mut self) {
        let now = self.opened.elapsed();
        let has_news = self.room.tick(now);
        self.carry_out();
        if has_news {
            self.status.send_modify(|status| status.view = self.room.view(now));
            (self.wake)();
        }
        if std::mem::take(&mut self.is_save_due) || now >= self.saved_at + SAVE_EVERY {
            self.saved_at = now;
            self.saver.save(self.room.take_changed_results());
        }
    }

    fn carry_out(&mut self) {
        let mut clogged = Vec::new();
        for output in self.room.take_outputs() {
            match output {
                Output::Send(connections, news) => {
                    let message = Bytes::from(protocol::encode(&news));
                    clogged.extend(connections.into_iter().filter(|connection| !self.post(*connection, &message)));
                }
                Output::Close(connection) => drop(self.mailboxes.remove(&connection)),
                Output::Deal { round, level } => self.start_dealing(round, level),
                Output::Save => self.is_save_due = true,
            }
        }
        for connection in clogged {
            self.mailboxes.remove(&connection);
            self.room.disconnect(connection);
        }
    }

    /// Returns whether the guest has room for it.
    fn post(&self, connection: Connection, message: &Bytes) -> bool {
        /// What a letter takes beside its message.
        const ENVELOPE_BYTES: u32 = 64;
        let Some(Mailbox { letters, room_left }) = self.mailboxes.get(&connection) else { return false };
        let share = Arc::clone(room_left).try_acquire_many_owned(message.len() as u32 + ENVELOPE_BYTES);
        share.is_ok_and(|share| letters.send((message.clone(), share)).is_ok())
    }

    fn start_dealing(&mut self, round: u32, level: usize) {
        std::mem::take(&mut self.dealing).cancel();
        let budget = Budget::default().with_time(DEAL_TIME).with_cancel(self.dealing.clone());
        let (levels, events) = (Arc::clone(self.room.levels()), self.events.clone());
        std::thread::spawn(move || {
            let dealt = levels.get(level).and_then(|level| llk_core::deal(&level.whole, rand::random(), &budget).ok());
            // The room may have closed meanwhile.
            let _ = events.blocking_send(Event::Dealt { round, dealt: dealt.map(Box::new), seed: rand::random() });
        });
    }

    /// Tells the guests, and hands the last results to the saver, which it returns.
    pub fn close(mut self) -> Saver {
        self.dealing.cancel();
        self.room.close();
        self.carry_out();
        self.saver.save(self.room.take_changed_results());
        self.saver
    }
}
