//! The verdict and the difficulty of each level of a pack. They are worked out off the UI thread, once for a puzzle.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use egui::Context;
use llk_core::measure::Rating;
use llk_core::{Level, Verdict};
use llk_ui::platform::Task;

use crate::analysis::{Analysis, FIRST_SEARCH};
use crate::model::contents::Part;
use crate::model::document::Document;

const RATING_TIME: Duration = Duration::from_secs(3);

/// The two ways in which a level is hard.
#[derive(Clone, Copy)]
pub struct Hardness {
    pub seconds_a_pair: f64,
    pub win_rate: f64,
}

impl Hardness {
    fn of(rating: &Rating) -> Self {
        Self { seconds_a_pair: rating.seconds_a_pair(), win_rate: rating.win_rate() }
    }
}

#[derive(Clone)]
pub struct Finding {
    /// The level as it was first met. It stays through edits that leave the puzzle the same.
    puzzle: Arc<Level>,
    /// `None` while it is sought, and for a broken level.
    pub verdict: Option<Arc<Verdict>>,
    pub hardness: Option<Hardness>,
    /// It has been tried, though perhaps in vain.
    is_rated: bool,
}

impl Finding {
    fn new(puzzle: &Arc<Level>) -> Self {
        Self { puzzle: Arc::clone(puzzle), verdict: None, hardness: None, is_rated: false }
    }

    fn is_solvable(&self) -> bool {
        matches!(self.verdict.as_deref(), Some(Verdict::Solvable(_)))
    }

    fn is_complete(&self) -> bool {
        self.verdict.is_some() && (self.is_rated || !self.is_solvable())
    }

    /// Adds to what is known. Nothing known is given up for an unknown.
    fn learn(&mut self, more: &Self) {
        if self.verdict.as_deref().is_none_or(|verdict| *verdict == Verdict::Unknown) && more.verdict.is_some() {
            self.verdict.clone_from(&more.verdict);
        }
        self.hardness = more.hardness.or(self.hardness);
        self.is_rated |= more.is_rated;
    }

    pub fn rules_out_play(&self) -> bool {
        matches!(self.verdict.as_deref(), Some(Verdict::Unsolvable | Verdict::Invalid(_)))
    }
}

#[derive(Default)]
pub struct Survey {
    /// One for each part of the document.
    pub findings: Vec<Finding>,
    /// The levels that the findings are lined up with.
    levels: Vec<Arc<Level>>,
    task: Task<Finding>,
    /// The puzzles that the task was given.
    asked: Vec<Arc<Level>>,
}

/// All the verdicts come first, since they are quick and matter most.
fn study(ctx: &Context, mut work: Vec<(Finding, Arc<Part>)>) -> Task<Finding> {
    Task::stream(ctx, move |budget, send| {
        for (finding, part) in work.iter_mut().filter(|(finding, _)| finding.verdict.is_none()) {
            let verdict = llk_core::solve(&part.level_with_solution(), &budget.clone().with_time(FIRST_SEARCH));
            finding.verdict = Some(Arc::new(verdict));
            if !send(finding.clone()) {
                return;
            }
        }
        for (mut finding, part) in work.into_iter().filter(|(finding, _)| !finding.is_complete()) {
            let rating = llk_core::measure::rate_roughly(&part.level, &budget.clone().with_time(RATING_TIME));
            finding.hardness = rating.ok().as_ref().map(Hardness::of);
            finding.is_rated = true;
            if !send(finding) {
                return;
            }
        }
    })
}

impl Survey {
    /// `analysis` is that of the level in hand, which is not studied twice. The document keeps the solutions.
    pub fn follow(&mut self, ctx: &Context, document: &mut Document, analysis: &Analysis) {
        if !document.is_pack() {
            *self = Self::default();
            return;
        }
        self.line_up(document.parts());
        while let Some(found) = self.task.poll() {
            for finding in self.findings.iter_mut().filter(|finding| Arc::ptr_eq(&finding.puzzle, &found.puzzle)) {
                finding.learn(&found);
            }
        }
        let in_hand = document.in_hand();
        if document.part().broken.is_none() {
            let own = &mut self.findings[in_hand];
            let hardness = analysis.rating.as_ref().map(Hardness::of);
            let verdict = analysis.verdict.clone().map(Arc::new);
            own.learn(&Finding { verdict, hardness, is_rated: hardness.is_some(), ..own.clone() });
        }
        for (index, finding) in self.findings.iter().enumerate().filter(|&(index, _)| index != in_hand) {
            if let Some(Verdict::Solvable(solution)) = finding.verdict.as_deref() {
                document.note_solution_of(index, &solution.moves);
            }
        }
        self.ask_for_the_rest(ctx, document);
    }

    /// Carries each finding to wherever its puzzle is now.
    fn line_up(&mut self, parts: &[Arc<Part>]) {
        let levels = parts.iter().map(|part| &part.level);
        if levels.clone().map(Arc::as_ptr).eq(self.levels.iter().map(Arc::as_ptr)) {
            return;
        }
        let known: HashMap<_, _> = self.levels.iter().map(Arc::as_ptr).zip(&self.findings).collect();
        let finding_for = |part: &Arc<Part>| {
            let level = &part.level;
            let is_same = |old: &&Finding| old.puzzle.grid == level.grid && old.puzzle.is_same_puzzle(level);
            let old = known.get(&Arc::as_ptr(level)).copied().or_else(|| self.findings.iter().find(is_same));
            old.filter(|_| part.broken.is_none()).map_or_else(|| Finding::new(level), Finding::clone)
        };
        self.findings = parts.iter().map(finding_for).collect();
        self.levels = levels.cloned().collect();
        // A level that comes back, as by an undo, has lost what was found and must be asked for again.
        let present: HashSet<_> = self.findings.iter().map(|finding| Arc::as_ptr(&finding.puzzle)).collect();
        self.asked.retain(|puzzle| present.contains(&Arc::as_ptr(puzzle)));
    }

    fn ask_for_the_rest(&mut self, ctx: &Context, document: &Document) {
        let mut wanted: Vec<usize> = (0..self.findings.len()).collect();
        wanted.retain(|&index| {
            index != document.in_hand()
                && document.parts()[index].broken.is_none()
                && !self.findings[index].is_complete()
        });
        let asked: HashSet<_> = self.asked.iter().map(Arc::as_ptr).collect();
        let puzzle = |index: &usize| &self.findings[*index].puzzle;
        if wanted.is_empty() {
            self.task.cancel();
            self.asked.clear();
        } else if wanted.iter().any(|index| !asked.contains(&Arc::as_ptr(puzzle(index)))) {
            // The levels around the one in hand are those in view.
            wanted.sort_by_key(|index| index.abs_diff(document.in_hand()));
            self.asked = wanted.iter().map(puzzle).cloned().collect();
            let job = |index: usize| (self.findings[index].clone(), Arc::clone(&document.parts()[index]));
            self.task = study(ctx, wanted.into_iter().map(job).collect());
        }
    }
}
