//! The commands that act on the puzzle: dealing, fixing, making harder, locking and watching.

use egui::Context;
use llk_core::make::{DealError, FixError, HardenError};
use llk_core::{Cell, Level, Pos, Verdict};
use llk_ui::tr;
use llk_ui::view::Replay;

use super::EditorApp;
use super::dialogs::Dialog;
use crate::analysis::Analysis;
use crate::canvas_mode::CanvasMode;
use crate::exploration::Exploration;
use crate::model::dealing;
use crate::model::selection::Selection;
use crate::model::shapes::spot;
use crate::ui::gallery::Gallery;
use crate::workshop::{Product, Proposal};

impl EditorApp {
    /// Whether the selection, or else the grid, has such a cell.
    pub(super) fn any_chosen(&self, is_it: fn(Cell) -> bool) -> bool {
        let chosen = self.tools.selection.as_ref().map(Selection::area);
        self.document.grid().places(is_it).any(|pos| chosen.is_none_or(|area| area.contains(spot(pos))))
    }

    /// The level with the selection, or else all of it, un-dealt.
    pub(super) fn undealt(&self) -> Level {
        let mut level = self.level().clone();
        level.grid = dealing::undeal(&level.grid, self.selection_or_all().area(), self.document.locked());
        level
    }

    pub(super) fn deal(&mut self, ctx: &Context, layout: Level) {
        self.workshop.start_dealing(ctx, layout, self.document.level_with_solution(), self.selection_or_all().area());
    }

    pub(super) fn fix(&mut self, ctx: &Context) {
        if self.analysis.has_odd_count() {
            self.workshop.start_evening_out(ctx, self.document.level());
        } else if !self.apply_proposal() {
            let is_undecided = self.analysis.verdict == Some(Verdict::Unknown);
            self.workshop.start_fixing(ctx, self.document.level_with_solution(), is_undecided);
        }
    }

    pub(super) fn harden(&mut self, ctx: &Context) {
        if !self.apply_proposal() {
            self.workshop.start_hardening(ctx, self.document.level_with_solution());
        }
    }

    /// Returns whether there was one.
    fn apply_proposal(&mut self) -> bool {
        self.mode = CanvasMode::Drawing;
        let Some(Proposal { fix, .. }) = self.workshop.proposal.take() else { return false };
        self.document.set_solved_grid(fix.level.grid, fix.level.solution);
        true
    }

    pub(super) fn toggle_move_map(&mut self, ctx: &Context) {
        let was_open = self.mode.is_exploring();
        self.return_to_drawing();
        if !was_open {
            let exploration = Exploration::new(ctx, self.document.level_with_solution(), Vec::new());
            self.mode = CanvasMode::Exploring(Box::new(exploration));
        }
    }

    pub(super) fn toggle_watching(&mut self, ctx: &Context) {
        self.mode = match self.analysis.game_to_watch().filter(|_| !self.mode.is_watching()) {
            Some((grid, moves)) => {
                CanvasMode::Watching(Box::new(Replay::new(grid, self.level().rules, moves.to_vec(), ctx.time())))
            }
            None => CanvasMode::Drawing,
        };
    }

    /// Gives the canvas back to the level itself.
    pub(super) fn return_to_drawing(&mut self) {
        self.mode = CanvasMode::Drawing;
        self.workshop.give_up();
    }

    pub(super) fn generate(&mut self, ctx: &Context) {
        let layout = dealing::layout_of(self.level(), self.selection_or_all().area(), self.document.locked());
        self.dialog = Some(Dialog::Generate(Gallery::new(ctx, layout, self.level().clone())));
    }

    /// Acts on the selection, or else at the pointer.
    pub(super) fn toggle_locks(&mut self) {
        let is_chosen = |pos: Pos| match &self.tools.selection {
            Some(selection) => selection.area().contains(spot(pos)),
            None => self.canvas.hovered() == Some(pos),
        };
        let fixed = self.document.grid().iter().filter(|(_, cell)| cell.kind().is_some());
        let cells: Vec<Pos> = fixed.map(|(pos, _)| pos).filter(|&pos| is_chosen(pos)).collect();
        if cells.is_empty() {
            self.say(tr!("nothing-to-lock"));
        } else {
            self.document.toggle_locks(&cells);
        }
    }

    /// Starts afresh if the puzzle has changed, so that nothing about an older one is shown. The document keeps a solution.
    fn follow_analysis(&mut self, ctx: &Context) {
        if !self.analysis.is_about(self.document.level()) {
            self.analysis = Analysis::start(ctx, &self.document.level_with_solution());
            self.return_to_drawing();
        }
        self.analysis.poll();
        if let Some(Verdict::Solvable(solution)) = &self.analysis.verdict {
            self.document.note_solution(&solution.moves);
        }
    }

    pub(super) fn follow_puzzle(&mut self, ctx: &Context) {
        self.follow_analysis(ctx);
        if let CanvasMode::Exploring(exploration) = &mut self.mode {
            exploration.poll();
        }
        let messages = &mut self.shell.messages;
        match self.workshop.poll(self.document.locked()) {
            Some(Product::EvenedOut(None)) => self.say(tr!("even-out-locked")),
            Some(Product::EvenedOut(Some(even))) => {
                let changed = even.iter().filter(|&(pos, cell)| self.document.grid()[pos] != cell).count();
                self.document.set_grid(None, even);
                self.say(tr!("evened-out", count = changed));
                self.follow_analysis(ctx);
            }
            Some(Product::Deal(Ok((grid, solution)))) => {
                self.document.set_solved_grid(grid, solution);
                self.follow_analysis(ctx);
            }
            Some(Product::Deal(Err(DealError::Unknown))) => messages.push(tr!("deal-failed"), tr!("nothing-found")),
            Some(Product::Deal(Err(_))) => messages.push(tr!("deal-failed"), tr!("deal-impossible")),
            // The longer search solved it after all.
            Some(Product::Fix(Ok(fix))) if fix.swaps.is_empty() => {
                self.analysis = Analysis::start(ctx, &fix.level);
            }
            Some(Product::Fix(Ok(fix))) => self.workshop.proposal = Some(Proposal { fix: *fix, harder: None }),
            Some(Product::Harder(Ok(proposal))) if !proposal.fix.swaps.is_empty() => {
                self.workshop.proposal = Some(*proposal);
            }
            Some(Product::Harder(Err(HardenError::OutOfTime))) => self.say(tr!("nothing-found")),
            // Trying again is the usual answer, which a dialog would hold up.
            Some(Product::Harder(_)) if self.analysis.board.target_count() > 0 => {
                self.say(tr!("harder-failed-targets"));
            }
            Some(Product::Harder(_)) => self.say(tr!("harder-failed")),
            Some(Product::Fix(Err(FixError::OutOfTime))) => messages.push(tr!("fix-failed"), tr!("nothing-found")),
            Some(Product::Fix(Err(FixError::Locked))) => {
                messages.push(tr!("fix-failed"), tr!("fix-locked"));
            }
            Some(Product::Fix(Err(_))) => messages.push(tr!("fix-failed"), tr!("fix-impossible")),
            None => {}
        }
    }
}
