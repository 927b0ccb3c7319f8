//! Jobs that run one after another, away from the UI thread.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use egui::Context;

use super::activity::Ticket;
use super::task::Task;

/// On the real clock, since a hidden window's own stands still.
const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Done,
    /// It runs again in a little while, or before the next job.
    TryAgain,
}

type Job = Box<dyn FnMut() -> Progress + Send>;

struct Worker {
    jobs: mpsc::Sender<(Job, Ticket)>,
    thread: JoinHandle<()>,
}

/// Dropping it waits for the jobs that are still to run.
pub struct Queue {
    ctx: Context,
    worker: Option<Worker>,
}

fn work_through(ctx: &Context, jobs: &mpsc::Receiver<(Job, Ticket)>) {
    let mut unfinished: Vec<Job> = Vec::new();
    let mut is_open = true;
    while is_open {
        let next = jobs.recv_timeout(if unfinished.is_empty() { Duration::MAX } else { RETRY_AFTER });
        is_open = !matches!(next, Err(RecvTimeoutError::Disconnected));
        let ticket = match next {
            Ok((job, ticket)) => {
                unfinished.push(job);
                ticket
            }
            Err(_) => Ticket::new(ctx),
        };
        unfinished.retain_mut(|job| ticket.run(job) == Some(Progress::TryAgain));
    }
}

impl Queue {
    pub fn new(ctx: &Context) -> Self {
        let (sender, jobs) = mpsc::channel();
        let theirs = ctx.clone();
        let thread = thread::spawn(move || work_through(&theirs, &jobs));
        Self { ctx: ctx.clone(), worker: Some(Worker { jobs: sender, thread }) }
    }

    pub fn push(&self, job: impl FnMut() -> Progress + Send + 'static) {
        if let Some(Worker { jobs, .. }) = &self.worker {
            // The worker outlives its sender.
            let _ = jobs.send((Box::new(job), Ticket::new(&self.ctx)));
        }
    }

    /// Work with a result, which sees what the jobs before it have done.
    pub fn ask<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        let (sender, result) = mpsc::channel();
        let (ctx, mut work) = (self.ctx.clone(), Some(work));
        self.push(move || {
            if let Some(work) = work.take()
                && sender.send(work()).is_ok()
            {
                ctx.request_repaint();
            }
            Progress::Done
        });
        Task::awaiting(result)
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        if let Some(Worker { jobs, thread }) = self.worker.take() {
            drop(jobs);
            // It catches the panics of its jobs, and has none of its own.
            let _ = thread.join();
        }
    }
}
