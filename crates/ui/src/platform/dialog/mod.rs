//! The system's file dialog.

mod request;
#[cfg(target_os = "linux")]
mod zenity;

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::time::{Duration, Instant};

use egui::Context;
pub use request::{FilterNames, Mode, Request};
use rfd::{AsyncFileDialog, FileHandle};

use super::host::Host;
use super::task::Task;

/// No person cancels this fast, so a dialog that closes sooner never opened.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub enum Reply {
    Chosen(PathBuf),
    Several(Vec<PathBuf>),
    /// The system asked about replacing the name as typed, and not about this file, which has the extension added.
    Unconfirmed(PathBuf),
    Cancelled,
    Unavailable,
}

impl Reply {
    fn of(paths: Vec<PathBuf>, request: &Request) -> Self {
        if let [path] = &paths[..] { Self::chosen(path, request) } else { Self::Several(paths) }
    }

    fn chosen(typed: &Path, request: &Request) -> Self {
        let path = request.complete(typed.to_owned());
        if path != typed && path.exists() { Self::Unconfirmed(path) } else { Self::Chosen(path) }
    }

    fn cancelled(asked: Instant) -> Self {
        if asked.elapsed() < QUICKEST_CANCEL { Self::Unavailable } else { Self::Cancelled }
    }
}

#[derive(Clone, Copy)]
pub enum Provider {
    /// The dialog of Windows or macOS, or a Linux desktop's portal.
    Desktop,
    #[cfg(target_os = "linux")]
    Zenity,
}

impl Provider {
    /// `None` where the system's dialogs are not wanted. This may wait, so it belongs in a task.
    pub fn find(host: &Host) -> Option<Self> {
        if !host.is_desktop || std::env::var_os("LLK_FILE_DIALOG").is_some_and(|choice| choice == "built-in") {
            return None;
        }
        #[cfg(target_os = "linux")]
        if !zenity::has_portal() {
            return Some(Self::Zenity);
        }
        Some(Self::Desktop)
    }

    /// Opens the dialog over `parent`.
    pub fn ask(self, ctx: &Context, parent: &eframe::Frame, request: Request, filters: FilterNames) -> Task<Reply> {
        let asked = Instant::now();
        match self {
            Self::Desktop => {
                // macOS wants the dialog made on the main thread; it is only awaited on the other.
                let answer = open_on_desktop(parent, &request, filters);
                Task::spawn(ctx, move |_| match pollster::block_on(answer) {
                    Some(files) => Reply::of(files.iter().map(|file| file.path().to_owned()).collect(), &request),
                    None => Reply::cancelled(asked),
                })
            }
            #[cfg(target_os = "linux")]
            Self::Zenity => {
                let window =
                    parent.winit_window().filter(|_| !super::host::uses_wayland()).map(|window| window.id().into());
                Task::spawn(ctx, move |_| match zenity::ask(&request, &filters, window) {
                    zenity::Answer::Chosen(paths) => Reply::of(paths, &request),
                    zenity::Answer::Cancelled => Reply::cancelled(asked),
                    zenity::Answer::Failed => Reply::Unavailable,
                })
            }
        }
    }
}

type Picking = Pin<Box<dyn Future<Output = Option<Vec<FileHandle>>> + Send>>;

fn open_on_desktop(parent: &eframe::Frame, request: &Request, filters: FilterNames) -> Picking {
    fn as_list(file: impl Future<Output = Option<FileHandle>> + Send + 'static) -> Picking {
        Box::pin(async { file.await.map(|file| vec![file]) })
    }
    let dialog = AsyncFileDialog::new().set_parent(parent).set_title(&request.title).set_directory(&request.folder);
    match &request.mode {
        Mode::Open(extensions) | Mode::OpenMany(extensions) => {
            let cases: Vec<_> = extensions.iter().flat_map(|&e| [e.to_owned(), e.to_uppercase()]).collect();
            // macOS offers no choice of filters: it merges them, takes `*` for an extension, and greys out the rest.
            let dialog = if cfg!(target_os = "macos") {
                dialog
            } else {
                dialog.add_filter(filters.wanted, &cases).add_filter(filters.all, &["*"])
            };
            if matches!(request.mode, Mode::Open(_)) {
                as_list(dialog.pick_file())
            } else {
                Box::pin(dialog.pick_files())
            }
        }
        Mode::Folder => as_list(dialog.pick_folder()),
        Mode::Save { name, extension } => {
            as_list(dialog.add_filter(extension.to_uppercase(), &[extension]).set_file_name(name).save_file())
        }
    }
}
