//! Our own file dialog, for systems that have none.

use std::path::{Path, PathBuf};
use std::{fs, io};

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Button, Context, Key, Label, Layout, ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use super::{Choice, Mode, Request};
use crate::kit::task::{self, Task};
use crate::kit::widgets::{labelled_button, plain_button, primary_button};
use crate::kit::{dialogs, theme, words};
use crate::tr;

#[derive(Clone)]
struct Entry {
    path: PathBuf,
    name: String,
    is_folder: bool,
}

pub struct BuiltIn {
    folder: PathBuf,
    listing: Option<Task<io::Result<Vec<Entry>>>>,
    entries: Vec<Entry>,
    /// A name in the folder, or a whole path.
    name: String,
    wants_focus: bool,
    complaint: Option<String>,
    replacing: Option<PathBuf>,
}

fn list(folder: &Path, mode: &Mode) -> io::Result<Vec<Entry>> {
    let extensions = match mode {
        Mode::Open(extensions) => extensions,
        Mode::Folder => &[][..],
        Mode::Save { extension, .. } => std::slice::from_ref(extension),
    };
    let wanted = |path: &Path| path.extension().is_some_and(|e| extensions.iter().any(|x| e.eq_ignore_ascii_case(x)));
    let entry = |found: fs::DirEntry| {
        let path = found.path();
        Entry { name: found.file_name().to_string_lossy().into_owned(), is_folder: path.is_dir(), path }
    };
    let mut entries: Vec<_> = fs::read_dir(folder)?.flatten().map(entry).collect();
    entries.retain(|entry| !entry.name.starts_with('.') && (entry.is_folder || wanted(&entry.path)));
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}

impl BuiltIn {
    pub fn new(ctx: &Context, request: &Request) -> Self {
        let mut dialog = Self {
            folder: PathBuf::new(),
            listing: None,
            entries: Vec::new(),
            name: if let Mode::Save { name, .. } = &request.mode { name.clone() } else { String::new() },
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

    fn enter(&mut self, ctx: &Context, request: &Request, folder: PathBuf) {
        let (path, mode) = (folder.clone(), request.mode.clone());
        self.listing = Some(Task::spawn(ctx, move |_| list(&path, &mode)));
        self.entries.clear();
        (self.folder, self.complaint, self.wants_focus) = (folder, None, true);
    }

    pub fn show(&mut self, ctx: &Context, request: &Request) -> Choice {
        match task::finished(&mut self.listing) {
            Some(Ok(entries)) => self.entries = entries,
            Some(Err(error)) => self.complaint = Some(words::io_error(&error)),
            None => {}
        }
        if let Some(path) = self.replacing.clone() {
            return self.confirm_replacing(ctx, path);
        }
        let (choice, escaped) = dialogs::modal(ctx, &request.title, 540.0, |ui| {
            self.folder_bar(ui, request);
            let mut accepted = self.entry_list(ui, request) | self.name_field(ui);
            ui.colored_label(theme::palette(ctx).bad, self.complaint.as_deref().unwrap_or_default());
            let verb = if matches!(request.mode, Mode::Save { .. }) { tr!("file-save") } else { tr!("file-open") };
            let cancelled = dialogs::buttons(ui, |ui| {
                accepted |= primary_button(ui, &verb).clicked();
                plain_button(ui, &tr!("cancel")).clicked()
            });
            match (cancelled, accepted) {
                (true, _) => Choice::Cancelled,
                (_, true) => self.accept(ctx, request),
                _ => Choice::Pending,
            }
        });
        if escaped { Choice::Cancelled } else { choice }
    }

    fn confirm_replacing(&mut self, ctx: &Context, path: PathBuf) -> Choice {
        let ((replace, keep), escaped) = dialogs::modal(ctx, &tr!("file-replace-title"), 420.0, |ui| {
            ui.label(tr!("file-replace-question", path = path.display().to_string()));
            dialogs::buttons(ui, |ui| {
                (primary_button(ui, &tr!("file-replace")).clicked(), plain_button(ui, &tr!("cancel")).clicked())
            })
        });
        if keep || escaped {
            (self.replacing, self.wants_focus) = (None, true);
        }
        if replace { Choice::Chosen(path) } else { Choice::Pending }
    }

    fn folder_bar(&mut self, ui: &mut Ui, request: &Request) {
        ui.horizontal(|ui| {
            let places = [
                (Icon::ArrowUp, tr!("file-up"), self.folder.parent().map(Path::to_owned)),
                (Icon::House, tr!("file-home"), std::env::home_dir()),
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
            let area = ScrollArea::vertical().auto_shrink(false).max_height(250.0).min_scrolled_height(250.0);
            area.id_salt(&self.folder).show_rows(ui, 24.0, self.entries.len(), |ui, rows| {
                ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                    for entry in &self.entries[rows] {
                        let icon = if entry.is_folder { Icon::Folder } else { Icon::File };
                        let name = words::one_line(&entry.name);
                        let row = Button::selectable(entry.name == self.name, (icon.unicode().to_string(), &name));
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
            Some((entry, twice)) => {
                (self.name, self.wants_focus) = (entry.name, true);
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

    fn accept(&mut self, ctx: &Context, request: &Request) -> Choice {
        let name = self.name.trim();
        let path = match (name.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(name),
        };
        self.wants_focus = true;
        match request.mode {
            Mode::Folder if path.is_dir() => return Choice::Chosen(path),
            _ if name.is_empty() => self.complaint = Some(tr!("file-no-name")),
            _ if path.is_dir() => {
                self.name.clear();
                self.enter(ctx, request, path.canonicalize().unwrap_or(path));
            }
            Mode::Open(_) if path.exists() => return Choice::Chosen(path),
            Mode::Save { .. } => match request.complete(path) {
                path if path.exists() => self.replacing = Some(path),
                path => return Choice::Chosen(path),
            },
            Mode::Open(_) | Mode::Folder => self.complaint = Some(tr!("file-missing", name = name)),
        }
        Choice::Pending
    }
}
