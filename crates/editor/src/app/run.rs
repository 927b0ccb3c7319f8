//! What each command does, and when it can.

use egui::{Context, ViewportCommand};
use llk_core::Grid;
use llk_player::play::PlayScreen;
use llk_ui::{Sheet, tr};

use super::EditorApp;
use super::dialogs::Dialog;
use super::intent::Intent;
use crate::action::{Action, Actions, Pointer};
use crate::command::{Choice, Cmd};
use crate::model::reshape;
use crate::model::selection::Selection;
use crate::model::shapes::{Area, Mirror, Spot, spot};
use crate::ui::dialogs::Resize;

impl EditorApp {
    pub(super) fn carry_out(&mut self, ctx: &Context, actions: Actions) {
        for action in actions.0 {
            match action {
                Action::Run(command) if self.is_enabled(command) && !self.is_in_dialog() => self.run(ctx, command),
                Action::Run(_) => {}
                Action::Open(path) => self.request(ctx, Intent::Open(path)),
                Action::PaintWith(cell) => self.choose(Choice::Paint(cell)),
                Action::Edit(group, change) => self.document.edit(group, change),
                Action::EndGroup => self.document.end_group(),
                Action::Pointer(Pointer::Press { at, is_erasing }) => {
                    self.tools.press(&mut self.document, at, is_erasing);
                }
                Action::Pointer(Pointer::Drag(at)) => self.tools.drag(&mut self.document, at),
                Action::Pointer(Pointer::Release) => self.tools.release(&mut self.document),
                Action::Pointer(Pointer::Pick(at)) => self.tools.pick(self.document.grid(), at),
                Action::ShowFolder(is_shown) => self.workspace.layout.shows_folder = is_shown,
            }
            ctx.request_repaint();
        }
    }

    pub(super) fn is_enabled(&self, command: Cmd) -> bool {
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

    pub(super) fn is_checked(&self, command: Cmd) -> bool {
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

    fn run(&mut self, ctx: &Context, command: Cmd) {
        match command {
            Cmd::New => self.request(ctx, Intent::New),
            Cmd::Open => self.request(ctx, Intent::Browse),
            Cmd::Recover => self.request(ctx, Intent::Recover),
            Cmd::Save => self.save(ctx, None),
            Cmd::SaveAs => self.save_as(ctx, None),
            Cmd::CopyCode => {
                ctx.copy_text(self.analysis.with_solution(self.document.level()).to_code());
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
            Cmd::Cut => {
                self.run(ctx, Cmd::Copy);
                self.run(ctx, Cmd::Delete);
            }
            Cmd::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Cmd::Delete => self.set_whole_grid(self.selection_or_all().deleted(self.document.grid())),
            Cmd::SelectAll => self.tools.select(Selection::all(self.document.grid())),
            Cmd::Deselect => {
                self.tools.cancel(&mut self.document);
                self.analysis.work.cancel();
                self.analysis.proposal = None;
                self.analysis.replay = None;
            }
            Cmd::FlipLeftRight => self.transform(reshape::flip_left_right),
            Cmd::FlipTopBottom => self.transform(reshape::flip_top_bottom),
            Cmd::RotateRight => self.transform(reshape::rotate_right),
            Cmd::RotateLeft => self.transform(reshape::rotate_left),
            Cmd::Filled => self.tools.filled = !self.tools.filled,
            Cmd::Resize => self.dialog = Some(Dialog::Resize(Resize::new(self.document.grid()))),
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
            _ => {
                if let Some(choice) = command.choice() {
                    self.choose(choice);
                }
            }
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

    pub(super) fn selection_or_all(&self) -> Selection {
        self.tools.selection.clone().unwrap_or_else(|| Selection::all(self.document.grid()))
    }

    pub(super) fn set_selected(&mut self, (selection, grid): (Selection, Grid)) {
        let (old, new) = (self.document.grid().size(), grid.size());
        self.document.set_grid(None, grid);
        self.tools.select(selection);
        if new != old {
            self.say(tr!("grid-grew", rows = new.rows(), cols = new.cols()));
        }
    }

    pub(super) fn set_whole_grid(&mut self, grid: Grid) {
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
