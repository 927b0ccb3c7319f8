//! Pasting. A whole level replaces the document, and grid text floats over it.

use egui::{Context, Event};
use llk_core::{Format, Grid, Imported, Origin, ReadError};
use llk_ui::platform::Task;
use llk_ui::{tr, words};

use super::EditorApp;
use super::intent::{Incoming, Intent};
use crate::action::{Action, Actions};
use crate::command::Cmd;
use crate::model::selection::Selection;
use crate::model::shapes::spot;

/// A spreadsheet copies its cells between tabs, where an empty one is a hole.
fn spreadsheet_cells(text: &str) -> Option<Grid> {
    let row = |line: &str| {
        line.split('\t').map(|cell| if cell.trim().is_empty() { "." } else { cell }).collect::<Vec<_>>().join(" ")
    };
    text.contains('\t').then(|| text.lines().map(row).collect::<Vec<_>>().join("\n").parse().ok())?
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
        match spreadsheet_cells(&text).or_else(|| text.parse().ok()) {
            Some(piece) => self.float(piece),
            None => {
                self.opening.pasting = Task::spawn(ctx, move |_| {
                    let read = llk_core::import(text.as_bytes());
                    (text, read)
                });
            }
        }
    }

    pub(super) fn finish_pasting(&mut self, ctx: &Context, text: &str, read: Result<Imported, ReadError>) {
        let cause = match (read, text.parse::<Grid>()) {
            (Ok(Imported { origin: Origin::LevelFile { .. } | Origin::ShareCode, level, notes, .. }), _) => {
                return self.request(ctx, Intent::Show(Box::new(Incoming { level, file: None, notes })));
            }
            // A table of other symbols. One word alone is more likely a slip.
            (Ok(Imported { level, .. }), _) if text.trim().contains(['\t', '\n']) => return self.float(level.grid),
            (Ok(_) | Err(ReadError::Foreign { format: Format::Table, .. }), Err(error)) => words::grid_error(&error),
            (Err(error), _) => words::read_error(&error),
            (Ok(_), Ok(piece)) => return self.float(piece),
        };
        self.shell.messages.push(tr!("paste-failed"), cause);
    }

    pub(super) fn float(&mut self, piece: Grid) {
        let at = self.canvas.hovered().map_or_else(|| self.selection_or_all().area().first, spot);
        self.set_selected(Selection::paste(self.document.grid(), piece, at));
    }
}
