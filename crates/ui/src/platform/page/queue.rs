//! Jobs that run one after another. The browser's storage never makes a page wait, so they run at once.

use std::cell::RefCell;

use egui::Context;

use super::task::Task;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Done,
    /// It runs again before the next job.
    TryAgain,
}

type Job = Box<dyn FnMut() -> Progress>;

pub struct Queue {
    ctx: Context,
    unfinished: RefCell<Vec<Job>>,
}

impl Queue {
    pub fn new(ctx: &Context) -> Self {
        Self { ctx: ctx.clone(), unfinished: RefCell::default() }
    }

    pub fn push(&self, job: impl FnMut() -> Progress + Send + 'static) {
        let mut unfinished = self.unfinished.borrow_mut();
        unfinished.push(Box::new(job));
        unfinished.retain_mut(|job| job() == Progress::TryAgain);
    }

    pub fn ask<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        Task::spawn(&self.ctx, |_| work())
    }
}
