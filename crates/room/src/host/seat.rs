//! One guest as the host knows them: who they are, and every attempt that they have sent.

use std::sync::Arc;
use std::time::Duration;

use llk_core::Game;
use llk_core::results::{Attempt, AttemptData, PlayerResult};

use crate::levels::Levels;
use crate::limits::{MOST_DEEDS_OF_A_MESSAGE, MOST_WEIGHT_OF_A_GUEST};
use crate::protocol::{Identity, News, Part, Place};

struct Kept {
    place: Place,
    attempt: Arc<Attempt>,
}

pub struct Seat {
    pub identity: Identity,
    pub welcomed_at: Option<Duration>,
    /// The round after which they are ready for the next.
    pub ready_after: Option<u32>,
    attempts: Vec<Kept>,
    /// The game of the attempt that was last added to. The others are kept only as data, which is far smaller.
    game: Option<Game>,
    /// Its result has changed since it was last handed out.
    pub is_unsaved: bool,
}

/// What came of a part.
pub struct Taken<'a> {
    pub reply: News,
    /// The game, if the part has added to it.
    pub game: Option<(Place, &'a Game)>,
    /// How many old deeds had to be replayed for it.
    pub replayed: usize,
}

impl Seat {
    pub fn new(identity: Identity) -> Self {
        Self { identity, welcomed_at: None, ready_after: None, attempts: Vec::new(), game: None, is_unsaved: false }
    }

    pub fn attempts(&self) -> Vec<(Place, AttemptData)> {
        self.attempts.iter().map(|kept| (kept.place, kept.attempt.data().clone())).collect()
    }

    pub fn levels_won(&self) -> u16 {
        let won = self.attempts.iter().filter(|kept| kept.attempt.summary.is_won());
        won.map(|kept| kept.place.level).collect::<std::collections::BTreeSet<_>>().len() as u16
    }

    pub fn result(&self, levels: &Levels) -> PlayerResult {
        let attempts = self.attempts.iter().map(|kept| Arc::clone(&kept.attempt));
        PlayerResult::new(&levels.edition, self.identity.sender, &self.identity.name, attempts)
    }

    pub fn place_of(&self, part: &Part) -> Option<Place> {
        let kept = self.attempts.iter().find(|kept| kept.attempt.data().id == part.id);
        kept.map(|kept| kept.place).or(part.opening.as_ref().map(|(place, _)| *place))
    }

    /// How much of an attempt is here.
    pub fn have(&self, id: u64, is_final: bool) -> News {
        let data = self.attempts.iter().map(|kept| kept.attempt.data()).find(|data| data.id == id);
        let (deeds, tenths) = data.map_or((0, 0), |data| (data.deeds.len(), data.tenths));
        News::Have { id, deeds, tenths, is_final }
    }

    /// Replays the deeds of `part` that are new, as far as the rules allow them.
    pub fn take(&mut self, part: &Part, levels: &Levels) -> Taken<'_> {
        let index = self.attempts.iter().position(|kept| kept.attempt.data().id == part.id);
        let mut data = match (index, &part.opening) {
            (Some(index), _) => self.attempts[index].attempt.data().clone(),
            (None, Some((_, dealt))) => AttemptData { id: part.id, dealt: dealt.clone(), deeds: Vec::new(), tenths: 0 },
            (None, None) => return self.unchanged(part.id, false, 0),
        };
        let Some(known) = data.deeds.len().checked_sub(part.from) else { return self.unchanged(part.id, false, 0) };
        let new = part.deeds.get(known..).unwrap_or_default();
        if index.is_some() && new.is_empty() && part.tenths <= data.tenths {
            return self.unchanged(part.id, false, 0);
        }

        let others = self.attempts.iter().map(|kept| kept.attempt.data()).filter(|other| other.id != part.id);
        let weight = data.weight() + new.iter().map(|deed| deed.weight()).sum::<usize>();
        let fits = new.len() <= MOST_DEEDS_OF_A_MESSAGE
            && weight <= AttemptData::MOST_WEIGHT
            && weight + others.map(AttemptData::weight).sum::<usize>() <= MOST_WEIGHT_OF_A_GUEST;
        let found = self.place_of(part).and_then(|place| Some((place, &levels.get(place.level)?.played)));
        let Some((place, level)) = found.filter(|_| fits) else { return self.unchanged(part.id, true, 0) };

        let at_hand = self.game.take().filter(|game| game.id() == part.id);
        let replayed = if at_hand.is_some() { 0 } else { data.deeds.len() };
        let Some(mut game) = at_hand.or_else(|| data.replay(&level.layout, 0)) else {
            return self.unchanged(part.id, true, replayed);
        };
        if !new.iter().all(|deed| game.follow(deed)) {
            return self.unchanged(part.id, true, replayed);
        }
        data.tenths = data.tenths.max(part.tenths);
        game.catch_up(data.time(), Duration::ZERO);
        let Some(attempt) = Attempt::new(level, &game, Duration::ZERO) else {
            return self.unchanged(part.id, true, replayed);
        };
        let kept = Kept { place, attempt: Arc::new(attempt) };
        match index {
            Some(index) => self.attempts[index] = kept,
            None => self.attempts.push(kept),
        }
        self.is_unsaved = true;
        // A time past the end of the game is not kept, and need not be sent again.
        let reply = News::Have { id: part.id, deeds: game.deeds().len(), tenths: data.tenths, is_final: false };
        Taken { reply, game: Some((place, self.game.insert(game))), replayed }
    }

    fn unchanged(&self, id: u64, is_final: bool, replayed: usize) -> Taken<'_> {
        Taken { reply: self.have(id, is_final), game: None, replayed }
    }
}
