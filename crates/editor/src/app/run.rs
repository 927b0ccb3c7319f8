//! What each command does, and when it can.

use egui::{Context, ViewportCommand};
use llk_core::Cell;
use llk_player::play::PlayScreen;
use llk_ui::Sheet;

use super::EditorApp;
use super::dialogs::Dialog;
use super::intent::Intent;
use crate::action::{Action, Actions, Pointer};
use crate::command::{Choice, Cmd};
use crate::model::reshape::Reshape;
use crate::model::selection::Selection;
use crate::model::shapes::Mirror;
use crate::ui::dialogs::Resize;
use crate::ui::text_shape::Stamp;

impl EditorApp {
    pub(super) fn carry_out(&mut self, ctx: &Context, actions: Actions) {
        for action in actions.0 {
            match action {
                Action::Run(command) if self.is_enabled(command) && !self.is_in_dialog() => self.run(ctx, command),
                Action::Run(_) => {}
                Action::Open(path) => self.request(ctx, Intent::Open(path)),
                Action::PaintWith(paint) => self.choose(Choice::Paint(paint)),
                Action::Edit(group, change) => self.edit_level(group, change),
                Action::EndGroup => self.document.end_group(),
                Action::Pointer(Pointer::Press { at, is_erasing }) => match &mut self.analysis.exploration {
                    Some(exploration) if is_erasing => exploration.take_back(ctx),
                    Some(exploration) => exploration.click(ctx, exploration.board.size().pos(at.0, at.1)),
                    None => self.tools.press(&mut self.document, at, is_erasing),
                },
                Action::Pointer(Pointer::Drag(at)) => self.tools.drag(&mut self.document, at),
                Action::Pointer(Pointer::Release) => self.tools.release(&mut self.document),
                Action::Pointer(Pointer::Pick(at)) => self.tools.pick(self.document.grid(), at),
                Action::TakeInHand(index) => self.take_in_hand(index),
                Action::MoveLevel { gap } => self.move_level_to_gap(gap),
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
            _ if let Some(is_allowed) = self.pack_allows(command) => is_allowed,
            _ if self.document.page().broken.is_some() && !command.works_without_a_level() => false,
            Cmd::Undo => match &self.analysis.exploration {
                Some(exploration) => !exploration.played.is_empty(),
                None => self.document.can_undo(),
            },
            Cmd::Redo => self.document.can_redo() && self.analysis.exploration.is_none(),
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
                    || (command == Cmd::MoveMap && self.analysis.exploration.is_some())
                    || (command == Cmd::Palette && !self.workspace.layout.hides_palette)
                    || (command == Cmd::Inspector && !self.workspace.layout.hides_inspector)
                    || (command == Cmd::Folder && self.workspace.layout.shows_folder)
            }
        }
    }

    fn run(&mut self, ctx: &Context, command: Cmd) {
        match command {
            _ if self.pack_allows(command).is_some() => self.run_on_pack(ctx, command),
            Cmd::New => self.request(ctx, Intent::New),
            Cmd::Open => self.request(ctx, Intent::Browse),
            Cmd::Recover => self.request(ctx, Intent::Recover),
            Cmd::Save => self.save(ctx, None),
            Cmd::SaveAs => self.save_as(ctx, None),
            Cmd::CopyCode => self.copy_level_code(ctx),
            Cmd::Export => self.export(ctx),
            Cmd::ExportPage => self.export_page(ctx),
            Cmd::Settings => self.shell.sheet = Some(Sheet::Settings),
            Cmd::Palette => self.workspace.layout.hides_palette ^= true,
            Cmd::Inspector => self.workspace.layout.hides_inspector ^= true,
            Cmd::Folder => self.workspace.layout.toggle_folder(),
            Cmd::Deal
            | Cmd::Redeal
            | Cmd::Undeal
            | Cmd::Generate
            | Cmd::Fix
            | Cmd::Harden
            | Cmd::Lock
            | Cmd::MoveMap
            | Cmd::Watch
            | Cmd::KeepSearching => {
                self.run_on_puzzle(ctx, command);
            }
            Cmd::Quit => self.request(ctx, Intent::Quit),
            Cmd::Undo if let Some(exploration) = &mut self.analysis.exploration => exploration.take_back(ctx),
            Cmd::Undo | Cmd::Redo => {
                self.tools.let_go();
                let in_hand = self.document.in_hand();
                if command == Cmd::Undo {
                    self.document.undo();
                } else {
                    self.document.redo();
                }
                if self.document.in_hand() != in_hand {
                    self.meet_other_level();
                }
            }
            Cmd::Copy if let Some(broken) = &self.document.page().broken => ctx.copy_text(broken.text().to_owned()),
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
                self.strip.let_go();
                self.analysis.work.cancel();
                self.analysis.proposal = None;
                self.analysis.stop_showing();
            }
            Cmd::FlipLeftRight => self.transform(Reshape::FlipLeftRight),
            Cmd::FlipTopBottom => self.transform(Reshape::FlipTopBottom),
            Cmd::RotateRight => self.transform(Reshape::RotateRight),
            Cmd::RotateLeft => self.transform(Reshape::RotateLeft),
            Cmd::Faces => self.dialog = Some(Dialog::Faces(Box::default())),
            Cmd::StampText => {
                self.dialog = Some(Dialog::Stamp(Box::new(Stamp::new(self.tools.paint.over(Cell::DEALT)))));
            }
            Cmd::Filled => self.tools.filled = !self.tools.filled,
            Cmd::Resize => self.dialog = Some(Dialog::Resize(Resize::new(self.document.grid()))),
            Cmd::Crop => self.crop(),
            Cmd::InsertRow | Cmd::InsertColumn | Cmd::DeleteRow | Cmd::DeleteColumn => self.splice(command),
            Cmd::ShiftUp => self.shift((-1, 0)),
            Cmd::ShiftDown => self.shift((1, 0)),
            Cmd::ShiftLeft => self.shift((0, -1)),
            Cmd::ShiftRight => self.shift((0, 1)),
            Cmd::PlayTest => {
                self.remark = None;
                self.play_test = Some(PlayScreen::new(ctx, self.document.level_with_solution()));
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
        self.analysis.stop_showing();
        match choice {
            Choice::Tool(tool) => self.tools.set_tool(tool),
            Choice::Paint(paint) => self.tools.set_paint(paint),
            Choice::Mirror(mirror) => {
                self.tools.mirror = if self.tools.mirror == mirror { Mirror::Off } else { mirror }
            }
        }
    }
}
