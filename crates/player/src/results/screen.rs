//! The screen of results, and what its buttons do.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Button, ComboBox, Context, Event, Key, Ui};
use llk_core::Level;
use llk_core::ReadError;
use llk_core::game::Playback;
use llk_core::results::{Attempt, FoundResults, MissedWord, RESULT_EXTENSIONS, RefusedResult, Table, find_results};
use llk_ui::command::{self, Icon};
use llk_ui::dialogs::{self, Reply};
use llk_ui::file_dialog::{FileDialog, Mode, Request};
use llk_ui::platform::{IS_PAGE, Task, TextDialog, files, window};
use llk_ui::stored::Trouble;
use llk_ui::theme::GAP;
use llk_ui::widgets::labelled_button;
use llk_ui::{Shell, tr, words};

use super::inbox::Inbox;
use super::{attempts, grid, missed, wording};
use crate::library::source::CopyId;
use crate::play::Watching;
use crate::screens::titled;

/// What has come of storing some results.
struct Stored {
    new: usize,
    known: usize,
    last: Option<PathBuf>,
    refused: Vec<RefusedResult>,
    trouble: Option<Trouble>,
}

/// Each goes into a file that is named after its contents, so the same result is stored once.
fn store(folder: &std::path::Path, found: FoundResults) -> Stored {
    let mut stored = Stored { new: 0, known: 0, last: None, refused: found.refused, trouble: None };
    for code in found.codes {
        let path = folder.join(format!("{}.txt", CopyId::of(&code)));
        if files::exists(&path) {
            stored.known += 1;
        } else {
            // If this fails, so does the write, which says why.
            let _ = files::create_folder(folder);
            if let Err(error) = files::write(&path, (code + "\n").as_bytes()) {
                stored.trouble = Some(Trouble::NotSaved(error));
                break;
            }
            stored.new += 1;
        }
        stored.last = Some(path);
    }
    stored
}

/// One person's attempts at one level.
struct Detail {
    name: String,
    level: String,
    attempts: Vec<Arc<Attempt>>,
}

pub struct Results {
    pub inbox: Inbox,
    /// A file of the table that is shown. With none, that is the first table.
    shown: Option<PathBuf>,
    storing: Vec<Task<Stored>>,
    deleting: Task<Result<(), Trouble>>,
    file_dialog: FileDialog<()>,
    detail: Option<Detail>,
    is_asking_to_delete: bool,
    shows_missed_words: bool,
    /// A lesson of the missed words, for the program to open.
    review: Option<Level>,
    replaying: Task<Option<(String, Playback, Level)>>,
    watching: Option<Watching>,
}

impl Results {
    /// `place` is a folder, or the one file of a room.
    pub fn new(place: PathBuf) -> Self {
        Self {
            inbox: Inbox::new(place),
            shown: None,
            storing: Vec::new(),
            deleting: Task::default(),
            file_dialog: FileDialog::default(),
            detail: None,
            is_asking_to_delete: false,
            shows_missed_words: false,
            review: None,
            replaying: Task::default(),
            watching: None,
        }
    }

    /// Reads the files again, and shows the subject's table first.
    pub fn start_afresh(&mut self) {
        self.shown = None;
        self.inbox.refresh();
    }

    /// Stores whatever `find` gives, which runs away from the UI thread.
    pub fn take(&mut self, ctx: &Context, find: impl FnOnce() -> FoundResults + Send + 'static) {
        let folder = self.inbox.place().to_owned();
        self.storing.push(Task::spawn(ctx, move |_| store(&folder, find())));
    }

    pub fn take_text(&mut self, ctx: &Context, text: String) {
        self.take(ctx, move || {
            let mut found = find_results(&text);
            if found.is_empty() {
                found.refused.push(RefusedResult { file: None, line: None, cause: ReadError::NoResults });
            }
            found
        });
    }

    pub fn take_files(&mut self, ctx: &Context, paths: Vec<PathBuf>) {
        self.take(ctx, move || files::read_results(&paths));
    }

    pub fn poll(&mut self, ctx: &Context, shell: &mut Shell) {
        for stored in self.storing.iter_mut().filter_map(Task::poll) {
            if stored.new + stored.known > 0 {
                shell.notice.say(ctx, tr!("results-taken", new = stored.new, known = stored.known));
            }
            if !stored.refused.is_empty() {
                shell.messages.push(tr!("results-refused"), wording::refusals(&stored.refused));
            }
            if let Some(trouble) = stored.trouble {
                shell.messages.push(tr!("store-trouble"), trouble.describe());
            }
            self.shown = stored.last.or(self.shown.take());
            self.inbox.refresh();
        }
        self.storing.retain(Task::is_running);
        if let Some(deleted) = self.deleting.poll() {
            if let Err(trouble) = deleted {
                shell.messages.push(tr!("remove-failed"), trouble.describe());
            }
            self.inbox.refresh();
        }
        if let Some(Some((caption, played, level))) = self.replaying.poll() {
            self.watching = Some(Watching::new(caption, played, &level, &shell.settings, ctx.time()));
        }
        self.inbox.poll(ctx);
    }

    fn table(&self) -> Option<&Table> {
        let has_it = |table: &&Table| self.inbox.files_of(table).any(|file| Some(file) == self.shown.as_ref());
        self.inbox.tables().iter().find(has_it).or(self.inbox.tables().first())
    }

    pub fn watch(&mut self, ctx: &Context, name: &str, attempt: &Arc<Attempt>) {
        let own = self.inbox.own().and_then(|(edition, _)| edition.level(attempt.level.key));
        let level = own.map_or(&attempt.level.layout, |own| &own.whole).clone();
        let (caption, attempt) = (format!("{name} · {}", wording::ending(&attempt.summary)), Arc::clone(attempt));
        self.replaying = Task::spawn(ctx, move |_| Some((caption, attempt.game()?.playback(), level)));
    }

    /// Fills the window if an attempt is being watched, and returns whether one is.
    pub fn show_watched(&mut self, ui: &mut Ui, shell: &Shell) -> bool {
        let Some(watching) = &mut self.watching else { return false };
        if !watching.show(ui, &shell.settings) || command::take_key_if_unfocused(ui.ctx(), Key::Escape) {
            self.stop_watching();
            ui.ctx().request_repaint();
        }
        true
    }

    /// Returns whether an attempt was being watched.
    pub fn stop_watching(&mut self) -> bool {
        self.watching.take().is_some()
    }

    pub fn is_watching(&self) -> bool {
        self.watching.is_some()
    }

    pub fn is_asking(&self) -> bool {
        self.file_dialog.is_open() || self.is_asking_to_delete || (self.detail.is_some() && !self.is_watching())
    }

    /// The whole screen. It takes whatever is pasted or dropped. Returns whether Back was chosen.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        if self.show_watched(ui, shell) {
            return false;
        }
        let ctx = &ui.ctx().clone();
        if !command::keys_are_taken(ctx) {
            for event in ctx.input(|input| input.events.clone()) {
                if let Event::Paste(text) = event {
                    self.take_text(ctx, text);
                }
            }
        }
        let dropped =
            if IS_PAGE { Vec::from_iter(window::arrived_file(ctx)) } else { llk_ui::window::dropped_files(ctx) };
        if !dropped.is_empty() {
            self.take_files(ctx, dropped);
        }
        if let Some(text) = window::arrived_text() {
            self.take_text(ctx, text);
        }
        let title = self.table().map(|table| tr!("results-of", title = wording::title(table)));
        titled::show(ui, &title.unwrap_or_else(|| tr!("command-results")), "", |ui| {
            ui.horizontal_wrapped(|ui| self.buttons(ui, shell));
            ui.add_space(GAP);
            if self.table().is_none() && self.inbox.is_up_to_date() {
                ui.label(tr!("results-none"));
            }
            self.show_table(ui);
        })
    }

    fn buttons(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let ctx = &ui.ctx().clone();
        if let Some(shown) = self.table().filter(|_| self.inbox.tables().len() > 1) {
            let mut chosen = None;
            let list = ComboBox::from_id_salt("table").selected_text(wording::title(shown)).width(180.0).truncate();
            let list = list.show_ui(ui, |ui| {
                for table in self.inbox.tables() {
                    if ui
                        .add(Button::selectable(std::ptr::eq(table, shown), wording::title(table)).truncate())
                        .clicked()
                    {
                        chosen = self.inbox.files_of(table).next().cloned();
                    }
                }
            });
            list.response.accessible_name(tr!("results-which"));
            self.shown = chosen.or(self.shown.take());
        }
        if labelled_button(ui, Icon::ClipboardPaste, &tr!("results-paste"), true).clicked() {
            let (title, note) = (tr!("results-paste"), tr!("results-paste-question"));
            window::ask_for_paste(ctx, &TextDialog { title, note, accept: tr!("file-open"), cancel: tr!("cancel") });
        }
        let mut sources = vec![(Icon::FileInput, tr!("results-add-files"), Mode::OpenMany(RESULT_EXTENSIONS))];
        sources.extend((!IS_PAGE).then(|| (Icon::FolderInput, tr!("results-add-folder"), Mode::Folder)));
        for (icon, title, mode) in sources {
            if labelled_button(ui, icon, &title, true).clicked() {
                self.file_dialog.ask(
                    ctx,
                    &shell.host,
                    Request { title, mode, folder: shell.host.documents_folder() },
                    (),
                );
            }
        }
        self.export_button(ui, shell);
        if labelled_button(ui, Icon::Trash, &tr!("results-delete"), self.table().is_some()).clicked() {
            self.is_asking_to_delete = true;
        }
    }

    pub(crate) fn export_button(&self, ui: &mut Ui, shell: &mut Shell) {
        let button = labelled_button(ui, Icon::Sheet, &tr!("results-export"), self.table().is_some());
        if let Some(table) = self.table().filter(|_| button.clicked()) {
            let name = Mode::Save { name: format!("{}-results.csv", words::file_stem(&table.title)), extension: "csv" };
            // Without the mark, Excel reads names in the system's old encoding.
            shell.send_as_file(ui.ctx(), name, format!("\u{feff}{}", table.to_csv(self.missed_words())).into());
        }
    }

    /// Those of the table that is shown.
    fn missed_words(&self) -> &[MissedWord] {
        if self.table().is_some_and(|table| table.is_of_known_edition) { self.inbox.missed_words() } else { &[] }
    }

    /// The review lesson that has been asked for since the last call.
    pub fn take_review(&mut self) -> Option<Level> {
        self.review.take()
    }

    fn missed_words_bar(&mut self, ui: &mut Ui) {
        let count = self.missed_words().len();
        ui.selectable_value(&mut self.shows_missed_words, false, tr!("missed-tab-people"));
        ui.selectable_value(&mut self.shows_missed_words, true, tr!("missed-tab-words", count = count));
        let button = labelled_button(ui, Icon::GraduationCap, &tr!("missed-review"), true);
        if let Some((edition, table)) = self.inbox.own().filter(|_| button.clicked()) {
            let mut review = edition.review_lesson(self.inbox.missed_words());
            let title = tr!("missed-review-title", title = wording::title(table));
            review.title = title.chars().take(Level::MAX_TITLE_CHARS).collect();
            self.review = Some(review);
        }
    }

    pub(crate) fn show_table(&mut self, ui: &mut Ui) {
        if !self.missed_words().is_empty() {
            ui.horizontal_wrapped(|ui| self.missed_words_bar(ui));
        }
        let Some(table) = self.table() else { return };
        if self.shows_missed_words && !self.missed_words().is_empty() {
            return missed::show(ui, table, self.missed_words());
        }
        if table.has_unnamed_missed_words() {
            ui.weak(tr!("missed-unknown"));
        }
        let others = table.rows.iter().filter(|row| row.has_played_other_edition).count();
        if others > 0 {
            let note = tr!("results-other-editions", count = others);
            ui.colored_label(ui.visuals().warn_fg_color, format!("{} {note}", Icon::History.unicode()));
        }
        if let Some((row, column)) = grid::show(ui, table) {
            let (name, level) = (wording::name(&table.rows[row]), wording::heading(&table.columns[column]));
            self.detail = Some(Detail { name, level, attempts: table.rows[row].attempts(column).to_vec() });
        }
    }

    pub fn show_dialogs(&mut self, ctx: &Context, frame: &eframe::Frame) {
        if let Some(chosen) = self.file_dialog.show(ctx, frame) {
            self.take_files(ctx, [vec![chosen.path], chosen.others].concat());
        }
        if !self.is_watching() {
            self.show_detail(ctx);
        }
        self.ask_about_deleting(ctx);
    }

    fn show_detail(&mut self, ctx: &Context) {
        let Some(detail) = self.detail.take() else { return };
        let is_open = dialogs::sheet(ctx, &format!("{} · {}", detail.name, detail.level), 440.0, |ui| {
            for (number, attempt) in (1..).zip(&detail.attempts) {
                if attempts::line(ui, &tr!("attempt-number", number = number), attempt) {
                    self.watch(ctx, &detail.name, attempt);
                }
            }
        });
        self.detail = is_open.then_some(detail);
    }

    fn ask_about_deleting(&mut self, ctx: &Context) {
        let Some(table) = self.table().filter(|_| self.is_asking_to_delete) else {
            self.is_asking_to_delete = false;
            return;
        };
        let question = tr!("results-delete-question", title = wording::title(table), count = table.rows.len());
        let reply = dialogs::question(ctx, &tr!("results-delete-title"), &question, &[tr!("results-delete-them")]);
        if let Reply::Chose(_) = reply {
            let paths: Vec<PathBuf> = self.inbox.files_of(table).cloned().collect();
            self.deleting = Task::spawn(ctx, move |_| {
                paths.iter().try_for_each(|path| files::remove(path).map_err(Trouble::at(path)))
            });
        }
        self.is_asking_to_delete = matches!(reply, Reply::Waiting);
    }
}
