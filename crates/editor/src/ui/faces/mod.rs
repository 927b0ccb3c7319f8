//! The dialog that gives a level its own faces. Each change goes straight into the level, as a step that can be undone.

mod cards;
mod chosen;
mod notes;
mod wish;

use std::path::PathBuf;

use egui::{Checkbox, Context, Event, Id, Key, Label, ProgressBar, RichText, ScrollArea, TextEdit, Ui};
use llk_core::lessons::{Choices, Separator, WordList};
use llk_core::level::{FaceError, Framing};
use llk_core::{Face, Kind, Level};
use llk_ui::art::Looks;
use llk_ui::command::Command;
use llk_ui::widgets::{labelled_button, plain_button, primary_button, tool_button};
use llk_ui::{dialogs, theme, tr, words};
use lucide_icons::Icon;

use self::chosen::Chosen;
pub use self::wish::Wish;
use crate::command::Cmd;
use crate::files::photos::{PhotoReading, Trouble};
use crate::model::faces::{Fit, Offer, Refusal};
use crate::model::originals::Originals;
use crate::strings::STRINGS;

/// What the dialog shows of the document.
pub struct Shown<'a> {
    pub level: &'a Level,
    pub originals: &'a Originals,
    /// Whether there are words with translations, or pictures whose names are known.
    pub has_word_pairs: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Default)]
pub struct FacesDialog {
    /// A word, and the one that it matches.
    typed: [String; 2],
    chosen: Option<Chosen>,
    reading: Option<PhotoReading>,
    /// Dropped while others were being read.
    queued: Vec<PathBuf>,
    /// What was left out last, and why.
    complaints: Vec<String>,
    shows_newest: bool,
}

fn typed_id(index: usize) -> Id {
    Id::unique(("new face", index))
}

fn has_rows_of_pairs(text: &str) -> bool {
    let start: String = text.chars().take(2_000).collect();
    let table = WordList::read(start.as_bytes()).and_then(|list| list.table(Choices::default()));
    // Two words on each line may as well be names.
    table.is_ok_and(|table| {
        let is_one_script = table.separator == Some(Separator::Space) && start.is_ascii();
        let pairs = table.likeliest_columns().map_or(0, |columns| table.pairs(columns).pairs.len());
        pairs > 1 && 2 * pairs > table.rows.len() && !is_one_script
    })
}

fn complaint(name: &str, cause: String) -> String {
    tr!("faces-left-out", name = words::one_line(name), cause = cause)
}

impl FacesDialog {
    pub fn read_photos(&mut self, paths: Vec<PathBuf>) {
        self.queued.extend(paths);
    }

    pub fn note_added(&mut self, refusals: Vec<(String, Refusal)>) {
        self.shows_newest = true;
        for (name, refusal) in refusals {
            let cause = match refusal {
                Refusal::Repeat => tr!("faces-repeat"),
                Refusal::NoKindLeft => tr!("faces-no-kind-left", limit = Kind::LAST.number()),
                Refusal::Bad(error) => words::face_error(&error),
            };
            self.complaints.push(complaint(&name, cause));
        }
    }

    pub fn note_error(&mut self, error: &FaceError) {
        self.complaints = vec![words::face_error(error)];
    }

    /// Keeps what has been read so far.
    fn finish_reading(&mut self, wishes: &mut Vec<Wish>) {
        let Some(reading) = self.reading.take() else { return };
        self.complaints.extend(reading.troubles.into_iter().map(|trouble| match trouble {
            Trouble::Unreadable(name, error) => complaint(&name, words::io_error(&error)),
            Trouble::NoPictures(name) => complaint(&name, tr!("faces-no-pictures")),
            Trouble::TooMany(count) => tr!("faces-too-many-pictures", count = count, limit = Kind::LAST.number()),
        }));
        wishes.push(Wish::AddPhotos(reading.photos));
    }

    fn add(&mut self, offers: Vec<Offer>, wishes: &mut Vec<Wish>) {
        self.complaints.clear();
        wishes.push(Wish::Add(offers));
    }

    pub fn show(&mut self, ctx: &Context, shown: &Shown<'_>) -> Vec<Wish> {
        let mut wishes = Vec::new();
        if self.reading.as_mut().is_some_and(PhotoReading::poll) {
            self.finish_reading(&mut wishes);
        } else if self.reading.is_none() && !self.queued.is_empty() {
            self.complaints.clear();
            self.reading = Some(PhotoReading::start(ctx, std::mem::take(&mut self.queued)));
        }
        let (is_done, escaped) = dialogs::modal(ctx, &tr!("faces-title"), 720.0, |ui| {
            if ui.memory(|memory| memory.top_modal_layer() == Some(ui.layer_id())) {
                self.take_input(ctx, &mut wishes);
            }
            let room = (ctx.content_rect().height() - 150.0).max(60.0);
            let area = ScrollArea::vertical().max_height(room).min_scrolled_height(room).auto_shrink([false, true]);
            area.show(ui, |ui| self.contents(ui, shown, room, &mut wishes));
            dialogs::buttons(ui, |ui| {
                let is_done = ui.add_enabled_ui(self.reading.is_none(), |ui| primary_button(ui, &tr!("faces-done")));
                if shown.has_word_pairs {
                    let button = labelled_button(ui, Cmd::Lessons.icon(), &tr!("faces-make-lessons"), true);
                    wishes.extend(
                        button.on_hover_text(STRINGS.tip("faces-make-lessons")).clicked().then_some(Wish::MakeLessons),
                    );
                }
                wishes.extend(tool_button(ui, Cmd::Redo, shown.can_redo, false).clicked().then_some(Wish::Redo));
                wishes.extend(tool_button(ui, Cmd::Undo, shown.can_undo, false).clicked().then_some(Wish::Undo));
                is_done.inner.clicked()
            })
        });
        if escaped && self.reading.is_some() {
            self.stop_reading(&mut wishes);
        } else if is_done || escaped {
            if is_done {
                self.add_typed(&mut wishes);
            }
            wishes.push(Wish::Close);
        }
        wishes
    }

    fn stop_reading(&mut self, wishes: &mut Vec<Wish>) {
        self.queued.clear();
        self.finish_reading(wishes);
    }

    /// Pasted rows become faces, unless some other text is being edited. An empty field leaves Undo to the level.
    fn take_input(&mut self, ctx: &Context, wishes: &mut Vec<Wish>) {
        let in_new_word = (0..2).any(|index| ctx.memory(|memory| memory.has_focus(typed_id(index))));
        if ctx.text_edit_focused() && !in_new_word {
            return;
        }
        // Typing starts a word without a click. A space still presses the button that has the keyboard.
        let is_letter = |event: &Event| matches!(event, Event::Text(text) if !text.trim().is_empty());
        if !in_new_word && ctx.input(|input| input.events.iter().any(is_letter)) {
            ctx.memory_mut(|memory| memory.request_focus(typed_id(0)));
        }
        let mut pasted = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| match event {
                Event::Paste(text) if !in_new_word || text.trim().contains(['\t', '\n']) => {
                    pasted.push(text.clone());
                    false
                }
                _ => true,
            });
        });
        for text in pasted {
            // Anything with two columns and several rows gets its preview.
            if has_rows_of_pairs(&text) {
                wishes.push(Wish::PreviewList(text));
            } else {
                let lines = text.lines().filter(|line| !line.trim().is_empty()).take(Kind::all().count() + 1);
                self.add(lines.map(|line| Offer::of_words(&line.split('\t').collect::<Vec<_>>())).collect(), wishes);
            }
        }
        if !in_new_word || self.typed.iter().all(String::is_empty) {
            let is_pressed = |command: Cmd| {
                command.shortcuts().iter().any(|keys| ctx.input_mut(|input| input.consume_shortcut(keys)))
            };
            // Redo first, since Ctrl+Z also matches Ctrl+Shift+Z.
            wishes.extend(is_pressed(Cmd::Redo).then_some(Wish::Redo));
            wishes.extend(is_pressed(Cmd::Undo).then_some(Wish::Undo));
        }
    }

    fn contents(&mut self, ui: &mut Ui, shown: &Shown<'_>, room: f32, wishes: &mut Vec<Wish>) {
        let level = shown.level;
        self.sources(ui, wishes);
        let looks = Looks::as_placed(level);
        let height = (room - 230.0).clamp(90.0, 300.0);
        let chosen = self.chosen.as_ref().map(|chosen| chosen.kind);
        if let Some(kind) = cards::show(ui, &looks, chosen, height, std::mem::take(&mut self.shows_newest)) {
            self.chosen = (chosen != Some(kind)).then(|| Chosen::new(kind));
            wishes.push(Wish::EndTyping);
        }
        self.chosen.take_if(|chosen| level.faces.of(chosen.kind).is_empty());
        ui.scope(|ui| {
            // One height keeps the dialog still as these come and go.
            ui.set_min_height(32.0);
            if let Some(reading) = &self.reading {
                if progress(ui, reading) {
                    self.stop_reading(wishes);
                }
            } else if let Some(chosen) = &mut self.chosen {
                wishes.extend(chosen.show(ui, level.faces.of(chosen.kind)));
                wishes.extend(framing(ui, shown, Some(chosen.kind)));
            } else if !level.faces.is_empty() {
                ui.horizontal_wrapped(|ui| {
                    wishes.extend(framing(ui, shown, None));
                    ui.weak(tr!("faces-click-to-edit"));
                });
            }
        });
        let warnings = [self.complaints.clone(), notes::about_marks(&looks, shown.originals)].concat();
        if !warnings.is_empty() {
            let text = RichText::new(warnings.join("\n")).color(theme::palette(ui.ctx()).warning);
            let area = ScrollArea::vertical().id_salt("complaints").max_height(64.0).auto_shrink([false, true]);
            area.show(ui, |ui| ui.add(Label::new(text).selectable(true)));
        }
        fit(ui, level, wishes);
        ui.horizontal(|ui| {
            let (label, mut title) = (ui.label(tr!("field-title")), level.title.clone());
            let field =
                TextEdit::singleline(&mut title).id(Id::unique("title of a gift")).char_limit(Level::MAX_TITLE_CHARS);
            if ui.add(field.desired_width(160.0)).labelled_by(label.id).changed() {
                wishes.push(Wish::Title(title));
            }
            let label = ui.label(tr!("field-win-message")).on_hover_text(STRINGS.tip("field-win-message"));
            let mut message = level.win_message.clone();
            let field = TextEdit::multiline(&mut message).id(Id::unique("win message")).desired_rows(1);
            let field = field.char_limit(Level::MAX_DESCRIPTION_CHARS).hint_text(tr!("win-message-hint"));
            if ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id).changed() {
                wishes.push(Wish::WinMessage(message));
            }
        });
    }

    fn sources(&mut self, ui: &mut Ui, wishes: &mut Vec<Wish>) {
        ui.horizontal_wrapped(|ui| {
            let pictures = labelled_button(ui, Icon::ImagePlus, &tr!("faces-add-pictures"), true);
            wishes.extend(pictures.clicked().then_some(Wish::ChoosePictures));
            let folder = labelled_button(ui, Icon::FolderOpen, &tr!("faces-add-folder"), true);
            wishes.extend(folder.clicked().then_some(Wish::ChooseFolder));
            ui.add_space(theme::GAP);
            let mut is_entered = false;
            for (index, name) in [tr!("faces-word"), tr!("faces-partner")].into_iter().enumerate() {
                let field = TextEdit::singleline(&mut self.typed[index]).id(typed_id(index)).hint_text(&name);
                let field = ui.add(field.char_limit(Face::MAX_TEXT_CHARS).desired_width(150.0)).accessible_name(name);
                is_entered |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            }
            if plain_button(ui, &tr!("faces-add")).clicked() || is_entered {
                self.add_typed(wishes);
                ui.memory_mut(|memory| memory.request_focus(typed_id(0)));
            }
        });
    }

    fn add_typed(&mut self, wishes: &mut Vec<Wish>) {
        let typed = std::mem::take(&mut self.typed);
        if typed.iter().any(|text| !text.trim().is_empty()) {
            self.add(vec![Offer::of_words(&typed)], wishes);
        }
    }
}

/// The choice between cropped and whole, for the pictures of one kind or of all, if any of them has it.
fn framing(ui: &mut Ui, shown: &Shown<'_>, only: Option<Kind>) -> Option<Wish> {
    let kinds = shown.level.faces.iter().filter(|&(kind, _)| only.is_none_or(|only| only == kind));
    let faces = kinds.flat_map(|(kind, faces)| faces.iter().map(move |face| (kind, face)));
    let framings: Vec<_> = faces.filter_map(|(kind, face)| shown.originals.framing_of(kind, face)).collect();
    if framings.is_empty() {
        return None;
    }
    let mut is_whole = !framings.contains(&Framing::Cropped);
    let is_mixed = !is_whole && framings.contains(&Framing::Whole);
    let choice = Checkbox::new(&mut is_whole, tr!("faces-show-whole", count = framings.len())).indeterminate(is_mixed);
    let is_changed = ui.add(choice).on_hover_text(STRINGS.tip("faces-show-whole")).changed();
    is_changed.then_some(Wish::Frame(only, if is_whole { Framing::Whole } else { Framing::Cropped }))
}

/// Returns whether to stop.
fn progress(ui: &mut Ui, &PhotoReading { done, total, .. }: &PhotoReading) -> bool {
    let row = ui.horizontal(|ui| {
        let bar = ProgressBar::new(done as f32 / total.max(1) as f32).desired_width(ui.available_width() - 90.0);
        ui.add(bar.text(tr!("faces-reading", done = done, total = total)));
        plain_button(ui, &tr!("faces-stop")).clicked()
    });
    row.inner
}

/// What the board has room for, and what would make it suit.
fn fit(ui: &mut Ui, level: &Level, wishes: &mut Vec<Wish>) {
    let palette = theme::palette(ui.ctx());
    let Fit { faces, room, remedies } = Fit::of(level);
    let (text, colour) = match room.cmp(&faces) {
        _ if faces == 0 => (String::new(), palette.text),
        std::cmp::Ordering::Less => (tr!("faces-short-of-room", faces = faces, room = room), palette.warning),
        std::cmp::Ordering::Equal => (tr!("faces-all-shown", faces = faces), palette.text),
        std::cmp::Ordering::Greater => (tr!("faces-room-to-spare", faces = faces, room = room), palette.text),
    };
    ui.separator();
    ui.colored_label(colour, text);
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(30.0);
        for remedy in remedies {
            let id = format!("remedy-{remedy:?}");
            if plain_button(ui, &tr!(&id)).on_hover_text(STRINGS.tip(&id)).clicked() {
                wishes.push(Wish::Apply(remedy));
            }
        }
    });
}
