//! What is known about the puzzle as it is now. It is worked out off the UI thread after each edit.

use std::time::Duration;

use egui::Context;
use llk_core::board::Problem;
use llk_core::measure::{Figures, Rating};
use llk_core::{Board, Cause, Difficulty, Explanation, Grid, Level, Move, Shortfall, Verdict};
use llk_ui::platform::{Task, clock, on_idle_cores};

/// How long the verdict is sought before it is called unknown.
pub const FIRST_SEARCH: Duration = Duration::from_secs(2);
/// Nearly every verdict comes sooner, and then needs no more threads, nor their memory.
const SEARCH_ALONE: Duration = Duration::from_millis(150);
const FIGURES_TIME: Duration = Duration::from_secs(2);
pub const STUDY_TIME: Duration = Duration::from_secs(15);
/// Rating waits for a pause in the drawing, which would only throw it away.
const PAUSE_BEFORE_STUDY: Duration = Duration::from_millis(40);

enum Finding {
    Problems(Vec<Problem>),
    /// The first, short search has decided nothing.
    StillOpen,
    Verdict(Verdict),
    Explanation(Option<Explanation>),
    MoreMoves(Option<Box<Level>>),
    Figures(Option<Box<Figures>>),
    Rating(Option<Rating>),
    Shortfalls(Vec<Shortfall>),
}

/// An edit replaces the whole analysis, so nothing about an older level can be shown as current.
pub struct Analysis {
    subject: Level,
    /// The opening position, for the canvas. Building it each frame would take up to a millisecond at 60x60.
    pub board: Board,
    /// One deal of a level whose random tiles get photos or words, since its author would otherwise never see those.
    pub sample: Option<Grid>,
    task: Task<Finding>,
    pub problems: Vec<Problem>,
    /// `None` while the search runs.
    pub verdict: Option<Verdict>,
    /// When a search without a limit began.
    pub searching_since: Option<f64>,
    pub explanation: Option<Explanation>,
    /// An unsolvable level, with fuses and a move limit that make it solvable.
    pub with_more_moves: Option<Box<Level>>,
    pub rating: Option<Rating>,
    /// Only a level with no `?` has them.
    pub figures: Option<Box<Figures>>,
    pub shortfalls: Vec<Shortfall>,
    /// How long the last play-test that was won took.
    pub play_test_time: Option<Duration>,
}

fn study(ctx: &Context, mut level: Level, time: Option<Duration>) -> Task<Finding> {
    Task::stream(ctx, move |budget, send| {
        send(Finding::Problems(level.problems()));
        let mut verdict = llk_core::solve(&level, &budget.clone().with_time(SEARCH_ALONE));
        // An edit also ends that search, and then nobody is listening.
        if verdict == Verdict::Unknown && send(Finding::StillOpen) {
            let rest = time.map_or_else(|| budget.clone(), |time| budget.clone().with_time(time - SEARCH_ALONE));
            verdict = on_idle_cores(rest, |budget| llk_core::solve(&level, &budget));
        }
        let (is_solvable, is_unsolvable) = (matches!(verdict, Verdict::Solvable(_)), verdict == Verdict::Unsolvable);
        let budget = budget.with_time(STUDY_TIME);
        if let Verdict::Solvable(solution) = &verdict {
            level.solution = Some(solution.moves.clone());
        }
        send(Finding::Verdict(verdict));
        if is_unsolvable {
            send(Finding::Explanation(llk_core::explain(&level, &budget)));
            send(Finding::MoreMoves(llk_core::make::give_more_moves(&level, &budget).map(Box::new)));
        } else if is_solvable {
            clock::sleep(PAUSE_BEFORE_STUDY);
            send(Finding::Figures(llk_core::figures(&level, &budget.clone().with_time(FIGURES_TIME)).map(Box::new)));
            send(Finding::Rating(llk_core::rate(&level, &budget).ok()));
            if (level.deal.difficulty != Difficulty::Any || level.deal.depth.is_some())
                && let Ok(dealt) = llk_core::deal(&level, 0, &budget)
            {
                send(Finding::Shortfalls(llk_core::shortfalls(&dealt, &budget)));
            }
        }
    })
}

impl Analysis {
    pub fn start(ctx: &Context, level: &Level) -> Self {
        Self {
            subject: level.clone(),
            board: level.board(),
            task: study(ctx, level.clone(), Some(FIRST_SEARCH)),
            sample: (level.needs_dealing() && !level.faces.is_empty())
                .then(|| llk_core::make::deal_unproved(level, 0).grid),
            problems: Vec::new(),
            verdict: None,
            searching_since: None,
            explanation: None,
            with_more_moves: None,
            rating: None,
            figures: None,
            shortfalls: Vec::new(),
            play_test_time: None,
        }
    }

    pub fn is_about(&self, level: &Level) -> bool {
        level.is_same_puzzle(&self.subject)
    }

    /// Takes in what has been found.
    pub fn poll(&mut self) {
        while let Some(finding) = self.task.poll() {
            match finding {
                Finding::Problems(problems) => self.problems = problems,
                Finding::StillOpen => {}
                Finding::Verdict(verdict) => self.verdict = Some(verdict),
                Finding::Explanation(explanation) => self.explanation = explanation,
                Finding::MoreMoves(longer) => self.with_more_moves = longer,
                Finding::Rating(rating) => self.rating = rating,
                Finding::Figures(figures) => self.figures = figures,
                Finding::Shortfalls(shortfalls) => self.shortfalls = shortfalls,
            }
        }
        if !self.task.is_running() {
            // Only a search that has failed ends without a verdict.
            self.verdict.get_or_insert(Verdict::Unknown);
        }
        if !self.task.is_running() || self.verdict != Some(Verdict::Unknown) {
            self.searching_since = None;
        }
    }

    /// Whether the explanation or the rating may still come.
    pub fn is_studying(&self) -> bool {
        self.task.is_running()
    }

    pub fn has_odd_count(&self) -> bool {
        self.problems.iter().any(|problem| matches!(problem.cause, Cause::OddTotal { .. } | Cause::OddKind { .. }))
    }

    /// Searches without a limit, or stops doing so.
    pub fn toggle_search(&mut self, ctx: &Context) {
        self.searching_since = if self.searching_since.is_none() { Some(ctx.time()) } else { None };
        self.task = self.searching_since.map(|_| study(ctx, self.subject.clone(), None)).unwrap_or_default();
    }

    /// The solution, or else the best attempt: the grid, and the moves on it.
    pub fn game_to_watch(&self) -> Option<(&Grid, &[Move])> {
        match (&self.verdict, &self.explanation) {
            (Some(Verdict::Solvable(solution)), _) => Some((&solution.grid, &solution.moves)),
            (_, Some(Explanation::BestAttempt { moves, .. })) if !moves.is_empty() => Some((&self.subject.grid, moves)),
            _ => None,
        }
    }
}
