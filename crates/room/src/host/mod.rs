//! The rules of a room. It has no sockets, no threads and no clock: `now` is the time since any fixed moment.

mod seat;
mod series;
mod telling;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use llk_core::Level;
use llk_core::results::{PlayerResult, clean_name};
use seat::Seat;
use series::Series;
use telling::Teller;

use crate::allowance::Allowance;
use crate::levels::Levels;
use crate::limits::{MESSAGES_A_SECOND, MESSAGES_AT_ONCE, MOST_GUESTS, PIECE_BYTES, PULSE, REFUSALS_A_SECOND, SILENCE};
use crate::protocol::{self, Identity, News, Part, Refusal, Request, VERSION};
use crate::view::{GuestId, Standing, View};

/// Names one socket. No number is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Connection(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    OwnPace,
    Race { starts_when_ready: bool },
}

/// What the host can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Starts a race on the level of this index.
    Start(usize),
    StartNext,
    Rematch,
    End,
    /// Back to the lobby, with no points.
    NewSeries,
    /// Their results go too.
    Remove(GuestId),
    Lock(bool),
}

/// What the room asks of whoever runs it.
#[derive(Clone, Debug)]
pub enum Output {
    Send(Vec<Connection>, News),
    /// After what has been sent to it.
    Close(Connection),
    /// The answer is [`Room::take_deal`].
    Deal {
        round: u32,
        level: usize,
    },
    /// Take the [changed results](Room::take_changed_results) now, and not at the next regular time.
    Save,
}

struct Line {
    guest: Option<GuestId>,
    heard_at: Duration,
    messages: Allowance,
    refusals: Allowance,
    told_busy_at: Option<Duration>,
}

pub struct Room {
    levels: Arc<Levels>,
    /// `None` where everyone plays at their own pace.
    series: Option<Series>,
    lines: BTreeMap<Connection, Line>,
    seats: BTreeMap<GuestId, Seat>,
    seats_made: u32,
    removed_tokens: BTreeSet<u64>,
    /// Those whose results have yet to be taken out of the saved ones.
    removed_ids: Vec<GuestId>,
    is_locked: bool,
    teller: Teller,
    outputs: Vec<Output>,
}

impl Room {
    pub fn new(levels: Arc<Levels>, mode: Mode) -> Self {
        Self {
            levels,
            series: if let Mode::Race { starts_when_ready } = mode {
                Some(Series::new(starts_when_ready))
            } else {
                None
            },
            lines: BTreeMap::new(),
            seats: BTreeMap::new(),
            seats_made: 0,
            removed_tokens: BTreeSet::new(),
            removed_ids: Vec::new(),
            is_locked: false,
            teller: Teller::default(),
            outputs: Vec::new(),
        }
    }

    pub fn levels(&self) -> &Arc<Levels> {
        &self.levels
    }

    /// What the calls so far have led to.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    pub fn connect(&mut self, connection: Connection, now: Duration) {
        let messages = Allowance::new(MESSAGES_A_SECOND, MESSAGES_AT_ONCE);
        let refusals = Allowance::new(REFUSALS_A_SECOND, 5 * REFUSALS_A_SECOND);
        self.lines.insert(connection, Line { guest: None, heard_at: now, messages, refusals, told_busy_at: None });
    }

    /// The guest keeps their seat.
    pub fn disconnect(&mut self, connection: Connection) {
        if self.lines.remove(&connection).is_some() {
            self.outputs.push(Output::Close(connection));
        }
    }

    fn send(&mut self, connection: Connection, news: News) {
        self.outputs.push(Output::Send(vec![connection], news));
    }

    fn refuse(&mut self, connection: Connection, refusal: Refusal) {
        self.send(connection, News::Refused(refusal));
        self.disconnect(connection);
    }

    fn connection_of(&self, id: GuestId) -> Option<Connection> {
        self.lines.iter().find(|(_, line)| line.guest == Some(id)).map(|(&connection, _)| connection)
    }

    pub fn receive(&mut self, connection: Connection, message: &[u8], now: Duration) {
        let Some(line) = self.lines.get_mut(&connection) else { return };
        if !line.messages.has_room(now) {
            line.refusals.spend(1.0, now);
            if !line.refusals.has_room(now) {
                self.disconnect(connection);
            } else if line.told_busy_at.is_none_or(|told| now >= told + PULSE) {
                line.told_busy_at = Some(now);
                self.send(connection, News::Busy);
            }
            return;
        }
        if message.is_empty() {
            return line.messages.spend(1.0, now);
        }
        let Some(request) = protocol::decode(message) else { return self.refuse(connection, Refusal::Nonsense) };
        // Whoever has no seat must ask for one soon.
        if line.guest.is_some() {
            line.heard_at = now;
        }
        let guest = line.guest;
        let mut cost = protocol::cost(&request, self.tiles_of(&request, guest));
        match (request, guest) {
            (Request::Hello { version: VERSION, identity }, _) => self.greet(connection, &identity, guest, now),
            (Request::Hello { .. }, _) => self.refuse(connection, Refusal::OtherRelease),
            (_, None) => {}
            (Request::Levels { from }, Some(_)) => {
                let rest = self.levels.text().get(from..).unwrap_or_default();
                self.send(connection, News::Levels { from, piece: rest[..rest.len().min(PIECE_BYTES)].to_vec() });
            }
            (Request::Deal { round }, Some(_)) => {
                if let Some(deal) = self.series.as_ref().and_then(|series| series.deal(round)) {
                    self.send(connection, News::Deal(deal.clone()));
                }
            }
            (Request::Played(part), Some(id)) => cost += self.take_part(connection, id, &part, now),
            (Request::Pulse { ready_after, gave_up_in }, Some(id)) => self.take_pulse(id, ready_after, gave_up_in),
            (Request::Leave, Some(id)) => {
                self.take_pulse(id, None, self.series.as_ref().map(|series| series.round));
                self.disconnect(connection);
            }
        }
        if let Some(line) = self.lines.get_mut(&connection) {
            line.messages.spend(cost, now);
        }
    }

    /// Of the board that `request` is about.
    fn tiles_of(&self, request: &Request, guest: Option<GuestId>) -> usize {
        let Request::Played(part) = request else { return 0 };
        let place = guest.and_then(|id| self.seats.get(&id)?.place_of(part));
        place.and_then(|place| self.levels.get(place.level)).map_or(0, |level| level.whole.grid.tile_count())
    }

    fn greet(&mut self, connection: Connection, identity: &Identity, seated_as: Option<GuestId>, now: Duration) {
        let id = match seated_as.map_or_else(|| self.find_seat(identity), Ok) {
            Ok(id) => id,
            Err(refusal) => return self.refuse(connection, refusal),
        };
        let Some(seat) = self.seats.get_mut(&id) else { return };
        // A welcome may be long. The guest asks again.
        if seat.welcomed_at.is_some_and(|at| now < at + PULSE / 4) {
            return;
        }
        seat.welcomed_at = Some(now);
        let welcome = News::Welcome { you: id, text_length: self.levels.text().len(), attempts: seat.attempts() };
        if let Some(older) = self.connection_of(id).filter(|&older| older != connection) {
            self.refuse(older, Refusal::Elsewhere);
        }
        if let Some(line) = self.lines.get_mut(&connection) {
            (line.guest, line.heard_at) = (Some(id), now);
        }
        self.send(connection, welcome);
        self.teller.forget();
    }

    /// The guest's own from before, or a new one.
    fn find_seat(&mut self, identity: &Identity) -> Result<GuestId, Refusal> {
        if let Some((&id, _)) = self.seats.iter().find(|(_, seat)| seat.identity.token == identity.token) {
            return Ok(id);
        }
        let name = clean_name(&identity.name);
        let refusals = [
            (self.removed_tokens.contains(&identity.token), Refusal::Removed),
            (self.is_locked, Refusal::Locked),
            (self.seats.len() >= MOST_GUESTS, Refusal::Full),
            (name.is_empty(), Refusal::NoName),
            (
                self.seats.values().any(|seat| seat.identity.name.to_lowercase() == name.to_lowercase()),
                Refusal::NameTaken,
            ),
        ];
        if let Some((_, refusal)) = refusals.into_iter().find(|(applies, _)| *applies) {
            return Err(refusal);
        }
        self.seats_made += 1;
        self.seats.insert(GuestId(self.seats_made), Seat::new(Identity { name, ..*identity }));
        Ok(GuestId(self.seats_made))
    }

    fn take_pulse(&mut self, id: GuestId, ready_after: Option<u32>, gave_up_in: Option<u32>) {
        if let Some(seat) = self.seats.get_mut(&id) {
            seat.ready_after = ready_after;
        }
        if let Some((series, round)) = self.series.as_mut().zip(gave_up_in) {
            series.give_up(id, round);
        }
    }

    /// Returns what that has cost beyond the usual, in messages.
    fn take_part(&mut self, connection: Connection, id: GuestId, part: &Part, now: Duration) -> f32 {
        let Some(seat) = self.seats.get_mut(&id) else { return 0.0 };
        let can_be = |(place, kinds): &(protocol::Place, Vec<u16>)| match &self.series {
            Some(series) => series.can_hold(*place, kinds),
            None => place.round.is_none(),
        };
        let is_early =
            self.series.as_ref().zip(seat.place_of(part)).is_some_and(|(it, at)| it.is_counting_down(at, now));
        if is_early || !part.opening.as_ref().is_none_or(can_be) {
            let reply = seat.have(part.id, !is_early);
            self.send(connection, reply);
            return 0.0;
        }
        let taken = seat.take(part, &self.levels);
        if let Some((place, game)) = taken.game {
            if let Some(series) = &mut self.series {
                series.follow(id, place, game, now);
            }
            if game.board().is_won() {
                self.outputs.push(Output::Save);
            }
        }
        self.outputs.push(Output::Send(vec![connection], taken.reply));
        taken.replayed as f32 / 100.0
    }

    pub fn order(&mut self, order: Order) {
        let is_to_deal = match (order, &mut self.series) {
            (Order::Remove(id), _) => return self.remove(id),
            (Order::Lock(is_locked), _) => {
                self.is_locked = is_locked;
                return;
            }
            (_, None) => return,
            (Order::End, Some(series)) => return series.end(),
            (Order::NewSeries, Some(series)) => return series.return_to_lobby(),
            (Order::Start(level), Some(series)) => level < self.levels.count() && series.start(level),
            (Order::StartNext, Some(series)) => series.start_next(&self.levels),
            (Order::Rematch, Some(series)) => series.start(series.level),
        };
        if let Some(series) = self.series.as_ref().filter(|_| is_to_deal) {
            self.outputs.push(Output::Deal { round: series.round, level: series.level });
        }
    }

    fn remove(&mut self, id: GuestId) {
        let Some(seat) = self.seats.remove(&id) else { return };
        self.removed_tokens.insert(seat.identity.token);
        self.removed_ids.push(id);
        if let Some(series) = &mut self.series {
            series.forget(id);
        }
        if let Some(connection) = self.connection_of(id) {
            self.refuse(connection, Refusal::Removed);
        }
        self.outputs.push(Output::Save);
    }

    /// The answer to [`Output::Deal`]. `dealt` is `None` if no deal was found.
    pub fn take_deal(&mut self, round: u32, dealt: Option<&Level>, seed: u64, now: Duration) {
        if let Some(series) = &mut self.series
            && let Some(level) = self.levels.get(series.level)
        {
            series.take_deal(round, &level.whole, dealt, seed, now);
        }
    }

    /// To be called once each [`TICK`](crate::limits::TICK). Returns whether the guests were told anything.
    pub fn tick(&mut self, now: Duration) -> bool {
        let silent = self.lines.iter().filter(|(_, line)| now >= line.heard_at + SILENCE);
        for connection in silent.map(|(&connection, _)| connection).collect::<Vec<_>>() {
            self.disconnect(connection);
        }
        let here: Vec<GuestId> = self.lines.values().filter_map(|line| line.guest).collect();
        if let Some(series) = &mut self.series {
            for &id in &here {
                series.enter(id, now);
            }
            series.advance(now);
            let are_ready = here.len() >= 2 && here.iter().all(|id| self.seats[id].ready_after == Some(series.round));
            if series.starts_when_ready && are_ready {
                self.order(Order::StartNext);
            }
        }
        let Some(news) = self.teller.news(self.view(now), now) else { return false };
        let seated = self.lines.iter().filter(|(_, line)| line.guest.is_some());
        self.outputs.push(Output::Send(seated.map(|(&connection, _)| connection).collect(), news));
        true
    }

    pub fn view(&self, now: Duration) -> View {
        let here: BTreeSet<GuestId> = self.lines.values().filter_map(|line| line.guest).collect();
        let series = self.series.as_ref();
        let standing = |(&id, seat): (&GuestId, &Seat)| Standing {
            id,
            name: seat.identity.name.clone(),
            is_here: here.contains(&id),
            is_ready: series.is_some_and(|series| seat.ready_after == Some(series.round)),
            levels_won: seat.levels_won(),
            points: series.map_or(0, |series| series.points(id)),
            lane: series.and_then(|series| series.lane(id)),
        };
        View {
            serial: self.teller.serial(),
            race: series.map(|series| series.race(&self.levels, now)),
            standings: self.seats.iter().map(standing).collect(),
            is_locked: self.is_locked,
        }
    }

    /// Those that have changed since the last call. A guest who was removed has `None`.
    pub fn take_changed_results(&mut self) -> Vec<(GuestId, Option<PlayerResult>)> {
        let mut changed: Vec<_> = self.removed_ids.drain(..).map(|id| (id, None)).collect();
        for (&id, seat) in &mut self.seats {
            if std::mem::take(&mut seat.is_unsaved) {
                changed.push((id, Some(seat.result(&self.levels))));
            }
        }
        changed
    }

    /// Tells everyone that the room has closed.
    pub fn close(&mut self) {
        for connection in self.lines.keys().copied().collect::<Vec<_>>() {
            self.refuse(connection, Refusal::Closed);
        }
    }
}
