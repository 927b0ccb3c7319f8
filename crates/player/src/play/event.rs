//! What happens in a game. Sound, records and the saved game each follow these events.

use std::time::Duration;

use llk_core::game::Score;
use llk_ui::sound::{Cue, Speaker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEvent {
    /// The game was given up, for the same deal or a new one.
    StartedOver,
    Selected,
    Missed,
    /// Two words of a lesson that do not belong together.
    WrongPair,
    Tied,
    /// Something happened in a practice, which leaves no record.
    Practised(Cue),
    Matched {
        combo: u32,
    },
    Hinted,
    Bombed,
    Shuffled,
    Undone,
    Paused,
    /// The countdown was lifted.
    Relaxed,
    SecondPassed {
        is_time_low: bool,
    },
    TimeUp,
    GaveUp,
    Won {
        score: Score,
        time: Duration,
    },
}

impl GameEvent {
    pub(super) fn cue(self) -> Option<Cue> {
        match self {
            Self::Selected => Some(Cue::Select),
            Self::Missed | Self::WrongPair => Some(Cue::Miss),
            Self::Tied => Some(Cue::Hint),
            Self::Practised(cue) => Some(cue),
            Self::Matched { combo } => Some(Cue::Match(combo)),
            Self::Hinted => Some(Cue::Hint),
            Self::Bombed => Some(Cue::Bomb),
            Self::Shuffled => Some(Cue::Shuffle),
            Self::Undone => Some(Cue::Undo),
            Self::SecondPassed { is_time_low: true } => Some(Cue::Tick),
            Self::TimeUp | Self::GaveUp => Some(Cue::Lose),
            Self::Won { .. } => Some(Cue::Win),
            Self::StartedOver | Self::Paused | Self::Relaxed | Self::SecondPassed { is_time_low: false } => None,
        }
    }

    /// Whether a copy of the game from before it is out of date.
    pub fn changes_the_game(self) -> bool {
        !matches!(self, Self::Selected | Self::Missed | Self::Practised(_))
    }
}

pub fn play_sounds(speaker: &mut Speaker, events: &[GameEvent]) {
    let cues: Vec<Cue> = events.iter().filter_map(|event| event.cue()).collect();
    if cues.contains(&Cue::Win) {
        // The last match would clash with it.
        speaker.play(Cue::Win);
    } else {
        for cue in cues {
            speaker.play(cue);
        }
    }
}
