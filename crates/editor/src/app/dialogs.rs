//! Which dialog is open, and what each answer leads to. One is open at a time.

use std::path::PathBuf;

use egui::Context;
use llk_core::format::CHAT_LIMIT;
use llk_ui::art::Looks;
use llk_ui::dialogs::{Reply, question};
use llk_ui::file_dialog::Mode;
use llk_ui::tr;

use super::EditorApp;
use super::intent::{Destination, Incoming, Intent, Purpose};
use crate::command::Cmd;
use crate::files::photos::PICTURES;
use crate::files::recovery::Orphan;
use crate::model::contents::{Contents, Cover};
use crate::ui::dialogs::{self, Resize};
use crate::ui::faces::FacesDialog;
use crate::ui::gallery::Gallery;
use crate::ui::import_preview::ImportPreview;
use crate::ui::lessons::LessonsDialog;
use crate::ui::new_level::NewLevel;
use crate::ui::pack::dialogs::{self as pack_dialogs, Form};
use crate::ui::pack::spreading::Spreading;
use crate::ui::search::CommandSearch;
use crate::ui::share;
use crate::ui::text_shape::Stamp;

pub enum Dialog {
    Unsaved(Intent),
    Resize(Resize),
    New(Box<NewLevel>),
    /// A new level for the pack.
    Add(Box<NewLevel>),
    Rename(Form<String>),
    Cover(Form<Cover>),
    ApplyToPack(Spreading),
    Generate(Gallery),
    Faces(Box<FacesDialog>),
    Lessons(Box<LessonsDialog>),
    /// A dropped picture may be meant as a face or as a shape.
    UsePicture(PathBuf),
    Stamp(Box<Stamp>),
    Import(Box<ImportPreview>, Destination),
    /// The length of a code that is too long for a chat, or `None` if it is too large to make at all.
    LongCode(Option<usize>),
    /// It goes on with its intent once the file is saved.
    Overwrite(Option<Intent>),
    ChangedOutside(Contents),
    Recover {
        orphans: Vec<Orphan>,
        chosen: usize,
    },
    Keys,
    Rules,
    Search(CommandSearch),
    /// With the way that has been chosen.
    Share(Option<Cmd>),
}

impl EditorApp {
    pub(super) fn show_dialog(&mut self, ctx: &Context) {
        let Some(mut dialog) = self.dialog.take() else { return };
        match self.ask(ctx, &mut dialog) {
            Reply::Waiting => {
                self.dialog = Some(dialog);
                return;
            }
            Reply::Cancelled => self.dismiss(&dialog),
            Reply::Chose(button) => self.answer(ctx, dialog, button),
        }
        ctx.request_repaint();
    }

    fn ask(&mut self, ctx: &Context, dialog: &mut Dialog) -> Reply {
        let name = self.document_name();
        let is_adding = matches!(dialog, Dialog::Add(_));
        match dialog {
            Dialog::Unsaved(_) => {
                let choices = [tr!("unsaved-save"), tr!("unsaved-discard")];
                question(ctx, &tr!("unsaved-title"), &tr!("unsaved-question", name = name), &choices)
            }
            Dialog::LongCode(length) => {
                let (title, text) = match *length {
                    Some(length) => (tr!("code-long-title"), tr!("code-long", count = length, limit = CHAT_LIMIT)),
                    None => (tr!("code-failed"), tr!("too-large-for-code")),
                };
                question(ctx, &title, &text, &[tr!("command-save-as"), tr!("command-export-page")])
            }
            Dialog::Overwrite(_) => question(
                ctx,
                &tr!("changed-title"),
                &tr!("overwrite-question"),
                &[tr!("save-anyway"), tr!("command-save-as")],
            ),
            Dialog::ChangedOutside(_) => {
                let choices = [tr!("keep-mine"), tr!("reload")];
                question(ctx, &tr!("changed-title"), &tr!("changed-question", name = name), &choices)
            }
            Dialog::Resize(resize) => resize.show(ctx, self.document.grid()),
            Dialog::Rename(form) => pack_dialogs::rename(ctx, form),
            Dialog::ApplyToPack(spreading) => spreading.show(ctx),
            Dialog::Cover(form) => pack_dialogs::cover(ctx, form),
            Dialog::New(new) | Dialog::Add(new) => {
                let (reply, wants_picture) = new.show(ctx);
                if wants_picture {
                    let purpose = if is_adding { Purpose::ShapeToAdd } else { Purpose::Open };
                    self.ask_for_file(ctx, tr!("choose-picture"), Mode::Open(PICTURES), purpose);
                }
                reply
            }
            Dialog::Import(preview, destination) => {
                let accept = match destination {
                    Destination::Document | Destination::Pack => tr!("import-accept"),
                    Destination::Floating(_) => tr!("command-paste"),
                };
                preview.show(ctx, accept)
            }
            Dialog::Recover { orphans, chosen } => {
                dialogs::recover(ctx, &orphans.iter().map(|orphan| &orphan.document).collect::<Vec<_>>(), chosen)
            }
            Dialog::Generate(gallery) => gallery.show(ctx, &Looks::as_placed(self.document.level())),
            Dialog::Faces(faces) => self.show_faces(ctx, faces),
            Dialog::Lessons(lessons) => self.show_lessons(ctx, lessons),
            Dialog::UsePicture(_) => question(
                ctx,
                &tr!("picture-use-title"),
                &tr!("picture-use-question"),
                &[tr!("picture-as-face"), tr!("picture-as-shape")],
            ),
            Dialog::Stamp(stamp) => stamp.show(ctx, &Looks::as_placed(self.document.level())),
            Dialog::Keys => dialogs::keys(ctx),
            Dialog::Rules => dialogs::rules(ctx, self.document.level()),
            Dialog::Search(search) => search.show(ctx, &self.command_states()),
            Dialog::Share(chosen) => share::show(ctx, &self.command_states(), self.document.is_pack(), chosen),
        }
    }

    fn dismiss(&mut self, dialog: &Dialog) {
        if let Dialog::ChangedOutside(_) = dialog {
            self.document.is_file_lost = true;
            self.disk.distrust();
        }
    }

    /// `button` is 0 for the main one.
    fn answer(&mut self, ctx: &Context, dialog: Dialog, button: usize) {
        match (dialog, button) {
            (Dialog::Unsaved(intent), 0) => self.save(ctx, Some(intent)),
            (Dialog::Unsaved(intent), _) => self.proceed(ctx, intent),
            (Dialog::LongCode(_), 0) => self.save_as(ctx, None),
            (Dialog::LongCode(_), _) => self.export_page(ctx),
            (Dialog::Overwrite(then), 0) => {
                self.disk.stamp = None;
                self.save(ctx, then);
            }
            (Dialog::Overwrite(then), _) => self.save_as(ctx, then),
            (Dialog::ChangedOutside(_), 0) => self.document.is_file_lost = true,
            (Dialog::ChangedOutside(contents), _) => self.reload(contents),
            (Dialog::Add(new), _) => self.add_level(self.signed(new.level())),
            (Dialog::Rename(form), _) => self.document.edit(None, |level| level.title = form.value),
            (Dialog::Cover(Form { value: cover, .. }), _) => {
                if self.document.cover().is_some_and(|old| old.author != cover.author) {
                    self.note_author(cover.author.clone());
                }
                self.document.set_cover(cover);
            }
            (Dialog::ApplyToPack(spreading), _) => {
                let count = self.document.spread(&spreading.chosen());
                self.say(tr!("spread-done", count = count));
            }
            (Dialog::Resize(resize), _) => self.reshape(resize.reshape(self.document.grid())),
            (Dialog::New(new), _) => self.start_level(ctx, new.level()),
            (Dialog::Import(preview, Destination::Document), _) => {
                let incoming = Incoming { contents: preview.imported.level.into(), file: None, notes: Vec::new() };
                self.replace_as_agreed(ctx, Intent::Show(Box::new(incoming)));
            }
            (Dialog::Import(preview, Destination::Pack), _) => self.add_level(preview.imported.level),
            (Dialog::Import(preview, Destination::Floating(at)), _) => self.float_at(preview.imported.level.grid, at),
            (Dialog::Recover { mut orphans, chosen }, 0) => {
                let Orphan { slot, document, disk } = orphans.remove(chosen);
                self.recovery.adopt(&self.shell.store, slot);
                self.set_document(ctx, document, disk);
                if !orphans.is_empty() {
                    self.say(tr!("recover-later"));
                }
            }
            (Dialog::Recover { mut orphans, chosen }, _) => {
                orphans.remove(chosen).slot.empty(&self.shell.store);
                if !orphans.is_empty() {
                    self.dialog = Some(Dialog::Recover { orphans, chosen: 0 });
                }
            }
            (Dialog::Generate(gallery), 0) => {
                if let Some(level) = gallery.chosen() {
                    self.document.set_solved_grid(level.grid.clone(), level.solution.clone());
                    self.tools.let_go();
                }
            }
            (Dialog::Generate(_), _) => self.generate(ctx),
            (Dialog::Lessons(lessons), _) => self.make_lessons(ctx, &lessons),
            (Dialog::UsePicture(path), 0) => self.add_photos(vec![path]),
            (Dialog::UsePicture(path), _) => self.open_dropped(ctx, vec![path]),
            (Dialog::Stamp(stamp), _) => {
                if let Some(piece) = stamp.piece() {
                    self.stamp(piece);
                }
            }
            (Dialog::Share(Some(command)) | Dialog::Search(CommandSearch { chosen: Some(command), .. }), _) => {
                self.run(ctx, command);
            }
            (Dialog::Keys | Dialog::Rules | Dialog::Search(_) | Dialog::Faces(_) | Dialog::Share(None), _) => {}
        }
    }
}
