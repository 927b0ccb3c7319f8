//! The dialog that makes lessons of a word list.

mod draft;
mod notes;
mod preview;

use std::path::PathBuf;
use std::sync::Arc;

use draft::{Draft, Source, Wishes};
use egui::{ComboBox, Context, DragValue, Event, Label, RichText, ScrollArea, TextEdit, Ui};
use llk_core::lessons::{ListError, ListTable, Pairs, Plan, Separator, WordList, WordPair};
use llk_core::{Budget, Level, Note, Pack};
use llk_ui::dialogs::{self, Reply};
use llk_ui::platform::Task;
use llk_ui::theme::{self, GAP};
use llk_ui::widgets::{labelled_button, plain_button, primary_button};
use llk_ui::{tr, words};
use lucide_icons::Icon;
use strum::VariantArray;

use crate::model::faces::Offer;

const NOTES_HEIGHT: f32 = 62.0;

/// What a button of the dialog asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    ChooseList,
    ChooseFolder,
    NewPack,
    AddToPack,
    /// The words go on the tiles of the level in hand.
    AddToLevel,
}

#[derive(Default)]
pub struct LessonsDialog {
    reading: Task<Result<Source, ListError>>,
    source: Option<Source>,
    /// The title for a list that has none of its own.
    name: String,
    typed_title: Option<String>,
    wishes: Wishes,
    drafting: Task<Result<Draft, ListError>>,
    draft: Option<Result<Draft, ListError>>,
    /// Its words are those of the level in hand already.
    is_of_level: bool,
    /// A button that was pressed while the draft was out of date.
    awaited: Option<Wish>,
    pub wish: Option<Wish>,
}

impl LessonsDialog {
    fn reading(
        ctx: &Context,
        name: &str,
        read: impl FnOnce(Budget) -> Result<Source, ListError> + Send + 'static,
    ) -> Self {
        let name = words::one_line(name).chars().take(Level::MAX_TITLE_CHARS).collect();
        Self { reading: Task::spawn(ctx, read), name, ..Self::default() }
    }

    /// `paths` are one list, or pictures, or folders of them.
    pub fn of_files(ctx: &Context, paths: Vec<PathBuf>) -> Self {
        let name = match &paths[..] {
            [only] => only.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            _ => String::new(),
        };
        Self::reading(ctx, &name, move |budget| Source::read(&paths, &budget))
    }

    pub fn of_text(ctx: &Context, text: String) -> Self {
        Self::reading(ctx, "", move |_| Ok(Source::List(WordList::read(text.as_bytes())?.into())))
    }

    /// `pairs` are those of `level`.
    pub fn of_level(ctx: &Context, level: &Level, pairs: Vec<WordPair>) -> Self {
        let source = Source::Pairs(Arc::new(Pairs { pairs, left_out: Vec::new() }));
        Self { is_of_level: true, ..Self::reading(ctx, &level.title, |_| Ok(source)) }
    }

    /// `None` while it is out of date.
    fn finished(&self) -> Option<&Draft> {
        self.draft.as_ref()?.as_ref().ok().filter(|_| !self.drafting.is_running())
    }

    fn title(&self) -> String {
        let own = || self.draft.as_ref()?.as_ref().ok()?.table.as_ref()?.title();
        self.typed_title.clone().or_else(own).unwrap_or_else(|| self.name.clone())
    }

    /// With the lessons' titles in the user's language.
    pub fn pack(&self, author: &str) -> Pack {
        let mut levels = self.finished().and_then(|draft| draft.lessons.clone().ok()).unwrap_or_default();
        let review = (self.wishes.plan.has_review && levels.len() > 1).then_some(levels.len());
        for (number, level) in (1..).zip(&mut levels) {
            level.title =
                if review == Some(number) { tr!("lesson-review") } else { tr!("lesson-number", number = number) };
            author.clone_into(&mut level.author);
        }
        let mut pack = Pack::new(levels);
        (pack.title, pack.author) = (self.title(), author.to_owned());
        pack
    }

    /// The pairs or, from a list of one column, its single words.
    pub fn offers(&self) -> Vec<Offer> {
        match self.finished() {
            Some(Draft { table: Some(table), columns: None, .. }) => {
                table.rows.iter().map(|row| Offer::of_words(&row.cells)).collect()
            }
            Some(draft) => {
                draft.pairs.pairs.iter().map(|pair| Offer { name: pair.name(), faces: Ok(pair.0.to_vec()) }).collect()
            }
            None => Vec::new(),
        }
    }

    fn start_drafting(&mut self, ctx: &Context) {
        if let Some(source) = self.source.clone() {
            let wishes = self.wishes;
            self.drafting = Task::spawn(ctx, move |_| Draft::new(&source, wishes));
        }
    }

    /// A choice is in [`Self::wish`].
    pub fn show(&mut self, ctx: &Context, is_in_pack: bool) -> Reply {
        match self.reading.poll() {
            Some(Ok(source)) => {
                self.source = Some(source);
                self.start_drafting(ctx);
            }
            Some(Err(error)) => self.draft = Some(Err(error)),
            None => {}
        }
        self.draft = self.drafting.poll().or(self.draft.take());
        let before = self.wishes;
        let (is_cancelled, escaped) = dialogs::modal(ctx, &tr!("lessons-title"), 720.0, |ui| {
            self.take_paste(ui);
            if self.source.is_some() && self.draft.is_some() {
                self.contents(ui);
            } else {
                self.invitation(ui);
            }
            dialogs::buttons(ui, |ui| self.buttons(ui, is_in_pack))
        });
        if self.wishes != before {
            self.start_drafting(ctx);
        }
        match self.wish {
            _ if is_cancelled || escaped => Reply::Cancelled,
            Some(Wish::NewPack | Wish::AddToPack | Wish::AddToLevel) => Reply::Chose(0),
            Some(Wish::ChooseList | Wish::ChooseFolder) | None => Reply::Waiting,
        }
    }

    fn take_paste(&mut self, ui: &Ui) {
        let pasted = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        let is_on_top = ui.memory(|memory| memory.top_modal_layer() == Some(ui.layer_id()));
        if is_on_top
            && !ui.ctx().text_edit_focused()
            && let Some(text) = ui.input(|input| input.events.iter().find_map(pasted))
        {
            *self = Self::of_text(ui.ctx(), text);
        }
    }

    fn invitation(&mut self, ui: &mut Ui) {
        if self.reading.is_running() || self.drafting.is_running() {
            ui.weak(tr!("list-reading"));
            return;
        }
        if let Some(Err(error)) = &self.draft {
            ui.colored_label(theme::palette(ui.ctx()).bad, notes::list_error(error));
        }
        ui.label(tr!("lessons-invitation"));
        ui.add_space(GAP);
        ui.horizontal_wrapped(|ui| {
            if labelled_button(ui, Icon::ClipboardPaste, &tr!("command-paste"), true).clicked() {
                ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste);
            }
            let sources = [
                (Icon::Sheet, "lessons-choose-list", Wish::ChooseList),
                (Icon::Images, "lessons-choose-folder", Wish::ChooseFolder),
            ];
            for (icon, id, wish) in sources {
                if labelled_button(ui, icon, &tr!(id), true).clicked() {
                    self.wish = Some(wish);
                }
            }
        });
    }

    fn contents(&mut self, ui: &mut Ui) {
        let mut title = self.title();
        let (Some(source), Some(draft), wishes) = (&self.source, &self.draft, &mut self.wishes) else { return };
        if let Source::List(list) = source {
            let table = draft.as_ref().ok().and_then(|draft| draft.table.as_ref());
            ui.horizontal_wrapped(|ui| reading_choices(ui, list, table, wishes));
        }
        let draft = match draft {
            Ok(draft) => draft,
            Err(error) => return drop(ui.colored_label(theme::palette(ui.ctx()).bad, notes::list_error(error))),
        };
        if let Some((table, chosen)) = draft.table.as_ref().zip(draft.columns).filter(|_| draft.all_columns.len() > 2) {
            ui.horizontal_wrapped(|ui| column_choices(ui, table, &draft.all_columns, chosen, wishes));
        }
        preview::show(ui, draft, (ui.ctx().content_rect().height() - 380.0).clamp(110.0, 290.0));
        let mut doubts = notes::doubts(draft, *wishes);
        if let Source::List(list) = source {
            doubts.extend(list.guessed_encoding.map(|name| words::notes(&[Note::Encoding(name)])));
        }
        show_notes(ui, &doubts, &draft.pairs);
        ui.horizontal_wrapped(|ui| {
            let label = ui.label(tr!("field-title"));
            let field = TextEdit::singleline(&mut title).char_limit(Level::MAX_TITLE_CHARS).desired_width(180.0);
            if ui.add(field).labelled_by(label.id).changed() {
                self.typed_title = Some(title);
            }
            let label = ui.label(tr!("lessons-size"));
            ui.add(DragValue::new(&mut wishes.plan.size).range(Plan::SIZES).speed(0.1)).labelled_by(label.id);
            ui.checkbox(&mut wishes.plan.has_review, tr!("lessons-with-review"));
        });
        if let Some(lessons) = draft.lessons.as_ref().ok().filter(|lessons| !lessons.is_empty()) {
            let pairs = draft.pairs.pairs.len();
            let needed = pairs.div_ceil(wishes.plan.size) + usize::from(wishes.plan.has_review);
            let why = if lessons.len() > needed { tr!("lessons-kept-apart") } else { String::new() };
            ui.label(format!("{} {why}", tr!("lessons-summary", pairs = pairs, count = lessons.len())));
        }
    }

    /// Returns whether Cancel was chosen.
    fn buttons(&mut self, ui: &mut Ui, is_in_pack: bool) -> bool {
        // They stay as they are for the moment that a new draft takes, and wait for it.
        if let Some(Ok(draft)) = &self.draft {
            let has_lessons = draft.has_lessons();
            let offers = [
                (Wish::NewPack, "lessons-make", has_lessons),
                (Wish::AddToPack, "lessons-add-to-pack", has_lessons && is_in_pack),
                (Wish::AddToLevel, "lessons-add-to-level", !self.is_of_level),
            ];
            for (wish, id, _) in offers.into_iter().filter(|&(.., is_offered)| is_offered) {
                let is_chosen = match wish {
                    Wish::NewPack => primary_button(ui, &tr!(id)).clicked() || dialogs::enter_pressed(ui),
                    _ => plain_button(ui, &tr!(id)).clicked(),
                };
                if is_chosen {
                    self.awaited = Some(wish);
                }
            }
        }
        if let Some(draft) = self.finished() {
            let has_lessons = draft.has_lessons();
            self.wish = self.awaited.take().filter(|&wish| has_lessons || wish == Wish::AddToLevel).or(self.wish);
        }
        plain_button(ui, &tr!("cancel")).clicked()
    }
}

fn reading_choices(ui: &mut Ui, list: &WordList, table: Option<&ListTable>, wishes: &mut Wishes) {
    let (choices, sheets) = (&mut wishes.choices, list.sheet_names());
    if sheets.len() > 1 {
        let label = ui.label(tr!("list-sheet", count = sheets.len()));
        let choice = ComboBox::from_id_salt("sheet").truncate();
        choice.show_index(ui, &mut choices.sheet, sheets.len(), |index| sheets[index]).labelled_by(label.id);
    } else if sheets.is_empty() {
        let label = ui.label(tr!("list-separator"));
        let shown = choices.separator.or(table.and_then(|table| table.separator));
        let choice =
            ComboBox::from_id_salt("separator").selected_text(shown.map(notes::separator_name).unwrap_or_default());
        let choice = choice.show_ui(ui, |ui| {
            for &separator in Separator::VARIANTS {
                if ui.selectable_label(shown == Some(separator), notes::separator_name(separator)).clicked() {
                    choices.separator = Some(separator);
                }
            }
        });
        choice.response.labelled_by(label.id);
    }
    let mut has_heading = choices.has_heading.unwrap_or(table.is_some_and(|table| table.heading.is_some()));
    if ui.checkbox(&mut has_heading, tr!("list-has-heading")).changed() {
        choices.has_heading = Some(has_heading);
    }
}

fn column_choices(ui: &mut Ui, table: &ListTable, all: &[usize], chosen: [usize; 2], wishes: &mut Wishes) {
    for (side, id) in ["list-match", "list-match-with"].into_iter().enumerate() {
        let label = ui.label(tr!(id));
        let choice =
            ComboBox::from_id_salt(id).selected_text(preview::column_name(table, chosen[side])).show_ui(ui, |ui| {
                for &column in all {
                    if ui.selectable_label(column == chosen[side], preview::column_name(table, column)).clicked() {
                        let mut columns = chosen;
                        if column == chosen[1 - side] {
                            columns.reverse();
                        }
                        columns[side] = column;
                        wishes.columns = Some(columns);
                    }
                }
            });
        choice.response.labelled_by(label.id);
    }
}

/// It keeps its height, so that what is under it stays under the pointer.
fn show_notes(ui: &mut Ui, doubts: &[String], pairs: &Pairs) {
    let area = ScrollArea::vertical().id_salt("notes").auto_shrink(false);
    let (height, colour) = (ui.text_style_height(&egui::TextStyle::Body), theme::palette(ui.ctx()).warning);
    let count = doubts.len() + pairs.left_out.len();
    area.max_height(NOTES_HEIGHT).min_scrolled_height(NOTES_HEIGHT).show_rows(ui, height, count, |ui, lines| {
        for line in lines {
            let text =
                doubts.get(line).cloned().unwrap_or_else(|| notes::left_out(&pairs.left_out[line - doubts.len()]));
            ui.add(Label::new(RichText::new(text).color(colour)).truncate());
        }
    });
}
