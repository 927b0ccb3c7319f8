//! What is known about the puzzle as it is now. It is worked out off the UI thread after each edit.

use std::time::Duration;

use egui::Context;
use llk_core::{Level, Problem, Verdict};
use llk_player::kit::task::Task;

/// How long the verdict is sought before it is called unknown.
const FIRST_SEARCH: Duration = Duration::from_secs(2);

enum Finding {
    Problems(Vec<Problem>),
    Verdict(Verdict),
}

/// An edit replaces the whole analysis, so nothing about an older level can be shown as current.
pub struct Analysis {
    subject: Level,
    task: Task<Finding>,
    pub problems: Vec<Problem>,
    /// `None` while the search runs.
    pub verdict: Option<Verdict>,
}

impl Analysis {
    pub fn start(ctx: &Context, level: &Level) -> Self {
        let subject = level.clone();
        let task = Task::stream(ctx, move |budget, send| {
            send(Finding::Problems(subject.problems()));
            send(Finding::Verdict(llk_core::solve(&subject, &budget.with_time(FIRST_SEARCH))));
        });
        Self { subject: level.clone(), task, problems: Vec::new(), verdict: None }
    }

    /// Starts afresh if the puzzle has changed, and takes in what has been found.
    pub fn follow(&mut self, ctx: &Context, level: &Level) {
        let rules = |level: &Level| (level.rules.gravity, level.rules.outside, level.deal);
        if level.grid != self.subject.grid || rules(level) != rules(&self.subject) {
            *self = Self::start(ctx, level);
        }
        while let Some(finding) = self.task.poll() {
            match finding {
                Finding::Problems(problems) => self.problems = problems,
                Finding::Verdict(verdict) => self.verdict = Some(verdict),
            }
        }
    }

    /// `level` as it should be saved or played: with its solution, if one is known.
    pub fn with_solution(&self, level: &Level) -> Level {
        let mut level = level.clone();
        if let Some(Verdict::Solvable(solution)) = &self.verdict
            && solution.grid == level.grid
            && level.valid_solution().is_none()
        {
            level.solution = Some(solution.moves.clone());
        }
        level
    }
}
