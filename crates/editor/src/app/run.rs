//! What each command does, and when it can.

use egui::{Context, Event, ViewportCommand};
use llk_core::{Format, Grid, Imported, Origin, ReadError};
use llk_player::kit::{Sheet, words};
use llk_player::play::PlayScreen;
use llk_player::tr;

use super::{EditorApp, Intent};
use crate::command::{Choice, Cmd};
use crate::model::reshape;
use crate::model::selection::Selection;
use crate::model::shapes::{Area, Mirror, Spot, spot};
use crate::ui::dialogs::Dialog;

/// A spreadsheet copies its cells between tabs, where an empty one is a hole.
fn spreadsheet_cells(text: &str) -> Option<Grid> {
    let row = |line: &str| {
        line.split('\t').map(|cell| if cell.trim().is_empty() { "." } else { cell }).collect::<Vec<_>>().join(" ")
    };
    text.contains('\t').then(|| text.lines().map(row).collect::<Vec<_>>().join("\n").parse().ok())?
}

impl EditorApp {
    pub(crate) fn is_enabled(&self, command: Cmd) -> bool {
        match command {
            Cmd::Deselect | Cmd::ZoomIn | Cmd::ZoomOut | Cmd::Fit => true,
            // A drag holds a copy of the grid, which no command may change beneath it.
            _ if self.tools.is_dragging() => false,
            Cmd::Undo => self.document.can_undo(),
            Cmd::Redo => self.document.can_redo(),
            Cmd::Cut | Cmd::Delete => self.tools.selection.is_some(),
            _ => self.puzzle_allows(command),
        }
    }

    pub(crate) fn is_checked(&self, command: Cmd) -> bool {
        match command.choice() {
            Some(Choice::Tool(tool)) => self.tools.tool() == tool,
            Some(Choice::Paint(paint)) => self.tools.paint == paint,
            Some(Choice::Mirror(mirror)) => self.tools.mirror == mirror,
            None => {
                (command == Cmd::Filled && self.tools.filled)
                    || (command == Cmd::Folder && self.workspace.layout.shows_folder)
            }
        }
    }

    pub(super) fn run(&mut self, ctx: &Context, command: Cmd) {
        match command {
            Cmd::New => self.request(ctx, Intent::New),
            Cmd::Open => self.request(ctx, Intent::Browse),
            Cmd::Save => self.save(ctx, None),
            Cmd::SaveAs => self.save_as(ctx, None),
            Cmd::CopyCode => {
                ctx.copy_text(self.document.level().to_code());
                self.say(tr!("code-copied"));
            }
            Cmd::Export => self.export(ctx),
            Cmd::Settings => self.shell.sheet = Some(Sheet::Settings),
            Cmd::Folder => self.workspace.layout.shows_folder ^= true,
            Cmd::Deal | Cmd::Redeal | Cmd::Undeal | Cmd::Fix | Cmd::Watch | Cmd::KeepSearching => {
                self.run_on_puzzle(ctx, command);
            }
            Cmd::Quit => self.request(ctx, Intent::Quit),
            Cmd::Undo | Cmd::Redo => {
                self.tools.let_go();
                if command == Cmd::Undo { self.document.undo() } else { self.document.redo() }
            }
            Cmd::Copy => ctx.copy_text(format!("{}\n", self.selection_or_all().contents(self.document.grid()))),
            Cmd::Cut => [Cmd::Copy, Cmd::Delete].into_iter().for_each(|step| self.run(ctx, step)),
            Cmd::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Cmd::Delete => self.set_whole_grid(self.selection_or_all().deleted(self.document.grid())),
            Cmd::SelectAll => self.tools.select(Selection::all(self.document.grid())),
            Cmd::Deselect => {
                self.tools.cancel(&mut self.document);
                (self.analysis.work, self.analysis.proposal, self.analysis.replay) = (None, None, None);
            }
            Cmd::FlipLeftRight => self.transform(reshape::flip_left_right),
            Cmd::FlipTopBottom => self.transform(reshape::flip_top_bottom),
            Cmd::RotateRight => self.transform(reshape::rotate_right),
            Cmd::RotateLeft => self.transform(reshape::rotate_left),
            Cmd::Filled => self.tools.filled = !self.tools.filled,
            Cmd::Resize => self.dialog = Some(Dialog::resize(self.document.grid())),
            Cmd::Crop => self.crop(),
            Cmd::InsertRow | Cmd::InsertColumn | Cmd::DeleteRow | Cmd::DeleteColumn => self.splice(command),
            Cmd::ShiftUp => self.shift((-1, 0)),
            Cmd::ShiftDown => self.shift((1, 0)),
            Cmd::ShiftLeft => self.shift((0, -1)),
            Cmd::ShiftRight => self.shift((0, 1)),
            Cmd::PlayTest => {
                self.play_test = Some(PlayScreen::new(ctx, self.analysis.with_solution(self.document.level()), None));
            }
            Cmd::ZoomIn => self.canvas.zoom_by(1.25, None),
            Cmd::ZoomOut => self.canvas.zoom_by(0.8, None),
            Cmd::Fit => self.canvas.fit(),
            Cmd::Keys => self.dialog = Some(Dialog::Keys),
            Cmd::About => self.shell.sheet = Some(Sheet::About),
            _ => command.choice().into_iter().for_each(|choice| self.choose(choice)),
        }
    }

    fn choose(&mut self, choice: Choice) {
        self.analysis.replay = None;
        match choice {
            Choice::Tool(tool) => self.tools.set_tool(tool),
            Choice::Paint(paint) => self.tools.set_paint(paint),
            Choice::Mirror(mirror) => {
                self.tools.mirror = if self.tools.mirror == mirror { Mirror::Off } else { mirror }
            }
        }
    }

    /// Ctrl+C, X and V arrive as events of their own, not as keys.
    pub(super) fn take_clipboard_events(&mut self, ctx: &Context) {
        if ctx.text_edit_focused() || self.tools.is_dragging() {
            return;
        }
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Copy => self.queued.push(Cmd::Copy),
                Event::Cut => self.queued.push(Cmd::Cut),
                Event::Paste(text) => self.paste(ctx, &text),
                _ => {}
            }
        }
    }

    /// A whole level replaces the document, and grid text floats over it.
    fn paste(&mut self, ctx: &Context, text: &str) {
        let piece = spreadsheet_cells(text).map_or_else(|| text.parse(), Ok).or_else(|error| {
            match llk_core::import(text.as_bytes()) {
                Ok(Imported { origin: Origin::LevelFile { .. } | Origin::ShareCode, level, .. }) => {
                    self.request(ctx, Intent::Pasted(Box::new(level)));
                    Err(None)
                }
                // A table of other symbols. One word alone is more likely a slip.
                Ok(Imported { level, .. }) if text.trim().contains(['\t', '\n']) => Ok(level.grid),
                Ok(_) | Err(ReadError::Foreign { format: Format::Table, .. }) => Err(Some(words::grid_error(&error))),
                Err(error) => Err(Some(words::read_error(&error))),
            }
        });
        match piece {
            Ok(piece) => {
                let at = self.canvas.hovered().map(spot).unwrap_or_else(|| self.selection_or_all().area().first);
                self.set_selected(Selection::paste(self.document.grid(), piece, at));
            }
            Err(Some(cause)) => self.shell.messages.push(tr!("paste-failed"), cause),
            Err(None) => {}
        }
    }

    pub(crate) fn selection_or_all(&self) -> Selection {
        self.tools.selection.clone().unwrap_or_else(|| Selection::all(self.document.grid()))
    }

    fn set_selected(&mut self, (selection, grid): (Selection, Grid)) {
        let (old, new) = (self.document.grid().size(), grid.size());
        self.document.set_grid(None, grid);
        self.tools.select(selection);
        if new != old {
            self.say(tr!("grid-grew", rows = new.rows(), cols = new.cols()));
        }
    }

    pub(crate) fn set_whole_grid(&mut self, grid: Grid) {
        self.document.set_grid(None, grid);
        self.tools.let_go();
    }

    fn transform(&mut self, transform: fn(&Grid) -> Grid) {
        let grid = self.document.grid();
        match &self.tools.selection {
            Some(selection) => self.set_selected(selection.transformed(grid, transform)),
            None => self.set_whole_grid(transform(grid)),
        }
    }

    fn shift(&mut self, by: Spot) {
        let grid = self.document.grid();
        match &self.tools.selection {
            Some(selection) => self.set_selected(selection.moved(grid, by)),
            None => self.set_whole_grid(reshape::shift(grid, by)),
        }
    }

    fn crop(&mut self) {
        match reshape::content(self.document.grid()) {
            Some(area) => self.set_whole_grid(reshape::extract(self.document.grid(), area)),
            None => self.say(tr!("nothing-to-crop")),
        }
    }

    /// Acts at the selection, or else at the pointer, or else at the far edge.
    fn splice(&mut self, command: Cmd) {
        let grid = self.document.grid();
        let inserts = matches!(command, Cmd::InsertRow | Cmd::InsertColumn);
        let last = Area::at((0, 0), grid.size()).last;
        let at = self.canvas.hovered().map_or((last.0 + i32::from(inserts), last.1 + i32::from(inserts)), spot);
        let area = self.tools.selection.as_ref().map_or(Area::spanning(at, at), Selection::area);
        let spliced = match command {
            Cmd::InsertRow => reshape::splice_rows(grid, area.first.0, 0, 1),
            Cmd::InsertColumn => reshape::splice_cols(grid, area.first.1, 0, 1),
            Cmd::DeleteRow => reshape::splice_rows(grid, area.first.0, area.sides().0, 0),
            _ => reshape::splice_cols(grid, area.first.1, area.sides().1, 0),
        };
        match spliced {
            Some(grid) => {
                self.set_whole_grid(grid);
                self.say(tr!("spliced", command = format!("{command:?}"), row = area.first.0, col = area.first.1));
            }
            None => self.say(tr!("size-limit")),
        }
    }
}
