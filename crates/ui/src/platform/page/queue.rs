//! Jobs that run one after another. Each is one transaction of the browser's storage, so it sees what other tabs have
//! written, and none of them writes while it runs.

use std::sync::mpsc;

use egui::Context;
use wasm_bindgen::prelude::*;

use super::script;
use super::task::Task;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Done,
    /// In a page it is the script that tries again, since it alone learns that a write was refused.
    TryAgain,
}

pub struct Queue {
    ctx: Context,
}

impl Queue {
    pub fn new(ctx: &Context) -> Self {
        Self { ctx: ctx.clone() }
    }

    pub fn push(&self, mut job: impl FnMut() -> Progress + Send + 'static) {
        script::transact(Closure::once_into_js(move || _ = job()));
    }

    pub fn ask<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        let (sender, result) = mpsc::channel();
        let ctx = self.ctx.clone();
        script::transact(Closure::once_into_js(move || {
            if sender.send(work()).is_ok() {
                ctx.request_repaint();
            }
        }));
        Task::awaiting(result)
    }
}
