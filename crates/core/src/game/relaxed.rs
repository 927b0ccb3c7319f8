//! Playing a timed level without its countdown.

use std::time::Duration;

use super::Game;
use super::clock::Clock;
use super::terms::Status;

impl Game {
    /// Lifts the countdown until the next restart. A game whose time is up goes on from that moment.
    ///
    /// A relaxed game earns no time bonus and no star for speed, and makes no [`Challenge`](crate::Challenge).
    /// An untimed game and a won one stay as they are.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use llk_core::{Game, Level, Status};
    ///
    /// let mut game = Game::new(&Level::new("1 1".parse()?), 0, Duration::ZERO).ok_or("not playable")?;
    /// let late = Duration::from_secs(500);
    /// assert_eq!(game.status(late), Status::TimeUp);
    /// game.relax(late);
    /// assert_eq!((game.status(late), game.time_left(late)), (Status::Playing, None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn relax(&mut self, now: Duration) {
        let status = self.status(now);
        if status == Status::Won || self.time_left(now).is_none() {
            return;
        }
        if status == Status::TimeUp {
            self.clock = Clock::stopped_at(self.elapsed(now));
            self.clock.start(now);
        }
        self.lift_countdown(now);
    }

    pub fn is_relaxed(&self) -> bool {
        self.is_relaxed
    }
}
