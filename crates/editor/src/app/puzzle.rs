//! The commands that act on the puzzle: dealing, fixing and watching.

use egui::Context;
use llk_core::{Cell, DealError, FixError, Verdict};
use llk_ui::tr;
use llk_ui::view::Replay;

use super::EditorApp;
use crate::analysis::{Analysis, Product};
use crate::command::Cmd;
use crate::model::{dealing, reshape};

impl EditorApp {
    pub(super) fn puzzle_allows(&self, command: Cmd) -> bool {
        let analysis = &self.analysis;
        let chosen = || reshape::extract(self.document.grid(), self.selection_or_all().area());
        let is_idle = !analysis.work.is_running();
        match command {
            Cmd::Deal => is_idle && !self.analysis.has_odd_count() && chosen().count(Cell::Dealt) > 0,
            Cmd::Redeal => is_idle && self.document.grid().tile_count().is_multiple_of(2) && chosen().tile_count() > 0,
            Cmd::Undeal => !chosen().kind_counts().is_empty(),
            Cmd::Fix => {
                is_idle
                    && (self.analysis.has_odd_count()
                        || matches!(analysis.verdict, Some(Verdict::Unsolvable | Verdict::Unknown)))
            }
            Cmd::Watch => analysis.game_to_watch().is_some(),
            Cmd::KeepSearching => analysis.verdict == Some(Verdict::Unknown),
            _ => true,
        }
    }

    pub(super) fn run_on_puzzle(&mut self, ctx: &Context, command: Cmd) {
        let (mut level, area) = (self.document.level().clone(), self.selection_or_all().area());
        match command {
            Cmd::Deal => self.analysis.start_dealing(ctx, level, area),
            Cmd::Redeal => {
                level.grid = dealing::undeal(&level.grid, area);
                self.analysis.start_dealing(ctx, level, area);
            }
            Cmd::Undeal => self.document.set_grid(None, dealing::undeal(&level.grid, area)),
            Cmd::Fix if self.analysis.has_odd_count() => self.analysis.start_evening_out(ctx),
            Cmd::Fix => match self.analysis.proposal.take() {
                Some(fix) => self.document.set_solved_grid(fix.level.grid, fix.level.solution),
                None => self.analysis.start_fixing(ctx),
            },
            Cmd::Watch => {
                let game = self.analysis.game_to_watch().filter(|_| self.analysis.replay.is_none());
                self.analysis.replay =
                    game.map(|(grid, moves)| Replay::new(grid, level.rules, moves.to_vec(), ctx.time()));
            }
            Cmd::KeepSearching => self.analysis.toggle_search(ctx),
            _ => {}
        }
    }

    pub(super) fn follow_puzzle(&mut self, ctx: &Context) {
        let messages = &mut self.shell.messages;
        match self.analysis.follow(ctx, &mut self.document) {
            Some(Product::EvenedOut(even)) => {
                let changed = even.iter().filter(|&(pos, cell)| self.document.grid()[pos] != cell).count();
                self.document.set_grid(None, even);
                self.say(tr!("evened-out", count = changed));
                self.analysis.follow(ctx, &mut self.document);
            }
            Some(Product::Deal(Ok((grid, solution)))) => {
                self.document.set_solved_grid(grid, solution);
                self.analysis.follow(ctx, &mut self.document);
            }
            Some(Product::Deal(Err(DealError::Unknown))) => messages.push(tr!("deal-failed"), tr!("nothing-found")),
            Some(Product::Deal(Err(_))) => messages.push(tr!("deal-failed"), tr!("deal-impossible")),
            // The longer search solved it after all.
            Some(Product::Fix(Ok(fix))) if fix.swaps.is_empty() => {
                self.analysis = Analysis::start(ctx, &fix.level);
            }
            Some(Product::Fix(Ok(fix))) => self.analysis.proposal = Some(fix),
            Some(Product::Fix(Err(FixError::OutOfTime))) => messages.push(tr!("fix-failed"), tr!("nothing-found")),
            Some(Product::Fix(Err(_))) => messages.push(tr!("fix-failed"), tr!("fix-impossible")),
            None => {}
        }
    }
}
