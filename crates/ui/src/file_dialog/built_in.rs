//! Our own file dialog, for systems that have none.

use std::io;
use std::path::{Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Button, Context, Key, Label, Layout, ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use crate::platform::dialog::{Mode, Request};
use crate::platform::{Task, files};
use crate::widgets::{labelled_button, plain_button, primary_button};
use crate::{dialogs, theme, tr, words};

pub enum Choice {
    Pending,
    Cancelled,
    Chosen(Vec<PathBuf>),
}

/// What the name that was accepted stands for.
enum Target {
    Folder(PathBuf),
    File(PathBuf),
    Nothing(PathBuf),
}

fn look_up(path: PathBuf, request: &Request) -> Target {
    if files::is_folder(&path) {
        return Target::Folder(files::resolved(&path));
    }
    let path = request.complete(path);
    if files::exists(&path) { Target::File(path) } else { Target::Nothing(path) }
}

#[derive(Clone)]
struct Entry {
    path: PathBuf,
    name: String,
    is_folder: bool,
}

pub struct BuiltIn {
    folder: PathBuf,
    listing: Task<io::Result<Vec<Entry>>>,
    target: Task<Target>,
    entries: Vec<Entry>,
    /// A name in the folder, or a whole path.
    name: String,
    /// Where several files are asked for, a click adds one here or takes it out.
    picked: Vec<PathBuf>,
    wants_focus: bool,
    complaint: Option<String>,
    replacing: Option<PathBuf>,
}

fn list(folder: &Path, mode: &Mode) -> io::Result<Vec<Entry>> {
    let extensions = match mode {
        Mode::Open(extensions) | Mode::OpenMany(extensions) => extensions,
        Mode::Folder => &[][..],
        Mode::Save { extension, .. } => std::slice::from_ref(extension),
    };
    let wanted = |path: &Path| path.extension().is_some_and(|e| extensions.iter().any(|x| e.eq_ignore_ascii_case(x)));
    let entry = |path: PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Entry { name, is_folder: files::is_folder(&path), path }
    };
    let mut entries: Vec<_> = files::list(folder)?.into_iter().map(entry).collect();
    entries.retain(|entry| !entry.name.starts_with('.') && (entry.is_folder || wanted(&entry.path)));
    entries.sort_by_cached_key(|entry| (!entry.is_folder, llk_core::format::name_order(&entry.path)));
    Ok(entries)
}

impl BuiltIn {
    pub fn new(ctx: &Context, request: &Request) -> Self {
        let mut dialog = Self {
            folder: PathBuf::new(),
            listing: Task::default(),
            target: Task::default(),
            entries: Vec::new(),
            name: if let Mode::Save { name, .. } = &request.mode { name.clone() } else { String::new() },
            picked: Vec::new(),
            wants_focus: true,
            complaint: None,
            replacing: None,
        };
        dialog.enter(ctx, request, request.folder.clone());
        dialog
    }

    pub fn asking_to_replace(self, path: PathBuf) -> Self {
        Self { replacing: Some(path), ..self }
    }

    pub fn is_asking_to_replace(&self) -> bool {
        self.replacing.is_some()
    }

    fn enter(&mut self, ctx: &Context, request: &Request, folder: PathBuf) {
        let (path, mode) = (folder.clone(), request.mode.clone());
        self.listing = Task::spawn(ctx, move |_| list(&path, &mode));
        self.entries.clear();
        self.picked.clear();
        self.folder = folder;
        self.complaint = None;
        self.wants_focus = true;
    }

    pub fn show(&mut self, ctx: &Context, request: &Request) -> Choice {
        match self.listing.poll() {
            Some(Ok(entries)) => self.entries = entries,
            Some(Err(error)) => self.complaint = Some(words::io_error(&error)),
            None => {}
        }
        if let Some(target) = self.target.poll()
            && let Some(path) = self.meet(ctx, request, target)
        {
            return Choice::Chosen(vec![path]);
        }
        if let Some(path) = self.replacing.clone() {
            return self.confirm_replacing(ctx, path);
        }
        let mut takes_picked = false;
        let (cancelled, escaped) = dialogs::modal(ctx, &request.title, 540.0, |ui| {
            self.folder_bar(ui, request);
            let mut accepted = self.entry_list(ui, request) | self.name_field(ui);
            ui.colored_label(theme::palette(ctx).bad, self.complaint.as_deref().unwrap_or_default());
            let verb = if matches!(request.mode, Mode::Save { .. }) { tr!("file-save") } else { tr!("file-open") };
            let cancelled = dialogs::buttons(ui, |ui| {
                accepted |= primary_button(ui, &verb).clicked();
                plain_button(ui, &tr!("cancel")).clicked()
            });
            takes_picked = accepted && !self.picked.is_empty() && self.name.trim().is_empty();
            if accepted && !takes_picked {
                self.accept(ctx, request);
            }
            cancelled
        });
        if takes_picked {
            return Choice::Chosen(std::mem::take(&mut self.picked));
        }
        if cancelled || escaped { Choice::Cancelled } else { Choice::Pending }
    }

    fn confirm_replacing(&mut self, ctx: &Context, path: PathBuf) -> Choice {
        let ((replace, keep), escaped) = dialogs::modal(ctx, &tr!("file-replace-title"), 420.0, |ui| {
            ui.label(tr!("file-replace-question", path = path.display().to_string()));
            dialogs::buttons(ui, |ui| {
                (primary_button(ui, &tr!("file-replace")).clicked(), plain_button(ui, &tr!("cancel")).clicked())
            })
        });
        if keep || escaped {
            self.replacing = None;
            self.wants_focus = true;
        }
        if replace { Choice::Chosen(vec![path]) } else { Choice::Pending }
    }

    fn folder_bar(&mut self, ui: &mut Ui, request: &Request) {
        ui.horizontal(|ui| {
            let places = [
                (Icon::ArrowUp, tr!("file-up"), self.folder.parent().map(Path::to_owned)),
                (Icon::House, tr!("file-home"), files::home()),
            ];
            for (icon, label, place) in places {
                if labelled_button(ui, icon, &label, place.is_some()).clicked() {
                    self.enter(ui.ctx(), request, place.unwrap_or_default());
                }
            }
            ui.add(Label::new(self.folder.display().to_string()).truncate());
        });
    }

    /// Returns whether a file was double-clicked.
    fn entry_list(&mut self, ui: &mut Ui, request: &Request) -> bool {
        let mut clicked = None;
        let frame = egui::Frame::new().fill(theme::palette(ui.ctx()).field).corner_radius(6.0).inner_margin(4.0);
        frame.stroke(ui.visuals().window_stroke).show(ui, |ui| {
            let height = (ui.ctx().content_rect().height() - 290.0).clamp(90.0, 250.0);
            let area = ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height);
            area.id_salt(&self.folder).show_rows(ui, ui.spacing().interact_size.y, self.entries.len(), |ui, rows| {
                ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                    for entry in &self.entries[rows] {
                        let icon = if entry.is_folder { Icon::Folder } else { Icon::File };
                        let name = words::one_line(&entry.name);
                        let row = Button::selectable(
                            entry.name == self.name || self.picked.contains(&entry.path),
                            (icon.unicode().to_string(), &name),
                        );
                        let response = ui.add(row.truncate()).accessible_name(name);
                        if response.clicked() {
                            clicked = Some((entry.clone(), response.double_clicked() && entry.name == self.name));
                        }
                    }
                });
            });
        });
        match clicked {
            Some((entry, _)) if entry.is_folder => self.enter(ui.ctx(), request, entry.path),
            Some((entry, _)) if matches!(request.mode, Mode::OpenMany(_)) => {
                match self.picked.iter().position(|path| *path == entry.path) {
                    Some(index) => _ = self.picked.remove(index),
                    None => self.picked.push(entry.path),
                }
            }
            Some((entry, twice)) => {
                self.name = entry.name;
                self.wants_focus = true;
                return twice;
            }
            None => {}
        }
        false
    }

    /// Returns whether Enter was pressed in it.
    fn name_field(&mut self, ui: &mut Ui) -> bool {
        let row = ui.horizontal(|ui| {
            let label = ui.label(tr!("file-name"));
            let mut field = TextEdit::singleline(&mut self.name).desired_width(f32::INFINITY).show(ui);
            let id = field.response.id;
            if self.wants_focus && !ui.is_sizing_pass() {
                self.wants_focus = false;
                field.response.request_focus();
                let all = CCursorRange::two(CCursor::new(0), CCursor::new(self.name.chars().count()));
                field.state.cursor.set_char_range(Some(all));
                field.state.store(ui.ctx(), id);
            }
            field.response.response.labelled_by(label.id).lost_focus()
        });
        row.inner && ui.input(|input| input.key_pressed(Key::Enter))
    }

    fn accept(&mut self, ctx: &Context, request: &Request) {
        let name = self.name.trim();
        let path = match (name.strip_prefix("~/"), files::home()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(name),
        };
        self.wants_focus = true;
        if name.is_empty() && !matches!(request.mode, Mode::Folder) {
            self.complaint = Some(tr!("file-no-name"));
        } else {
            let request = request.clone();
            self.target = Task::spawn(ctx, move |_| look_up(path, &request));
        }
    }

    /// Returns the path if it is the choice.
    fn meet(&mut self, ctx: &Context, request: &Request, target: Target) -> Option<PathBuf> {
        match (&request.mode, target) {
            (Mode::Folder, Target::Folder(path))
            | (Mode::Open(_) | Mode::OpenMany(_), Target::File(path))
            | (Mode::Save { .. }, Target::Nothing(path)) => return Some(path),
            (_, Target::Folder(path)) => {
                self.name.clear();
                self.enter(ctx, request, path);
            }
            (Mode::Save { .. }, Target::File(path)) => self.replacing = Some(path),
            _ => self.complaint = Some(tr!("file-missing", name = self.name.trim())),
        }
        None
    }
}
