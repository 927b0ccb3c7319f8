//! The messages of a room, in postcard's format.
//!
//! Any of them may be lost, repeated or late without harm: each says how things stand or names its place in a sequence,
//! and a guest asks again for whatever it still lacks.

use llk_core::game::Deed;
use llk_core::results::AttemptData;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::view::{GuestId, View};

/// It goes up when a message changes. `Hello` and `Refused` stay first, so that any two releases can say so.
pub const VERSION: u32 = 1;

/// Who a guest is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// A random secret, by which they get their seat back.
    pub token: u64,
    /// See [`PlayerResult::sender`](llk_core::results::PlayerResult::sender).
    pub sender: u64,
    pub name: String,
}

/// From a guest.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    Hello {
        version: u32,
        identity: Identity,
    },
    /// Asks for the text of the levels from this byte on.
    Levels {
        from: usize,
    },
    Deal {
        round: u32,
    },
    Played(Part),
    /// The guest is still there. The numbers are rounds.
    Pulse {
        ready_after: Option<u32>,
        gave_up_in: Option<u32>,
    },
    Leave,
}

/// Where in the room an attempt was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// The index among the room's levels.
    pub level: usize,
    /// `None` outside a race.
    pub round: Option<u32>,
}

/// The next deeds of an attempt.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Part {
    pub id: u64,
    /// The first part has the place, and the kind of each `?`.
    pub opening: Option<(Place, Vec<u16>)>,
    /// How many deeds come before these.
    pub from: usize,
    pub deeds: Vec<Deed>,
    /// The playing time, if these are the last deeds so far, and else 0.
    pub tenths: u32,
}

/// A race's board, the same for all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceDeal {
    pub round: u32,
    /// The text of a level with the dealt cells and their solution.
    pub board: String,
    /// It decides bombs and shuffles.
    pub seed: u64,
}

/// From the host.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum News {
    /// The connection ends with it.
    Refused(Refusal),
    /// With all that the host has of this guest's attempts.
    Welcome {
        you: GuestId,
        text_length: usize,
        attempts: Vec<(Place, AttemptData)>,
    },
    Levels {
        from: usize,
        piece: Vec<u8>,
    },
    Deal(RaceDeal),
    /// How much of an attempt the host has. With `is_final` it takes no more of it.
    Have {
        id: u64,
        deeds: usize,
        tenths: u32,
        is_final: bool,
    },
    View(View),
    /// The pairs of those whose progress is all that has changed since the message before.
    Progress {
        serial: u64,
        pairs: Vec<(GuestId, u16)>,
    },
    /// The guest has sent too much, and some of it was not read.
    Busy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    OtherRelease,
    NoName,
    NameTaken,
    Full,
    Locked,
    Removed,
    /// The same guest has joined from another window.
    Elsewhere,
    /// A message could not be read.
    Nonsense,
    Closed,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("writing to memory cannot fail")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// What a request counts as, in messages. Deeds on a large board are dearer to replay.
pub fn cost(request: &Request, tiles: usize) -> f32 {
    match request {
        Request::Levels { .. } => 0.25,
        Request::Played(part) => 1.0 + (part.deeds.len() * tiles) as f32 / 4_000.0,
        Request::Hello { .. } | Request::Deal { .. } | Request::Pulse { .. } | Request::Leave => 1.0,
    }
}
