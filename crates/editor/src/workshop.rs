//! The work that the designer has asked for on the puzzle, and what it proposes.

use std::collections::BTreeSet;

use egui::Context;
use llk_core::make::{DealError, Fix, FixError, HardenError};
use llk_core::{Budget, Grid, Level, Move, Pos};
use llk_ui::platform::Task;

use crate::analysis::{FIRST_SEARCH, STUDY_TIME};
use crate::command::Cmd;
use crate::model::candidate::Candidate;
use crate::model::dealing;
use crate::model::shapes::Area;

/// Swaps that are shown on the canvas, and not applied yet.
pub struct Proposal {
    pub fix: Fix,
    /// The result with its figures, if the swaps are to make the level harder.
    pub harder: Option<Candidate>,
}

impl Proposal {
    /// The command that made it, and that applies it.
    pub fn command(&self) -> Cmd {
        if self.harder.is_some() { Cmd::Harden } else { Cmd::Fix }
    }
}

/// The result of work that the designer asked for.
pub enum Product {
    EvenedOut(Option<Grid>),
    Fix(Result<Box<Fix>, FixError>),
    Harder(Result<Box<Proposal>, HardenError>),
    Deal(Result<(Grid, Option<Vec<Move>>), DealError>),
}

#[derive(Default)]
pub struct Workshop {
    /// The document's locks, which the work under way and the proposal respect.
    locked: BTreeSet<Pos>,
    work: Task<Product>,
    pub proposal: Option<Proposal>,
}

impl Workshop {
    /// Work that began under other locks is given up.
    pub fn poll(&mut self, locked: &BTreeSet<Pos>) -> Option<Product> {
        if self.locked != *locked {
            self.locked.clone_from(locked);
            self.give_up();
        }
        self.work.poll()
    }

    pub fn is_busy(&self) -> bool {
        self.work.is_running()
    }

    pub fn give_up(&mut self) {
        self.work.cancel();
        self.proposal = None;
    }

    fn locked_cells(&self) -> Vec<Pos> {
        self.locked.iter().copied().collect()
    }

    pub fn start_evening_out(&mut self, ctx: &Context, level: &Level) {
        let (grid, locked) = (level.grid.clone(), self.locked_cells());
        self.work = Task::spawn(ctx, move |_| Product::EvenedOut(dealing::even_out(&grid, &locked)));
    }

    pub fn start_fixing(&mut self, ctx: &Context, level: Level, is_undecided: bool) {
        let locked = self.locked_cells();
        // Part of the time goes on searching for a solution first, which the verdict has tried already.
        let time = if is_undecided { 3 * FIRST_SEARCH } else { STUDY_TIME };
        self.work = Task::spawn(ctx, move |budget| {
            Product::Fix(llk_core::make::fix_around(&level, &locked, &budget.with_time(time)).map(Box::new))
        });
    }

    /// `level` has its solution.
    pub fn start_hardening(&mut self, ctx: &Context, level: Level) {
        let locked = self.locked_cells();
        self.work = Task::spawn(ctx, move |budget| {
            let budget = budget.with_time(STUDY_TIME);
            let proposal = |fix: Fix| Proposal { harder: Some(Candidate::measure(fix.level.clone(), &budget)), fix };
            Product::Harder(llk_core::harden(&level, &locked, rand::random(), &budget).map(proposal).map(Box::new))
        });
    }

    /// `level` is `before`, or that with `area` un-dealt.
    pub fn start_dealing(&mut self, ctx: &Context, level: Level, before: Level, area: Area) {
        let deal = move |budget: Budget| {
            Product::Deal(dealing::deal(&level, &before, area, rand::random(), &budget.with_time(STUDY_TIME)))
        };
        self.work = Task::spawn(ctx, deal);
    }
}
