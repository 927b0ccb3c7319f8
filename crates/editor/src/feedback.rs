//! The results that have come back, and what they show about the level in hand.

use std::sync::Arc;
use std::time::Duration;

use egui::Context;
use llk_core::results::{Attempt, LosingMove, Table, losing_moves};
use llk_player::results::Results;
use llk_ui::platform::{Host, Task};

use crate::model::contents::Contents;
use crate::model::document::Document;

/// For the losing moves of one attempt.
const SEARCH_TIME: Duration = Duration::from_secs(2);

pub struct Feedback {
    pub results: Results,
    /// The table of everyone fills the window.
    pub is_screen_shown: bool,
    /// In the right panel. Only then are the losing moves marked.
    pub is_tab_shown: bool,
    /// What the results were last compared with.
    subject: Option<Contents>,
    /// The inbox's revision and the level that the losing moves are about.
    studied: Option<(u64, usize)>,
    studying: Task<Vec<LosingMove>>,
    losing_moves: Option<Vec<LosingMove>>,
}

/// How one level was played.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    pub table: &'a Table,
    /// `None` if nobody has played the level as it is now.
    pub column: Option<usize>,
    /// `None` while they are sought.
    pub losing_moves: Option<&'a [LosingMove]>,
}

impl Feedback {
    pub fn new(host: &Host) -> Self {
        let mut results = Results::new(host.results_folder());
        results.inbox.refresh();
        let (subject, studied, studying, losing_moves) = Default::default();
        Self { results, is_screen_shown: false, is_tab_shown: false, subject, studied, studying, losing_moves }
    }

    pub fn follow(&mut self, ctx: &Context, document: &Document) {
        if self.subject.as_ref() != Some(document.contents()) {
            let contents = self.subject.insert(document.contents().clone()).clone();
            self.results.inbox.set_subject(Some(Arc::new(move || contents.to_edition())));
        }
        let wanted = (self.is_tab_shown && self.results.inbox.is_up_to_date())
            .then(|| (self.results.inbox.revision(), document.in_hand()));
        if std::mem::replace(&mut self.studied, wanted) != wanted {
            self.losing_moves = None;
            self.studying = wanted.and_then(|_| self.study(ctx, document)).unwrap_or_default();
        }
        self.losing_moves = self.studying.poll().or(self.losing_moves.take());
    }

    fn study(&self, ctx: &Context, document: &Document) -> Option<Task<Vec<LosingMove>>> {
        let Played { table, column, .. } = self.played(document)?;
        let attempts: Vec<Arc<Attempt>> = table.attempts(column?).map(|(_, attempt)| Arc::clone(attempt)).collect();
        let grid = document.grid().clone();
        Some(Task::spawn(ctx, move |budget| losing_moves(&attempts, &grid, &budget.with_time(SEARCH_TIME))))
    }

    /// `None` if no result is for this document.
    pub fn played(&self, document: &Document) -> Option<Played<'_>> {
        let (edition, table) = self.results.inbox.own()?;
        let column = edition.levels.iter().position(|level| level.played.number == document.in_hand() + 1);
        let column = column.filter(|&column| table.attempts(column).next().is_some());
        Some(Played { table, column, losing_moves: self.losing_moves.as_deref() })
    }
}
