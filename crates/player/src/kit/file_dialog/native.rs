//! The system's file dialog. When there is none, rfd answers as if for Cancel, and only its log tells the two apart.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use egui::Context;
use rfd::{AsyncFileDialog, FileHandle};

use super::{Mode, Request};
use crate::kit::task::Task;
use crate::tr;

pub enum Reply {
    Chosen(PathBuf),
    Cancelled,
    Unavailable,
}

/// No person cancels this fast, so a dialog that closes sooner never opened.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

struct FailureLog(AtomicBool);

static FAILURES: FailureLog = FailureLog(AtomicBool::new(false));

impl log::Log for FailureLog {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.level() == log::Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        // A missing portal is logged too, but zenity may still stand in for it.
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

pub fn ask(ctx: &Context, request: &Request) -> Task<Reply> {
    if log::set_logger(&FAILURES).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    FAILURES.0.store(false, Ordering::Relaxed);
    let dialog = AsyncFileDialog::new().set_title(&request.title).set_directory(&request.folder);
    // macOS wants the dialog made on the main thread; it is only awaited on the other.
    let answer: Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> = match &request.mode {
        Mode::Open(extensions) => {
            let cases: Vec<_> = extensions.iter().flat_map(|&e| [e.to_owned(), e.to_uppercase()]).collect();
            Box::pin(dialog.add_filter(tr!("file-levels"), &cases).add_filter(tr!("file-all"), &["*"]).pick_file())
        }
        Mode::Folder => Box::pin(dialog.pick_folder()),
        Mode::Save { name, extension } => {
            Box::pin(dialog.add_filter(extension.to_uppercase(), &[extension]).set_file_name(name).save_file())
        }
    };
    let asked = Instant::now();
    Task::spawn(ctx, move |_| match pollster::block_on(answer) {
        Some(file) => Reply::Chosen(file.path().to_owned()),
        None if FAILURES.0.load(Ordering::Relaxed) || asked.elapsed() < QUICKEST_CANCEL => Reply::Unavailable,
        None => Reply::Cancelled,
    })
}
