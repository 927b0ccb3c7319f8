//! Choosing a file in a web page, where the browser does it all.

use std::marker::PhantomData;
use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

pub use crate::platform::dialog::{Mode, Request};
use crate::platform::{Host, dialog, window};

pub struct Chosen<P> {
    pub path: PathBuf,
    pub others: Vec<PathBuf>,
    pub purpose: P,
}

/// It never has an answer of its own: the chosen file arrives as a dropped one does.
pub struct FileDialog<P>(PhantomData<P>);

impl<P> Default for FileDialog<P> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<P> FileDialog<P> {
    pub fn ask(&mut self, _: &Context, _: &Host, _: Request, _: P) {
        dialog::choose_file();
    }

    pub fn is_open(&self) -> bool {
        false
    }

    pub fn close(&mut self) {}

    pub fn show(&mut self, _: &Context, _: &eframe::Frame) -> Option<Chosen<P>> {
        None
    }
}

impl FileDialog<Arc<str>> {
    /// The browser asks where to, writes `text`, and says when it is done.
    #[expect(clippy::needless_pass_by_value, reason = "the desktop keeps them until the answer")]
    pub fn ask_to_save(&mut self, _: &Context, _: &Host, request: Request, text: Arc<str>) {
        if let Mode::Save { name, .. } = &request.mode {
            window::download(name, text.as_bytes());
        }
    }
}
