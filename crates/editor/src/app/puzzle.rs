//! The commands that act on the puzzle: dealing, fixing, making harder, locking and watching.

use egui::Context;
use llk_core::{Cell, DealError, FixError, HardenError, Pos, Verdict};
use llk_ui::tr;
use llk_ui::view::Replay;

use super::EditorApp;
use super::dialogs::Dialog;
use crate::analysis::{Analysis, Product, Proposal};
use crate::command::Cmd;
use crate::exploration::Exploration;
use crate::model::dealing;
use crate::model::selection::Selection;
use crate::model::shapes::spot;
use crate::ui::gallery::Gallery;

impl EditorApp {
    pub(super) fn puzzle_allows(&self, command: Cmd) -> bool {
        let (analysis, grid) = (&self.analysis, self.document.grid());
        // This is asked of every command in every frame, so the grid is read only where it matters.
        let chosen = self.tools.selection.as_ref().map(Selection::area);
        let any_chosen = |is_it: fn(Cell) -> bool| {
            grid.iter().any(|(pos, cell)| is_it(cell) && chosen.is_none_or(|area| area.contains(spot(pos))))
        };
        let (is_idle, is_fixed) = (!analysis.work.is_running(), || !self.level().needs_dealing());
        match command {
            Cmd::Deal => is_idle && !analysis.has_odd_count() && any_chosen(Cell::is_dealt),
            Cmd::Redeal => is_idle && grid.tile_count().is_multiple_of(2) && any_chosen(Cell::is_tile),
            Cmd::Undeal => any_chosen(|cell| cell.kind().is_some()),
            Cmd::Fix => {
                is_idle
                    && (self.analysis.has_odd_count()
                        || matches!(analysis.verdict, Some(Verdict::Unsolvable | Verdict::Unknown)))
            }
            Cmd::Generate => grid.tile_count() > 0 && !analysis.has_odd_count(),
            Cmd::Harden => is_idle && is_fixed() && matches!(analysis.verdict, Some(Verdict::Solvable(_))),
            Cmd::MoveMap => is_fixed() && !matches!(analysis.verdict, None | Some(Verdict::Invalid(_))),
            Cmd::Lock => grid.iter().any(|(_, cell)| cell.kind().is_some()) && analysis.exploration.is_none(),
            Cmd::Watch => analysis.game_to_watch().is_some(),
            Cmd::KeepSearching => analysis.verdict == Some(Verdict::Unknown),
            _ => true,
        }
    }

    pub(super) fn run_on_puzzle(&mut self, ctx: &Context, command: Cmd) {
        let (mut level, area) = (self.document.level().clone(), self.selection_or_all().area());
        let locked: Vec<Pos> = self.document.locked().iter().copied().collect();
        match command {
            Cmd::Deal => self.analysis.start_dealing(ctx, level, area),
            Cmd::Redeal => {
                level.grid = dealing::undeal(&level.grid, area, self.document.locked());
                self.analysis.start_dealing(ctx, level, area);
            }
            Cmd::Undeal => self.document.set_grid(None, dealing::undeal(&level.grid, area, self.document.locked())),
            Cmd::Fix if self.analysis.has_odd_count() => self.analysis.start_evening_out(ctx, locked),
            Cmd::Fix | Cmd::Harden => {
                self.analysis.stop_showing();
                match self.analysis.proposal.take() {
                    Some(Proposal { fix, .. }) => self.document.set_solved_grid(fix.level.grid, fix.level.solution),
                    None if command == Cmd::Fix => self.analysis.start_fixing(ctx, locked),
                    None => self.analysis.start_hardening(ctx, self.document.level_with_solution(), locked),
                }
            }
            Cmd::Generate => self.generate(ctx),
            Cmd::Lock => self.toggle_locks(),
            Cmd::MoveMap => {
                let was_open = self.analysis.exploration.is_some();
                self.analysis.stop_showing();
                self.analysis.work.cancel();
                self.analysis.proposal = None;
                if !was_open {
                    self.analysis.exploration =
                        Some(Exploration::new(ctx, self.document.level_with_solution(), Vec::new()));
                }
            }
            Cmd::Watch => {
                self.analysis.exploration = None;
                let game = self.analysis.game_to_watch().filter(|_| self.analysis.replay.is_none());
                self.analysis.replay =
                    game.map(|(grid, moves)| Replay::new(grid, level.rules, moves.to_vec(), ctx.time()));
            }
            Cmd::KeepSearching => self.analysis.toggle_search(ctx),
            _ => {}
        }
    }

    pub(super) fn generate(&mut self, ctx: &Context) {
        let layout = dealing::layout_of(self.level(), self.selection_or_all().area(), self.document.locked());
        self.dialog = Some(Dialog::Generate(Gallery::new(ctx, layout, self.level().clone())));
    }

    /// Acts on the selection, or else at the pointer.
    fn toggle_locks(&mut self) {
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

    pub(super) fn follow_puzzle(&mut self, ctx: &Context) {
        let messages = &mut self.shell.messages;
        match self.analysis.follow(ctx, &mut self.document) {
            Some(Product::EvenedOut(None)) => self.say(tr!("even-out-locked")),
            Some(Product::EvenedOut(Some(even))) => {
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
            Some(Product::Fix(Ok(fix))) => self.analysis.proposal = Some(Proposal { fix: *fix, harder: None }),
            Some(Product::Harder(Ok(proposal))) if !proposal.fix.swaps.is_empty() => {
                self.analysis.proposal = Some(*proposal);
            }
            Some(Product::Harder(Err(HardenError::OutOfTime))) => self.say(tr!("nothing-found")),
            // Trying again is the usual answer, which a dialog would hold up.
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
