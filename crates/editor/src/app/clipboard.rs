//! Pasting. A whole level replaces the document or joins the pack, grid text floats, and a foreign grid or a word list
//! is previewed.

use egui::{Context, Event};
use llk_core::format::Format;
use llk_core::{Grid, Opened, ReadError};
use llk_room::RoomAddress;
use llk_ui::platform::Task;
use llk_ui::{tr, words};

use super::EditorApp;
use super::intent::{Destination, Incoming, Intent};
use crate::action::{Action, Actions};
use crate::command::Cmd;
use crate::files::disk::{self, Found};
use crate::model::selection::Selection;
use crate::model::shapes::{Spot, spot};
use crate::ui::lessons::LessonsDialog;

/// A spreadsheet copies its cells between tabs, where an empty one is a hole.
fn spreadsheet_cells(text: &str) -> Option<Grid> {
    let row = |line: &str| {
        line.split('\t').map(|cell| if cell.trim().is_empty() { "." } else { cell }).collect::<Vec<_>>().join(" ")
    };
    text.contains('\t').then(|| text.lines().map(row).collect::<Vec<_>>().join("\n").parse().ok())?
}

/// Rows such as `0110` or `101` would also read as one column of kinds.
fn is_mask(text: &str) -> bool {
    let is_row = |line: &str| line.len() > 2 && line.bytes().all(|digit| digit.is_ascii_digit());
    let is_no_kind =
        text.lines().any(|line| line.starts_with('0')) || !text.contains(|digit| matches!(digit, '2'..='9'));
    text.trim().contains('\n') && text.trim().lines().all(is_row) && is_no_kind
}

impl EditorApp {
    /// Ctrl+C, X and V arrive as events of their own, not as keys.
    pub(super) fn take_clipboard_events(&mut self, ctx: &Context) -> Actions {
        let mut actions = Actions::default();
        if ctx.text_edit_focused() || self.tools.is_dragging() {
            return actions;
        }
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Copy => actions.push(Action::Run(Cmd::Copy)),
                Event::Cut => actions.push(Action::Run(Cmd::Cut)),
                Event::Paste(text) => self.paste(ctx, text),
                _ => {}
            }
        }
        actions
    }

    fn paste(&mut self, ctx: &Context, text: String) {
        if let Some(address) = RoomAddress::find(&text).filter(|_| !text.trim().contains(char::is_whitespace)) {
            return self.together.join(&mut self.shell, address);
        }
        match spreadsheet_cells(&text).or_else(|| text.parse().ok()).filter(|_| !is_mask(&text)) {
            Some(piece) => self.float_at(piece, self.paste_spot()),
            None => {
                let document = self.document.contents().clone();
                self.opening.pasting = Task::spawn(ctx, move |_| {
                    if llk_core::reader::is_word_list(text.as_bytes()) {
                        return (text, Err(ReadError::IsAWordList));
                    }
                    let read = match llk_core::open(text.as_bytes()) {
                        Ok(Opened::Challenge(_)) if let Some(results) = disk::challenges_for(&document, &text) => {
                            Ok(results)
                        }
                        opened => opened.map(Found::new),
                    };
                    (text, read)
                });
            }
        }
    }

    pub(super) fn finish_pasting(&mut self, ctx: &Context, text: &str, read: Result<Found, ReadError>) {
        let cause = match (read, text.parse::<Grid>()) {
            (Ok(Found::Results(found)), _) => return self.take_results(ctx, found),
            (Ok(Found::Foreign(imported)), _) => {
                return self.preview(*imported, Destination::Floating(self.paste_spot()));
            }
            (Ok(Found::Own { contents, notes, .. }), _) if self.document.is_pack() && !contents.is_pack() => {
                self.add_parts(contents.parts);
                return self.shell.tell_notes(&notes);
            }
            (Ok(Found::Own { contents, notes, .. }), _) => {
                return self.request(ctx, Intent::Show(Box::new(Incoming { contents, file: None, notes })));
            }
            (Err(ReadError::IsAWordList), _) => {
                return self.offer_lessons(LessonsDialog::of_text(ctx, text.to_owned()));
            }
            // One line is more likely a slip in grid text than a table.
            (Err(ReadError::Foreign { format: Format::Table, .. }), Err(error)) if !text.trim().contains('\n') => {
                words::grid_error(&error)
            }
            (Err(error), _) => words::read_error(&error),
        };
        self.shell.messages.push(tr!("paste-failed"), cause);
    }

    fn paste_spot(&self) -> Spot {
        self.canvas.hovered().map_or_else(|| self.selection_or_all().area().first, spot)
    }

    /// In the middle, from where it can be dragged.
    pub(super) fn stamp(&mut self, piece: Grid) {
        let (room, size) = (self.document.grid().size(), piece.size());
        let middle = |room: u8, side: u8| (i32::from(room) - i32::from(side)) / 2;
        let at = (middle(room.rows(), size.rows()), middle(room.cols(), size.cols()));
        self.set_selected(Selection::stamp(self.document.grid(), piece, at));
    }

    pub(super) fn float_at(&mut self, piece: Grid, at: Spot) {
        self.set_selected(Selection::paste(self.document.grid(), piece, at));
    }
}
