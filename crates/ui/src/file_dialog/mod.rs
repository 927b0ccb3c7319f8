//! Choosing a file: with the system's dialog where there is one, and else with our own.

mod built_in;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use built_in::{BuiltIn, Choice};
use egui::Context;
use llk_core::results::RESULT_EXTENSIONS;

use crate::platform::dialog::{FilterNames, Provider, Reply};
pub use crate::platform::dialog::{Mode, Request};
use crate::platform::{Host, Task, files};
use crate::widgets::plain_button;
use crate::{dialogs, tr};

pub struct Chosen<P> {
    pub path: PathBuf,
    /// The rest, if several files were asked for.
    pub others: Vec<PathBuf>,
    pub purpose: P,
    /// It comes from a system dialog that was left open, and the user may have done other things since.
    pub is_late: bool,
}

enum Stage {
    /// Finding a folder that exists, and which dialog the system has.
    Preparing(Task<(PathBuf, Option<Provider>)>),
    System(Task<Reply>),
    BuiltIn(Box<BuiltIn>),
}

struct Open<P> {
    request: Request,
    purpose: P,
    stage: Stage,
    is_late: bool,
}

/// Asks for one file at a time. `P` says what for.
pub struct FileDialog<P> {
    open: Option<Open<P>>,
    /// We cannot close a system dialog, so one that we no longer wait for is still listened to.
    left_open: Vec<Open<P>>,
}

impl<P> Default for FileDialog<P> {
    fn default() -> Self {
        Self { open: None, left_open: Vec::new() }
    }
}

/// Some system dialogs give up without a word in a folder that does not exist.
fn nearest_folder(wanted: &Path, my_levels: &Path) -> PathBuf {
    if wanted == my_levels {
        // If it cannot be made, a folder above it will do.
        let _ = files::create_folder(wanted);
    }
    let wanted = files::absolute(wanted);
    wanted.ancestors().find(|folder| files::is_folder(folder)).unwrap_or(".".as_ref()).to_owned()
}

impl<P: Clone> FileDialog<P> {
    pub fn ask(&mut self, ctx: &Context, host: &Host, request: Request, purpose: P) {
        self.close();
        let (wanted, host) = (request.folder.clone(), host.clone());
        let prepare = move |_| (nearest_folder(&wanted, &host.my_levels()), Provider::find(&host));
        let stage = Stage::Preparing(Task::spawn(ctx, prepare));
        self.open = Some(Open { request, purpose, stage, is_late: false });
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn close(&mut self) {
        if let Some(open @ Open { stage: Stage::System(_), .. }) = self.open.take() {
            self.left_open.push(Open { is_late: true, ..open });
        }
    }

    pub fn show(&mut self, ctx: &Context, parent: &eframe::Frame) -> Option<Chosen<P>> {
        if let Some(chosen) = self.poll_left_open(ctx) {
            return Some(chosen);
        }
        let open = self.open.as_mut()?;
        let choice = match &mut open.stage {
            Stage::Preparing(task) => {
                if let Some((folder, provider)) = task.poll() {
                    open.request.folder = folder;
                    open.start(ctx, provider, parent);
                }
                if wait(ctx, &open.request, false) == Waiting::Escaped { Choice::Cancelled } else { Choice::Pending }
            }
            Stage::BuiltIn(dialog) => dialog.show(ctx, &open.request),
            Stage::System(_) => match (wait(ctx, &open.request, true), open.poll_system(ctx)) {
                (Waiting::Escaped, Choice::Pending) => Choice::Cancelled,
                (Waiting::WantsBuiltIn, Choice::Pending) => {
                    let stage = Stage::BuiltIn(Box::new(BuiltIn::new(ctx, &open.request)));
                    let own = Open { request: open.request.clone(), purpose: open.purpose.clone(), stage, ..*open };
                    self.close();
                    self.open = Some(own);
                    Choice::Pending
                }
                (_, choice) => choice,
            },
        };
        match choice {
            Choice::Pending => None,
            Choice::Cancelled => {
                self.close();
                None
            }
            Choice::Chosen(paths) => self.open.take()?.chosen(paths),
        }
    }

    /// A late answer takes the place of whatever is being asked now.
    fn poll_left_open(&mut self, ctx: &Context) -> Option<Chosen<P>> {
        let mut chosen = None;
        for mut late in std::mem::take(&mut self.left_open) {
            match (late.poll_system(ctx), &late.stage) {
                (Choice::Chosen(paths), _) => {
                    self.close();
                    chosen = late.chosen(paths);
                }
                (Choice::Pending, Stage::System(_)) => self.left_open.push(late),
                (Choice::Pending, Stage::BuiltIn(dialog)) if dialog.is_asking_to_replace() => {
                    self.close();
                    self.open = Some(late);
                }
                _ => {}
            }
        }
        chosen
    }
}

impl<P> Open<P> {
    fn start(&mut self, ctx: &Context, provider: Option<Provider>, parent: &eframe::Frame) {
        let wanted = match self.request.mode {
            Mode::OpenMany(RESULT_EXTENSIONS) => tr!("file-results"),
            Mode::OpenMany(_) => tr!("file-pictures"),
            Mode::Open(_) | Mode::Folder | Mode::Save { .. } => tr!("file-levels"),
        };
        let filters = FilterNames { wanted, all: tr!("file-all") };
        self.stage = match provider {
            Some(provider) => Stage::System(provider.ask(ctx, parent, self.request.clone(), filters)),
            None => Stage::BuiltIn(Box::new(BuiltIn::new(ctx, &self.request))),
        };
    }

    /// Where the system's reply settles nothing, the built-in dialog takes over.
    fn poll_system(&mut self, ctx: &Context) -> Choice {
        let Stage::System(task) = &mut self.stage else { return Choice::Pending };
        let dialog = match task.poll() {
            Some(Reply::Chosen(path)) => return Choice::Chosen(vec![path]),
            Some(Reply::Several(paths)) => return Choice::Chosen(paths),
            Some(Reply::Cancelled) => return Choice::Cancelled,
            None if task.is_running() => return Choice::Pending,
            Some(Reply::Unconfirmed(path)) => BuiltIn::new(ctx, &self.request).asking_to_replace(path),
            Some(Reply::Unavailable) | None => BuiltIn::new(ctx, &self.request),
        };
        self.stage = Stage::BuiltIn(Box::new(dialog));
        Choice::Pending
    }

    fn chosen(self, paths: Vec<PathBuf>) -> Option<Chosen<P>> {
        let mut paths = paths.into_iter();
        Some(Chosen { path: paths.next()?, others: paths.collect(), purpose: self.purpose, is_late: self.is_late })
    }
}

#[derive(PartialEq, Eq)]
enum Waiting {
    Still,
    Escaped,
    WantsBuiltIn,
}

/// Holds the window while something else has the next word.
fn wait(ctx: &Context, request: &Request, is_for_the_system: bool) -> Waiting {
    let (wants_built_in, escaped) = dialogs::modal(ctx, &request.title, 380.0, |ui| {
        if is_for_the_system {
            ui.label(tr!("file-waiting"));
            return dialogs::buttons(ui, |ui| plain_button(ui, &tr!("file-use-built-in")).clicked());
        }
        false
    });
    match (wants_built_in, escaped) {
        (true, _) => Waiting::WantsBuiltIn,
        (_, true) => Waiting::Escaped,
        _ => Waiting::Still,
    }
}

impl FileDialog<Arc<str>> {
    /// The answer has `text` as its purpose. Only a browser also writes it.
    pub fn ask_to_save(&mut self, ctx: &Context, host: &Host, request: Request, text: Arc<str>) {
        self.ask(ctx, host, request, text);
    }
}
