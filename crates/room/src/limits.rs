//! What a room takes, and how long it waits. docs/together.md states these.

use std::time::Duration;

pub const MOST_GUESTS: usize = 250;
/// Pages that are being loaded count too.
pub const MOST_CONNECTIONS: usize = 600;
/// A proxy on the host's own computer is exempt.
pub const MOST_CONNECTIONS_OF_AN_ADDRESS: usize = 150;
/// From a guest.
pub const MOST_MESSAGE_BYTES: usize = 32 << 10;
pub const MESSAGES_A_SECOND: u32 = 10;
pub const MESSAGES_AT_ONCE: u32 = 30;
/// A guest who has more refused than this is disconnected.
pub const REFUSALS_A_SECOND: u32 = 100;
pub const MOST_DEEDS_OF_A_MESSAGE: usize = 64;
/// The [weight](llk_core::results::AttemptData::weight) of all of one guest's attempts: about 60,000 moves.
pub const MOST_WEIGHT_OF_A_GUEST: usize = 256 << 10;
/// What may wait to be sent to a guest. One who reads no further is disconnected, and catches up on coming back.
pub const MOST_BYTES_WAITING: usize = 512 << 10;
/// The levels travel in pieces of this size.
pub const PIECE_BYTES: usize = 128 << 10;

/// How often progress is sent on.
pub const TICK: Duration = Duration::from_millis(40);
/// Each side says something at least this often, and asks again for what has not come.
pub const PULSE: Duration = Duration::from_secs(2);
/// A connection that is silent for so long is given up.
pub const SILENCE: Duration = Duration::from_secs(8);
pub const COUNTDOWN: Duration = Duration::from_secs(3);
/// A move that was made in time may arrive this late.
pub const GRACE: Duration = Duration::from_secs(2);
/// Once someone is done, a race no longer waits for those who have made no move for so long.
pub const PATIENCE: Duration = Duration::from_secs(120);
