//! A room and its guests, joined by a network that exists only here, on a clock that the test moves.

use std::sync::Arc;
use std::time::Duration;

use llk_core::results::PlayerResult;
use llk_core::{Budget, Game, Level, Pack, Status};
use llk_room::limits::TICK;
use llk_room::protocol::{self, Identity, Place};
use llk_room::{Connection, Errand, Guest, GuestId, Levels, Mode, Output, Room, View};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub const RACE: Mode = Mode::Race { starts_when_ready: false };

/// Rows are split by `/`.
pub fn levels(grids: &[&str]) -> Arc<Levels> {
    let pack = Pack::new(grids.iter().map(|rows| Level::new(rows.replace('/', "\n").parse().unwrap())));
    Arc::new(Levels::read(pack.to_ron().into_bytes()).unwrap())
}

pub fn identity(name: &str) -> Identity {
    let number = name.bytes().fold(7, |sum: u64, byte| sum.wrapping_mul(131) + u64::from(byte));
    Identity { token: number, sender: number + 1, name: name.to_owned() }
}

pub struct Person {
    pub guest: Guest,
    pub game: Option<(Place, Game)>,
    pub is_offline: bool,
    connection: Option<Connection>,
}

struct Packet {
    due: Duration,
    connection: Connection,
    is_for_host: bool,
    /// `None` closes the connection.
    bytes: Option<Vec<u8>>,
}

pub struct World {
    pub room: Room,
    pub people: Vec<Person>,
    pub now: Duration,
    pub random: Xoshiro256PlusPlus,
    /// The share of messages that are lost, and the same of those that are repeated, and of those that are late.
    pub faults: f64,
    /// What the host would have saved.
    pub saved: std::collections::BTreeMap<GuestId, PlayerResult>,
    packets: Vec<Packet>,
    connections_made: u64,
}

impl World {
    pub fn new(levels: Arc<Levels>, mode: Mode, names: &[&str], seed: u64) -> Self {
        let (room, random) = (Room::new(levels, mode), Xoshiro256PlusPlus::seed_from_u64(seed));
        let (people, now, saved, packets) = Default::default();
        let mut world = Self { room, people, now, random, faults: 0.0, saved, packets, connections_made: 0 };
        for name in names {
            world.join(identity(name));
        }
        world
    }

    pub fn join(&mut self, identity: Identity) {
        self.people.push(Person {
            guest: Guest::new(identity, self.now),
            game: None,
            is_offline: false,
            connection: None,
        });
        self.wait(0.3);
    }

    /// They forget all but who they are.
    pub fn reload(&mut self, index: usize) {
        let guest = Guest::new(identity(self.people[index].guest.name()), self.now);
        self.people[index] = Person { guest, game: None, is_offline: false, connection: None };
    }

    pub fn view(&self) -> View {
        self.room.view(self.now)
    }

    /// Each racer's place, name, pairs and points.
    pub fn ranking(&self) -> Vec<String> {
        let view = self.view();
        view.ranking()
            .iter()
            .map(|(place, it, lane)| format!("{place} {} {} {}", it.name, lane.pairs, it.points))
            .collect()
    }

    fn post(&mut self, connection: Connection, is_for_host: bool, bytes: Option<&[u8]>) {
        let copies =
            usize::from(!self.random.random_bool(self.faults)) + usize::from(self.random.random_bool(self.faults));
        for _ in 0..copies {
            let delay = if self.random.random_bool(self.faults) { self.random.random_range(0..3_000) } else { 0 };
            self.packets.push(Packet {
                due: self.now + Duration::from_millis(delay),
                connection,
                is_for_host,
                bytes: bytes.map(<[u8]>::to_vec),
            });
        }
    }

    pub fn wait(&mut self, seconds: f64) {
        let end = self.now + Duration::from_secs_f64(seconds);
        while self.now < end {
            self.now += TICK;
            self.deliver();
            self.run_host();
            for index in 0..self.people.len() {
                self.run_guest(index);
            }
        }
    }

    fn deliver(&mut self) {
        let now = self.now;
        for Packet { connection, is_for_host, bytes, .. } in self.packets.extract_if(.., |packet| packet.due <= now) {
            let person = self.people.iter_mut().find(|person| person.connection == Some(connection));
            match (person, bytes) {
                (Some(person), _) if person.is_offline => {}
                (_, Some(bytes)) if is_for_host => self.room.receive(connection, &bytes, now),
                (Some(person), Some(bytes)) => person.guest.receive(&bytes, now),
                (Some(person), None) => {
                    person.connection = None;
                    person.guest.socket_closed(now);
                }
                (None, _) => {}
            }
        }
    }

    fn run_host(&mut self) {
        self.room.tick(self.now);
        for output in self.room.take_outputs() {
            match output {
                Output::Send(connections, news) => {
                    for connection in connections {
                        self.post(connection, false, Some(&protocol::encode(&news)));
                    }
                }
                Output::Close(connection) => self.post(connection, false, None),
                Output::Deal { round, level } => {
                    let level = &self.room.levels().get(level).unwrap().whole;
                    let dealt = llk_core::deal(level, self.random.random(), &Budget::default()).ok();
                    self.room.take_deal(round, dealt.as_ref(), self.random.random(), self.now);
                }
                Output::Save => {}
            }
        }
        for (id, result) in self.room.take_changed_results() {
            match result {
                Some(result) => self.saved.insert(id, result),
                None => self.saved.remove(&id),
            };
        }
    }

    fn run_guest(&mut self, index: usize) {
        let (now, person) = (self.now, &mut self.people[index]);
        if let Some(text) = person.guest.take_text() {
            person.guest.take_levels(Arc::new(Levels::read(text).unwrap()));
        }
        let round = person.guest.live().view.race.map(|race| race.round);
        if person.game.as_ref().is_none_or(|(place, _)| place.round != round)
            && person.guest.live().clock(now).is_some()
            && let Some((place, dealt, seed)) = person.guest.race_deal()
        {
            let mut game = person.guest.resume(place, seed).unwrap_or_else(|| {
                let mut game = Game::new(&dealt, seed, now).unwrap();
                game.set_id(self.random.random());
                game
            });
            game.resume(now);
            person.game = Some((place, game));
        }
        if let Some(((_, game), clock)) = person.game.as_mut().zip(person.guest.live().clock(now)) {
            game.catch_up(clock, now);
        }
        for errand in person.guest.errands(now) {
            let person = &mut self.people[index];
            match (errand, person.connection) {
                (Errand::Connect, _) if person.is_offline => person.guest.socket_closed(now),
                (Errand::Connect, _) => {
                    self.connections_made += 1;
                    self.room.connect(*person.connection.insert(Connection(self.connections_made)), now);
                    person.guest.socket_opened(now);
                }
                (Errand::Send(bytes), Some(connection)) if !person.is_offline => {
                    self.post(connection, true, Some(&bytes));
                }
                (Errand::Send(_), _) => {}
                (Errand::Disconnect, _) => person.connection = None,
            }
        }
    }

    /// Deals a level for someone who plays at their own pace.
    pub fn begin(&mut self, index: usize, level: usize) {
        let whole = &self.room.levels().get(level).unwrap().whole;
        let dealt = llk_core::deal(whole, self.random.random(), &Budget::default()).unwrap();
        self.people[index].game =
            Some((Place { level, round: None }, Game::new(&dealt, self.random.random(), self.now).unwrap()));
    }

    /// Does nothing for someone who has no game.
    pub fn act(&mut self, index: usize, action: impl FnOnce(&mut Game, Duration)) {
        let Person { guest, game: Some((place, game)), .. } = &mut self.people[index] else { return };
        action(game, self.now);
        guest.note(*place, game, self.now);
    }

    /// Makes up to so many moves that keep the board solvable. Nothing may slide.
    pub fn play(&mut self, index: usize, moves: usize) {
        self.act(index, |game, now| {
            if game.status(now) == Status::Playing {
                let rest = llk_core::deal(&Level::new(game.board().to_grid()), 0, &Budget::default()).unwrap();
                for &next in rest.solution.unwrap().iter().take(moves) {
                    game.play(next, now).unwrap();
                }
            }
        });
    }
}
