//! A guest's game. It is kept by the host, and leaves no record and no saved game here.

use std::sync::Arc;
use std::time::Duration;

use egui::Context;
use llk_core::{Game, Status};
use llk_room::protocol::Place;
use llk_room::{Guest, Stage};
use llk_ui::platform::clock::now;
use llk_ui::sound::Speaker;

use crate::play::{self, Deal, PlayScreen};

/// The last pair and the confetti are seen before the ranking comes.
const TIME_TO_FINISH: Duration = Duration::from_millis(1_200);
/// A reload gives back at most so many seconds.
const SECONDS_BETWEEN_NOTES: u64 = 5;

pub struct RoomGame {
    pub place: Place,
    pub screen: PlayScreen,
    /// That of the guest when the game was taken up.
    revision: u64,
    /// The game's id, deeds, status and rough time, when the guest last took note of it.
    noted_as: Option<(u64, usize, Status, u64)>,
    over_since: Option<Duration>,
}

impl RoomGame {
    fn new(guest: &Guest, place: Place, screen: PlayScreen) -> Self {
        Self { place, screen, revision: guest.revision(), noted_as: None, over_since: None }
    }

    /// `None` until the race has begun and its deal has come.
    pub fn of_race(ctx: &Context, guest: &Guest) -> Option<Self> {
        guest.live().clock(now(ctx))?;
        let (place, dealt, luck) = guest.race_deal()?;
        let fresh = || {
            let mut game = Game::new(&dealt, luck, now(ctx))?;
            game.set_id(rand::random());
            Some(game)
        };
        let mut game = guest.resume(place, luck).or_else(fresh)?;
        game.resume(now(ctx));
        let level = guest.levels()?.get(place.level)?.whole.clone();
        Some(Self::new(guest, place, PlayScreen::resume(ctx, level, Deal::Race { dealt: Arc::new(dealt), luck }, game)))
    }

    /// The game of this level that has not been won, paused.
    pub fn unfinished(ctx: &Context, guest: &Guest, level: usize) -> Option<Self> {
        let place = Place { level, round: None };
        let game = guest.resume(place, rand::random()).filter(|game| !game.board().is_won())?;
        let level = guest.levels()?.get(level)?.whole.clone();
        Some(Self::new(guest, place, PlayScreen::resume(ctx, level, Deal::Random, game)))
    }

    pub fn at_own_pace(ctx: &Context, guest: &Guest, level: usize) -> Option<Self> {
        let fresh = || Some(PlayScreen::new(ctx, guest.levels()?.get(level)?.whole.clone()));
        Self::unfinished(ctx, guest, level).or_else(|| Some(Self::new(guest, Place { level, round: None }, fresh()?)))
    }

    /// Whether it has been played on elsewhere.
    pub fn is_stale(&self, guest: &Guest) -> bool {
        self.revision != guest.revision()
    }

    /// Whether it is of a race that no longer runs.
    pub fn has_been_ended(&self, guest: &Guest) -> bool {
        let running = guest.live().view.race.filter(|race| matches!(race.stage, Stage::Running { .. }));
        self.place.round != running.map(|race| race.round)
    }

    /// Whether a race still has this game to show.
    pub fn is_on(&self, ctx: &Context, guest: &Guest) -> bool {
        match self.over_since {
            Some(since) => now(ctx) < since + TIME_TO_FINISH,
            None => {
                !self.has_been_ended(guest) && !guest.standing().and_then(|own| own.lane).is_some_and(|it| it.is_done())
            }
        }
    }

    pub fn follow(&mut self, ctx: &Context, guest: &mut Guest, speaker: &mut Speaker) {
        if let Some(clock) = guest.live().clock(now(ctx)).filter(|_| !self.has_been_ended(guest)) {
            self.screen.catch_up(ctx, clock);
        }
        play::play_sounds(speaker, &self.screen.take_events(ctx));
        let Some(game) = self.screen.game() else { return };
        let rough_time = game.elapsed(now(ctx)).as_secs() / SECONDS_BETWEEN_NOTES;
        let state = Some((game.id(), game.deeds().len(), game.status(now(ctx)), rough_time));
        if std::mem::replace(&mut self.noted_as, state) != state {
            guest.note(self.place, game, now(ctx));
        }
        if self.place.round.is_some() && self.over_since.is_none() && self.screen.is_over(ctx) {
            self.over_since = Some(now(ctx));
            ctx.request_repaint_after(TIME_TO_FINISH);
            if self.screen.has_given_up() {
                guest.give_up();
            }
        }
    }
}
