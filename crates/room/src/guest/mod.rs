//! A guest's side of a room. It has no sockets and no clock: `now` is the time since any fixed moment.

mod outbox;

use std::sync::Arc;
use std::time::Duration;

use llk_core::results::{Attempt, AttemptData, PlayerResult};
use llk_core::{Game, Level};
use outbox::Outbox;

use crate::allowance::Allowance;
use crate::levels::Levels;
use crate::limits::{MESSAGES_A_SECOND, MESSAGES_AT_ONCE, PULSE, SILENCE};
use crate::protocol::{self, Identity, News, Place, RaceDeal, Refusal, Request, VERSION};
use crate::view::{GuestId, LiveView, Stage, Standing};

/// That of a pack file.
const MOST_TEXT_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// The host has not answered since this time. The guest keeps trying.
    Missing {
        since: Duration,
    },
    Joined,
    Refused(Refusal),
}

/// What the guest asks of its socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    /// In the place of any that there is.
    Connect,
    Send(Vec<u8>),
    Disconnect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Socket {
    None { retry_at: Duration },
    Opening,
    Open,
}

/// When something that has been asked for is to be asked for again.
#[derive(Default)]
struct Timers {
    hello: Duration,
    levels: Duration,
    deal: Duration,
    pulse: Duration,
}

/// Returns whether it is time, and then sets it again.
fn is_due(timer: &mut Duration, now: Duration) -> bool {
    let is_due = now >= *timer;
    if is_due {
        *timer = now + PULSE;
    }
    is_due
}

pub struct Guest {
    identity: Identity,
    link: Link,
    socket: Socket,
    heard_at: Duration,
    timers: Timers,
    /// A little less than the host allows.
    allowance: Allowance,
    id: Option<GuestId>,
    /// As much of it as has come, and its whole length.
    text: (Vec<u8>, usize),
    levels: Option<Arc<Levels>>,
    live: LiveView,
    deal: Option<RaceDeal>,
    outbox: Outbox,
    revision: u64,
    ready_after: Option<u32>,
    gave_up_in: Option<u32>,
}

impl Guest {
    pub fn new(identity: Identity, now: Duration) -> Self {
        Self {
            identity,
            link: Link::Missing { since: now },
            socket: Socket::None { retry_at: now },
            heard_at: now,
            timers: Timers::default(),
            allowance: Allowance::new(MESSAGES_A_SECOND - 1, MESSAGES_AT_ONCE / 2),
            id: None,
            text: (Vec::new(), 0),
            levels: None,
            live: LiveView::default(),
            deal: None,
            outbox: Outbox::default(),
            revision: 0,
            ready_after: None,
            gave_up_in: None,
        }
    }

    pub fn name(&self) -> &str {
        &self.identity.name
    }

    pub fn link(&self) -> Link {
        self.link
    }

    /// `None` until they have been handed over by [`Self::take_levels`].
    pub fn levels(&self) -> Option<&Arc<Levels>> {
        self.levels.as_ref()
    }

    /// The text of the levels, once, when all of it has come. Reading it may take a while.
    pub fn take_text(&mut self) -> Option<Vec<u8>> {
        let (text, length) = &mut self.text;
        (*length > 0 && text.len() == *length).then(|| {
            *length = 0;
            std::mem::take(text)
        })
    }

    pub fn take_levels(&mut self, levels: Arc<Levels>) {
        self.levels = Some(levels);
    }

    pub fn live(&self) -> &LiveView {
        &self.live
    }

    pub fn standing(&self) -> Option<&Standing> {
        self.live.view.standing(self.id?)
    }

    /// The place of the race that is running, its level as it was dealt, and the seed of its bombs and shuffles.
    pub fn race_deal(&self) -> Option<(Place, Level, u64)> {
        let race = self.live.view.race?;
        let deal = self.deal.as_ref().filter(|deal| deal.round == race.round)?;
        let (board, mut dealt) = (Level::from_ron(&deal.board).ok()?, self.levels()?.get(race.level)?.whole.clone());
        (dealt.grid, dealt.solution) = (board.grid, board.solution);
        Some((Place { level: race.level, round: Some(race.round) }, dealt, deal.seed))
    }

    /// It changes when the host has something that was played in another window, so that the game in hand is stale.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Where the last attempt was made.
    pub fn last_place(&self) -> Option<Place> {
        self.outbox.attempts().next_back().map(|(place, _)| place)
    }

    /// The last attempt at `place`, paused.
    pub fn resume(&self, place: Place, seed: u64) -> Option<Game> {
        let (_, data) = self.outbox.attempts().rfind(|(at, _)| *at == place)?;
        let mut level = self.levels()?.get(place.level)?.whole.clone();
        if let Some((_, dealt, _)) = self.race_deal().filter(|(at, ..)| *at == place) {
            level.solution = dealt.solution;
        }
        data.replay(&level, seed)
    }

    /// Takes note of a game, to be sent on.
    pub fn note(&mut self, place: Place, game: &Game, now: Duration) {
        let level = self.levels().and_then(|levels| levels.get(place.level)).filter(|_| Attempt::has_begun(game, now));
        if let Some(data) = level.and_then(|level| AttemptData::of(&level.whole, game, now)) {
            self.outbox.note(place, data);
        }
    }

    /// The attempts of which the host lacks something. They have to outlast a reload.
    pub fn unsent(&self) -> impl Iterator<Item = (Place, &AttemptData)> {
        self.outbox.unsent()
    }

    /// Takes up an attempt that was [unsent](Self::unsent) when the program last ran.
    pub fn take_up(&mut self, place: Place, data: AttemptData) {
        self.outbox.note(place, data);
    }

    /// Whether the host lacks something that has been played.
    pub fn has_unsent(&self) -> bool {
        self.outbox.has_unsent()
    }

    /// All that this guest has played in the room. This replays it.
    pub fn result(&self) -> Option<PlayerResult> {
        let levels = self.levels()?;
        let checked =
            |(place, data): (Place, &AttemptData)| Attempt::checked(&levels.get(place.level)?.played, data.clone());
        let attempts = self.outbox.attempts().filter_map(checked).map(Arc::new);
        Some(PlayerResult::new(&levels.edition, self.identity.sender, &self.identity.name, attempts))
    }

    fn round(&self) -> Option<u32> {
        self.live.view.race.map(|race| race.round)
    }

    pub fn is_ready(&self) -> bool {
        self.ready_after.is_some() && self.ready_after == self.round()
    }

    pub fn set_ready(&mut self, is_ready: bool) {
        self.ready_after = self.round().filter(|_| is_ready);
        self.timers.pulse = Duration::ZERO;
    }

    pub fn give_up(&mut self) {
        self.gave_up_in = self.round();
        self.timers.pulse = Duration::ZERO;
    }

    /// The last words of a guest who leaves on purpose, so that no race waits for them.
    pub fn farewell(&self) -> Vec<u8> {
        protocol::encode(&Request::Leave)
    }

    /// Tries again after a refusal.
    pub fn rejoin(&mut self, now: Duration) {
        (self.link, self.socket) = (Link::Missing { since: now }, Socket::None { retry_at: now });
    }

    pub fn socket_opened(&mut self, now: Duration) {
        (self.socket, self.heard_at, self.timers) = (Socket::Open, now, Timers::default());
    }

    pub fn socket_closed(&mut self, now: Duration) {
        self.socket = Socket::None { retry_at: now + PULSE / 2 };
        if self.link == Link::Joined {
            self.link = Link::Missing { since: now };
        }
    }

    pub fn receive(&mut self, message: &[u8], now: Duration) {
        self.heard_at = now;
        match protocol::decode(message).unwrap_or(News::Refused(Refusal::OtherRelease)) {
            News::Refused(refusal) => self.link = Link::Refused(refusal),
            News::Welcome { you, text_length, attempts } if matches!(self.link, Link::Missing { .. }) => {
                if self.id.replace(you).is_none() {
                    self.text.1 = text_length.min(MOST_TEXT_BYTES);
                }
                self.revision += u64::from(self.outbox.reconcile(attempts));
                self.link = Link::Joined;
            }
            News::Levels { from, piece } if from == self.text.0.len() && from + piece.len() <= self.text.1 => {
                self.text.0.extend(piece);
                self.timers.levels = now;
            }
            News::Deal(deal) if Some(deal.round) == self.round() => self.deal = Some(deal),
            News::Have { id, deeds, tenths, is_final } => self.outbox.confirm(id, (deeds, tenths), is_final, now),
            News::View(mut view) => {
                // A host is a stranger too.
                for standing in &mut view.standings {
                    standing.name = llk_core::results::clean_name(&standing.name);
                }
                self.live.take(view, now);
            }
            News::Progress { serial, pairs } => self.live.take_progress(serial, &pairs),
            News::Welcome { .. } | News::Levels { .. } | News::Deal(_) | News::Busy => {}
        }
    }

    /// What is to be done now. To be called after anything has happened, and at least a few times a second.
    pub fn errands(&mut self, now: Duration) -> Vec<Errand> {
        let is_refused = matches!(self.link, Link::Refused(_));
        match self.socket {
            Socket::None { retry_at } if now >= retry_at && !is_refused => {
                (self.socket, self.heard_at) = (Socket::Opening, now);
                vec![Errand::Connect]
            }
            Socket::None { .. } => Vec::new(),
            _ if is_refused || now >= self.heard_at + SILENCE => {
                self.socket_closed(now);
                vec![Errand::Disconnect]
            }
            Socket::Opening => Vec::new(),
            Socket::Open => std::iter::from_fn(|| self.next_message(now)).map(Errand::Send).collect(),
        }
    }

    fn next_message(&mut self, now: Duration) -> Option<Vec<u8>> {
        if !self.allowance.has_room(now) {
            return None;
        }
        let (request, tiles) = self.next_request(now)?;
        self.allowance.spend(protocol::cost(&request, tiles), now);
        Some(protocol::encode(&request))
    }

    /// With the tiles of the board that it is about.
    fn next_request(&mut self, now: Duration) -> Option<(Request, usize)> {
        if self.link != Link::Joined {
            let hello = Request::Hello { version: VERSION, identity: self.identity.clone() };
            return is_due(&mut self.timers.hello, now).then_some((hello, 0));
        }
        if let Some((place, part)) = self.outbox.next_part(now) {
            let level = self.levels().and_then(|levels| levels.get(place.level));
            return Some((Request::Played(part), level.map_or(0, |level| level.whole.grid.tile_count())));
        }
        if self.text.0.len() < self.text.1 && is_due(&mut self.timers.levels, now) {
            return Some((Request::Levels { from: self.text.0.len() }, 0));
        }
        if let Some(race) = self.live.view.race.filter(|race| matches!(race.stage, Stage::Running { .. }))
            && self.deal.as_ref().is_none_or(|deal| deal.round != race.round)
            && is_due(&mut self.timers.deal, now)
        {
            return Some((Request::Deal { round: race.round }, 0));
        }
        // Moves that arrive after it would not count.
        let gave_up_in = self.gave_up_in.filter(|_| !self.outbox.is_sending());
        is_due(&mut self.timers.pulse, now).then_some((Request::Pulse { ready_after: self.ready_after, gave_up_in }, 0))
    }
}
