//! From a level to a game: dealing, and what may come of it.

use egui::Context;
use llk_core::board::Problem;
use llk_core::make::DealError;
use llk_core::measure::Brief;
use llk_core::{Game, Level};
use llk_ui::platform::clock::now;
use llk_ui::platform::{Found, Search, Task};

use super::{PlayScreen, Stage};
use crate::play::dealing::{self, DEAL_TIME, Deal};
use crate::play::mechanics::Mechanic;
use crate::play::session::Session;

impl PlayScreen {
    pub(super) fn deal(&mut self, ctx: &Context) {
        self.depth_check.cancel();
        self.missed_depth = None;
        self.camera.fit();
        self.stage = match self.deal {
            Deal::Rival(_) => Stage::Invited,
            _ => Stage::Dealing(self.next_deal.take().unwrap_or_else(|| self.start_dealing(ctx))),
        };
    }

    /// Other deals come at once, and are not worth preparing.
    pub(super) fn prepare_next_deal(&mut self, ctx: &Context) {
        self.next_deal = (dealing::is_aimed(&self.level) && self.deal.is_random()).then(|| self.start_dealing(ctx));
    }

    pub(super) fn start_dealing(&self, ctx: &Context) -> Task<Found> {
        let level = match &self.deal {
            Deal::Given { dealt, .. } | Deal::Race { dealt, .. } => dealt,
            Deal::Rival(challenge) => challenge.dealt(),
            Deal::Random => &self.level,
        };
        dealing::start(ctx, level, self.searches_given_up)
    }

    pub(super) fn begin(&mut self, ctx: &Context, dealt: &Level, brief: Brief) {
        if let Some(mut game) = Game::new(dealt, self.deal.luck(), now(ctx)) {
            game.set_id(rand::random());
            game.set_brief(brief);
            self.stage = Stage::Playing(Box::new(Session::new(ctx, game)));
            self.check_depth(ctx);
        }
    }

    /// A deal that misses its depth is played all the same, so the player has to be told.
    pub(super) fn check_depth(&mut self, ctx: &Context) {
        let asks_for_depth = self.level.needs_dealing() && Mechanic::Depth.is_used_by(&self.level);
        if let Some(game) = self.game().filter(|_| asks_for_depth) {
            self.depth_check = Search::CheckDepth(game.dealt_level()).start(ctx, DEAL_TIME);
        }
    }

    pub(super) fn poll(&mut self, ctx: &Context) {
        if let Some(Found::MissedDepth(missed)) = self.depth_check.poll() {
            self.missed_depth = missed;
        }
        match &mut self.stage {
            Stage::Dealing(task) => match task.poll() {
                None if task.is_running() => {}
                Some(Found::Dealt(dealt, brief)) => {
                    self.begin(ctx, &dealt, brief);
                    self.prepare_next_deal(ctx);
                }
                Some(Found::Invalid) => {
                    let problems = self.level.problems().into_iter().filter(Problem::is_invalid).collect();
                    self.stage = Stage::Refused(DealError::Invalid(problems));
                }
                Some(Found::Unsolvable) => self.stage = Stage::Refused(DealError::Unsolvable),
                Some(Found::OutOfTime | Found::Answer(_) | Found::MissedDepth(_)) | None => {
                    self.searches_given_up += 1;
                    self.stage = Stage::Refused(DealError::Unknown);
                }
            },
            Stage::Playing(session) => session.poll(ctx),
            Stage::Refused(_) | Stage::Invited => {}
        }
    }
}
