//! New, Open and Save, and the question that guards unsaved work.

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};
use llk_core::{Level, LoadError, SaveError};
use llk_player::kit::file_dialog::{Choice, FileDialog, Mode, Request};
use llk_player::kit::task::{self, Task};
use llk_player::kit::words;
use llk_player::tr;

use super::{EditorApp, blank_level};
use crate::model::document::Document;
use crate::ui::dialogs::Dialog;

/// Something that would replace the document.
#[derive(Clone, Debug)]
pub enum Intent {
    New,
    Browse,
    Open(PathBuf),
    Quit,
}

enum Purpose {
    Open,
    /// Save, and then go on with this.
    Save(Option<Intent>),
}

struct Saved {
    level: Level,
    path: PathBuf,
}

#[derive(Default)]
pub struct Files {
    dialog: Option<(FileDialog, Purpose)>,
    loading: Option<Task<Result<Document, LoadError>>>,
    saving: Option<Task<Result<Saved, SaveError>>>,
    /// A save that was asked for while another was being written.
    next_save: Option<PathBuf>,
    after_save: Option<Intent>,
    pub may_close: bool,
}

impl Files {
    pub fn is_in_dialog(&self) -> bool {
        self.dialog.is_some()
    }
}

/// A file name from a title, with nothing in it that a file system treats specially.
fn file_stem(title: &str) -> String {
    let words: Vec<_> = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").to_lowercase().chars().take(60).collect();
    let is_windows_device =
        matches!(stem.trim_end_matches(char::is_numeric), "con" | "prn" | "aux" | "nul" | "com" | "lpt");
    if stem.is_empty() || is_windows_device { format!("{stem}level") } else { stem }
}

impl EditorApp {
    pub(crate) fn document_name(&self) -> String {
        let name = self.document.path.as_deref().and_then(Path::file_name);
        name.map_or_else(|| words::title(self.document.level()), |name| words::one_line(&name.to_string_lossy()))
    }

    /// Goes on with `intent`, after asking if that would lose work.
    pub(crate) fn request(&mut self, ctx: &Context, intent: Intent) {
        if self.files.saving.is_some() {
            self.files.after_save = Some(intent);
        } else if self.document.is_modified() {
            self.files.dialog = None;
            self.dialog = Some(Dialog::Unsaved(intent));
        } else {
            self.proceed(ctx, intent);
        }
    }

    pub(crate) fn proceed(&mut self, ctx: &Context, intent: Intent) {
        match intent {
            Intent::New => self.set_document(Document::new(blank_level(), None)),
            Intent::Browse => self.ask_for_file(ctx, tr!("open-title"), Mode::Open(&["ron"]), Purpose::Open),
            Intent::Open(path) => {
                let load =
                    move |_| Level::load(&path).map(|level| Document::new(level, std::path::absolute(path).ok()));
                self.files.loading = Some(Task::spawn(ctx, load));
            }
            Intent::Quit => {
                self.files.may_close = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn ask_for_file(&mut self, ctx: &Context, title: String, mode: Mode, purpose: Purpose) {
        let folder = self.document.path.as_deref().and_then(Path::parent).map(Path::to_owned).unwrap_or_else(|| {
            // If it cannot be made, the dialog starts in the nearest folder that exists.
            let _ = std::fs::create_dir_all(self.host.my_levels());
            self.host.my_levels()
        });
        self.files.dialog = Some((FileDialog::new(ctx, &self.host, Request { title, mode, folder }), purpose));
    }

    pub(crate) fn save(&mut self, ctx: &Context, then: Option<Intent>) {
        match self.document.path.clone() {
            Some(path) => self.write(ctx, path, then),
            None => self.save_as(ctx, then),
        }
    }

    pub(crate) fn save_as(&mut self, ctx: &Context, then: Option<Intent>) {
        let name = match self.document.path {
            Some(_) => self.document_name(),
            None => file_stem(&self.document.level().title) + ".ron",
        };
        self.ask_for_file(ctx, tr!("save-title"), Mode::Save { name, extension: "ron" }, Purpose::Save(then));
    }

    fn write(&mut self, ctx: &Context, path: PathBuf, then: Option<Intent>) {
        self.files.after_save = then.or(self.files.after_save.take());
        if self.files.saving.is_some() {
            self.files.next_save = Some(path);
            return;
        }
        let level = self.document.level().clone();
        let solved = self.analysis.with_solution(&level);
        self.files.saving = Some(Task::spawn(ctx, move |_| solved.save(&path).map(|()| Saved { level, path })));
    }

    pub(super) fn poll_files(&mut self, ctx: &Context) {
        match task::finished(&mut self.files.loading) {
            Some(Ok(document)) => self.set_document(document),
            Some(Err(error)) => self.messages.push(tr!("open-failed"), words::load_error(&error)),
            None => {}
        }
        match task::finished(&mut self.files.saving) {
            Some(Ok(Saved { level, path })) => {
                self.say(tr!("saved", path = path.display().to_string()));
                self.document.mark_saved(level, path);
                if let Some(path) = self.files.next_save.take() {
                    self.write(ctx, path, None);
                } else if let Some(intent) = self.files.after_save.take() {
                    self.request(ctx, intent);
                }
            }
            Some(Err(error)) => {
                (self.files.after_save, self.files.next_save) = (None, None);
                self.messages
                    .push(tr!("save-failed"), format!("{}\n\n{}", words::save_error(&error), tr!("work-kept")));
            }
            None => {}
        }
    }

    pub(super) fn show_file_dialog(&mut self, ctx: &Context) {
        let Some((mut dialog, purpose)) = self.files.dialog.take() else { return };
        match (dialog.show(ctx), purpose) {
            (Choice::Pending, purpose) => self.files.dialog = Some((dialog, purpose)),
            (Choice::Cancelled, _) => {}
            (Choice::Chosen(path), Purpose::Open) => self.proceed(ctx, Intent::Open(path)),
            (Choice::Chosen(path), Purpose::Save(then)) => self.write(ctx, path, then),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_never_becomes_a_path() {
        let cases = [
            ("../../etc/passwd", "etc-passwd"),
            ("My 心: v2?", "my-心-v2"),
            ("\u{1b}..", "level"),
            ("COM1", "com1level"),
        ];
        for (title, stem) in cases {
            assert_eq!(super::file_stem(title), stem);
        }
    }
}
